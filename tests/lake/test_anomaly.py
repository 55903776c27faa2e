"""`anomaly` in a lake."""

from datetime import time
from decimal import Decimal

import pytest

from harness import blockers, pb, result
from harness.orders import evening, orders

COLUMNS = (
    "id long, day date, status string, customer string, amount double, tax double, "
    "at timestamptz, fee decimal(9,2), gift boolean, code binary, tags list<string>, slot time"
)


def rows(day, count=60, **changes):
    others = (evening(day), Decimal("1.50"), True, b"\xff", ["a"], time(9))
    return [(*order.values(), *others) for order in orders(day, count, **changes)]


def test_it_learns_from_served_days_and_from_published_batches(ds):
    served = [row for day in range(8) for row in rows(day)]
    check = "anomaly: {learn_from: at}, where: id > 0"
    ds.create(COLUMNS, check, format={"time_zone": "Europe/London"})
    ds.append(served)
    assert "8 served days" in result(ds.run(rows(8), as_of=evening(8)), "anomaly").message

    spoilt = ds.check(rows(9, 6000, amount=lambda amount: amount * 100) * 2, as_of=evening(9))
    found = result(spoilt, "anomaly")
    assert blockers(spoilt) == ["anomaly"]
    assert "amount is about 100 times its usual size" in found.message
    assert "against 60 in the last 9 batches" in found.message
    assert found.measures[0].statistic == pb.STATISTIC_REPEATED_ROWS
    assert found.measures[0].observed == pytest.approx(1, abs=0.1)
