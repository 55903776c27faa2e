"""Arrow data as blocks of rows, a whole column at a time."""

import bisect
import sys
from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from wapgate._encoding import arrow_text, wire

SLICE_ROWS = 16384
_SLICE_BYTES = 4 << 20
# From here on, a float32 cannot tell a whole number from the next.
_FIRST_INEXACT_FLOAT = 1 << 24
_BINARY = pa.large_binary()


def table_blocks(table: Any, first_row: int = 0) -> Iterator[wire.Block]:
    """For a Table or a RecordBatch."""
    yield wire.Block(table.schema.names, b"")
    for batch in table.to_batches() if isinstance(table, pa.Table) else [table]:
        for start in range(0, batch.num_rows, SLICE_ROWS):
            yield from _slice_blocks(batch.slice(start, SLICE_ROWS), first_row + start)
        first_row += batch.num_rows


def _slice_blocks(rows: Any, first_row: int) -> Iterator[wire.Block]:
    size = sum(map(_expanded_bytes, rows.columns))
    if size > _SLICE_BYTES and len(rows) > 1:
        step = max(1, len(rows) * _SLICE_BYTES // size // 2)
        for start in range(0, len(rows), step):
            yield from _slice_blocks(rows.slice(start, step), first_row + start)
    elif size > wire.LONGEST_ROW:
        raise wire.too_long(first_row + 1)
    else:
        names = rows.schema.names
        yield from blocks(names, [cells(*each) for each in zip(rows.columns, names, strict=True)])


def _expanded_bytes(array: Any) -> int:
    """Its size once each dictionary entry and run stands wherever it is used."""
    array = getattr(array, "storage", array)
    if pa.types.is_dictionary(array.type):
        lengths = _lengths(array.dictionary)
        return pc.sum(lengths.take(array.indices)).as_py() or 0 if lengths else 16 * len(array)
    if pa.types.is_run_end_encoded(array.type):
        lengths = _lengths(
            array.values.slice(array.find_physical_offset(), array.find_physical_length())
        )
        return len(array) * (pc.max(lengths).as_py() or 0 if lengths else 16)
    if children := arrow_text.children(array):
        return len(array) + sum(map(_expanded_bytes, children))
    lengths = _lengths(array)
    return len(array) + int(pc.sum(lengths).as_py() or 0 if lengths else array.nbytes)


def _lengths(array: Any) -> Any:
    """Of text or bytes, and otherwise None."""
    if not (arrow_text.is_string(array.type) or arrow_text.is_bytes(array.type)):
        return None
    return pc.binary_length(array.cast(_BINARY))


def stream_blocks(stream: Any) -> Iterator[wire.Block]:
    """For a RecordBatchReader, or anything else with `__arrow_c_stream__`."""
    if not isinstance(stream, pa.RecordBatchReader):
        stream = pa.RecordBatchReader.from_stream(stream)
    yield wire.Block(stream.schema.names, b"")
    for batch in stream:
        yield from table_blocks(batch)


def cells(array: Any, column: str) -> Any:
    """For each value, one of a Row's serialized `values` fields."""
    array = arrow_text.plain(array)
    if pa.types.is_float64(array.type) and sys.byteorder == "little":
        head = pa.scalar(wire.prefix(wire.VALUE, 9) + wire.DOUBLE, _BINARY)
        framed = _join(head, array.view(pa.binary(8)).cast(_BINARY))
    elif arrow_text.is_bytes(array.type):
        framed = _frame(array.cast(_BINARY), wire.BYTES, wire.VALUE)
    else:
        try:
            text = arrow_text.text(array)
        except (TypeError, ValueError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(f"column {column!r}: {error}") from None
        tag = wire.DECIMAL if arrow_text.is_number(array.type) else wire.TEXT
        framed = _frame(text.cast(_BINARY), tag, wire.VALUE)
    if pa.types.is_float32(array.type) and sys.byteorder == "little":
        large = pc.and_(pc.is_finite(array), pc.greater_equal(pc.abs(array), _FIRST_INEXACT_FLOAT))
        head = pa.scalar(wire.prefix(wire.VALUE, 5) + wire.FLOAT, _BINARY)
        framed = pc.if_else(large, _join(head, array.view(pa.binary(4)).cast(_BINARY)), framed)
    return framed.fill_null(wire.NULL)


def blocks(names: Sequence[str], columns: Sequence[Any]) -> Iterator[wire.Block]:
    """Joins columns of cells into rows, and cuts these into messages."""
    if not columns:
        raise ValueError("the data has rows but no columns")
    rows = _frame(_join(*columns), wire.ROW)
    _, offset_bytes, data = rows.buffers()
    offsets = memoryview(offset_bytes)[: 8 * (len(rows) + 1)].cast("q")
    start = 0
    while start < len(rows):
        fitting = bisect.bisect_right(offsets, offsets[start] + wire.MESSAGE_BYTES) - 1
        end = max(fitting, start + 1)
        yield wire.Block(names, data[offsets[start] : offsets[end]].to_pybytes())
        start = end


def _frame(contents: Any, *tags: bytes) -> Any:
    """Makes each value a field, and that a field under the next tag. Few lengths are distinct."""
    lengths = pc.binary_length(contents).dictionary_encode()
    heads = []
    for length in lengths.dictionary.to_pylist():
        head = b""
        for tag in tags:
            head = wire.prefix(tag, len(head) + length) + head
        heads.append(head)
    return _join(pa.array(heads, _BINARY).take(lengths.indices), contents)


def _join(*pieces: Any) -> Any:
    return pc.binary_join_element_wise(*pieces, pa.scalar(b"", _BINARY))
