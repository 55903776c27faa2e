"""What a batch changes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from wapgate.v1 import gate_pb2 as pb
from wapgate.v1.batch_pb2 import Value


@dataclass(frozen=True)
class RowDiff:
    """A row that differs. `change` is "added", "changed" or "removed". Values are text or None."""

    table: str
    change: str
    before: dict[str, str | None] | None
    after: dict[str, str | None] | None
    changed_columns: list[str]


@dataclass(frozen=True)
class TableDiff:
    """`columns` has the number of changed rows for each column that differs in any."""

    table: str
    target: str
    key: list[str]
    added: int
    changed: int
    unchanged: int
    removed: int
    columns: dict[str, int]
    examples: list[RowDiff]


@dataclass(frozen=True)
class Diff:
    """The batch's `tables` by name, and their total counts. A reader gets no examples or digest."""

    tables: dict[str, TableDiff]
    added: int
    changed: int
    unchanged: int
    removed: int
    digest: str
    attempt: int
    audit_number: int


def _values(columns: list[str], values: Iterable[Value]) -> dict[str, str | None] | None:
    cells = [value.text_value if value.HasField("text_value") else None for value in values]
    return dict(zip(columns, cells, strict=True)) if cells else None


def rows_of(table: pb.TableDiff) -> Iterator[RowDiff]:
    columns = [column.name for column in table.columns]
    for row in table.rows:
        yield RowDiff(
            table=table.table,
            change="added" if not row.before else "changed" if row.after else "removed",
            before=_values(columns, row.before),
            after=_values(columns, row.after),
            changed_columns=[columns[place] for place in row.changed_columns],
        )


def diff_of(response: pb.DiffResponse) -> Diff:
    tables = [
        TableDiff(
            table=table.table,
            target=table.target,
            key=list(table.key),
            added=table.added,
            changed=table.changed,
            unchanged=table.unchanged,
            removed=table.removed,
            columns={column.name: column.changed for column in table.columns if column.changed},
            examples=list(rows_of(table)),
        )
        for table in response.tables
    ]
    return Diff(
        tables={table.table: table for table in tables},
        added=sum(table.added for table in tables),
        changed=sum(table.changed for table in tables),
        unchanged=sum(table.unchanged for table in tables),
        removed=sum(table.removed for table in tables),
        digest=response.digest,
        attempt=response.attempt,
        audit_number=response.audit_number,
    )
