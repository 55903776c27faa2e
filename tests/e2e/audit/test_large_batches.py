"""A large batch is checked by shorter ways, which give the verdicts of the long ones."""

import pytest

from harness import blockers, lines, numbered, refused, result, state, strategy, until

ROWS = 50_000
TO_PARENT = "relationships: {columns: [code], to: $schema.parent}"


def coded(*rare):
    """Rows with the code 1, and then one with each of these."""
    return lines("id,code", *(f"{n},{code}" for n, code in enumerate([1] * ROWS + list(rare))))


@pytest.mark.parametrize(
    ("parent", "child", "keys", "rare", "orphans"),
    [
        ("int", "int", ["1", "2", None], [2, 3, "", 3], 2),
        ("bigint", "int", ["1", "5000000000"], [2, ""], 1),
        ("text", "text", ["1", "o'k", "a\\b", "x" * 300], ["o'k", "a\\b", "x" * 200, "O'K"], 2),
        ("text", "varchar(9)", ["1", "o'k", "a\\b"], ["o'k", "a\\b", '"1 "'], 1),
        ("numeric", "numeric", ["1.0", "2.50"], ["2.5", "3"], 1),
        ("int", "int", [None], [""], ROWS),
        ("int", "int", [str(n) for n in range(1, 1003)], [1002, 1003], 1),
    ],
    ids=["null", "wider", "long key", "quotes", "spellings", "no key", "many keys"],
)
def test_orphans_are_counted_exactly(ds, parent, child, keys, rare, orphans):
    ds.sql(f"CREATE TABLE parent AS SELECT unnest(%s::text[])::{parent} AS code", [keys])
    ds.create(f"id int, code {child}", TO_PARENT)
    found = result(ds.check(coded(*rare), "b"), "relationships_code")
    assert (found.failures, found.rows_checked) == (orphans, ROWS + len(rare))
    assert len(ds.failed_rows(page_size=10_000)) == orphans


@pytest.mark.parametrize("on_fail", ["block", "quarantine"])
@pytest.mark.parametrize(
    "change",
    [
        "DELETE FROM parent WHERE code = 2",
        "UPDATE parent SET code = 3 WHERE code = 2",
        "DELETE FROM parent WHERE code = 2; INSERT INTO parent SELECT generate_series(3, 2000)",
    ],
)
def test_a_parent_that_loses_a_key_after_the_audit_is_noticed(ds, change, on_fail):
    ds.sql("CREATE TABLE parent AS SELECT generate_series(1, 2) AS code")
    ds.create("id int, code int", f"{TO_PARENT}, on_fail: {on_fail}", mode="replace")
    assert state(ds.check(coded(2), "b")) == "PASSED"
    ds.sql(change)
    if on_fail == "block":
        with refused("BATCH_REJECTED", "1 of 50001 rows"):
            ds.publish()
    else:
        assert ds.publish().audit.tables[0].rows_quarantined == 1
    assert ds.db.value("SELECT count(*) FROM t") == (0 if on_fail == "block" else ROWS)


def test_a_filter_that_reads_a_table_is_applied_again_though_the_parent_is_the_same(ds):
    ds.sql("CREATE TABLE parent AS SELECT 1 AS code; CREATE TABLE exempt AS SELECT 2 AS old")
    ds.create("id int, code int", f"{TO_PARENT}, where: code NOT IN (TABLE $schema.exempt)")
    assert state(ds.check(coded(2), "b")) == "PASSED"
    ds.sql("DELETE FROM exempt")
    with refused("BATCH_REJECTED"):
        ds.publish()


@pytest.mark.parametrize("taken", [1, ROWS, None])
@pytest.mark.parametrize("when", ["before the audit", "after it"])
def test_a_served_key_at_either_end_of_an_append_or_a_null_is_found(ds, taken, when):
    ds.create("id bigint, v int", "unique: {columns: [id], nulls_equal: true}")
    ds.sql("INSERT INTO t VALUES (0), (%s)", [ROWS + 1])
    data = lines("id,v", ",0", *(f"{n},0" for n in range(1, ROWS + 1)))
    if when == "after it":
        assert blockers(ds.check(data, "b")) == []
    ds.sql("INSERT INTO t VALUES (%s)", [taken])
    if when == "after it":
        with refused("BATCH_REJECTED"):
            ds.publish()
    assert result(ds.get() if when == "after it" else ds.check(data)).failures == 1


HISTOGRAM = (
    "SELECT cardinality(histogram_bounds) FROM pg_stats WHERE schemaname = %s AND attname = 'id'"
)


@pytest.mark.parametrize("way", ["copy", "swap"])
def test_readers_get_statistics_at_once_and_autovacuum_still_has_the_rows_to_sample(
    ds, replica, way
):
    ds.create("id int", mode="replace", dataset={"strategy": way})
    gate = replica()
    assert strategy(ds.through(gate.client).run(numbered(ROWS))) == way.upper()
    assert ds.db.value(HISTOGRAM, [ds.schema]) > 10
    gate.stop()  # A backend reports its counts at the latest when it ends.
    due = """SELECT n_mod_since_analyze >= %s OR autoanalyze_count > 0
             FROM pg_stat_user_tables WHERE relid = 't'::regclass"""
    until(lambda: ds.db.value(due, [ROWS]), "autovacuum's count of changed rows")


@pytest.mark.parametrize("way", ["copy", "swap"])
@pytest.mark.parametrize(
    "change", ["ALTER TABLE t SET (autovacuum_enabled = off)", "CREATE INDEX ON t ((id + 1))"]
)
def test_the_sample_is_full_without_autovacuum_or_with_an_expression_index(ds, way, change):
    ds.create("id int", mode="replace", dataset={"strategy": way})
    ds.sql(change)
    ds.run(numbered(ROWS))
    assert ds.db.value(HISTOGRAM, [ds.schema]) == 101
