"""Counts the work that a gate's servers give PostgreSQL."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from harness.database import Database
from harness.wait import until


@dataclass(frozen=True)
class Work:
    statements: float
    """Entries of PostgreSQL's log."""
    buffers: float


class Meter:
    """For the servers on `db`. `admin` is a superuser in another database of the same cluster."""

    def __init__(self, admin: Database, db: Database, log: Path) -> None:
        self._admin = admin
        self._name = db.settings["dbname"]
        self._log = log
        self._role = f"ROLE {db.settings['user']} IN DATABASE {self._name}"

    def logged(self, since: int = 0) -> bytes:
        with self._log.open("rb") as log:
            log.seek(since)
            return log.read()

    def log_size(self) -> int:
        return self._log.stat().st_size

    def _buffers(self) -> int:
        """A session reports its counts as it ends. The server then opens another."""
        sessions = """SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
                      WHERE datname = %s AND application_name = 'wapgate-server'"""
        self._admin.sql(sessions, [self._name])
        total = "SELECT blks_hit + blks_read FROM pg_stat_database WHERE datname = %s"
        readings = [-1]

        def is_steady() -> bool:
            readings.append(self._admin.value(total, [self._name]))
            return readings[-1] == readings[-2]

        until(is_steady, "the counts to be reported")
        return readings[-1]

    def _total(self, action: Callable[[], object], times: int) -> Work:
        buffers, size = self._buffers(), self.log_size()
        for _ in range(times):
            action()
        entries = re.findall(rb"LOG:  (?:statement|execute)", self.logged(size))
        return Work(len(entries), self._buffers() - buffers)

    def measure(self, action: Callable[[], object], times: int = 2) -> Work:
        """The mean of this many, less what a new connection costs. Nothing else may use `db`."""
        self._admin.sql(f"ALTER {self._role} SET log_statement = 'all'")
        try:
            cold, more = self._total(action, 1), self._total(action, 1 + times)
        finally:
            self._admin.sql(f"ALTER {self._role} RESET log_statement")
        return Work(
            (more.statements - cold.statements) / times, (more.buffers - cold.buffers) / times
        )
