"""A folder stands for its data files, as one batch or as one batch each."""

import gzip
import json
import shlex
from datetime import UTC, datetime

import pytest

from harness import lines, numbered
from harness.drafts import adopt


@pytest.fixture
def put(cli):
    def write(**files):
        for name, content in files.items():
            (cli.folder / name).parent.mkdir(parents=True, exist_ok=True)
            cli.file(name, content)

    return write


def outcomes(printed):
    rows = printed[printed.index("FILE ") :].splitlines()[1:]
    return [tuple(row.split()[1:3]) for row in rows]


def test_a_folder_is_one_batch_without_its_markers_and_hidden_files(ds, cli, put):
    ds.create("id int")
    put(
        **{
            "out/part-1.csv.gz": gzip.compress(numbered(2, 3).encode()),
            "out/part-0.csv": numbered(2),
            "out/part-2.csv": "",
            "out/_SUCCESS": "",
            "out/.part-0.csv.crc": "crc",
            "out/_temporary/x.csv": numbered(1),
        }
    )
    assert "4 rows" in cli("init", "out/").stdout
    batch = cli.json("run", ds.name, "out")
    assert [part["source"] for part in batch["parts"]] == ["out/part-0.csv", "out/part-1.csv.gz"]
    assert ds.ids() == [1, 2, 3, 4]


def test_a_folder_is_for_the_table_that_it_is_named_after(ds, cli, put):
    ds.sql("CREATE TABLE a (id int); CREATE TABLE b (id int)")
    ds.apply(ds.table("a"), ds.table("b"))
    put(**{"a/part-0.csv": numbered(1), "other/part-0.json": '[{"id": 2}]'})
    cli("run", ds.name, "a", "b=other")
    assert (ds.ids("a"), ds.ids("b")) == ([1], [2])


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("_SUCCESS", "no data files"),
        ("old/f.csv", "folder within"),
        ("f.csv.bak", "no data file's extension"),
        ("p=NULL/f.csv", "DuckDB"),
        (".hoodie/0.commit", "Hudi"),
        ("_spark_metadata/0", "Spark stream"),
        ("_delta_log/0.json", "Delta"),
    ],
)
def test_a_folder_that_would_lose_or_add_rows_is_refused(ds, cli, put, name, word):
    ds.create("id int")
    put(**{f"out/{name}": numbered(1)})
    assert word in cli("run", ds.name, "out", code=2).stderr


def test_each_file_is_a_batch_in_name_order_with_its_date_and_is_published_once(ds, cli, put):
    ds.create("id int", "range: {column: id, min: 1}")
    put(
        **{
            "in/s_20240103.csv": numbered(1, 3),
            "in/s_2024-01-02.csv": numbered(1, 0),
            "in/s_2024-01-01.csv": numbered(1),
        }
    )
    first = cli("run", ds.name, "in", "--each", code=1).stdout
    ids = ["s_2024-01-01", "s_2024-01-02", "s_20240103"]
    assert outcomes(first) == list(zip(ids, ["PUBLISHED", "REJECTED", "PUBLISHED"], strict=True))
    assert "in/s_2024-01-02.csv --batch s_2024-01-02 --retry" in first
    assert ds.get(ids[2]).as_of.ToDatetime(UTC) == datetime(2024, 1, 3, tzinfo=UTC)

    put(**{"in/s_2024-01-02.csv": numbered(1, 2)})
    again = cli("run", ds.name, "in", "--each", "--retry").stdout
    assert outcomes(again) == list(zip(ids, ["SKIPPED", "PUBLISHED", "SKIPPED"], strict=True))
    assert ds.ids() == [1, 2, 3]


@pytest.mark.parametrize("pattern", ["wap", "tap"])
def test_a_published_file_that_has_changed_is_not_passed_over(ds, cli, put, pattern):
    ds.create("id int", dataset={"pattern": pattern})
    put(**{"a.csv": numbered(1), "b.csv": lines("id", 5)})
    assert json.loads(cli("run", ds.name, "a.csv", "--each", "--json").stdout)["batch_id"] == "a"
    put(**{"a.csv": numbered(2)})
    printed = cli("run", ds.name, "b.csv", "a.csv", "--each", code=3).stdout
    assert (outcomes(printed), ds.ids()) == ([("a", "FAILED"), ("b", "PUBLISHED")], [1, 5])
    assert "has changed" in printed


def test_two_files_cannot_share_a_batch(ds, cli, put):
    ds.create("id int")
    put(**{"x/a.csv": numbered(1), "y/a.csv": numbered(1)})
    assert "both be batch a" in cli("run", ds.name, "x", "y", "--each", code=2).stderr
    assert ds.ids() == []


def test_a_folder_that_spark_wrote_is_one_batch_and_an_unfinished_file_is_none(ds, cli, put):
    ds.create("id int", mode="replace")
    put(
        **{
            "2024-01-02/part-0.csv": numbered(1),
            "2024-01-02/part-1.csv": numbered(1, 2),
            "2024-01-02/_SUCCESS": "",
            "in/z.csv.part": numbered(1, 9),
        }
    )
    printed = cli("run", ds.name, "2024-01-02/", "in", "--each").stdout
    assert (outcomes(printed), ds.ids()) == (
        [("2024-01-02", "PUBLISHED"), ("-", "NOT")],
        [1, 2],
    )
    assert "still being written" in cli("run", ds.name, "in", code=2).stderr


def days(ds):
    return ds.sql("SELECT id, day::text FROM t ORDER BY 2, 1")


def as_of(ds, batch):
    return ds.get(batch).as_of.ToDatetime().isoformat()


def test_numbers_in_names_sort_as_numbers(ds, cli, put):
    ds.create("id int", mode="replace")
    put(**{f"in/export_{n}.csv": numbered(1, n) for n in (9, 10, 100)})
    printed = cli("run", ds.name, "in", "--each").stdout
    assert [name for name, _ in outcomes(printed)] == ["export_9", "export_10", "export_100"]
    assert ds.ids() == [100]


def test_dated_files_go_oldest_first_whatever_they_are_called(ds, cli, put):
    ds.create("id int", mode="replace")
    put(**{"in/a_20240102_180000.csv": numbered(1, 2), "in/b_20240102T0600.csv": numbered(1)})
    cli("run", ds.name, "in", "--each")
    assert (ds.ids(), as_of(ds, "a_20240102_180000")) == ([2], "2024-01-02T18:00:00")


@pytest.mark.parametrize("pattern", ["wap", "tap"])
@pytest.mark.parametrize(
    ("older", "newer"),
    [("2024-03-09", "2024-03-10"), ("20240310T0600", "20240310T1800"), ("e_9", "e_10")],
)
def test_a_late_file_does_not_replace_a_newer_one_unless_told_to(
    ds, cli, put, pattern, older, newer
):
    ds.create("id int", mode="replace", dataset={"pattern": pattern})
    put(**{f"in/{newer}.csv": numbered(1, 10)})
    cli("run", ds.name, "in", "--each")
    put(**{f"in/{older}.csv": numbered(1, 9)})
    done = cli("run", ds.name, "in", "--each", code=3)
    assert (outcomes(done.stdout), ds.ids()) == ([(older, "FAILED"), (newer, "SKIPPED")], [10])
    assert "newer data is served" in done.stdout
    cli(*shlex.split(done.stderr[done.stderr.rindex("wapgate run") :])[1:])
    assert ds.ids() == [9]
    cli("run", ds.name, "in", "--each")


def test_only_data_files_are_batches_and_the_others_are_listed(ds, cli, put):
    ds.create("id int")
    others = ["a.csv.bak", "a.csv~", "a.md5", "README", "b.dat"]
    put(**{f"in/{name}": numbered(1, n) for n, name in enumerate(["a.csv", *others], 1)})
    printed = cli("run", ds.name, "in", "--each").stdout
    assert (ds.ids(), printed.count("no data file's extension")) == ([1], len(others))
    assert "a.md5" in cli("run", ds.name, "in", "--each", "--json").stderr
    cli("run", ds.name, "in/b.dat", "--each")
    assert ds.ids() == [1, 6]


@pytest.mark.parametrize("pattern", ["wap", "tap"])
def test_a_file_gets_its_folders_value_however_it_is_named(ds, cli, put, pattern):
    ds.create("id int, day date DEFAULT current_date", dataset={"pattern": pattern})
    put(**{f"days/run=7/day=2024-01-0{n}/f.csv": numbered(1) for n in (1, 2)})
    put(**{"days/run=7/DAY=2024-01-03/f.json": '{"id": 1}\n{"id": 2, "day": "2024-01-04"}'})
    cli("run", ds.name, "days/run=7/day=2024-01-01/", "--batch", "b")
    cli("run", ds.name, "days/run=7/day=2024-01-01/f.csv", "--batch", "b")
    cli("run", ds.name, "days/run=7/day=2024-01-02", "--batch", "b", code=3)
    cli("run", ds.name, "days/run=7/day=2024-01-02/f.csv")
    cli.folder /= "days/run=7/DAY=2024-01-03"
    cli("run", ds.name, ".")
    assert days(ds) == [(1, "2024-01-01"), (1, "2024-01-02"), (1, "2024-01-03"), (2, "2024-01-04")]


def test_a_folders_column_that_the_table_lacks_is_an_extra_one(ds, cli, put):
    ds.create("id int")
    put(**{"out/shop=a/f.csv": numbered(1)})
    assert "format.extra_columns" in cli("run", ds.name, "out", code=1).stdout
    ds.apply(ds.table("t", format={"extra_columns": "ignore"}))
    cli("run", ds.name, "out")
    assert ds.ids() == [1]


def test_a_file_with_no_header_leaves_out_its_folders_columns(ds, cli, put):
    ds.create("day date, id int", format={"header_line": 0})
    put(**{"out/day=2024-01-01/000000_0": "1\n"})
    cli("run", ds.name, "out")
    assert days(ds) == [(1, "2024-01-01")]


def test_a_draft_has_the_folders_columns(ds, cli, put):
    put(**{f"out/day=2024-01-0{n}/part-00000.csv": numbered(1, n) for n in (1, 2)})
    columns = adopt(ds, cli("init", "out").stdout)["columns"]
    assert [column["type"] for column in columns] == ["bigint", "date"]
    cli("run", ds.name, "out")
    assert days(ds) == [(1, "2024-01-01"), (2, "2024-01-02")]


@pytest.mark.parametrize("named", [["days"], ["days/day=2024-01-02/", "days/day=2024-01-01"]])
def test_each_day_of_a_partitioned_folder_is_one_batch(ds, cli, put, named):
    ds.create("id int, day date, shop text", mode="replace_partitions", partition_by=["day"])
    put(
        **{
            f"days/day=2024-01-0{day}/shop={shop}/part-00000.csv": numbered(1, shop)
            for day in (1, 2)
            for shop in (1, 2)
        }
    )
    printed = cli("run", ds.name, *named, "--each").stdout
    assert outcomes(printed) == [("day=2024-01-01", "PUBLISHED"), ("day=2024-01-02", "PUBLISHED")]
    assert days(ds) == [(n, f"2024-01-0{day}") for day in (1, 2) for n in (1, 2)]
    assert as_of(ds, "day=2024-01-02") == "2024-01-02T00:00:00"


def test_folders_of_year_month_and_day_give_a_date(ds, cli, put):
    ds.create("id int, year int, month int, day int", mode="replace")
    put(**{f"out/year=2024/month={n}/day=1/000000_0": numbered(1, n) for n in (9, 10)})
    put(**{"out/year=2024_$folder$": ""})
    cli("run", ds.name, "out", "--each")
    assert ds.sql("SELECT * FROM t") == [(10, 2024, 10, 1)]
    assert as_of(ds, "year=2024,month=9,day=1") == "2024-09-01T00:00:00"


def test_a_jobs_files_are_one_batch_without_a_marker_too(ds, cli, put):
    ds.create("id int", mode="replace")
    put(**{f"out/part-0000{n}-a.csv": numbered(1, n) for n in (1, 2)})
    assert outcomes(cli("run", ds.name, "out", "--each").stdout) == [("out", "PUBLISHED")]
    assert ds.ids() == [1, 2]


@pytest.mark.parametrize(
    ("name", "value"), [("__HIVE_DEFAULT_PARTITION__", None), ("%4EULL", "NULL")]
)
def test_a_folder_named_null_is_settled_by_the_names_that_are_advised(ds, cli, put, name, value):
    ds.create("id int, p text DEFAULT 'none'")
    put(**{"out/p=NULL/f.csv": numbered(1)})
    assert f"={name}" in cli("run", ds.name, "out", code=2).stderr
    (cli.folder / "out/p=NULL").rename(cli.folder / f"out/p={name}")
    cli("run", ds.name, "out")
    assert ds.sql("SELECT * FROM t") == [(1, value)]


@pytest.mark.parametrize(
    ("dates", "order", "day"),
    [
        (["31-12-2025", "01-01-2026", "01-02-2026"], None, "2026-02-01T00:00:00"),
        (["12312025", "01012026", "01022026_0615_x"], None, "2026-01-02T00:00:00"),
        (["02.01.2026", "1.2.2026"], "dmy", "2026-02-01T00:00:00"),
        (["31-12-2025-06-10-00", "01-01-2026-05-10-00"], None, "2026-01-01T05:10:00"),
        (["31Dec2025", "January 2nd, 2026", "2026-FEB-1"], None, "2026-02-01T00:00:00"),
        (["Dec_2025", "Jan_2026", "Feb_2026", "Mar_2026", "April2026"], None, None),
        (["12-2025", "01-2026"], None, None),
        (["Q4_2025", "Q1_2026"], None, None),
    ],
)
def test_dates_that_are_not_year_first_go_oldest_first_too(ds, cli, put, dates, order, day):
    ds.create("id int", mode="replace", format={"date_order": order} if order else {})
    put(**{f"in/stock_{date}.csv": numbered(1, n) for n, date in enumerate(dates, 1)})
    printed = cli("run", ds.name, "in", "--each", "--json").stdout
    sent = [json.loads(line)["batch_id"] for line in printed.splitlines()]
    assert (sent, ds.ids()) == ([f"stock_{date}" for date in dates], [len(dates)])
    assert day is None or as_of(ds, sent[-1]) == day


def test_a_late_month_does_not_replace_a_newer_one(ds, cli, put):
    ds.create("id int", mode="replace")
    put(**{"in/StockJan2026.csv": numbered(1, 2)})
    cli("run", ds.name, "in", "--each")
    put(**{"in/StockDec2025.csv": numbered(1)})
    cli("run", ds.name, "in", "--each", code=3)
    assert ds.ids() == [2]


@pytest.mark.parametrize(
    ("dates", "advice"),
    [
        (["02-01-2026", "01-02-2026"], "format.date_order"),
        (["31-12-25", "01-01-26"], "year first"),
        (["122025", "012026"], "year first"),
        (["Dec", "Jan"], "year first"),
    ],
)
def test_names_that_leave_the_order_in_doubt_are_refused(ds, cli, put, dates, advice):
    ds.create("id int", mode="replace")
    put(**{f"in/stock_{date}.csv": numbered(1) for date in dates})
    assert advice in cli("run", ds.name, "in", "--each", code=2).stderr
    assert ds.ids() == []
    cli("init", "in")


def test_a_batchs_id_has_no_folders_value_but_a_date(ds, cli, put):
    ds.create("id int, v text", mode="replace")
    days = ["2024-01-01 06%3A00%3A00", "31-12-2024"]
    values = [*days, "secret-2025-01-01", "secret9", "secret10"]
    put(**{f"in/v={v}/f.csv": numbered(1, n) for n, v in enumerate(values, 1)})
    printed = cli("run", ds.name, "in", "--each", "--json").stdout
    sent = [json.loads(line)["batch_id"] for line in printed.splitlines()]
    assert (sent[:2], "secret" in str(sent)) == ([f"v={day}" for day in days], False)
    assert ds.ids() == [5]
    assert cli("run", ds.name, "in", "--each").stdout.count("SKIPPED") == 5
