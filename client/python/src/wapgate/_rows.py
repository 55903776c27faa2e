"""Frames, tables, streams and records as a part's data."""

import importlib.util
import itertools
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from wapgate._encoding import objects, wire
from wapgate._source import Source
from wapgate.v1.batch_pb2 import RowBlock
from wapgate.v1.gate_pb2 import DATA_FORMAT_ROWS, DataFormat

_FRAMES = ("pandas.DataFrame", "polars.DataFrame", "polars.LazyFrame")
_TABLES = ("pyarrow.Table", "pyarrow.RecordBatch")


class Records(NamedTuple):
    items: Iterable[Mapping[str, Any]]
    columns: Sequence[str]


class Rows(Source):
    """Typed rows. Wrap data in this only to give one of the options.

    `data` is a frame, an Arrow table, batch or stream, an iterable of those or of mappings, or a
    function that returns any of these and is called once for each attempt.

    `columns` names the columns of mappings. Default: every key of a list's, the first one's
    otherwise. `keep_nan` sends pandas' NaN in NumPy float and object columns as NaN, not as NULL.
    """

    def __init__(
        self,
        data: Any,
        *,
        columns: Sequence[str] | None = None,
        keep_nan: bool = False,
        label: str = "",
    ) -> None:
        self._data = data
        self._columns = columns
        self.keep_nan = keep_nan
        self._spent: object = None
        self.label = label
        self.repeatable = callable(data) or _holds_its_rows(data)

    def payloads(self) -> tuple[DataFormat, Iterator[bytes]]:
        blocks = itertools.chain.from_iterable(map(self._blocks, self.pieces()))
        return DATA_FORMAT_ROWS, as_payloads(blocks)

    def pieces(self) -> Iterator[Any]:
        """Each is a frame, an Arrow table, batch or stream, or Records."""
        data = self._data() if callable(self._data) else self._data
        if isinstance(data, Iterator):
            if data is self._spent:
                raise ValueError("the stream has been read; give a function that makes a new one")
            self._spent = data
        return self._pieces(data)

    def _pieces(self, data: Any) -> Iterator[Any]:
        if is_a(data, *_FRAMES, *_TABLES) or hasattr(data, "__arrow_c_stream__"):
            yield data
        elif isinstance(data, Iterable) and not isinstance(data, str | bytes | Mapping):
            yield from self._item_pieces(data)
        else:
            raise TypeError(
                f"cannot send a {type(data).__name__} as rows; give a frame, an Arrow table or "
                "stream, an iterable of those or of dicts, a path, or a wapgate.File"
            )

    def _item_pieces(self, data: Iterable[Any]) -> Iterator[Any]:
        rest = iter(data)
        head = list(itertools.islice(rest, 1))
        items = itertools.chain(head, rest)
        if head and not isinstance(head[0], Mapping):
            for item in items:
                yield from self._pieces(item)
        else:
            known = data if isinstance(data, Sequence) else head
            columns = self._columns or list(dict.fromkeys(itertools.chain.from_iterable(known)))
            yield Records(items, columns)

    def _blocks(self, piece: Any) -> Iterator[wire.Block]:
        if isinstance(piece, Records):
            return objects.blocks(piece.items, piece.columns)
        require_arrow()
        from wapgate._encoding import arrow, frames

        if is_a(piece, "pandas.DataFrame"):
            return frames.pandas_blocks(piece, self.keep_nan)
        if is_a(piece, *_FRAMES):
            return frames.polars_blocks(piece)
        return arrow.table_blocks(piece) if is_a(piece, *_TABLES) else arrow.stream_blocks(piece)


def as_payloads(blocks: Iterable[wire.Block]) -> Iterator[bytes]:
    """Names the columns in the first message, and wherever they change: the gate refuses that."""
    named: Sequence[str] = []
    heading = b""
    for columns, rows, utc_columns in blocks:
        if columns != named:
            named = columns
            heading = RowBlock(columns=columns, utc_columns=utc_columns).SerializeToString()
        if rows:
            yield wire.field(wire.ROWS, heading + rows)
            heading = b""
    if heading:
        yield wire.field(wire.ROWS, heading)


def require_arrow() -> None:
    if importlib.util.find_spec("pyarrow") is None:
        raise ImportError("frames, Arrow data and Parquet files need pyarrow: pip install pyarrow")


def _holds_its_rows(data: Any) -> bool:
    if isinstance(data, list | tuple):
        return all(isinstance(item, Mapping) or _holds_its_rows(item) for item in data)
    return is_a(data, *_FRAMES, *_TABLES)


def is_a(data: Any, *classes: str) -> bool:
    """As isinstance, without importing a library that the caller does not use."""
    for name in classes:
        module, _, member = name.partition(".")
        if isinstance(data, getattr(sys.modules.get(module), member, ())):
            return True
    return False
