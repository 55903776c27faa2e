"""A loopback HTTP proxy in front of the real catalog or Trino."""

import http.client
import json
import ssl
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

from harness import background

_NOT_FORWARDED = ("host", "accept-encoding", "authorization", "content-length", "expect")


class Cut(Exception):
    """Raised by a rule, it closes the connection with no answer."""


@dataclass(frozen=True)
class Request:
    """The names of its headers are in lower case."""

    method: str
    path: str
    headers: dict[str, str]
    body: bytes

    def json(self) -> Any:
        return json.loads(self.body)

    def changes(self) -> list[dict[str, Any]]:
        """What it commits to the catalog: the requirements and updates of each table."""
        if self.method != "POST" or not self.body.startswith(b"{"):
            return []
        return self.json().get("table-changes", [self.json()])

    def moves_main(self) -> bool:
        updates = [update for change in self.changes() for update in change.get("updates", [])]
        return any(update.get("ref-name") == "main" for update in updates)


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)

    def json(self) -> Any:
        return json.loads(self.body)


def reply(document: Any, status: int = 200) -> Reply:
    return Reply(status, json.dumps(document).encode(), {"Content-Type": "application/json"})


def catalog_error(status: int, type: str, message: str) -> Reply:
    return reply({"error": {"message": message, "type": type, "code": status}}, status)


Rule = Callable[[Request], Reply | None]
"""Answers a request, or with None lets the real program answer it."""


class Proxy:
    """Passes each request on, less its credentials, unless `rule` answers it.

    With a certificate and its key, it speaks TLS. `requests` has all that it was asked.
    """

    def __init__(self, upstream: str, tls: tuple[Path, Path] | None = None) -> None:
        self._upstream = upstream
        self.rule: Rule | None = None
        self.requests: list[Request] = []
        self._lock = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.answer = self._answer
        if tls:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*tls)
            self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}"
        background(self._server.serve_forever, poll_interval=0.02)

    @contextmanager
    def following(self, rule: Rule) -> Iterator[None]:
        self.rule = rule
        try:
            yield
        finally:
            self.rule = None

    def forward(self, request: Request) -> Reply:
        """The real program's answer, in which its own address has become the proxy's."""
        headers = {k: v for k, v in request.headers.items() if k not in _NOT_FORWARDED}
        address = self._upstream.removeprefix("http://")
        with closing(http.client.HTTPConnection(address, timeout=100)) as connection:
            connection.request(request.method, request.path, request.body or None, headers)
            answer = connection.getresponse()
            body = answer.read().replace(self._upstream.encode(), self.url.encode())
        kept = {k: v for k, v in answer.getheaders() if k.startswith(("Content-Type", "X-Trino"))}
        return Reply(answer.status, body, kept)

    def statements(self) -> list[str]:
        """The SQL that was sent to Trino."""
        return [each.body.decode() for each in self.requests if each.path == "/v1/statement"]

    def _answer(self, request: Request) -> Reply:
        with self._lock:
            self.requests.append(request)
            rule = self.rule
        return (rule and rule(request)) or self.forward(request)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    answer: Callable[[Request], Reply]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(Cut, ConnectionError, ssl.SSLError):
            super().handle()

    def _serve(self) -> None:
        headers = {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(int(headers.get("content-length", 0)))
        answer = self.server.answer(Request(self.command, self.path, headers, body))
        self.send_response(answer.status)
        for name, value in (answer.headers | {"Content-Length": len(answer.body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.body)

    do_GET = do_HEAD = do_POST = do_PUT = do_DELETE = _serve

    def log_message(self, *_: object) -> None:
        pass
