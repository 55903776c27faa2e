"""Quarantine only chooses rows. The verdict is on what would really be served."""

import pytest

from harness import blockers, lines, numbered, result, state, statuses

LENIENT = {"max_quarantined": "100%"}
ORPHANS = (
    "SELECT * FROM {{ table }} i WHERE NOT EXISTS (SELECT FROM {{ orders }} o WHERE o.id = i.id)"
)


def test_a_row_that_is_set_aside_keeps_its_served_value_and_that_counts(ds):
    unique = "unique: {columns: [email]}, on_fail: quarantine"
    ds.create("id int PRIMARY KEY, email text", unique, mode="upsert", key=["id"])
    ds.sql("INSERT INTO t VALUES (1, 'a'), (3, 'c')")
    batch = ds.run(lines("id,email", "1,c", "2,a", *(f"{i},{i}" for i in range(10, 208))))
    assert ds.rows()[:3] == [(1, "a"), (3, "c"), (10, "10")]
    assert result(batch).failures == 2


def test_a_partition_whose_rows_are_all_set_aside_stays_and_counts(ds):
    checks = (
        "unique: {columns: [id]}, on_fail: quarantine",
        "range: {column: id, min: 0}, on_fail: quarantine",
    )
    ds.create(
        "id int, day int", *checks, mode="replace_partitions", partition_by=["day"], **LENIENT
    )
    ds.sql("INSERT INTO t VALUES (1, 1)")
    ds.run(lines("id,day", "-1,1", "1,2", "2,2"))
    assert ds.rows() == [(1, 1), (2, 2)]


def test_a_query_is_asked_again_once_a_sibling_has_lost_rows(ds):
    ds.sql("CREATE TABLE orders (id int, amount int); CREATE TABLE items (id int)")
    ds.apply(
        ds.table("orders", "range: {column: amount, min: 0}, on_fail: quarantine", **LENIENT),
        ds.table("items", f"sql: {{query: '{ORPHANS}'}}, on_fail: quarantine", **LENIENT),
    )
    batch = ds.run({"orders": lines("id,amount", "1,5", "2,-5"), "items": numbered(2)})
    assert (ds.ids("items"), statuses(batch)["sql"]) == ([1], "WARNED")


def test_a_query_guards_a_table_that_the_batch_leaves_out(ds):
    ds.sql(
        "CREATE TABLE orders (id int); CREATE TABLE items (id int); INSERT INTO items VALUES (1)"
    )
    ds.apply(
        ds.table("orders", mode="replace"),
        ds.table("items", f"sql: {{query: '{ORPHANS}'}}", optional=True),
    )
    assert blockers(ds.check({"orders": lines("id", 2)})) == ["sql"]
    assert state(ds.check({"orders": numbered(2)})) == "PASSED"


def test_a_query_on_the_result_reads_its_siblings_as_they_would_be_too(ds):
    ds.sql("CREATE TABLE orders (id int); CREATE TABLE items (id int)")
    ds.apply(ds.table("orders"), ds.table("items", f"sql: {{query: '{ORPHANS}'}}, scope: result"))
    ds.run({"orders": numbered(1), "items": numbered(1)})
    assert state(ds.check({"orders": lines("id", 2), "items": lines("id", 2)})) == "PASSED"
    assert result(ds.check({"orders": lines("id", 2), "items": lines("id", 3)})).failures == 1


def test_an_error_while_setting_rows_aside_is_reported(ds):
    ds.sql("""CREATE FUNCTION moody() RETURNS boolean LANGUAGE plpgsql AS $$ BEGIN
                IF current_setting('transaction_read_only') = 'off' THEN RAISE 'not now'; END IF;
                RETURN false; END $$""")
    ds.create("id int", "expression: {sql: $schema.moody()}, on_fail: quarantine", **LENIENT)
    batch = ds.check(numbered(1))
    assert statuses(batch) == {"expression": "ERRORED"}
    assert "not now" in result(batch).message


def test_an_empty_delivery_is_still_judged_by_shrink_and_reconcile(ds):
    ds.sql("CREATE TABLE source AS SELECT 1 id")
    queries = (
        "query: 'SELECT sum(id) FROM {{ table }}', other_query: SELECT sum(id) FROM $schema.source"
    )
    checks = ["shrink: {max: 0.1}", f"reconcile: {{{queries}}}", "row_count: {min: 1}"]
    ds.create("id int", *checks, mode="replace", allow_empty=True)
    ds.run(numbered(1))
    empty = ds.check(lines("id"))
    assert statuses(empty) == {"shrink": "FAILED", "reconcile": "FAILED", "row_count": "SKIPPED"}
    ds.sql("DELETE FROM source; DELETE FROM t")
    assert statuses(ds.check(lines("id")))["reconcile"] == "PASSED"


@pytest.mark.parametrize(
    ("mode", "rows", "mean"), [("replace", "FAILED", "SKIPPED"), ("append", "PASSED", "FAILED")]
)
def test_an_empty_delivery_is_still_judged_on_the_table_as_it_would_be(ds, mode, rows, mean):
    checks = (
        "name: rows, row_count: {min: 1}, scope: result",
        "name: mean, aggregate: {function: avg, column: id, max: 0}, scope: result",
    )
    ds.create("id int", *checks, mode=mode, allow_empty=True)
    ds.sql("INSERT INTO t VALUES (1)")
    assert statuses(ds.check(lines("id"))) == {"rows": rows, "mean": mean}


@pytest.mark.parametrize("row", ["unreadable", "-1"])
@pytest.mark.parametrize("keys", [{}, {"input": {"transform": "SELECT * FROM {{ input }}"}}])
def test_a_delivery_whose_rows_were_all_set_aside_is_not_empty(ds, row, keys):
    checks = "row_count: {min: 10}", "range: {column: id, min: 0}, on_fail: quarantine"
    keys |= {"allow_empty": True, "bad_rows": "quarantine", **LENIENT}
    ds.create("id int", *checks, mode="replace", **keys)
    assert blockers(ds.check(lines("id", row))) == ["not_empty", "row_count"]


def test_a_transform_may_leave_an_allowed_delivery_empty(ds):
    keys = {"allow_empty": True, "input": {"transform": "SELECT * FROM {{ input }} WHERE id < 0"}}
    ds.create("id int", "row_count: {min: 10}", **keys)
    assert statuses(ds.run(numbered(3))) == {"row_count": "SKIPPED"}
