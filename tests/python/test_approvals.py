"""A batch that needs approval raises, unless the caller waits for the decision."""

import pytest
import wapgate

from harness import background, until

ROWS = [{"id": 10}]


@pytest.fixture(autouse=True)
def contract(ds):
    ds.create("id int", "name: small, range: {column: id, max: 9}, on_fail: review")


def test_a_batch_that_waits_raises_and_is_kept(ds, gate):
    for _ in range(2):
        with pytest.raises(wapgate.ApprovalRequired, match=r"REVIEW t\.small") as waiting:
            gate.run(ds.name, ROWS, batch_id="b")
    audit = waiting.value.batch.audit
    assert (audit.number, ds.ids()) == (1, [])
    with pytest.raises(wapgate.ApprovalRequired):
        gate.wait_for_approval(ds.name, "b", timeout=0.05)
    approved = gate.approve(ds.name, "b", comment="fine", diff_digest=audit.diff_digest)
    assert (approved.batch.publication.approval_comment, ds.ids()) == ("fine", [10])
    assert gate.run(ds.name, ROWS, batch_id="b").repeated


def test_wait_ends_with_the_decision(ds, gate):
    def start(batch):
        run = background(lambda: gate.run(ds.name, ROWS, batch_id=batch, wait=True))
        until(lambda: list(gate.list_batches(ds.name, state="WAITING")), "the batch to wait")
        return run

    run = start("declined")
    gate.discard(ds.name, "declined")
    with pytest.raises(wapgate.Rejected, match="DISCARDED"):
        run.result()
    run = start("b")
    gate.approve(ds.name, "b")
    assert (run.result().state, ds.ids()) == ("PUBLISHED", [10])


def test_wait_sees_a_batch_that_is_declined_right_after_its_audit(ds, gate, monkeypatch):
    audit = gate.audit

    def audit_and_decline(*args, **keys):
        audited = audit(*args, **keys)
        gate.discard(ds.name, "b")
        return audited

    monkeypatch.setattr(gate, "audit", audit_and_decline)
    with pytest.raises(wapgate.Rejected, match="DISCARDED"):
        gate.run(ds.name, ROWS, batch_id="b", wait=True)
