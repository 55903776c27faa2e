"""Vast rows, arrays and expansions in text are refused within a cap on memory."""

import gzip
import resource
import subprocess

import pytest

from harness import Server, pb

MB = 1 << 20
JSON = {"format": pb.DATA_FORMAT_JSON_LINES}


@pytest.fixture(scope="module")
def database(cluster):
    return cluster.create_database()


@pytest.fixture(scope="module")
def server(database):
    with Server(database_url=database.url, pool_size=4) as server:
        server.cap_memory(384 * MB)
        yield server


@pytest.mark.parametrize(
    ("kind", "opening", "closing", "header"),
    [
        ("int[]", b'{"v":[', b"1]}\n", JSON),
        ("jsonb", b'v\n"[', b'1]"\n', {}),
        ("int[]", b'v\n"{', b'1}"\n', {}),
    ],
    ids=["record", "jsonb", "literal"],
)
def test_an_array_of_thirty_million_is_refused_at_its_limit(ds, kind, opening, closing, header):
    ds.create(f"v {kind}")
    (part,) = ds.stage(opening + b"1," * 30_000_000 + closing, **header).parts
    assert "more than 2000000 elements" in part.refusal


@pytest.mark.parametrize(("name", "opening"), [("f.csv.gz", b"v\n"), ("f.json.gz", b'{"v":"')])
def test_a_row_that_unpacks_to_gigabytes_is_refused(ds, cli, name, opening):
    ds.create("v text")
    cli.file(name, gzip.compress(opening) + gzip.compress(b"x" * 8 * MB) * 500)
    for command in (["init"], ["run", ds.name]):
        with cli.start(*command, name, stderr=subprocess.STDOUT) as process:
            if "ASAN_OPTIONS" not in cli.env:
                resource.prlimit(process.pid, resource.RLIMIT_DATA, (512 * MB, 512 * MB))
            assert b"64 MB" in process.communicate()[0]
