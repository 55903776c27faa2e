"""The other end of a webhook."""

import json
import ssl
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import yaml

from harness.wait import until


def write_webhooks(folder: Path, **webhooks: dict[str, Any]) -> Path:
    """Writes a file for --webhooks-file."""
    path = folder / "webhooks.yaml"
    path.write_text(yaml.safe_dump(webhooks))
    return path


@dataclass(frozen=True)
class Post:
    """One request. The headers' names are in lower case."""

    path: str
    headers: dict[str, str]
    body: bytes
    arrived: float

    @property
    def id(self) -> str:
        return self.headers["webhook-id"]

    @property
    def json(self) -> Any:
        return json.loads(self.body)

    @property
    def about(self) -> tuple[str, str]:
        """The kind of its event, and the batch."""
        return self.json["type"].removeprefix("batch."), self.json["data"]["batch_id"]


class Receiver(AbstractContextManager["Receiver"]):
    """Listens on loopback until its `with` block ends, and keeps every request in `posts`.

    It answers with `status`, which may be a function of the request, and with `headers`. While
    `answering` is cleared, it keeps its answers back. `tls` is a certificate and its key.
    """

    def __init__(
        self,
        status: int | Callable[[Post], int] = 200,
        headers: dict[str, str] | None = None,
        tls: tuple[Path, Path] | None = None,
    ) -> None:
        self.status, self.headers = status, headers or {}
        self.posts: list[Post] = []
        self.answering = threading.Event()
        self.answering.set()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                receiver._answer(self)

            do_GET = do_POST

            def log_request(self, *_: object) -> None:
                """`posts` is the log."""

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if tls:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*tls)
            self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}/hook"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def _answer(self, request: BaseHTTPRequestHandler) -> None:
        headers = {name.lower(): value for name, value in request.headers.items()}
        body = request.rfile.read(int(headers.get("content-length", 0)))
        post = Post(request.path, headers, body, time.monotonic())
        status = self.status(post) if callable(self.status) else self.status
        self.posts.append(post)
        self.answering.wait()
        request.send_response(status)
        for name, value in ({"Content-Length": "0"} | self.headers).items():
            request.send_header(name, value)
        request.end_headers()

    def wait_for(self, count: int = 1) -> list[Post]:
        """All requests so far, once there are at least this many."""
        until(lambda: len(self.posts) >= count, f"{count} request(s) to the receiver")
        return list(self.posts)

    def __exit__(self, *_: object) -> None:
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()
