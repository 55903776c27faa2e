"""Measures that compare: with the served rows, with another query, by group and by weekday."""

import math
from datetime import UTC, datetime

import pytest

from harness import cells, lines, result, state, statuses

DRIFT = "drift: {column: v, max_psi: 0.2}"
VOLUME = "volume: {min_ratio: 0.5, max_ratio: 1.5%s}"


def rows(**groups):
    return lines("g,v", *(f"{g},{v}" for g, values in groups.items() for v in values))


def day(number):
    return datetime(2024, 1, number, tzinfo=UTC)


def test_drift_of_categories_is_the_population_stability_index(ds):
    ds.create("g text, v text", DRIFT)
    assert statuses(ds.run(rows(a="x" * 50 + "y" * 50))) == {"drift_v": "SKIPPED"}
    batch = ds.check(rows(a="x" * 8 + "y" * 2))
    index = 0.3 * math.log(0.8 / 0.5) - 0.3 * math.log(0.2 / 0.5)
    assert float(result(batch).observed) == pytest.approx(index)
    assert state(batch) == "REJECTED"


@pytest.mark.parametrize(
    ("served", "fresh", "verdict"),
    [
        (range(1000), range(0, 1000, 5), "PASSED"),
        (range(1000), range(500, 1500, 5), "REJECTED"),
        (range(1000), [*range(0, 1000, 5), *[""] * 50], "REJECTED"),
        ([5] * 100, [5] * 10, "PASSED"),
        ([5] * 100, [6] * 10, "REJECTED"),
        ([""] * 100, [6] * 10, "REJECTED"),
    ],
)
@pytest.mark.parametrize("type_", ["int", "real", "numeric(9,2)"])
def test_drift_of_numbers(ds, type_, served, fresh, verdict):
    ds.create(f"g text, v {type_}", DRIFT)
    ds.run(rows(a=served))
    assert state(ds.check(rows(a=fresh))) == verdict


def test_drift_within_groups_shows_what_the_whole_hides(ds):
    ds.create("g text, v text", DRIFT, f"{DRIFT}, name: each, group_by: [g]")
    ds.run(rows(a="xxxx", b="yyyy"))
    assert statuses(ds.check(rows(a="yyyy", b="xxxx"))) == {"drift_v": "PASSED", "each": "FAILED"}


@pytest.mark.parametrize(
    ("other", "tolerance", "observed", "verdict"),
    [
        ("0.3", "0", "0", "PASSED"),
        ("0.31", "0", "0.01", "REJECTED"),
        ("0.31", "0.01", "0.01", "PASSED"),
        ("0.4", "25%", "0.1", "PASSED"),
        ("0.4", "24.9%", "0.1", "REJECTED"),
        ("NULL::int", "1", "", "REJECTED"),
        ("1 WHERE false", "1", "", "REJECTED"),
    ],
)
def test_reconcile_is_exact(ds, other, tolerance, observed, verdict):
    queries = f"query: 'SELECT sum(v) FROM {{{{ table }}}}', other_query: 'SELECT {other}'"
    ds.create("g text, v numeric", f"reconcile: {{{queries}, tolerance: {tolerance}}}")
    batch = ds.check(rows(a=["0.1", "0.2"]))
    assert (result(batch).observed, state(batch)) == (observed, verdict)


def test_reconcile_takes_a_missing_group_for_zero(ds):
    ds.sql("CREATE TABLE source AS SELECT * FROM (VALUES ('a', 3), ('b', 7)) s (g, total)")
    queries = (
        "query: 'SELECT g, sum(v) FROM {{ table }} GROUP BY g', other_query: TABLE $schema.source"
    )
    ds.create("g text, v int", f"reconcile: {{{queries}}}, group_by: [g]")
    assert state(ds.check(rows(a=[1, 2], b=[7]))) == "PASSED"
    assert result(ds.check(rows(a=[1, 2]))).message == "in group (b): 0 against 7"


@pytest.mark.parametrize(
    "check",
    [
        "row_count: {min: 2}",
        "null_rate: {column: v, max: 0.5}",
        "aggregate: {function: max, column: v, min: 1}",
        "volume: {min_ratio: 1, baseline_query: SELECT 2}",
    ],
)
def test_a_measure_must_hold_in_each_group(ds, check):
    ds.create("g text, v int", f"{check}, name: whole", f"{check}, name: each, group_by: [g]")
    assert state(ds.check(rows(a=[1, 2], b=[1, 2]))) == "PASSED"
    batch = ds.check(rows(a=[1, 2], b=[""], c=[""]), "b")
    assert statuses(batch) == {"whole": "PASSED", "each": "FAILED"}
    each = result(batch, "each")
    assert (each.failures, [cells(row)[0] for row in each.sample.rows]) == (2, ["(b)", "(c)"])
    assert ds.failed_rows() == []


def test_volume_by_group_misses_a_group_that_is_gone_and_skips_a_new_one(ds):
    ds.create("g text, v int", VOLUME % "" + ", group_by: [g]", allow_repeats=True)
    for _ in range(3):
        ds.run(rows(a=range(20), b=range(2)))
    assert state(ds.check(rows(a=range(20), b=range(2), c=range(9)))) == "PASSED"
    assert "in group (b): 0 rows" in result(ds.check(rows(a=range(22)))).message


def test_shrink_by_group(ds):
    ds.create("g text, v int", "shrink: {max: 0.5}, group_by: [g]", mode="replace")
    ds.run(rows(a=range(9), b=range(4)))
    assert state(ds.check(rows(a=range(9), b=range(2)))) == "PASSED"
    assert result(ds.check(rows(a=range(99)))).message == "group (b) would go from 4 to 0 rows"


def test_same_weekday_compares_sundays_with_sundays(ds):
    ds.create("g text, v int", VOLUME % ", same_weekday: true", allow_repeats=True)
    for number in range(1, 22):
        ds.run(rows(a=range(2 if number % 7 == 0 else 10)), as_of=day(number))
    assert state(ds.check(rows(a=range(2)), as_of=day(28))) == "PASSED"
    assert state(ds.check(rows(a=range(10)), as_of=day(28))) == "REJECTED"
    assert state(ds.check(rows(a=range(10)), as_of=day(22))) == "PASSED"


def test_a_query_can_read_the_table_as_it_would_be(ds):
    ds.create(
        "g text, v int", "sql: {query: 'SELECT FROM {{ table }} HAVING sum(v) > 5'}, scope: result"
    )
    ds.run(rows(a=[3]))
    assert state(ds.check(rows(a=[3]))) == "REJECTED"


def test_nan_fails_a_minimum(ds):
    ds.create("g text, v float8", "aggregate: {function: min, column: v, min: 0}")
    assert result(ds.check(rows(a=[1, "NaN"]))).observed == "NaN"


def test_under_the_signal_pattern_a_batch_is_not_its_own_baseline(ds):
    ds.create("g text, v text", DRIFT, dataset={"pattern": "signal"})
    assert statuses(ds.load(rows(a="a" * 20), "first").batch) == {"drift_v": "SKIPPED"}
    assert state(ds.load(rows(a="z" * 1000), "second").batch) == "REJECTED"


@pytest.mark.parametrize(
    ("check", "failing"),
    [
        (
            "reconcile: {query: 'SELECT g, count(*) FROM {{ table }} GROUP BY g',"
            " other_query: \"VALUES ('a', 1), ('z', 1)\"}",
            {"(x)", "(y)", "(z)"},
        ),
        ("shrink: {max: 0.1}", {"(x)", "(y)"}),
        (DRIFT, {"(x)", "(y)"}),
    ],
)
def test_every_group_that_fails_is_counted_and_named(ds, check, failing):
    ds.create("g text, v text", f"{check}, group_by: [g]", mode="replace")
    ds.sql("INSERT INTO t VALUES ('a', 1), ('x', 1), ('x', 1), ('y', 1), ('y', 1)")
    found = result(ds.check(rows(a=[1], x=[2], y=[2])))
    assert (found.failures, list(found.group_by)) == (len(failing), ["g"])
    assert {cells(row)[0] for row in found.sample.rows} == failing
    assert all(group in found.message for group in failing)


def test_a_condition_that_is_unknown_passes_and_says_so(ds):
    ds.create("g text, v int", "expression: {sql: v > 0}, where: g = 'a'")
    found = result(ds.run(rows(a=[1, ""], b=[""])))
    assert (found.rows_unknown, found.failures) == (1, 0)
    assert found.message == "0 of 2 rows offend; 1 row is unknown because of a NULL, which passes"
