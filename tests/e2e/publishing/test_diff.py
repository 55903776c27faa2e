"""A diff shows what a batch changes. tests/verdicts holds it against generated batches."""

import csv
import io
from contextlib import closing

import pytest

from harness import Client, blockers, lines, numbered, refused, result, state
from harness.team import Team

UPSERT = {"mode": "upsert", "key": ["id"]}


def diff(ds, batch="b", **fields):
    return ds.call("Diff", batch_id=batch, **fields)


def counts(response):
    """Added, changed, unchanged and removed."""
    (table,) = response.tables
    return table.added, table.changed, table.unchanged, table.removed


def changing(response):
    return {it.name: it.changed for it in response.tables[0].columns if it.changed}


def salaries(ds, *checks, **keys):
    ds.create("id int PRIMARY KEY, name text, salary numeric", *checks, **(UPSERT | keys))
    ds.sql("INSERT INTO t SELECT n, 'e' || n, n FROM generate_series(1, 20) n")


def raises(*ids, factor=100):
    return lines("id,name,salary", *(f"{n},e{n},{n * factor}" for n in ids))


def test_the_command_shows_counts_columns_examples_and_every_row(ds, cli):
    salaries(ds)
    ds.check(raises(*range(1, 9)) + '9,e9,9.00\n21,=1+1,\n22,"a,""b""",1\n', "b")
    shown = cli("diff", ds.name, "b").stdout
    assert "2 added, 8 changed, 1 unchanged, 0 removed (matched by id)" in shown
    assert "salary  differs in 8 rows" in shown
    assert "5 -> 500" in shown
    assert f"wapgate diff {ds.name} b --csv" in shown
    rows = list(csv.reader(io.StringIO(cli("diff", ds.name, "b", "--csv").stdout)))
    assert rows[0][:3] == ["change", "before.id", "after.id"]
    assert rows[8:] == [
        ["changed", "8", "8", "e8", "e8", "8", "800"],
        ["added", "", "21", "", "=1+1", "", ""],
        ["added", "", "22", "", 'a,"b"', "", "1"],
    ]
    assert ",'=1+1," in cli("diff", ds.name, "b", "--csv", "--spreadsheet").stdout
    before = diff(ds).digest
    ds.publish()
    assert (counts(diff(ds)), diff(ds).digest) == ((2, 8, 1, 0), before)
    served = ds.rows()
    assert "500 -> 5" in cli("rollback", ds.name, "b", "--dry-run").stdout
    cli("rollback", ds.name, "b", "--csv", code=2)
    assert (ds.rows(), state(ds.get()), len(ds.signals())) == (served, "PUBLISHED", 1)


def test_values_compare_by_their_own_type(ds, admin):
    ds.db.skip_without_icu()
    admin.sql("CREATE EXTENSION IF NOT EXISTS citext SCHEMA public")
    ds.sql(
        "CREATE COLLATION loose (provider = icu, locale = 'und-u-ks-level2', deterministic = false)"
    )
    ds.sql("CREATE TYPE mood AS ENUM ('ok', 'sad'); CREATE DOMAIN moody AS mood")
    ds.create(
        "id public.citext PRIMARY KEY, n numeric, f float8, j json, b box, i interval,"
        " a numeric[], c text COLLATE loose, m moody, x xml, v int",
        mode="replace",
    )
    old = '1.0,0,"{""a"":1,""b"":2}","(1,1),(0,0)",1 day,{1.0},abc,ok,<a/>'
    same = '1.00,-0,"{""b"": 2, ""a"": 1}","(1,1),(0,0)",24 hours,{1.00},ABC,ok,<a/>'
    other = '1.1,NaN,{},"(2,2),(1,1)",2 days,{1.1},abd,sad,<b/>'
    header = "id,n,f,j,b,i,a,c,m,x,v"
    ds.run(lines(header, f"a,{old},1", f"b,{old},1", f"c,{old},1"))
    ds.check(lines(header, f"A,{same},1", f"B,{same},", f"C,{other},1"), "b")
    assert counts(diff(ds)) == (0, 2, 1, 0)
    assert changing(diff(ds)) == dict.fromkeys("nfjbiacmxv", 1)


def test_any_json_is_compared_and_shown_as_it_is_served(ds):
    distinct = "aggregate: {function: distinct_count, column: j, min: 4, max: 4}"
    ds.create("id int PRIMARY KEY, j json, a json[]", "churn: {max: 0.5}", distinct, **UPSERT)
    odd = ['"\\u0000"', '"\\ud83d\\ude00"', "1e999999", '{"b":1,"a":2,"a":3}']
    cells = [it.replace('"', '""') for it in odd]
    ds.run(lines("id,j,a", *(f'{n},"{it}",{{1e999999}}' for n, it in enumerate(cells))), "first")
    assert [it.after[1].text_value for it in diff(ds, "first").tables[0].rows] == odd
    cells[0] = '""\\u0000!""'
    ds.run(lines("id,j,a", *(f'{n},"{it}",{{1e999999}}' for n, it in enumerate(cells))), "b")
    assert (counts(diff(ds)), changing(diff(ds))) == ((0, 1, 3, 0), {"j": 1})


def test_a_transform_that_reads_the_clock_and_the_served_rows_has_a_diff(ds):
    transform = (
        "SELECT id, now() AS at FROM {{ input }} WHERE id NOT IN (SELECT id FROM {{ served }})"
    )
    source = {"columns": [{"name": "id", "type": "int"}], "transform": transform}
    ds.create("id int, at timestamptz", input=source)
    ds.run(numbered(1))
    ds.check(numbered(3), "b")
    assert counts(diff(ds)) == (2, 0, 0, 0)


def test_without_a_key_whole_rows_are_compared_copy_by_copy(ds):
    ds.create("id int, v text", mode="replace")
    ds.sql("INSERT INTO t VALUES (1, NULL), (1, NULL), (1, NULL), (2, 'a'), (3, 'a')")
    ds.check(lines("id,v", "1,", "2,a", "2,a", "3,b"), "b")
    assert counts(diff(ds)) == (2, 0, 2, 3)


def test_a_table_may_have_as_many_columns_as_postgresql_allows(ds):
    names = [f"c{n}" for n in range(1599)]
    ds.create("id int, " + ", ".join(f"{it} int2" for it in names), **UPSERT)
    ds.sql("INSERT INTO t (id) VALUES (1)")
    ds.check(lines("id," + ",".join(names), "1" + "," * 1599 + "7"), "b")
    assert changing(diff(ds)) == {"c1598": 1}


@pytest.mark.parametrize("strategy", ["copy", "swap"])
def test_native_partitions_keep_their_diff_through_later_batches(ds, strategy):
    ds.sql(
        "CREATE TABLE t (id int, day date, v int, PRIMARY KEY (id, day)) PARTITION BY LIST (day)"
    )
    for day in (1, 2):
        ds.sql(f"CREATE TABLE t{day} PARTITION OF t FOR VALUES IN ('2026-01-0{day}')")
    table = ds.table("t", mode="replace_partitions", partition_by=["day"])
    ds.apply(table, strategy=strategy, rollback_depth=3)
    ds.sql("INSERT INTO t VALUES (1, '2026-01-01', 0), (2, '2026-01-01', 0), (1, '2026-01-02', 0)")
    ds.check(lines("id,day,v", "1,2026-01-01,1", "3,2026-01-01,1", "1,2026-01-02,0"), "b")
    before = diff(ds)
    assert counts(before) == (1, 1, 1, 1)
    ds.publish()
    ds.run(lines("id,day,v", "1,2026-01-01,2"))
    ds.run(lines("id,day,v", "1,2026-01-01,3", "1,2026-01-02,3"))
    assert diff(ds).tables == before.tables
    ds.sql("UPDATE t SET v = 9")  # Its rows are in the later batches' undo data.
    assert diff(ds).tables == before.tables
    with refused("ROWS_GONE", "changed from outside"):
        diff(ds, "auto-2")
    ds.run(lines("id,day,v", "1,2026-01-02,4"))
    with refused("ROWS_GONE", "rollback_depth"):
        diff(ds)


def test_an_append_that_was_swapped_in_has_a_diff(ds):
    ds.sql(
        "CREATE TABLE t (id int) PARTITION BY LIST (id);"
        "CREATE TABLE t1 PARTITION OF t FOR VALUES IN (1)"
    )
    ds.apply(ds.table("t"), strategy="swap")
    ds.run(lines("id", 1, 1), "b")
    pages = list(ds.pages("Diff", batch_id="b", all_rows=True, page_size=1))
    assert (counts(pages[0]), [len(it.tables[0].rows) for it in pages]) == ((2, 0, 0, 0), [1, 1])


def test_a_diff_that_would_mislead_is_refused(ds):
    salaries(ds)
    ds.apply(ds.table("t", columns=[{"name": "name", "optional": True}], **UPSERT))
    ds.stage(lines("id,salary", "1,5", "2,6"))
    with refused("WRONG_STATE", "audit it first"):
        diff(ds)
    ds.audit()
    first = diff(ds, all_rows=True, page_size=1)
    ds.run(raises(3))
    with refused("WRONG_STATE", "start again"):
        diff(ds, all_rows=True, page_token=first.next_page_token)
    with refused("INVALID_REQUEST", "page_token"):
        diff(ds, all_rows=True, page_token="x")
    with refused("INVALID_REQUEST", "no table 'u'"):
        diff(ds, table="u")
    assert diff(ds).digest == first.digest
    ds.sql("UPDATE t SET salary = 0 WHERE id = 1")
    assert diff(ds).digest != first.digest
    ds.sql("UPDATE t SET name = 'renamed' WHERE id = 1")
    with refused("WRONG_STATE", "audit it again"):
        diff(ds)


def test_a_reader_gets_counts_only(database, tmp_path):
    with (
        Team(database, tmp_path) as team,
        closing(Client(team.server.address, team.tokens["reader"])) as client,
    ):
        ds = team.dataset()
        ds.create("id int, v text", mode="replace_partitions", partition_by=["v"], key=["id"])
        ds.run(lines("id,v", "1,secret"), "b")
        reader = ds.through(client)
        seen, signal = diff(reader), reader.call("WaitForSignal", after_generation=0).signal
        assert (counts(seen), seen.digest, signal.tables[0].table) == ((1, 0, 0, 0), "", "t")
        assert "secret" in str(diff(ds))
        assert "secret" not in f"{seen}{signal}"
        for asked in ("all_rows", "rollback"):
            with refused("NOT_PERMITTED"):
                diff(reader, **{asked: True})


def test_churn_limits_the_share_of_served_rows_and_is_judged_again_at_publish(ds):
    salaries(ds, "churn: {max: 0.1, column: salary}", "churn: {max: 0.2}")
    too_many = ds.check(raises(1, 2, 3))
    assert blockers(too_many) == ["churn_salary"]
    assert (
        result(too_many, "churn_salary").message
        == "3 of 20 rows would be changed in salary or removed"
    )
    assert blockers(ds.check(raises(*range(1, 6), factor=1).replace(",e", ",f"))) == ["churn"]
    assert state(ds.check(raises(1, 2) + "99,new,1\n", "b")) == "PASSED"
    ds.sql("DELETE FROM t WHERE id = 20")
    with refused("BATCH_REJECTED"):
        ds.publish()


def test_churn_refuses_what_it_cannot_measure(ds):
    ds.sql("CREATE TABLE t (id int)")
    with refused("INVALID_CONTRACT", "churn is for"):
        ds.apply(ds.table("t", "churn: {max: 0.1}"))
    with refused("INVALID_CONTRACT", "give the table a key"):
        ds.apply(ds.table("t", "churn: {max: 0.1, column: id}", mode="replace"))


def test_a_dry_run_keeps_no_reader_waiting_and_names_a_refusal(ds):
    ds.sql("CREATE TABLE t (id int PRIMARY KEY); CREATE MATERIALIZED VIEW m AS TABLE t")
    ds.apply(ds.table("t", mode="replace"), refresh=["$schema.m"])
    ds.run(numbered(2), "b")
    with ds.db.transaction() as reading:
        reading.execute("SELECT FROM t, m")
        assert counts(diff(ds, rollback=True)) == (0, 0, 0, 2)
    ds.sql(
        "CREATE TABLE child AS SELECT 1 AS id; ALTER TABLE child ADD FOREIGN KEY (id) REFERENCES t"
    )
    with refused("ROLLBACK_REFUSED", "still refers"):
        diff(ds, rollback=True)
    assert ds.ids() == [1, 2]


@pytest.mark.parametrize("newer_by", [{}, {"newer_by": "salary"}])
def test_an_older_upsert_is_rolled_back_unless_a_later_batch_had_its_keys(ds, newer_by):
    salaries(ds, dataset={"rollback_depth": 3}, **newer_by)
    for batch, ids in {"a": [1], "b": [2], "again": [2, 3]}.items():
        ds.run(raises(*ids), batch)
    with refused("ROLLBACK_REFUSED", "'again' was published later"):
        ds.rollback("b")
    ds.rollback("a")
    assert [row[2] for row in ds.rows()[:3]] == [1, 200, 300]


@pytest.mark.parametrize(
    "keys",
    [
        UPSERT,
        {"mode": "replace"},
        {"mode": "replace", "dataset": {"strategy": "swap"}},
        {"mode": "replace_partitions", "partition_by": ["id"]},
    ],
)
def test_widening_a_column_does_not_prevent_a_rollback(ds, keys):
    ds.create("id int, price numeric(4,2), code varchar(3), r real", **keys)
    ds.sql("INSERT INTO t VALUES (1, 1.25, 'old', 0.5)")
    ds.run(lines("id,price,code,r", "1,2.50,new,0.1"), "b")
    ds.sql(
        "ALTER TABLE t ALTER id TYPE bigint, ALTER price TYPE numeric(9,4),"
        " ALTER code TYPE text, ALTER r TYPE float8"
    )
    ds.sql("UPDATE t SET price = 2.5001")  # It would round to what was published.
    with refused("ROLLBACK_REFUSED", "changed from outside"):
        ds.rollback()
    ds.sql("UPDATE t SET price = 2.5")
    assert diff(ds, rollback=True).tables[0].rows
    ds.rollback()
    assert ds.rows() == [(1, 1.25, "old", 0.5)]


def test_a_large_swap_is_known_by_the_transaction_that_wrote_it(ds):
    ds.create("id int, code varchar(3)", mode="replace", dataset={"strategy": "swap"})
    rows = lines("id,code", *(f"{n},a" for n in range(20_001)))
    ds.run(rows, "b")
    ds.sql("ALTER TABLE t ALTER code TYPE text")
    assert counts(diff(ds)) == (20_001, 0, 0, 0)
    ds.rollback()
    assert ds.rows() == []
    ds.run(rows, "again")
    ds.sql("UPDATE t SET id = id WHERE id = 1")
    with refused("ROLLBACK_REFUSED", "changed from outside"):
        ds.rollback("again")
    ds.sql("ALTER TABLE t ALTER id TYPE bigint")
    with refused("ROLLBACK_REFUSED", "widening a column has rewritten"):
        ds.rollback("again")


def test_a_column_too_narrow_for_the_old_rows_prevents_a_rollback(ds):
    ds.create("code text", mode="replace")
    ds.sql("INSERT INTO t VALUES ('long')")
    ds.run(lines("code", "a"), "b")
    ds.sql("ALTER TABLE t ALTER code TYPE varchar(1)")
    with refused("ROLLBACK_REFUSED", "columns"):
        ds.rollback()


def test_a_signal_names_the_tables_and_partitions_that_changed(ds, cli):
    ds.sql("CREATE TABLE t (day date, shop text); CREATE TABLE u AS SELECT 1 AS id")
    ds.apply(
        ds.table("t", mode="replace_partitions", partition_by=["day", "shop"]),
        ds.table("u", **UPSERT),
    )
    ds.run({"t": lines("day,shop", '2026-01-01,"a,b"', "2026-01-02,"), "u": numbered(1)}, "b")
    ds.rollback()
    changed = {
        "table": "t",
        "target": f"{ds.schema}.t",
        "partition_by": ["day", "shop"],
        "partitions": [["2026-01-01", "a,b"], ["2026-01-02", None]],
    }
    assert (
        ds.db.column("SELECT tables FROM wapgate.signal_tables WHERE dataset = %s", [ds.name])
        == [[changed]] * 2
    )
    shown = cli("wait", ds.name, "--after", "1").stdout
    assert [line.split() for line in shown.splitlines()[1:]] == [
        [f"{ds.schema}.t", "day=2026-01-01", "shop=a,b"],
        [f"{ds.schema}.t", "day=2026-01-02", "shop=NULL"],
    ]
