"""A PostgreSQL that may be crashed, and a new database in it for each test."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Any

import pytest

from faults.postgres import Postgres
from faults.server import Disposable
from harness import Database

pytest.register_assert_rewrite("faults.retention", "faults.readers", "faults.writers")


@pytest.fixture(scope="session")
def postgres() -> Iterator[Postgres]:
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def database(postgres: Postgres) -> Iterator[Database]:
    with postgres.create_database() as database:
        yield database


@pytest.fixture
def replica(database: Database, stack: ExitStack) -> Callable[..., Disposable]:
    """Starts one more server, on the test's database unless `database_url` is given."""

    def start(**flags: Any) -> Disposable:
        return stack.enter_context(Disposable(**({"database_url": database.url} | flags)))

    return start
