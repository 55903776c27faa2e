"""The command line's ways to write a batch to a lake."""

import sys

import pytest

from harness import state

WRITER = """
import os, sys
import pyarrow as pa
from pyiceberg.catalog import load_catalog

target, row, code = sys.argv[1:]
table = load_catalog("local").load_table(target)
table.append(pa.table({"id": [int(row)]}), branch=os.environ["WAPGATE_BRANCH"])
sys.exit(int(code))
"""


@pytest.fixture(autouse=True)
def contract(ds):
    ds.serve([1], "range: {column: id, min: 1}")


def test_exec_publishes_what_the_command_writes_to_its_branch(ds, cli):
    def execute(batch, row, ending, code):
        command = [sys.executable, "-c", WRITER, ds.target(), str(row), str(ending)]
        return cli("exec", ds.name, "--batch", batch, "--", *command, code=code).stdout

    assert execute("good", 2, ending=0, code=0).startswith("PUBLISHED")
    assert execute("good", 3, ending=7, code=0).startswith("PUBLISHED")
    assert execute("bad", -5, ending=0, code=1).startswith("REJECTED")
    assert cli("rows", ds.name, "bad", "--csv").stdout.splitlines()[1].startswith("-5,")
    cli("discard", ds.name, "bad")
    execute("failed", 4, ending=7, code=6)
    assert (state(ds.get("failed")), ds.ids()) == ("DISCARDED", [1, 2])
    ds.wait_for_refs(ds.get("good").branch + "_undo")


def test_stage_prints_the_branch(ds, cli):
    printed = cli("stage", ds.name, "--batch", "b").stdout
    assert ds.get().branch in printed.split()
    ds.append([2], ds.get().branch)
    cli("audit", ds.name, "b")
    assert cli.json("publish", ds.name, "b")["publication"]["strategy"] == "STRATEGY_FAST_FORWARD"
    assert ds.ids() == [1, 2]
    cli("rollback", ds.name, "b")
    assert ds.ids() == [1]


def test_run_gates_a_wap_id_once(ds, cli, lake):
    lake.append(ds.target(), [2], None, **{"wap.id": "nightly"})
    for _ in range(2):
        assert cli("run", ds.name, "--wap-id", "nightly").stdout.startswith("PUBLISHED")
    assert (ds.ids(), ds.generation()) == ([1, 2], 1)


def test_run_with_a_file_names_the_ways_to_write(ds, cli):
    error = cli("run", ds.name, cli.file("t.csv", "id\n2\n"), code=3).stderr
    assert "exec" in error and "Python" in error
    assert [*ds.refs()] == ["main"]
