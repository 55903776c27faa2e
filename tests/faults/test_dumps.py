"""pg_dump succeeds whatever the gate does meanwhile, and its restore is a working gate."""

import itertools
from collections import Counter
from contextlib import contextmanager
from threading import Event

import pytest

from faults.dumps import dump, restore
from faults.retention import check_nothing_is_left
from harness import (
    Dataset,
    GateError,
    background,
    lines,
    numbered,
    refused,
    state,
    strategy,
    until,
)

POSITIVE = "range: {column: id, min: 1}"
LARGE = 50_000
DUMPS = 5
OTHER_TABLES = 200


@pytest.fixture
def datasets(database, replica, stack):
    """One of each kind, by name, with the ids 1 and 2 published as the batch `first`."""
    # pg_dump locks tables in the order of their OIDs, and so reaches the gate's last.
    others = (f"CREATE TABLE other.t{number} ()" for number in range(OTHER_TABLES))
    database.sql("; ".join(["CREATE SCHEMA other", *others]))
    server = replica(sweep_interval="1s", swap_wait="1s")
    quarantine = {"bad_rows": "quarantine", "max_quarantined": "100%"}
    kinds = {
        "append": (POSITIVE, {}),
        "swap": (POSITIVE, {"mode": "replace", "dataset": {"strategy": "swap"}}),
        "copy": (POSITIVE, {"mode": "replace", "dataset": {"strategy": "copy"}}),
        "auto": (POSITIVE, {"mode": "replace"}),
        "quarantine": (f"{POSITIVE}, on_fail: quarantine", quarantine),
        "tap": (POSITIVE, {"dataset": {"pattern": "tap"}}),
    }
    made = {}
    for name, (check, keys) in kinds.items():
        ds = made[name] = stack.enter_context(Dataset(server.client, database))
        ds.create("id int PRIMARY KEY", check, **keys)
        deliver(name, ds, "first", numbered(2))
    return made


def deliver(kind, ds, batch, data):
    """Publishes the data, and on the way makes the gate drop all that it can."""
    if kind == "tap":
        assert state(ds.load(lines("id", -1), batch).batch) == "REJECTED"
        assert state(ds.load(data, batch, retry=True).batch) == "PUBLISHED"
    elif kind == "quarantine":
        ds.check(data + lines(-1, "x"), batch)
        assert state(ds.audit(batch)) == "PASSED"
        ds.publish(batch)
    else:
        assert state(ds.check(lines("id", -1), batch)) == "REJECTED"
        ds.run(data, batch, retry=True)


@contextmanager
def held_dump(database, table):
    """Runs pg_dump, which stays at its request to lock this table until the block ends."""
    with database.transaction(f"LOCK {table}"):
        script = background(dump, database)
        database.wait_for_blocked()
        yield script
    script.result()


def wait_for_a_whole_sweep(ds):
    """A sweep discards expired batches. Between two that do, it has tried all of its other work."""
    expire = "UPDATE wapgate.batches SET expires_at = now() WHERE dataset = %s AND batch_id = %s"
    for batch in ("expiring", "expiring later"):
        ds.stage(numbered(1), batch)
        ds.sql(expire, [ds.name, batch])
        until(lambda batch=batch: state(ds.get(batch)) == "DISCARDED", "a sweep")


@pytest.mark.parametrize("locked", ["nothing", "everything else"])
def test_a_dump_that_has_listed_the_tables_finds_them_all(database, datasets, locked):
    swap, auto, quarantine = (datasets[kind] for kind in ("swap", "auto", "quarantine"))
    auto.check(numbered(LARGE), "large")
    swap.check(numbered(3), "waiting")
    quarantine.check(numbered(2, 5) + lines(-1, "x"), "waiting")
    datasets["append"].check(numbered(1, 5), "unwanted")
    datasets["copy"].check(lines("id", -1), "retried")
    database.sql("CREATE TABLE other.newest ()")

    with held_dump(database, "other.t0" if locked == "nothing" else "other.newest"):
        for kind in ("append", "copy", "tap"):
            ds = datasets[kind]
            deliver(kind, ds, "second", numbered(2, 3))
            ds.rollback("second")
            assert ds.ids() == [1, 2], kind
        assert state(quarantine.audit("waiting")) == "PASSED"
        quarantine.publish("waiting")
        datasets["append"].discard("unwanted")
        assert state(datasets["copy"].check(numbered(1), "retried", retry=True)) == "PASSED"
        swap.rollback("first")
        with refused("SWAP_REFUSED"):
            swap.publish("waiting", rebase=True)
        assert strategy(auto.publish("large")) == "COPY"
        wait_for_a_whole_sweep(datasets["append"])

    assert strategy(swap.publish("waiting", rebase=True)) == "SWAP"
    assert (swap.ids(), quarantine.ids()) == ([1, 2, 3], [1, 2, 5, 6])
    check_nothing_is_left(database)


@pytest.mark.parametrize("call", ["audit", "swap"])
def test_a_dump_that_starts_between_a_drop_and_its_commit_succeeds(database, datasets, call):
    ds = datasets["quarantine" if call == "audit" else "swap"]
    ds.check(numbered(2, 5) + lines(*[-1] * (call == "audit")), "waiting")
    if call == "audit":
        step, last_write = lambda: ds.audit("waiting"), "wapgate.audits"
    else:
        step, last_write = lambda: ds.publish("waiting"), "wapgate.changes"
    with database.transaction("LOCK other.t0"):
        with database.transaction(f"LOCK {last_write} IN SHARE MODE"):
            answer = background(step)
            database.wait_for_blocked()
            script = background(dump, database)
            database.wait_for_blocked(2)
        if call == "audit":
            assert state(answer.result()) == "PASSED"
        else:
            with refused("SWAP_REFUSED", "dump"):
                answer.result()
    assert "wapgate_batch_" in script.result()
    ds.publish("waiting")
    assert ds.ids()[-2:] == [5, 6]


def test_dumps_succeed_while_batches_flow(database, datasets, stack):
    stop, published = Event(), Counter()
    stack.callback(stop.set)

    def write(kind, ds):
        for number in itertools.count(1):
            if stop.is_set():
                return
            batch = f"batch-{number}"
            try:
                deliver(kind, ds, batch, numbered(2, 10 * number))
            except GateError as error:
                if error.reason != "SWAP_REFUSED" and "dump" not in error.message:
                    raise
                ds.discard(batch)
                continue
            published[kind] += 1
            if number % 2:
                ds.rollback(batch)

    def all_passed(counts):
        for writer in writers:
            if writer.done():
                writer.result()
        return all(published[kind] > counts[kind] for kind in datasets)

    writers = [background(write, kind, ds) for kind, ds in datasets.items()]
    meanwhile = 0
    for _ in range(DUMPS):
        before = published.copy()
        until(lambda before=before: all_passed(before), "a publication of each kind")
        before = published.total()
        dump(database)
        meanwhile += published.total() - before
    stop.set()
    for writer in writers:
        writer.result()
    assert meanwhile >= DUMPS, "too few batches were published during a dump"
    check_nothing_is_left(database)


def test_a_restored_dump_is_a_working_gate(postgres, database, datasets, replica, stack):
    waiting = [kind for kind in datasets if kind != "tap"]
    for kind, ds in datasets.items():
        deliver(kind, ds, "second", numbered(2, 3))
    for kind in waiting:
        datasets[kind].check(numbered(1, 5), "passed")
    datasets["append"].check(lines("id", -1), "rejected")
    datasets["append"].stage(numbered(1, 6), "staged")
    served = {kind: ds.ids() for kind, ds in datasets.items()}
    reports = {kind: ds.get("second") for kind, ds in datasets.items()}

    with held_dump(database, "other.t0") as script:
        deliver("copy", datasets["copy"], "too late", numbered(1, 9))
        datasets["append"].publish("passed")

    restored = stack.enter_context(postgres.create_database())
    restore(restored, script.result())
    server = replica(database_url=restored.url, sweep_interval="1s")
    twins = {kind: ds.through(server.client) for kind, ds in datasets.items()}
    for kind, ds in twins.items():
        ds.db = stack.enter_context(ds.db.but(dbname=restored.settings["dbname"]))
        ds.sql = ds.db.sql
        assert (ds.ids(), ds.get("second")) == (served[kind], reports[kind]), kind
    assert len(twins["append"].failed_rows("rejected")) == 1
    assert len(twins["quarantine"].failed_rows("second")) == 2

    for kind, ds in twins.items():
        if kind != "swap":
            ds.rollback("second")
            assert ds.ids() == [1, 2], kind
    for kind in waiting:
        ds = twins[kind]
        ds.publish("passed", rebase=True)
        assert ds.ids() == ([1, 2, 5] if kind in ("append", "quarantine") else [5]), kind
    assert state(twins["append"].audit("staged")) == "PASSED"
    for kind, ds in twins.items():
        deliver(kind, ds, "new", numbered(1, 7))
        assert ds.ids()[-1] == 7, kind
    check_nothing_is_left(restored)
