"""gRPC calls, with errors turned into their stable reasons."""

import queue
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import grpc
from google.rpc import error_details_pb2
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_status import rpc_status

from harness.api import STATUS_CODES, GateServiceStub, pb

TIMEOUT = 300


class GateError(Exception):
    """A failed call. `reason` is empty if the gate gave none."""

    def __init__(self, error: grpc.RpcError) -> None:
        self.code: str = error.code().name
        self.message: str = error.details()
        info = error_details_pb2.ErrorInfo()
        if status := rpc_status.from_call(error):
            for detail in status.details:
                detail.Unpack(info)
        self.reason: str = info.reason if info.domain == "wapgate" else ""
        super().__init__(f"{self.code} {self.reason}: {self.message}")


@contextmanager
def refused(reason: str, *words: str) -> Iterator[None]:
    """Demands that the block fails for this reason, with its status code, and says these words."""
    try:
        yield
    except GateError as error:
        assert (error.reason, error.code) == (reason, STATUS_CODES[reason]), str(error)
        for word in words:
            assert word in error.message, f"{word!r} is not in {error.message!r}"
    else:
        raise AssertionError(f"the call succeeded, and should have failed with {reason}")


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except grpc.RpcError as error:
        raise GateError(error) from None


class Client:
    """One channel to one server. Safe to share between threads."""

    def __init__(
        self, address: str, token: str | None = None, tls: grpc.ChannelCredentials | None = None
    ) -> None:
        options = [("grpc.enable_http_proxy", 0), ("grpc.max_receive_message_length", 64 << 20)]
        self.channel = (
            grpc.secure_channel(address, tls, options)
            if tls
            else grpc.insecure_channel(address, options)
        )
        self.stub = GateServiceStub(self.channel)
        self.metadata = [] if token is None else [("authorization", f"Bearer {token}")]

    def call(self, method: str, deadline: float = TIMEOUT, **fields: Any) -> Any:
        """A unary call, such as `call("GetBatch", dataset="d", batch_id="b")`."""
        request = getattr(pb, f"{method}Request")(**fields)
        with _translated():
            return getattr(self.stub, method)(request, timeout=deadline, metadata=self.metadata)

    def stream(self, method: str, messages: Iterable[dict[str, Any]]) -> Any:
        """A client stream of messages, each given by its fields."""
        requests = (getattr(pb, f"{method}Request")(**fields) for fields in messages)
        with _translated():
            return getattr(self.stub, method)(requests, timeout=TIMEOUT, metadata=self.metadata)

    def serving(self) -> bool:
        """Whether the health service answers, and says so."""
        check = health_pb2_grpc.HealthStub(self.channel).Check
        try:
            status = check(health_pb2.HealthCheckRequest(), timeout=TIMEOUT).status
        except grpc.RpcError:
            return False
        return status == health_pb2.HealthCheckResponse.SERVING

    def close(self) -> None:
        self.channel.close()


class Upload(AbstractContextManager["Upload"]):
    """A client stream that stays open until told otherwise, or its `with` block ends."""

    def __init__(self, client: Client, method: str, **first: Any) -> None:
        self._request = getattr(pb, f"{method}Request")
        self._queue: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self.send(**first)
        requests = iter(self._queue.get, None)
        self._future = getattr(client.stub, method).future(
            requests, timeout=TIMEOUT, metadata=client.metadata
        )

    def send(self, **fields: Any) -> None:
        self._queue.put(self._request(**fields))

    def finish(self, data: bytes = b"") -> Any:
        """Sends the last message, and returns the response."""
        self.send(data=data, last=True)
        self._queue.put(None)
        return self.response()

    def response(self) -> Any:
        """Waits for the response, without ending the stream."""
        with _translated():
            return self._future.result()

    def cancel(self) -> None:
        """Breaks the stream off, as a killed client would."""
        self._future.cancel()
        self._queue.put(None)

    def __exit__(self, *_: object) -> None:
        self.cancel()
