"""The resource that takes an asset's data through the gate."""

import hashlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from graphlib import TopologicalSorter
from typing import Any

from dagster import (
    AssetCheckResult,
    AssetExecutionContext,
    ConfigurableResource,
    Failure,
    MaterializeResult,
    MultiPartitionsDefinition,
    Output,
    TimeWindowPartitionsDefinition,
)

from wapgate import ApprovalRequired, Client, GateError, Rejected
from wapgate._reopening import may_reopen
from wapgate.dagster._results import Results, batch_metadata, report
from wapgate.dagster._specs import DATASET
from wapgate.v1.batch_pb2 import BATCH_STATE_PUBLISHED

_LONGEST_LABEL_BYTES = 80


class WapgateResource(ConfigurableResource["WapgateResource"]):
    """Has the settings of `wapgate.Client`. What is left out comes from the WAPGATE_* variables."""

    server: str | None = None
    token: str | None = None
    token_file: str | None = None
    tls: bool | None = None
    tls_ca: str | None = None
    tls_cert: str | None = None
    tls_key: str | None = None
    allow_insecure: bool | None = None
    timeout: float | None = None

    def get_client(self) -> Client:
        """A new connection, for a `with` block."""
        return Client(
            self.server,
            token=self.token,
            token_file=self.token_file,
            tls=self.tls,
            tls_ca=self.tls_ca,
            tls_cert=self.tls_cert,
            tls_key=self.tls_key,
            allow_insecure=self.allow_insecure,
            timeout=self.timeout,
        )

    def run(
        self,
        context: AssetExecutionContext,
        data: Any,
        *,
        batch_id: str | None = None,
        as_of: datetime | None = None,
        rebase: bool = False,
        catalog: Any = None,
        wait: bool = False,
        approval_timeout: timedelta | None = None,
    ) -> "Iterator[MaterializeResult[Any] | AssetCheckResult | Output[None]]":
        """As `Client.run`, for the dataset of the asset's `check_specs`. Use it with `yield from`.

        A batch that is not published yields its checks' results, and then fails the asset.
        """
        outputs = context.assets_def.node_check_specs_by_output_name  # whether selected or not
        specs = [spec for spec in outputs.values() if DATASET in spec.metadata]
        datasets = {spec.metadata[DATASET] for spec in specs}
        if len(datasets) != 1:
            raise Failure("give the asset the check_specs of one contract", allow_retries=False)
        keys = {spec.asset_key for spec in specs}
        if not keys <= context.selected_asset_keys:
            raise Failure("a batch is published whole: select all its assets", allow_retries=False)
        (dataset,) = datasets
        batch_id = batch_id or _batch_id(context)
        try:
            with self.get_client() as gate:
                try:
                    batch = gate.run(
                        dataset,
                        data,
                        batch_id=batch_id,
                        as_of=as_of or _as_of(context),
                        retry=may_reopen(gate, dataset, batch_id),
                        rebase=rebase,
                        catalog=catalog,
                    ).batch
                except ApprovalRequired as waiting:
                    if not wait:
                        raise
                    context.log.info(report(waiting.batch))
                    seconds = None if approval_timeout is None else approval_timeout.total_seconds()
                    batch = gate.wait_for_approval(
                        dataset, batch_id, attempt=waiting.batch.attempt, timeout=seconds
                    ).batch
        except (Rejected, ApprovalRequired) as held:
            batch = held.batch
        except GateError as error:
            if error.temporary or error.code in ("INTERNAL", "UNKNOWN"):
                raise
            raise Failure(str(error), allow_retries=False) from None

        results = Results(batch, specs)
        if batch.state != BATCH_STATE_PUBLISHED:
            yield from results.checks()
            raise Failure(report(batch), batch_metadata(batch), allow_retries=False)
        context.log.info(report(batch))
        # Dagster wants parents first, and ties a check's result to the materialisation before it.
        for key in TopologicalSorter(context.assets_def.asset_deps).static_order():
            if key in keys:
                yield results.materialization(key)
        yield from results.checks()
        # Dagster wants an output of each check. With no result beside it, the check is skipped.
        skipped = {spec.key for spec, _ in results.not_run} & context.selected_asset_check_keys
        for name, spec in outputs.items():
            if spec.key in skipped:
                yield Output(None, name)


def _batch_id(context: AssetExecutionContext) -> str:
    """The same for a step's retries, and for each re-execution of its run."""
    label = context.op_execution_context.op_handle.name
    if context.has_partition_key or context.has_partition_key_range:
        span = context.partition_key_range
        label += f"/{span.start}" if span.start == span.end else f"/{span.start}..{span.end}"
    if len(label.encode()) > _LONGEST_LABEL_BYTES or not label.isprintable():
        label = hashlib.sha256(label.encode()).hexdigest()
    return f"{label}/{context.run.root_run_id or context.run.run_id}"


def _as_of(context: AssetExecutionContext) -> datetime | None:
    """When the run's last partition begins, so that a backfill does not pass for new data."""
    partitions = context.assets_def.partitions_def
    if isinstance(partitions, TimeWindowPartitionsDefinition) or (
        isinstance(partitions, MultiPartitionsDefinition) and partitions.has_time_window_dimension
    ):
        last = context.partition_key_range.end
        start: datetime = partitions.time_window_for_partition_key(last).start
        return start
    return None
