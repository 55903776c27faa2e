"""Waits for a batch's approval in Airflow's triggerer, so that no worker is held."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from airflow.triggers.base import BaseTrigger, TriggerEvent
from asgiref.sync import sync_to_async

from wapgate import GateError, Outcome
from wapgate.airflow._hook import WapgateHook


class WapgateApprovalTrigger(BaseTrigger):
    """Fires once the attempt no longer waits. The operator then reads what became of it."""

    def __init__(
        self, dataset: str, batch_id: str, attempt: int, wapgate_conn_id: str, poll_interval: float
    ) -> None:
        super().__init__()
        self.dataset = dataset
        self.batch_id = batch_id
        self.attempt = attempt
        self.wapgate_conn_id = wapgate_conn_id
        self.poll_interval = poll_interval

    def serialize(self) -> tuple[str, dict[str, Any]]:
        names = ("dataset", "batch_id", "attempt", "wapgate_conn_id", "poll_interval")
        return "wapgate.airflow.WapgateApprovalTrigger", {n: getattr(self, n) for n in names}

    async def run(self) -> AsyncIterator[TriggerEvent]:
        with await sync_to_async(WapgateHook(self.wapgate_conn_id).get_conn)() as gate:
            while True:
                try:
                    batch = await asyncio.to_thread(
                        gate.get_batch, self.dataset, self.batch_id, attempt=self.attempt
                    )
                    if Outcome(batch).state != "WAITING":
                        break
                except GateError as error:
                    if not error.temporary:
                        raise
                    self.log.warning("%s", error)
                await asyncio.sleep(self.poll_interval)
        yield TriggerEvent({"attempt": self.attempt})
