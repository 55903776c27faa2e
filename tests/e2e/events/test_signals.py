"""Consumers learn of publications and rollbacks by SQL, NOTIFY or a call."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from harness import background, lines, numbered, pb, refused

BRIEFLY = timedelta(milliseconds=50)


@pytest.fixture(autouse=True)
def contract(ds):
    ds.create("id int", "range: {column: id, min: 0}")


def test_a_plain_sql_consumer_needs_only_the_view(ds, reader):
    role = reader.settings["user"]
    ds.sql(f"GRANT USAGE ON SCHEMA wapgate TO {role}; GRANT SELECT ON wapgate.signals TO {role}")
    as_of = datetime(2024, 1, 1, tzinfo=UTC)
    ds.check(lines("id", -1))
    ds.run(numbered(1), "b", as_of=as_of)
    ds.rollback()
    query = """SELECT generation, kind::text, batch_id, as_of, signalled_at > as_of
               FROM wapgate.signals WHERE dataset = %s ORDER BY generation"""
    assert reader.sql(query, [ds.name]) == [
        (1, "published", "b", as_of, True),
        (2, "rolled_back", "b", as_of, True),
    ]


def test_listeners_are_notified(ds):
    with ds.db.connect() as listener:
        listener.execute("LISTEN wapgate_signals")
        ds.run(numbered(1), "it's")
        ds.publish("it's")
        ds.rollback("it's")
        heard = [json.loads(note.payload) for note in listener.notifies(timeout=30, stop_after=2)]
    assert heard == [
        {"dataset": ds.name, "generation": 1, "kind": "published", "batch_id": "it's"},
        {"dataset": ds.name, "generation": 2, "kind": "rolled_back", "batch_id": "it's"},
    ]


def test_the_cursor_walks_through_every_signal(ds):
    ds.run(numbered(1), "a")
    ds.run(numbered(2), "b")
    ds.rollback("b")
    cursor, seen = 0, []
    for _ in range(3):
        answer = ds.call("WaitForSignal", after_generation=cursor)
        cursor = answer.cursor
        seen.append((answer.signal.batch_id, answer.signal.kind))
    published, rolled_back = pb.SIGNAL_KIND_PUBLISHED, pb.SIGNAL_KIND_ROLLED_BACK
    assert (cursor, seen) == (3, [("a", published), ("b", published), ("b", rolled_back)])


def test_by_default_a_wait_starts_after_the_latest_signal(ds):
    ds.run(numbered(1))
    answer = ds.call("WaitForSignal", timeout=BRIEFLY)
    assert (answer.HasField("signal"), answer.cursor) == (False, 1)


def test_waiters_hold_no_connection_and_hear_of_another_servers_publication(ds, replica):
    other = ds.through(replica(pool_size=2).client)
    waits = [background(other.call, "WaitForSignal", after_generation=0) for _ in range(6)]
    other.check(numbered(1), "b")
    ds.publish()
    assert [wait.result().signal.batch_id for wait in waits] == ["b"] * 6


def test_an_unknown_dataset_is_not_waited_for(ds):
    with refused("DATASET_NOT_FOUND"):
        ds.client.call("WaitForSignal", dataset="nowhere")
