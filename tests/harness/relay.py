"""A relay in front of a test's own server. It can lose an answer, or call as another user."""

import os
import socket
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress


class Relay(AbstractContextManager["Relay"]):
    """Drops a connection, once, in place of the first answer that comes when `lose_if` holds."""

    def __init__(
        self, target: str, *, user: int | None = None, lose_if: Callable[[], bool] | None = None
    ) -> None:
        host, _, port = target.rpartition(":")
        self._target = (host.strip("[]"), int(port))
        self._user = user
        self._lose_if = lose_if
        self.lost = False
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                client = self._listener.accept()[0]
                threading.Thread(target=self._serve, args=[client], daemon=True).start()

    def _serve(self, client: socket.socket) -> None:
        with client, socket.create_connection(self._target) as server:
            if self._user is not None:
                os.fchown(server.fileno(), self._user, self._user)
            asking = threading.Thread(target=self._copy, args=[client, server, False], daemon=True)
            asking.start()
            self._copy(server, client, True)
            asking.join()

    def _copy(self, source: socket.socket, sink: socket.socket, answers: bool) -> None:
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if answers and not self.lost and self._lose_if and self._lose_if():
                    self.lost = True
                    break
                sink.sendall(data)
        for end in (source, sink):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def __exit__(self, *_: object) -> None:
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
