"""What the Python client makes of data before it writes to a lake. Needs no gate and no lake."""

import gzip
import io
import uuid
from datetime import UTC, date, datetime, time
from decimal import Decimal

import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import wapgate
from pyiceberg import types
from pyiceberg.schema import Schema
from wapgate._lake.fitting import fit
from wapgate._parts import as_source
from wapgate.v1 import contract_pb2 as pb

ID = uuid.UUID("12345678-1234-5678-1234-567812345678")
NOON = datetime(2025, 3, 10, 12)
NANOSECONDS = pa.timestamp("ns")
LIST = types.ListType(10, types.IntegerType(), element_required=False)
MAP = types.MapType(10, types.StringType(), 11, types.DecimalType(4, 2), value_required=False)
STRUCT = types.StructType(types.NestedField(10, "a", "int"), types.NestedField(11, "b", "date"))


def fitted(data, columns, **rules):
    fields = [types.NestedField(id, *column) for id, column in enumerate(columns.items(), 1)]
    tables = fit(as_source(data), pb.Table(target="n.t", **rules), Schema(*fields))
    return [tuple(row.values()) for table in tables for row in table.to_pylist()]


def forms(value):
    """The value after a NULL, as Arrow data, and unless it is Arrow's, as records."""
    if isinstance(value, pa.Scalar):
        return [pa.table({"v": pa.array([None, value], value.type)})]
    return [[{"v": None}, {"v": value}], pa.table({"v": [None, value]})]


def file(text, format="csv"):
    return wapgate.File(io.BytesIO(text.encode() if isinstance(text, str) else text), format)


@pytest.mark.parametrize(
    ("kind", "given", "stored"),
    [
        ("int", 12.0, 12),
        ("int", " +12 ", 12),
        ("int", Decimal("12.000"), 12),
        ("long", 2**63 - 1, 2**63 - 1),
        ("decimal(10,2)", 0.1, Decimal("0.10")),
        ("decimal(10,2)", 7, Decimal(7)),
        ("decimal(10,2)", "1.2300e2", Decimal(123)),
        ("decimal(38,0)", "9" * 38, Decimal("9" * 38)),
        ("float", 0.5, 0.5),
        ("double", pa.scalar(0.1, pa.float32()), 0.1),
        ("double", "0.10000000000000001", 0.1),
        ("double", float("inf"), float("inf")),
        ("boolean", "Yes", True),
        ("boolean", False, False),
        ("string", "", ""),
        ("string", 12, "12"),
        ("string", "Zoë".encode(), "Zoë"),
        ("date", NOON.replace(hour=0), NOON.date()),
        ("date", "2025-03-10", NOON.date()),
        ("time", "13:45:00.25", time(13, 45, 0, 250000)),
        ("time", time(13, 45), time(13, 45)),
        ("timestamp", pa.scalar(NOON, NANOSECONDS), NOON),
        ("timestamptz", NOON, NOON.replace(tzinfo=UTC)),
        ("timestamptz", "2025-03-10T13:00:00+01:00", NOON.replace(tzinfo=UTC)),
        ("uuid", str(ID), ID),
        ("uuid", ID, ID),
        ("binary", b"\0", b"\0"),
        ("binary", "\\x00", b"\0"),
        (LIST, [1, None], [1, None]),
        (LIST, "[1, 2]", [1, 2]),
        (MAP, {"a": 1.5}, [("a", Decimal("1.50"))]),
        (STRUCT, {"b": "2025-03-10"}, {"a": None, "b": date(2025, 3, 10)}),
    ],
    ids=str,
)
def test_a_value_that_fits_is_kept_exactly(kind, given, stored):
    for data in forms(given):
        assert fitted(data, {"v": kind}) == [(None,), (stored,)]


@pytest.mark.parametrize(
    ("kind", "given"),
    [
        ("int", 1.5),
        ("int", 2**31),
        ("int", "0x10"),
        ("int", "12.000"),
        ("int", True),
        ("long", float("nan")),
        ("long", 1e19),
        ("decimal(10,2)", 1.239),
        ("decimal(10,2)", Decimal("1.239")),
        ("decimal(4,2)", 100),
        ("decimal(10,2)", "1e-400"),
        ("decimal(38,0)", str(2**128 + 1)),
        ("float", 16777217),
        ("float", 3.14159265358979),
        ("float", 1e300),
        ("double", 2**53 + 1),
        ("double", "1e-400"),
        ("boolean", 2),
        ("string", b"\xff"),
        ("long", 1234567890123456789.0),
        ("decimal(38,0)", pa.scalar(123456789.0, pa.float32())),
        ("date", NOON),
        ("date", 20000),
        ("date", "01/02/2024"),
        ("timestamp", NOON.replace(tzinfo=UTC)),
        ("timestamp", pa.scalar(1, NANOSECONDS)),
        ("timestamptz", pa.scalar(1, pa.timestamp("ns", "UTC"))),
        ("time", "13:45:00+01:00"),
        ("uuid", "x"),
        ("binary", "text"),
        (LIST, [1.5]),
        (LIST, 1),
        (MAP, {"a": 1.239}),
        (STRUCT, {"a": 1, "c": 2}),
    ],
    ids=str,
)
def test_a_value_that_would_change_is_refused_by_column_and_row(kind, given):
    for data in forms(given):
        with pytest.raises(ValueError, match=r"^column 'v' \(.*\), row 2: .* does not fit"):
            fitted(data, {"v": kind})


def test_a_local_time_is_in_the_contracts_zone_unless_the_clocks_skip_it():
    paris = {"format": pb.Format(time_zone="Europe/Paris")}
    rows = fitted(file("v\n2025-03-10 13:00\n2025-03-10T12:00Z\n"), {"v": "timestamptz"}, **paris)
    assert rows == [(NOON.replace(tzinfo=UTC),)] * 2
    with pytest.raises(ValueError, match="2025-03-30 02:30"):
        fitted(file("v\n2025-03-30 02:30\n"), {"v": "timestamptz"}, **paris)


def test_frames_keep_their_nulls_categories_and_named_index():
    columns = {"id": "int", "n": "long", "s": "string"}
    frame = pd.DataFrame({"id": [1, 2], "n": [5, None], "s": pd.Categorical(["a", None])})
    expected = [(1, 5, "a"), (2, None, None)]
    assert fitted(frame.set_index("id"), columns) == expected
    assert fitted(frame.astype(object), columns) == expected
    assert fitted(pl.from_pandas(frame).lazy(), columns) == expected
    ((kept,),) = fitted(wapgate.Rows(frame[["n"]][1:], keep_nan=True), {"n": "double"})
    assert kept != kept


def test_columns_match_by_name_and_none_is_dropped_unasked(caplog):
    columns = {"id": "int", "note": "string"}
    assert fitted([{"NOTE ": "a", "id": 1, "_wapgate_line": 2}], columns) == [(1, "a")]
    with pytest.raises(ValueError, match="'note' is missing"):
        fitted([{"id": 1}], columns)
    with pytest.raises(ValueError, match="'id' is given twice"):
        fitted(file("id,id\n1,2\n"), {"id": "int"})
    extra = [{"id": 1, "more": 2}]
    with pytest.raises(ValueError, match="n.t has no column 'more'"):
        fitted(extra, {"id": "int"})
    warn = pb.Format(extra_columns=pb.EXTRA_COLUMNS_WARN)
    assert fitted(extra, {"id": "int"}, format=warn) == [(1,)] and "'more'" in caplog.text


def test_a_text_file_is_read_as_the_format_says():
    format = pb.Format(encoding="latin1", null_values=["NA"], decimal=",")
    text = 'n;s\r\n1,5;é\r\n;\r\nNA;NA\r\n"NA";"NA"\r\n"";""\r\n2;"a\nb"'
    rows = fitted(
        file(gzip.compress(text.encode("latin1"))), {"n": "double", "s": "string"}, format=format
    )
    assert rows == [(1.5, "é"), (None, None), (None, "NA"), (None, ""), (2, "a\nb")]


def test_json_numbers_never_pass_through_a_double():
    text = '{"n": 0.12345678901234567890}\n\n{}\n{"n": null}\n'
    rows = fitted(file(text, "jsonl"), {"n": "decimal(21,20)"})
    assert rows == [(Decimal("0.12345678901234567890"),), (None,)]


@pytest.mark.parametrize(
    ("text", "kind", "rules", "words"),
    [
        ("", "csv", {}, "no header"),
        ('n,s\n1,"a\n2,b\n', "csv", {}, "never closed"),
        ("n,s\n1\n", "csv", {}, "Expected 2 columns"),
        ("n;s\n1.234;a\n", "csv", {"format": {"decimal": ","}}, "decimal mark"),
        ("n,s\n", "csv", {"format": {"thousands": " "}}, "format.thousands"),
        ("n,s\n", "csv", {"format": {"date_order": "DATE_ORDER_DMY"}}, "format.date_order"),
        (b"n,s\n1,\xe9\n", "csv", {}, "format.encoding"),
        ('{"n": 1, "n": 2}', "jsonl", {}, "line 1: the key 'n' is repeated"),
        ("[1]", "jsonl", {}, "not a JSON object"),
        ('{"n": 1, "s": ""}\n{"n": 2}', "jsonl", {"mode": "MODE_UPSERT"}, "line 2.*same keys"),
    ],
)
def test_a_file_that_cannot_be_read_surely_is_refused(text, kind, rules, words):
    with pytest.raises(ValueError, match=words):
        fitted(file(text, kind), {"n": "double", "s": "string"}, **rules)


def test_sparks_timestamps_are_not_shifted_by_the_contracts_zone(tmp_path):
    table = pa.table({"at": [NOON], "utc": [NOON]})
    pq.write_table(table, tmp_path / "f.pq", use_deprecated_int96_timestamps=True)
    columns = {"at": "timestamptz", "utc": "timestamp"}
    rows = fitted(tmp_path / "f.pq", columns, format={"time_zone": "Europe/Berlin"})
    assert rows == [(NOON.replace(tzinfo=UTC), NOON)]


def test_a_parquet_files_rows_are_counted_across_its_row_groups(tmp_path):
    pq.write_table(pa.table({"v": [1, 2, 3, 4.5]}), tmp_path / "f.pq", row_group_size=2)
    with pytest.raises(ValueError, match=r"row 4: 4\.5 does not fit"):
        fitted(tmp_path / "f.pq", {"v": "int"})


def test_a_file_gets_its_folders_values_in_the_columns_that_it_lacks(tmp_path):
    folder = tmp_path / "run=7/id=9/DAY=2025-03-10/p=__HIVE_DEFAULT_PARTITION__"
    folder.mkdir(parents=True)
    (folder / "f.csv").write_text("id\n1\n")
    rows = fitted(folder / "f.csv", {"id": "int", "day": "date", "p": "string"})
    assert rows == [(1, NOON.date(), None)]
