"""A test that takes `release` runs once for each line of releases.txt, or of its module's
TESTED_RELEASES.
"""

from collections.abc import Iterator

import pytest

from compatibility.dump import Restored
from compatibility.gate import Gate
from compatibility.release import RELEASES, Release
from harness import Cluster


@pytest.fixture(scope="session")
def release(request: pytest.FixtureRequest) -> Release:
    return request.param


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "release" in metafunc.fixturenames:
        releases = getattr(metafunc.module, "TESTED_RELEASES", RELEASES)
        metafunc.parametrize("release", releases, ids=str, indirect=True, scope="session")


@pytest.fixture(scope="module")
def restored(release: Release) -> Iterator[Restored]:
    with Cluster() as cluster:
        yield Restored(release, cluster)


@pytest.fixture
def gate(restored: Restored) -> Iterator[Gate]:
    """The present server, on a copy of the release's database."""
    with restored.copy() as database, Gate(database) as gate:
        yield gate
        print(gate.server.log()[-4000:])
        gate.server.kill()  # Draining can take seconds.
