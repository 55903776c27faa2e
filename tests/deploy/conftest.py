"""These tests use the deployments' own fixed ports, so they need a network of their own."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from deploy.kubernetes import ApiServer
from faults.postgres import Postgres, hand_over
from harness import make_certificate
from harness.cluster import short_folder


@pytest.fixture(scope="session", autouse=True)
def private_network() -> None:
    if Path("/proc/net/route").read_text().count("\n") > 1:
        pytest.skip("needs a network with loopback alone: run scripts/test deploy")


@pytest.fixture(scope="session")
def api(tmp_path_factory: pytest.TempPathFactory) -> Iterator[ApiServer]:
    with ApiServer(tmp_path_factory.mktemp("api")) as api:
        yield api


@pytest.fixture(scope="session")
def database_certificate() -> Iterator[Path]:
    with short_folder() as folder:
        certificate, key = make_certificate(folder, "postgres", host="DNS:postgres")
        hand_over(key)
        yield certificate


@pytest.fixture(scope="session")
def postgres(database_certificate: Path) -> Iterator[Postgres]:
    """At postgres:5432, with or without TLS."""
    settings = f"""listen_addresses = '127.0.0.1'
                   ssl = on
                   ssl_cert_file = '{database_certificate}'
                   ssl_key_file = '{database_certificate.with_suffix(".key")}'\n"""
    with Postgres(settings) as postgres:
        yield postgres
