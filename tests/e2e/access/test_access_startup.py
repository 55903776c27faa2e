"""What the server refuses at its start, and the secrets that it keeps meanwhile."""

import os
import subprocess
from pathlib import Path

import pytest

from harness import Server
from harness.paths import SERVER, environment, postgres_program

NOBODY = 65534


@pytest.fixture
def start(tmp_path):
    """Runs a server whose database is absent, so that it ends before it binds any address."""

    def run(*flags, code=1, **variables):
        absent = {"WAPGATE_DATABASE_URL": f"host={tmp_path} password=hunter2"}
        done = subprocess.run(
            [SERVER, *flags], env=environment(**absent | variables), capture_output=True, text=True
        )
        output = done.stdout + done.stderr
        assert done.returncode == code, output
        assert "hunter" not in output
        return output

    return run


def test_it_refuses_to_listen_beyond_loopback_unprotected(start, tmp_path):
    assert "--allow-insecure" in start("--listen", "192.0.2.1:0")
    (tmp_path / "tokens").touch()
    assert "needs TLS" in start("--listen", "192.0.2.1:0", "--tokens-file", tmp_path / "tokens")


def test_a_broken_or_missing_tokens_file_is_fatal(start, tmp_path):
    assert "cannot read" in start("--tokens-file", tmp_path / "tokens")
    (tmp_path / "tokens").write_text("# the team\n\netl writer * hunter2\n")
    assert "line 3" in start("--tokens-file", tmp_path / "tokens")


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://u:hunter%zz@/d?host=FOLDER",
        "postgresql://u:hunter/2@/d?host=FOLDER",
        "postgresql://u:hunter2@[::1/d",
        "postgres:/u:hunter2@/d",
        "host=FOLDER password=a hunter2",
    ],
)
def test_a_malformed_url_is_not_shown(start, tmp_path, url):
    assert "malformed" in start("--database-url", url.replace("FOLDER", str(tmp_path)))


def test_an_empty_url_does_not_start_a_private_database(start):
    assert "--database-url is empty" in start("--database-url", "", code=2)


def test_no_secret_is_in_help_or_errors(start):
    assert "not available" in start()
    start("--help", code=0)
    assert "--databse-url" in start("--databse-url=password=hunter2", code=2)
    start("--databse-url", "password=hunter2", code=2)
    start("password=hunter2", code=2)
    assert "--tls-cert" in start(WAPGATE_TLS_CERT="hunter2", WAPGATE_TLS_KEY="hunter2")


def test_the_password_is_in_no_log_or_metric(database):
    with Server(database_url=database.but(password="hunter2").url) as server:
        server.client.call("ListContracts")
        assert "hunter2" not in server.log() + server.scrape()


def test_the_embedded_database_is_closed_to_other_users(cluster):
    folder = Path(cluster.admin.settings["host"])
    assert cluster.admin.value("SHOW listen_addresses") == ""
    assert folder.stat().st_mode & 0o077 == 0
    if os.geteuid() == 0 and folder.stat().st_uid != NOBODY:
        done = subprocess.run(
            [postgres_program("psql"), "-Xc", "SELECT", cluster.admin.url],
            env=environment(LC_ALL="C"),
            user=NOBODY,
            group=NOBODY,
            extra_groups=[],
            cwd="/",
            capture_output=True,
            text=True,
        )
        assert "Permission denied" in done.stderr
