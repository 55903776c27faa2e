"""An override whose answer is lost is repeated by the client, and then waives nothing new."""

import pytest
import wapgate

from harness import lines
from harness.relay import Relay


@pytest.mark.parametrize("sent_again", [False, True])
def test_a_repeat_is_about_the_same_attempt_and_audit(ds, server, sent_again):
    source = {
        "columns": [{"name": "raw", "type": "int"}],
        "checks": [{"range": {"column": "raw", "min": 0}}],
        "transform": "SELECT raw AS id FROM {{ input }}",
    }
    ds.create("id int", "range: {column: id, max: 5}", input=source)
    ds.check(lines("raw", -1, 9), "b")

    def audited_again():
        if ds.get().audit.number == 1:
            return False
        if sent_again:
            ds.check(lines("raw", -2), "b", retry=True)
        return True

    with (
        Relay(server.address, lose_if=audited_again) as relay,
        wapgate.Client(relay.address) as gate,
        pytest.raises((wapgate.GateError, wapgate.Rejected)),
    ):
        gate.publish(ds.name, "b", override="ok")
    assert relay.lost and ds.ids() == []
    if not sent_again:
        with wapgate.Client(server.address) as gate, pytest.raises(wapgate.Rejected):
            gate.publish(ds.name, "b", override="ok")
