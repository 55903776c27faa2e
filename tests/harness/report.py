"""Reads a Batch message in the words that the documentation uses."""

from typing import Any

from harness.api import pb


def state(batch: Any) -> str:
    """Such as `PASSED`."""
    return pb.BatchState.Name(batch.state).removeprefix("BATCH_STATE_")


def strategy(batch: Any) -> str:
    """`COPY` or `SWAP`."""
    return pb.Strategy.Name(batch.publication.strategy).removeprefix("STRATEGY_")


def _status(check: Any) -> str:
    return pb.CheckStatus.Name(check.status).removeprefix("CHECK_STATUS_")


def statuses(batch: Any) -> dict[str, str]:
    """Each check's status, by name."""
    return {check.name: _status(check) for check in batch.audit.results}


def blockers(batch: Any) -> list[str]:
    """The names of the checks that failed or raised an error."""
    return [check.name for check in batch.audit.results if _status(check) in ("FAILED", "ERRORED")]


def result(batch: Any, name: str | None = None) -> Any:
    """The only result with this name, or without a name the only result."""
    found = [check for check in batch.audit.results if name in (None, check.name)]
    assert len(found) == 1, f"wanted one result named {name} in:\n{batch}"
    return found[0]


def cells(row: Any) -> tuple[str | None, ...]:
    """A Row's or a FailedRow's values."""
    return tuple(value.text_value if value.WhichOneof("kind") else None for value in row.values)


def kinds(events: list[Any]) -> list[str]:
    """Such as `rolled_back`, for each event."""
    return [pb.EventKind.Name(event.kind).removeprefix("EVENT_KIND_").lower() for event in events]
