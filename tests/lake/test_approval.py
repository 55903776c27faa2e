"""Approval in a lake, where a branch can be written to after a reviewer has seen it."""

from harness import refused, state


def test_only_the_rows_that_were_seen_are_approved(ds):
    ds.create("id long", "name: small, range: {column: id, max: 9}, on_fail: review")
    waiting = ds.check([10], "b")
    assert state(waiting) == "WAITING"
    assert waiting.audit.diff_digest == ds.call("Diff", batch_id="b").digest != ""
    with refused("APPROVAL_REQUIRED"):
        ds.publish()

    ds.append([2], waiting.branch)
    with refused("AUDIT_OUTDATED"):
        ds.call("Approve", batch_id="b")
    assert state(ds.audit()) == "WAITING"
    with refused("AUDIT_OUTDATED", "audit 2"):
        ds.call("Approve", batch_id="b")
    assert ds.ids() == []

    ds.run([1])  # Now it must be replayed, and its diff stays the same.
    ds.apply(ds.table("t", "name: small, range: {column: id, max: 9}, on_fail: warn"))
    published = ds.call("Approve", batch_id="b", audit_number=2, comment="seen").batch.publication
    assert (published.approved, published.approval_comment) == (True, "seen")
    assert ds.ids() == [1, 2, 10]
