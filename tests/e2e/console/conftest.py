from collections.abc import Iterator

import pytest

from harness import Database, Team


@pytest.fixture(scope="module")
def team(database: Database, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Team]:
    """On the shared database, so that it also shows the datasets of the gate without tokens."""
    with Team(database, tmp_path_factory.mktemp("team")) as team:
        yield team
