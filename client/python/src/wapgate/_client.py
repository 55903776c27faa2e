"""The client: its settings, and the verbs that take a batch from start to end."""

import os
from datetime import datetime
from typing import Any, Self

from wapgate import _security
from wapgate._calls import Calls
from wapgate._connection import Connection
from wapgate._delivery import Delivery, deliver
from wapgate._errors import ApprovalRequired
from wapgate._outcome import Outcome
from wapgate._parts import split
from wapgate._retry import RetryPolicy
from wapgate._security import FilePath
from wapgate._steps import Steps


class Client(Steps):
    """A connection to a gate. Threads may share it; a forked process makes its own.

    What is not given comes from the command line's variables: WAPGATE_SERVER, WAPGATE_TOKEN,
    WAPGATE_TLS_CA and so on. `timeout` limits each attempt at a call, in seconds.

    Methods raise Rejected if they leave the batch rejected, and GateError if the call fails.
    Those that set out to publish it raise ApprovalRequired if it must wait for a person.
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
        bearer = _security.Token(token, token_file)
        credentials = _security.read_credentials(tls, tls_ca, tls_cert, tls_key)
        exposed = (
            bearer.current() and credentials is None and not _security.is_loopback(self.server)
        )
        if exposed and not _security.switch(allow_insecure, "WAPGATE_ALLOW_INSECURE"):
            raise ValueError(
                f"the token would travel to {self.server} in clear; give tls or tls_ca, "
                "or allow_insecure if the network protects it"
            )
        self._connection = Connection(self.server, bearer, credentials, timeout)
        super().__init__(Calls(self._connection, retries or RetryPolicy()))

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(
        self,
        dataset: str,
        data: Any,
        *,
        batch_id: str | None = None,
        as_of: datetime | None = None,
        retry: bool = False,
        rebase: bool = False,
        catalog: Any = None,
        wait: bool = False,
    ) -> Outcome:
        """Stages, audits and publishes `data`, or a dict with the data of each table.

        Data is a path, a list of paths, a File, or anything that Rows takes. The same data under
        the same `batch_id` is published once. `retry` opens a new attempt if that batch was
        rejected, discarded or rolled back. `rebase` replaces even what is newer than the batch.
        With `wait`, a batch that needs approval is waited for, as by `wait_for_approval`.

        For a dataset in a lake, PyIceberg writes the data to the batch's branch, through `catalog`
        or else the catalog that has the lake's name. Data that does not fit is a ValueError.
        """
        parts = split(data)
        batch = self.batch(
            dataset, batch_id, as_of=as_of, retry=retry, rebase=rebase, catalog=catalog
        )
        try:
            return deliver(batch, parts)
        except ApprovalRequired as waiting:
            if not wait:
                raise
            attempt = waiting.batch.attempt
        return self.wait_for_approval(dataset, batch.batch_id, attempt=attempt)

    def batch(
        self,
        dataset: str,
        batch_id: str | None = None,
        *,
        as_of: datetime | None = None,
        retry: bool = False,
        rebase: bool = False,
        catalog: Any = None,
    ) -> Delivery:
        """As `run`, for a `with` block that stages the parts one by one."""
        return Delivery(self, self._calls, dataset, batch_id, as_of, retry, rebase, catalog)
