"""Keeps a dict that lacks a key from erasing a served value."""

import functools
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from wapgate._rows import Records, Rows
from wapgate._source import Source
from wapgate.v1.contract_pb2 import MODE_UPSERT, Contract, Table


def whole_under_upsert(source: Source, table: str, contract: Callable[[], Contract]) -> Source:
    """`contract` is called only once a record lacks a key."""
    return _WholeRecords(source, table, contract) if isinstance(source, Rows) else source


class _WholeRecords(Rows):
    def __init__(self, rows: Rows, table: str, contract: Callable[[], Contract]) -> None:
        super().__init__(rows, keep_nan=rows.keep_nan, label=rows.label)
        self.repeatable = rows.repeatable
        self._rows = rows
        self._table = table
        self._contract = contract

    def pieces(self) -> Iterator[Any]:
        return (
            Records(self._whole(piece), piece.columns) if isinstance(piece, Records) else piece
            for piece in self._rows.pieces()
        )

    @functools.cached_property
    def _rules(self) -> Table:
        """Empty for an unknown table, which the gate refuses."""
        return next((t for t in self._contract().tables if self._table in ("", t.name)), Table())

    def _whole(self, records: Records) -> Iterator[Mapping[str, Any]]:
        for number, record in enumerate(records.items, 1):
            if len(record) < len(records.columns) and self._overwrites(record):
                lacking = [name for name in records.columns if name not in record]
                raise ValueError(
                    f"record {number} lacks the keys {lacking}, and an upsert would erase the "
                    "served values; give None if you mean that, or else make a batch of the "
                    "records that have the same keys"
                )
            yield record

    def _overwrites(self, record: Mapping[str, Any]) -> bool:
        changes = self._rules.changes
        operation = record.get(changes.column)
        spelt = str(operation).lower() if isinstance(operation, bool) else str(operation)
        return self._rules.mode == MODE_UPSERT and spelt not in changes.delete
