"""A Dagster instance in this process, which sends no telemetry."""

import os

import pytest

os.environ["DAGSTER_DISABLE_TELEMETRY"] = "1"


@pytest.fixture(scope="session")
def instance(tmp_path_factory):
    from dagster import DagsterInstance

    folder = str(tmp_path_factory.mktemp("dagster"))
    with DagsterInstance.ephemeral(folder, settings={"telemetry": {"enabled": False}}) as instance:
        assert not instance.telemetry_enabled
        yield instance
