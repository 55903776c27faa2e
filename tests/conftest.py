"""One PostgreSQL and one gate for each test process; a new dataset for each test."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest

from harness import Cli, Cluster, Database, Dataset, Server, Team


@pytest.fixture(scope="session")
def cluster() -> Iterator[Cluster]:
    with Cluster() as cluster:
        # No test cuts the power, so none need wait for the disk.
        cluster.admin.sql("ALTER SYSTEM SET fsync = off")
        cluster.admin.sql("SELECT pg_reload_conf()")
        yield cluster


@pytest.fixture(scope="session")
def database(cluster: Cluster) -> Database:
    """The gate's database, as the gate's ordinary role."""
    return cluster.create_database()


@pytest.fixture(scope="session")
def server(database: Database) -> Iterator[Server]:
    with Server(database_url=database.url, swap_wait="2s", sweep_interval="1s") as server:
        yield server


@pytest.fixture
def ds(server: Server, database: Database) -> Iterator[Dataset]:
    """A dataset with no contract yet. A failed test shows what the server logged meanwhile."""
    logged = len(server.log())
    with Dataset(server.client, database) as dataset:
        yield dataset
    print(server.log()[logged:][-4000:])


@pytest.fixture
def stack() -> Iterator[ExitStack]:
    """Closes things when the test ends."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def replica(database: Database, stack: ExitStack) -> Callable[..., Server]:
    """Starts one more server, on the shared database unless `database_url` is given."""

    def start(**flags: Any) -> Server:
        return stack.enter_context(Server(**({"database_url": database.url} | flags)))

    return start


@pytest.fixture
def admin(cluster: Cluster, ds: Dataset, stack: ExitStack) -> Database:
    """The superuser, in the dataset's schema."""
    return stack.enter_context(ds.db.but(user=cluster.admin.settings["user"]))


@pytest.fixture
def reader(cluster: Cluster, ds: Dataset, stack: ExitStack) -> Database:
    """A new role that may use the dataset's schema, and has no other right."""
    role = cluster.create_role()
    ds.sql(f"GRANT USAGE ON SCHEMA {ds.schema} TO {role}")
    return stack.enter_context(ds.db.but(user=role))


@pytest.fixture(scope="module")
def team(cluster: Cluster, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Team]:
    """A gate with tokens, and its console, on a database of their own."""
    with Team(cluster.create_database(), tmp_path_factory.mktemp("team")) as team:
        yield team


@pytest.fixture
def cli(server: Server, tmp_path: Path) -> Cli:
    return Cli(server.address, tmp_path)
