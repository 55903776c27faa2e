"""Every type and name that a served table may have."""

import csv
import io
import json

import pytest

from harness import blockers, lines, pb, strategy

VALUES = {
    "smallint": "-32768",
    "integer": "2147483647",
    "bigint": "-9223372036854775808",
    "numeric": "123456789012345678901234567890.000000000000000000001",
    "numeric(5,2)": "NaN",
    "real": "0.1",
    "double precision": "1.7976931348623157e+308",
    "float8": "-Infinity",
    "money": "12.34",
    "text": 'snow ☃ 😀 "quoted", \\ and\nmore',
    "varchar(2)": "😀é",
    "char(3)": "ab",
    "boolean": "false",
    "date": "0001-01-01",
    "time": "23:59:59.999999",
    "timetz": "12:00:00+05:30",
    "timestamp": "2024-02-29 23:59:59.123456",
    "timestamptz": "2024-02-29T23:59:59.123456-03:30",
    "timestamptz(3)": "infinity",
    "interval": "P1Y2M3DT4H",
    "uuid": "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11",
    "json": '{"b": 1,  "a": [1.10, null]}',
    "jsonb": '{"n": 12345678901234567890.5}',
    "bytea": "\\x00ff5c0a",
    "inet": "2001:db8::1/64",
    "cidr": "10.0.0.0/8",
    "macaddr": "08:00:2b:01:02:03",
    "bit(3)": "101",
    "varbit": "1",
    "point": "(1.5,2)",
    "int4range": "[1,5)",
    "tsvector": "'a' 'b'",
    "integer[]": "{{1,2},{3,NULL}}",
    "text[]": '{"a,b","",NULL,"NULL"}',
    "mood": "very calm",
    "mood[]": '{"very calm"}',
    "positive": "5",
    "pair": '(1,"a b")',
}
TYPES = """CREATE TYPE mood AS ENUM ('very calm'); CREATE DOMAIN positive AS int CHECK (VALUE > 0);
           CREATE TYPE pair AS (n int, s text)"""


def as_csv(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def as_block(names, *rows):
    values = ([{} if cell is None else {"text_value": cell} for cell in row] for row in rows)
    return pb.RowBlock(columns=names, rows=[{"values": each} for each in values])


@pytest.mark.parametrize("how", ["copy", "swap"])
@pytest.mark.parametrize("encode", [as_csv, as_block])
def test_every_type_is_served_as_postgresql_reads_it_and_can_be_rolled_back(ds, encode, how):
    ds.sql(TYPES)
    columns = ", ".join(f"c{n} {sql_type}" for n, sql_type in enumerate(VALUES))
    ds.create(f"id int, {columns}", mode="replace", dataset={"strategy": how})
    rows = [["1", *VALUES.values()], ["2", *[None] * len(VALUES)]]
    ds.sql("CREATE TABLE expected (LIKE t)")
    for row in rows:
        ds.sql(f"INSERT INTO expected VALUES ({', '.join(['%s'] * len(row))})", row)
    expected = ds.db.column("SELECT e::text FROM expected e ORDER BY id")

    names = ["id", *(f"c{n}" for n in range(len(VALUES)))]
    assert strategy(ds.run(encode(names, *rows))) == how.upper()
    assert ds.db.column("SELECT t::text FROM t ORDER BY id") == expected
    ds.rollback(ds.run(encode(names, rows[1])).batch_id)
    assert ds.db.column("SELECT t::text FROM t ORDER BY id") == expected


def test_generated_columns_are_audited_and_identities_filled(ds):
    ds.create(
        "id int GENERATED ALWAYS AS IDENTITY, n int, twice int GENERATED ALWAYS AS (n * 2) STORED",
        "range: {column: twice, max: 10}",
    )
    ds.run(lines("n", 5))
    assert ds.rows() == [(1, 5, 10)]
    assert blockers(ds.check(lines("n", 6))) == ["range_twice"]


def test_a_dropped_column_is_no_column(ds):
    ds.sql("CREATE TABLE t (a int, gone int, b int); ALTER TABLE t DROP gone")
    ds.apply(ds.table("t"))
    ds.run(lines("a,b", "1,2"))
    assert ds.rows() == [(1, 2)]


@pytest.mark.parametrize("keys", [{}, {"mode": "replace"}, {"mode": "upsert", "key": ["select"]}])
def test_odd_names_are_quoted_everywhere(ds, keys):
    names = [
        "select",
        "Mixed Case",
        "größe",
        "名前",
        'a"b',
        "it's",
        "100%",
        "a.b",
        "$1",
        "{x}",
        "n" * 63,
    ]
    checks = [f"name: c{n}, unique: {{columns: [{json.dumps(c)}]}}" for n, c in enumerate(names)]
    columns = [{"name": name, "type": "int"} for name in names]
    ds.apply(ds.table("t", *checks, target='$schema."Order.Lines"', columns=columns, **keys))
    batch = ds.run(as_csv(names, range(len(names))))
    assert ds.rows('"Order.Lines"') == [tuple(range(len(names)))]
    ds.rollback(batch.batch_id)
    assert ds.rows('"Order.Lines"') == []


def test_names_that_differ_only_in_case_match_exactly(ds):
    ds.create('a int, "A" int')
    ds.run(lines("A,a", "2,1"))
    assert ds.rows() == [(1, 2)]


@pytest.mark.parametrize("keys", [{}, {"mode": "upsert", "key": ["c0"]}])
def test_a_table_of_1500_columns(ds, keys):
    names = [f"c{n}" for n in range(1500)]
    checks = [f"not_null: {{column: {name}}}" for name in names[::10]]
    ds.create(", ".join(f"{name} smallint" for name in names), *checks, **keys)
    assert blockers(ds.check(as_csv(names, [None, *range(1, 1500)]), "bad"))
    assert len(ds.failed_rows("bad")[0].values) == 1500
    ds.run(as_csv(names, range(1500)), "b")
    assert ds.rows() == [tuple(range(1500))]
    ds.rollback()
    assert ds.rows() == []
