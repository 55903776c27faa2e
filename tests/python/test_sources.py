"""Files, streams and their sizes."""

import gzip
import io
import os
import sqlite3

import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import wapgate

from harness import numbered


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", 'id,v\n1,""\n2,\n'),
        ("a.tsv", 'id\tv\n1\t""\n2\t\n'),
        ("a.JSONL", '{"id":1,"v":""}\n{"id":2,"v":null}\n'),
    ],
)
def test_text_files(ds, gate, tmp_path, name, text, packed):
    ds.create("id int, v text")
    path = tmp_path / (name + ".gz" * packed)
    path.write_bytes(gzip.compress(text.encode()) if packed else text.encode())
    outcome = gate.run(ds.name, str(path))
    assert ds.rows() == [(1, ""), (2, None)]
    assert gate.get_batch(ds.name, outcome.batch.batch_id).parts[0].source == path.name


def test_a_file_is_read_as_the_contract_says(ds, gate):
    ds.create("id int, v float8", format={"decimal": ","})
    gate.run(ds.name, io.BytesIO(b"id;v\n1;1,5\n"))
    assert ds.rows() == [(1, 1.5)]


def test_a_packed_pipe(ds, gate):
    ds.create("id int")
    reading, writing = os.pipe()
    os.write(writing, gzip.compress(b'{"id":1}\n'))
    os.close(writing)
    with open(reading, "rb") as pipe:
        gate.run(ds.name, wapgate.File(pipe, "jsonl"))
    assert ds.ids() == [1]


def test_a_truncated_archive_publishes_nothing(ds, gate):
    ds.create("id int")
    with pytest.raises(EOFError):
        gate.run(ds.name, io.BytesIO(gzip.compress(numbered(300_000).encode(), 1)[:-20]))
    assert ds.ids() == []


@pytest.mark.parametrize("rows", [1, 300_000], ids=["small", "large"])
def test_a_part_whose_file_is_cut_short_stays_open(ds, gate, tmp_path, rows):
    ds.create("id int", mode="replace")
    whole, path = gzip.compress(numbered(rows, start=2).encode(), 1), tmp_path / "cut.csv.gz"
    path.write_bytes(whole[:-9])
    gate.stage(ds.name, "b", [{"id": 1}], part="p1")
    with pytest.raises(EOFError):
        gate.stage(ds.name, "b", path, part="p2")
    with pytest.raises(wapgate.GateError, match="BATCH_INCOMPLETE.*p2"):
        gate.audit(ds.name, "b")
    path.write_bytes(whole)
    gate.stage(ds.name, "b", path, part="p2")
    gate.audit_and_publish(ds.name, "b")
    assert ds.ids() == list(range(1, rows + 2))


def test_a_block_that_ignores_a_failed_part_publishes_nothing(ds, gate):
    ds.create("id int")
    with (
        pytest.raises(wapgate.GateError, match="BATCH_INCOMPLETE"),
        gate.batch(ds.name) as batch,
    ):
        batch.stage([{"id": 1}])
        with pytest.raises(ZeroDivisionError):
            batch.stage(lambda: 1 / 0)
    assert ds.ids() == []


def test_a_run_whose_source_fails_at_once_leaves_its_id_free(ds, gate):
    ds.create("id int")
    with pytest.raises(ZeroDivisionError):
        gate.run(ds.name, lambda: 1 / 0, batch_id="b")
    assert gate.run(ds.name, [{"id": 1}], batch_id="b").batch.attempt == 1


def test_a_missing_file_creates_no_batch(ds, gate, tmp_path):
    ds.create("id int")
    with pytest.raises(FileNotFoundError):
        gate.run(ds.name, tmp_path / "missing.csv")
    with pytest.raises(FileNotFoundError):
        gate.stage(ds.name, "b", tmp_path / "missing.csv")
    assert list(gate.list_batches(ds.name)) == []


@pytest.mark.parametrize("make", [pa.table, pd.DataFrame, pl.DataFrame])
def test_a_frame_of_many_messages(ds, gate, make):
    ds.create("id int, v text")
    ids = list(range(20_000))
    gate.run(ds.name, make({"id": ids, "v": ["x" * (n % 200) for n in ids]}))
    assert ds.sql("SELECT id FROM t WHERE length(v) = id % 200 ORDER BY 1") == [(n,) for n in ids]


def test_a_row_longer_than_a_message(ds, gate):
    ds.create("v text")
    gate.run(ds.name, pa.table({"v": ["a", "b" * 3_000_000, "c"]}))
    assert [len(value) for value in ds.ids()] == [1, 3_000_000, 1]


@pytest.mark.parametrize("empty", [[], pd.DataFrame({"id": []}), pa.table({"id": [1]})[:0]])
def test_no_rows_is_a_delivery(ds, gate, empty):
    ds.create("id int", mode="replace", allow_empty=True)
    gate.run(ds.name, [{"id": 1}])
    gate.run(ds.name, empty)
    assert ds.ids() == []


def test_an_endless_stream_ends_with_its_rejection(ds, gate):
    """So it is read only as far as it is sent."""
    ds.create("id int")

    def endless():
        while True:
            yield pa.table({"id": ["x" * 100] * 1000})

    with pytest.raises(wapgate.Rejected, match='row 1, column "id"'):
        gate.run(ds.name, endless())


def test_a_source_is_read_in_the_callers_thread(ds, gate):
    ds.create("id int")
    connection = sqlite3.connect(":memory:")
    gate.run(ds.name, pd.read_sql("SELECT 1 AS id UNION SELECT 2", connection, chunksize=1))
    connection.close()
    assert ds.ids() == [1, 2]


def test_records_may_lack_keys_but_a_stream_may_not_add_any(ds, gate):
    ds.create("id int, v text")
    records = [{"id": 1}, {"id": 2, "v": "b"}]
    with pytest.raises(ValueError, match=r"record 2 has the new keys \['v'\]"):
        gate.run(ds.name, iter(records))
    gate.run(ds.name, wapgate.Rows(iter(records), columns=["id", "v"]))
    assert ds.rows() == [(1, None), (2, "b")]


def test_frames_of_one_stream_must_agree(ds, gate):
    ds.create("a int, b int")
    frames = [pa.table({"a": [1], "b": [2]}), pa.table({"b": [2], "a": [1]})]
    with pytest.raises(wapgate.Rejected, match="other columns"):
        gate.run(ds.name, frames)
