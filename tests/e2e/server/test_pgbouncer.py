"""The gate behind PgBouncer in transaction mode."""

import os
import shutil
import subprocess

import pytest

from harness import (
    Receiver,
    Server,
    at_once,
    background,
    lines,
    numbered,
    pb,
    refused,
    state,
    strategy,
    until,
    write_webhooks,
)
from harness.cluster import short_folder

SETTINGS = """
[databases]
{dbname} = host={host} port={port} user=gate
[pgbouncer]
unix_socket_dir = {folder}
listen_port = 6432
auth_type = any
pool_mode = transaction
default_pool_size = 6
; Each transaction gets another connection, wiped of what the last one left.
server_round_robin = 1
server_reset_query_always = 1
"""
MODES = {
    "append": ({}, [2, 3], [1, 2, 2, 3]),
    "replace": ({}, [2, 3], [2, 3]),
    "replace_partitions": ({"partition_by": ["id"]}, [2, 3], [1, 2, 3]),
    "upsert": ({"key": ["id"]}, [2, 3], [1, 2, 3]),
}
POSITIVE = "range: {column: id, min: 0}"


@pytest.fixture(scope="module")
def database(cluster):
    """The tests' own SQL goes to it directly."""
    return cluster.create_database()


@pytest.fixture(scope="module")
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture(scope="module")
def server(database, receiver):
    with short_folder() as folder:
        (folder / "ini").write_text(SETTINGS.format(folder=folder, **database.settings))
        # It will not run as root, and only the database's own user reaches the socket.
        owner = os.stat(database.settings["host"])
        os.chown(folder, owner.st_uid, -1)
        user = {"user": owner.st_uid, "group": owner.st_gid} if os.geteuid() == 0 else {}
        program = shutil.which("pgbouncer") or "/usr/sbin/pgbouncer"
        with subprocess.Popen([program, "--quiet", "ini"], cwd=folder, **user) as bouncer:
            try:
                until((folder / ".s.PGSQL.6432").exists, "PgBouncer to listen")
                url = database.but(host=str(folder), port="6432").url
                hooks = write_webhooks(folder, chat={"url": receiver.url, "datasets": ["told"]})
                flags = {"pool_size": 6, "swap_wait": "1s", "webhooks_file": hooks}
                with Server(database_url=url, **flags) as server:
                    yield server
            finally:
                bouncer.kill()


@pytest.mark.parametrize("pattern", ["wap", "tap"])
@pytest.mark.parametrize("mode", MODES)
def test_every_mode_publishes_and_rolls_back(ds, mode, pattern):
    keys, delivered, served = MODES[mode]
    columns = "id int PRIMARY KEY" if mode == "upsert" else "id int"
    ds.create(columns, POSITIVE, mode=mode, dataset={"pattern": pattern}, **keys)
    ds.sql("INSERT INTO t VALUES (1), (2)")
    (ds.run if pattern == "wap" else ds.load)(lines("id", *delivered), "b")
    assert ds.ids() == served
    ds.rollback()
    assert ds.ids() == [1, 2]


def test_an_input_is_audited_transformed_and_quarantined(ds):
    transform = {"transform": "SELECT id * 10 AS id FROM {{ input }}"}
    check = POSITIVE + ", on_fail: quarantine"
    ds.create("id int", check, input=transform, max_quarantined="50%")
    ds.run(lines("id", 1, 2, -3), "b")
    assert (ds.ids(), len(ds.failed_rows())) == ([10, 20], 1)


def test_the_signal_pattern_wakes_a_wait_and_a_direct_listener(ds):
    ds.create("id int", POSITIVE, dataset={"pattern": "signal"})
    assert state(ds.load(lines("id", -1), "bad").batch) == "REJECTED"
    ds.rollback("bad")
    after = ds.call("WaitForSignal", timeout={"nanos": 1}).cursor
    waiting = background(ds.call, "WaitForSignal", after_generation=after)
    with ds.db.connect() as listener:
        listener.execute("LISTEN wapgate_signals")
        ds.load(numbered(1), "good")
        assert "good" in next(listener.notifies(timeout=60)).payload
    assert waiting.result().signal.batch_id == "good"


def test_a_swap_still_sees_old_snapshots_and_rolls_back(ds):
    ds.create("id int PRIMARY KEY", mode="replace", dataset={"strategy": "swap"})
    ds.run(numbered(1))
    with ds.db.transaction(isolation="REPEATABLE READ"):
        ds.check(numbered(3), "b")
        with refused("SWAP_REFUSED"):
            ds.publish()
    assert (strategy(ds.publish()), ds.ids()) == ("SWAP", [1, 2, 3])
    ds.rollback()
    assert ds.ids() == [1]


def test_writers_share_the_pooler(ds, server):
    ds.create("id int", POSITIVE, allow_repeats=True)
    for outcome in at_once(*[lambda: ds.run(numbered(100))] * 8):
        outcome.result()
    assert len(ds.ids()) == 800
    assert server.metric("wapgate_state_collector_up") == 1


def test_a_cancellation_reaches_the_database(ds):
    ds.create("id int", "sql: {query: 'SELECT id FROM {{ table }} WHERE pg_sleep(id) IS NULL'}")
    ds.stage(lines("id", 600))
    audit = ds.client.stub.Audit.future(pb.AuditRequest(dataset=ds.name, batch_id="b"))
    sleeping = """SELECT count(*) FROM pg_stat_activity
                  WHERE datname = current_database() AND wait_event = 'PgSleep'"""
    until(lambda: ds.db.value(sleeping), "the check to run")
    audit.cancel()
    until(lambda: not ds.db.value(sleeping), "the check to stop")
    assert state(ds.discard()) == "DISCARDED"


def test_webhooks_are_delivered(ds, receiver):
    ds.name = "told"
    ds.create("id int")
    ds.run(numbered(1), "b")
    ds.rollback()
    assert [post.about[0] for post in receiver.wait_for(2)] == ["published", "rolled_back"]
