"""Each check finds in a lake what it finds in PostgreSQL, which every test here also asks."""

import csv
import io
from datetime import UTC, date, datetime
from decimal import Decimal
from math import inf, nan

import pytest

from harness import Dataset, background, cells, result, statuses
from lake.programs import columns_of

AS_OF = datetime(2024, 1, 10, tzinfo=UTC)
POSTGRES_TYPES = {"long": "bigint", "string": "text", "double": "float8", "float": "real"}


def as_csv(columns, rows):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([[each["name"] for each in columns], *rows])
    return text.getvalue()


def found(batch, expected):
    """Each check's status and observed value, to as many decimals as are expected."""
    outcomes = {}
    for (check, (_, wanted)), (name, status) in zip(
        expected.items(), statuses(batch).items(), strict=True
    ):
        observed = result(batch, name).observed
        if wanted is not None and observed:
            observed = Decimal(observed)
            if isinstance(wanted, float):
                observed = pytest.approx(float(observed), rel=1e-5)
        outcomes[check] = (status, None if wanted is None else observed)
    return outcomes


@pytest.fixture
def judge(ds, database, stack):
    """Audits the rows on both back ends. `expected` has each check's status and observed value."""

    def on_postgresql(columns, checks, served, rows, mode):
        plain = Dataset(ds.client, database)
        stack.enter_context(plain.db)
        typed = [it | {"type": POSTGRES_TYPES.get(it["type"], it["type"])} for it in columns]
        plain.apply(plain.table("t", columns=typed, mode=mode))
        if served:
            plain.run(as_csv(columns, served))
        plain.apply(plain.table("t", *checks, mode=mode))
        return plain.check(as_csv(columns, rows), as_of=AS_OF)

    def judge(columns, rows, expected, served=(), mode="append"):
        checks = [f"name: c{number}, {check}" for number, check in enumerate(expected)]
        twin = background(on_postgresql, columns_of(columns), checks, served, rows, mode)
        assert found(twin.result(), expected) == expected, "PostgreSQL differs"
        ds.serve(served, *checks, columns=columns, mode=mode)
        write = ds.append if mode == "append" else ds.overwrite
        write(rows, ds.open(as_of=AS_OF))
        batch = ds.audit()
        assert found(batch, expected) == expected, batch
        return batch

    return judge


def test_row_checks(judge):
    rows = [
        (1, "ab", 5, None),
        (2, "it's", -1, 1),
        (2, "żółć", 10, 7),
        (7, None, None, 9),
        (None, None, 11, 9),
    ]
    expected = {
        "not_null: {column: id}": ("FAILED", 1),
        "not_null: {column: code}, tolerate: 40%": ("PASSED", 2),
        "not_null: {column: code}, where: id = 7, on_fail: warn": ("WARNED", 1),
        "unique: {columns: [id]}": ("FAILED", 3),
        "unique: {columns: [id]}, scope: batch": ("FAILED", 2),
        "unique: {columns: [code, ref]}": ("PASSED", 0),
        "unique: {columns: [code, ref], nulls_equal: true}": ("FAILED", 2),
        'accepted_values: {column: code, values: [ab, "it\'s"]}': ("FAILED", 1),
        "rejected_values: {column: amount, values: [-1, 100]}": ("FAILED", 1),
        "rejected_values: {column: amount, values: [-1, 100]}, scope: result": ("FAILED", 2),
        "relationships: {columns: [ref], to: t, to_columns: [id]}": ("FAILED", 2),
        "range: {column: amount, min: 0, max: 10}": ("FAILED", 2),
        "range: {column: amount, min: -1.5, max: 10, exclusive_max: true}": ("FAILED", 2),
        "length: {column: code, min: 3, max: 4}": ("FAILED", 1),
        "pattern: {column: code, regex: '^[a-z]+$'}": ("FAILED", 2),
        "expression: {sql: amount > id}": ("FAILED", 1),
        "expression: {sql: 1 / (amount - 5) < 9}": ("ERRORED", None),
        "sql: {query: 'SELECT * FROM {{ table }} WHERE id IN (SELECT id FROM {{ served }})'}": (
            "FAILED",
            1,
        ),
    }
    columns = "id long, code string, amount int, ref long"
    batch = judge(columns, rows, expected, served=[(1, "old", 100, None)])
    assert [cells(row) for row in result(batch, "c0").sample.rows] == [(None, None, "11", "9")]
    assert result(batch, "c15").rows_unknown == 2
    assert "zero" in result(batch, "c16").message


def test_measures(judge):
    def at(day, year=2024):
        return datetime(year, 1, day, tzinfo=UTC)

    served = [("a", 1, at(1), date(2024, 1, 1))] * 4 + [("b", 2, at(1), date(2024, 1, 1))] * 4
    rows = [
        ("a", 1, at(9).replace(microsecond=250_000), date(2024, 1, 8)),
        ("a", 2, at(1, 2999), None),
        ("a", 9, at(2), None),
        ("b", None, at(3), None),
    ]
    sums = "query: 'SELECT sum(n) FROM {{ table }}', other_query: 'SELECT sum(n) FROM {{ served }}'"
    groups = sums.replace("SELECT", "SELECT grp,").replace("}}", "}} GROUP BY grp")
    counts = groups.replace("sum(n)", "count(*)")
    expected = {
        "freshness: {column: seen, max_age: 24h}": ("PASSED", Decimal("86399.75")),
        "freshness: {column: day, max_age: 47h}": ("FAILED", 172800),
        "volume: {min_ratio: 0.5}": ("SKIPPED", None),
        "volume: {min_ratio: 0.6, baseline_query: 'SELECT count(*) FROM $schema.t'}": ("FAILED", 4),
        "shrink: {max: 0.5}": ("PASSED", 0.5),
        "shrink: {max: 0.5}, group_by: [grp]": ("FAILED", None),
        "row_count: {min: 4, max: 4}": ("PASSED", 4),
        "row_count: {min: 2}, group_by: [grp]": ("FAILED", None),
        "null_rate: {column: n, max: 0.25}": ("PASSED", 0.25),
        "aggregate: {function: min, column: n, min: 2}": ("FAILED", 1),
        "aggregate: {function: max, column: n, max: 9}": ("PASSED", 9),
        "aggregate: {function: sum, column: n, max: 11}": ("FAILED", 12),
        "aggregate: {function: avg, column: n, min: 4, max: 4}": ("PASSED", 4),
        "aggregate: {function: stddev, column: n, max: 4}": ("FAILED", 19**0.5),
        "aggregate: {function: median, column: n, max: 2}": ("PASSED", 2),
        "aggregate: {function: distinct_count, column: grp, min: 3}": ("FAILED", 2),
        "aggregate: {function: max, column: n, max: 9}, where: grp = 'b'": ("FAILED", None),
        "drift: {column: grp, max_psi: 0.25}": ("FAILED", 0.274653),
        "drift: {column: n, max_psi: 9}": ("PASSED", None),
        f"reconcile: {{{sums}}}": ("PASSED", 0),
        f"reconcile: {{{counts}, tolerance: 1}}, group_by: [grp]": ("FAILED", None),
    }
    judge("grp string, n int, seen timestamptz, day date", rows, expected, served, "replace")


def test_nan_is_no_number_and_equals_itself(judge):
    rows = [(nan, nan, 0.0), (nan, 0.1, -0.0), (1.5, 0.1, inf), (None, 0.1, 0.1)]
    expected = {
        "range: {column: x, min: 0}": ("FAILED", 2),
        "range: {column: x, max: 2}": ("FAILED", 2),
        "range: {column: y, min: 0.1, max: 0.1}": ("FAILED", 1),
        "range: {column: z, max: 0.1}": ("FAILED", 1),
        "unique: {columns: [x]}": ("FAILED", 2),
        "unique: {columns: [x]}, scope: batch": ("FAILED", 2),
        "unique: {columns: [z]}": ("FAILED", 2),
        "rejected_values: {column: x, values: [NaN]}": ("FAILED", 2),
        "accepted_values: {column: x, values: [NaN, 1.5]}": ("PASSED", 0),
        "accepted_values: {column: x, values: [1.5]}": ("FAILED", 2),
        "relationships: {columns: [x], to: t, to_columns: [x]}": ("PASSED", 0),
        "aggregate: {function: distinct_count, column: x, max: 2}": ("PASSED", 2),
        **{
            f"aggregate: {{function: {function}, column: x, min: -9, max: 9}}": ("FAILED", None)
            for function in ("max", "sum", "avg", "stddev", "median")
        },
        "aggregate: {function: sum, column: z, max: 9}": ("FAILED", None),
    }
    judge("x double, y float, z double", rows, expected)


def test_numbers_are_exact(judge):
    most = 2**63 - 1
    rows = [
        (Decimal("0.01" if n == 0 else "0.00"), most - n, n * n, 0.1, Decimal(10**37 - 1 - n))
        for n in range(1000)
    ]

    def exactly(function, column, value):
        check = f"aggregate: {{function: {function}, column: {column}, min: {value}, max: {value}}}"
        return {check: ("PASSED", Decimal(value))}

    expected = {
        **exactly("avg", "cents", "0.00001"),
        **exactly("sum", "big", str(1000 * most - 499_500)),
        **exactly("max", "big", str(most)),
        **exactly("median", "square", "249500.5"),
        **exactly("avg", "square", "332833.5"),
        **exactly("sum", "tenth", "100"),
        **exactly("max", "wide", str(10**37 - 1)),
        "aggregate: {function: avg, column: cents, max: 0}": ("FAILED", Decimal("0.00001")),
        f"range: {{column: big, max: {most - 1}}}": ("FAILED", 1),
        "range: {column: cents, max: 0.009}": ("FAILED", 1),
        f"range: {{column: square, max: {10**30}}}": ("PASSED", 0),
    }
    judge(
        "cents decimal(10,2), big long, square int, tenth double, wide decimal(38,0)",
        rows,
        expected,
    )


def test_patterns_mean_what_they_mean_in_postgresql(judge):
    rows = [(1, "abc\n"), (2, "a\nc"), (3, "a cat"), (4, "concat"), (5, "5$ a.c"), (6, "x\nabc")]
    offenders = {
        (1, "^abc$"): 1,
        (2, "^a.c$"): 0,
        (3, r"\ycat\y"): 0,
        (4, r"\ycat\y"): 1,
        (3, r"\mcat\M"): 0,
        (4, r"\Ycat"): 0,
        (4, r"^\w+$"): 0,
        (3, r"^\w+$"): 1,
        (5, r"^\d\$ a[.]c$"): 0,
        (5, "^5[$]"): 0,
        (2, "^a[.]c"): 1,
        (6, "^abc"): 1,
        (4, "^[[:alpha:]]{6}$"): 0,
        (7, r"^\w+$"): 0,
    }
    expected = {
        f"pattern: {{column: word, regex: '{regex}'}}, where: id = {id}": (
            "FAILED" if count else "PASSED",
            count,
        )
        for (id, regex), count in offenders.items()
    }
    judge("id int, word string", [*rows, (7, "żółć")], expected)


def test_a_sum_beyond_38_digits_is_an_error_and_no_wrong_number(ds):
    check = "aggregate: {function: sum, column: wide, min: 0}"
    ds.serve([], check, columns="wide decimal(38,0)")
    assert [*statuses(ds.check([Decimal(10**38 - 1)] * 2)).values()] == ["ERRORED"]
