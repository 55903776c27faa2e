"""The gate's verbs."""

import math
import os
import time
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, Self

from google.protobuf.message import Message

from wapgate import _security
from wapgate._connection import Connection, Response
from wapgate._delivery import Delivery
from wapgate._errors import GateError, Rejected
from wapgate._failed_rows import FailedRow, failed_rows_of
from wapgate._outcome import Outcome, accepted
from wapgate._parts import Part, as_source, messages, split
from wapgate._retry import RetryPolicy, repeat
from wapgate._security import FilePath
from wapgate.v1 import gate_pb2 as pb
from wapgate.v1.batch_pb2 import BATCH_STATE_REJECTED, BATCH_STATE_STAGING, Batch, Signal
from wapgate.v1.contract_pb2 import Contract

# A new contract, or another run of the same batch, can outdate an audit before it is published.
_MOST_AUDITS = 3
_LONGEST_POLL = 50.0  # Within proxies' usual idle limit.


class Client:
    """A connection to a gate. Threads may share it; a forked process makes its own.

    What is not given comes from the command line's variables: WAPGATE_SERVER, WAPGATE_TOKEN,
    WAPGATE_TLS_CA and so on. `timeout` limits each attempt at a call, in seconds.

    Methods raise Rejected if they leave the batch rejected, and GateError if the call fails.
    """

    def __init__(
        self,
        server: str | None = None,
        *,
        token: str | None = None,
        token_file: FilePath | None = None,
        tls: bool | None = None,
        tls_ca: FilePath | None = None,
        tls_cert: FilePath | None = None,
        tls_key: FilePath | None = None,
        allow_insecure: bool | None = None,
        timeout: float | None = None,
        retries: RetryPolicy | None = None,
    ) -> None:
        self.server = server or os.environ.get("WAPGATE_SERVER") or "127.0.0.1:50051"
        token = _security.read_token(token, token_file)
        credentials = _security.read_credentials(tls, tls_ca, tls_cert, tls_key)
        exposed = token and credentials is None and not _security.is_loopback(self.server)
        if exposed and not _security.switch(allow_insecure, "WAPGATE_ALLOW_INSECURE"):
            raise ValueError(
                f"the token would travel to {self.server} in clear; give tls or tls_ca, "
                "or allow_insecure if the network protects it"
            )
        self._connection = Connection(self.server, token, credentials, timeout)
        self._retries = retries or RetryPolicy()

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Whole batches, under any pattern.

    def run(
        self,
        dataset: str,
        data: Any,
        *,
        batch_id: str | None = None,
        as_of: datetime | None = None,
        retry: bool = False,
        rebase: bool = False,
    ) -> Outcome:
        """Stages, audits and publishes `data`, or a dict with the data of each table.

        Data is a path, a list of paths, a File, or anything that Rows takes. The same data under
        the same `batch_id` is published once. `retry` opens a new attempt if that batch was
        rejected, discarded or rolled back. `rebase` replaces even what is newer than the batch.
        """
        parts = split(data)
        with self.batch(dataset, batch_id, as_of=as_of, retry=retry, rebase=rebase) as batch:
            batch._stage_all(parts)
        return batch.outcome

    def batch(
        self,
        dataset: str,
        batch_id: str | None = None,
        *,
        as_of: datetime | None = None,
        retry: bool = False,
        rebase: bool = False,
    ) -> Delivery:
        """As `run`, for a `with` block that stages the parts one by one."""
        return Delivery(self, dataset, batch_id, as_of, retry, rebase)

    # Single steps.

    def stage(
        self,
        dataset: str,
        batch_id: str,
        data: Any,
        *,
        table: str = "",
        part: str = "1",
        as_of: datetime | None = None,
        retry: bool = False,
        expected_parts: Iterable[tuple[str, str]] = (),
    ) -> Outcome:
        """Uploads one part, and creates the batch if needed. Each worker names its own `part`.

        `expected_parts` gives the table and name of other parts that are still to come. The batch
        cannot be audited until they have arrived.
        """
        header = _header(dataset, batch_id, as_of, retry)
        header.expected_parts.extend(pb.PartName(table=t, part=p) for t, p in expected_parts)
        parts = [Part(table, part, as_source(data))]
        try:
            staged = repeat(
                lambda: self._connection.upload(
                    "StageBatch",
                    messages(pb.StageBatchRequest, header, parts),
                    pb.StageBatchResponse,
                ),
                self._policy_for(parts),
            )
        except GateError as error:
            if error.reason == "WRONG_STATE":  # Another worker's part may have been refused.
                self._raise_if_rejected(dataset, batch_id)
            raise
        return accepted(staged.batch, staged.repeated)

    def open_schema(
        self, dataset: str, batch_id: str, *, as_of: datetime | None = None, retry: bool = False
    ) -> str:
        """Opens a fresh schema for the contract's `writer_role`, and returns its name.

        What an earlier writer left unaudited under this id is discarded: on top of it, the same
        job would add its rows twice. A batch that has been audited is refused.
        """
        header = _header(dataset, batch_id, as_of, retry)
        header.open_schema = True
        request = pb.StageBatchRequest(header=header, last=True).SerializeToString()
        opened = repeat(
            lambda: self._connection.upload("StageBatch", iter([request]), pb.StageBatchResponse),
            self._retries,
        )
        if not opened.batch.writer_schema:
            raise GateError("FAILED_PRECONDITION", "SERVER_TOO_OLD", "the server opened no schema")
        if opened.batch.state != BATCH_STATE_STAGING:
            state = Outcome(opened.batch).state
            message = f"batch {batch_id!r} is {state}, and no longer open; use a new id"
            if state in ("REJECTED", "DISCARDED", "ROLLED_BACK"):
                message += ", or start it afresh with retry=True"
            raise GateError("FAILED_PRECONDITION", "WRONG_STATE", message)
        if opened.repeated:
            self.discard(dataset, batch_id)
            return self.open_schema(dataset, batch_id, as_of=as_of, retry=True)
        return opened.batch.writer_schema

    def audit(
        self,
        dataset: str,
        batch_id: str,
        *,
        expect_parts: int | None = None,
        expect_rows: int | None = None,
    ) -> Outcome:
        """Seals the batch and runs every check, unless it has other counts than those expected."""
        request = pb.AuditRequest(
            dataset=dataset, batch_id=batch_id, expect_parts=expect_parts, expect_rows=expect_rows
        )
        try:
            outcome = accepted(self._call("Audit", request, pb.AuditResponse).batch)
        except GateError as error:
            if error.reason == "BATCH_INCOMPLETE":  # A refused part holds no rows.
                self._raise_if_rejected(dataset, batch_id)
            raise
        return Outcome(outcome.batch, repeated=outcome.state == "PUBLISHED")

    def publish(
        self,
        dataset: str,
        batch_id: str,
        *,
        audit_number: int = 0,
        rebase: bool = False,
        override: str = "",
        reset_baseline: bool = False,
    ) -> Outcome:
        """Makes a passed batch visible. `override` is the recorded reason to waive checks."""
        request = pb.PublishRequest(
            dataset=dataset,
            batch_id=batch_id,
            audit_number=audit_number,
            rebase=rebase,
            override_reason=override,
            reset_baseline=reset_baseline,
        )
        try:
            published = self._call("Publish", request, pb.PublishResponse)
        except GateError as error:
            if error.reason == "BATCH_REJECTED":
                self._raise_if_rejected(dataset, batch_id)
            raise
        return Outcome(published.batch, published.repeated)

    def audit_and_publish(
        self,
        dataset: str,
        batch_id: str,
        *,
        expect_parts: int | None = None,
        expect_rows: int | None = None,
        rebase: bool = False,
    ) -> Outcome:
        """Both steps. Audits again if the audit is outdated before it is published."""
        audits = 0
        while True:
            audits += 1
            audited = self.audit(
                dataset, batch_id, expect_parts=expect_parts, expect_rows=expect_rows
            )
            if audited.repeated:
                return audited
            try:
                number = audited.batch.audit.number
                return self.publish(dataset, batch_id, audit_number=number, rebase=rebase)
            except GateError as error:
                if error.reason != "AUDIT_OUTDATED" or audits == _MOST_AUDITS:
                    raise

    def rollback(self, dataset: str, batch_id: str) -> Outcome:
        """Undoes a publication."""
        request = pb.RollbackRequest(dataset=dataset, batch_id=batch_id)
        response = self._call("Rollback", request, pb.RollbackResponse)
        return Outcome(response.batch, response.repeated)

    def discard(self, dataset: str, batch_id: str) -> Outcome:
        """Drops an unpublished batch's rows."""
        request = pb.DiscardRequest(dataset=dataset, batch_id=batch_id)
        response = self._call("Discard", request, pb.DiscardResponse)
        return Outcome(response.batch, response.repeated)

    # Reading. Iterators fetch pages as they go.

    def get_batch(self, dataset: str, batch_id: str, *, attempt: int = 0) -> Batch:
        """The batch in any state; by default its latest attempt."""
        request = pb.GetBatchRequest(dataset=dataset, batch_id=batch_id, attempt=attempt)
        return self._call("GetBatch", request, pb.GetBatchResponse).batch

    def list_batches(self, dataset: str = "", *, state: str = "") -> Iterator[Batch]:
        """Newest first. `state` is a name such as "REJECTED"."""
        request = pb.ListBatchesRequest(
            dataset=dataset, state=f"BATCH_STATE_{state.upper() or 'UNSPECIFIED'}"
        )
        for page in self._pages("ListBatches", request, pb.ListBatchesResponse):
            yield from page.batches

    def failed_rows(
        self, dataset: str, batch_id: str, *, check: str = "", table: str = "", all: bool = False
    ) -> Iterator[FailedRow]:
        """The rows that offend a row check or were quarantined; with `all`, every staged row."""
        request = pb.ListFailedRowsRequest(
            dataset=dataset, batch_id=batch_id, check=check, table=table, all=all
        )
        for page in self._pages("ListFailedRows", request, pb.ListFailedRowsResponse):
            yield from failed_rows_of(page)

    def wait_for_signal(
        self, dataset: str, *, after: int | None = None, timeout: float | None = None
    ) -> Signal | None:
        """The first signal after that generation (default: now), or None if the time runs out."""
        deadline = time.monotonic() + (math.inf if timeout is None else timeout)
        # A long call with no cursor that broke off and was repeated would miss a signal.
        cursor = self.signal_cursor(dataset) if after is None else after
        while True:
            answer = self._poll(dataset, cursor, deadline - time.monotonic())
            if answer.HasField("signal"):
                return answer.signal
            if time.monotonic() >= deadline:
                return None
            cursor = answer.cursor

    def signal_cursor(self, dataset: str) -> int:
        """The `after` that waits for the first signal from now on."""
        answer = self._poll(dataset, None, 0)
        return answer.signal.generation - 1 if answer.HasField("signal") else answer.cursor

    # Contracts.

    def apply_contract(
        self,
        contract: Path | str | Contract,
        *,
        expected_version: int | None = None,
        dry_run: bool = False,
    ) -> pb.ApplyContractResponse:
        """Takes a Path to a YAML file, YAML text, or a message."""
        request = pb.ApplyContractRequest(expected_version=expected_version, dry_run=dry_run)
        if isinstance(contract, Contract):
            request.contract.CopyFrom(contract)
        else:
            request.yaml = contract if isinstance(contract, str) else contract.read_text("utf-8")
        return self._call("ApplyContract", request, pb.ApplyContractResponse)

    def get_contract(self, dataset: str, *, version: int = 0) -> pb.StoredContract:
        """By default the current version."""
        request = pb.GetContractRequest(dataset=dataset, version=version)
        return self._call("GetContract", request, pb.GetContractResponse).stored

    def list_contracts(self) -> Iterator[pb.StoredContract]:
        """The current version of each, by dataset."""
        request = pb.ListContractsRequest()
        for page in self._pages("ListContracts", request, pb.ListContractsResponse):
            yield from page.contracts

    def _load(
        self,
        dataset: str,
        batch_id: str,
        parts: Sequence[Part],
        as_of: datetime | None,
        retry: bool,
        rebase: bool,
    ) -> Outcome:
        header = _header(dataset, batch_id, as_of, retry)
        loaded = repeat(
            lambda: self._connection.upload(
                "Load", messages(pb.LoadRequest, header, parts, rebase=rebase), pb.LoadResponse
            ),
            self._policy_for(parts),
        )
        return accepted(loaded.batch, loaded.repeated)

    def _policy_for(self, parts: Sequence[Part]) -> RetryPolicy:
        """Sending the rest of a half-read stream again would pass it off as the whole."""
        repeatable = all(part.source.repeatable for part in parts)
        return self._retries if repeatable else RetryPolicy(attempts=1)

    def _call(
        self, method: str, request: Message, answer: type[Response], waits: float = 0
    ) -> Response:
        return repeat(lambda: self._connection.call(method, request, answer, waits), self._retries)

    def _pages(self, method: str, request: Any, answer: type[Response]) -> Iterator[Response]:
        while True:
            page: Any = self._call(method, request, answer)
            yield page
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    def _poll(self, dataset: str, after: int | None, seconds: float) -> pb.WaitForSignalResponse:
        seconds = min(max(seconds, 0.001), _LONGEST_POLL)
        request = pb.WaitForSignalRequest(dataset=dataset, after_generation=after)
        request.timeout.FromTimedelta(timedelta(seconds=seconds))
        return self._call("WaitForSignal", request, pb.WaitForSignalResponse, seconds)

    def _raise_if_rejected(self, dataset: str, batch_id: str) -> None:
        batch = self.get_batch(dataset, batch_id)
        if batch.state == BATCH_STATE_REJECTED:
            raise Rejected(batch) from None


def _header(dataset: str, batch_id: str, as_of: datetime | None, retry: bool) -> pb.PartHeader:
    header = pb.PartHeader(dataset=dataset, batch_id=batch_id, retry=retry)
    if as_of is not None:
        if as_of.utcoffset() is None:
            raise ValueError("as_of needs a time zone, such as tzinfo=datetime.UTC")
        header.as_of.FromDatetime(as_of)
    return header
