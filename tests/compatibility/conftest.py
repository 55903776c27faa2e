"""A test that takes `release` runs once for each line of releases.txt."""

import pytest

from compatibility.release import RELEASES, Release


@pytest.fixture(scope="session", params=RELEASES, ids=lambda release: release.version)
def release(request: pytest.FixtureRequest) -> Release:
    return request.param
