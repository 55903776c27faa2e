"""Copies of the bare Debian root that scripts/test package makes."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from bare_root import BareRoot

from faults.postgres import Postgres
from harness.paths import BUILD


@pytest.fixture
def root(tmp_path: Path) -> Iterator[BareRoot]:
    if not (BUILD / "bare").is_dir():
        pytest.skip("needs a bare root: run scripts/test package")
    yield BareRoot(tmp_path / "root")
    subprocess.run(["rm", "-rf", "--one-file-system", tmp_path / "root"], check=True)


@pytest.fixture(scope="session")
def postgres() -> Iterator[Postgres]:
    """Any user may connect to its socket, once that is mounted within reach."""
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="session")
def cache() -> Path:
    """The compiler's cache, which a root shares with the host to save time."""
    return Path(subprocess.check_output(["ccache", "-k", "cache_dir"], text=True).strip())


@pytest.fixture(scope="session")
def parquet() -> bytes:
    """A file with the column `id`, from 1 to 3."""
    script = """import sys, pyarrow, pyarrow.parquet as pq
sink = pyarrow.BufferOutputStream()
pq.write_table(pyarrow.table({"id": [1, 2, 3]}), sink)
sys.stdout.buffer.write(sink.getvalue())"""
    return subprocess.check_output([BUILD / "venv/arrow/bin/python", "-c", script])


@pytest.fixture
def wheel() -> Path:
    (found,) = (BUILD / "packages").glob("wapgate-*manylinux*.whl")
    return found
