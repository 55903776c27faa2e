"""The gate's database, with the real TimescaleDB and pg_partman. See scripts/test extensions."""

import pytest

from harness import Cluster, Database


@pytest.fixture(scope="session")
def database(cluster: Cluster) -> Database:
    database = cluster.create_database()
    with database.but(user=cluster.admin.settings["user"]) as admin:
        admin.sql("CREATE EXTENSION timescaledb")
        admin.sql("CREATE SCHEMA partman; CREATE EXTENSION pg_partman SCHEMA partman")
        assert admin.value("SHOW timescaledb.telemetry_level") == "off"
    return database
