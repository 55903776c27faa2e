"""A Parquet file as blocks of rows. The command line's reader follows the same rules."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import pyarrow.parquet

from wapgate._encoding import arrow, parquet_pages, wire
from wapgate._encoding.parquet_rules import Rules


class Reader:
    """Reads pages as they are needed, not whole row groups."""

    def __init__(self, file: Any) -> None:
        self._file = file
        self._parquet = _open(file)
        self.rules = Rules(self._parquet)

    def tables(self) -> Iterator[Any]:
        """The first has no rows."""
        footer = self._parquet.metadata
        # Schema.empty_table cannot make a nested UUID or JSON.
        schema = self._parquet.schema_arrow
        empty = [pyarrow.nulls(0, field.type) for field in schema]
        yield self.rules.apply(pyarrow.table(empty, schema=schema), 0)
        reopen = partial(_open, self._file, metadata=footer)
        done = promised = 0
        for index in range(footer.num_row_groups):
            group = footer.row_group(index)
            promised += group.num_rows
            if not group.num_rows:
                continue
            parquet_pages.require_bounded(self._file, group, done)
            size = parquet_pages.rows_per_batch(reopen, index, group, arrow.SLICE_ROWS // 2)
            for batch in self._parquet.iter_batches(size, [index], use_threads=False):
                yield self.rules.apply(batch, done)
                done += batch.num_rows
        # Early releases of the Rust writer left the total at 0.
        for count in (promised, footer.num_rows or done):
            if count != done:
                raise ValueError(f"the Parquet file holds {done} rows, but its footer says {count}")

    def blocks(self) -> Iterator[wire.Block]:
        done = 0
        for table in self.tables():
            for block in arrow.table_blocks(table, done):
                yield block._replace(utc_columns=self.rules.utc_columns)
            done += len(table)


def writer_of(file: Any) -> str:
    """What the footer calls the program that wrote the file."""
    return _open(file).metadata.created_by or ""


def _open(file: Any, **options: Any) -> Any:
    """In nanoseconds, Spark's timestamps would wrap around after the year 2262."""
    return pyarrow.parquet.ParquetFile(
        file,
        buffer_size=1 << 16,
        pre_buffer=False,
        coerce_int96_timestamp_unit="us",
        page_checksum_verification=True,
        **options,
    )
