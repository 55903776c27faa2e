"""The few pieces of protobuf's wire format that an upload needs."""

from collections.abc import Sequence
from typing import NamedTuple

MESSAGE_BYTES = 1 << 19
"""What an upload's messages aim at: within the least that a server can be limited to."""

LONGEST_ROW = 64 << 20

# A field's number and wire type, from batch.proto and gate.proto.
TEXT = b"\x0a"  # Value.text_value
DOUBLE = b"\x19"  # Value.double_value
FLOAT = b"\x4d"  # Value.float_value
BYTES = b"\x2a"  # Value.bytes_value
DECIMAL = b"\x32"  # Value.decimal_value
VALUE = b"\x0a"  # Row.values
ROW = b"\x12"  # RowBlock.rows
DATA = b"\x12"  # StageBatchRequest.data and LoadRequest.data
ROWS = b"\x1a"  # StageBatchRequest.rows and LoadRequest.rows

NULL = VALUE + b"\x00"


class Block(NamedTuple):
    """Some rows, as a RowBlock's serialized `rows` fields."""

    columns: Sequence[str]
    rows: bytes
    utc_columns: Sequence[str] = ()


def too_long(row: int) -> ValueError:
    return ValueError(f"row {row} is longer than {LONGEST_ROW >> 20} MB, which is the limit")


def prefix(tag: bytes, size: int) -> bytes:
    """What precedes a field of this many bytes."""
    while size > 127:
        tag += bytes([size & 127 | 128])
        size >>= 7
    return tag + bytes([size])


def field(tag: bytes, content: bytes) -> bytes:
    return prefix(tag, len(content)) + content
