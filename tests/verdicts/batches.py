"""Generates batches. Their values come from small ranges, so that rows often meet."""

from datetime import UTC, date, datetime, timedelta
from random import Random

from verdicts.feed_batches import draw_feed
from verdicts.model import OUTSIDE, Batch, Contract, Delivery, Row, Table, Tables

_START = datetime(2024, 1, 1, tzinfo=UTC)
_FUTURE = date(2999, 1, 1)


def draw_batch(random: Random, contract: Contract, number: int, served: Tables) -> Batch:
    """The dataset's batch with this number. Some come late, and no two have the same `as_of`."""
    as_of = _START + timedelta(days=number // 3 - random.choice([0, 0, 0, 1]), minutes=number)
    tables = list(contract.tables.values())
    delivered = [table for table in tables if not table.optional or random.random() < 0.65]
    parents = [row.id for row in served[OUTSIDE]]
    parents += [row.id for table in tables if table.delete for row in served[table.name]] * 6
    deliveries = {}
    for table in delivered or tables[:1]:
        delivery = _delivery(random, table, number, as_of.date(), parents)
        if table.delete:
            delivery = draw_feed(random, table, delivery, served[table.name])
        deliveries[table.name] = delivery
        parents = [row.id for row in delivery.rows] * 3 + parents
    return Batch(f"b{number}", as_of, deliveries)


def draw_outside(random: Random) -> Delivery:
    """New contents for the other dataset's table."""
    ids = random.sample(range(1, 9), random.randint(4, 8))
    return Delivery([Row(id, random.choice("xxy"), amount=random.randint(0, 9)) for id in ids])


def _delivery(
    random: Random, table: Table, number: int, today: date, parents: list[int | None]
) -> Delivery:
    # Where rows pile up, the ranges move on, or every later batch would repeat a served value.
    first = 1 + number * {"append": 2, "replace_partitions": 1}.get(table.mode, 0)
    size = 0 if random.random() < (0.15 if table.allow_empty else 0.03) else random.randint(1, 6)
    dirt = random.choice([0, 0, 0.05, 0.15])
    left_out = [column for column in table.optional_columns if random.random() < 0.35]
    rows = []
    for id in random.sample(range(first, first + 8), size):
        row = Row(
            id=id,
            grp=random.choice("xxxxyyyz"),
            ref=random.choice(parents),
            amount=random.randint(0, 9),
            code=f"k{random.randrange(first, first + 12)}",
            day=today - timedelta(days=random.choice([0, 0, 1, 2])),
        )
        odd = Row(first, None, random.randint(1, 12), -1, random.choice(["q", "k1234"]), _FUTURE)
        for column in Row._fields:
            if column in left_out:
                row = row._replace(**{column: None})
            elif random.random() < dirt:
                row = row._replace(**{column: random.choice([None, getattr(odd, column)])})
        # The gate skips a line of empty cells.
        if row != Row():
            rows += [row] * (2 if random.random() < dirt / 3 else 1)
    unreadable = 0
    if random.random() < (0.01 if table.bad_rows == "reject" else 0.15 if rows else 0.35):
        unreadable = random.randint(1, 2)
    return Delivery(rows, tuple(each for each in Row._fields if each not in left_out), unreadable)
