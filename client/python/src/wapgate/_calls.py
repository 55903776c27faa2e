"""Calls to the gate that are repeated after a temporary failure."""

import logging
import secrets
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from google.protobuf.message import Message

from wapgate._connection import Connection, Response
from wapgate._errors import GateError, Rejected
from wapgate._outcome import Outcome, accepted
from wapgate._parts import Part, messages, part_header
from wapgate._retry import RetryPolicy, repeat
from wapgate.v1 import gate_pb2 as pb
from wapgate.v1.batch_pb2 import BATCH_STATE_REJECTED

_log = logging.getLogger("wapgate")


class Calls:
    """A connection with its retry policy. Thread-safe."""

    def __init__(self, connection: Connection, retries: RetryPolicy) -> None:
        self._connection = connection
        self._retries = retries

    def unary(
        self, method: str, request: Message, answer: type[Response], waits: float = 0
    ) -> Response:
        return repeat(lambda: self._connection.call(method, request, answer, waits), self._retries)

    def pages(self, method: str, request: Any, answer: type[Response]) -> Iterator[Response]:
        while True:
            page: Any = self.unary(method, request, answer)
            yield page
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    def stage(self, batch: pb.PartHeader, part: Part) -> Outcome:
        """Uploads one part of the batch that the header names.

        If the source fails before the first message is ready, the gate never hears of the part.
        """
        batch = _as_one_request(batch)
        return self._stage(batch, part, lambda: messages(pb.StageBatchRequest, batch, [part]))

    def stage_or_leave_open(self, batch: pb.PartHeader, part: Part) -> Outcome:
        """As `stage`, but a source that fails while it is read always leaves its part OPEN.

        Otherwise the batch's other parts could be published without it.
        """
        batch = _as_one_request(batch)
        source_failed = False

        def watched() -> Iterator[bytes]:
            nonlocal source_failed
            try:
                yield from messages(pb.StageBatchRequest, batch, [part])
            except Exception:
                source_failed = True
                raise

        try:
            return self._stage(batch, part, watched)
        except Exception:
            if source_failed and not part.source.unopened:
                self._leave_open(part_header(batch, part))
            raise

    def stage_message(self, request: pb.StageBatchRequest) -> pb.StageBatchResponse:
        """A StageBatch stream of one message."""
        request.header.CopyFrom(_as_one_request(request.header))
        return repeat(lambda: self._send_one(request), self._retries)

    def load(self, batch: pb.PartHeader, parts: Sequence[Part], *, rebase: bool) -> Outcome:
        """Uploads, audits and publishes all of a batch in one call."""
        batch = _as_one_request(batch)
        loaded = repeat(
            lambda: self._connection.upload(
                "Load", messages(pb.LoadRequest, batch, parts, rebase=rebase), pb.LoadResponse
            ),
            self._policy_for(parts),
        )
        return accepted(loaded.batch, loaded.repeated)

    def check(self, trial: pb.Trial, parts: Sequence[Part]) -> Outcome:
        """Audits the parts, or the rows that the trial names, and keeps nothing."""

        def attempt() -> pb.CheckContractResponse:
            stream = (
                messages(pb.CheckContractRequest, pb.PartHeader(), parts, trial=trial)
                if parts
                else iter([pb.CheckContractRequest(trial=trial, last=True).SerializeToString()])
            )
            return self._connection.upload("CheckContract", stream, pb.CheckContractResponse)

        return accepted(repeat(attempt, self._policy_for(parts)).batch)

    def raise_if_rejected(self, dataset: str, batch_id: str) -> None:
        request = pb.GetBatchRequest(dataset=dataset, batch_id=batch_id)
        batch = self.unary("GetBatch", request, pb.GetBatchResponse).batch
        if batch.state == BATCH_STATE_REJECTED:
            raise Rejected(batch) from None

    def _stage(
        self, batch: pb.PartHeader, part: Part, read: Callable[[], Iterator[bytes]]
    ) -> Outcome:
        try:
            staged = repeat(
                lambda: self._connection.upload("StageBatch", read(), pb.StageBatchResponse),
                self._policy_for([part]),
            )
        except GateError as error:
            if error.reason == "WRONG_STATE":  # Another worker's part may have been refused.
                self.raise_if_rejected(batch.dataset, batch.batch_id)
            raise
        return accepted(staged.batch, staged.repeated)

    def _leave_open(self, header: pb.PartHeader) -> None:
        """Registers a part by sending only its header. A failure must not hide the source's."""

        def attempt() -> None:
            try:
                self._send_one(pb.StageBatchRequest(header=header))
            except GateError as error:
                if error.reason != "UPLOAD_BROKEN":  # The answer to a stream without `last`.
                    raise

        try:
            repeat(attempt, self._retries)
        except GateError as error:
            _log.warning("could not record part %s as missing: %s", header.part, error)

    def _send_one(self, request: pb.StageBatchRequest) -> pb.StageBatchResponse:
        stream = iter([request.SerializeToString()])
        return self._connection.upload("StageBatch", stream, pb.StageBatchResponse)

    def _policy_for(self, parts: Sequence[Part]) -> RetryPolicy:
        """Sending the rest of a half-read stream again would pass it off as the whole."""
        repeatable = all(part.source.repeatable for part in parts)
        return self._retries if repeatable else RetryPolicy(attempts=1)


def _as_one_request(header: pb.PartHeader) -> pb.PartHeader:
    """However often the header is sent, its `retry` opens one attempt."""
    named = pb.PartHeader()
    named.CopyFrom(header)
    named.request_id = secrets.token_hex(16) if header.retry else ""
    return named
