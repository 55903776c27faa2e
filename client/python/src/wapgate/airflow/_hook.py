"""A client from an Airflow connection."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from airflow.sdk import BaseHook
from airflow.sdk.exceptions import AirflowFailException

from wapgate import ApprovalRequired, Client, GateError, Rejected
from wapgate._security import parse_switch

DEFAULT_CONNECTION = "wapgate_default"


class WapgateHook(BaseHook):
    """The connection's host and port name the gate, and its password is the token.

    Its extras may hold these arguments of Client: tls, tls_ca, tls_cert, tls_key, token_file,
    allow_insecure and timeout. What it leaves out comes from the WAPGATE_* variables.
    """

    def __init__(self, wapgate_conn_id: str = DEFAULT_CONNECTION) -> None:
        super().__init__()
        self.wapgate_conn_id = wapgate_conn_id

    def get_conn(self) -> Client:
        """A new client, which the caller closes."""
        connection = self.get_connection(self.wapgate_conn_id)
        # In a connection given as a URI, every extra is text.
        settings: dict[str, Any] = dict(connection.extra_dejson)
        for name in settings.keys() & {"tls", "allow_insecure"}:
            settings[name] = parse_switch(str(settings[name]), name)
        if "timeout" in settings:
            settings["timeout"] = float(settings["timeout"])
        host = connection.host or ""
        host = f"[{host}]" if ":" in host and not host.startswith("[") else host
        server = f"{host}:{connection.port or 50051}" if host else None
        return Client(server, token=connection.password or None, **settings)

    @contextmanager
    def task_client(self) -> Iterator[Client]:
        """A client for one task, which fails without retries where a retry cannot help."""
        with self.get_conn() as gate:
            try:
                yield gate
            except Rejected as rejection:
                raise AirflowFailException(rejection.report) from None
            except ApprovalRequired as waiting:
                raise AirflowFailException(str(waiting)) from None
            except GateError as error:
                if error.temporary or error.code in ("INTERNAL", "UNKNOWN"):
                    raise
                raise AirflowFailException(str(error)) from None
