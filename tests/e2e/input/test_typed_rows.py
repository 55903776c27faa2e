"""Rows from a client that has no file."""

import pytest

from harness import blockers, pb, result


def block(value):
    return pb.RowBlock(columns=["v", "id"], rows=[{"values": [value, {"int_value": 1}]}])


@pytest.mark.parametrize(
    ("sql_type", "value", "text"),
    [
        ("text", {}, None),
        ("text", {"text_value": ""}, ""),
        ("text", {"text_value": "NA"}, "NA"),
        ("bigint", {"int_value": -(2**63)}, str(-(2**63))),
        ("numeric", {"double_value": 0.1}, "0.1"),
        ("float8", {"double_value": float("nan")}, "NaN"),
        ("bool", {"bool_value": False}, "false"),
        ("bytea", {"bytes_value": b"\0\\\xff"}, "\\x005cff"),
        ("numeric", {"decimal_value": "1.234"}, "1.234"),
        ("timestamptz", {"timestamp_value": {"nanos": 1000}}, "1970-01-01 00:00:00.000001+00"),
        ("text[]", {"list_value": {"values": [{"text_value": 'a"'}, {}]}}, '{"a\\"",NULL}'),
        ("int[]", {"list_value": {}}, "{}"),
    ],
)
def test_a_value_arrives_exactly_whatever_the_format_says_of_files(ds, sql_type, value, text):
    files = {"decimal": ",", "thousands": ".", "null_values": ["NA"], "time_zone": "Asia/Tokyo"}
    ds.create(f"id int, v {sql_type}", format=files)
    ds.run(block(value))
    assert ds.db.value("SELECT v::text FROM t") == text


@pytest.mark.parametrize(
    ("sql_type", "value", "shown"),
    [
        ("int", {"int_value": 2**31}, str(2**31)),
        ("int", {"double_value": 1.5}, "1.5"),
        ("numeric(4,2)", {"decimal_value": "1.239"}, "1.239"),
        ("date", {"text_value": "today"}, "today"),
    ],
)
def test_a_value_that_would_change_is_refused(ds, sql_type, value, shown):
    ds.create(f"id int, v {sql_type}")
    batch = ds.check(block(value))
    assert blockers(batch) == ["input"]
    assert shown in result(batch).message


def test_only_the_first_block_need_name_the_columns(ds):
    ds.create("id int, v int")
    later = pb.RowBlock(rows=[{"values": [{"int_value": 6}, {"int_value": 2}]}])
    ds.run([block({"int_value": 5}), later])
    assert ds.rows() == [(1, 5), (2, 6)]


def test_a_row_of_the_wrong_width_is_refused(ds):
    ds.create("id int, v int")
    short = pb.RowBlock(rows=[{"values": [{"int_value": 6}]}])
    assert blockers(ds.check([block({}), short])) == ["input"]
