"""The usual fixtures, with servers that know the lake and a dataset that is in it."""

import itertools
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest

from harness import Cluster, Database, Server
from lake.dataset import LakeDataset
from lake.programs import Lake
from lake.proxied import Proxied


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """The long tests, which have their own timeout, start early so that none ends the run alone.

    Each test process takes two tests at first, so a short one follows each.
    """
    long = [item for item in items if item.get_closest_marker("timeout")]
    short = [item for item in items if item not in long]
    pairs = itertools.zip_longest(reversed(long), short)
    items[:] = [item for pair in pairs for item in pair if item]


@pytest.fixture(scope="session")
def lake() -> Iterator[Lake]:
    if "WAPGATE_LAKES_FILE" not in os.environ:
        pytest.fail("These tests need a lake. scripts/test lake starts one.", pytrace=False)
    with Lake() as lake:
        yield lake


@pytest.fixture(scope="session")
def server(lake: Lake, database: Database) -> Iterator[Server]:
    """Each sweep loads the tables of all earlier tests, so it must not come too often."""
    with Server(database_url=database.url, lakes_file=lake.file, sweep_interval="5s") as server:
        yield server


@pytest.fixture
def ds(server: Server, database: Database, lake: Lake) -> Iterator[LakeDataset]:
    """A dataset with no contract yet. A failed test shows what the server logged meanwhile."""
    logged = len(server.log())
    dataset = LakeDataset(server.client, database, lake)
    with dataset.db:
        yield dataset
    print(server.log()[logged:][-4000:])


@pytest.fixture
def replica(lake: Lake, database: Database, stack: ExitStack) -> Callable[..., Server]:
    """Starts one more server, on the shared database and lake unless the flags name others."""

    def start(**flags: Any) -> Server:
        shared = {"database_url": database.url, "lakes_file": lake.file}
        return stack.enter_context(Server(**(shared | flags)))

    return start


@pytest.fixture
def proxied(lake: Lake, cluster: Cluster, tmp_path: Path, stack: ExitStack) -> Proxied:
    return Proxied(lake, cluster.create_database(), tmp_path, stack)
