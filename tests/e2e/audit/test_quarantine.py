"""Rows in = rows published + rows quarantined."""

import csv
import io
from datetime import date
from decimal import Decimal

import pytest

from harness import blockers, cells, lines, numbered, result, state, statuses

POSITIVE = "name: positive, range: {column: id, min: 1}, on_fail: quarantine"
LENIENT = {"bad_rows": "quarantine", "max_quarantined": "100%"}


def counts(batch):
    (table,) = batch.audit.tables
    return table.rows_in, table.rows, table.rows_quarantined


def test_the_other_checks_judge_the_rest(ds):
    ds.create("id int", "aggregate: {function: min, column: id, min: 1}", POSITIVE, **LENIENT)
    batch = ds.run(lines("id", 1, -1, -1, 2), "b")
    assert statuses(batch) == {"aggregate_min_id": "PASSED", "positive": "WARNED"}
    assert (counts(batch), ds.ids()) == ((4, 2, 2), [1, 2])
    rows = [(cells(row), list(row.checks), row.quarantined) for row in ds.failed_rows()]
    assert rows == [(("-1",), ["positive"], True)] * 2


def test_a_row_that_offends_twice_is_set_aside_once(ds):
    even = "name: even, expression: {sql: id % 2 = 0}, on_fail: quarantine"
    ds.create("id int", POSITIVE, even, **LENIENT)
    assert counts(ds.check(lines("id", -1, 2), "b")) == (2, 1, 1)
    (row,) = ds.failed_rows()
    assert sorted(row.checks) == ["even", "positive"]


@pytest.mark.parametrize(
    ("check", "served"),
    [
        ("unique: {columns: [id]}", [1, 3, 9]),
        ("relationships: {columns: [id], to: $schema.parent}", [1, 2, 2, 9]),
        ("sql: {query: 'SELECT * FROM {{ table }} WHERE id < 3'}", [3, 9, 9]),
        ("expression: {sql: id > 2}, where: id > 1", [1, 3, 9, 9]),
    ],
)
def test_any_row_check_can_quarantine(ds, check, served):
    ds.sql("CREATE TABLE parent AS SELECT generate_series(1, 2) id")
    ds.create("id int", f"{check}, on_fail: quarantine", **LENIENT)
    ds.sql("INSERT INTO t VALUES (9)")
    ds.run(lines("id", 1, 2, 2, 3, 9))
    assert ds.ids() == served


def test_unparseable_rows_are_kept_with_their_line_and_reason(ds):
    ds.create("id int, v varchar(3), host inet", **LENIENT)
    bad = [b"x,a,", b"2,abcd,", b"3", b"4,a,,surplus", b"5,\xff,", b"6,a\0,", b"7,a,nowhere"]
    batch = ds.run(b"\n".join([b"id,v,host", b"1,a,", *bad, b"8,b,::1"]), "b")
    assert (counts(batch), ds.ids()) == ((9, 2, 7), [1, 8])
    assert (statuses(batch), result(batch).failures) == ({"bad_rows": "WARNED"}, 7)
    rows = {row.line: row for row in ds.failed_rows(check="bad_rows")}
    assert sorted(rows) == list(range(3, 10))
    assert all(row.quarantined and row.reason and row.part == "1" for row in rows.values())
    assert (cells(rows[4])[:2], cells(rows[6])[-1]) == (("2", "abcd"), "surplus")


def test_wrong_columns_are_never_quarantined(ds):
    ds.create("id int", **LENIENT)
    assert blockers(ds.check(lines("other", 1))) == ["input"]


@pytest.mark.parametrize(
    ("limit", "bad", "passes"),
    [
        (None, ["-1"], True),
        (None, ["-1", "x"], False),
        (2, ["-1", "x"], True),
        (0, ["x"], False),
        ("2.5%", ["-1", "-2", "-3"], False),
    ],
)
def test_too_many_quarantined_rows_reject_the_batch(ds, limit, bad, passes):
    keys = {} if limit is None else {"max_quarantined": limit}
    ds.create("id int", POSITIVE, bad_rows="quarantine", **keys)
    batch = ds.check(numbered(100 - len(bad)) + lines(*bad))
    assert blockers(batch) == ([] if passes else ["max_quarantined"])


def test_quarantining_every_row_does_not_wipe_the_table(ds):
    ds.create("id int", POSITIVE, mode="replace", **LENIENT)
    assert blockers(ds.check(lines("id", -1))) == ["not_empty"]


def test_auditing_again_sees_the_same_input(ds):
    ds.create("id int", POSITIVE, bad_rows="quarantine", max_quarantined=1)
    ds.stage(lines("id", 1, -1, "x"))
    for _ in range(2):
        batch = ds.audit()
        assert (state(batch), counts(batch)) == ("REJECTED", (3, 1, 2))
    ds.apply(ds.table("t", **LENIENT))
    assert counts(ds.audit()) == (3, 2, 1)
    ds.publish()
    assert ds.ids() == [-1, 1]


def test_quarantined_rows_outlive_a_swap(ds):
    ds.create("id int", POSITIVE, mode="replace", dataset={"strategy": "swap"}, **LENIENT)
    ds.run(lines("id", 1, -1, "x"), "b")
    assert ds.ids() == [1]
    assert sorted(cells(row) for row in ds.failed_rows()) == [("-1",), ("x",)]


def test_the_rows_can_be_exported_corrected_and_appended(ds, cli):
    german = {"delimiter": ";", "decimal": ",", "thousands": ".", "date_order": "dmy"}
    ds.create("id int, price numeric, day date, note text", POSITIVE, format=german, **LENIENT)
    data = lines(
        "id;price;day;note",
        "1;1;01.01.2024;",
        '-2;1,234;01.02.2024;"a;b"',
        'oops;2,5;03.04.2024;""',
    )
    cli("run", ds.name, cli.file("f.csv", data), "--batch", "b")
    assert "oops" in cli("rows", ds.name, "b").stdout
    exported = cli("rows", ds.name, "b", "--csv").stdout
    header, *rows = csv.reader(io.StringIO(exported), delimiter=";")
    assert (header[-1], [bool(row[-1]) for row in rows]) == ("_wapgate_reason", [True, True])

    corrected = exported.replace("-2;", "2;").replace("oops;", "3;")
    cli("run", ds.name, cli.file("corrected.csv", corrected))
    assert ds.rows()[1:] == [
        (2, Decimal("1.234"), date(2024, 2, 1), "a;b"),
        (3, Decimal("2.5"), date(2024, 4, 3), ""),
    ]
