"""Values that a transform yields must fit their columns, and tables may be as wide as any."""

import pytest

from harness import blockers, lines, numbered, result, state


def transformed(ds, column, value):
    transform = f"SELECT id, {value} AS v FROM {{{{ input }}}}"
    ds.create(f"id int, v {column}", input={"columns": [{"name": "id"}], "transform": transform})
    return ds.check(lines("id", 3, 6, 7, 9))


@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("numeric(5,2)", "id / 3.0"),
        ("numeric(5,2)[]", "ARRAY[id / 3.0]"),
        ("int[]", "ARRAY[[id / 3.0]]"),
        ("money", "id / 3.0"),
        ("date[]", "ARRAY[timestamp '2024-01-01' + id * interval '8 h']"),
        ("interval(0)", "id * interval '1 s' / 3"),
        ("varchar(3)", "repeat('x', id % 3 * 9)"),
        ("varchar(3)[]", "ARRAY[repeat('x', id % 3 * 9)]"),
        ("varchar(3)", "'a' || repeat(' ', id % 3 * 9)"),
        ("smallint", "id % 3 * 100000"),
        ("name", "repeat('x', id % 3 * 70)"),
        ('"char"', "repeat('x', id % 3 + 1)"),
        ("cidr", "set_masklen(inet '10.0.0.0' + id % 3, 24)"),
        ("time", "CASE id WHEN 7 THEN timestamp '2024-01-01 10:00' END"),
        ("timetz", "CASE id WHEN 7 THEN timestamptz '2024-01-01 10:00' END"),
    ],
)
def test_a_value_that_would_be_changed_or_refused_is_named_with_its_row(ds, column, value):
    batch = transformed(ds, column, value)
    assert blockers(batch) == ["transform"]
    message = result(batch).message
    assert "column v" in message.replace("'v'", "v") and "row 3 " in message and "(7," in message


@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("numeric(5,2)[]", "ARRAY[id / 4.0, NULL]"),
        ("real", "id / 7.0"),
        ("varchar(9)", "id"),
        ("varchar(9)", "id > 3"),
        ("varchar(9)", "'a'::char(3)"),
        ("numeric(5,2)", "NULL::int"),
        ("money", "id * 1.5"),
        ("name", "'x' || id"),
        ("cidr", "inet '10.0.0.0/24'"),
        ("timestamptz", "date '2024-01-01' + id"),
        ("timetz", "time '10:00'"),
        ("interval", "time '10:00'"),
    ],
)
def test_a_value_that_fits_passes(ds, column, value):
    assert state(transformed(ds, column, value)) == "PASSED"


def test_a_transforms_own_error_is_given_as_it_is(ds):
    assert result(transformed(ds, "int", "1 / (id - 7)")).message == "division by zero"


@pytest.mark.parametrize("width", [833, 1600])
@pytest.mark.parametrize("mode", ["upsert", "replace", "partial upsert"])
def test_the_widest_table_can_be_updated_and_restored(ds, width, mode):
    names = ["id", *(f"c{i}" for i in range(1, width))]
    keys = {"mode": "replace"} if mode == "replace" else {"mode": "upsert", "key": ["id"]}
    columns = ", ".join(f"{name} smallint DEFAULT 0" for name in names) + ", PRIMARY KEY (id)"
    ds.create(columns, "unique: {columns: [c2]}", "row_count: {min: 1}, scope: result", **keys)
    ds.sql("CREATE TABLE child (id smallint REFERENCES t)")
    ds.run(lines(",".join(names), ",".join(["1"] * width)))
    if mode == "partial upsert":
        names.remove("c1")
    ds.run(lines(",".join(names), ",".join(["1"] + ["2"] * (len(names) - 1))), "b")
    assert ds.rows()[0][-1] == 2
    ds.rollback()
    assert ds.rows() == [(1,) * width]


def test_staged_tables_have_statistics_before_they_are_joined(ds):
    ds.sql("CREATE TABLE parent (id int); CREATE TABLE child (id int)")
    unknown = (
        "SELECT FROM pg_class WHERE oid = (SELECT min(tableoid) FROM {{ %s }}) AND reltuples < 0"
    )
    checks = [f"sql: {{query: '{unknown % name}'}}" for name in ("parent", "child")]
    ds.apply(ds.table("parent"), ds.table("child", *checks))
    assert blockers(ds.check({"parent": numbered(200), "child": numbered(200)})) == []
