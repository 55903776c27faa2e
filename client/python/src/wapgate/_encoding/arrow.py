"""Arrow data as blocks of rows, a whole column at a time."""

import bisect
import sys
from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet

from wapgate._encoding import arrow_text, wire

SLICE_ROWS = 16384
_SLICE_BYTES = 4 << 20
_BINARY = pa.large_binary()


def table_blocks(table: Any) -> Iterator[wire.Block]:
    """For a Table or a RecordBatch."""
    names = table.schema.names
    yield wire.Block(names, b"")
    for batch in table.to_batches() if isinstance(table, pa.Table) else [table]:
        step = max(1, min(SLICE_ROWS, batch.num_rows * _SLICE_BYTES // max(batch.nbytes, 1)))
        for start in range(0, batch.num_rows, step):
            columns = zip(batch.slice(start, step).columns, names, strict=True)
            yield from blocks(names, [cells(array, name) for array, name in columns])


def stream_blocks(stream: Any) -> Iterator[wire.Block]:
    """For a RecordBatchReader, or anything else with `__arrow_c_stream__`."""
    if not isinstance(stream, pa.RecordBatchReader):
        stream = pa.RecordBatchReader.from_stream(stream)
    yield wire.Block(stream.schema.names, b"")
    for batch in stream:
        yield from table_blocks(batch)


def open_parquet(file: Any) -> Any:
    """In nanoseconds, Spark's timestamps would wrap around after the year 2262."""
    return pyarrow.parquet.ParquetFile(
        file,
        buffer_size=1 << 16,
        pre_buffer=False,
        coerce_int96_timestamp_unit="us",
        page_checksum_verification=True,
    )


def parquet_blocks(file: Any) -> Iterator[wire.Block]:
    """Reads pages as they are needed, not whole row groups."""
    parquet = open_parquet(file)
    first = parquet.schema_arrow.empty_table()
    yield wire.Block(with_index(first, parquet, 0).column_names, b"")
    done = 0
    for batch in parquet.iter_batches(SLICE_ROWS // 2, use_threads=False):
        yield from table_blocks(with_index(batch, parquet, done))
        done += batch.num_rows


def with_index(rows: Any, parquet: Any, first_row: int) -> Any:
    """Some rows of a file, without pandas' unnamed index, and with a named one that is a range.

    pandas keeps such a range in the file's footer alone.
    """
    names = [name for name in rows.column_names if not name.startswith("__index_level_")]
    rows = rows.select(names)
    for index in (parquet.schema_arrow.pandas_metadata or {}).get("index_columns", []):
        if not isinstance(index, dict) or not isinstance(index["name"], str):
            continue
        numbers = range(index["start"], index["stop"], index["step"])
        if len(numbers) == parquet.metadata.num_rows and index["name"] not in names:
            own = numbers[first_row : first_row + rows.num_rows]
            rows = rows.append_column(index["name"], pa.array(own, pa.int64()))
    return rows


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
        except TypeError as error:
            raise TypeError(f"column {column!r}: {error}") from None
        tag = wire.DECIMAL if arrow_text.is_number(array.type) else wire.TEXT
        framed = _frame(text.cast(_BINARY), tag, wire.VALUE)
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
