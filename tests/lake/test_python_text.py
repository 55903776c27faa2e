"""Footers, spaces and quotes in text that Python reads for a lake. Needs no gate and no lake."""

import logging

import pytest
from wapgate.v1 import contract_pb2 as pb

from lake.test_python_values import file, fitted

DAYS = "day,amount\n2026-01-01,10\n2026-01-02,20\n2026-01-03,5\n"
SHOPS = "shop,city,sales\nAda,Rome,120.50\nBo,Oslo,7\nCy,Bern,48.25\n"
SWALLOWS = 'id\tv\n1\t"Open\n2\tplain\n3\t12"\n'
PEOPLE = {"id": "long", "v": "string"}


def as_text(text, **keys):
    columns = dict.fromkeys(text.partition("\n")[0].split(","), "string")
    return fitted(file(text), columns, format=pb.Format(**keys))


@pytest.mark.parametrize(
    ("rows", "footer", "lines"),
    [
        (DAYS, "Total,35\n", 1),
        (DAYS, ",35\r\n\r\n,\r\n", 1),
        (DAYS, "Closing balance,1035", 1),
        (DAYS, "Generated,2026-01-04\n", 1),
        (DAYS, "\nNotes\n\n1) Provisional and subject to change\n", 3),
        (DAYS, 'Total,35\nAverage,11.67\n\n"Two\nlines",\n', 5),
        (SHOPS, "Kaikki,Suomi,175.75\n", 1),
        (SHOPS, "Grand total,all,176\n", 1),
        (SHOPS, '"Prices are indicative, and no advice",,\n', 1),
        (SHOPS, "Source: the shops,,\n", 1),
        (SHOPS, "04.01.2026 06:00,,\n", 1),
        ("id,name\n1,a\n2,b\n", "(2 rows)\n", 1),
    ],
)
def test_a_footer_is_refused_until_the_key_leaves_it_out(rows, footer, lines, caplog):
    with pytest.raises(ValueError, match="format.footer_lines"):
        as_text(rows + footer)
    caplog.set_level(logging.INFO)
    served = as_text(rows + footer, footer_lines=lines)
    assert served == [tuple(row.split(",")) for row in rows.splitlines()[1:]]
    assert footer.split()[0] in caplog.text


@pytest.mark.parametrize(
    "text",
    [
        *(DAYS + last for last in ["2026-01-04,35", "2026-01-04,", ",7", "NA,NA"]),
        *(SHOPS + last for last in ["Di,,", "Total,Paris,12", "Di,Graz,unknown"]),
        "id,n\n1,10\n2,20\n3,30",
        "v,n\na,1\nb,2\nc,3\nd,6",
        "code,n\n20,5\n21,9\n22,4\nX,7",
        "v\nword\nword\nA line with more words: many more",
    ],
)
def test_an_ordinary_last_row_is_no_footer(text):
    assert len(as_text(text)) == text.count("\n")


@pytest.mark.parametrize("text", [DAYS, DAYS + "2026-01-04,2", "id,v\n1,a\n2,b\n"])
def test_a_file_that_is_cut_before_its_footer_loses_no_row(text):
    with pytest.raises(ValueError, match="may be cut short"):
        as_text(text, footer_lines=1)
    rows, last = text.rstrip().rsplit("\n", 1)
    assert len(as_text(f"{rows}\n\n{last}", footer_lines=2)) == rows.count("\n")


def test_the_key_settles_what_is_a_footer():
    assert as_text(DAYS + "Total,35\n", footer_lines=0)[-1] == ("Total", "35")
    with pytest.raises(ValueError, match="part of a footer"):
        as_text(DAYS + "Total,35\nNote\n", footer_lines=1)
    with pytest.raises(ValueError, match="too few lines"):
        as_text("day,amount\n", footer_lines=1)
    export = file("id,v,_wapgate_reason\n1, a,why\n")
    assert fitted(export, PEOPLE, format=pb.Format(footer_lines=1)) == [(1, " a")]


@pytest.mark.parametrize(
    ("text", "advice", "keys", "rows"),
    [
        ("id,v\n1, Ann\n", "trim: true", {"trim": True}, [(1, "Ann")]),
        ("id,v\n1, Ann\n", "trim: false", {"trim": False}, [(1, " Ann")]),
        (
            SWALLOWS,
            "quote: none",
            {"quote": "QUOTE_NONE"},
            [(1, '"Open'), (2, "plain"), (3, '12"')],
        ),
        (SWALLOWS, "quote: double", {"quote": "QUOTE_DOUBLE"}, [(1, "Open\n2\tplain\n3\t12")]),
        ('id,v\n1,"Big" Al\n', "quote: none", {"quote": "QUOTE_NONE"}, [(1, '"Big" Al')]),
    ],
)
def test_doubtful_spaces_and_quotes_are_refused_until_the_key_is_set(text, advice, keys, rows):
    with pytest.raises(ValueError, match=f"^line 2: .*format.{advice}"):
        fitted(file(text), PEOPLE)
    assert fitted(file(text), PEOPLE, format=pb.Format(**keys)) == rows


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("id, v\n1, Ann\n", "csv"),
        ("id,v\n 1 ,Ann\n  \n", "csv"),
        ('id,v\r"1"\t, "Ann"\t', "csv"),
        ('{\n  "id": 1,\n  "v": "Ann"\n}\n', "jsonl"),
        ('{}{"id":1,"v":"Ann"} {}', "jsonl"),
    ],
)
def test_blanks_that_cannot_be_meant_are_dropped(text, kind):
    assert fitted(file(text, kind), PEOPLE) == [(1, "Ann")]


def test_trim_applies_to_records_too():
    assert fitted([{"id": 1, "v": " Ann "}], PEOPLE, format=pb.Format(trim=True)) == [(1, "Ann")]


@pytest.mark.parametrize("kind", ["long", "decimal(38,0)"])
def test_a_cut_id_is_refused(kind):
    cut = file('{"n": 1.2345678901234568e+18}', "jsonl")
    for data in (file("n\n1.23457E+17\n"), [{"n": "1.23457E+17"}], file("n\n1.42E+10\n"), cut):
        with pytest.raises(ValueError, match="cuts a long id"):
            fitted(data, {"n": kind})
    assert fitted(file("n\n1e3\n"), {"n": kind}) == [(1000,)]
    assert fitted(file('{"n": 1.5e18}', "jsonl"), {"n": kind}) == [(15 * 10**17,)]
