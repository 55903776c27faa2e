"""Backups by pg_dump, and their restoring."""

import subprocess

from harness import Database
from harness.paths import environment, postgres_program


def _run(program: str, *args: str, script: str = "") -> str:
    command = [postgres_program(program), *args]
    done = subprocess.run(command, input=script, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, f"{program} failed:\n{done.stderr[-2000:]}"
    return done.stdout


def dump(database: Database, *options: str) -> str:
    """The whole database as a script, made by the superuser."""
    return _run("pg_dump", *options, database.but(user="admin").url)


def restore(database: Database, script: str) -> None:
    """Runs a dump as the superuser. Every statement must succeed."""
    url = database.but(user="admin").url
    _run("psql", "-X", "-q", "-v", "ON_ERROR_STOP=1", "-d", url, script=script)
