"""When a scheduler's retry may start a batch afresh."""

from wapgate._client import Client
from wapgate._errors import GateError
from wapgate._outcome import Outcome


def may_reopen(gate: Client, dataset: str, batch_id: str) -> bool:
    """Never for a batch that has been served: that would undo a rollback."""
    try:
        held = Outcome(gate.get_batch(dataset, batch_id))
    except GateError as error:
        if error.reason == "BATCH_NOT_FOUND":
            return False
        raise
    return held.state in ("REJECTED", "DISCARDED") and not held.batch.HasField("publication")
