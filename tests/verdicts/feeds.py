"""What the rows of a change feed mean."""

from dataclasses import dataclass, field

from verdicts.model import Change, Rows, Table


@dataclass(frozen=True)
class Resolved:
    """Each key's newest row, as a row to write or as a delete."""

    rows: Rows
    deletes: Rows = field(default_factory=list)
    superseded: int = 0
    doubts: frozenset[str] = frozenset()
    """Why the rule `changes` fails."""


def as_input(table: Table, changes: list[Change]) -> list[Change]:
    """A file's rows as the input holds them. A transform gets every cell."""
    return changes if table.transform or not table.delete else _read(table, changes)


def checked_input(table: Table, changes: list[Change]) -> list[Change]:
    """What the input's row checks see: no row that is marked as a delete."""
    if not table.delete:
        return changes
    return [change for change in changes if change.op not in table.delete]


def _read(table: Table, changes: list[Change]) -> list[Change]:
    """The rows, with NULL in the cells of a delete that are not read."""
    unread = dict.fromkeys(table.unread_in_deletes())
    return [it._replace(**unread) if it.op in table.delete else it for it in changes]


def resolve(table: Table, changes: list[Change]) -> Resolved:
    """Any other table's rows are all rows to write."""
    if not table.delete:
        return Resolved(changes)
    doubts, by_key = set(), dict[tuple, list[Change]]()
    for change in _read(table, changes):
        by_key.setdefault(change.pick(table.key), []).append(change)
        if change.op in table.delete:
            if table.newer_by and getattr(change, table.newer_by) is None:
                doubts.add("a delete without newer_by")
        elif (change.op or "").strip().lower() in map(str.lower, table.delete):
            doubts.add("a misspelt delete")
    rows, deletes = [], []
    for key, history in by_key.items():
        meanings = [(it.op in table.delete, it.row()) for it in _newest(table, history)]
        if None in key:
            doubts.add("a NULL key")
        elif len(set(meanings)) > 1:
            doubts.add("a tie")
        is_delete, row = meanings[0]
        (deletes if is_delete else rows).append(row)
    return Resolved(rows, deletes, len(changes) - len(by_key), frozenset(doubts))


def _newest(table: Table, history: list[Change]) -> list[Change]:
    """NULL is older than any value."""
    if not table.newer_by:
        return history
    ages = [getattr(change, table.newer_by) for change in history]
    greatest = max((age for age in ages if age is not None), default=None)
    return [change for change, age in zip(history, ages, strict=True) if age == greatest]
