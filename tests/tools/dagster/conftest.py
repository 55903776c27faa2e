"""A Dagster instance in this process, which sends no telemetry."""

import os
from collections.abc import Iterator

import pytest
from dagster import DagsterInstance

os.environ["DAGSTER_DISABLE_TELEMETRY"] = "1"


@pytest.fixture(scope="session")
def instance(tmp_path_factory: pytest.TempPathFactory) -> Iterator[DagsterInstance]:
    folder = str(tmp_path_factory.mktemp("dagster"))
    with DagsterInstance.ephemeral(folder, settings={"telemetry": {"enabled": False}}) as instance:
        assert not instance.telemetry_enabled
        yield instance
