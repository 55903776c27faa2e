"""Contracts and batches as plain data. In names and SQL, `$schema` is the dataset's schema."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from fractions import Fraction
from typing import Any, NamedTuple

import yaml


class Row(NamedTuple):
    """Every table has these columns. None stands for NULL."""

    id: int | None = None
    grp: str | None = None
    ref: int | None = None
    amount: int | None = None
    code: str | None = None
    day: date | None = None

    def pick(self, columns: Iterable[str]) -> tuple[Any, ...]:
        return tuple([getattr(self, column) for column in columns])


class Change(NamedTuple):
    """A row of a change feed. Input checks and transforms take it as they take a `Row`."""

    id: int | None = None
    grp: str | None = None
    ref: int | None = None
    amount: int | None = None
    code: str | None = None
    day: date | None = None
    op: str | None = None

    pick = Row.pick

    def row(self) -> Row:
        return Row(*self.pick(Row._fields))


Rows = list[Row]
Tables = dict[str, Rows]

OUTSIDE = "outside"
"""The only table of a second dataset, which checks and transforms may read."""

ROW_CHECKS = (
    *("not_null", "unique", "accepted_values", "rejected_values", "relationships"),
    *("range", "length", "pattern", "expression", "sql"),
)
MEASURES = (
    *("freshness", "volume", "shrink", "row_count"),
    *("null_rate", "aggregate", "drift", "reconcile"),
)
MODES = ("append", "replace", "replace_partitions", "upsert")
WRITES = ("c", "u", "r")
"""A feed's operations that insert or update."""


@dataclass(frozen=True)
class Scene:
    """What SQL can read: `{{ table }}`, each `{{ NAME }}`, and the served tables."""

    rows: Rows
    siblings: Tables
    served: Tables


@dataclass(frozen=True)
class Snippet:
    """A piece of SQL, and a function that means the same.

    `reads` says in a word how it reaches beyond its own rows, if it does. `sibling` is the table
    that it names as `{{ NAME }}`.
    """

    sql: str
    means: Callable[..., Any]
    reads: str = ""
    sibling: str = ""


@dataclass(frozen=True)
class Check:
    name: str
    kind: str
    arguments: dict[str, Any]
    on_fail: str = "block"
    scope: str = ""
    tolerate: str = ""
    where: Snippet | None = None
    group_by: tuple[str, ...] = ()

    def snippets(self) -> list[Snippet]:
        return [each for each in (self.where, *self.arguments.values()) if type(each) is Snippet]

    def parent(self) -> str:
        """The table that a `relationships` refers to."""
        return self.arguments["to"].removeprefix("$schema.")

    def label(self) -> str:
        """Its kind, and what it reads beyond its own rows."""
        reads = {each.reads for each in self.snippets() if each.reads}
        if self.kind == "relationships":
            reads.add(OUTSIDE if "." in self.arguments["to"] else "sibling")
        return self.kind + (f"({'+'.join(sorted(reads))})" if reads else "")

    def document(self) -> dict[str, Any]:
        keys = ("name", "on_fail", "scope", "tolerate", "where", "group_by")
        arguments = {key: _plain(value) for key, value in self.arguments.items()}
        return {self.kind: arguments} | _settings(self, keys)


@dataclass
class Table:
    """`constraints` are the served table's own, and no part of the contract's text.

    They are "primary_key" (id), "not_null" (grp), "check" (amount >= 0) and "foreign_key" (from
    ref to the id of `parent`).

    A table with `delete` takes a change feed, in which those values of `op` mean a delete.
    """

    name: str
    mode: str
    key: tuple[str, ...] = ()
    newer_by: str = ""
    partition_by: tuple[str, ...] = ()
    optional: bool = False
    allow_empty: bool = False
    allow_repeats: bool = False
    bad_rows: str = "reject"
    max_quarantined: str = "100%"
    checks: list[Check] = field(default_factory=list)
    input_checks: list[Check] = field(default_factory=list)
    transform: Snippet | None = None
    optional_columns: tuple[str, ...] = ()
    constraints: set[str] = field(default_factory=set)
    parent: str = ""
    delete: tuple[str, ...] = ()

    def label(self) -> str:
        return ("feed" if self.delete else self.mode) + " by newer_by" * bool(self.newer_by)

    def matching_key(self) -> tuple[str, ...]:
        """The columns by which a diff pairs rows."""
        return self.key or (("id",) if "primary_key" in self.constraints else ())

    def needed_in_deletes(self) -> tuple[str, ...]:
        return (*self.key, self.newer_by) if self.newer_by else self.key

    def unread_in_deletes(self) -> tuple[str, ...]:
        return tuple(each for each in Row._fields if each not in self.needed_in_deletes())

    def document(self) -> dict[str, Any]:
        keys = ("mode", "key", "newer_by", "partition_by", "optional", "allow_empty", "bad_rows")
        document = {"name": self.name, "target": f"$schema.{self.name}"}
        document |= _settings(self, (*keys, "allow_repeats", "max_quarantined"))
        if self.delete:
            document["changes"] = {"column": "op", "delete": list(self.delete)}
        if self.optional_columns:
            document["columns"] = [
                {"name": name, "optional": name in self.optional_columns} for name in Row._fields
            ]
        if self.transform or self.input_checks:
            checks = [check.document() for check in self.input_checks]
            document["input"] = {"checks": checks} | _settings(self, ["transform"])
        return document | {"checks": [check.document() for check in self.checks]}


@dataclass(frozen=True)
class Contract:
    tables: dict[str, Table]
    pattern: str = "wap"
    strategy: str = "auto"
    rollback_depth: int = 1

    def document(self) -> dict[str, Any]:
        """The contract as YAML holds it, less the dataset's name."""
        return _settings(self, ("pattern", "strategy")) | {
            "rollback_depth": self.rollback_depth,
            "tables": [table.document() for table in self.tables.values()],
        }


@dataclass(frozen=True)
class Delivery:
    """One table's file: `rows` in `columns`, then some rows whose date cannot be read.

    In a feed, `junk` names for some operations the columns whose cells hold no value of any type.
    """

    rows: Rows
    columns: tuple[str, ...] = Row._fields
    unreadable: int = 0
    junk: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def csv(self) -> str:
        rows = [*map(self._spelt, self.rows), *[Change(id=0, day="someday")] * self.unreadable]
        cells = [self.columns, *(row.pick(self.columns) for row in rows)]
        return "".join(csv_line(line) + "\n" for line in cells)

    def line(self) -> str:
        return " / ".join(self.csv().splitlines())

    def message(self, header: dict[str, Any], table: str) -> dict[str, Any]:
        """The file as one message of an upload."""
        return {"header": header | {"table": table}, "data": self.csv().encode()}

    def _spelt(self, row: Row) -> Row:
        return row._replace(**dict.fromkeys(self.junk.get(getattr(row, "op", ""), ()), "junk"))


@dataclass(frozen=True)
class Batch:
    id: str
    as_of: datetime
    deliveries: dict[str, Delivery]


def csv_line(cells: Iterable[Any]) -> str:
    texts = ("" if cell is None else str(cell) for cell in cells)
    return ",".join(f'"{text}"' if " " in text else text for text in texts)


def as_yaml(document: dict[str, Any], schema: str) -> str:
    style = {"sort_keys": False, "default_flow_style": None, "width": 200}
    return yaml.dump(document, Dumper=yaml.CSafeDumper, **style).replace("$schema", schema)


def allowance(limit: str, whole: int | Fraction) -> Fraction:
    """A limit that is a number, or a percentage of `whole`."""
    return Fraction(limit[:-1]) * whole / 100 if limit.endswith("%") else Fraction(limit or 0)


def _plain(value: Any) -> Any:
    if isinstance(value, Snippet):
        return value.sql
    return list(value) if isinstance(value, tuple) else value


def _settings(source: object, keys: Iterable[str]) -> dict[str, Any]:
    return {key: _plain(value) for key in keys if (value := getattr(source, key))}
