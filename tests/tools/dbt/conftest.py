from collections.abc import Callable, Iterator
from contextlib import ExitStack

import pytest
from dbt_project import Project

from harness import Cli, Database, Dataset, Server


@pytest.fixture(scope="module")
def open_project(
    server: Server, database: Database, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[Callable[[str], Project]]:
    """Opens a project for all of a module's tests: dbt takes seconds to start."""
    with ExitStack() as stack:

        def open_one(name: str) -> Project:
            ds = stack.enter_context(Dataset(server.client, database))
            return Project(name, ds, Cli(server.address, tmp_path_factory.mktemp(name)))

        yield open_one
