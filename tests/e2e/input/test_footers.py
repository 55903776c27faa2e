"""Titles and footers are listed or refused, and never served. No row is taken for one."""

import csv
import io
import random
import re
from datetime import date, timedelta
from decimal import Decimal

import pytest

from harness import blockers, lines, refused, result, state
from harness.drafts import adopt

TITLES = [["Statement"], ["Account:", "DE12 3456"], ["Updated", "2026-01-31"], []]
NOTES = [
    "Source: the statistical office",
    "Past performance, as ever, is no guide to the future",
    "* Provisional",
    "2026-02-01 06:00:00",
]


def statement(r):
    """The rows of a file, and those of its titles and its footer."""
    rows = [
        (
            date(2026, 1, 1) + timedelta(n),
            r.choice(["Rent", "Tea, loose", "Total"]),
            Decimal(r.randint(-5000, 90000)).scaleb(-2),
        )
        for n in range(r.randint(3, 60))
    ]
    titles = [*r.sample(TITLES, r.randint(1, 3)), []] * r.randrange(2)
    total = [r.choice(["Total", "Yhteensä", ""]), "", sum(row[2] for row in rows)]
    footer = [total] * r.randrange(2) + [[note] for note in r.sample(NOTES, r.randrange(3))]
    if footer:
        footer.insert(r.randrange(len(footer)), [])
    return rows, titles, footer[0 if footer and footer[0] else 1 :]


def saved(r, records):
    text, width = io.StringIO(), r.choice([0, 3])
    quoting = r.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    ending = r.choice(["\n", "\r\n"])
    writer = csv.writer(text, delimiter=r.choice(",;\t"), lineterminator=ending, quoting=quoting)
    writer.writerows([*record, *[""] * (width - len(record))] for record in records)
    return text.getvalue()


@pytest.mark.parametrize("seed", range(16))
def test_following_the_advice_serves_the_rows_and_lists_the_rest(ds, cli, seed):
    r = random.Random(seed)
    rows, titles, footer = statement(r)
    text = saved(r, [*titles, ["day", "text", "amount"], *rows, *footer, *[[]] * r.randrange(3)])
    cli.file("f.csv", text)
    flags = []
    for _ in range(3):
        with cli.start("init", "f.csv", *flags) as init:
            draft, refusal = (stream.decode() for stream in init.communicate())
        if draft:
            break
        offered = re.findall(r"(--header-line|--footer-lines) (\d+)", refusal)
        assert offered, text
        flags += max(offered, key=lambda flag: int(flag[1]))
    assert ("--footer-lines" in flags) == bool(footer), text
    adopt(ds, draft)
    (part,) = cli.json("run", ds.name, "f.csv")["parts"]
    assert ds.rows() == rows
    assert len(part["skipped_lines"]) == len(titles) + len(footer)


@pytest.mark.parametrize("columns", ["day text, amount text", "day date, amount int"])
@pytest.mark.parametrize("bad_rows", ["reject", "quarantine"])
def test_a_total_is_refused_under_any_contract(ds, columns, bad_rows):
    ds.create(columns, bad_rows=bad_rows)
    batch = ds.check(lines("day,amount", "2026-01-01,10", "2026-01-02,20", "Total,30"))
    assert blockers(batch) == ["input"]
    assert re.search("line 4.*format.footer_lines: 1", result(batch).message)


def test_the_report_lists_the_footer(ds, cli):
    ds.create("id int", format={"footer_lines": 2})
    printed = cli("run", ds.name, cli.file("f.csv", lines("id", 1, "Total", "The end", ""))).stdout
    assert "line 3 of f.csv: Total" in printed and "line 4 of f.csv: The end" in printed
    assert ds.ids() == [1]


def test_only_a_change_in_what_is_left_out_outdates_staged_rows(ds):
    ds.create("id int")
    ds.stage(lines("id", 1, 2))
    ds.apply(ds.table("t", format={"footer_lines": 0}))
    assert state(ds.audit()) == "PASSED"
    ds.apply(ds.table("t", format={"footer_lines": 1}))
    with refused("COLUMNS_CHANGED"):
        ds.audit()


DAYS = "day,id,amount\n2026-01-02,11,1.25\n2026-01-02,12,7.25\n2026-01-02,13,2.25\n"


def test_no_row_is_left_out_in_place_of_a_footer(ds):
    ds.create("day date, id int, amount numeric", format={"footer_lines": 1})
    row = "2026-01-02,14,5.25\n"
    for end in (2, 6, 10, 11, 12, 14, 16, 18, 19):
        message = result(ds.check(DAYS + row[:end])).message
        assert re.search("line 5.*reads as a row of data.*cut short", message)
    ds.apply(ds.table("t", format={"footer_lines": 2}))
    assert "line 4" in result(ds.check(DAYS + "Total,,10.75\n")).message
    ds.run(DAYS + "\n" + row)
    assert len(ds.rows()) == 3


@pytest.mark.parametrize(
    ("rows", "footer"),
    [
        ("a,b,c\nAnn,1,10\nBob,7,20\n", "Keskiarvo,4,15\n"),
        ("a,b,c\n1,Ann,10\n1,Bob,20\n", "9,End,2\n"),
        ("a,b,c\n11,Ann,10\n15,Bob,20\n", "2"),
        ("a,b,c\n2026-01-01,Tea,10\n2026-01-02,Rent,20\n", "2026-01-02,Closing balance,99\n"),
        ("a,b,c\n2026-01-01,Tea,10\n2026-01-02,Rent,20\n", "2026-01-03 06:00"),
    ],
)
def test_a_footer_that_is_much_like_a_row_is_still_left_out(ds, rows, footer):
    ds.create("a text, b text, c int", format={"footer_lines": 1})
    ds.run(rows + footer)
    assert len(ds.rows()) == 2


@pytest.mark.parametrize(
    "rows", [["1,a", "2,b", "3,c", "1.23457E+17,d"], [f"A-{n},a" for n in range(60)]]
)
def test_bad_values_are_not_called_a_footer(ds, rows):
    ds.create("id bigint, v text")
    batch = ds.check(lines("id,v", *rows))
    assert blockers(batch) == ["input"]
    assert "footer" not in result(batch).message
