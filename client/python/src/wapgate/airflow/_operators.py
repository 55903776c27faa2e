"""An operator for each step of a batch. All of a run's tasks and tries name the same batch."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Any

from airflow.sdk import BaseBranchOperator, BaseOperator, Context

from wapgate import ApprovalRequired, Client, GateError, Outcome, Rejected
from wapgate._parts import split
from wapgate._reopening import may_reopen
from wapgate.airflow._hook import DEFAULT_CONNECTION, WapgateHook
from wapgate.airflow._trigger import WapgateApprovalTrigger

_RUN_BATCH = "{{ dag.dag_id }}/{{ run_id }}"


class _BatchOperator(BaseOperator):
    template_fields: Sequence[str] = ("dataset", "batch_id")

    def __init__(
        self,
        *,
        dataset: str,
        batch_id: str = _RUN_BATCH,
        wapgate_conn_id: str = DEFAULT_CONNECTION,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.dataset = dataset
        self.batch_id = batch_id
        self.wapgate_conn_id = wapgate_conn_id

    @property
    def hook(self) -> WapgateHook:
        return WapgateHook(self.wapgate_conn_id)

    @property
    def batch(self) -> tuple[str, str]:
        """A DAG that renders native objects may have made a number of either."""
        return str(self.dataset), str(self.batch_id)


class _PublishingOperator(_BatchOperator):
    """A batch that needs approval fails the task, unless `wait` is set.

    The task is then deferred, and holds no worker. It fails if the batch is discarded.
    """

    def __init__(
        self,
        *,
        rebase: bool = False,
        wait: bool = False,
        approval_timeout: timedelta | None = None,
        poll_interval: float = 30,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.rebase = rebase
        self.wait = wait
        self.approval_timeout = approval_timeout
        self.poll_interval = poll_interval

    def decided(self, context: Context, event: dict[str, int]) -> int:
        """Where a deferred task goes on."""
        return self._publish(
            lambda gate: gate.wait_for_approval(*self.batch, attempt=event["attempt"], timeout=0)
        )

    def _publish(self, step: Callable[[Client], Outcome]) -> int:
        with self.hook.task_client() as gate:
            try:
                outcome = step(gate)
            except ApprovalRequired as waiting:
                if not self.wait:
                    raise
                self.log.info("%s", waiting)
                trigger = WapgateApprovalTrigger(
                    *self.batch, waiting.batch.attempt, self.wapgate_conn_id, self.poll_interval
                )
                self.defer(trigger=trigger, method_name="decided", timeout=self.approval_timeout)
        self.log.info("%s%s", "Already published: " if outcome.repeated else "", outcome)
        return outcome.batch.publication.generation


class _UploadOperator(_BatchOperator):
    template_fields = (*_BatchOperator.template_fields, "data", "as_of")

    def __init__(
        self,
        *,
        data: Any,
        as_of: datetime | str | None = None,
        reopen: bool = True,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.data = data
        self.as_of = as_of
        self.reopen = reopen

    def _as_of(self) -> datetime | None:
        return datetime.fromisoformat(self.as_of) if isinstance(self.as_of, str) else self.as_of

    def _retry(self, gate: Client) -> bool:
        return self.reopen and may_reopen(gate, *self.batch)


class WapgateStageOperator(_UploadOperator):
    """Stages `data`, which is what Client.run takes; a function is called when the task runs.

    A part that does not fit the contract does not fail this task: the audit reports it.
    With `reopen`, a rejected or discarded batch starts afresh, so clearing the run tries corrected
    data. Tasks that stage side by side each need a `part` of their own, which turns that off.
    """

    template_fields = (*_UploadOperator.template_fields, "part")

    def __init__(self, *, part: str | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.part = part

    def execute(self, context: Context) -> None:
        with self.hook.task_client() as gate:
            retry = self.part is None and self._retry(gate)
            prefix = "" if self.part is None else f"{self.part}/"
            parts = split(self.data)
            names = [(table, f"{prefix}{number}") for number, (table, _) in enumerate(parts, 1)]
            for index, (table, data) in enumerate(parts):
                try:
                    staged = gate.stage(
                        *self.batch,
                        data,
                        table=table,
                        part=names[index][1],
                        as_of=self._as_of(),
                        retry=retry and index == 0,
                        expected_parts=names[1:] if index == 0 else (),
                    )
                except Rejected as rejection:
                    self.log.warning("%s", rejection)
                    return
                self.log.info("%s%s", "Already staged: " if staged.repeated else "", staged)


class WapgateAuditOperator(_BatchOperator, BaseBranchOperator):
    """Audits, and chooses between the tasks directly downstream.

    A rejection runs those named in `on_rejection` and skips the others; a pass does the reverse.
    With none named, a rejection fails the task. The report is in the XCom `report`.
    """

    template_fields = (*_BatchOperator.template_fields, "expect_parts", "expect_rows")

    def __init__(
        self,
        *,
        on_rejection: str | Sequence[str] = (),
        expect_parts: int | str | None = None,
        expect_rows: int | str | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.on_rejection = [on_rejection] if isinstance(on_rejection, str) else list(on_rejection)
        self.expect_parts = expect_parts
        self.expect_rows = expect_rows

    def choose_branch(self, context: Context) -> list[str]:
        if strangers := set(self.on_rejection) - self.downstream_task_ids:
            raise ValueError(f"on_rejection names {sorted(strangers)}, not directly downstream")
        with self.hook.task_client() as gate:
            try:
                outcome = gate.audit(
                    *self.batch,
                    expect_parts=None if self.expect_parts is None else int(self.expect_parts),
                    expect_rows=None if self.expect_rows is None else int(self.expect_rows),
                )
            except Rejected as rejection:
                self._report(context, rejection.report)
                if not self.on_rejection:
                    raise
                return self.on_rejection
        self._report(context, str(outcome))
        return sorted(self.downstream_task_ids - set(self.on_rejection))

    def _report(self, context: Context, report: str) -> None:
        self.log.info("%s", report)
        context["ti"].xcom_push(key="report", value=report)


class WapgatePublishOperator(_PublishingOperator):
    """Publishes a passed batch, auditing it again if the audit has expired meanwhile.

    Returns the generation. A rejection at this step, by a constraint say, fails the task.
    """

    def execute(self, context: Context) -> int:
        return self._publish(self._step)

    def _step(self, gate: Client) -> Outcome:
        try:
            return gate.publish(*self.batch, rebase=self.rebase)
        except GateError as error:
            if error.reason != "AUDIT_OUTDATED":
                raise
        return gate.audit_and_publish(*self.batch, rebase=self.rebase)


class WapgateRunOperator(_UploadOperator, _PublishingOperator):
    """All three steps in one task, as the signal pattern and Transform-Audit-Publish (TAP) need.

    Returns the generation. A rejection fails the task.
    """

    def execute(self, context: Context) -> int:
        dataset, batch_id = self.batch
        return self._publish(
            lambda gate: gate.run(
                dataset,
                self.data,
                batch_id=batch_id,
                as_of=self._as_of(),
                retry=self._retry(gate),
                rebase=self.rebase,
            )
        )
