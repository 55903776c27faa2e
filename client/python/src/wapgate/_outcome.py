"""What a call did to a batch."""

from dataclasses import dataclass

from wapgate._errors import Rejected
from wapgate._removals import Removal, removals_of
from wapgate._report import render, state_name
from wapgate.v1.batch_pb2 import BATCH_STATE_REJECTED, CHECK_STATUS_WARNED, Batch, CheckResult


@dataclass(frozen=True)
class Outcome:
    """A batch after a call. `repeated` says that an earlier call had already had the effect."""

    batch: Batch
    repeated: bool = False

    @property
    def state(self) -> str:
        """STAGING, PASSED, WAITING, REJECTED, PUBLISHING, PUBLISHED, ROLLED_BACK or DISCARDED."""
        return state_name(self.batch)

    @property
    def warnings(self) -> list[CheckResult]:
        """The checks that do not hold and do not block, those that quarantined rows included."""
        return [each for each in self.batch.audit.results if each.status == CHECK_STATUS_WARNED]

    @property
    def removals(self) -> list[Removal]:
        """The served rows that the batch removed, or would if it were published, by table."""
        return removals_of(self.batch)

    def __str__(self) -> str:
        return render(self.batch)


def accepted(batch: Batch, repeated: bool = False) -> Outcome:
    if batch.state == BATCH_STATE_REJECTED:
        raise Rejected(batch)
    return Outcome(batch, repeated)
