"""The present server carries on from what later_history.py left."""

import pytest

from compatibility.gate import Gate
from compatibility.history import january
from compatibility.later_history import ANNOUNCED, WEBHOOK, changes, day, stock
from compatibility.release import RELEASES
from harness import blockers, lines, refused, result, state, strategy, until
from harness.receiver import Receiver, write_webhooks

TESTED_RELEASES = RELEASES[1:]


def test_a_feed_is_published_and_rolled_back(gate):
    ds = gate.dataset("feed")
    served = [(2, 3, "rob"), (3, 1, "cy")]
    assert ds.rows() == served
    ds.publish("passed")
    assert ds.rows() == [(2, 3, "rob"), (4, 4, "di")]
    ds.rollback("passed")
    assert ds.rows() == served
    ds.rollback("latest")
    assert ds.rows() == [(1, 1, "ann"), (2, 1, "bob"), (3, 1, "cy")]


def test_a_feeds_batch_has_a_diff_once_it_is_audited_again(gate):
    ds = gate.dataset("feed")
    with refused("WRONG_STATE", "audit it again"):
        ds.call("Diff", batch_id="passed")
    ds.audit("passed")
    (table,) = ds.call("Diff", batch_id="passed").tables
    assert (table.added, table.changed, table.removed) == (1, 0, 1)


def test_the_deletes_of_a_feeds_waiting_batches_are_remembered(gate):
    ds = gate.dataset("feed")
    ds.publish("passed")
    ds.audit("staging")
    ds.publish("staging")
    ds.run(changes("u,2,4,late", "u,3,2,late"))
    assert ds.ids() == [4, 5]


@pytest.mark.parametrize("way", ["copy", "swap"])
def test_partitions_are_replaced_and_restored(gate, way):
    ds = gate.dataset(f"days_by_{way}")
    with refused("NOT_FAST_FORWARD"):
        ds.publish("overtaken")
    assert strategy(ds.publish("passed")) == way.upper()
    ds.rollback("first-again")
    assert ds.ids() == [1, 2, 7, 8]
    ds.run(day(2, 9))
    assert ds.ids() == [1, 2, 8, 9]


def test_a_file_that_the_release_appended_is_a_repeat(gate):
    ds = gate.dataset("deliveries")
    for file, earlier in ((lines("id", 1, 2), "monday"), (lines("id", 3), "tuesday")):
        again = ds.check(file)
        assert blockers(again) == ["repeat"] and earlier in result(again, "repeat").message
    with refused("BATCH_REJECTED"):
        ds.publish("tuesday-again")
    ds.run(lines("id", 4))
    assert ds.ids() == [1, 2, 3, 4]


def test_an_older_upsert_does_not_overwrite_what_the_release_published(gate):
    ds = gate.dataset("stock")
    with refused("NOT_FAST_FORWARD"):
        ds.publish("passed")
    with refused("NOT_FAST_FORWARD"):
        ds.publish("rejected", override_reason="a correction")
    ds.check(stock("1,11"), "rejected", retry=True)
    with refused("NOT_FAST_FORWARD"):
        ds.publish("rejected")
    assert ds.rows() == [(1, 20), (2, 20)]
    with refused("NOT_FAST_FORWARD"):  # The release did not note which keys it wrote.
        ds.publish("beside")
    ds.publish("beside", rebase=True)
    ds.run(stock("2,30"))
    ds.publish("passed", rebase=True)
    assert ds.rows() == [(1, 10), (2, 30), (3, 10)]


def test_an_older_snapshot_does_not_replace_what_the_release_published(gate):
    ds = gate.dataset("snapshots")
    with refused("NOT_FAST_FORWARD"):
        ds.run(lines("id", 9), as_of=january(9))
    ds.run(lines("id", 11), as_of=january(11))
    assert ds.ids() == [11]


def test_a_rename_and_a_drop_stand(gate):
    with refused("DATASET_NOT_FOUND", "renamed to 'renamed'"):
        gate.dataset("former_name").stage(lines("id", 2))
    assert state(gate.dataset("renamed").rollback("published")) == "ROLLED_BACK"
    ds = gate.dataset("ended")
    with refused("DATASET_NOT_FOUND", "was dropped"):
        ds.stage(lines("id", 2))
    ds.apply(ds.table("t"))
    assert ds.send(lines("id", 1), "published").repeated


def test_waiting_webhooks_are_sent_under_their_ids(restored, stack, tmp_path):
    database = stack.enter_context(restored.copy())
    waiting = database.column("SELECT 'msg_' || id FROM wapgate.deliveries ORDER BY happened_at")
    receiver = stack.enter_context(Receiver())
    file = write_webhooks(tmp_path, **{WEBHOOK: {"url": receiver.url, "datasets": [ANNOUNCED]}})
    stack.enter_context(Gate(database, webhooks_file=file))
    until(lambda: not database.sql("SELECT 1 FROM wapgate.deliveries"), "the queue to empty")
    assert {post.id: post.about for post in receiver.posts} == dict(
        zip(waiting, [("published", "published"), ("rejected", "rejected")], strict=True)
    )
