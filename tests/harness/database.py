"""SQL access to one database, as one role."""

import subprocess
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any
from urllib.parse import quote, urlencode

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from harness.paths import environment, postgres_program
from harness.wait import until


class Database(AbstractContextManager["Database"]):
    """One autocommitting connection, opened when first needed. Keywords override the URL's."""

    def __init__(self, url: str, **overrides: str) -> None:
        self.settings = conninfo_to_dict(url) | overrides
        self.url = "postgresql://?" + urlencode(self.settings, quote_via=quote)
        self._connection: psycopg.Connection | None = None

    def but(self, **overrides: str) -> "Database":
        """The same with other connection settings, such as `user` or `dbname`."""
        return Database(self.url, **overrides)

    def connect(self) -> psycopg.Connection:
        """A new autocommitting connection, which the caller closes."""
        return psycopg.connect(self.url, autocommit=True, prepare_threshold=None)

    def sql(self, query: str, params: Sequence[Any] | None = None) -> list[tuple[Any, ...]]:
        """Runs statements, and returns the rows of the first."""
        if self._connection is None or self._connection.closed:
            self._connection = self.connect()
        cursor = self._connection.execute(query, params)
        return [] if cursor.description is None else cursor.fetchall()

    def column(self, query: str, params: Sequence[Any] | None = None) -> list[Any]:
        """The first value of each row."""
        return [row[0] for row in self.sql(query, params)]

    def value(self, query: str, params: Sequence[Any] | None = None) -> Any:
        """The first value of the only row."""
        (value,) = self.column(query, params)
        return value

    def skip_before(self, major: int) -> None:
        """Skips the test on an older PostgreSQL."""
        if int(self.value("SHOW server_version_num")) < major * 10_000:
            pytest.skip(f"needs PostgreSQL {major}")

    def skip_without_icu(self) -> None:
        if not self.sql("SELECT FROM pg_collation WHERE collprovider = 'i' LIMIT 1"):
            pytest.skip("needs a PostgreSQL that was built with ICU")

    @contextmanager
    def transaction(
        self, first: str = "SELECT", isolation: str = "READ COMMITTED"
    ) -> Iterator[psycopg.Connection]:
        """Holds a transaction open on a new connection, after one statement. Commits on exit."""
        with self.connect() as connection:
            connection.execute(f"BEGIN ISOLATION LEVEL {isolation}")
            connection.execute(first)
            yield connection

    def wait_for_blocked(self, count: int = 1) -> None:
        """Waits until this many of the database's backends wait for a lock."""
        query = """SELECT count(*) FROM pg_stat_activity
                   WHERE datname = current_database() AND cardinality(pg_blocking_pids(pid)) > 0"""
        until(lambda: self.value(query) >= count, f"{count} blocked backend(s)")

    def staged_tables(self, dataset: str) -> dict[str, list[str]]:
        """The tables that the gate keeps for a dataset, by batch id, oldest batch first."""
        query = """SELECT batch_id, array_agg(format('%%I.%%I', schemaname, tablename))
                   FROM pg_tables JOIN wapgate.batches
                     ON id = substring(tablename FROM '^wapgate_b([0-9]+)_')::bigint
                   WHERE schemaname ~ '^wapgate_batch_' AND dataset = %s
                   GROUP BY batch_id ORDER BY min(id)"""
        return dict(self.sql(query, [dataset]))

    def dump(self, schema: str) -> str:
        """What pg_dump makes of a schema's definitions, less the random key that it adds."""
        command = [postgres_program("pg_dump"), "--schema-only", "--schema", schema, self.url]
        text = subprocess.check_output(command, text=True, env=environment())
        keys = ("\\restrict", "\\unrestrict")
        return "\n".join(line for line in text.splitlines() if not line.startswith(keys))

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()

    def __exit__(self, *_: object) -> None:
        self.close()
