"""Generates what is delivered to one table over its life."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

from verdicts.model import Change, Delivery, Row, Rows, Table

_START = date(2024, 1, 1)


class Source:
    """Its files overlap, repeat each other, and are now and then far too short."""

    def __init__(self, random: Random, table: Table) -> None:
        self._random, self._table = random, table
        self._size = random.choice([3, 6, 16, 16, 24])
        self._pace = random.choice([0.2, 0.4, 2] if table.mode == "append" else [0, 0, 0.1])
        self._echoes = random.choice([0, 0.2, 0.5])
        self._groups = random.choice(["x", "x", "xy", "xxxyz"])
        self._log: list[Change] = []
        self.sent: list[Rows] = []

    def draw(self, parents: list[int], dirt: float) -> Rows:
        random, earlier = self._random, [rows for rows in self.sent if rows]
        if earlier and random.random() < self._echoes:
            rows = random.choice(earlier[-4:])
            size = len(rows) if random.random() < 0.15 else random.randint(1, len(rows))
            return random.sample(rows, size)
        if random.random() < 0.03:
            return []
        if self._table.delete:
            return self._cut(parents, dirt)
        size = random.randint(1, 3) if random.random() < 0.2 else self._size
        first = 1 + int(len(self.sent) * self._pace * self._size)
        ids = random.sample(range(first, first + self._size * random.choice([4, 5, 8]) // 4), size)
        return [self._row(id, len(self.sent) + random.randint(-3, 3), parents, dirt) for id in ids]

    def delivery(self, rows: Rows) -> Delivery:
        """The file. It may leave out the optional column."""
        columns = Change._fields if self._table.delete else Row._fields
        coded = all(row.code or row.amount is None for row in rows) and self._random.random() < 0.7
        whole = Delivery(rows, columns)
        if self._table.optional_columns and coded:
            return whole
        rows = [row._replace(code=None) for row in rows]
        return replace(whole, rows=rows, columns=tuple(it for it in columns if it != "code"))

    def _row(self, id: int, age: int, parents: list[int], dirt: float) -> Row:
        random = self._random
        return Row(
            id=id,
            grp=self._groups[id % len(self._groups)] if random.random() < 0.9 else "z",
            ref=random.randint(1, 30) if random.random() < dirt else random.choice(parents),
            amount=random.choice([-1, 10]) if random.random() < dirt else random.randint(0, 2),
            code=f"k{random.randint(1, 2)}",
            day=_START + timedelta(days=age),
        )

    def _cut(self, parents: list[int], dirt: float) -> Rows:
        """Any stretch of the feed's log, mostly near its end, with its lines in any order."""
        random = self._random
        deleting = random.choice([0, 0, 0.3, 0.3, 1])
        for id in random.choices(range(1, self._size + 2), k=random.randint(1, 2 * self._size)):
            row = self._row(id, len(self._log), parents, dirt / 4)
            is_delete = random.random() < deleting
            self._log.append(
                Change(id, day=row.day, op="d") if is_delete else Change(*row, random.choice("cu"))
            )
        back = random.randint(1, min(len(self._log), self._size * random.choice([2, 2, 6, 30])))
        changes = self._log[-back:][: random.randint(1, 3 * self._size)]
        if not self._table.newer_by:
            changes = list({change.id: change for change in changes}.values())
        return random.sample(changes, len(changes))
