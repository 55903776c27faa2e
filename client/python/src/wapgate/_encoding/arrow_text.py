"""Arrow arrays as text that means exactly the same, a whole array at a time. NULL stays NULL."""

import json
import uuid
from collections.abc import Callable
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from wapgate._encoding.objects import clock

_NANOSECONDS = {"s": 10**9, "ms": 10**6, "us": 10**3, "ns": 1}
_TEXT = pa.large_string()
_LISTS = ("list", "large_list", "fixed_size_list", "list_view", "large_list_view")


def plain(array: Any) -> Any:
    """One array of values, without chunks, dictionary or runs."""
    if isinstance(array, pa.ChunkedArray):
        return plain(array.combine_chunks())
    if pa.types.is_dictionary(array.type):
        values = plain(array.dictionary)
        if pa.types.is_string_view(values.type):  # Views cannot be taken from.
            values = values.cast(_TEXT)
        return values.take(array.indices)
    if pa.types.is_run_end_encoded(array.type):
        return plain(pc.run_end_decode(array))
    if _extension(array.type) == "arrow.bool8":
        return array.storage.cast(pa.bool_())
    return array


def is_number(kind: Any) -> bool:
    return _is(kind, "integer", "floating", "decimal")


def is_bytes(kind: Any) -> bool:
    return _is(kind, "binary", "large_binary", "binary_view", "fixed_size_binary")


def is_string(kind: Any) -> bool:
    return _is(kind, "string", "large_string", "string_view")


def children(array: Any) -> list[Any]:
    """A struct's fields, a list's items, or a map's entries. Other arrays have none."""
    if _is(array.type, "struct"):
        return list(array.flatten())
    if _is(array.type, "map"):
        return [_entries(array).flatten()]
    return [array.flatten()] if _is(array.type, *_LISTS) else []


def out_of_range(kind: Any) -> ValueError:
    return ValueError(f"a {kind} is out of range; write NULL or a real one in its place")


def text(array: Any) -> Any:
    """Lists, structs and maps become JSON, which array columns and JSON columns both take."""
    kind = array.type
    if _is(kind, "float16"):
        return array.cast(pa.float32()).cast(_TEXT)
    if is_number(kind) or _is(kind, "null", "boolean") or is_string(kind):
        return array.cast(_TEXT)
    if _is(kind, "date", "time"):
        return _moments(array)
    if _is(kind, "timestamp"):
        spelt = _moments(array.cast(pa.timestamp(kind.unit)))
        return _join(spelt, "Z") if kind.tz else spelt
    if _is(kind, "duration"):
        return _each(array.cast(pa.int64()), lambda ticks: clock(ticks * _NANOSECONDS[kind.unit]))
    if kind == pa.month_day_nano_interval():
        return _each(array, lambda v: f"{v.months:+} mons {v.days:+} days {clock(v.nanoseconds)}")
    if is_bytes(kind):
        return _each(array, lambda value: "\\x" + value.hex())
    if _extension(kind) == "arrow.uuid":
        return _each(array.storage, lambda value: str(uuid.UUID(bytes=value)))
    if _extension(kind) == "arrow.json":
        return array.storage.cast(_TEXT)
    if _is(kind, "struct"):
        return _struct(array)
    if _is(kind, "map"):
        return _map(array)
    if _is(kind, *_LISTS):
        return _enclose(array, "[", _json(array.flatten()), "]")
    raise TypeError(f"the type {kind} has no counterpart in PostgreSQL; convert it first")


def _moments(array: Any) -> Any:
    spelt = array.cast(_TEXT)
    # In place of such a value, Arrow writes "<value out of range: ...>".
    if pc.any(pc.starts_with(spelt, "<")).as_py():
        raise out_of_range(array.type)
    return spelt


def _json(array: Any) -> Any:
    array = plain(array)
    kind, spelt = array.type, text(array)
    if _is(kind, "floating"):
        for word, string in (("nan", '"NaN"'), ("inf", '"Infinity"'), ("-inf", '"-Infinity"')):
            spelt = pc.if_else(pc.equal(spelt, word), pa.scalar(string, _TEXT), spelt)
    elif _is(kind, "timestamp"):
        spelt = _quote(pc.replace_substring(spelt, " ", "T"))
    elif not (
        is_number(kind)
        or _is(kind, "boolean", "nested", "fixed_size_list")
        or _extension(kind) == "arrow.json"
    ):
        spelt = _quote(spelt)
    return spelt.fill_null("null")


def _quote(strings: Any) -> Any:
    if pc.any(pc.match_substring_regex(strings, r'[\x00-\x1f"\\]')).as_py():
        return _each(strings, lambda value: json.dumps(value, ensure_ascii=False))
    return _join('"', strings, '"')


def _struct(array: Any) -> Any:
    pieces: list[Any] = []
    for field, values in zip(array.type, array.flatten(), strict=True):
        name = json.dumps(field.name, ensure_ascii=False)
        pieces += [f"{',' if pieces else ''}{name}:", _json(values)]
    return pc.if_else(array.is_valid(), _join("{", *pieces, "}"), pa.scalar(None, _TEXT))


def _entries(maps: Any) -> Any:
    return maps.cast(pa.list_(pa.struct([maps.type.key_field, maps.type.item_field])))


def _map(array: Any) -> Any:
    entries = _entries(array)
    keys, items = entries.flatten().flatten()
    return _enclose(entries, "{", _join(_quote(text(plain(keys))), ":", _json(items)), "}")


def _enclose(lists: Any, opening: str, items: Any, closing: str) -> Any:
    """`items` has one string for each item of the flattened lists."""
    ends = pc.cumulative_sum(pc.list_value_length(lists).cast(pa.int64()).fill_null(0))
    offsets = pa.concat_arrays([pa.array([0], pa.int64()), ends])
    regrouped = pa.LargeListArray.from_arrays(offsets, items, mask=lists.is_null())
    return _join(opening, pc.binary_join(regrouped, pa.scalar(",", _TEXT)), closing)


def _join(*pieces: Any) -> Any:
    typed = [pa.scalar(each, _TEXT) if isinstance(each, str) else each for each in (*pieces, "")]
    return pc.binary_join_element_wise(*typed)


def _each(array: Any, spell: Callable[[Any], str]) -> Any:
    return pa.array([None if each is None else spell(each) for each in array.to_pylist()], _TEXT)


def _is(kind: Any, *families: str) -> bool:
    return any(getattr(pa.types, f"is_{family}")(kind) for family in families)


def _extension(kind: Any) -> str:
    return getattr(kind, "extension_name", "")
