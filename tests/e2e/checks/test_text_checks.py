"""`rejected_values`, `length` and `pattern`."""

import pytest

from harness import lines, refused, result

CASES = [
    ("text", 'rejected_values: {column: v, values: [test, "it\'s"]}', ["test", "it's", "a", ""], 2),
    ("int", "rejected_values: {column: v, values: [0]}", [0, 1, ""], 1),
    ("text", "length: {column: v, min: 2, max: 3}", ["a", "äöü", "ab", "abcd", '""', ""], 3),
    ("text", "length: {column: v, max: 0}", ['""', "a"], 1),
    ("int", "length: {column: v, min: 5}", [12345, 1234], 1),
    ("text", r"pattern: {column: v, regex: '\d{3}'}", ["a123b", "12", ""], 1),
    ("text", "pattern: {column: v, regex: '^[A-Z]+$'}", ["AB", "aB", '"AB "'], 2),
]


@pytest.mark.parametrize(("type_", "check", "values", "failures"), CASES)
def test_offending_rows_are_counted_and_null_never_offends(ds, type_, check, values, failures):
    ds.create(f"id int, v {type_}", check)
    batch = ds.check(lines("id,v", *(f"{n},{v}" for n, v in enumerate(values))), "b")
    assert result(batch, check.partition(":")[0] + "_v").failures == failures
    assert len(ds.failed_rows()) == failures


@pytest.mark.parametrize(
    ("check", "word"),
    [
        ("pattern: {column: v, regex: '('}", "regular expression"),
        ("length: {column: v}", "min"),
        ("length: {column: v, min: 3, max: 2}", "above"),
        ("not_null: {column: v}, group_by: [v]", "measures"),
        ("row_count: {min: 1}, group_by: [w]", "no column 'w'"),
    ],
)
def test_a_broken_check_is_refused_when_it_is_applied(ds, check, word):
    with refused("INVALID_CONTRACT", "line ", word):
        ds.create("v text", check)
