"""A gate with tokens and the example contract, as docs/clients.md sets it up."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import pytest

from harness import Cli, Cluster, Database, Server
from harness.paths import ROOT


@pytest.fixture
def warehouse(cluster: Cluster, stack: ExitStack) -> Database:
    """A database of the test's own, as the examples name their dataset and table."""
    return stack.enter_context(cluster.create_database())


@pytest.fixture
def start_gate(
    warehouse: Database, replica: Callable[..., Server], tmp_path: Path
) -> Callable[..., Cli]:
    """Starts the gate. The command line that it returns has a writer's token in its `env`."""

    def start(**tls: Path) -> Cli:
        admin, writer = (
            Cli("", tmp_path).json("token", name, "--datasets", "orders", "--role", *role.split())
            for name, role in [("owner", "admin --schemas analytics"), ("pipeline", "writer")]
        )
        tokens = tmp_path / "tokens"
        tokens.write_text(f"{admin['entry']}\n{writer['entry']}\n")
        cli = Cli(replica(database_url=warehouse.url, tokens_file=tokens, **tls).address, tmp_path)
        if tls:
            cli.env["WAPGATE_TLS_CA"] = str(tls["tls_cert"])
        cli.file("owner-token", admin["token"])
        cli.env["WAPGATE_TOKEN"] = admin["token"]
        cli("apply", str(ROOT / "examples/orders/contract.yaml"))
        cli.env["WAPGATE_TOKEN"] = writer["token"]
        return cli

    return start
