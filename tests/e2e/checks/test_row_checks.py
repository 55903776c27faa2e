"""Row checks count offending rows."""

import pytest

from harness import blockers, cells, lines, numbered, pb, result, state, statuses


def column(*values):
    """A file with a running id, and these values in `v`. None is NULL."""
    return lines("id,v", *(f"{n},{'' if v is None else v}" for n, v in enumerate(values, 1)))


BIG = 10**16
CASES = [
    ("int", "not_null: {column: v}", [1, None, None], [2, 3]),
    ("text", "not_null: {column: v}", ['""', "NULL"], []),
    ("int", "unique: {columns: [v]}", [1, 1, 1, 2], [1, 2, 3]),
    ("int", "unique: {columns: [v]}", [None, None, 1], []),
    ("int", "unique: {columns: [v], nulls_equal: true}", [None, None, 1], [1, 2]),
    ("int", "unique: {columns: [id, v]}", [1, 1], []),
    ("bigint", "unique: {columns: [v]}", [BIG, BIG + 1], []),
    ("numeric", "unique: {columns: [v]}", ["1.0", "1.00"], [1, 2]),
    ("text", "accepted_values: {column: v, values: [a, b]}", ["a", "A", None, "c"], [2, 4]),
    ("text", 'accepted_values: {column: v, values: ["it\'s"]}', ["it's", "its"], [2]),
    ("int", "accepted_values: {column: v, values: [1, 2]}", ["01", 3], [2]),
    ("bool", "accepted_values: {column: v, values: [true]}", ["true", "false"], [2]),
    ("int", "range: {column: v, min: 1, max: 3}", [0, 1, 3, 4, None], [1, 4]),
    ("int", "range: {column: v, min: 1, exclusive_min: true}", [1, 2], [1]),
    ("int", "range: {column: v, max: 3, exclusive_max: true}", [2, 3], [2]),
    ("bigint", f"range: {{column: v, max: {BIG}}}", [BIG, BIG + 1], [2]),
    ("numeric", "range: {column: v, max: 0.3}", ["0.3", "0.30000000000000000001"], [2]),
    ("real", "range: {column: v, max: 0.1}", ["0.1", "0.11"], [2]),
    ("float8", "range: {column: v, min: 0}", ["NaN", "Infinity", "-Infinity"], [1, 3]),
    ("numeric", "range: {column: v, min: 0}", ["NaN", 0], [1]),
    ("date", "range: {column: v, min: 2024-01-01}", ["2023-12-31", "2024-01-01"], [1]),
    ("int", "expression: {sql: v > id}", [2, 2, None], [2]),
    ("int", "expression: {sql: v = 1 OR v = 2}, where: id = 1 OR id = 2", [1, 3, 3], [2]),
    ("int", "expression: {sql: 'v > 0 -- positive'}", [1, 0], [2]),
    ("int", "not_null: {column: v}, where: id > 1", [None, None, 1], [2]),
    ("int", "unique: {columns: [v]}, where: id > 1", [1, 1, 2, 2], [3, 4]),
    ("int", "sql: {query: 'SELECT * FROM {{ table }} WHERE v > 1'}", [1, 2, 3], [2, 3]),
    ("json", "not_null: {column: v}", ["{}", None], [2]),
]


@pytest.mark.parametrize(("sql_type", "check", "values", "offenders"), CASES)
def test_exactly_these_rows_offend(ds, sql_type, check, values, offenders):
    ds.create(f"id int, v {sql_type}", check)
    batch = ds.check(column(*values), "b")
    assert state(batch) == ("REJECTED" if offenders else "PASSED")
    assert (result(batch).failures, result(batch).observed) == (len(offenders), str(len(offenders)))
    assert sorted(int(cells(row)[0]) for row in ds.failed_rows()) == offenders


@pytest.mark.parametrize(
    ("keys", "passes"),
    [
        ("tolerate: 2", True),
        ("tolerate: 1", False),
        ("tolerate: 2%", True),
        ("tolerate: 1.99%", False),
        ("tolerate: 4%, where: id <= 50", True),
        ("tolerate: 2%, where: id <= 50", False),
    ],
)
def test_tolerance_is_inclusive_and_of_the_rows_checked(ds, keys, passes):
    ds.create("id int", f"range: {{column: id, min: 3}}, {keys}")
    batch = ds.check(numbered(100))
    assert statuses(batch) == {"range_id": "PASSED" if passes else "FAILED"}
    assert (result(batch).failures, result(batch).rows_checked) == (
        2,
        50 if "where" in keys else 100,
    )


def test_a_warning_does_not_block(ds):
    ds.create("id int", "range: {column: id, min: 2}, on_fail: warn")
    assert statuses(ds.run(numbered(2))) == {"range_id": "WARNED"}
    assert ds.ids() == [1, 2]


def test_a_failure_shows_what_was_expected_and_a_few_rows(ds):
    ds.create("id int, v text", "range: {column: id, max: 100}")
    check = result(ds.check(lines("id,v", *(f"{n},{'x' * 5000}" for n in range(1, 201)))))
    assert (check.kind, check.stage, check.on_fail) == ("range", pb.STAGE_OUTPUT, pb.ON_FAIL_BLOCK)
    assert "100" in check.expected
    rows = [dict(zip(check.sample.columns, cells(r), strict=True)) for r in check.sample.rows]
    assert 0 < len(rows) <= 20
    assert all(int(row["id"]) > 100 and len(row["v"]) < 5000 for row in rows)


@pytest.mark.parametrize(
    ("keys", "check", "failures"),
    [
        ({}, "unique: {columns: [id]}", 1),
        ({}, "unique: {columns: [id]}, scope: batch", 0),
        ({"mode": "replace"}, "unique: {columns: [id]}", 0),
        ({}, "not_null: {column: v}", 0),
        ({}, "not_null: {column: v}, scope: result", 2),
        ({"mode": "replace"}, "not_null: {column: v}, scope: result", 0),
        ({}, "sql: {query: 'SELECT * FROM {{ table }} JOIN {{ served }} s USING (id)'}", 1),
    ],
)
def test_scope_decides_whether_served_rows_count(ds, keys, check, failures):
    ds.create("id int, v int", check, **keys)
    ds.sql("INSERT INTO t VALUES (1, 1), (7, NULL), (7, NULL)")
    assert result(ds.check(column(1, 2))).failures == failures


def test_a_parent_outside_the_dataset_may_hold_nulls(ds):
    ds.sql("CREATE TABLE parent (code int); INSERT INTO parent VALUES (1), (1), (NULL)")
    ds.create(
        "id int, v int", "relationships: {columns: [v], to: $schema.parent, to_columns: [code]}"
    )
    assert result(ds.check(column(1, 2, 2, None))).failures == 2


@pytest.mark.parametrize(("mode", "orphans"), [("append", 1), ("replace", 2)])
def test_a_sibling_parent_is_read_as_it_would_be_after_publishing(ds, mode, orphans):
    ds.sql("CREATE TABLE parent AS SELECT 1 id; CREATE TABLE child (id int)")
    child = ds.table("child", "relationships: {columns: [id], to: parent}")
    ds.apply(ds.table("parent", mode=mode), child)
    assert result(ds.check({"parent": lines("id", 2), "child": numbered(3)})).failures == orphans


def test_replacing_a_parent_is_checked_against_a_child_that_was_left_out(ds):
    ds.sql("CREATE TABLE parent AS SELECT 1 id; CREATE TABLE child AS SELECT 1 id")
    child = ds.table("child", "relationships: {columns: [id], to: parent}", optional=True)
    ds.apply(ds.table("parent", mode="replace"), child)
    assert blockers(ds.check({"parent": lines("id", 2)})) == ["relationships_id"]


def test_a_composite_reference_needs_one_parent_with_all_its_values(ds):
    ds.sql("CREATE TABLE parent (id int, v int); INSERT INTO parent VALUES (1, 1), (2, 2)")
    ds.create("id int, v int", "relationships: {columns: [id, v], to: $schema.parent}")
    assert result(ds.check(column(1, 1, None))).failures == 1


def test_a_query_can_read_a_sibling(ds):
    ds.sql("CREATE TABLE a (id int); CREATE TABLE b (id int)")
    query = "sql: {query: 'SELECT id FROM {{ table }} EXCEPT SELECT id FROM {{ b }}'}"
    ds.apply(ds.table("a", query), ds.table("b"))
    assert result(ds.check({"a": numbered(3), "b": numbered(1)})).failures == 2


def test_a_column_named_user_is_the_column(ds):
    ds.create('id int, "user" text', "not_null: {column: user}")
    assert result(ds.check(lines("id,user", "1,"))).failures == 1
