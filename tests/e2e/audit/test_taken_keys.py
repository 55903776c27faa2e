"""Publish leaves `unique` to an index that enforces it, and the outcome is the same."""

import pytest

from harness import background, blockers, lines, refused, result, state

COLUMNS = "v text, w int"
TABLE = f"CREATE TABLE t ({COLUMNS})"
INDEXED = f"{TABLE}; CREATE UNIQUE INDEX ON t (v)"
TAKE = "INSERT INTO t VALUES ('a', 2)"
UNIQUE = "name: once, unique: {columns: [v]}"


def assert_rejected_by_its_check(ds):
    batch = ds.get()
    assert (state(batch), blockers(batch), batch.audit.number) == ("REJECTED", ["once"], 2)
    assert result(batch, "once").failures == 1
    assert [kind for _, kind, _ in ds.signals()] == []
    assert "b" not in ds.ids()


@pytest.mark.parametrize(
    ("table", "since"),
    [
        pytest.param(INDEXED, TAKE, id="enforced"),
        pytest.param(INDEXED, f"DROP INDEX t_v_idx; {TAKE}", id="dropped"),
        pytest.param(f"{TABLE}; CREATE UNIQUE INDEX ON t (v, w)", TAKE, id="wider"),
        pytest.param(f"{TABLE}; CREATE UNIQUE INDEX ON t (v, (w + 1))", TAKE, id="expression"),
        pytest.param(f"{TABLE}; CREATE UNIQUE INDEX ON t (w) INCLUDE (v)", TAKE, id="included"),
        pytest.param(f"{INDEXED} WHERE w = 1", TAKE, id="partial"),
        pytest.param(
            f"CREATE TABLE t ({COLUMNS}, UNIQUE (v) INITIALLY DEFERRED)", TAKE, id="deferred"
        ),
        pytest.param(
            INDEXED,
            "CREATE TABLE child () INHERITS (t); INSERT INTO child VALUES ('a', 2)",
            id="inherited",
        ),
        pytest.param(
            INDEXED,
            f"""{TAKE}; CREATE FUNCTION rename() RETURNS trigger LANGUAGE plpgsql
                  AS 'BEGIN NEW.v := upper(NEW.v); RETURN NEW; END';
                CREATE TRIGGER rename BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION rename()""",
            id="trigger",
        ),
        pytest.param(
            """CREATE COLLATION anycase
                 (provider = icu, locale = 'und-u-ks-level2', deterministic = false);
               CREATE TABLE t (v text COLLATE anycase, w int);
               CREATE UNIQUE INDEX ON t (v COLLATE "C")""",
            "INSERT INTO t VALUES ('A', 2)",
            id="collation",
        ),
    ],
)
def test_a_key_taken_since_the_audit_rejects_the_batch(ds, table, since):
    if "icu" in table:
        ds.db.skip_without_icu()
    ds.sql(table)
    ds.apply(ds.table("t", UNIQUE))
    assert state(ds.check(lines("v,w", "b,3", "a,1"), "b")) == "PASSED"
    ds.sql(since)
    with refused("BATCH_REJECTED"):
        ds.publish()
    assert_rejected_by_its_check(ds)


def test_an_index_lets_nulls_repeat(ds):
    ds.sql(INDEXED)
    ds.apply(ds.table("t", "name: once, unique: {columns: [v], nulls_equal: true}"))
    assert state(ds.check(lines("v,w", ",1"), "b")) == "PASSED"
    ds.sql("INSERT INTO t VALUES (NULL, 2)")
    with refused("BATCH_REJECTED"):
        ds.publish()
    assert_rejected_by_its_check(ds)


def test_a_key_taken_while_the_rows_are_written_rejects_the_batch(ds):
    ds.sql(INDEXED)
    ds.apply(ds.table("t", UNIQUE))
    ds.check(lines("v,w", "b,3", "a,1"), "b")
    with ds.db.transaction(TAKE):
        publishing = background(ds.publish)
        ds.db.wait_for_blocked()
    with refused("BATCH_REJECTED"):
        publishing.result()
    assert_rejected_by_its_check(ds)


def test_a_key_taken_since_the_audit_is_quarantined(ds):
    ds.sql(INDEXED)
    ds.apply(ds.table("t", f"{UNIQUE}, on_fail: quarantine", max_quarantined="50%"))
    ds.check(lines("v,w", "b,3", "a,1"), "b")
    ds.sql(TAKE)
    assert ds.publish().audit.tables[0].rows_quarantined == 1
    assert ds.rows() == [("a", 2), ("b", 3)]
