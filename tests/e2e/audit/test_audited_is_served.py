"""Roundabout ways in which the served rows could come to differ from the audited ones."""

import pytest

from harness import Dataset, Server, blockers, cells, lines, numbered, refused, result, state

OPTIONAL_B = [{"name": "b", "optional": True}]


def test_a_partial_upsert_is_checked_with_the_served_values_of_its_other_columns(ds):
    columns = "id int, a int, b int, total int GENERATED ALWAYS AS (a * b) STORED"
    ds.sql(f"CREATE TABLE t ({columns}); INSERT INTO t VALUES (1, 1, 50)")
    check = "range: {column: total, max: 100}"
    ds.apply(ds.table("t", check, mode="upsert", key=["id"], columns=OPTIONAL_B))
    assert blockers(ds.check(lines("id,a", "1,90"))) == ["range_total"]

    assert state(ds.check(lines("id,a", "1,2"), "overtaken")) == "PASSED"
    ds.run(lines("id,a,b", "1,1,99"))
    with refused("BATCH_REJECTED", "range_total"):
        ds.publish("overtaken", rebase=True)

    ds.check(lines("id,a", "1,0"), "still_fine")
    ds.run(lines("id,a,b", "1,1,7"))
    ds.publish("still_fine", rebase=True)
    assert ds.rows() == [(1, 0, 7, 0)]


@pytest.mark.parametrize("header", ["at,v", "id,v"])
def test_an_upsert_needs_its_key_and_its_clock_although_they_have_defaults(ds, header):
    ds.create("id serial, at int DEFAULT 9, v int", mode="upsert", key=["id"], newer_by="at")
    assert blockers(ds.check(lines(header, "1,1"))) == ["input"]


CLASH = "SELECT * FROM {{ table }} WHERE id IN (SELECT id FROM %s)"


@pytest.mark.parametrize(
    "keys",
    [
        {"checks": [{"sql": {"query": CLASH % "$schema.t"}}]},
        {"checks": [{"expression": {"sql": "id NOT IN (SELECT id FROM $schema.t)"}}]},
        {"input": {"checks": [{"sql": {"query": CLASH % "{{ served }}"}}]}},
    ],
)
def test_any_check_that_may_read_served_rows_is_repeated_under_the_lock(ds, keys):
    ds.sql("CREATE TABLE t (id int)")
    ds.apply(ds.table("t") | keys)
    ds.check(numbered(1), "second")
    ds.run(numbered(1))
    with refused("BATCH_REJECTED"):
        ds.publish("second")
    assert ds.ids() == [1]


def test_a_name_in_a_check_never_means_one_of_the_gates_own_tables(cluster, stack):
    database = cluster.create_database().but(user="wapgate")
    url = database.but(options='-c search_path="$user",public').url
    ds = Dataset(stack.enter_context(Server(database_url=url)).client, database)
    stack.enter_context(ds.db).sql("CREATE TABLE public.contracts AS SELECT 7 AS version")
    ds.create("id int", "expression: {sql: id NOT IN (SELECT version FROM contracts)}")
    assert blockers(ds.check(lines("id", 7))) == ["expression"]


@pytest.mark.parametrize(
    ("served", "given", "exact", "inexact"),
    [
        ("numeric(4,2)", "numeric", "1.23", "1.239"),
        ("int", "float8", "2", "2.6"),
        ("date", "timestamp", "2024-01-01 00:00", "2024-01-01 23:59"),
    ],
)
def test_a_transform_may_not_round_in_silence(ds, served, given, exact, inexact):
    ds.create(f"v {served}", input={"columns": [{"name": "v", "type": given}]})
    assert state(ds.check(lines("v", exact))) == "PASSED"
    assert inexact in result(ds.check(lines("v", inexact)), "transform").message


@pytest.mark.parametrize("change", [{"mode": "replace"}, {"format": {"date_order": "dmy"}}])
def test_rows_are_staged_again_when_the_contract_would_give_them_another_meaning(ds, change):
    ds.create("id int")
    ds.stage(numbered(1))
    ds.apply(ds.table("t", **change))
    with refused("COLUMNS_CHANGED"):
        ds.audit()


def test_a_retry_that_sends_only_the_refused_part_is_not_taken_for_the_whole(ds):
    ds.create("id int", mode="replace")
    ds.stage(numbered(1), part="a")
    ds.stage(lines("id", "x"), part="b")
    ds.stage(numbered(1, start=2), part="b", retry=True)
    with refused("BATCH_INCOMPLETE", "had 2 parts"):
        ds.audit()
    assert state(ds.audit(expect_parts=1)) == "PASSED"


def test_parts_must_agree_on_a_numbered_column(ds):
    ds.create("id serial, v int")
    ds.stage(lines("id,v", "1,1"), part="a")
    ds.stage(lines("v", 2), part="b")
    assert "'id'" in result(ds.audit(), "input").message


def test_a_rule_cannot_turn_a_replace_into_an_append(ds):
    ds.create("id int", mode="replace")
    ds.sql("INSERT INTO t VALUES (1); CREATE RULE keep AS ON DELETE TO t DO INSTEAD NOTHING")
    with refused("BATCH_REJECTED", "rule"):
        ds.run(numbered(1))


def test_a_replace_does_not_delete_the_rows_of_an_inheriting_table(ds):
    ds.create("id int", mode="replace")
    ds.sql("CREATE TABLE child (more int) INHERITS (t); INSERT INTO child VALUES (1, 2)")
    with refused("DATABASE_REFUSED", "child"):
        ds.run(numbered(1))


def test_a_replace_does_not_reset_an_outside_reference(ds):
    ds.create("id int PRIMARY KEY, code int UNIQUE", mode="replace")
    ds.sql("""CREATE TABLE outside (id int REFERENCES t,
                                    code int REFERENCES t (code) ON UPDATE SET NULL);
              INSERT INTO t VALUES (1, 5); INSERT INTO outside VALUES (1, 5)""")
    with refused("BATCH_REJECTED", "outside"):
        ds.run(lines("id,code", "1,6"))


def test_a_partition_and_its_parent_cannot_be_gated_apart(ds):
    ds.sql("CREATE TABLE t (id int) PARTITION BY LIST (id); CREATE TABLE p PARTITION OF t DEFAULT")
    ds.apply(ds.table("t"))
    with refused("INVALID_CONTRACT", "shares its rows"):
        ds.apply(ds.table("p"), dataset=ds.name + "_other")


def test_a_null_array_and_an_empty_one_are_different_partitions(ds):
    ds.create("id int, tags text[]", mode="replace_partitions", partition_by=["tags"])
    ds.sql("INSERT INTO t VALUES (1, NULL), (2, '{}')")
    ds.run(lines("id,tags", "3,"))
    assert ds.ids() == [2, 3]


OUTLIERS = "SELECT * FROM {{ table }} WHERE id > 3 * (SELECT avg(id) FROM {{ table }})"
ORPHANS = """SELECT * FROM {{ table }} t
    WHERE id > 1 AND NOT EXISTS (SELECT FROM {{ table }} p WHERE p.id = t.id - 1)"""


def test_a_query_for_outliers_does_not_erode_the_batch(ds):
    ds.create("id int", f"sql: {{query: '{OUTLIERS}'}}, on_fail: quarantine", max_quarantined=9)
    batch = ds.check(lines("id", 1, 1, 1, 1, 50, 1000), "b")
    assert (blockers(batch), batch.audit.tables[0].rows_quarantined) == (["sql"], 0)
    assert "none is set aside" in result(batch, "sql").message
    assert [cells(row) for row in ds.failed_rows()] == [("1000",)]
    ds.run(lines("id", 1, 1, 1, 1, 1000))
    assert ds.ids() == [1, 1, 1, 1]


def test_a_query_without_a_statistic_follows_a_chain_to_its_end(ds):
    ds.create("id int", f"sql: {{query: '{ORPHANS}'}}, on_fail: quarantine", max_quarantined=9)
    ds.run(lines("id", 1, 2, 4, 5, 6))
    assert ds.ids() == [1, 2]


@pytest.mark.parametrize(
    ("column", "value", "fits"),
    [
        ("real", "16777217", False),
        ("real", "123456792", True),
        ("float8", "9007199254740993", False),
        ("float8", "9223372036854775807", False),
        ("float8", "100000000000000000001", False),
        ("float8[]", "ARRAY[1, NULL, 9007199254740993]", False),
        ("float8[]", "ARRAY[1, NULL, 4611686018427387904]", True),
        ("float8", "1e30", True),
        ("float8", "1 / 3.0", True),
        ("float8", "NULL::bigint", True),
        ("float8", "'NaN'::numeric", True),
    ],
)
def test_a_transform_does_not_round_a_whole_number_into_a_float(ds, column, value, fits):
    transform = f"SELECT id, {value} AS v FROM {{{{ input }}}}"
    delivered = {"columns": [{"name": "id"}], "transform": transform}
    ds.create(f"id int, v {column}", input=delivered)
    batch = ds.check(numbered(1))
    assert blockers(batch) == ([] if fits else ["transform"])
    assert fits or "would change it" in result(batch, "transform").message


@pytest.mark.parametrize("value", ["ROW(1.239, id)", "ROW(1.239, id)::wide", "'(1.239,1)'"])
def test_a_transform_does_not_round_a_composites_field(ds, value):
    ds.sql("CREATE TYPE narrow AS (n numeric(4,2), i int); CREATE TYPE wide AS (n numeric, i int)")
    transform = f"SELECT id, {value.replace('::', f'::{ds.schema}.')} AS v FROM {{{{ input }}}}"
    ds.sql("CREATE TABLE t (id int, v narrow)")
    with refused("INVALID_CONTRACT", "narrow"):
        ds.apply(ds.table("t", input={"columns": [{"name": "id"}], "transform": transform}))


def test_a_served_row_cannot_be_passed_by_asking_to_quarantine_it(ds):
    check = "range: {column: id, min: 1}"
    ds.create("id int", check, dataset={"pattern": "signal"})
    ds.load(numbered(2, start=0))
    ds.apply(ds.table("t", f"{check}, on_fail: quarantine"), pattern="signal")
    assert blockers(ds.audit()) == ["range_id"]
    ds.apply(ds.table("t"), pattern="signal")
    assert state(ds.audit()) == "PASSED"
    ds.apply(ds.table("t", check), pattern="signal")
    with refused("AUDIT_OUTDATED"):
        ds.publish()


def test_a_batch_waits_for_the_parts_that_were_announced(ds):
    ds.create("id int")
    ds.stage(numbered(1), part="a", expected_parts=[{"part": "b"}])
    with refused("BATCH_INCOMPLETE", "'b'"):
        ds.audit()
    ds.stage(numbered(1, start=2), part="b")
    assert ds.audit().rows == 2


@pytest.mark.parametrize("first", ["x", "-1"], ids=["refused", "failed"])
def test_a_retry_waits_for_the_earlier_parts_by_name(ds, first):
    ds.create("id int", "range: {column: id, min: 0}", mode="replace")
    ds.check(lines("id", first), "b", part="p1")
    ds.stage(lines("id", "x"), part="p2", retry=True)
    ds.stage(numbered(1), part="p2", retry=True)
    with refused("BATCH_INCOMPLETE", "'p1' of t"):
        ds.audit()
    ds.stage(numbered(1), part="p1")
    assert state(ds.audit()) == "PASSED"


def test_a_part_that_conflicts_announces_nothing(ds):
    ds.create("id int")
    ds.stage(numbered(1))
    with refused("PART_CONFLICT"):
        ds.stage(numbered(2), expected_parts=[{"part": "2"}])
    ds.stage(numbered(1), expected_parts=[{"part": "3"}])
    assert [part.name for part in ds.get().parts] == ["1", "3"]


def test_a_discard_starts_over(ds):
    ds.create("id int")
    ds.stage(numbered(1), part="p1")
    ds.discard()
    assert state(ds.check(numbered(1), "b", part="p2", retry=True)) == "PASSED"


@pytest.mark.parametrize(
    ("sequence", "sent", "following"),
    [
        ("RESTART WITH 1001", 15, 1001),
        ("RESTART WITH 1001", 1001, 1002),
        ("INCREMENT -1 MINVALUE -99 RESTART WITH -5", -7, -8),
        ("INCREMENT -1 MINVALUE -99 RESTART WITH -5", -2, -5),
    ],
)
def test_a_sequence_moves_past_the_batch_and_never_back(ds, sequence, sent, following):
    ds.create("id serial PRIMARY KEY", mode="upsert", key=["id"])
    ds.sql(f"ALTER SEQUENCE t_id_seq {sequence}")
    ds.run(lines("id", sent))
    assert ds.db.value("SELECT nextval('t_id_seq')") == following


@pytest.mark.parametrize(
    ("column", "value", "change"),
    [
        ("numeric", "5", "-v"),
        ("numeric", "5", "5.00"),
        ("float8", "", "0"),
        ("bigint", "1", "4294967296"),
        ("interval", "1 day", "'24 h'"),
    ],
)
@pytest.mark.parametrize("how", ["copy", "swap"])
def test_a_rollback_notices_a_change_between_values_that_hash_alike(ds, column, value, change, how):
    ds.create(f"id int, v {column}", mode="replace", dataset={"strategy": how, "rollback_depth": 2})
    ds.run(lines("id,v", f"1,{value}"), "b")
    ds.sql(f"UPDATE t SET v = {change}")
    with refused("ROLLBACK_REFUSED", "outside"):
        ds.rollback()
