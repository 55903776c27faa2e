"""The verbs that take one step each, and those that only read."""

import math
import time
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from wapgate._calls import Calls
from wapgate._diff import Diff, RowDiff, diff_of, rows_of
from wapgate._errors import ApprovalRequired, GateError, Rejected
from wapgate._failed_rows import FailedRow, failed_rows_of
from wapgate._outcome import Outcome, accepted
from wapgate._parts import Part, as_source, batch_header, split
from wapgate._whole_records import whole_under_upsert
from wapgate.v1 import gate_pb2 as pb
from wapgate.v1.batch_pb2 import BATCH_STATE_STAGING, Batch, Signal
from wapgate.v1.contract_pb2 import Contract

# A new contract, or another run of the same batch, can outdate an audit before it is published.
_MOST_AUDITS = 3
_LONGEST_POLL = 50.0  # Within proxies' usual idle limit.
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 5.0


class Steps:
    """The part of Client that a Delivery is built on."""

    def __init__(self, calls: Calls) -> None:
        self._calls = calls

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
        cannot be audited until they have arrived. Nor can it if reading `data` raises: the part
        then stays open until it is sent again. A path that cannot be opened changes nothing.
        """
        header = batch_header(dataset, batch_id, as_of, retry, expected_parts)
        source = whole_under_upsert(
            as_source(data), table, lambda: self.get_contract(dataset).contract
        )
        return self._calls.stage_or_leave_open(header, Part(table, part, source))

    def open_schema(
        self, dataset: str, batch_id: str, *, as_of: datetime | None = None, retry: bool = False
    ) -> str:
        """Opens a fresh schema for the contract's `writer_role`, and returns its name.

        What an earlier writer left unaudited under this id is discarded: on top of it, the same
        job would add its rows twice. A batch that has been audited is refused.
        """
        return self._open_schema(dataset, batch_id, as_of, retry).writer_schema

    def _open_schema(
        self, dataset: str, batch_id: str, as_of: datetime | None, retry: bool
    ) -> Batch:
        header = batch_header(dataset, batch_id, as_of, retry)
        header.open_schema = True
        opened = self._calls.stage_message(pb.StageBatchRequest(header=header, last=True))
        if opened.batch.state != BATCH_STATE_STAGING:
            raise no_longer_open(opened.batch)
        if opened.repeated:
            self.discard(dataset, batch_id, attempt=opened.batch.attempt)
            return self._open_schema(dataset, batch_id, as_of, retry=True)
        return opened.batch

    def open_branch(
        self,
        dataset: str,
        batch_id: str,
        *,
        wap_id: str = "",
        as_of: datetime | None = None,
        retry: bool = False,
    ) -> str:
        """Opens a fresh branch on each table of a dataset in a lake, and returns its name.

        As with `open_schema`, what an earlier writer left unaudited is discarded, and a batch that
        has been audited is refused. With `wap_id`, the batch is the snapshots that were, or will
        be, staged with that `wap.id`.
        """
        return self._open_fresh_branch(dataset, batch_id, wap_id, as_of, retry).branch

    def _open_fresh_branch(
        self, dataset: str, batch_id: str, wap_id: str, as_of: datetime | None, retry: bool
    ) -> Batch:
        # In PostgreSQL, the same message would stage an empty part.
        if not self.get_contract(dataset).contract.lake:
            raise ValueError(f"dataset {dataset!r} is not in a lake, so it has no branches")
        batch = self._open_branch(dataset, batch_id, wap_id, as_of, retry)
        if batch.state != BATCH_STATE_STAGING:
            raise no_longer_open(batch)
        return batch

    def _open_branch(
        self, dataset: str, batch_id: str, wap_id: str, as_of: datetime | None, retry: bool
    ) -> Batch:
        """The batch, in any state. If it is STAGING, nobody has written to its branch."""
        header = batch_header(dataset, batch_id, as_of, retry)
        header.wap_id = wap_id
        opened = self._calls.stage_message(pb.StageBatchRequest(header=header, last=True))
        if opened.batch.state != BATCH_STATE_STAGING or not opened.repeated:
            return opened.batch
        if wap_id and opened.batch.wap_id == wap_id:  # Staged snapshots do not pile up.
            return opened.batch
        self.discard(dataset, batch_id, attempt=opened.batch.attempt)
        return self._open_branch(dataset, batch_id, wap_id, as_of, retry=True)

    def audit(
        self,
        dataset: str,
        batch_id: str,
        *,
        expect_parts: int | None = None,
        expect_rows: int | None = None,
        attempt: int = 0,
    ) -> Outcome:
        """Seals the batch and runs every check, unless it has other counts than those expected.

        With `attempt`, this and the other steps refuse a batch that has a later one.
        """
        request = pb.AuditRequest(
            dataset=dataset,
            batch_id=batch_id,
            expect_parts=expect_parts,
            expect_rows=expect_rows,
            attempt=attempt,
        )
        try:
            outcome = accepted(self._calls.unary("Audit", request, pb.AuditResponse).batch)
        except GateError as error:
            if error.reason == "BATCH_INCOMPLETE":  # A refused part holds no rows.
                self._calls.raise_if_rejected(dataset, batch_id)
            raise
        return Outcome(outcome.batch, repeated=outcome.state == "PUBLISHED")

    def publish(
        self,
        dataset: str,
        batch_id: str,
        *,
        audit_number: int = 0,
        attempt: int = 0,
        rebase: bool = False,
        override: str = "",
        reset_baseline: bool = False,
        diff_digest: str = "",
    ) -> Outcome:
        """Makes a passed batch visible. `override` is the recorded reason to waive checks.

        Raises ApprovalRequired if the batch waits for approval. An override of such a batch is an
        approval too, and takes `diff_digest` as `approve` does.
        """
        if override and not attempt:
            # A repeat must not reach a later attempt. The gate itself keeps it to its audit.
            attempt = self.get_batch(dataset, batch_id).attempt
        request = pb.PublishRequest(
            dataset=dataset,
            batch_id=batch_id,
            audit_number=audit_number,
            attempt=attempt,
            rebase=rebase,
            override_reason=override,
            reset_baseline=reset_baseline,
            diff_digest=diff_digest,
        )
        try:
            published = self._calls.unary("Publish", request, pb.PublishResponse)
        except GateError as error:
            if error.reason == "BATCH_REJECTED":
                self._calls.raise_if_rejected(dataset, batch_id)
            if error.reason == "APPROVAL_REQUIRED":
                raise ApprovalRequired(self.get_batch(dataset, batch_id, attempt=attempt)) from None
            raise
        return Outcome(published.batch, published.repeated)

    def approve(
        self,
        dataset: str,
        batch_id: str,
        *,
        comment: str = "",
        diff_digest: str = "",
        audit_number: int = 0,
        attempt: int = 0,
        rebase: bool = False,
    ) -> Outcome:
        """Publishes a batch that waits for approval. To decline it, discard it.

        If the batch has waited with more than one diff or set of failures, say which you have seen:
        by `diff_digest`, or by `attempt` and `audit_number`.
        """
        request = pb.ApproveRequest(
            dataset=dataset,
            batch_id=batch_id,
            comment=comment,
            diff_digest=diff_digest,
            audit_number=audit_number,
            attempt=attempt,
            rebase=rebase,
        )
        try:
            approved = self._calls.unary("Approve", request, pb.ApproveResponse)
        except GateError as error:
            if error.reason == "BATCH_REJECTED":
                self._calls.raise_if_rejected(dataset, batch_id)
            raise
        return Outcome(approved.batch, approved.repeated)

    def wait_for_approval(
        self, dataset: str, batch_id: str, *, attempt: int = 0, timeout: float | None = None
    ) -> Outcome:
        """Returns once the batch is published. If it needs no approval any more, publishes it.

        Raises Rejected if it is discarded or rejected, and ApprovalRequired if the time runs out.
        """
        deadline = time.monotonic() + (math.inf if timeout is None else timeout)
        pause = _FIRST_PAUSE
        while True:
            last = time.monotonic() >= deadline
            try:
                held = Outcome(self.get_batch(dataset, batch_id, attempt=attempt))
                attempt = held.batch.attempt
                if held.state == "PUBLISHED":
                    return held
                if held.state == "WAITING":
                    raise ApprovalRequired(held.batch)
                if held.state in ("REJECTED", "DISCARDED", "ROLLED_BACK"):
                    raise Rejected(held.batch)
                return self.publish(dataset, batch_id, attempt=attempt)
            except (ApprovalRequired, GateError) as error:
                # A wait of days outlasts a restart of the gate.
                if last or (isinstance(error, GateError) and not error.temporary):
                    raise
            time.sleep(max(0, min(pause, deadline - time.monotonic())))
            pause = min(2 * pause, _LONGEST_PAUSE)

    def audit_and_publish(
        self,
        dataset: str,
        batch_id: str,
        *,
        expect_parts: int | None = None,
        expect_rows: int | None = None,
        attempt: int = 0,
        rebase: bool = False,
    ) -> Outcome:
        """Both steps. Audits again if the audit is outdated before it is published."""
        audits = 0
        while True:
            audits += 1
            audited = self.audit(
                dataset,
                batch_id,
                expect_parts=expect_parts,
                expect_rows=expect_rows,
                attempt=attempt,
            )
            if audited.repeated:
                return audited
            if audited.state == "WAITING":
                raise ApprovalRequired(audited.batch)
            try:
                number = audited.batch.audit.number
                return self.publish(
                    dataset,
                    batch_id,
                    audit_number=number,
                    attempt=audited.batch.attempt,
                    rebase=rebase,
                )
            except GateError as error:
                if error.reason != "AUDIT_OUTDATED" or audits == _MOST_AUDITS:
                    raise

    def rollback(self, dataset: str, batch_id: str) -> Outcome:
        """Undoes a publication."""
        request = pb.RollbackRequest(dataset=dataset, batch_id=batch_id)
        response = self._calls.unary("Rollback", request, pb.RollbackResponse)
        return Outcome(response.batch, response.repeated)

    def discard(self, dataset: str, batch_id: str, *, attempt: int = 0) -> Outcome:
        """Drops an unpublished batch's rows."""
        request = pb.DiscardRequest(dataset=dataset, batch_id=batch_id, attempt=attempt)
        response = self._calls.unary("Discard", request, pb.DiscardResponse)
        return Outcome(response.batch, response.repeated)

    # Reading. Iterators fetch pages as they go.

    def get_batch(self, dataset: str, batch_id: str, *, attempt: int = 0) -> Batch:
        """The batch in any state; by default its latest attempt."""
        request = pb.GetBatchRequest(dataset=dataset, batch_id=batch_id, attempt=attempt)
        return self._calls.unary("GetBatch", request, pb.GetBatchResponse).batch

    def list_batches(self, dataset: str = "", *, state: str = "") -> Iterator[Batch]:
        """Newest first. `state` is a name such as "REJECTED"."""
        request = pb.ListBatchesRequest(
            dataset=dataset, state=f"BATCH_STATE_{state.upper() or 'UNSPECIFIED'}"
        )
        for page in self._calls.pages("ListBatches", request, pb.ListBatchesResponse):
            yield from page.batches

    def list_events(self, dataset: str, *, batch_id: str = "") -> Iterator[pb.Event]:
        """Who did what to the dataset, or to one of its batches. Newest first."""
        request = pb.ListEventsRequest(dataset=dataset, batch_id=batch_id)
        for page in self._calls.pages("ListEvents", request, pb.ListEventsResponse):
            yield from page.events

    def failed_rows(
        self,
        dataset: str,
        batch_id: str,
        *,
        check: str = "",
        table: str = "",
        all: bool = False,
        reveal: bool = False,
    ) -> Iterator[FailedRow]:
        """The rows that offend a row check or were quarantined; with `all`, every staged row.

        `reveal` shows the values of sensitive columns. It is for an admin, and is logged.
        """
        request = pb.ListFailedRowsRequest(
            dataset=dataset, batch_id=batch_id, check=check, table=table, all=all, reveal=reveal
        )
        for page in self._calls.pages("ListFailedRows", request, pb.ListFailedRowsResponse):
            yield from failed_rows_of(page)

    def diff(
        self,
        dataset: str,
        batch_id: str,
        *,
        table: str = "",
        rollback: bool = False,
        reveal: bool = False,
    ) -> Diff:
        """What publishing the batch would change, or did change.

        With `rollback`: what a rollback would change. It raises the error that one would raise.
        `reveal` is as in `failed_rows`.
        """
        request = pb.DiffRequest(
            dataset=dataset, batch_id=batch_id, table=table, rollback=rollback, reveal=reveal
        )
        return diff_of(self._calls.unary("Diff", request, pb.DiffResponse))

    def diff_rows(
        self,
        dataset: str,
        batch_id: str,
        *,
        table: str = "",
        rollback: bool = False,
        reveal: bool = False,
    ) -> Iterator[RowDiff]:
        """Every row of that diff."""
        request = pb.DiffRequest(
            dataset=dataset,
            batch_id=batch_id,
            table=table,
            rollback=rollback,
            reveal=reveal,
            all_rows=True,
            page_size=10_000,
        )
        for page in self._calls.pages("Diff", request, pb.DiffResponse):
            for each in page.tables:
                yield from rows_of(each)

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
        _give(contract, request)
        return self._calls.unary("ApplyContract", request, pb.ApplyContractResponse)

    def apply_contracts(
        self, contracts: Iterable[Path | str | Contract], *, dry_run: bool = False
    ) -> list[pb.ApplyContractResponse]:
        """Stores all of them or none. They may refer to each other's tables."""
        request = pb.ApplyContractsRequest(dry_run=dry_run)
        for contract in contracts:
            label = str(contract) if isinstance(contract, Path) else ""
            _give(contract, request.contracts.add(label=label))
        return list(self._calls.unary("ApplyContracts", request, pb.ApplyContractsResponse).results)

    def check_contract(
        self,
        contract: Path | str | Contract,
        data: Any = None,
        *,
        batch_id: str | None = None,
        served: bool = False,
        as_of: datetime | None = None,
    ) -> Outcome:
        """Audits rows against a contract that need not be stored, and keeps nothing.

        The rows are one of: `data` as `run` takes it, a waiting batch, or the served ones.
        """
        if (data is not None) + (batch_id is not None) + served != 1:
            raise ValueError("give one of data, batch_id and served")
        trial = pb.Trial(served=True) if served else pb.Trial(batch_id=batch_id)
        _give(contract, trial)
        if as_of is not None:
            trial.as_of.CopyFrom(batch_header("", "", as_of, retry=False).as_of)
        given = [] if data is None else split(data)
        parts = [Part(table, str(n), as_source(each)) for n, (table, each) in enumerate(given, 1)]
        return self._calls.check(trial, parts)

    def erase(self, dataset: str, column: str, value: str | int) -> pb.EraseResponse:
        """Removes the rows with this value from all that the gate keeps. Served rows stay."""
        request = pb.EraseRequest(dataset=dataset, column=column, value=str(value))
        return self._calls.unary("Erase", request, pb.EraseResponse)

    def drop_dataset(self, dataset: str) -> pb.DropDatasetResponse:
        """Ends a dataset. Its served tables and its history stay."""
        request = pb.DropDatasetRequest(dataset=dataset)
        return self._calls.unary("DropDataset", request, pb.DropDatasetResponse)

    def get_contract(self, dataset: str, *, version: int = 0) -> pb.StoredContract:
        """By default the current version."""
        request = pb.GetContractRequest(dataset=dataset, version=version)
        return self._calls.unary("GetContract", request, pb.GetContractResponse).stored

    def list_contracts(self) -> Iterator[pb.StoredContract]:
        """The current version of each, by dataset."""
        request = pb.ListContractsRequest()
        for page in self._calls.pages("ListContracts", request, pb.ListContractsResponse):
            yield from page.contracts

    def list_datasets(self) -> Iterator[pb.DatasetStatus]:
        """How each dataset stands, by name."""
        request = pb.ListDatasetsRequest()
        for page in self._calls.pages("ListDatasets", request, pb.ListDatasetsResponse):
            yield from page.datasets

    def get_caller(self) -> pb.GetCallerResponse:
        """The name, role and datasets of this client's token."""
        return self._calls.unary("GetCaller", pb.GetCallerRequest(), pb.GetCallerResponse)

    def _poll(self, dataset: str, after: int | None, seconds: float) -> pb.WaitForSignalResponse:
        seconds = min(max(seconds, 0.001), _LONGEST_POLL)
        request = pb.WaitForSignalRequest(dataset=dataset, after_generation=after)
        request.timeout.FromTimedelta(timedelta(seconds=seconds))
        return self._calls.unary("WaitForSignal", request, pb.WaitForSignalResponse, seconds)


def _give(contract: Path | str | Contract, request: pb.ApplyContractRequest | pb.Trial) -> None:
    if isinstance(contract, Contract):
        request.contract.CopyFrom(contract)
    else:
        request.yaml = contract if isinstance(contract, str) else contract.read_text("utf-8")


def no_longer_open(batch: Batch) -> GateError:
    state = Outcome(batch).state
    message = f"batch {batch.batch_id!r} is {state}, and no longer open; use a new id"
    if state in ("REJECTED", "DISCARDED", "ROLLED_BACK"):
        message += ", or start it afresh with retry=True"
    return GateError("FAILED_PRECONDITION", "WRONG_STATE", message)
