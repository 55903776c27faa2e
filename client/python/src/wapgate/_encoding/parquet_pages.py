"""How far a Parquet row group expands, found without unpacking it."""

from collections.abc import Iterator
from typing import Any

import pyarrow.compute as pc

from wapgate._encoding import arrow_text, wire

_BASE_BYTES = 256 << 20
# Some writers put a whole column in one page, so a large row group may take more. This is how many
# times its size on disk.
_MOST_EXPANSION = 20
_BATCH_BYTES = 32 << 20
_BYTES_PER_VALUE = 8

# Thrift's compact types.
_BYTE, _DOUBLE, _BINARY, _STRUCT = 3, 7, 8, 12
_INTEGERS = (4, 5, 6)


def require_bounded(file: Any, group: Any, first_row: int) -> None:
    """A ValueError if the group's pages or lists are far larger than the file lets expect."""
    chunks = [group.column(index) for index in range(group.num_columns)]
    allowance = _BASE_BYTES + _MOST_EXPANSION * sum(each.total_compressed_size for each in chunks)
    if sum(each.total_uncompressed_size for each in chunks) <= allowance:
        needed = 0
    else:
        needed = sum(max(_page_sizes(file, each), default=0) for each in chunks)
    needed += _BYTES_PER_VALUE * sum(each.num_values for each in chunks) // max(group.num_rows, 1)
    if needed > allowance:
        raise ValueError(
            f"from row {first_row + 1} on, a row or the page that holds it unpacks to more than "
            f"the {allowance >> 20} MB that a file of this size may take. A row's limit is "
            f"{wire.LONGEST_ROW >> 20} MB; if the rows are shorter, write smaller row groups"
        )


def rows_per_batch(reopen: Any, index: int, group: Any, most: int) -> int:
    """`reopen` gives the ParquetFile again, with some columns read as dictionaries."""
    chunks = [group.column(column) for column in range(group.num_columns)]
    rows = max(group.num_rows, 1)
    width = sum(c.total_uncompressed_size + _BYTES_PER_VALUE * c.num_values for c in chunks) // rows
    # Any number of rows can repeat a dictionary's longest entry.
    for chunk in chunks:
        encodings = " ".join(chunk.encodings)
        if chunk.physical_type != "BYTE_ARRAY" or "DICTIONARY" not in encodings:
            continue
        longest = chunk.total_uncompressed_size
        if longest * most > _BATCH_BYTES:
            path = [chunk.path_in_schema]
            probe = reopen(read_dictionary=path).iter_batches(1, [index], path, use_threads=False)
            found = [_longest_entry(column) for column in next(probe).columns]
            longest = max(found, default=0) or longest
        width += longest * chunk.num_values // rows
    return int(max(1, min(most, _BATCH_BYTES // max(width, 1))))


def _longest_entry(array: Any) -> int:
    if hasattr(array, "dictionary"):
        return pc.max(pc.binary_length(array.dictionary)).as_py() or 0
    return max(map(_longest_entry, arrow_text.children(array)), default=0)


def _page_sizes(file: Any, chunk: Any) -> Iterator[int]:
    """Each page's size once unpacked, from its header."""
    start = min(filter(None, [chunk.dictionary_page_offset, chunk.data_page_offset]), default=0)
    at = start
    while at < start + chunk.total_compressed_size:
        file.seek(at)
        header = _read_struct(file)
        yield header.get(2, 0)
        at = file.tell() + header.get(3, 0)


def _read_struct(file: Any) -> dict[int, int]:
    """Its integers by field number, none of which is negative in a page's header."""
    integers, number = {}, 0
    while mark := _read_byte(file):
        number = number + (mark >> 4) if mark >> 4 else _read_varint(file) >> 1
        kind = mark & 15
        if kind in _INTEGERS:
            integers[number] = _read_varint(file) >> 1
        elif kind == _STRUCT:
            _read_struct(file)
        elif kind in (_BYTE, _DOUBLE, _BINARY):
            file.seek({_BYTE: 1, _DOUBLE: 8}.get(kind) or _read_varint(file), 1)
    return integers


def _read_varint(file: Any) -> int:
    value = 0
    for shift in range(0, 70, 7):
        byte = _read_byte(file)
        value |= (byte & 127) << shift
        if byte < 128:
            break
    return value


def _read_byte(file: Any) -> int:
    if not (byte := file.read(1)):
        raise ValueError("the Parquet file ends within a page's header")
    return int(byte[0])
