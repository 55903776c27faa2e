"""One gRPC channel: single attempts at calls, with failures turned into GateError."""

import itertools
import queue
import threading
from collections.abc import Iterator
from typing import Any, TypeVar

import grpc
from google.protobuf.message import Message
from google.rpc import error_details_pb2, status_pb2

from wapgate._errors import GateError
from wapgate._security import Token, is_loopback

Response = TypeVar("Response", bound=Message)

_SERVICE = "/wapgate.v1.GateService/"
_MESSAGES_AHEAD = 2
_OPTIONS: list[tuple[str, Any]] = [
    ("grpc.max_receive_message_length", -1),
    ("grpc.primary_user_agent", "wapgate-python"),
    ("grpc.enable_retries", 0),  # gRPC's own would buffer uploads.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.min_reconnect_backoff_ms", 4000),  # In effect, the connect timeout.
    # Finds a server that vanished during a long call. gRPC servers forbid pings under 5 min apart.
    ("grpc.keepalive_time_ms", 6 * 60 * 1000),
    ("grpc.http2.max_pings_without_data", 0),
]


class Connection:
    """Thread-safe. Connects when first used."""

    def __init__(
        self,
        server: str,
        token: Token,
        credentials: grpc.ChannelCredentials | None,
        timeout: float | None,
    ) -> None:
        options = _OPTIONS + ([("grpc.enable_http_proxy", 0)] if is_loopback(server) else [])
        if credentials is None:
            self._channel = grpc.insecure_channel(server, options)
        else:
            self._channel = grpc.secure_channel(server, credentials, options)
        self._server = server
        self._token = token
        self.timeout = timeout

    def close(self) -> None:
        self._channel.close()

    def call(
        self, method: str, request: Message, answer: type[Response], waits: float = 0
    ) -> Response:
        """`waits` is how long the server is asked to wait, which does not count as slowness."""
        rpc: Any = self._channel.unary_unary(_SERVICE + method)
        timeout = None if self.timeout is None else self.timeout + waits
        try:
            return answer.FromString(rpc(request.SerializeToString(), timeout, self._metadata()))
        except grpc.RpcError as error:
            raise self._translate(error) from None

    def upload(self, method: str, messages: Iterator[bytes], answer: type[Response]) -> Response:
        """Sends serialized messages until they end or the server answers.

        They are made in the caller's thread while gRPC's sends the ones before, so a source need
        not be thread-safe, its exceptions arrive as they are, and nothing reads it after the call.
        """
        first = next(messages)  # If the source fails here, no call is made.
        ready: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        room = threading.Semaphore(_MESSAGES_AHEAD)

        def outgoing() -> Iterator[bytes]:
            while (message := ready.get()) is not None:
                room.release()
                yield message

        rpc: Any = self._channel.stream_unary(_SERVICE + method)
        call = rpc.future(outgoing(), self.timeout, self._metadata())
        call.add_done_callback(lambda _: room.release())
        try:
            try:
                for message in itertools.chain([first], messages):
                    room.acquire()
                    if call.done():
                        break
                    ready.put(message)
            except Exception:
                # With no last message, nothing is staged. Once the server has said so, a
                # discard cannot overtake the upload.
                ready.put(None)
                call.exception()
                raise
            ready.put(None)
            if error := call.exception():
                raise self._translate(error)
            return answer.FromString(call.result())
        finally:
            call.cancel()
            ready.put(None)

    def _metadata(self) -> tuple[tuple[str, str], ...]:
        token = self._token.current()
        return (("authorization", f"Bearer {token}"),) if token else ()

    def _translate(self, error: Any) -> GateError:
        code, message = error.code().name, error.details() or ""
        info = error_details_pb2.ErrorInfo()
        for key, value in error.trailing_metadata() or ():
            if key == "grpc-status-details-bin":
                for detail in status_pb2.Status.FromString(value).details:
                    detail.Unpack(info)
        if info.domain == "wapgate":
            return GateError(code, info.reason, message)
        # gRPC gives an oversized message the code of an overload, but no repeat can help it.
        if code == "RESOURCE_EXHAUSTED" and "larger than max" in message:
            message = f"a row or request is over the server's --max-message-mb: {message}"
            return GateError("INVALID_ARGUMENT", "INVALID_REQUEST", message)
        if code == "UNAVAILABLE":
            message = f"no answer from a server at {self._server}: {message}"
        return GateError(code, "", message)
