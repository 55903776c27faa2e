"""The ways in which a call fails: the call is refused, or its batch is rejected or must wait."""

from wapgate._removals import Removal, removals_of
from wapgate._report import render
from wapgate.v1.batch_pb2 import (
    CHECK_STATUS_ERRORED,
    CHECK_STATUS_FAILED,
    Batch,
    CheckResult,
)
from wapgate.v1.contract_pb2 import ON_FAIL_WARN


class GateError(Exception):
    """A failed call.

    `reason` is a name from errors.proto without its prefix, such as "WRONG_STATE", or empty if the
    failure arose on the way to the gate. `code` is the name of the gRPC status.
    """

    def __init__(self, code: str, reason: str, message: str) -> None:
        super().__init__(code, reason, message)
        self.code = code
        self.reason = reason
        self.message = message

    @property
    def temporary(self) -> bool:
        """The outcome may be unknown, and the call should be repeated with the same batch id."""
        return self.code in (
            "ABORTED",
            "CANCELLED",
            "DEADLINE_EXCEEDED",
            "RESOURCE_EXHAUSTED",
            "UNAVAILABLE",
        )

    def __str__(self) -> str:
        return f"{self.reason or self.code}: {self.message}"


class ApprovalRequired(Exception):
    """The batch has passed, but waits until a person approves it. Its text is the report."""

    def __init__(self, batch: Batch) -> None:
        super().__init__(batch)
        self.batch = batch

    def __str__(self) -> str:
        return render(self.batch)


class Rejected(Exception):
    """The batch failed its audit, or does not fit the contract. Its text is the report.

    A call that waits for approval also raises this if the batch is discarded instead.
    """

    def __init__(self, batch: Batch) -> None:
        super().__init__(batch)
        self.batch = batch

    @property
    def failures(self) -> list[CheckResult]:
        """The results that block the batch."""
        return [
            result
            for result in self.batch.audit.results
            if result.status == CHECK_STATUS_FAILED
            or (result.status == CHECK_STATUS_ERRORED and result.on_fail != ON_FAIL_WARN)
        ]

    @property
    def removals(self) -> list[Removal]:
        """The served rows that the batch would remove, by table."""
        return removals_of(self.batch)

    @property
    def report(self) -> str:
        """What each check that did not pass found and expected, with a few offending rows."""
        return render(self.batch)

    def __str__(self) -> str:
        return self.report
