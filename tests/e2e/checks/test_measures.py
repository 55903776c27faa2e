"""Measures compare one number with inclusive, exact bounds."""

from datetime import UTC, datetime
from decimal import Decimal

import pytest

from harness import Dataset, blockers, lines, numbered, pb, result, state, statuses

AS_OF = datetime(2024, 3, 10, tzinfo=UTC)
FRESH = "freshness: {column: v, max_age: 24h}"
VOLUME = "volume: {min_ratio: 0.5, max_ratio: 1.5}"


def column(*values):
    return lines("id,v", *(f"{n},{'' if v is None else v}" for n, v in enumerate(values, 1)))


def aggregate(function, bounds):
    return f"aggregate: {{function: {function}, column: v, {bounds}}}"


def day(number):
    return datetime(2024, 1, number, tzinfo=UTC)


BIG = 10**16
CASES = [
    ("int", "row_count: {min: 2, max: 2}", [1, 2], "2", True),
    ("int", "row_count: {min: 3}", [1, 2], "2", False),
    ("int", "row_count: {max: 1}", [1, 2], "2", False),
    ("int", "row_count: {max: 0}, where: v > 5", [1, 2], "0", True),
    ("int", "null_rate: {column: v, max: 0.3}", [None] * 3 + [1] * 7, "0.3", True),
    ("int", "null_rate: {column: v, max: 0.2999}", [None] * 3 + [1] * 7, "0.3", False),
    ("int", "null_rate: {column: v, max: 0}, where: id > 1", [None, 1], "0", True),
    ("int", "null_rate: {column: v, max: 1}, where: id > 5", [1], None, False),
    ("int", aggregate("min", "min: 1"), [3, 1, None], "1", True),
    ("int", aggregate("max", "max: 2"), [3, 1, None], "3", False),
    ("int", aggregate("avg", "min: 2, max: 2"), [3, 1, None], "2", True),
    ("int", aggregate("stddev", "min: 1, max: 1"), [1, 2, 3], "1", True),
    ("int", aggregate("stddev", "max: 1"), [1], None, False),
    ("int", aggregate("median", "min: 2.5, max: 2.5"), [1, 2, 3, 100], "2.5", True),
    ("int", aggregate("median", "max: 1"), [1, 2, 100], "2", False),
    ("int", aggregate("avg", "min: 0"), [None], None, False),
    ("text", aggregate("distinct_count", "max: 2"), ["a", "a", "b", None], "2", True),
    ("bool", aggregate("distinct_count", "min: 2"), ["true", "true"], "1", False),
    ("numeric", aggregate("sum", "max: 0.3"), ["0.1", "0.2"], "0.3", True),
    ("bigint", aggregate("max", f"max: {BIG}"), [BIG + 1], str(BIG + 1), False),
    ("bigint", aggregate("median", f"max: {BIG}"), [BIG + 1], str(BIG + 1), False),
    ("bigint", aggregate("sum", "min: 0"), [2**63 - 1] * 2, str(2**64 - 2), True),
    ("real", aggregate("max", "max: 0.1"), ["0.1"], "0.1", True),
    ("float8", aggregate("avg", "min: 0"), ["1e308", "1e308"], "1e308", True),
    ("float8", aggregate("sum", "min: 0"), ["1e308", "1e308"], "2e308", True),
    ("timestamptz", FRESH, ["2024-03-09T00:00:00Z", "2020-01-01T00:00:00Z"], "86400", True),
    ("timestamptz", FRESH, ["2024-03-08T23:59:59Z"], "86401", False),
    ("timestamptz", FRESH, ["2024-03-09T01:00:00+02:00"], "90000", False),
    ("timestamptz", FRESH, ["2024-03-08", "infinity", "2999-01-01"], "172800", False),
    ("timestamptz", FRESH, [None], None, False),
    ("timestamp", FRESH, ["2024-03-09 12:00"], "43200", True),
    ("date", FRESH, ["2024-03-09"], "86400", True),
]


@pytest.mark.parametrize(("sql_type", "check", "values", "observed", "passes"), CASES)
def test_the_measure_and_its_verdict(ds, sql_type, check, values, observed, passes):
    ds.create(f"id int, v {sql_type}", check)
    found = result(ds.check(column(*values), as_of=AS_OF))
    assert found.status == (pb.CHECK_STATUS_PASSED if passes else pb.CHECK_STATUS_FAILED)
    if observed is None:
        assert (found.observed, bool(found.message)) == ("", True)
    else:
        assert Decimal(found.observed) == Decimal(observed)


@pytest.mark.parametrize("function", ["max", "sum", "avg"])
def test_nan_is_within_no_bounds(ds, function):
    ds.create("id int, v float8", aggregate(function, "min: 0"))
    assert blockers(ds.check(column(1, "NaN"))) == [f"aggregate_{function}_v"]


def test_a_measure_can_read_the_table_as_it_would_be(ds):
    ds.create("id int", "row_count: {max: 3}, scope: result", allow_repeats=True)
    ds.run(numbered(2))
    batch = ds.check(numbered(2))
    assert (state(batch), result(batch).observed, result(batch).max) == ("REJECTED", "4", "3")


def test_as_of_defaults_to_the_databases_clock(ds):
    ds.create("id int, v timestamptz", FRESH)
    recent, old = ds.sql("SELECT now() - interval '1h', now() - interval '25h'")[0]
    assert [state(ds.check(column(when))) for when in (recent, old)] == ["PASSED", "REJECTED"]


def test_the_databases_own_settings_change_no_value_or_age(cluster, replica):
    database = cluster.create_database()
    for setting in ("TimeZone = 'Asia/Tokyo'", "DateStyle = 'SQL, DMY'", "extra_float_digits = -3"):
        cluster.admin.sql(f"ALTER DATABASE {database.settings['dbname']} SET {setting}")
    with Dataset(replica(database_url=database.url).client, database) as ds:
        ds.create("v timestamp, z timestamptz", FRESH)
        batch = ds.run(lines("v,z", "2024-03-09 12:00,2024-03-09 12:00"), as_of=AS_OF)
        assert Decimal(result(batch).observed) == 43200
        assert ds.db.value("SELECT z = '2024-03-09T12:00Z' FROM t")


def test_volume_is_skipped_until_there_is_history_and_then_uses_the_median(ds):
    ds.create("id int", VOLUME, allow_repeats=True)
    for rows in (10, 10, 100):
        assert statuses(ds.run(numbered(rows))) == {"volume": "SKIPPED"}
    verdicts = [state(ds.check(numbered(rows))) for rows in (4, 5, 15, 16)]
    assert verdicts == ["REJECTED", "PASSED", "PASSED", "REJECTED"]


def test_volume_looks_past_empty_batches(ds):
    ds.create("id int", "volume: {min_ratio: 0.5, max_ratio: 1.5, window: 3}", allow_empty=True)
    for rows in (0, 0, 0, 9, 10, 11, 0, 0, 0):
        assert statuses(ds.run(numbered(rows))) == {"volume": "SKIPPED"}
    verdicts = [state(ds.check(numbered(rows))) for rows in (4, 5, 15, 16)]
    assert verdicts == ["REJECTED", "PASSED", "PASSED", "REJECTED"]


def test_volume_lets_rows_be_missing_that_mostly_are(ds):
    ds.create("id int", "volume: {min_ratio: 0.5, window: 3, min_history: 1}, where: id > 5")
    for rows in (1, 2, 15, 3):
        ds.run(numbered(rows))
    assert [state(ds.check(numbered(rows))) for rows in (4, 6)] == ["PASSED", "REJECTED"]
    ds.run(numbered(16))
    assert state(ds.check(numbered(4))) == "REJECTED"


@pytest.mark.parametrize("zone", ["Europe/Berlin", "CET"])
def test_weekdays_go_by_the_time_zone_of_the_contract(ds, zone):
    volume = "volume: {max_ratio: 1.5, min_history: 1, same_weekday: true}"
    ds.create("id int", volume, format={"time_zone": zone})
    ds.run(numbered(2), as_of=datetime.fromisoformat("2025-03-23T12:00:00+01:00"))  # a Sunday
    ds.run(numbered(10), as_of=datetime.fromisoformat("2025-03-24T12:00:00+01:00"))
    assert (
        statuses(ds.check(numbered(11), as_of=datetime.fromisoformat("2025-03-31T00:00:00+02:00")))[
            "volume"
        ]
        == "PASSED"
    )
    assert blockers(
        ds.check(numbered(11), as_of=datetime.fromisoformat("2025-03-30T23:59:00+02:00"))
    ) == ["volume"]


def test_volume_looks_at_the_window_before_the_batch_by_as_of(ds):
    ds.create(
        "id int",
        "volume: {max_ratio: 1, window: 1, min_history: 1}, on_fail: warn",
        allow_repeats=True,
    )
    for number, rows in [(5, 100), (1, 50), (2, 10)]:
        ds.run(numbered(rows), as_of=day(number))
    assert statuses(ds.check(numbered(10), as_of=day(3))) == {"volume": "PASSED"}
    assert statuses(ds.check(numbered(11), as_of=day(3))) == {"volume": "WARNED"}
    assert statuses(ds.check(numbered(100), as_of=day(6))) == {"volume": "PASSED"}


def test_rejected_and_rolled_back_batches_are_no_history(ds):
    ds.create("id int", "volume: {max_ratio: 2, window: 1, min_history: 1}")
    ds.run(numbered(10))
    ds.rollback(ds.run(numbered(20)).batch_id)
    assert state(ds.check(numbered(99))) == "REJECTED"
    assert state(ds.check(numbered(21))) == "REJECTED"


def test_a_baseline_query_with_no_number_does_not_pass(ds):
    ds.create("id int", "volume: {min_ratio: 0.5, baseline_query: 'SELECT NULL::int'}")
    assert statuses(ds.check(numbered(1)))["volume"] != "PASSED"


def test_an_empty_batch_is_rejected(ds):
    ds.create("id int", mode="replace")
    assert blockers(ds.check(numbered(0))) == ["not_empty"]


def test_an_empty_batch_that_is_allowed_skips_the_measures_and_empties_the_table(ds):
    ds.create("id int", "null_rate: {column: id, max: 0}", mode="replace", allow_empty=True)
    ds.run(numbered(2))
    assert statuses(ds.run(numbered(0))) == {"null_rate_id": "SKIPPED"}
    assert ds.ids() == []
