"""A write that bypasses the gate is reported once, and no repeat vouches for lost rows."""

import pytest

from harness import Receiver, at_once, blockers, pb, refused, state, until, write_webhooks
from lake.dataset import LakeDataset


def writes(ds):
    return [event.outside_write for event in ds.events(kind=pb.EVENT_KIND_OUTSIDE_WRITE)]


@pytest.fixture
def alone(lake, cluster, replica, stack):
    """Starts servers on a database of their own, and gives a dataset of the first."""
    database = cluster.create_database()

    def start(count, **flags):
        servers = [replica(database_url=database.url, **flags) for _ in range(count)]
        ds = LakeDataset(servers[0].client, database, lake)
        stack.enter_context(ds.db)
        return ds, servers

    return start


def test_the_sweeps_of_two_replicas_report_each_write_once(alone, lake, stack, tmp_path):
    receiver = stack.enter_context(Receiver())
    hooks = write_webhooks(tmp_path, chat={"url": receiver.url, "events": ["outside_write"]})
    ds, servers = alone(2, sweep_interval="1s", webhooks_file=hooks)
    ds.serve([1])
    ds.run([2], "first")
    ds.sql("ALTER TABLE $schema.t EXECUTE optimize")
    compacted = ds.main()
    seen = "SELECT 1 FROM wapgate.watched_tables WHERE trail = ARRAY[%s::bigint]"
    until(lambda: ds.db.sql(seen, [compacted]), "a look at the compaction")
    assert writes(ds) == []
    assert not any("cannot compare" in each.log() for each in servers)
    assert servers[1].metric("wapgate_outside_writes", dataset=ds.name) == 0

    lake.append(ds.target(), [3], **{"engine-name": "<!channel>"})
    until(lambda: receiver.posts, "the webhook")
    body = receiver.posts[0].json
    assert body["type"] == "table.outside_write"
    assert body["url"].endswith(f"/log?dataset={ds.name}&kind=outside_write")
    assert f"Someone has changed `{ds.target()}`" in body["text"]
    assert "append by &lt;!channel&gt;" in body["text"]
    assert (body["data"]["snapshot_id"], body["data"]["only_adds"]) == (str(ds.main()), True)
    assert state(ds.publish("first")) == "PUBLISHED"

    # As many rows, but others, in a commit that calls itself a compaction.
    before, branch = ds.main(), "side"
    lake.point(ds.target(), side=before)
    ds.overwrite([4], branch, "id = 3")
    metadata = lake.metadata(ds.target())
    [honest] = (each for each in metadata["snapshots"] if each["snapshot-id"] == ds.refs()[branch])
    false = honest | {
        "snapshot-id": honest["snapshot-id"] ^ 1,
        "parent-snapshot-id": before,
        "sequence-number": metadata["last-sequence-number"] + 1,
        "summary": honest["summary"] | {"operation": "replace"},
    }
    lake.commit(ds.target(), {"action": "add-snapshot", "snapshot": false})
    lake.point(ds.target(), main=false["snapshot-id"])
    until(lambda: len(receiver.posts) == 2, "the second webhook", timeout=60)
    assert "calls itself a compaction" in writes(ds)[1].description
    assert state(ds.publish("first")) == "PUBLISHED"  # Its row is in another file, but served.

    lake.catalog.drop_table(ds.target())
    until(lambda: len(receiver.posts) == 3, "the third webhook")
    with refused("ROWS_GONE", "dropped or replaced"):
        ds.publish("first")
    [status] = ds.client.call("ListDatasets").datasets
    assert (status.outside_writes, len(writes(ds))) == (3, 3)
    noticed = "wapgate_last_outside_write_timestamp_seconds"
    until(
        lambda: (
            int(servers[1].metric(noticed, dataset=ds.name)) == status.last_outside_write_at.seconds
        ),
        "the metric",
    )


def test_calls_notice_a_rollback_or_a_delete_and_repeats_tell_of_it(alone, lake):
    ds, servers = alone(2, sweep_interval="1h")
    ds.serve([1])
    ds.run([2, 3], "kept")
    before = ds.main()
    ds.run([3, 4], "lost")
    after = ds.main()
    lake.point(ds.target(), main=before)
    assert writes(ds) == []

    for call in at_once(
        *(lambda n=n: ds.through(servers[n % 2].client).open(f"b{n}") for n in range(4))
    ):
        call.result()
    [write] = writes(ds)
    assert (write.snapshot_id, write.only_adds) == (before, False)
    assert "main was rolled back" in write.description
    for repeat in (ds.open, ds.audit, ds.publish):
        with refused("ROWS_GONE", "rolled back past it"):
            repeat("lost")
    assert state(ds.publish("kept")) == "PUBLISHED"
    assert state(ds.check([3, 4], "again")) == "PASSED"

    lake.point(ds.target(), main=after)
    assert state(ds.publish("lost")) == "PUBLISHED"
    assert blockers(ds.audit("again")) == ["repeat"]

    ds.sql("DELETE FROM $schema.t WHERE id IN (3, 4)")
    with refused("ROWS_GONE", "lacks 1 of its 2 rows"):
        ds.publish("kept")
    assert state(ds.audit("again")) == "PASSED"
    ds.publish("again")
    assert ds.call("Publish", batch_id="again").repeated
    ds.rollback("again")
    ds.open("last")
    assert (len(writes(ds)), ds.ids()) == (3, [1, 2])


def test_a_delete_is_noticed_after_its_snapshot_and_the_last_one_seen_have_expired(alone, lake):
    ds, _ = alone(1, sweep_interval="1h")
    ds.serve([1])
    ds.run([2, 3], "b")
    lake.append(ds.target(), [4])
    # Iceberg's ids are usually too long for Trino to take them for integers.
    metadata = lake.metadata(ds.target())
    [last] = (each for each in metadata["snapshots"] if each["snapshot-id"] == ds.main())
    small = last | {"snapshot-id": 7, "sequence-number": metadata["last-sequence-number"] + 1}
    lake.commit(ds.target(), {"action": "add-snapshot", "snapshot": small})
    lake.point(ds.target(), main=7)
    assert state(ds.publish()) == "PUBLISHED"
    assert [(each.snapshot_id, each.only_adds) for each in writes(ds)] == [(7, True)]

    ds.sql("DELETE FROM $schema.t WHERE id = 2")
    ds.sql("ALTER TABLE $schema.t EXECUTE optimize")
    lake.expire(ds.target())
    with refused("ROWS_GONE", "lacks 1 of its 2 rows"):
        ds.publish()
    assert "by a commit that has since expired" in writes(ds)[1].description
    with refused("ROLLBACK_REFUSED", "commits that have since expired"):
        ds.rollback()
