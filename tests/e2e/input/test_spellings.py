"""What is ambiguous is never guessed, and no value is cut, rounded or reinterpreted."""

import pytest

from harness import blockers, lines, result

GERMAN = {"decimal": ",", "thousands": "."}
BERLIN = {"time_zone": "Europe/Berlin"}


@pytest.mark.parametrize(
    ("sql_type", "settings", "cell", "value"),
    [
        ("date", {"date_order": "dmy"}, "01/02/2024", "2024-02-01"),
        ("date", {"date_order": "mdy"}, "01/02/2024", "2024-01-02"),
        ("date", {"date_order": "dmy"}, "1.2.2024", "2024-02-01"),
        ("date", {"date_order": "dmy"}, "2024-01-02", "2024-01-02"),
        ("timestamp", {"date_order": "dmy"}, "01/02/2024 13:30", "2024-02-01 13:30:00"),
        ("timestamptz", {}, "2024-07-01 12:00", "2024-07-01 12:00:00+00"),
        ("timestamptz", BERLIN, "2024-07-01 12:00", "2024-07-01 10:00:00+00"),
        ("timestamptz", BERLIN, "2024-07-01T12:00:00Z", "2024-07-01 12:00:00+00"),
        ("int", {"thousands": ","}, "1,234", "1234"),
        ("int", {}, " 42 ", "42"),
        ("numeric", {"thousands": ","}, "-1,234,567.5", "-1234567.5"),
        ("numeric", GERMAN, "1.234,5", "1234.5"),
        ("numeric", GERMAN, "1.234", "1234"),
        ("float8", {"decimal": ","}, "0,25", "0.25"),
        ("numeric(4,2)", {}, "1.230", "1.23"),
        ("varchar(3)", {}, "äöü", "äöü"),
        ("text", GERMAN, "1.234,5", "1.234,5"),
        ("bool", {}, "TRUE", "true"),
    ],
)
def test_a_spelling_that_is_settled_reads_as_its_value(ds, sql_type, settings, cell, value):
    ds.create(f"id int, v {sql_type}", format=settings)
    ds.run(lines("id|v", f"1|{cell}"))
    assert ds.db.value("SELECT v::text FROM t") == value


@pytest.mark.parametrize(
    ("sql_type", "settings", "cell", "key"),
    [
        ("date", {}, "01/02/2024", "date_order"),
        ("timestamptz", {}, "01/02/2024 10:00", "date_order"),
        ("date", {"date_order": "mdy"}, "13/02/2024", ""),
        ("date", {}, "2024-02-30", ""),
        ("date", {}, "today", ""),
        ("date", {}, "epoch", ""),
        ("date", {}, "2024-01-02 13:30", ""),
        ("timestamptz", {}, "now", ""),
        ("timestamptz", BERLIN, "2024-03-31 02:30", ""),
        ("timestamp(0)", {}, "2024-01-02 10:00:00.6", ""),
        ("int", {}, "1,234", "thousands"),
        ("numeric", {}, "1,234", "decimal"),
        ("numeric", {"thousands": ","}, "1,23", ""),
        ("numeric", {"decimal": ","}, "1.5", ""),
        ("int", {}, "1.5", ""),
        ("smallint", {}, "32768", ""),
        ("numeric(4,2)", {}, "1.239", ""),
        ("numeric(4,2)", {}, "123", ""),
        ("real", {}, "1e39", ""),
        ("varchar(3)", {}, "abcd", ""),
        ("char(3)", {}, "abcd", ""),
        ("bool", {}, "maybe", ""),
        ("uuid", {}, "123", ""),
        ("jsonb", {}, "{broken", ""),
        ("numeric(4,2)[]", {}, "{1.239}", ""),
        ("varchar(3)[]", {}, "{abcd}", ""),
        ("date[]", {}, "{today}", ""),
        ("cents", {}, "1.239", ""),
        ("cents", {}, "-1", ""),
        ("mood", {}, "angry", ""),
    ],
)
def test_any_other_is_refused_with_line_column_value_and_key(ds, sql_type, settings, cell, key):
    ds.sql("""CREATE DOMAIN cents AS numeric(4,2) CHECK (VALUE >= 0);
              CREATE TYPE mood AS ENUM ('calm')""")
    ds.create(f"id int, reading {sql_type}", format=settings)
    batch = ds.check(lines("id|reading", "1|", f"2|{cell}"))
    assert blockers(batch) == ["input"]
    words = ["line 3", "reading", cell.strip("{}"), key]
    assert [word for word in words if word not in result(batch).message] == []
