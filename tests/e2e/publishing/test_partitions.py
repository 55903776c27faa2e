"""Replacing partitions, and the check that keeps a few rows from replacing many."""

from decimal import Decimal

import pytest

from harness import blockers, days, lines, numbered, refused, result, state, statuses

BY_DAY = {"mode": "replace_partitions", "partition_by": ["day"]}
NATIVE = """CREATE TABLE t (day int, id int) PARTITION BY RANGE (day);
            CREATE TABLE early PARTITION OF t FOR VALUES FROM (1) TO (3);
            CREATE TABLE late PARTITION OF t FOR VALUES FROM (3) TO (9)"""


@pytest.mark.parametrize(
    "table", ["CREATE TABLE t (day int, id int)", NATIVE], ids=["plain", "native"]
)
def test_only_the_partitions_in_the_batch_are_replaced(ds, table):
    ds.sql(table)
    ds.apply(ds.table("t", **BY_DAY))
    ds.run(days(d1=2, d2=2, d3=2))
    ds.run(days(d2=1, d4=1), "b")
    assert ds.ids() == [1, 1, 2, 3, 3, 4]
    ds.rollback()
    assert ds.ids() == [1, 1, 2, 2, 3, 3]


def test_a_row_that_no_native_partition_takes_rejects_the_batch(ds):
    ds.sql(NATIVE)
    ds.apply(ds.table("t", **BY_DAY))
    with refused("BATCH_REJECTED"):
        ds.run(days(d1=1, d9=1))
    assert ds.ids() == []


def test_a_partition_is_a_combination_of_values_and_null_is_one(ds):
    ds.create("a int, b int, v text", mode="replace_partitions", partition_by=["a", "b"])
    ds.run(lines("a,b,v", "1,1,old", "1,2,old", "2,2,old", "2,,old"))
    ds.run(lines("a,b,v", "1,1,new", "2,2,new", "2,,new"))
    assert set(ds.rows()) == {(1, 1, "new"), (1, 2, "old"), (2, 2, "new"), (2, None, "new")}


def test_fast_forward_is_judged_for_each_partition(ds):
    ds.create("day int, id int", **BY_DAY)
    ds.check(days(d1=1), "other day")
    ds.check(days(d2=1, d3=1), "same day")
    ds.run(days(d2=2))
    ds.publish("other day")
    with refused("NOT_FAST_FORWARD"):
        ds.publish("same day")
    assert ds.ids() == [1, 2, 2]


def test_unique_ignores_the_rows_that_would_be_replaced(ds):
    ds.create("day int, id int", "unique: {columns: [id]}", **BY_DAY)
    ds.run(days(d1=2))
    assert [state(ds.check(data)) for data in (days(d1=1), days(d2=1))] == ["PASSED", "REJECTED"]


@pytest.mark.parametrize(("rows", "lost", "failed"), [(7, "0.3", []), (6, "0.4", ["shrink"])])
def test_shrink_bounds_the_share_of_a_table_lost(ds, rows, lost, failed):
    ds.create("id int", "shrink: {max: 0.3}", mode="replace")
    ds.run(numbered(10))
    batch = ds.check(numbered(rows))
    assert (Decimal(result(batch).observed), blockers(batch)) == (Decimal(lost), failed)


def test_growth_in_one_partition_does_not_hide_a_loss_in_another(ds):
    ds.create("day int, id int", "shrink: {max: 0.5}", **BY_DAY)
    ds.run(days(d1=10, d2=10))
    batch = ds.check(days(d1=3, d2=50, d3=5))
    assert (Decimal(result(batch).observed), blockers(batch)) == (Decimal("0.7"), ["shrink"])


def test_shrink_is_judged_again_when_the_table_has_moved_on(ds):
    ds.create("id int", "shrink: {max: 0.5}", mode="replace")
    ds.check(numbered(2), "b")
    ds.run(numbered(10))
    with refused("BATCH_REJECTED"):
        ds.publish(rebase=True)
    assert (blockers(ds.get()), len(ds.ids())) == (["shrink"], 10)


def removed(table):
    return table.rows_removed, [
        (each.label, each.rows_removed, each.rows) for each in table.partitions
    ]


def test_the_report_counts_what_a_stray_row_removes_and_warns(ds):
    ds.create("day int, id int", **BY_DAY)
    ds.run(days(d25=9, d26=4, d28=1))
    audited = ds.check(days(d25=1, d26=2, d27=5), "b")
    assert removed(audited.audit.tables[0]) == (
        13,
        [("(25)", 9, 1), ("(26)", 4, 2), ("(27)", 0, 5)],
    )
    assert (state(audited), statuses(audited)) == ("PASSED", {"partition_loss": "WARNED"})
    assert result(audited).message == "partition (25) would go from 9 to 1 row"
    ds.sql("INSERT INTO t VALUES (25, 99)")
    assert removed(ds.publish().publication.tables[0])[1][0] == ("(25)", 10, 1)


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ({"mode": "replace"}, 3),
        ({"mode": "replace", "dataset": {"strategy": "swap"}}, 3),
        ({"mode": "append"}, 0),
        ({"mode": "upsert", "key": ["id"]}, 0),
    ],
)
def test_each_mode_says_how_many_rows_it_removes(ds, keys, wanted):
    ds.create("id int", **keys)
    ds.run(numbered(3))
    batch = ds.run(numbered(1))
    for table in (batch.audit.tables[0], batch.publication.tables[0]):
        assert table.HasField("rows_removed") and removed(table) == (wanted, [])


def test_a_check_may_have_the_rules_name(ds):
    ds.create("day int, id int", "name: partition_loss, not_null: {column: id}", **BY_DAY)
    ds.run(days(d1=3))
    assert statuses(ds.check(days(d1=1))) == {
        "partition_loss": "PASSED",
        "partition_loss_rule": "WARNED",
    }


@pytest.mark.parametrize(
    "check",
    [
        "expression: {sql: 'day = {{ as_of }}::date'}",
        "row_count: {max: 0}, where: 'day <> {{as_of}}::date'",
        "sql: {query: 'SELECT * FROM {{ table }} WHERE day <> {{ as_of }}::date'}",
    ],
)
def test_a_check_can_refuse_the_wrong_days_file(ds, check):
    ds.create("day date", check, **BY_DAY)
    as_of = {"seconds": 1706356800}  # noon of 2024-01-27
    assert state(ds.check(lines("day", "2024-01-27", "2024-01-25"), as_of=as_of)) == "REJECTED"
    assert state(ds.run(lines("day", "2024-01-27"), as_of=as_of)) == "PUBLISHED"


def test_a_transform_can_date_its_rows(ds):
    transform = "SELECT id, {{ as_of }}::date::text AS day, '{{ as_of }}' AS note FROM {{ input }}"
    ds.create(
        "id int, day text, note text", input={"columns": [{"name": "id"}], "transform": transform}
    )
    ds.run(numbered(1), as_of={"seconds": 1706356800})
    assert ds.rows() == [(1, "2024-01-27", "{{ as_of }}")]


def test_a_publication_is_undone_past_later_ones_in_other_partitions(ds):
    ds.sql("CREATE TABLE t (day int, id int); CREATE TABLE log (id int)")
    ds.apply(ds.table("t", **BY_DAY), ds.table("log"), rollback_depth=5)
    batches = {"a": days(d1=3, d2=3), "b": days(d1=1, d3=1), "c": days(d4=1), "d": days(d3=2)}
    for number, (batch, rows) in enumerate(batches.items()):
        ds.run({"t": rows, "log": numbered(1, number)}, batch)
    with refused("ROLLBACK_REFUSED", "'d' was published later"):
        ds.rollback("b")
    ds.rollback("d")
    ds.rollback("b")
    assert (ds.ids(), ds.ids("log")) == ([1, 1, 1, 2, 2, 2, 4], [0, 2])


def test_it_is_not_undone_if_a_later_one_has_taken_a_key_that_would_come_back(ds):
    ds.create("day int, id int", "unique: {columns: [id]}", **BY_DAY, dataset={"rollback_depth": 5})
    ds.run(lines("day,id", "1,1"))
    ds.run(lines("day,id", "1,2"), "b")
    ds.run(lines("day,id", "2,1"))
    with refused("ROLLBACK_REFUSED", "unique_id"):
        ds.rollback()
    assert ds.rows() == [(1, 2), (2, 1)]


@pytest.mark.parametrize("type_", ["int", "numeric", "text"])
def test_more_partitions_than_are_worth_listing(ds, type_):
    ds.create(f"day {type_}, id int", **BY_DAY)
    ds.run(lines("day,id", ",0", *(f"{n},0" for n in range(2400))))
    batch = ds.run(lines("day,id", ",1", *(f"{n},1" for n in range(0, 2400, 2))), "b")
    total, listed = removed(batch.publication.tables[0])
    assert (total, len(listed)) == (1201, 1000)
    assert ds.sql("SELECT id, count(*) FROM t GROUP BY id ORDER BY id") == [(0, 1200), (1, 1201)]
    ds.rollback()
    assert ds.sql("SELECT id, count(*) FROM t GROUP BY id") == [(0, 2401)]


@pytest.mark.parametrize(
    "check",
    [
        "expression: {sql: 'day = extract(day FROM {{ as_of }})'}",
        "sql: {query: 'SELECT FROM {{ table }} HAVING min(day) <> extract(day FROM {{ as_of }})'}",
    ],
    ids=["expression", "query"],
)
def test_a_check_of_the_batchs_day_does_not_stop_an_earlier_days_rollback(ds, check):
    ds.create("day int, id int", check, **BY_DAY, dataset={"rollback_depth": 3})
    for batch, day, rows in (("first", 1, 2), ("b", 1, 1), ("later", 2, 1)):
        ds.run(days(**{f"d{day}": rows}), batch, as_of={"seconds": (day - 1) * 86_400 + 1})
    ds.rollback()
    ds.rollback("first")
    assert ds.rows() == [(2, 0)]


@pytest.mark.parametrize("way", ["copy", "swap"])
def test_a_partition_that_has_filled_since_the_audit_gets_its_warning(ds, way):
    ds.sql(NATIVE)
    ds.apply(ds.table("t", **BY_DAY), strategy=way)
    assert "partition_loss" not in statuses(ds.check(days(d1=1), "b"))
    ds.sql("INSERT INTO t SELECT 1, generate_series(1, 9)")
    published = ds.publish()
    assert "from 9 to 1 row" in result(published, "partition_loss").message
    assert (published.audit.number, ds.rows()) == (2, [(1, 0)])
