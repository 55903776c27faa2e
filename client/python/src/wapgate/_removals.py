"""The served rows that a batch removes or removed."""

from dataclasses import dataclass

from wapgate.v1.batch_pb2 import AuditedTable, Batch, PublishedTable, ReplacedPartition
from wapgate.v1.contract_pb2 import MODE_REPLACE, MODE_REPLACE_PARTITIONS


@dataclass(frozen=True)
class Removal:
    """The served rows that one table loses. `partitions` has those that lose most first."""

    table: str
    rows: int
    partitions: list[ReplacedPartition]


def removals_of(batch: Batch) -> list[Removal]:
    """The publication's figures if the batch has one, and else the audit's.

    A table is left out if its rows were not counted, or if it loses none and is not known to be
    replaced.
    """
    tables: list[AuditedTable | PublishedTable] = [
        *(batch.publication.tables if batch.HasField("publication") else batch.audit.tables)
    ]
    return [
        Removal(table.table, table.rows_removed, list(table.partitions))
        for table in tables
        if table.HasField("rows_removed") and (table.rows_removed or _is_replaced(table))
    ]


def _is_replaced(table: AuditedTable | PublishedTable) -> bool:
    if isinstance(table, PublishedTable):
        return table.mode in (MODE_REPLACE, MODE_REPLACE_PARTITIONS)
    return bool(table.partitions)
