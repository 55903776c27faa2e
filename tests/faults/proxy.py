"""A loopback proxy that follows PostgreSQL's protocol far enough to cut at a chosen round trip."""

import re
import socket
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, NamedTuple

from harness import Database, background

_ENDS_REQUEST = (b"Q", b"S", b"c", b"f")  # Query, Sync, CopyDone, CopyFail
_ENDS_REPLY = (b"Z", b"G")  # ReadyForQuery, CopyInResponse
_VARYING = re.compile(r"d[0-9a-f]{10}|\d+")  # the names of datasets, and numbers
_PREPARE = re.compile(rb"PREPARE (wapgate_\d+) AS (.*?)\n;", re.DOTALL)
_EXECUTE = re.compile(rb"EXECUTE (wapgate_\d+)(?:\((?:E(?:'[^']*')+|NULL|,)+\))?")
_SWEEPS = {"janitor": "DELETE FROM wapgate.sweeps", "webhooks": "DELETE FROM wapgate.webhooks"}


class Trip(NamedTuple):
    """A round trip, named so that it is the same one in every run of a call."""

    statement: str
    occurrence: int

    @property
    def commits(self) -> bool:
        return self.statement.endswith("COMMIT")


class Cut(NamedTuple):
    trip: Trip
    after: bool
    """The request is carried out and its reply is lost. Otherwise the request is lost."""
    outage: bool
    """All other connections go too, and new ones are refused, so the gate cannot try again."""


@dataclass
class Watch:
    """The round trips of one call, and whether its cut was made."""

    cut: Cut | None
    trips: list[Trip] = field(default_factory=list)
    made: bool = False
    _seen: Counter[str] = field(default_factory=Counter)

    def note(self, statement: str) -> Cut | None:
        """Returns the cut if this is its round trip."""
        self._seen[statement] += 1
        self.trips.append(Trip(statement, self._seen[statement]))
        return self.cut if self.cut and self.cut.trip == self.trips[-1] else None


def _messages(stream: BinaryIO) -> Iterator[bytes]:
    while len(head := stream.read(5)) == 5:
        yield head + stream.read(int.from_bytes(head[1:]) - 4)


def _statement(request: list[bytes], prepared: dict[bytes, bytes]) -> str | None:
    """None if it only prepares one, which a connection does once for all calls."""
    for message in request:
        kind, fields = message[:1], message[5:].split(b"\0")
        if kind == b"P":
            prepared[fields[0]] = fields[1]
        elif kind in (b"Q", b"B"):
            text = fields[0] if kind == b"Q" else prepared[fields[1]]
            prepared.update(_PREPARE.findall(text))
            text = _EXECUTE.sub(lambda found: prepared[found[1]], _PREPARE.sub(b"", text))
            return _VARYING.sub("#", " ".join(text.decode().split()))
    return None if request[0][:1] == b"P" else "the rows of a COPY"


class Proxy(AbstractContextManager["Proxy"]):
    """Stands between one gate and PostgreSQL's Unix socket.

    It leaves the first sweep of each kind unanswered. From then on, every round trip is a call's.
    """

    def __init__(self, upstream: Path) -> None:
        self._upstream = upstream
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._lock = threading.Lock()
        self._clients: set[socket.socket] = set()
        self._watch: Watch | None = None
        self._down = False
        self._closed = threading.Event()
        self.held_sweeps: set[str] = set()
        background(self._accept)

    def url(self, database: Database) -> str:
        """The way to this database through the proxy."""
        port = str(self._listener.getsockname()[1])
        return database.but(
            host="127.0.0.1", port=port, sslmode="disable", gssencmode="disable"
        ).url

    @contextmanager
    def watching(self, cut: Cut | None = None) -> Iterator[Watch]:
        """Notes the block's round trips and makes the cut. An outage ends with the block."""
        self._watch = Watch(cut)
        try:
            yield self._watch
        finally:
            with self._lock:
                self._watch, self._down = None, False

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                background(self._serve, self._listener.accept()[0])

    def _serve(self, client: socket.socket) -> None:
        with client, socket.socket(socket.AF_UNIX) as server, suppress(OSError):
            with self._lock:
                if self._down:
                    return
                self._clients.add(client)
            try:
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                server.connect(str(self._upstream))
                with client.makefile("rb") as requests, server.makefile("rb") as replies:
                    self._relay(client, requests, server, replies)
            finally:
                with self._lock:
                    self._clients.discard(client)

    def _relay(
        self, client: socket.socket, requests: BinaryIO, server: socket.socket, replies: BinaryIO
    ) -> None:
        def exchange(request: bytes) -> bytes:
            server.sendall(request)
            reply = []
            for message in _messages(replies):
                reply.append(message)
                if message[:1] in _ENDS_REPLY:
                    return b"".join(reply)
            raise ConnectionResetError

        if not (length := requests.read(4)):
            return
        client.sendall(exchange(length + requests.read(int.from_bytes(length) - 4)))
        request: list[bytes] = []
        prepared: dict[bytes, bytes] = {}
        for message in _messages(requests):
            request.append(message)
            if message[:1] not in _ENDS_REQUEST:
                continue
            statement = _statement(request, prepared)
            for sweep, opening in _SWEEPS.items():
                if statement and statement.startswith(opening):
                    self._hold_sweep(client, sweep)
                    return
            with self._lock:
                watch = self._watch
                cut = watch and statement and watch.note(statement)
            if cut:
                if cut.after:
                    exchange(b"".join(request))
                watch.made = True
                if cut.outage:
                    self._go_down()
                return
            client.sendall(exchange(b"".join(request)))
            request.clear()

    def _hold_sweep(self, client: socket.socket, sweep: str) -> None:
        with self._lock:
            self._clients.remove(client)  # An outage would set it free.
        self.held_sweeps.add(sweep)
        self._closed.wait()

    def _go_down(self) -> None:
        with self._lock:
            self._down = True
            for client in self._clients:
                with suppress(OSError):
                    client.shutdown(socket.SHUT_RDWR)

    def __exit__(self, *_: object) -> None:
        self._go_down()
        self._closed.set()
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
