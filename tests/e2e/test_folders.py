"""A folder stands for its data files, as one batch or as one batch each."""

import gzip
import json
from datetime import UTC, datetime

import pytest

from harness import lines, numbered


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
        ("day=1/f.csv", "column day"),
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
        [("2024-01-02", "PUBLISHED"), ("z.csv.part", "NOT")],
        [1, 2],
    )
    assert "still being written" in cli("run", ds.name, "in", code=2).stderr
