"""A digest of rows that does not depend on how Arrow has laid them out in memory."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc


def digest_of(tables: Mapping[str, Any]) -> str:
    digest = hashlib.sha256()
    for name, rows in sorted(tables.items()):
        digest.update(repr((name, len(rows))).encode())
        for column in sorted(rows.column_names):
            # A column that the table has gained since is all NULL, and makes no difference.
            if rows[column].null_count < len(rows):
                digest.update(repr(column).encode())
                for buffer in _buffers(rows[column].combine_chunks()):
                    digest.update(buffer)
    return digest.hexdigest()


def _buffers(values: Any) -> Iterator[Any]:
    yield from _packed(pc.is_valid(values))
    if isinstance(values, pa.ExtensionArray):
        values = values.storage
    values = values.drop_null()
    kind = values.type
    if pa.types.is_struct(kind):
        for field in values.flatten():
            yield from _buffers(field)
    elif pa.types.is_nested(kind):
        if pa.types.is_map(kind):
            values = values.cast(pa.list_(pa.struct([kind.key_field, kind.item_field])))
        yield from _packed(pc.list_value_length(values))
        yield from _buffers(pc.list_flatten(values))
    elif kind in (pa.string(), pa.large_string(), pa.binary(), pa.large_binary()):
        values = values.cast(pa.large_binary())
        yield from _packed(pc.binary_length(values))
        whole = pa.LargeListArray.from_arrays([0, len(values)], values)
        yield pc.binary_join(whole, pa.scalar(b"", pa.large_binary()))[0].as_buffer()
    else:
        yield from _packed(values)


def _packed(values: Any) -> Iterator[Any]:
    """For values of one width, without NULLs."""
    if pa.types.is_boolean(values.type):
        values = values.cast(pa.uint8())
    if len(values):
        width = values.type.byte_width
        yield values.buffers()[1].slice(values.offset * width, len(values) * width)
