"""Made-up daily orders, for checks that learn from history."""

import csv
import io
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any

Order = dict[str, Any]

COLUMNS = "id bigint, day date, status text, customer text, amount numeric, tax numeric"


def evening(number: int) -> datetime:
    """When that day's orders are sent. Day 0 is Monday, 8 January 2024."""
    return datetime(2024, 1, 8, 22, tzinfo=UTC) + timedelta(days=number)


def orders(number: int, rows: int = 100, /, **changes: Callable[[Any], Any]) -> list[Order]:
    """That day's orders. Each of `changes` maps a column's values."""
    random = Random(number)
    made = []
    for row in range(rows):
        amount = round(random.lognormvariate(3.8, 0.5), 2)
        order = {
            "id": 10**7 + 10**5 * number + row,
            "day": evening(number).date(),
            "status": random.choice(["open", "paid", "shipped"]),
            "customer": f"Customer {random.randrange(10**6)}",
            "amount": amount,
            "tax": round(amount * 0.8, 2),
        }
        made.append(order | {name: change(order.get(name)) for name, change in changes.items()})
    return made


def as_csv(rows: list[Order]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([rows[0].keys(), *(row.values() for row in rows)])
    return text.getvalue()
