"""The command line reads Parquet, and gives the rows that the Python client gives."""

import os
import subprocess
import uuid
from datetime import datetime
from decimal import Decimal

import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from test_values import CASES, COLUMNS, HOSTILE, NAMES, TABLE

from harness.drafts import adopt
from harness.paths import CLI

MORE = pa.table(
    {
        "label": pa.array(["a", None, "a"]).dictionary_encode(),
        "tags": pa.array(
            [[("k", 1.5), ("\n", float("nan"))], [], None], pa.map_(pa.string(), pa.float64())
        ),
        "key": pa.array([uuid.UUID(int=2**120 + 7).bytes, None, None], pa.uuid()),
        "doc": pa.array(['{"a": 1}', None, "2"], pa.json_()),
        "pair": pa.array([[1, 2], [3, None], [5, 6]], pa.list_(pa.int8(), 2)),
        "half": pa.array([1.5, None, 0.1], pa.float32()).cast(pa.float16()),
        "wide": pa.array([Decimal("1E-30"), None, Decimal(0)], pa.decimal256(60, 30)),
        "inner": pa.array(
            [{"at": datetime(2024, 1, 2), "raw": b"\0"}, None, {"at": None, "raw": None}]
        ),
        "nothing": pa.nulls(3),
    }
)


def by_duckdb(table, path):
    with duckdb.connect(config={"autoinstall_known_extensions": False}) as connection:
        connection.from_arrow(table).write_parquet(str(path))


WRITERS = {
    **{
        codec: lambda table, path, codec=codec: pq.write_table(table, path, 4, compression=codec)
        for codec in ("none", "snappy", "gzip", "zstd", "lz4", "brotli")
    },
    "pandas": lambda table, path: (
        table.to_pandas(types_mapper=pd.ArrowDtype).iloc[::-1].to_parquet(path, index=True)
    ),
    "polars": lambda table, path: pl.from_arrow(table).write_parquet(path),
    "duckdb": lambda table, path: by_duckdb(
        table.drop(["c13"]), path
    ),  # Its intervals are bytes to Arrow.
    "spark": lambda table, path: pq.write_table(table, path, flavor="spark", store_schema=False),
    "more": lambda _, path: pq.write_table(MORE, path),
}


@pytest.mark.parametrize("writer", WRITERS)
def test_a_file_passes_its_draft_with_the_rows_of_the_python_client(ds, gate, cli, writer):
    WRITERS[writer](TABLE, cli.folder / "f.parquet")
    adopt(ds, cli("init", "f.parquet").stdout, mode="replace")
    cli("run", ds.name, "f.parquet")
    served = "SELECT t::text FROM t ORDER BY 1"
    ours = ds.sql(served)
    gate.run(ds.name, cli.folder / "f.parquet")
    assert ours == ds.sql(served)
    assert len(ours) == pq.read_metadata(cli.folder / "f.parquet").num_rows


def test_every_type_arrives_exactly_whatever_the_files_name_and_the_contracts_format(ds, cli):
    columns = ", ".join(f"{name} {kind}" for name, kind in zip(NAMES, CASES, strict=True))
    ds.create(f"n serial, {columns}", format=HOSTILE)
    pq.write_table(TABLE, cli.folder / "000000_0", row_group_size=4)
    for _ in range(2):
        cli("run", ds.name, "000000_0", "--batch", "b")
    assert ds.sql(f"SELECT {', '.join(NAMES)} FROM t ORDER BY n") == list(
        zip(*COLUMNS, strict=True)
    )


def test_sparks_timestamps_reach_the_year_9999(ds, gate, cli):
    ds.create("at timestamp", allow_repeats=True)
    last = datetime(9999, 12, 31, 23, 59, 59)
    pq.write_table(
        pa.table({"at": [last]}), cli.folder / "f.parquet", use_deprecated_int96_timestamps=True
    )
    cli("run", ds.name, "f.parquet")
    gate.run(ds.name, cli.folder / "f.parquet")
    assert ds.ids() == [last, last]


def test_a_partitioned_folder_gives_its_rows_the_columns_in_its_names(ds, cli):
    table = pa.table({"id": [1, 2, 3], "day": ["2024-01-02"] * 3, "shop": ["a/b =", None, "c"]})
    pq.write_to_dataset(table, cli.folder / "out", partition_cols=["day", "shop"])
    columns = adopt(ds, cli("init", "out").stdout)["columns"]
    assert [column["type"] for column in columns] == ["bigint", "date", "text"]
    cli("run", ds.name, "out")
    assert ds.sql("SELECT id, shop FROM t ORDER BY 1") == [(1, "a/b ="), (2, None), (3, "c")]


def test_a_file_with_no_rows_has_its_columns(ds, cli):
    ds.create("id int", allow_empty=True)
    pq.write_table(pa.table({"other": pa.array([], pa.int32())}), cli.folder / "f.parquet")
    assert "other" in cli("run", ds.name, "f.parquet", code=1).stdout


@pytest.mark.parametrize("damage", ["cut short", "a flipped bit", "not UTF-8"])
def test_a_damaged_file_stages_nothing(ds, cli, damage):
    ds.create("v text")
    values = [str(n).encode() for n in range(200_000)] + [b"\xff"] * (damage == "not UTF-8")
    path = cli.folder / "f.parquet"
    pq.write_table(
        pa.table({"v": pa.array(values).view(pa.string())}), path, 50_000, write_page_checksum=True
    )
    content = bytearray(path.read_bytes())
    content[len(content) * 9 // 10] ^= damage == "a flipped bit"
    path.write_bytes(content[:-9] if damage == "cut short" else content)
    assert "f.parquet cannot be read as Parquet" in cli("run", ds.name, "f.parquet", code=1).stderr
    assert ds.ids() == []


def test_a_pipe_is_refused_with_the_remedy(ds, cli):
    ds.create("id int")
    assert "as a file" in cli("run", ds.name, "-", "--format", "parquet", code=2).stderr


def test_memory_does_not_grow_with_the_row_groups(cli):
    group = pa.table({"v": [os.urandom(5000) for _ in range(1000)]})

    def peak(groups):
        with pq.ParquetWriter(cli.folder / "f.parquet", group.schema) as writer:
            for _ in range(groups):
                writer.write_table(group)
        command = ["time", "--format=%M", CLI, "init", cli.folder / "f.parquet"]
        return int(subprocess.run(command, capture_output=True, check=True).stderr)

    assert peak(50) < peak(5) + 40_000  # in KB; the larger file has 225 MB more


def test_the_command_line_itself_loads_no_arrow():
    libraries = subprocess.check_output(["ldd", CLI], text=True)
    assert "libprotobuf" in libraries and "libarrow" not in libraries


def test_a_named_index_that_pandas_keeps_in_the_footer_is_a_column(ds, gate, cli):
    index = pd.RangeIndex(50_000, 10_000, -2, name="id")
    pd.DataFrame({"v": list(index)}, index=index).to_parquet(cli.folder / "f.parquet")
    ds.create("id int, v int", allow_repeats=True)
    cli("run", ds.name, "f.parquet")
    gate.run(ds.name, cli.folder / "f.parquet")
    assert ds.db.value("SELECT count(*) FROM t WHERE id = v") == 2 * len(index)
