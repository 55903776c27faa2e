"""Replicas that may be killed at any time, and calls that are repeated until one answers."""

import random
import time
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from threading import Lock
from typing import Any

from faults.server import Disposable
from harness import Database, Dataset, GateError

_PATIENCE = 90
_PAUSE = 0.03
_NO_ANSWER = ""
_TEMPORARY = {_NO_ANSWER, "DATABASE_UNAVAILABLE", "BUSY", "OVERLOADED", "SWAP_REFUSED"}


class Fleet(AbstractContextManager["Fleet"]):
    """Safe to share between threads, of which one may kill."""

    def __init__(self, database: Database, size: int) -> None:
        self._url = database.url
        self._lock = Lock()
        self.failures: Counter[str] = Counter()
        """How many calls had to be repeated, by the reason of their first failure."""
        with ExitStack() as stack:
            self.servers: list[Disposable] = []
            stack.callback(self.__exit__)
            self.servers.extend(self._start() for _ in range(size))
            stack.pop_all()

    def _start(self) -> Disposable:
        return Disposable(database_url=self._url, sweep_interval="1s")

    def kill(self, index: int) -> None:
        """Sends one replica SIGKILL, and starts another in its place."""
        with self.servers[index] as victim:
            assert victim.process.poll() is None, (
                f"a server died by itself:\n{victim.log()[-4000:]}"
            )
            victim.kill()
        self.servers[index] = self._start()

    def insist(self, ds: Dataset, verb: Callable[..., Any], *args: Any, **fields: Any) -> Any:
        """Calls one of Dataset's verbs, each time on any replica, until the outcome is known."""
        deadline = time.monotonic() + _PATIENCE
        first = True
        while True:
            server = random.choice(self.servers)
            try:
                return verb(ds.through(server.client), *args, **fields)
            except GateError as error:
                if error.reason not in _TEMPORARY or time.monotonic() > deadline:
                    raise
                if first:
                    with self._lock:
                        self.failures[error.reason or "NO_ANSWER"] += 1
                    first = False
            except ValueError:  # The channel to a killed server has been closed.
                if server.process.returncode is None:
                    raise
                continue
            time.sleep(_PAUSE)

    def __exit__(self, *_: object) -> None:
        with ExitStack() as stack:
            for server in self.servers:
                stack.push(server)
