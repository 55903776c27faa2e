"""Counts the work that a gate's servers give PostgreSQL."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness.database import Database
from harness.wait import until

SWEEP_ENDS = "expires_at <= now()"
"""A server sweeps once as it starts, and after each publication or apply."""


@dataclass(frozen=True)
class Work:
    statements: float
    """Entries of PostgreSQL's log."""
    buffers: float


class Meter:
    """For the servers on `db`. `admin` is a superuser in another database of the same cluster.

    With `only_records` it counts the buffers of the schema wapgate alone, which a passing
    autovacuum worker does not read. Otherwise it counts all of the database's.
    """

    def __init__(
        self, admin: Database, db: Database, log: Path, only_records: bool = False
    ) -> None:
        self._admin = admin
        self._db = db
        self._only_records = only_records
        self._name = db.settings["dbname"]
        self._log = log
        admin.sql(f"ALTER DATABASE {self._name} SET log_statement = 'all'")

    def _logged(self, since: int) -> bytes:
        with self._log.open("rb") as log:
            log.seek(since)
            return log.read()

    @contextmanager
    def awaiting(self, words: str = SWEEP_ENDS) -> Iterator[None]:
        """After the block, waits for a statement with these words, if none came during it."""
        size = self._log.stat().st_size
        yield
        until(lambda: words.encode() in self._logged(size), f"a statement with {words}")

    def _reported(self) -> int:
        if not self._only_records:
            total = "SELECT blks_hit + blks_read FROM pg_stat_database WHERE datname = %s"
            return self._admin.value(total, [self._name])
        with self._db.but(user=self._admin.settings["user"]) as inside:
            return int(
                inside.value("""SELECT sum(pg_stat_get_blocks_fetched(oid)) FROM pg_class
                                       WHERE relnamespace = 'wapgate'::regnamespace""")
            )

    def _buffers(self) -> int:
        """A session reports its counts as it ends. The server then opens another."""
        self._db.close()
        sessions = """SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
                      WHERE datname = %s AND backend_type = 'client backend'"""
        until(lambda: self._admin.value(sessions, [self._name]) == 0, "the sessions to end")
        return self._reported()

    def _total(self, action: Callable[[], object], times: int) -> Work:
        buffers, size = self._buffers(), self._log.stat().st_size
        for _ in range(times):
            action()
        entries = re.findall(rb"LOG:  (?:statement|execute)", self._logged(size))
        return Work(len(entries), self._buffers() - buffers)

    def measure(self, action: Callable[[], object], times: int = 2) -> Work:
        """The mean of this many, less what a new connection costs. Nothing else may use `db`."""
        self._total(action, 1)  # The first session after a change of the catalog reads more.
        cold, more = self._total(action, 1), self._total(action, 1 + times)
        return Work(
            (more.statements - cold.statements) / times, (more.buffers - cold.buffers) / times
        )
