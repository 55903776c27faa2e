"""A locked table or a stalled client holds up its own dataset only."""

import pytest

from harness import Dataset, background, lines, numbered, refused, state, until


@pytest.fixture
def gate(ds, replica):
    """A small server, with the dataset and another beside it."""
    server = replica(pool_size=4, lock_wait="60s")
    with Dataset(server.client, ds.db) as other:
        other.create("id int")
        yield server, ds.through(server.client), other


def test_runs_on_a_locked_table_leave_connections_for_the_others(gate):
    server, ds, other = gate
    ds.create("id int", allow_repeats=True)
    for batch in "abcde":
        ds.check(numbered(1), batch)
    with ds.db.transaction("LOCK t"):
        runs = [background(ds.publish, batch) for batch in "abcde"]
        ds.db.wait_for_blocked(3)
        assert state(other.run(numbered(1))) == "PUBLISHED"
        assert len(ds.call("ListBatches").batches) == 5
        assert not any(run.done() for run in runs)
    assert [state(run.result()) for run in runs] == ["PUBLISHED"] * 5


def test_stalled_uploads_leave_room_for_another_datasets(ds, replica, stack):
    server = replica(pool_size=16)
    ds, other = ds.through(server.client), Dataset(server.client, ds.db)
    stack.enter_context(other.db)
    for each in (ds, other):
        each.create("id int")
    for number in range(13):
        stack.enter_context(ds.begin_upload("id\n1\n", f"b{number}"))
    uploading = """SELECT count(*) FROM pg_locks WHERE relation = 'wapgate.parts'::regclass
                   AND mode = 'RowShareLock'"""
    until(lambda: ds.db.value(uploading) >= 12, "the uploads to hold their connections")
    assert state(other.run(numbered(1))) == "PUBLISHED"


@pytest.mark.parametrize(
    ("keys", "blocker", "lock"),
    [
        ({}, "ALTER TABLE t ADD x int", "AccessExclusiveLock"),
        ({"mode": "upsert", "key": ["id"]}, "INSERT INTO t VALUES (7)", "RowExclusiveLock"),
        ({"mode": "replace"}, "SELECT FROM t FOR UPDATE", "RowShareLock"),
    ],
)
def test_a_wait_ends_and_names_the_blocker(ds, replica, keys, blocker, lock):
    ds.create("id int", **keys)
    ds.run(numbered(1))
    ds.check(numbered(1, 2), "b")
    hasty = ds.through(replica(lock_wait="300ms").client)
    with ds.db.but(application_name="etl").transaction(blocker) as holder:
        process = f"process {holder.info.backend_pid} (user gate, etl)"
        with refused("BUSY", process, lock, f"{ds.schema}.t"):
            hasty.publish()
        holder.execute("ROLLBACK")
    assert state(hasty.publish()) == "PUBLISHED"


def test_an_audit_that_needs_a_locked_table_records_no_verdict(ds, replica):
    ds.create("id int", "unique: {columns: [id]}")
    ds.stage(numbered(1))
    with ds.db.transaction("LOCK t"), refused("BUSY", "AccessExclusiveLock"):
        ds.through(replica(lock_wait="300ms").client).audit()
    assert state(ds.get()) == "STAGING"


@pytest.mark.parametrize(
    ("how", "verb", "blocker"),
    [
        ("copy", "publish", "INSERT INTO t VALUES (7)"),
        ("copy", "publish", "SELECT FROM t FOR UPDATE"),
        ("copy", "rollback", "SELECT FROM t FOR UPDATE"),
        ("swap", "publish", "INSERT INTO t VALUES (7)"),
        ("swap", "publish", "SELECT FROM t"),
    ],
)
def test_other_writers_get_past_the_gate_while_it_waits(ds, replica, how, verb, blocker):
    ds.sql("CREATE TABLE parent AS SELECT 7 AS id; ALTER TABLE parent ADD PRIMARY KEY (id)")
    ds.create(
        "id int, p int DEFAULT 7 REFERENCES parent", mode="replace", dataset={"strategy": how}
    )
    ds.run(numbered(1), "a")
    ds.check(numbered(2), "b")
    patient = ds.through(replica(swap_wait="60s", lock_wait="60s").client)
    with ds.db.transaction(blocker):
        call = background(getattr(patient, verb), "a" if verb == "rollback" else "b")
        for _ in range(2):
            ds.db.wait_for_blocked()
            ds.sql(
                "SET lock_timeout = '20s'; "
                "DELETE FROM t WHERE false; DELETE FROM parent WHERE false"
            )
        assert not call.done()
    call.result()
    assert ds.ids() == ([] if verb == "rollback" else [1, 2])


def test_a_batch_waits_its_turn_behind_one_that_is_at_work(ds, replica):
    ds.create("id int", allow_repeats=True)
    ds.sql("""CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS
              'BEGIN PERFORM pg_sleep(0.6); RETURN NULL; END';
              CREATE TRIGGER slow AFTER INSERT ON t EXECUTE FUNCTION slow()""")
    hasty = ds.through(replica(lock_wait="300ms").client)
    for batch in "ab":
        ds.check(lines("id", 1), batch)
    calls = [background(hasty.publish, batch) for batch in "ab"]
    assert [state(call.result()) for call in calls] == ["PUBLISHED"] * 2
