"""pandas and Polars frames as blocks of rows, a slice at a time."""

from collections.abc import Iterator
from typing import Any

import pyarrow as pa

from wapgate._encoding import arrow, objects, wire


def pandas_blocks(frame: Any, keep_nan: bool) -> Iterator[wire.Block]:
    """The index's named levels are columns too."""
    levels = [name for name in frame.index.names if name is not None and name not in frame.columns]
    names = [str(name) for name in [*levels, *frame.columns]]
    yield wire.Block(names, b"")
    for start in range(0, len(frame), arrow.SLICE_ROWS):
        piece = frame.iloc[start : start + arrow.SLICE_ROWS]
        series = [piece.index.get_level_values(level).to_series() for level in levels]
        series += [column for _, column in piece.items()]
        columns = zip(series, names, strict=True)
        yield from arrow.blocks(names, [_cells(each, name, keep_nan) for each, name in columns])


def polars_blocks(frame: Any) -> Iterator[wire.Block]:
    """For a DataFrame or a LazyFrame."""
    yield wire.Block(polars_names(frame), b"")
    if hasattr(frame, "collect_batches"):
        pieces = frame.collect_batches(chunk_size=arrow.SLICE_ROWS)
    else:
        whole = frame.collect() if hasattr(frame, "collect") else frame
        pieces = whole.iter_slices(arrow.SLICE_ROWS)
    for piece in pieces:
        yield from arrow.table_blocks(piece.to_arrow())


def polars_names(frame: Any) -> list[str]:
    """The columns, if Arrow can take them all."""
    schema = frame.collect_schema()
    for name, kind in schema.items():
        if str(kind) == "Object":  # Arrow would be given the objects' addresses.
            raise TypeError(f"column {name!r} has the type Object; convert it first")
    return list(schema.names())


def _cells(series: Any, name: str, keep_nan: bool) -> Any:
    import pandas

    if isinstance(series.dtype, pandas.SparseDtype):
        series = series.sparse.to_dense()
    if series.dtype != object:
        nan_is_null = not (keep_nan and series.dtype.kind == "f")
        return arrow.cells(pa.array(series, from_pandas=nan_is_null), name)
    if not keep_nan and pandas.api.types.infer_dtype(series) == "string":
        return arrow.cells(pa.array(series, pa.large_string(), from_pandas=True), name)

    # Arrow would force one type on the objects: one scale on decimals, one set of keys on dicts.
    def cell(value: Any) -> bytes:
        missing = not keep_nan and pandas.api.types.is_float(value) and value != value
        return wire.NULL if missing else objects.cell(value, name)

    return pa.array([cell(value) for value in series], pa.large_binary())
