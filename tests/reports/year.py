"""A long, made-up history: 500 days of sales, of which the oldest 100 came last, as a backfill."""

import random
from datetime import UTC, datetime, timedelta

from harness import Dataset, lines, state

DAYS = 500
BACKFILLED = 100
MISSING = range(300, 330)
"""The shop was closed, so the history ends this many days later."""
SHORT = (40, 222, 431)
"""Exports that broke off, and were sent again."""
OVERRIDDEN = 365
RENAMED = 400


def day(number: int) -> datetime:
    return datetime(2024, 6, 1, tzinfo=UTC) + timedelta(days=number)


def batch_of(number: int) -> str:
    """An id that does not tell its day."""
    return f"export-{number * 7919 % 10007:05}"


def send_year(ds: Dataset) -> None:
    chance = random.Random(26)

    def contract(size: str) -> None:
        checks = [
            f"name: {size}, row_count: {{min: 10, max: 60}}",
            "name: mean_amount, aggregate: {function: avg, column: amount, min: 60, max: 140}",
        ]
        ds.apply(ds.table("sales", *checks))

    def sales(number: int, count: int, factor: int = 1) -> str:
        rows = (
            f"{number * 100 + row},{chance.randrange(80, 120) * factor}" for row in range(count)
        )
        return lines("id,amount", *rows)

    ds.sql("CREATE TABLE sales (id int, amount numeric)")
    contract("rows")
    days = [number for number in range(DAYS + len(MISSING)) if number not in MISSING]
    for number in days[BACKFILLED:] + days[:BACKFILLED]:
        if number == RENAMED:
            contract("daily_rows")
        batch, as_of = batch_of(number), day(number)
        count = 25 + number // 30 + (8 if as_of.weekday() > 4 else 0) + chance.randrange(4)
        if number in SHORT:
            assert state(ds.check(sales(number, 3), batch, as_of=as_of)) == "REJECTED"
            ds.run(sales(number, count), batch, retry=True)
        elif number == OVERRIDDEN:
            ds.check(sales(number, count, 2), batch, as_of=as_of)
            ds.publish(batch, override_reason="Prices really doubled for a day")
        else:
            ds.run(sales(number, count), batch, as_of=as_of)
