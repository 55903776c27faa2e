"""Delimited files are read as people save them, and COPY's traps lose no row."""

import pytest

from harness import blockers, lines, result, state, statuses

ROWS = [(1, "Köln"), (2, "a b")]
PLAIN = "id,city\n1,Köln\n2,a b\n"
SAVED_AS = {
    "plain": (PLAIN, {}),
    "semicolons": (PLAIN.replace(",", ";"), {}),
    "tabs": (PLAIN.replace(",", "\t"), {}),
    "bars": (PLAIN.replace(",", "|"), {}),
    "another delimiter": (PLAIN.replace(",", "~"), {"delimiter": "~"}),
    "CRLF": (PLAIN.replace("\n", "\r\n"), {}),
    "CR": (PLAIN.replace("\n", "\r"), {}),
    "mixed line ends": ("id,city\r\n1,Köln\n2,a b\r", {}),
    "no last line end": (PLAIN.rstrip(), {}),
    "byte order mark": ("\ufeff" + PLAIN, {}),
    "byte order mark and quotes": ('\ufeff"id","city"\n"1","Köln"\n"2","a b"\n', {}),
    "other order": ("city,id\nKöln,1\na b,2\n", {}),
    "case and spaces": (PLAIN.replace("id,city", " ID , City "), {}),
    "title rows": ("Cities, by id\nexported today\n\n" + PLAIN, {}),
    "header on line 20": ("title\n" * 19 + PLAIN, {}),
    "empty rows": ("id,city\n\n1,Köln\n,\n2,a b\n\n", {}),
    "Windows-1252": (PLAIN.encode("cp1252"), {"encoding": "windows-1252"}),
    "UTF-16": (PLAIN.encode("utf-16"), {"encoding": "UTF-16"}),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_the_same_table_saved_another_way_reads_the_same_byte_by_byte(ds, way):
    data, settings = SAVED_AS[way]
    data = data.encode() if isinstance(data, str) else data
    ds.create("id int, city text", format=settings, allow_repeats=True)
    ds.run(data)
    ds.run([data[at : at + 1] for at in range(len(data))])
    assert ds.rows() == sorted(ROWS * 2)


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("", None),
        ('""', ""),
        ("NULL", "NULL"),
        (r"\N", r"\N"),
        (r"a\tb\\", r"a\tb\\"),
        ('5" pipe', '5" pipe'),
        ('"say ""hi"""', 'say "hi"'),
        ('"a,b"', "a,b"),
        ('"a\nb"', "a\nb"),
        ('"a\n\\.\nb"', "a\n\\.\nb"),
        ("a\tb", "a\tb"),
        ("007", "007"),
        ('" padded "', " padded "),
    ],
)
def test_a_text_cell_keeps_its_value_and_its_neighbours(ds, cell, value):
    ds.create("id int, v text")
    ds.run(lines("id,v", f"1,{cell}", f"2,{cell}", "3,last"))
    assert ds.rows() == [(1, value), (2, value), (3, "last")]


def test_a_line_of_backslash_and_dot_does_not_end_the_load(ds):
    ds.create("v text")
    ds.run(lines("v", "a", "\\.", "b"))
    assert set(ds.ids()) == {"a", "\\.", "b"}


def test_a_quoted_empty_cell_is_null_outside_text(ds):
    ds.create("id int, n int, d date")
    ds.run(lines("id,n,d", '1,"",""'))
    assert ds.rows() == [(1, None, None)]


def test_null_values_apply_to_unquoted_cells(ds):
    ds.create("id int, n int, v text", format={"null_values": ["NA"]})
    ds.run(lines("id,n,v", "1,NA,NA", '2,5,"NA"'))
    assert ds.rows() == [(1, None, None), (2, 5, "NA")]


def test_empty_rows_are_counted_in_the_report(ds):
    ds.create("id int, v text")
    (table,) = ds.check(lines("id,v", "1,a", ",", ",")).audit.tables
    assert (table.rows_in, table.rows, table.empty_rows) == (1, 1, 2)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"id,city\n1,a\n2\n", ["line 3"]),
        (b"id,city\n1,a\n2,b,c\n", ["line 3"]),
        (b"id,city\n1,a\n2,K\xf6ln\n", ["line 3", "encoding"]),
        (b"id,city\n1,a\n2,a\x00b\n", ["line 3"]),
        (b'id,city\n1,a\n2,"never closed\n3,c\n', ["line 3"]),
        (b'title\n\nid,city\n1,"two\nlines"\n\nseven,c\n', ["line 7", "id", "seven"]),
        (b"id\n1\n", ["city"]),
        (b"id,city,zip\n1,a,b\n", ["zip", "extra_columns"]),
        (b"id,city,CITY\n1,a,b\n", ["city"]),
        (b"1,a\n2,b\n", ["id", "city"]),
        (b"title\n" * 20 + b"id,city\n1,a\n", ["id", "city"]),
        (b"PAR1\x15\x04\x15\x00", ["parquet"]),
    ],
)
def test_a_file_that_does_not_fit_is_refused_with_its_own_line(ds, data, words):
    ds.create("id int, city text")
    batch = ds.check(data)
    assert (state(batch), blockers(batch)) == ("REJECTED", ["input"])
    assert [word for word in words if word not in result(batch).message.lower()] == []


def test_a_bad_value_far_into_a_file_is_given_its_line(ds):
    ds.create("id int, v inet")
    rows = ["1,10.0.0.1"] * 200_000
    message = result(ds.check(lines("id,v", *rows, "2,nowhere", *rows[:10]))).message
    assert "line 200002" in message.lower()
    assert "nowhere" in message


@pytest.mark.parametrize(
    ("setting", "report"), [("warn", {"extra_columns": "WARNED"}), ("ignore", {})]
)
def test_an_extra_column_can_be_dropped(ds, setting, report):
    ds.create("id int", format={"extra_columns": setting})
    assert statuses(ds.run(lines("zip,id", "9,1"), "b")) == report
    assert (ds.ids(), list(ds.get().parts[0].extra_columns)) == ([1], ["zip"])


def test_a_column_with_a_default_or_marked_optional_may_be_left_out(ds):
    ds.sql("CREATE TABLE t (id int, n int DEFAULT 7, note text)")
    ds.apply(ds.table("t", "not_null: {column: n}", columns=[{"name": "note", "optional": True}]))
    ds.stage(lines("id", 1))
    ds.stage(lines("id,n,note", "2,8,x"), part="2")
    ds.audit()
    ds.publish()
    assert ds.rows() == [(1, 7, None), (2, 8, "x")]


def test_the_default_that_was_audited_is_the_one_served(ds):
    ds.create("id int, token uuid DEFAULT gen_random_uuid()")
    ds.check(lines("id", 1), "b")
    (staged,) = ds.failed_rows(all=True)
    ds.publish()
    assert str(ds.rows()[0][1]) == staged.values[1].text_value


def test_a_composites_fields_are_neither_rounded_nor_guessed(ds):
    ds.sql("CREATE TYPE price AS (amount numeric(4,2), days date[])")
    ds.sql("CREATE TYPE offer AS (name varchar(3), price price)")
    ds.create("id int, v offer[]", format={"quote": "none", "delimiter": "|"})

    def file(*offer):
        text = ds.db.value("SELECT ARRAY[ROW(%s::text, ROW(%s::text, %s::text))]::text", offer)
        return lines("id|v", f"1|{text}")

    assert "rounded" in result(ds.check(file("a", "1.239", None))).message
    assert "too long" in result(ds.check(file("a    ", "1", None))).message
    assert "date_order" in result(ds.check(file("a", "1", "{01/02/2024}"))).message
    ds.run(file('",\\', "1.2", "{31 Jan 2024}"))
    served = ds.sql("SELECT v[1].name, (v[1].price).amount::text, (v[1].price).days::text FROM t")
    assert served == [('",\\', "1.20", "{2024-01-31}")]
