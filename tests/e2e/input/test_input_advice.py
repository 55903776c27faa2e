"""Doing as a refusal says serves the right rows."""

import re
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
import yaml

from harness import blockers, result
from harness.drafts import adopt

DAYS = "day,amount\n2026-01-01,10\n2026-01-02,20\n2026-01-03,5\n"
DAY_ROWS = [(date(2026, 1, 1), 10), (date(2026, 1, 2), 20), (date(2026, 1, 3), 5)]
SWALLOWS = 'id\tv\n1\t"Open\n2\tplain\n3\t12"\n'
UNQUOTED = [(1, '"Open'), (2, "plain"), (3, '12"')]
ONE_CELL = [(1, "Open\n2\tplain\n3\t12")]
WORLD_BANK = (
    '"Source","Indicators",\n\n"Updated","2018-01-25",\n\n"Country","Code","1960","1961",\n'
    '"Aruba","ABW","5","6",\n"Peru","PER","","8",\n'
)
COUNTRIES = [("Aruba", "ABW", 5, 6), ("Peru", "PER", None, 8)]
PEOPLE = "id int, v text"
ANN = [(1, "Ann")]


def keys_of(advice):
    """Such as {"format": {"trim": True}} for `format.trim: true`."""
    ((name, value),) = yaml.safe_load(advice).items()
    return {"format": {name.removeprefix("format."): value}} if "." in name else {name: value}


# The advice is in the message word for word, but for a value in [brackets] that the user knows.
@pytest.mark.parametrize(
    ("columns", "content", "advice", "rows"),
    [
        ("day date, amount int", DAYS + "Total,35\n", "format.footer_lines: 1", DAY_ROWS),
        ("day date, amount int", DAYS + ",35\n\nSource: us\n", "format.footer_lines: 3", DAY_ROWS),
        ("day date, amount int", DAYS + "Balance,99\n", "format.footer_lines: 1", DAY_ROWS),
        (
            "v text, n int",
            "v,n\nBP,1\nEni,2\nTotal,3\n",
            "format.footer_lines: 0",
            [("BP", 1), ("Eni", 2), ("Total", 3)],
        ),
        ("a text, b text", "x,y\na,b\n1,2\n", "format.header_line: 2", [("1", "2")]),
        (PEOPLE, "1,Ann\n", "format.header_line[: 0]", ANN),
        (PEOPLE, "id~v\n1~Ann\n", "format.delimiter[: '~']", ANN),
        (PEOPLE, "id,v\n1, Ann\n", "format.trim: true", ANN),
        (PEOPLE, "id,v\n1, Ann\n", "format.trim: false", [(1, " Ann")]),
        (PEOPLE, SWALLOWS, "format.quote: none", UNQUOTED),
        (PEOPLE, SWALLOWS, "format.quote: double", ONE_CELL),
        (
            "name text, v text",
            'name,v\nann,"Open\nbob,plain\ncy,12"\n',
            "format.quote: none",
            [("ann", '"Open'), ("bob", "plain"), ("cy", '12"')],
        ),
        (
            "sku text, v text, n int",
            'sku;v;n\nA3;";5\nA4;";7\n',
            "format.quote: none",
            [("A3", '"', 5), ("A4", '"', 7)],
        ),
        (
            "day date, amount int",
            DAYS + "unknown,8\n",
            "format.null_values[: [unknown]]",
            [*DAY_ROWS, (None, 8)],
        ),
        (PEOPLE, 'id,v\n1,"Open\n2,x\n', "format.quote: none", [(1, '"Open'), (2, "x")]),
        (PEOPLE, 'id,v\n1,"Big" Al\n', "format.quote: none", [(1, '"Big" Al')]),
        (PEOPLE, "id,v\n1,Ann,\n", "format.extra_columns: ignore", ANN),
        (PEOPLE, "id,v,w\n1,Ann,x\n", "format.extra_columns[: ignore]", ANN),
        (PEOPLE, "id,v,\n1,Ann,x\n", "format.extra_columns[: ignore]", ANN),
        (PEOPLE, "id,v\n1,a\nof May\n2,b\n", "bad_rows: quarantine", [(1, "a"), (2, "b")]),
        (PEOPLE, b"id,v\n1,Zo\xeb\n", "format.encoding[: windows-1252]", [(1, "Zoë")]),
        (PEOPLE, "id,v\n1,Ann\n".encode("utf-16"), "format.encoding[: UTF-16]", ANN),
        ("id int, n int", "id,n\n1,NA\n", "format.null_values[: [NA]]", [(1, None)]),
        ("id int, b bool", "id,b\n1,?\n", "format.null_values[: ['?']]", [(1, None)]),
        ("d date", "d\nNA\n", "format.null_values[: [NA]]", [(None,)]),
        ("d date", "d\n01/02/2026\n", "format.date_order[: dmy]", [(date(2026, 2, 1),)]),
        ("n numeric", 'n\n"1,5"\n', "format.decimal[: ',']", [(Decimal("1.5"),)]),
        ("n int", 'n\n"1,500"\n', "format.thousands[: ',']", [(1500,)]),
        ("n int", "n\n12.000\n", "format.decimal[: .]", [(12,)]),
    ],
)
def test_the_key_that_run_names(ds, columns, content, advice, rows):
    ds.create(columns)
    batch = ds.check(content)
    assert blockers(batch) == ["input"]
    assert advice.partition("[")[0] in result(batch).message
    keys = keys_of(re.sub(r"\[(.*)\]", r"\1", advice))
    ds.apply(ds.table("t", **keys, **({"max_quarantined": "50%"} if "bad_rows" in keys else {})))
    ds.run(content)
    assert ds.rows() == rows


def people(**keys_of_v):
    return {"columns": [{"name": "id", "type": "int"}, {"name": "v", "type": "text", **keys_of_v}]}


def format_of(**keys):
    return {"format": keys}


@pytest.mark.parametrize(
    ("before", "content", "advice", "after", "rows"),
    [
        ({}, "id,name\n1,Ann\n", "column's `from`", people(**{"from": ["name"]}), ANN),
        (
            people(optional=True),
            "id,\n1,Ann\n",
            'from: ["(column 2)"]',
            people(**{"from": ["(column 2)"]}),
            ANN,
        ),
        ({}, "id\n1\n", "mark as optional", people(optional=True), [(1, None)]),
        ({}, '{"id":1}', "mark as optional", people(optional=True), [(1, None)]),
        ({}, '{"id":1,"v":"Ann","w":2}', "extra_columns", format_of(extra_columns="warn"), ANN),
        (
            {},
            "id,v\nID,(name)\n1,Ann\n",
            "format.header_line: 2, and list its names in the columns' `from`",
            format_of(header_line=2) | people(**{"from": ["(name)"]}),
            ANN,
        ),
        (format_of(header_line=2), "id,v\n1,Ann\n", "header_line", format_of(header_line=1), ANN),
        (format_of(header_line=0), "id,v\n1,Ann\n", "remove the line or the key", {}, ANN),
        (
            format_of(header_line=0),
            "1;Ann, Jo\n",
            "set format.delimiter",
            format_of(header_line=0, delimiter=";"),
            [(1, "Ann, Jo")],
        ),
        (
            format_of(encoding="latin1"),
            "\ufeffid,v\n1,Zoë\n",
            "set format.encoding to UTF-8",
            format_of(encoding="UTF-8"),
            [(1, "Zoë")],
        ),
    ],
)
def test_the_change_of_contract_that_run_names(ds, cli, before, content, advice, after, rows):
    ds.sql(f"CREATE TABLE t ({PEOPLE})")
    ds.apply(ds.table("t", **before))
    name = cli.file("f.json" if content.startswith("{") else "f.csv", content)
    assert advice in " ".join(cli("run", ds.name, name, code=1).stdout.split())
    ds.apply(ds.table("t", **after))
    cli("run", ds.name, name)
    assert ds.rows() == rows


def test_a_date_that_its_order_refuses_leads_to_the_other(ds):
    ds.create("d date", format={"date_order": "mdy"})
    assert "format.date_order" in result(ds.check("d\n13/02/2026\n")).message
    ds.apply(ds.table("t", format={"date_order": "dmy"}))
    ds.run("d\n13/02/2026\n")
    assert ds.ids() == [date(2026, 2, 13)]


def test_a_zones_name_gives_way_to_the_key(ds):
    ds.create("at timestamptz")
    assert "format.time_zone" in result(ds.check("at\n2026-01-01 12:00 CST\n")).message
    ds.apply(ds.table("t", format={"time_zone": "America/Chicago"}))
    ds.run("at\n2026-01-01 12:00\n")
    assert ds.ids() == [datetime(2026, 1, 1, 18, tzinfo=UTC)]


@pytest.mark.parametrize(
    ("content", "advice", "rows"),
    [
        (DAYS + "Total,35\n", "--footer-lines 1", DAY_ROWS),
        (DAYS + '\n"Figures are provisional, and may change",\n', "--footer-lines 1", DAY_ROWS),
        (DAYS + "Total,35\nMade: 2026-01-04\n", "--footer-lines 2", DAY_ROWS),
        ("v,n\nBP,1\nEni,2\nTotal,3\n", "--footer-lines 0", [("BP", 1), ("Eni", 2), ("Total", 3)]),
        (WORLD_BANK, "--header-line 5", COUNTRIES),
        ("1,Ann\n", "--header-line 0", ANN),
        ("v,2026\nAnn,1\n", "--header-line 1", [("Ann", 1)]),
        ("Q0,Q1\nid,v\n1,a\n2,b\n", "--header-line 2", [(1, "a"), (2, "b")]),
        ("Account:,123\nPeriod:,May\n\nid,v,n\n1,tea,2\n", "--header-line 4", [(1, "tea", 2)]),
        (
            "name\nSmith, Jo\nDoe, Al\n",
            "--header-line 1 --delimiter tab",
            [("Doe, Al",), ("Smith, Jo",)],
        ),
        ("name\nDoe, Al\n", "--delimiter[ tab]", [("Doe, Al",)]),
        ("id,v\n1, Ann\n", "--trim", ANN),
        ("id,v\n1, Ann\n", "--no-trim", [(1, " Ann")]),
        (SWALLOWS, "--quote none", UNQUOTED),
        (SWALLOWS, "--quote double", ONE_CELL),
        ('"id,v\n1,Ann\n', "--quote none", ANN),
        ("id,v\n1,Ann,\n", "--extra-columns ignore", ANN),
        ("id,v\n1,a\nof May\n2,b\n", "--bad-rows quarantine", [(1, "a"), (2, "b")]),
        ("a,b;c\nx,y;z\n", "--delimiter[ ;]", [("x,y", "z")]),
        (b"id,v\n1,Zo\xeb\n", "--encoding[ windows-1252]", [(1, "Zoë")]),
    ],
)
def test_the_flag_that_init_names(ds, cli, content, advice, rows):
    assert advice.partition("[")[0] in cli("init", cli.file("f.csv", content), code=2).stderr
    adopt(ds, cli("init", "f.csv", *re.sub(r"[][]", "", advice).split()).stdout)
    cli("run", ds.name, "f.csv")
    assert ds.rows() == rows


@pytest.mark.parametrize("keys", [{}, {"format": {"null_values": ["Total"]}}])
def test_no_advice_serves_a_total(ds, keys):
    ds.create("day date, amount int", **keys)
    message = result(ds.check(DAYS + "Total,35\n")).message
    assert "footer_lines" in message and "null_values" not in message


def test_an_address_on_two_lines_is_one_cell(ds):
    ds.create("name text, v text")
    ds.run('name,v\nAnn,"12 Main St\nSalem, OR"\n')
    assert ds.rows() == [("Ann", "12 Main St\nSalem, OR")]


def test_a_row_of_the_headers_names_is_data_if_only_some_are_quoted(ds):
    ds.create("name text, city text")
    assert "quote only some" in result(ds.check('name,city\ncy,z\n"name","city"\n')).message
    ds.run('name,city\ncy,z\n"name",city\n')
    assert ds.rows() == [("cy", "z"), ("name", "city")]


def test_a_subtotal_is_not_taken_for_null(ds):
    ds.create("day date, amount int")
    message = result(ds.check(DAYS + "Total,35\n2026-02-01,1\n")).message
    assert "subtotal" in message and "null_values" not in message
    ds.apply(ds.table("t", bad_rows="quarantine", max_quarantined="50%"))
    ds.run(DAYS + "Total,35\n2026-02-01,1\n")
    assert ds.rows() == [*DAY_ROWS, (date(2026, 2, 1), 1)]


def test_no_draft_sets_most_rows_aside(cli):
    content = "id,v\n1,a\n" + "2,b,c\n3\n" * 5
    refusal = cli("init", cli.file("f.csv", content), "--bad-rows", "quarantine", code=2).stderr
    assert "10 of 11 rows" in refusal


def test_a_cut_id_is_refused_even_under_its_draft_until_the_column_is_numeric(ds, cli):
    draft = cli("init", cli.file("f.csv", "n\n1.23457E+17\n")).stdout
    adopt(ds, draft)
    assert "type: numeric" in cli("run", ds.name, "f.csv", code=1).stdout
    ds.sql("DROP TABLE t")
    adopt(ds, draft, columns=[{"name": "n", "type": "numeric"}])
    cli("run", ds.name, "f.csv")
    assert ds.ids() == [123457000000000000]


@pytest.mark.parametrize("flags", [[], ["--decimal", ","]])
def test_a_cut_id_with_a_decimal_comma_is_refused_under_its_draft(ds, cli, flags):
    content = "ean;v\n4,00638E+12;1,5\n4,00639E+12;2,5\n"
    table = adopt(ds, cli("init", cli.file("f.csv", content), *flags).stdout)
    assert table["columns"][0]["type"] == "bigint"
    cli("run", ds.name, "f.csv", code=1)


@pytest.mark.parametrize(
    ("whole", "cut", "good"),
    [("14155550123", "1.42E+10", "1e+05"), ("9400111899223197428490", "9.40011E+21", "1Z9E+21")],
)
def test_a_draft_refuses_a_later_file_whose_codes_are_cut(ds, cli, whole, cut, good):
    adopt(ds, cli("init", cli.file("f.csv", f"id,n\n1,{whole}\n")).stdout)
    cli("run", ds.name, "f.csv")
    cli("run", ds.name, cli.file("g.csv", f"id,n\n2,{cut}\n"), code=1)
    cli("run", ds.name, cli.file("h.csv", f"id,n\n3,{good}\n4,\n"))
    assert ds.ids() == [1, 3, 4]
