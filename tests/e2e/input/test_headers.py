"""`init`, `apply` and `run` account for every line and cell of a file, or refuse."""

import csv
import gzip
import io
import random
import re

import pytest

from harness import blockers, lines, numbered, pb, refused, result, state
from harness.drafts import adopt

QUESTION = "How likely is it that you would recommend our service to a friend or colleague?"


def gate(ds, cli, content, *flags, name="f.csv"):
    """Drafts, applies and runs. Returns what `run` prints."""
    adopt(ds, cli("init", cli.file(name, content), *flags).stdout)
    return cli("run", ds.name, name, "--batch", "b").stdout


def names(ds):
    return ds.db.column(
        "SELECT attname FROM pg_attribute WHERE attrelid = 't'::regclass AND attnum > 0 "
        "ORDER BY attnum"
    )


@pytest.mark.parametrize(
    ("content", "flags", "columns", "rows"),
    [
        ("id,name,\n1,x\n2,y\n", [], ["id", "name"], [(1, "x"), (2, "y")]),
        ("word\nplain\nleft;right\n", [], ["word"], [("left;right",), ("plain",)]),
        (f",{QUESTION}\n0,9\n", [], ["column_1", "how_likely_is_it_that_you_would"], [(0, 9)]),
        ("1;x\n2;\n", ["--header-line", "0"], ["column_1", "column_2"], [(1, "x"), (2, None)]),
        ("Q0,Q1\nwho,age\n1,30\n", ["--header-line", "2"], ["who", "age"], [(1, 30)]),
        ('id\tt\n1\t"a\n2\tb"\n', ["--quote", "none"], ["id", "t"], [(1, '"a'), (2, 'b"')]),
        ("id,v\n1,a,\n", ["--extra-columns", "ignore"], ["id", "v"], [(1, "a")]),
        ("id, name\n1, Ann\n", [], ["id", "name"], [(1, "Ann")]),
        ('name,ref\n"Shop","A398"\t\n', [], ["name", "ref"], [("Shop", "A398")]),
        ('{"id":1}{"id":2}\n{\n "id": 3\n}', [], ["id"], [(1,), (2,), (3,)]),
        ("id;v\n1;a\nmore\n2;b\n", ["--bad-rows", "quarantine"], ["id", "v"], [(1, "a"), (2, "b")]),
        (
            '[{"id": 1, "": "a"},\n{"id": 2}]',
            ["--format", "json"],
            ["id", "column_2"],
            [(1, "a"), (2, None)],
        ),
    ],
)
def test_a_file_loads_whole_under_its_draft(ds, cli, content, flags, columns, rows):
    gate(ds, cli, content, *flags, name="f")
    assert (names(ds), ds.rows()) == (columns, rows)


def test_run_reports_the_lines_that_it_skipped(ds, cli):
    printed = gate(ds, cli, "Sales in May\n\nid,v\n1,x\n,\n2,y\n")
    for words in (
        "line 1 of f.csv: Sales in May",
        "line 2 of f.csv: (blank)",
        "1 empty row skipped",
    ):
        assert words in printed


@pytest.mark.parametrize(
    ("content", "key", "line"),
    [
        ("id,v\nWho,What\n1,x\n", "format.header_line: 2", 2),
        ("id,v\n1,x\ncontinued\n", "bad_rows: quarantine", 3),
        ('id,v\n1,"x\n2,y\n', "format.quote: none", 2),
        ("id,w\n1,x\n", "`from`", 1),
    ],
)
def test_a_refusal_names_the_line_and_the_key(ds, content, key, line):
    ds.create("id int, v text")
    message = result(ds.check(content)).message
    assert key in message and f"line {line}" in message


def test_a_renamed_column_loads_under_either_name_in_any_form(ds, cli):
    columns = [{"name": "id", "type": "int", "from": ["Customer No."]}]
    ds.apply(ds.table("t", columns=columns))
    for name, content in [
        ("a.csv", "id\n1\n"),
        ("b.csv", "customer no.\n2\n"),
        ("c.json", '[{"Customer No.": 3}]'),
    ]:
        cli("run", ds.name, cli.file(name, content))
    assert ds.ids() == [1, 2, 3]
    with refused("INVALID_CONTRACT", "another column goes by 'id'"):
        ds.apply(ds.table("t", columns=[*columns, {"name": "v", "type": "int", "from": ["id"]}]))


def test_a_row_that_no_page_holds_gets_a_reason(ds, cli):
    header = ",".join(f"c{n}" for n in range(1000))
    content = lines(header, ",".join(["12345.67891"] * 1000))
    assert "limit for a row" in cli("init", cli.file("f.csv", content), code=2).stderr
    ds.create(header.replace(",", " numeric, ") + " numeric")
    assert "several tables" in result(ds.check(content)).message


def test_a_part_is_cut_off_at_ten_times_the_limit_and_short_of_that_can_be_overridden(ds, cli):
    ds.create("id int", input={"max_bytes": 1000})
    vast = cli.file("f.csv.gz", gzip.compress(b"id\n" + b"1\n" * 20_000_000))
    (part,) = cli.json("run", ds.name, vast, code=1)["parts"]
    assert "max_bytes" in part["refusal"] and int(part["bytes"]) < 2_000_000
    assert blockers(ds.check(numbered(2000), "b")) == ["bytes"]
    assert state(ds.publish(override_reason="a long day")) == "PUBLISHED"


RISKY = ["=1+1", "+1", "-x", "@A1", " =1", "'", "'=1", "＝1", '"=1"', "-5", "a;=1", "plain"]


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"header_line": 0},
        {"header_line": 3, "delimiter": ";"},
        {"quote": "none", "delimiter": "|"},
    ],
)
@pytest.mark.parametrize("flags", [[], ["--spreadsheet"]], ids=["plain", "spreadsheet"])
def test_an_export_loads_back_unchanged_and_for_a_spreadsheet_has_no_formula(ds, cli, keys, flags):
    values = RISKY if "quote" in keys else [*RISKY, "", "\t=1", "\r\n=1"]
    ds.create('id int, "=v" text', "name: =check, range: {column: id, max: -99}", format=keys)
    rows = [(-n, value) for n, value in enumerate([*values, None])][::-1]
    block = {
        "columns": ["id", "=v"],
        "rows": [
            {"values": [{"int_value": n}, {} if text is None else {"text_value": text}]}
            for n, text in rows
        ],
    }
    ds.check(pb.RowBlock(**block), "b")
    exported = cli("rows", ds.name, "b", "--csv", *flags).stdout
    if flags:
        table = csv.reader(
            io.StringIO(exported.lstrip("\ufeff"), newline=""), delimiter=keys.get("delimiter", ",")
        )
        cells = [cell.strip() for row in table for cell in row]
        assert [cell for cell in cells if re.match(r"[=+@＝]|-(?!\d+$)", cell)] == []
    ds.apply(ds.table("t", format=keys))
    cli("run", ds.name, cli.file("back.csv", exported))
    assert ds.rows() == rows


HEADERS = ["id", "name", "Name", "", "xmin", QUESTION, "a b", "2019", "é"]
CELLS = ["", "7", "12", "x", "y z", "a,b", "c;d", "e|f", 'g"', '"h', "two\nlines", "é", " pad"]
TITLES = ["Report", "", "Sales, May", "Title;;", "# note", "sep=,"]


def random_file(r):
    delimiter, width = r.choice(",;\t|"), r.randint(1, 4)
    rows = [r.sample(HEADERS, width)] * r.choice([0, 1, 1, 1, 1])
    for number in range(r.randint(1, 6)):
        rows.append(
            [str(number), *r.choices(CELLS, k=width)][r.random() < 0.3 :][
                : width + r.choice([0] * 18 + [-1, 1])
            ]
        )
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    body = text.getvalue() if r.random() < 0.8 else lines(*map(delimiter.join, rows))
    return lines(*r.choices(TITLES, k=r.choice([0, 0, 1, 2]))) + body


def readings(text, skipped):
    """The file's rows below its skipped lines, under each delimiter, by another parser."""
    rest = "".join(text.splitlines(keepends=True)[skipped:])
    for delimiter in ",;\t|":
        rows = csv.reader(io.StringIO(rest, newline=""), delimiter=delimiter)
        yield [[cell.strip() for cell in row if cell.strip()] for row in rows]


@pytest.mark.parametrize(
    "seed", [*range(2), *(pytest.param(n, marks=pytest.mark.long) for n in range(2, 6))]
)
def test_any_file_is_accounted_for_or_refused(ds, cli, seed):
    r, loaded = random.Random(seed), 0
    for number in range(25):
        text = random_file(r)
        with cli.start("init", cli.file("f.csv", text), "--no-trim") as init:
            draft, refusal = (stream.decode() for stream in init.communicate())
        if init.returncode:
            assert init.returncode == 2 and re.search(
                r"line \d|duplicate|no header|no columns", refusal
            ), text
            continue
        ds.sql("DROP TABLE IF EXISTS t")
        table = adopt(ds, draft, checks=[])
        (part,) = cli.json("run", ds.name, "f.csv", "--batch", str(number))["parts"]
        skipped = [int(each["line"]) for each in part["skipped_lines"]]
        assert skipped == list(range(1, len(skipped) + 1))
        headers = [column.get("from", [column["name"]])[0] for column in table["columns"]]
        headers = [name for name in headers if not name.startswith("(column ")]
        served = [
            [str(cell).strip() for cell in row if cell is not None] for row in ds.sql("TABLE t")
        ]
        whole = list(filter(None, ([cell for cell in row if cell] for row in [headers, *served])))
        assert whole in [list(filter(None, each)) for each in readings(text, len(skipped))], text
        loaded += 1
    assert loaded >= 5
