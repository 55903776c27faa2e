"""A swap gives way to readers and to older snapshots."""

from contextlib import suppress

import pytest

from harness import GateError, background, lines, numbered, refused, state, strategy, until

SWAP = {"mode": "replace", "dataset": {"strategy": "swap"}}


def read(connection, table="t"):
    return [row[0] for row in connection.execute(f"SELECT id FROM {table} ORDER BY id")]


@pytest.fixture
def patient(ds, replica):
    """The dataset, through a server that waits long for a swap."""
    return ds.through(replica(swap_wait="60s").client)


def test_a_snapshot_older_than_the_load_never_sees_an_empty_table(ds):
    ds.create("id int", **SWAP)
    ds.run(numbered(1))
    with ds.db.transaction("SELECT", "REPEATABLE READ") as old:
        with refused("SWAP_REFUSED", "snapshot"):
            ds.run(numbered(2), "b")
        assert read(old) == [1]
    assert (strategy(ds.publish()), ds.ids()) == ("SWAP", [1, 2])


def test_a_snapshot_older_than_the_audit_never_sees_quarantined_rows(ds):
    ds.create(
        "id int", "range: {column: id, min: 0}, on_fail: quarantine", max_quarantined=1, **SWAP
    )
    ds.run(lines("id", 1))
    ds.stage(lines("id", 2, -2))
    with ds.db.transaction("SELECT", "REPEATABLE READ") as old:
        ds.audit()
        with suppress(GateError):
            ds.publish()
        assert read(old) in ([1], [2])
    ds.publish()
    assert ds.ids() == [2]


def test_a_snapshot_older_than_the_last_rollback_holds_a_swap_back(ds):
    ds.create("id int", **SWAP)
    ds.run(numbered(1), "a")
    ds.check(numbered(2), "b")
    with ds.db.transaction("SELECT", "REPEATABLE READ"):
        ds.rollback("a")
        with refused("SWAP_REFUSED"):
            ds.publish(rebase=True)


def test_new_readers_get_past_a_swap_that_waits_behind_an_old_one(ds, patient):
    ds.create("id int", **SWAP)
    ds.run(numbered(1))
    ds.check(numbered(2), "b")
    with ds.db.transaction("SELECT FROM t"):
        publishing = background(patient.publish)
        for _ in range(2):
            ds.db.wait_for_blocked()
            assert ds.ids() == [1]
        assert not publishing.done()
    assert strategy(publishing.result()) == "SWAP"


def test_when_the_lock_does_not_come_swap_refuses(ds):
    ds.create("id int", **SWAP)
    with ds.db.transaction("SELECT FROM t"), refused("SWAP_REFUSED", "lock"):
        ds.run(numbered(1), "b")
    assert (state(ds.get()), ds.ids()) == ("PASSED", [])


@pytest.mark.parametrize(
    "reader",
    [("SELECT FROM t", "READ COMMITTED"), ("SELECT", "REPEATABLE READ")],
    ids=["lock", "snapshot"],
)
def test_when_the_wait_is_in_vain_auto_copies(ds, reader):
    ds.create("id int PRIMARY KEY", mode="replace")
    with ds.db.transaction(*reader):
        assert strategy(ds.run(numbered(50_000))) == "COPY"
    assert ds.db.value("SELECT count(*) FROM t") == 50_000


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_a_reader_of_two_tables_is_never_a_deadlocks_victim(ds, patient, order):
    ds.sql("CREATE TABLE a AS SELECT 1 id; CREATE TABLE b AS SELECT 1 id")
    ds.apply(ds.table("a", mode="replace"), ds.table("b", mode="replace"), strategy="swap")
    ds.check({"a": lines("id", 2), "b": lines("id", 2)}, "b")
    with ds.db.transaction(f"SELECT FROM {order[0]}") as reader:
        publishing = background(patient.publish)
        for _ in range(30):
            assert (read(reader, order[1]), read(reader, order[0])) == ([1], [1])
    assert strategy(publishing.result()) == "SWAP"


def test_a_view_made_and_a_right_revoked_during_the_wait_are_honoured(ds, patient, reader):
    role = reader.settings["user"]
    ds.create("id int", **SWAP)
    ds.sql(f"GRANT SELECT ON t TO {role}")
    ds.check(numbered(1), "b")
    with ds.db.transaction("SELECT FROM t") as owner:
        publishing = background(patient.publish)
        ds.db.wait_for_blocked()
        owner.execute(f"CREATE VIEW late AS TABLE t; REVOKE SELECT ON t FROM {role}")
    assert (strategy(publishing.result()), ds.ids("late")) == ("SWAP", [1])
    assert not reader.value("SELECT has_table_privilege('t', 'SELECT')")


def test_a_view_may_be_dropped_while_the_swap_reads_it(ds, patient):
    ds.create("id int", **SWAP)
    other = f"{ds.schema}_views"
    ds.sql(f"CREATE SCHEMA {other}; CREATE VIEW {other}.v AS TABLE t; CREATE VIEW kept AS TABLE t")
    ds.check(numbered(1), "b")
    with ds.db.transaction(f"DROP VIEW {other}.v") as owner:
        publishing = background(patient.publish)
        ds.db.wait_for_blocked()
        owner.execute(f"DROP SCHEMA {other} CASCADE")
    assert (strategy(publishing.result()), ds.ids("kept")) == ("SWAP", [1])
    assert ds.db.value("SELECT to_regnamespace(%s)", [other]) is None


def test_the_proof_is_repeated_under_the_final_lock(ds, patient):
    ds.create("id int", **SWAP)
    ds.check(numbered(1), "b")
    with ds.db.transaction("SELECT FROM t") as owner:
        publishing = background(patient.publish)
        ds.db.wait_for_blocked()
        owner.execute("CREATE MATERIALIZED VIEW late AS TABLE t")
    with refused("SWAP_REFUSED"):
        publishing.result()


def test_a_reader_of_a_views_other_table_does_not_hold_a_swap_back(ds):
    ds.create("id int", **SWAP)
    ds.sql(
        "CREATE TABLE other AS SELECT 1 id; CREATE VIEW v AS SELECT * FROM t JOIN other USING (id)"
    )
    with ds.db.transaction("SELECT FROM other"):
        assert strategy(ds.run(numbered(2))) == "SWAP"
    assert ds.ids("v") == [1]


@pytest.mark.parametrize("how", ["copy", "swap"])
def test_autovacuum_yields_to_a_publish(ds, patient, admin, how):
    ds.create("id int", mode="replace", allow_empty=True, dataset={"strategy": how})
    ds.check(numbered(1), "b")
    ds.sql("""ALTER TABLE t SET (autovacuum_vacuum_cost_delay = 100,
                                 autovacuum_vacuum_cost_limit = 1);
              INSERT INTO t SELECT generate_series(1, 200000)""")
    ds.db.close()  # A backend reports its statistics at the latest when it ends.
    vacuuming = "SELECT count(*) FROM pg_stat_progress_vacuum WHERE relid = 't'::regclass"
    try:
        admin.sql("ALTER SYSTEM SET autovacuum_naptime = 1")
        admin.sql("SELECT pg_reload_conf()")
        until(lambda: admin.value(vacuuming), "autovacuum to start", timeout=90)
    finally:
        admin.sql("ALTER SYSTEM RESET autovacuum_naptime")
        admin.sql("SELECT pg_reload_conf()")
    try:
        assert (strategy(patient.publish()), ds.ids()) == (how.upper(), [1])
    finally:
        ds.sql("DROP TABLE t")  # Or its slow vacuum would come back during other tests.
