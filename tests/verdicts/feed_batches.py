"""Generates a change feed's file from a file of plain rows."""

from dataclasses import replace
from datetime import timedelta
from random import Random

from verdicts.model import Change, Delivery, Rows, Table

_WRITES = ("c", "c", "u", "u", "u", "u", "r", None)


def draw_feed(random: Random, table: Table, plain: Delivery, served: Rows) -> Delivery:
    """Some rows become deletes, and some keys get more rows. The lines come in any order."""
    deleting = random.choice([0, 0.2, 0.2, 0.4, 0.4, 1])
    changes = []
    for row in plain.rows:
        change = Change(*row, _operation(random, table, deleting))
        if change.op in table.delete and served and random.random() < 0.4:
            # As old as a served row or nearly so, and a delete of that row.
            target = random.choice(served)
            change = change._replace(**{c: getattr(target, c) for c in table.needed_in_deletes()})
            change = _aged(table, change, random.choice([-1, 0, 0, 1]))
        changes.append(change)
        while random.random() < 0.3:
            changes.append(_another(random, table, change, deleting))
    changes = [_spoilt(random, table, it) if random.random() < 0.03 else it for it in changes]
    random.shuffle(changes)

    columns, unread, junk = plain.columns, table.unread_in_deletes(), {}
    blank = [column for column in Change._fields[:-1] if column not in columns]
    changes = [change._replace(**dict.fromkeys(blank)) for change in changes]
    style = random.choice(["whole", "bare", "bare" if table.transform else "junk"])
    if style != "whole":
        bare = dict.fromkeys(unread)
        changes = [it._replace(**bare) if it.op in table.delete else it for it in changes]
    only_deletes = changes and all(change.op in table.delete for change in changes)
    if style == "junk":
        junk = dict.fromkeys(table.delete, unread)
    elif style == "bare" and only_deletes and not (table.transform or plain.unreadable):
        columns = table.needed_in_deletes()
    # The gate skips a line of empty cells.
    rows = [change for change in changes if change != Change()]
    return replace(plain, rows=rows, columns=("op", *columns), junk=junk)


def _operation(random: Random, table: Table, deleting: float) -> str | None:
    return random.choice(table.delete if random.random() < deleting else _WRITES)


def _aged(table: Table, change: Change, steps: int) -> Change:
    age = getattr(change, table.newer_by) if table.newer_by else None
    if age is None:
        return change
    step = timedelta(days=1) if table.newer_by == "day" else 1
    return change._replace(**{table.newer_by: age + steps * step})


def _another(random: Random, table: Table, change: Change, deleting: float) -> Change:
    """A row for the same key: a repeat, an older or a newer one, or a tie."""
    if random.random() < (0.25 if table.newer_by else 0.85):
        return change
    other = change._replace(op=_operation(random, table, deleting))
    if random.random() < 0.7:
        other = other._replace(code=f"k{random.randint(1, 12)}", ref=random.randint(1, 8))
    return _aged(table, other, random.choice([-3, -2, -1, -1, 0, 1, 1, 2, 3]))


def _spoilt(random: Random, table: Table, change: Change) -> Change:
    delete = random.choice(table.delete)
    if random.random() < 0.4:
        return change._replace(op=delete, **{random.choice(table.needed_in_deletes()): None})
    spellings = [delete.swapcase(), f" {delete}", f"{delete.swapcase()} ", f"{delete}d"]
    return change._replace(op=random.choice(spellings))
