"""What the rows of a change feed mean, beside those that came before them.

A key has a row if its newest change is a write. Each column holds the newest value that was given
for it since the key's newest delete. A delete wins a tie, and NULL is older than any age.
"""

from dataclasses import dataclass, field
from typing import Any

from verdicts.model import WRITES, Change, Row, Rows, Table


@dataclass(frozen=True)
class Trace:
    """When a key was last deleted, and the ages of those columns that are older than its row."""

    deleted: Any = None
    older: dict[str, Any] = field(default_factory=dict)


Traces = dict[tuple, Trace]


@dataclass
class Resolved:
    """What becomes of each key: a row to write, a delete, or nothing because of a tombstone."""

    rows: Rows = field(default_factory=list)
    deletes: Rows = field(default_factory=list)
    buried: int = 0
    superseded: int = 0
    traces: Traces = field(default_factory=dict)
    ties: Rows = field(default_factory=list)
    """The writes that are as old as their served row, and would change it."""
    doubts: set[str] = field(default_factory=set)
    """Why the rule `changes` fails."""
    fallbacks: dict[tuple, "Resolved"] = field(default_factory=dict)
    """What becomes of a key each time that its row is set aside, if the batch also deletes it."""
    aside: list[tuple] = field(default_factory=list)
    """The keys whose rows have been set aside, in turn."""

    def set_aside(self, key: tuple) -> Rows:
        """Leaves the key to its newest delete, if any. Returns the rows which that amends."""
        self.aside.append(key)
        self.traces.pop(key, None)
        instead = self.fallbacks.pop(key, Resolved())
        self.rows = self.rows + instead.rows
        self.deletes = self.deletes + instead.deletes
        self.superseded -= len(instead.deletes)
        self.traces |= instead.traces
        self.fallbacks |= instead.fallbacks
        return instead.rows

    def total(self) -> int:
        return len(self.rows) + len(self.deletes) + self.buried + self.superseded


def as_input(table: Table, changes: list[Change]) -> list[Change]:
    """A file's rows as the input holds them. A transform gets every cell."""
    return changes if table.transform or not table.delete else _read(table, changes)


def checked_input(table: Table, changes: list[Change]) -> list[Change]:
    """What the input's row checks see: no row that is marked as a delete."""
    if not table.delete:
        return changes
    return [change for change in changes if change.op not in table.delete]


def resolve(
    table: Table, changes: list[Change], columns: tuple[str, ...], served: Rows, traces: Traces
) -> Resolved:
    """`columns` are those that the file has."""
    histories = dict[tuple, list[Change]]()
    for change in sorted(_read(table, changes), key=lambda it: _order(_age(table, it))):
        histories.setdefault(change.pick(table.key), []).append(change)
    resolved = Resolved(superseded=len(changes) - len(histories))
    rows = {row.pick(table.key): row for row in served}
    uneven = {column for key in histories for column in traces.get(key, Trace()).older}
    uneven |= set(table.optional_columns) - set(columns)
    for key, history in histories.items():
        resolved.doubts |= _doubts(table, history)
        _merge(table, history, columns, uneven, rows.get(key), traces.get(key, Trace()), resolved)
    return resolved


def _read(table: Table, changes: list[Change]) -> list[Change]:
    """The rows, with NULL in the cells of a delete that are not read."""
    unread = dict.fromkeys(table.unread_in_deletes())
    return [it._replace(**unread) if it.op in table.delete else it for it in changes]


def _age(table: Table, row: Row | Change) -> Any:
    return getattr(row, table.newer_by) if table.newer_by else None


def _order(age: Any) -> tuple:
    return () if age is None else (age,)


def _doubts(table: Table, history: list[Change]) -> set[str]:
    doubts = set()
    for change in history:
        word = (change.op or "").strip().lower()
        if change.op in table.delete:
            if table.newer_by and _age(table, change) is None:
                doubts.add("a delete without newer_by")
        elif word in map(str.lower, table.delete):
            doubts.add("a misspelt delete")
        elif word and word not in WRITES:
            doubts.add("an unknown operation")
    newest = [it for it in history if _age(table, it) == _age(table, history[-1])]
    if None in newest[0].pick(table.key):
        doubts.add("a NULL key")
    elif len({(it.op in table.delete, it.row()) for it in newest}) > 1:
        doubts.add("a tie")
    return doubts


def _merge(
    table: Table,
    history: list[Change],
    columns: tuple[str, ...],
    uneven: set[str],
    served: Row | None,
    trace: Trace,
    resolved: Resolved,
) -> None:
    """Adds one key's fate to `resolved`. Its history has the newest change last.

    An outdated write is checked, though not written. Its `uneven` columns have the served values.
    """
    newest, key = history[-1], history[-1].pick(table.key)
    age, served_age = _age(table, newest), served and _age(table, served)
    deletions = [_age(table, it) for it in history if it.op in table.delete]
    deleted = max([trace.deleted, *deletions], key=_order)
    is_delete, outdated = newest.op in table.delete, _order(age) < _order(served_age)

    def survives(age: Any) -> bool:
        return deleted is None or _order(age) > _order(deleted)

    if is_delete:
        resolved.fallbacks[key] = Resolved(traces={key: Trace(deleted, trace.older)})
    elif deletions:
        deletes = [it for it in history if it.op in table.delete]
        resolved.fallbacks[key] = Resolved()
        _merge(table, deletes, columns, uneven, served, trace, resolved.fallbacks[key])

    if is_delete:
        resolved.deletes.append(newest.row())
        if not outdated:
            resolved.traces[key] = Trace(deleted)
            return
    elif not (served or survives(age)):
        resolved.buried += 1
        return
    elif served and age is not None and age == served_age:
        given = [column for column in columns if column in Row._fields]
        pairs = zip(served.pick(given), newest.pick(given), strict=True)
        if any(old not in (None, new) for old, new in pairs):
            resolved.ties.append(newest.row())

    row, older, amended = served if outdated else newest.row(), {}, False
    writes = [it for it in history if it.op not in table.delete and survives(_age(table, it))]
    for column in table.optional_columns:
        value, held = None, None
        if served and survives(served_age):
            value, held = getattr(served, column), trace.older.get(column, served_age)
        if served and not survives(served_age if held is None else held):
            value, held, amended = None, None, True
        if writes and column in columns:
            given = _age(table, writes[-1])
            if held is None or _order(given) > _order(held) or given == served_age:
                value, held, amended = getattr(writes[-1], column), given, True
        row = row._replace(**{column: value})
        if held != _age(table, row):
            older[column] = held
    resolved.traces[key] = Trace(deleted, older)
    if amended or not outdated:
        resolved.rows.append(row)
    elif not is_delete:
        resolved.rows.append(newest.row()._replace(**{it: getattr(row, it) for it in uneven}))
