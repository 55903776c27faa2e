"""Values as a column's type, exactly or not at all.

Arrow's own casts round floats into decimals and cut times off timestamps. So a value of another
type is first spelt as text, as it would be on its way to PostgreSQL, and that is read strictly.
"""

import decimal
import re
import uuid
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from decimal import Decimal
from itertools import accumulate
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import types

from wapgate._encoding import arrow_text, objects
from wapgate._lake.masking import MASK, MisfitError
from wapgate._lake.patterns import all_match, any_match
from wapgate._lake.reading import parse_json

_TEXT = pa.large_string()
_LOCAL = pa.timestamp("us")
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_TRUE = ["true", "t", "yes", "y", "on", "1"]
_FALSE = ["false", "f", "no", "n", "off", "0"]
_REFUSALS = (ValueError, TypeError, ArithmeticError, pa.ArrowNotImplementedError)


@dataclass(frozen=True)
class Caster:
    """For one column of one piece of data."""

    column: str
    time_zone: str = "UTC"
    decimal_mark: str = "."
    null_words: Collection[str] = ()
    first_row: int = 0

    def cast(self, values: Any, target: Any) -> Any:
        """`values` is an Arrow array or a list. A ValueError names the first that does not fit."""
        if not isinstance(values, list):
            values = arrow_text.plain(values)
        try:
            return self._cast(values, target)
        except _REFUSALS as error:
            reason: Exception = error
        start, end = 0, len(values)
        while end - start > 1:
            middle = (start + end) // 2
            try:
                self._cast(values[start:middle], target)
                start = middle
            except _REFUSALS:
                end = middle
        try:
            self._cast(values[start:end], target)
        except _REFUSALS as error:
            reason = error
        row = self.first_row + start + 1
        raise MisfitError(
            f"row {row}: {_shown(values[start:end])} does not fit: {reason}",
            f"row {row}: {MASK} does not fit",
        )

    def _cast(self, values: Any, target: Any) -> Any:
        if isinstance(values, list):
            return self._from_objects([objects.plain(each) for each in values], target)
        source = values.type
        if values.null_count == len(values):
            return pa.nulls(len(values), target)
        if _alike(source, target):
            return values.cast(target)
        if types.is_timestamp(source) and types.is_timestamp(target) and source.tz and target.tz:
            return values.cast(target)
        if types.is_integer(source) and types.is_integer(target):
            return values.cast(target)
        if arrow_text.is_bytes(source) and target != pa.uuid():
            return self._cast(values.cast(_TEXT), target)  # Impala does not mark its text as such.
        if types.is_floating(source):
            largest = pc.max(pc.abs(values.cast(pa.float64()))).as_py()
            _require_exact(largest, 53 if types.is_float64(source) else 24, target)
        if arrow_text.is_bytes(source) or (types.is_nested(source) and types.is_nested(target)):
            return self._from_objects(values.to_pylist(), target)
        if arrow_text.is_number(source) and types.is_integer(target):
            return _integers(arrow_text.text(values), target)
        text = arrow_text.text(values)
        if _is_whole(target) and not arrow_text.is_number(source):
            for each in text.filter(pc.match_substring(text, "e", ignore_case=True)).to_pylist():
                _require_all_digits(each)
        return self._from_text(text, target)

    def _from_objects(self, values: list[Any], target: Any) -> Any:
        if types.is_nested(target):
            parsed = [parse_json(each) if isinstance(each, str) else each for each in values]
            return self._nested(parsed, target)
        if arrow_text.is_bytes(target):
            return pa.array([_bytes(each) for each in values], target)
        if target == pa.uuid():
            return pa.array([_uuid(each) for each in values], pa.binary(16)).cast(target)

        def spelt(value: Any) -> str | None:
            if isinstance(value, str | Decimal) and _is_whole(target):
                _require_all_digits(value)
            if isinstance(value, Decimal) and types.is_integer(target) and value % 1 == 0:
                value = int(value)
            if isinstance(value, float):
                _require_exact(value, 53, target)
            if isinstance(value, bytes):
                return value.decode()
            text = objects.spelling(value, self.column)
            if text and not isinstance(value, str) and arrow_text.is_number(target):
                return text.replace(".", self.decimal_mark)
            return text

        return self._from_text(pa.array([spelt(each) for each in values], _TEXT), target)

    def _nested(self, values: list[Any], target: Any) -> Any:
        mask = pa.array([each is None for each in values], pa.bool_())
        if types.is_struct(target):
            records: list[Any] = [{} if each is None else _expect(each, Mapping) for each in values]
            known = {field.name for field in target}
            if unknown := {key for record in records for key in record} - known:
                raise ValueError(f"the struct has no field {unknown.pop()!r}")
            fields = [self._cast([r.get(f.name) for r in records], f.type) for f in target]
            return pa.StructArray.from_arrays(fields, fields=list(target), mask=mask)
        if types.is_map(target):
            values = [list(each.items()) if isinstance(each, Mapping) else each for each in values]
        lists: list[Any] = [[] if each is None else _expect(each, list | tuple) for each in values]
        offsets = list(accumulate(map(len, lists), initial=0))
        items = [item for each in lists for item in each]
        if not types.is_map(target):
            elements = self._cast(items, target.value_type)
            return pa.LargeListArray.from_arrays(offsets, elements, target, mask=mask)
        pairs = [_expect(item, tuple) for item in items]
        keys = self._cast([key for key, _ in pairs], target.key_type)
        if keys.null_count:
            raise ValueError("a map's key cannot be NULL")
        mapped = self._cast([value for _, value in pairs], target.item_type)
        return pa.MapArray.from_arrays(offsets, keys, mapped, target, mask=mask)

    def _from_text(self, text: Any, target: Any) -> Any:
        if target == _TEXT:
            return text
        text = pc.utf8_trim_whitespace(text)
        if self.null_words:
            text = _unless(pc.is_in(text, pa.array(self.null_words, _TEXT)), text)
        if arrow_text.is_number(target):
            return self._numbers(text, target)
        if types.is_boolean(target):
            word = pc.index_in(pc.utf8_lower(text), pa.array(_TRUE + _FALSE, _TEXT))
            if word.null_count > text.null_count:
                raise ValueError("it is neither true nor false")
            return pc.less(word, len(_TRUE))
        if types.is_temporal(target):
            return self._times(text, target)
        return self._from_objects(text.to_pylist(), target)

    def _numbers(self, text: Any, target: Any) -> Any:
        if self.decimal_mark != ".":
            if any_match(text, r"\."):
                raise ValueError(f"the decimal mark is {self.decimal_mark!r}")
            text = pc.replace_substring(text, self.decimal_mark, ".")
        if types.is_floating(target):
            return _floats(text, target)
        if types.is_decimal(target):
            return _decimals(text, target)
        if any_match(text, r"^[+-]?[1-9]\d{0,2}\.\d{3}$"):
            raise ValueError("it is not a whole number, or has a mark between its thousands")
        return _integers(text, target)

    def _times(self, text: Any, target: Any) -> Any:
        text = pc.replace_substring_regex(text, r"(\.\d{6})0+($|[Z+-])", r"\1\2")
        if any_match(text, r"\.\d{7}"):
            raise ValueError("it is finer than a microsecond")
        if types.is_time(target):
            return (
                pc.replace_substring_regex(text, "^(.?)", r"1970-01-01T\1")
                .cast(_LOCAL)
                .cast(target)
            )
        has_zone = pc.match_substring_regex(text, r"[T ].*[Z+-]")
        local = _unless(has_zone, text).cast(_LOCAL)
        if types.is_timestamp(target) and target.tz:
            placed = pc.assume_timezone(local, self.time_zone).cast(target)
            return pc.coalesce(placed, _unless(pc.invert(has_zone), text).cast(target))
        if pc.any(has_zone).as_py():
            raise ValueError("it has a time zone, and so needs a timestamptz column")
        result = local.cast(target)
        if not result.cast(_LOCAL).equals(local):
            raise ValueError("its time of day would be lost")
        return result


def _alike(source: Any, target: Any) -> bool:
    """The types differ at most in how Arrow lays them out."""
    if types.is_large_list(target) and (types.is_list(source) or types.is_large_list(source)):
        return _alike(source.value_type, target.value_type)
    if types.is_struct(source) and types.is_struct(target):
        return [f.name for f in source] == [f.name for f in target] and all(
            _alike(ours.type, theirs.type) for ours, theirs in zip(source, target, strict=True)
        )
    if arrow_text.is_bytes(source):
        return arrow_text.is_bytes(target)
    return bool(source == target or (source == pa.string() and target == _TEXT))


def _is_whole(kind: Any) -> bool:
    return bool(types.is_integer(kind) or (types.is_decimal(kind) and not kind.scale))


def _require_all_digits(value: str | Decimal) -> None:
    """A spreadsheet cuts from twelve digits on, or sooner as 1.42E+10; a double from seventeen."""
    if isinstance(value, str) and not _NUMBER.fullmatch(value.strip().replace(",", ".")):
        return
    number = Decimal(str(value).replace(",", "."))
    _, digits, exponent = number.as_tuple()
    if isinstance(value, str):
        is_long = number.adjusted() >= 11 or (bool(number) and value.strip()[-4:-2] == "E+")
    else:
        is_long = number.adjusted() >= 16 and len(digits) > 4
    if is_long and isinstance(exponent, int) and exponent > 0:
        raise ValueError(
            "it has an exponent in place of its last digits, as when a spreadsheet cuts a long id; "
            "export it as text with all its digits"
        )


def _require_exact(value: float, bits: int, target: Any) -> None:
    if _is_whole(target) and abs(value) >= 2**bits:
        raise ValueError(
            f"it is a float, which from {2**bits} on cannot tell one whole number from the next; "
            "send the column as integers or as text"
        )


def _integers(text: Any, target: Any) -> Any:
    if all_match(text, r"^-?\d+$"):
        return text.cast(target)
    return _each(text, lambda each: int(_exactly(each, 19, 0)), target)


def _decimals(text: Any, target: Any) -> Any:
    whole, scale = target.precision - target.scale, target.scale
    if whole and scale and all_match(text, rf"^-?\d{{1,{whole}}}(\.\d{{1,{scale}}})?$"):
        return text.cast(target)
    return _each(text, lambda each: _exactly(each, target.precision, scale), target)


def _exactly(text: str, precision: int, scale: int) -> Decimal:
    if not _NUMBER.fullmatch(text):
        raise ValueError("it is not a finite number")
    context = decimal.Context(precision, traps=[decimal.Inexact, decimal.InvalidOperation])
    try:
        return Decimal(text).quantize(Decimal(1).scaleb(-scale), context=context)
    except decimal.Inexact:
        raise ValueError("it would be rounded") from None
    except decimal.InvalidOperation:
        raise ValueError("it is too large") from None


def _floats(text: Any, target: Any) -> Any:
    """The float, printed to as many digits as were written, must give those digits."""
    floats = text.cast(target)
    always_kept = 6 if types.is_float32(target) else 15
    evident = pc.or_(
        pc.match_substring_regex(text, rf"^-?[\d.]{{1,{always_kept}}}$"),
        pc.equal(text, floats.cast(_TEXT)),
    )
    doubtful = pc.invert(evident)
    pairs = zip(text.filter(doubtful).to_pylist(), floats.filter(doubtful).to_pylist(), strict=True)
    for written, stored in pairs:
        if _NUMBER.fullmatch(written):
            digits = len("".join(map(str, Decimal(written).as_tuple().digits)).rstrip("0"))
            if Decimal(f"{stored:.{max(digits - 1, 0)}e}") != Decimal(written):
                raise ValueError("it would be rounded")
    return floats


def _bytes(value: Any) -> bytes | None:
    if isinstance(value, str) and value.startswith("\\x"):
        return bytes.fromhex(value[2:])
    return None if value is None else bytes(_expect(value, bytes | bytearray | memoryview))


def _uuid(value: Any) -> bytes | None:
    if value is None or isinstance(value, bytes):
        return value
    return uuid.UUID(str(_expect(value, str | uuid.UUID))).bytes


def _expect(value: Any, kind: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError(f"a {type(value).__name__} is the wrong kind of value")
    return value


def _shown(one: Any) -> str:
    if not isinstance(one, list):  # Python's own times have no nanoseconds.
        one = (one.cast(_TEXT) if types.is_temporal(one.type) else one).to_pylist()
    return repr(one[0])[:100] if one else "its type"


def _each(text: Any, convert: Callable[[str], Any], target: Any) -> Any:
    distinct = text.dictionary_encode()
    values = pa.array([convert(each) for each in distinct.dictionary.to_pylist()], target)
    return values.take(distinct.indices)


def _unless(condition: Any, text: Any) -> Any:
    return pc.if_else(condition, pa.scalar(None, _TEXT), text)
