"""However far a small Parquet file expands, both clients stay under a cap on memory."""

import subprocess
import sys

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from harness.paths import CLI

MB = 1 << 20
CAP = 768 * MB
SEND = "import sys, wapgate; wapgate.Client().run(*sys.argv[1:])"


@pytest.fixture(params=["command", "python"])
def capped(request, ds, cli):
    """Runs a file under the cap, and gives what the client printed."""
    program = [CLI, "run"] if request.param == "command" else [sys.executable, "-c", SEND]
    # Arrow's own allocator reserves far more than it uses.
    env = cli.env | {"ARROW_DEFAULT_MEMORY_POOL": "system", "OPENBLAS_NUM_THREADS": "1"}
    cap = [] if "ASAN_OPTIONS" in env else ["prlimit", f"--data={CAP}"]

    def run(path):
        done = subprocess.run(
            [*cap, *program, ds.name, path], env=env, capture_output=True, text=True
        )
        assert done.returncode in (1, 2), done
        return done.stdout + done.stderr

    return run


def repeated(count):
    """One entry of 1 MB, so many times."""
    return pa.DictionaryArray.from_arrays(pa.array([0] * count, pa.int32()), ["x" * MB])


@pytest.fixture(scope="module")
def huge_cell(tmp_path_factory):
    path = tmp_path_factory.mktemp("parquet") / "f.parquet"
    cell = pa.Array.from_buffers(
        pa.string(),
        1,
        [None, pa.array([0, 300 * MB], pa.int32()).buffers()[1], pa.py_buffer(bytes(300 * MB))],
    )
    table = pa.table({"v": cell})
    pq.write_table(table, path, compression="zstd", use_dictionary=False, write_statistics=False)
    return path


def test_a_huge_cell_is_refused_before_it_is_unpacked(ds, capped, huge_cell):
    ds.create("v text")
    assert "unpacks to more than" in capped(huge_cell)


@pytest.mark.parametrize("store_schema", [False, True])
def test_a_dictionary_is_expanded_a_few_rows_at_a_time(ds, cli, capped, store_schema):
    ds.create("v text", input={"max_bytes": MB})
    path = cli.folder / "f.parquet"
    pq.write_table(pa.table({"v": repeated(5000)}), path, store_schema=store_schema)
    assert "input.max_bytes" in capped(path)


def test_a_list_that_expands_past_the_limit_for_a_row_is_refused(ds, cli, capped):
    ds.create("v text[]")
    path = cli.folder / "f.parquet"
    pq.write_table(pa.table({"v": pa.ListArray.from_arrays([0, 1, 5000], repeated(5000))}), path)
    printed = capped(path)
    assert "row 2" in printed and "longer than 64 MB" in printed


def test_no_row_is_lost_or_repeated_when_the_batches_have_to_shrink(cli):
    indices = pa.array([0] * 5000 + [1] * 300 + [0] * 10, pa.int32())
    table = pa.table(
        {"id": range(len(indices)), "v": pa.DictionaryArray.from_arrays(indices, [b"", b"x" * MB])}
    )
    pq.write_table(
        table, cli.folder / "f.parquet", store_schema=False, dictionary_pagesize_limit=2 * MB
    )
    draft = cli("init", "f.parquet").stdout
    assert "5310 rows" in draft and "unique: {columns: [id]}" in draft
