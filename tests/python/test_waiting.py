"""A batch of several parts cannot be audited until all of them have arrived."""

import gzip
import subprocess
import sys
from pathlib import Path

import pytest
import wapgate

from harness import Dataset, Server, numbered, refused

KILLED = """
import os, sys, wapgate

def die():
    os._exit(9)

server, dataset, how = sys.argv[1:]
gate = wapgate.Client(server)
if how == "run":
    gate.run(dataset, [wapgate.Rows([{"id": 1}]), wapgate.Rows(die)], batch_id="b")
with gate.batch(dataset, "b") as batch:
    batch.stage([{"id": 1}], expected_parts=[("", "2")])
    die()
"""


@pytest.fixture(autouse=True)
def contract(ds: Dataset) -> None:
    ds.create("id int", mode="replace")
    ds.run(numbered(1, start=99))


def send(gate: wapgate.Client, ds: Dataset, how: str) -> wapgate.Outcome:
    parts = [wapgate.Rows([{"id": 1}]), wapgate.Rows([{"id": 2}])]
    if how == "run":
        return gate.run(ds.name, parts, batch_id="b")
    with gate.batch(ds.name, "b") as batch:
        for part in parts:
            batch.stage(part)
    return batch.outcome


@pytest.mark.parametrize("how", ["run", "block"])
def test_what_a_killed_process_staged_waits_for_a_repeat(
    ds: Dataset, gate: wapgate.Client, server: Server, how: str
) -> None:
    command = [sys.executable, "-c", KILLED, server.address, ds.name, how]
    assert subprocess.run(command, check=False).returncode == 9
    with refused("BATCH_INCOMPLETE"):
        ds.audit()
    with refused("WRONG_STATE"):
        ds.publish()
    assert ds.ids() == [99]
    assert [send(gate, ds, how).repeated for _ in range(2)] == [False, True]
    assert ds.ids() == [1, 2]


def test_a_file_that_is_cut_short_leaves_nothing_to_publish(
    ds: Dataset, gate: wapgate.Client, tmp_path: Path
) -> None:
    (tmp_path / "a.csv").write_text(numbered(2))
    (tmp_path / "b.csv.gz").write_bytes(gzip.compress(numbered(1000).encode())[:-50])
    with pytest.raises(EOFError):
        gate.run(ds.name, [tmp_path / "a.csv", tmp_path / "b.csv.gz"], batch_id="b")
    for step in (ds.audit, ds.publish):
        with refused("WRONG_STATE"):
            step()
    assert ds.ids() == [99]


def test_a_block_repeats_a_batch_that_was_made_another_way(
    ds: Dataset, gate: wapgate.Client
) -> None:
    send(gate, ds, "run")
    assert [part.name for part in ds.get().parts] == ["1", "2"]
    assert send(gate, ds, "block").repeated


def test_a_driver_names_the_workers_parts(ds: Dataset, gate: wapgate.Client) -> None:
    gate.stage(ds.name, "b", [], part="driver", expected_parts=[("", "east"), ("t", "west")])
    gate.stage(ds.name, "b", [{"id": 1}], part="east")
    with pytest.raises(wapgate.GateError, match=r"BATCH_INCOMPLETE.*west"):
        gate.audit(ds.name, "b")
    gate.stage(ds.name, "b", [{"id": 2}], part="west")
    gate.audit_and_publish(ds.name, "b")
    assert ds.ids() == [1, 2]
