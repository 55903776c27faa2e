"""One batch, from its first part to its publication."""

import logging
import secrets
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Self

from wapgate import _lake
from wapgate._calls import Calls
from wapgate._errors import GateError
from wapgate._outcome import Outcome, accepted
from wapgate._parts import Part, as_source, batch_header
from wapgate._steps import Steps, no_longer_open
from wapgate._whole_records import whole_under_upsert
from wapgate.v1.batch_pb2 import (
    BATCH_STATE_PASSED,
    BATCH_STATE_PUBLISHED,
    BATCH_STATE_PUBLISHING,
    BATCH_STATE_STAGING,
    BATCH_STATE_WAITING,
    PART_STATE_OPEN,
    Batch,
)
from wapgate.v1.contract_pb2 import PATTERN_SIGNAL, PATTERN_TAP
from wapgate.v1.gate_pb2 import PartHeader

if TYPE_CHECKING:
    from wapgate._lake.writer import Writer

_log = logging.getLogger("wapgate")

# After these errors the batch is not discarded: it may belong to another run, or can still be
# published as it is.
_KEEP_AFTER = ("PART_CONFLICT", "WRONG_STATE", "NOT_FAST_FORWARD", "SWAP_REFUSED")
# A branch that `main` has left behind can only be written again.
_KEEP_IN_A_LAKE_AFTER = ("WRONG_STATE",)


class Delivery:
    """A batch in the making, from `Client.batch`. For one thread.

    Leaving its `with` block audits and publishes. An exception discards the batch instead, but
    a rejected batch is kept for inspection, and one that met a temporary failure for a repeat.
    It never discards what another run has staged, nor publishes another run's attempt.
    """

    outcome: Outcome
    """Set once the batch is published."""

    def __init__(
        self,
        steps: Steps,
        calls: Calls,
        dataset: str,
        batch_id: str | None,
        as_of: datetime | None,
        retry: bool,
        rebase: bool,
        catalog: Any,
    ) -> None:
        self.dataset = dataset
        self.batch_id = _new_id() if batch_id is None else batch_id
        self._steps = steps
        self._calls = calls
        self._as_of = as_of
        self._retry = retry
        self._rebase = rebase
        self._catalog = catalog
        self._contract = steps.get_contract(dataset).contract
        self._loads = self._contract.pattern in (PATTERN_TAP, PATTERN_SIGNAL)
        self._to_load: list[Part] = []
        self._staged: set[tuple[str, str]] = set()
        self._named: set[tuple[str, str]] = set()  # the parts that it has begun or announced
        self._own: set[tuple[str, str]] = set()  # those that were not staged before
        self._attempt = 0  # until the gate has named it
        self._begun = False
        self._waited = False  # for approval, before this delivery
        self._schema = ""
        self._branch = ""
        self._writer: Writer | None = None

    def stage(
        self,
        data: Any,
        *,
        table: str = "",
        part: str | None = None,
        expected_parts: Iterable[tuple[str, str]] = (),
    ) -> None:
        """Adds a part, named by its position unless `part` is given.

        The Transform-Audit-Publish (TAP) and signal patterns take a batch in one call, so under
        them `data` is read only when the block ends, and must stay open and unchanged until then.
        `expected_parts` is as for `Client.stage`.

        In a lake, `data` is read at once, and held in memory until the block ends.
        """
        name = part or str(len(self._staged) + len(self._to_load) + 1)
        self._send(
            Part(table, name, as_source(data)), expected_parts, self._calls.stage_or_leave_open
        )

    def open_schema(self) -> str:
        """The schema in which the contract's `writer_role` creates this batch's tables."""
        if not self._schema:
            opened = self._steps._open_schema(self.dataset, self.batch_id, self._as_of, self._retry)
            self._begun, self._attempt, self._schema = True, opened.attempt, opened.writer_schema
            self._retry = False
        return self._schema

    def open_branch(self, *, wap_id: str = "") -> str:
        """In a lake: the branch to which you write this batch yourself."""
        if not self._branch:
            opened = self._steps._open_fresh_branch(
                self.dataset, self.batch_id, wap_id, self._as_of, self._retry
            )
            self._begun, self._attempt, self._branch = True, opened.attempt, opened.branch
        return self._branch

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if error is not None:
            self._abandon(error)
            return
        try:
            self.outcome = self._finish()
        except BaseException as failure:
            self._abandon(failure)
            raise

    def _send(
        self,
        part: Part,
        expected: Iterable[tuple[str, str]],
        upload: Callable[[PartHeader, Part], Outcome],
    ) -> None:
        source = whole_under_upsert(part.source, part.table, lambda: self._contract)
        part = part._replace(source=source)
        if self._contract.lake:
            self._writer = self._writer or _lake.new_writer(self._contract, self._catalog)
            self._writer.add(part.table, part.source)
            return
        if self._loads:
            self._to_load.append(part)
            return
        self._begun = True
        header = batch_header(self.dataset, self.batch_id, self._as_of, self._retry, expected)
        names = [(part.table, part.name), *((e.table, e.part) for e in header.expected_parts)]
        self._named.update((table or self._contract.tables[0].name, name) for table, name in names)
        staged = upload(header, part)
        self._attempt = self._attempt or staged.batch.attempt
        self._waited = staged.batch.state == BATCH_STATE_WAITING
        self._retry = False  # With it, a later part would wipe out this attempt's rejection.
        arrived = {(each.table, each.name) for each in staged.batch.parts}
        self._staged |= arrived
        if not staged.repeated:
            self._own |= arrived

    def _finish(self) -> Outcome:
        if self._writer and self._branch:
            self._writer.write(self._branch)
        elif self._writer:
            return self._finish_in_lake(self._writer)
        if self._to_load:
            header = batch_header(self.dataset, self.batch_id, self._as_of, self._retry)
            return self._calls.load(header, self._to_load, rebase=self._rebase)
        if not self._begun:
            raise ValueError("nothing was staged")
        name = self.dataset, self.batch_id
        if self._waited and len(self._steps.get_batch(*name).parts) == len(self._staged):
            # A new audit would outdate the one that a reviewer is reading.
            return self._steps.publish(*name, attempt=self._attempt)
        return self._steps.audit_and_publish(
            self.dataset,
            self.batch_id,
            expect_parts=len(self._staged) or None,
            attempt=self._attempt,
            rebase=self._rebase,
        )

    def _finish_in_lake(self, writer: "Writer") -> Outcome:
        """Writes only if no earlier run of this batch got as far as the audit."""
        name = self.dataset, self.batch_id
        try:
            batch = self._steps._open_branch(*name, "", self._as_of, self._retry)
        except GateError as error:
            if error.reason == "WRONG_STATE":
                self._calls.raise_if_rejected(*name)
            raise
        opened = accepted(batch, repeated=True)
        if opened.state in ("PASSED", "WAITING", "PUBLISHING", "PUBLISHED"):
            if writer.contradicts(batch):
                problem = f"batch {self.batch_id!r} of {self.dataset!r} was written from other data"
                raise GateError("FAILED_PRECONDITION", "PART_CONFLICT", problem + "; use a new id")
        elif batch.state != BATCH_STATE_STAGING:
            raise no_longer_open(batch)
        if batch.state == BATCH_STATE_PUBLISHED:
            return opened
        self._begun, self._attempt = True, batch.attempt
        if batch.state in (BATCH_STATE_WAITING, BATCH_STATE_PUBLISHING):
            return self._steps.publish(*name, attempt=batch.attempt)
        if batch.state == BATCH_STATE_STAGING:
            writer.write(batch.branch)
        return self._steps.audit_and_publish(*name, attempt=batch.attempt, rebase=self._rebase)

    def _holds_only_own_work(self, batch: Batch) -> bool:
        if batch.writer_schema or batch.branch:
            return batch.attempt == self._attempt
        return self._attempt in (0, batch.attempt) and all(
            (part.table, part.name) in (self._named if part.state == PART_STATE_OPEN else self._own)
            for part in batch.parts
        )

    def _abandon(self, cause: BaseException) -> None:
        """Discards the batch. If that fails it only logs, so as not to hide `cause`."""
        if not self._begun:
            return
        keep_after = _KEEP_IN_A_LAKE_AFTER if self._contract.lake else _KEEP_AFTER
        if isinstance(cause, GateError) and (cause.temporary or cause.reason in keep_after):
            return
        try:
            batch = self._steps.get_batch(self.dataset, self.batch_id)
            waiting = batch.state in (BATCH_STATE_STAGING, BATCH_STATE_PASSED)
            if waiting and self._holds_only_own_work(batch):
                self._steps.discard(self.dataset, self.batch_id, attempt=batch.attempt)
        except GateError as error:
            if error.reason != "BATCH_NOT_FOUND":
                _log.warning("could not discard %s/%s: %s", self.dataset, self.batch_id, error)


def deliver(delivery: Delivery, parts: Sequence[tuple[str, Any]]) -> Outcome:
    """Sends and publishes all of a batch. `parts` holds the table and the data of each part.

    The first part announces the others, so that the batch cannot be audited without them.
    """
    names = [(table, str(number)) for number, (table, _) in enumerate(parts, 1)]
    with delivery:
        for index, ((table, name), (_, data)) in enumerate(zip(names, parts, strict=True)):
            expected = names[1:] if index == 0 else []
            # A failure ends the whole delivery, so no part needs to be left open. If the first
            # source fails at once there is then no batch to discard, and its id stays free.
            delivery._send(Part(table, name, as_source(data)), expected, delivery._calls.stage)
    return delivery.outcome


def _new_id() -> str:
    """Sorts by time, as the command line's do."""
    return f"{datetime.now(UTC):%Y%m%dT%H%M%S.%f}"[:-3] + f"Z-{secrets.token_hex(4)}"
