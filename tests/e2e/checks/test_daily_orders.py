"""The classic case: a day's orders must be fresh, of the usual volume, and mostly attributed."""

from datetime import UTC, datetime

import pytest

from harness import blockers, lines, result, state

AS_OF = datetime(2026, 3, 10, tzinfo=UTC)


def orders(count=5, day="2026-03-09", nulls=0):
    rows = (
        f"{n + 1},{day} {10 + n}:00:00,{'' if n < nulls else 100 + n},{n + 1}.50"
        for n in range(count)
    )
    return lines("id,updated_at,user_id,amount", *rows)


@pytest.fixture(autouse=True)
def contract(ds):
    ds.sql("CREATE TABLE daily_counts AS SELECT unnest(ARRAY[4, 5, 6]) AS n")
    ds.create(
        "id bigint, updated_at timestamptz, user_id bigint, amount numeric(12,2)",
        "freshness: {column: updated_at, max_age: 24h}",
        "volume: {min_ratio: 0.5, max_ratio: 1.5,"
        " baseline_query: 'SELECT avg(n) FROM $schema.daily_counts'}",
        "null_rate: {column: user_id, max: 0.2}",
    )
    ds.sql("INSERT INTO t VALUES (0, '2026-03-08', 1, 1)")


@pytest.mark.parametrize("nulls", [0, 1])
def test_a_sound_batch_is_published(ds, nulls):
    batch = ds.run(orders(nulls=nulls), as_of=AS_OF)
    assert state(batch) == "PUBLISHED"
    assert float(result(batch, "freshness_updated_at").observed) == 10 * 3600
    assert ds.ids() == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("fault", "check"),
    [
        ({"day": "2026-03-08"}, "freshness_updated_at"),
        ({"count": 2}, "volume"),
        ({"count": 8}, "volume"),
        ({"nulls": 2}, "null_rate_user_id"),
    ],
)
def test_one_fault_fails_one_check_and_leaves_the_batch_to_inspect(ds, fault, check):
    served = ds.rows()
    batch = ds.check(orders(**fault), "b", as_of=AS_OF)
    assert (state(batch), blockers(batch)) == ("REJECTED", [check])
    assert ds.rows() == served
    assert len(ds.failed_rows(all=True)) == fault.get("count", 5)
