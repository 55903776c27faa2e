"""Python's own values, one at a time."""

import datetime
import enum
import ipaddress
import json
import math
import struct
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from wapgate._encoding import wire

_SPELT_BY_STR = (
    uuid.UUID,
    ipaddress.IPv4Address,
    ipaddress.IPv6Address,
    ipaddress.IPv4Network,
    ipaddress.IPv6Network,
)


def blocks(records: Iterable[Mapping[str, Any]], columns: Sequence[str]) -> Iterator[wire.Block]:
    """A key that a record lacks is NULL."""
    rows = bytearray()
    for number, record in enumerate(within(records, columns), 1):
        row = wire.field(wire.ROW, b"".join([cell(record.get(name), name) for name in columns]))
        if len(row) > wire.LONGEST_ROW:
            raise wire.too_long(number)
        if rows and len(rows) + len(row) > wire.MESSAGE_BYTES:
            yield wire.Block(columns, bytes(rows))
            rows.clear()
        rows += row
    yield wire.Block(columns, bytes(rows))


def within(
    records: Iterable[Mapping[str, Any]], columns: Sequence[str]
) -> Iterator[Mapping[str, Any]]:
    """The records, none of which may have a key that is not a column."""
    known = set(columns)
    for number, record in enumerate(records, 1):
        if not record.keys() <= known:
            raise ValueError(
                f"record {number} has the new keys {sorted(record.keys() - known)}; "
                "name every column with wapgate.Rows(records, columns=...)"
            )
        yield record


def cell(value: Any, column: str) -> bytes:
    """One of a Row's serialized `values` fields."""
    value = plain(value)
    if value is None:
        return wire.NULL
    if isinstance(value, float):
        content = wire.DOUBLE + struct.pack("<d", value)
    elif isinstance(value, int | Decimal) and not isinstance(value, bool):
        content = wire.field(wire.DECIMAL, _digits(value).encode())
    elif isinstance(value, bytes | bytearray | memoryview):
        content = wire.field(wire.BYTES, bytes(value))
    else:
        content = wire.field(wire.TEXT, _text(value, column).encode())
    return wire.field(wire.VALUE, content)


def spelling(value: Any, column: str) -> str | None:
    """Text that means exactly the value. None stands for NULL."""
    value = plain(value)
    if value is None:
        return None
    if isinstance(value, float):
        return repr(value)
    if isinstance(value, int | Decimal) and not isinstance(value, bool):
        return _digits(value)
    return _text(value, column)


def clock(nanoseconds: int) -> str:
    """A duration as hours, minutes and seconds: in an interval, days may not be 24 hours long."""
    seconds, fraction = divmod(abs(nanoseconds), 10**9)
    sign = "-" if nanoseconds < 0 else "+"
    return f"{sign}{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}.{fraction:09}"


def plain(value: Any) -> Any:
    """The built-in counterpart of an enum's member, or of a value of NumPy's or pandas'."""
    if value is None or type(value) in (str, int, float):
        return value
    if isinstance(value, enum.Enum):
        return plain(value.value)
    if type(value).__name__ in ("NAType", "NaTType"):
        return None
    if type(value).__module__ != "numpy":
        return value
    if value.ndim:
        return list(value)
    if value.dtype.kind in "Mm" and str(value) == "NaT":
        return None
    if value.dtype.kind == "M":  # item() would make nanoseconds a bare number.
        return str(value)
    if value.dtype.kind == "m":
        return clock(int(value.astype("timedelta64[ns]").astype("int64")))
    return float(str(value)) if value.dtype.kind == "f" else value.item()


def _digits(number: int | Decimal) -> str:
    return str(number) if isinstance(number, Decimal) else str(int(number))


def _text(value: Any, column: str) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, datetime.datetime) and value.utcoffset() is not None:
        return value.astimezone(datetime.UTC).isoformat()
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if isinstance(value, datetime.timedelta):
        microseconds = (value.days * 86400 + value.seconds) * 10**6 + value.microseconds
        return clock(microseconds * 1000 + getattr(value, "nanoseconds", 0))
    if isinstance(value, _SPELT_BY_STR):
        return str(value)
    if isinstance(value, bool | Mapping | list | tuple):
        return _json(value, column)
    raise TypeError(f"column {column!r} holds a {type(value).__name__}; convert it to text first")


def _json(value: Any, column: str) -> str:
    """As json.dumps, but decimals stay exact, and what JSON lacks is a string."""
    value = plain(value)
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, float):
        return json.dumps(value) if math.isfinite(value) else f'"{json.dumps(value)}"'
    if isinstance(value, int | Decimal):
        return _digits(value) if Decimal(value).is_finite() else f'"{value}"'
    if isinstance(value, bytes | bytearray | memoryview):
        return f'"\\\\x{value.hex()}"'
    if isinstance(value, Mapping):
        members = (f"{_key(key, column)}:{_json(item, column)}" for key, item in value.items())
        return "{" + ",".join(members) + "}"
    if isinstance(value, list | tuple):
        return "[" + ",".join(_json(item, column) for item in value) + "]"
    return json.dumps(_text(value, column), ensure_ascii=False)


def _key(key: Any, column: str) -> str:
    text = _json(key, column)
    return text if text.startswith('"') else json.dumps(text)
