"""What a frame holds is what the table holds."""

import math
import uuid
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import wapgate

# The second of the two 02:30s of that night.
FOLDED = datetime(2024, 10, 27, 2, 30, 0, 1, ZoneInfo("Europe/Berlin"), fold=1).astimezone(UTC)
TEXTS = ["", "NA", "NULL", "\\N", ' a,"b"\n\\', "é🙂", "x" * 127, "y" * 20000]
HOSTILE = {
    "encoding": "UTF-16",
    "delimiter": ";",
    "decimal": ",",
    "thousands": ".",
    "null_values": ["NA", "NULL", "0"],
    "date_order": "dmy",
    "time_zone": "Asia/Tokyo",
}

CASES = {
    "bigint": (pa.int64(), [-(2**63), 0, 2**63 - 1]),
    "numeric(20)": (pa.uint64(), [2**64 - 1]),
    "numeric(38,10)": (
        pa.decimal128(38, 10),
        [Decimal("1234567890123456789012345678.0123456789"), Decimal("-1E-10"), Decimal(0)],
    ),
    "numeric(9,3)": (pa.decimal128(9, 3), [Decimal("1.500"), Decimal("12.000")]),
    "float8": (pa.float64(), [0.1, 1.234, 5e-324, 1.7976931348623157e308, -math.inf]),
    "real": (pa.float32(), [0.5, -1.125, math.inf]),
    "boolean": (pa.bool_(), [True, False]),
    "text": (pa.string(), TEXTS),
    "bytea": (pa.binary(), [b"", b"\x00\xff\\"]),
    "date": (pa.date32(), [date(1, 1, 2), date(2024, 2, 1), date(9999, 12, 31)]),
    "time": (pa.time64("us"), [time(0), time(23, 59, 59, 999999)]),
    "timestamp": (pa.timestamp("ns"), [datetime(1969, 12, 31, 23, 59, 59, 5)]),
    "timestamptz": (pa.timestamp("us", "Europe/Berlin"), [FOLDED]),
    "interval": (pa.duration("us"), [timedelta(days=400, microseconds=1), -timedelta(seconds=1.5)]),
    "int[]": (pa.list_(pa.int32()), [[], [1, None, 3]]),
    "int[][]": (pa.list_(pa.list_(pa.int32())), [[[1, 2], [3, 4]]]),
    "text[]": (pa.list_(pa.string()), [[*TEXTS, None]]),
    "numeric[]": (pa.list_(pa.decimal128(30, 3)), [[Decimal("1.500"), Decimal("9" * 27)]]),
    "float8[]": (pa.list_(pa.float64()), [[1.125, math.inf, -math.inf, None]]),
    "bytea[]": (pa.list_(pa.binary()), [[b"\x00", b""]]),
    "timestamptz[]": (pa.list_(pa.timestamp("us", "UTC")), [[FOLDED]]),
    "jsonb": (
        pa.struct([("a", pa.list_(pa.struct([("b", pa.string())]))), ('"', pa.bool_())]),
        [{"a": [{"b": "\n"}, None, {"b": None}], '"': True}, {"a": None, '"': None}],
    ),
    "json": (pa.list_(pa.int64()), [[1, 2], []]),
}
NAMES = [f"c{index}" for index in range(len(CASES))]
HEIGHT = len(TEXTS) + 1  # The last row is all NULL.
COLUMNS = [values + [None] * (HEIGHT - len(values)) for _, values in CASES.values()]
TABLE = pa.table(
    [pa.array(values, kind) for values, (kind, _) in zip(COLUMNS, CASES.values(), strict=True)],
    NAMES,
)


def parquet(folder):
    pq.write_table(TABLE, folder / "t.parquet", row_group_size=4)
    return folder / "t.parquet"


FORMS = {
    "table": lambda _: TABLE,
    "slices": lambda _: [TABLE.slice(at, 1) for at in range(HEIGHT)],
    "stream": lambda _: TABLE.to_reader(2),
    "parquet": parquet,
    "polars": lambda _: pl.from_arrow(TABLE),
    "lazy": lambda _: pl.from_arrow(TABLE).lazy(),
    "polars views": lambda _: pa.table(pl.from_arrow(TABLE)),
    "pandas arrow": lambda _: TABLE.to_pandas(types_mapper=pd.ArrowDtype),
    "pandas objects": lambda _: pd.DataFrame(dict(zip(NAMES, COLUMNS, strict=True)), dtype=object),
    "records": lambda _: [dict(zip(NAMES, row, strict=True)) for row in zip(*COLUMNS, strict=True)],
}


def served(ds, columns="v"):
    return ds.sql(f"SELECT {columns} FROM t ORDER BY n")


def create(ds, columns, **keys):
    ds.create(f"n bigserial, {columns}", **keys)


@pytest.mark.parametrize("form", FORMS)
def test_every_type_arrives_exactly_whatever_the_contracts_format(ds, gate, tmp_path, form):
    columns = ", ".join(f"{name} {kind}" for name, kind in zip(NAMES, CASES, strict=True))
    create(ds, columns, format=HOSTILE)
    gate.run(ds.name, FORMS[form](tmp_path))
    assert served(ds, ", ".join(NAMES)) == list(zip(*COLUMNS, strict=True))


NAN = math.nan


@pytest.mark.parametrize(
    ("column", "keep_nan", "expected"),
    [
        (pd.Series([1.5, NAN]), False, ["1.5", None]),
        (pd.Series([1.5, NAN]), True, ["1.5", "NaN"]),
        (pd.Series([0.1, NAN], dtype="float32"), True, ["0.1", "NaN"]),
        (pd.Series([NAN, None, pd.NA, pd.NaT], dtype=object), False, [None] * 4),
        (pd.Series([NAN, None], dtype=object), True, ["NaN", None]),
        (pd.Series([Decimal("NaN"), None]), False, ["NaN", None]),
        (pd.Series(["1", NAN], dtype=object), False, ["1", None]),
        (pd.Series(pd.arrays.ArrowExtensionArray(pa.array([NAN, None]))), False, ["NaN", None]),
        (
            pd.Series(pd.arrays.FloatingArray(np.array([NAN, 0]), np.array([False, True]))),
            False,
            ["NaN", None],
        ),
        (pd.Series([2**53 + 1, None], dtype="Int64"), True, ["9007199254740993", None]),
        (pd.Series([1, None], dtype="category"), False, ["1", None]),
        (pd.Series([1, NAN], dtype="Sparse[float]"), False, ["1", None]),
    ],
)
def test_what_nan_means_in_pandas(ds, gate, column, keep_nan, expected):
    create(ds, "v numeric")
    gate.run(ds.name, wapgate.Rows(pd.DataFrame({"v": column}), keep_nan=keep_nan))
    assert [value for (value,) in served(ds, "v::text")] == expected


@pytest.mark.parametrize("make", [pa.table, pl.DataFrame])
def test_nan_is_not_null_in_arrow_and_polars(ds, gate, make):
    create(ds, "v float8, a float8[]")
    gate.run(ds.name, make({"v": [NAN, None], "a": [[NAN, None], None]}))
    assert served(ds, "v::text, a::text") == [("NaN", "{NaN,NULL}"), (None, None)]


@pytest.mark.parametrize(
    ("kind", "array", "expected"),
    [
        ("text", pa.array(["a", None]).dictionary_encode(), "a"),
        ("text", pa.array(["a", None], pa.string_view()), "a"),
        ("text", pa.RunEndEncodedArray.from_arrays([1, 2], ["a", None]), "a"),
        ("text", pa.nulls(2), None),
        ("real", pa.array([0.5, None], pa.float16()), "0.5"),
        ("uuid", pa.array([bytes(16), None], pa.uuid()), str(uuid.UUID(int=0))),
        ("jsonb", pa.array(["[1]", None], pa.json_()), "[1]"),
        ("int[]", pa.array([[1, 2], None], pa.list_(pa.int8(), 2)), "{1,2}"),
        ("jsonb[]", pa.array([[{"a": 1}], None]), '{"{\\"a\\": 1}"}'),
        (
            "jsonb",
            pa.array([[(0, "z")], [(1, "a"), (2, None)], None], pa.map_(pa.int8(), pa.string()))[
                1:
            ],
            '{"1": "a", "2": null}',
        ),
        (
            "jsonb",
            pa.array([{"d": Decimal("0.12345678901234567890"), "on": date(2024, 1, 2)}, None]),
            '{"d": 0.12345678901234567890, "on": "2024-01-02"}',
        ),
        (
            "interval",
            pa.array([(-1, 2, 3000), None], pa.month_day_nano_interval()),
            "-1 mons +2 days 00:00:00.000003",
        ),
    ],
)
def test_arrows_other_types(ds, gate, kind, array, expected):
    create(ds, f"v {kind}")
    gate.run(ds.name, pa.table({"v": array}))
    assert served(ds, "v::text") == [(expected,), (None,)]


def test_objects_are_not_forced_into_one_type(ds, gate):
    create(ds, "v numeric, j jsonb, at timestamptz", format={"time_zone": "Asia/Tokyo"})
    frame = pd.DataFrame(
        {
            "v": [Decimal("1.5"), 10**40],
            "j": [{"a": np.array([1, 2])}, {"b": Decimal("0.10")}],
            "at": [datetime(2024, 1, 1, 9), FOLDED.astimezone(ZoneInfo("Europe/Berlin"))],
        }
    )
    gate.run(ds.name, frame)
    assert served(ds, "v::text, j::text, at") == [
        ("1.5", '{"a": [1, 2]}', datetime(2024, 1, 1, tzinfo=UTC)),
        (str(10**40), '{"b": 0.10}', FOLDED),
    ]


def test_a_named_index_is_a_column_and_an_unnamed_one_is_not(ds, gate, tmp_path):
    ds.create("id int, v text")
    frame = pd.DataFrame({"id": [1, 2, 3], "v": ["a", "", None]})
    frame.iloc[[2]].set_axis(["x"]).to_parquet(tmp_path / "t.parquet")
    gate.run(ds.name, frame[:1].set_index("id"))
    gate.run(ds.name, frame[1:2])
    gate.run(ds.name, tmp_path / "t.parquet")
    assert ds.rows() == [(1, "a"), (2, ""), (3, None)]


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("timestamp", pd.Timestamp("2024-01-01 00:00:00.000000001")),
        ("timestamp", pd.Timestamp("2024-01-01", tz="UTC")),
        ("interval", pd.Timedelta(1, "ns")),
        ("numeric(4,2)", Decimal("1.239")),
        ("date", 20240131),
    ],
)
@pytest.mark.parametrize("dtype", [None, object])
def test_what_the_column_would_alter_is_rejected(ds, gate, kind, value, dtype):
    ds.create(f"v {kind}")
    with pytest.raises(wapgate.Rejected, match='column "v"'):
        gate.run(ds.name, pd.DataFrame({"v": [value]}, dtype=dtype))


@pytest.mark.parametrize(
    "data",
    [
        pd.DataFrame({"v": pd.period_range("2024-01", periods=1, freq="M")}),
        pl.DataFrame({"v": pl.Series([object()], dtype=pl.Object)}),
        [{"v": object()}],
    ],
)
def test_a_type_with_no_counterpart_is_named(ds, gate, data):
    ds.create("v text")
    with pytest.raises(TypeError, match="column 'v'"):
        gate.run(ds.name, data)


@pytest.mark.parametrize(
    ("frame", "convert"),
    [
        (
            pd.DataFrame({"v": pd.period_range("2024-01", periods=1, freq="M")}),
            lambda frame: frame.astype(str),
        ),
        (
            pl.DataFrame({"v": pl.Series([pd.Period("2024-01")], dtype=pl.Object)}),
            lambda frame: pl.DataFrame({"v": [str(value) for value in frame["v"]]}),
        ),
    ],
    ids=["pandas", "polars"],
)
def test_a_column_that_is_converted_as_advised_is_published(ds, gate, frame, convert):
    ds.create("v text")
    with pytest.raises(TypeError, match="convert it first"):
        gate.run(ds.name, frame, batch_id="b")
    gate.run(ds.name, convert(frame), batch_id="b")
    assert ds.ids() == ["2024-01"]
