"""Both clients read Parquet and folders by their writers' own rules, and agree."""

import subprocess
from datetime import UTC, date, datetime

import duckdb
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import wapgate

from harness.drafts import adopt
from harness.paths import CLI

NOON = datetime(2024, 7, 1, 12)
BERLIN = {"time_zone": "Europe/Berlin"}
VERSION = "org.apache.spark.version"


class Refused(Exception):
    pass


@pytest.fixture(params=["command", "python"])
def run(request, ds, gate, cli):
    """Publishes a path, or raises Refused with the reason."""

    def by_command(path):
        done = subprocess.run(
            [CLI, "run", ds.name, path], cwd=cli.folder, env=cli.env, capture_output=True, text=True
        )
        if done.returncode:
            raise Refused(done.stdout + done.stderr)

    def by_python(path):
        try:
            gate.run(ds.name, cli.folder / path)
        except (wapgate.Rejected, ValueError, TypeError) as error:
            raise Refused(str(error)) from error

    return by_command if request.param == "command" else by_python


@pytest.fixture
def write(cli):
    """Writes a file whose footer has only these entries, and names this writer."""

    def to_file(columns, name="f.parquet", *, entries=None, writer="", int96=False):
        path, table = cli.folder / name, pa.table(columns)
        path.parent.mkdir(parents=True, exist_ok=True)
        with pq.ParquetWriter(
            path, table.schema, store_schema=False, use_deprecated_int96_timestamps=int96
        ) as file:
            file.write_table(table)
            file.add_key_value_metadata(entries or {})
        if writer:
            own = pq.read_metadata(path).created_by.encode()
            path.write_bytes(path.read_bytes().replace(own, writer.encode().ljust(len(own))))
        return name

    return to_file


def by_duckdb(query, path):
    with duckdb.connect(config={"autoinstall_known_extensions": False}) as connection:
        connection.sql(query).write_parquet(str(path))


@pytest.mark.parametrize(
    ("kind", "exact", "inexact"),
    [(pa.float64(), 2**53 - 1, 1234567890123456789), (pa.float32(), 2**24 - 1, 123456789)],
)
@pytest.mark.parametrize("column", ["bigint", "numeric(30,0)"])
def test_a_float_that_may_have_lost_digits_is_no_whole_number(
    ds, run, write, kind, exact, inexact, column
):
    ds.create(f"id {column}")
    with pytest.raises(Refused, match="as integers"):
        run(write({"id": pa.array([float(-inexact)], kind)}))
    run(write({"id": [inexact]}))
    run(write({"id": pa.array([float(exact)], kind)}))
    assert ds.ids() == [exact, inexact]


def test_a_large_float_fits_a_column_of_floats(ds, run, write):
    ds.create("a real, b float8")
    run(write({"a": pa.array([-3e38], pa.float32()), "b": [1e300]}))
    assert ds.sql("SELECT * FROM t") == [(-3e38, 1e300)]


def test_sparks_timestamps_are_instants_in_any_zone_and_at_any_depth(ds, run, write):
    ds.create("doc jsonb, at timestamptz, many timestamptz[], utc timestamp", format=BERLIN)
    columns = {"doc": [{"n": 1, "at": NOON}], "at": [NOON], "many": [[NOON]], "utc": [NOON]}
    run(write(columns, entries={VERSION: "3.5.1"}, int96=True))
    instant = NOON.replace(tzinfo=UTC)
    doc = {"n": 1, "at": "2024-07-01T12:00:00.000000Z"}
    assert ds.sql("SELECT * FROM t") == [(doc, instant, [instant], NOON)]


@pytest.mark.parametrize("writer", ["impala", "pandas"])
def test_the_same_type_holds_the_time_on_the_clock_for_other_writers(ds, cli, run, write, writer):
    ds.create("at timestamptz", format=BERLIN)
    if writer == "impala":
        write({"at": [NOON]}, writer="impala version 4.1", int96=True)
    else:
        frame = pd.DataFrame({"at": [NOON]})
        frame.to_parquet(cli.folder / "f.parquet", use_deprecated_int96_timestamps=True)
    run("f.parquet")
    assert ds.ids() == [datetime(2024, 7, 1, 10, tzinfo=UTC)]


def test_hives_times_from_another_zone_are_not_taken_for_local_ones(ds, run, write):
    ds.create("at timestamp")
    with pytest.raises(Refused, match="a column with time zone"):
        run(write({"at": [NOON]}, entries={"writer.time.zone": "Europe/Berlin"}, int96=True))


LEGACY = {VERSION: "3.5.1", "org.apache.spark.legacyDateTime": ""}


@pytest.mark.parametrize(
    ("column", "value", "footer"),
    [
        ("date", date(1500, 3, 1), {"entries": LEGACY}),
        ("date[]", [None, date(1582, 10, 14)], {"entries": {VERSION: "2.4.8"}}),
        ("date", date(1, 1, 1), {"entries": {"writer.date.proleptic": "false"}}),
        ("timestamp", datetime(1899, 12, 31), {"entries": LEGACY}),
        ("timestamp", datetime(1500, 3, 1), {"entries": {VERSION: "3.0.3"}, "int96": True}),
        ("timestamp", datetime(1500, 3, 1), {"writer": "parquet-mr version 1.8.1", "int96": True}),
    ],
)
def test_an_early_date_in_the_legacy_calendar_is_refused(ds, run, write, column, value, footer):
    ds.create(f"v {column}")
    with pytest.raises(Refused, match="CORRECTED"):
        run(write({"v": [value]}, **footer))
    run(write({"v": [value]}, **footer | {"entries": {VERSION: "3.5.1"}}))
    assert ds.ids() == [value]


def test_later_dates_are_the_same_in_both_calendars(ds, run, write):
    ds.create("day date, at timestamp")
    first = (date(1582, 10, 15), datetime(1900, 1, 1))
    run(write({"day": [first[0], None], "at": [first[1], None]}, entries=LEGACY))
    assert ds.sql("SELECT * FROM t ORDER BY 1") == [first, (None, None)]


@pytest.mark.parametrize("kind", [pa.date32(), pa.timestamp("us")], ids=str)
@pytest.mark.parametrize("shape", ["alone", "struct", "list", "map"])
def test_a_moment_out_of_range_is_refused_wherever_it_is(ds, run, write, kind, shape):
    ds.create("v text")
    ticks = pa.int32() if kind.bit_width == 32 else pa.int64()
    largest = pa.array([2 ** (kind.bit_width - 1) - 1], ticks).view(kind)
    shapes = {
        "alone": largest,
        "struct": pa.StructArray.from_arrays([largest], ["at"]),
        "list": pa.ListArray.from_arrays([0, 1], largest),
        "map": pa.MapArray.from_arrays([0, 1], largest, pa.array([1])),
    }
    with pytest.raises(Refused, match=r"column .v.: a \S+ is out of range"):
        run(write({"v": shapes[shape]}))


def test_duckdbs_infinity_is_infinity(ds, cli, run):
    ds.create("day date, moment timestamptz")
    values = "(VALUES ('infinity'), ('-infinity'), ('2024-01-02 00:00:00'), (NULL)) t(v)"
    by_duckdb(f"SELECT v::date AS day, v::timestamp AS moment FROM {values}", cli.folder / "f.pq")
    run("f.pq")
    served = ds.sql("SELECT day::text FROM t WHERE day = (moment AT TIME ZONE 'UTC') ORDER BY day")
    assert served == [("-infinity",), ("2024-01-02",), ("infinity",)]


def test_text_with_no_mark_is_read_if_it_is_text(ds, run, write):
    ds.create("name text, day date, raw bytea")
    row = {"name": ["Zoë".encode()], "day": [b"2024-01-02"], "raw": [b"ab"]}
    run(write(row, "000000_0"))
    with pytest.raises(Refused, match="not UTF-8"):
        run(write(row | {"name": [b"\xff"]}))
    assert ds.sql("SELECT * FROM t") == [("Zoë", date(2024, 1, 2), b"ab")]


def test_impalas_text_is_drafted_as_text(ds, cli, write):
    write({"v": [b"a", b"b"] * 100}, "out/a_data.0.parq", writer="impala version 3.4")
    assert adopt(ds, cli("init", "out").stdout)["columns"][0]["type"] == "text"
    cli("run", ds.name, "out")
    assert set(ds.ids()) == {"a", "b"}


@pytest.mark.parametrize(("writer", "value"), [("DuckDB version v1.4.0", None), ("", "NULL")])
def test_a_folder_named_null_means_what_its_writer_meant(ds, run, write, writer, value):
    ds.create("id int, p text")
    write({"id": [1]}, "out/p=NULL/data_0.parquet", writer=writer)
    run("out")
    assert ds.sql("SELECT * FROM t") == [(1, value)]


@pytest.mark.parametrize("named", ["out", "out/day=2024-01-01", "out/day=2024-01-01/p=a%2Fb/f.pq"])
def test_a_file_gets_the_values_of_its_folders(ds, cli, run, write, named):
    ds.create("id int, day date DEFAULT current_date, p text")
    write({"id": [1]}, "out/day=2024-01-01/p=a%2Fb/f.pq")
    cli.file("out/_SUCCESS", "")
    cli.file("out/day=2024-01-01/.f.pq.crc", "crc")
    run(named)
    assert ds.sql("SELECT * FROM t") == [(1, date(2024, 1, 1), "a/b")]


@pytest.mark.parametrize(
    ("other", "words"),
    [
        ("day=1/f.parquet.bak", "no data file's extension"),
        ("day=1/old/f.parquet", "folder within"),
        ("_delta_log/0.parquet", "Delta"),
        ("_temporary/f.parquet", "still being written"),
    ],
)
def test_a_folder_that_would_lose_or_add_rows_is_refused(ds, run, write, other, words):
    ds.create("id int")
    write({"id": [1]}, "out/day=1/f.parquet")
    write({"id": [2]}, f"out/{other}")
    with pytest.raises(Refused, match=words):
        run("out/day=1")


@pytest.mark.parametrize("writer", ["duckdb", "pandas", "spark"])
def test_a_type_that_would_arrive_as_its_storage_is_refused(ds, cli, run, write, writer):
    ds.create("v text")
    if writer == "duckdb":
        by_duckdb("SELECT INTERVAL 1 DAY AS v", cli.folder / "f.parquet")
    elif writer == "pandas":
        pd.DataFrame({"v": [pd.Period("2024-01", "M")]}).to_parquet(cli.folder / "f.parquet")
    else:
        fields = '{"fields": [{"name": "v", "type": "interval year to month"}]}'
        write({"v": [14]}, entries={"org.apache.spark.sql.parquet.row.metadata": fields})
    with pytest.raises(Refused, match=r"column .v. is of the type"):
        run("f.parquet")


def test_a_uuid_or_json_may_be_nested(ds, cli, run):
    ds.create("a jsonb, b jsonb, c jsonb, d jsonb")
    one = "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"
    query = f"SELECT ['{one}'::uuid] a, {{'u': a[1]}} b, {{'j': '[1]'::json}} c, ['1'::json] d"
    by_duckdb(query, cli.folder / "f.parquet")
    run("f.parquet")
    assert ds.sql("SELECT * FROM t") == [([one], {"u": one}, {"j": [1]}, [1])]


def test_an_id_that_pandas_made_a_double_is_drafted_as_a_whole_number(ds, cli, run, write):
    name = write({"user_id": [1234567890123456789.0, None], "icd_code": [250.1, 3], "x": [1.0, 2]})
    columns = adopt(ds, cli("init", name).stdout)["columns"]
    assert [each["type"] for each in columns] == ["bigint", *["double precision"] * 2]
    with pytest.raises(Refused, match="as integers"):
        run(name)
