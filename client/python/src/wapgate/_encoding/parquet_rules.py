"""What a Parquet file's values mean, where that depends on the program that wrote it."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from wapgate._encoding import arrow_text

_SPARK_SCHEMA = "org.apache.spark.sql.parquet.row.metadata"
_FIRST_GREGORIAN_DAY = -141_427  # 1582-10-15
# 1900-01-01. Before it, Spark's two calendars differ in their zones' offsets too.
_FIRST_AGREED_SECOND = -2_208_988_800
_PER_SECOND = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}


class _Leaf(NamedTuple):
    in_utc: bool
    """An instant, though its type names no zone."""
    julian: bool
    """Early values count days in the Julian calendar, unlike Arrow."""


class Rules:
    """A TypeError if a column would be read as the numbers or bytes that store its values."""

    def __init__(self, parquet: Any) -> None:
        stored = parquet.metadata.metadata or {}
        entries = {
            k.decode(errors="replace"): v.decode(errors="replace") for k, v in stored.items()
        }
        writer = parquet.metadata.created_by or ""
        self._has_infinity = writer.startswith("DuckDB")
        self._rows = parquet.metadata.num_rows
        self._pandas = json.loads(entries.get("pandas", "{}"))
        self._leaves: list[list[_Leaf]] = []
        self.utc_columns: list[str] = []
        """As in RowBlock."""

        julian, julian_int96 = _calendars(writer, entries)
        hive_zone = entries.get("writer.time.zone") or "UTC"
        shifted = not hive_zone.endswith("UTC") and hive_zone != "GMT"
        described = self._pandas.get("columns", [])
        local = {c.get("field_name") for c in described if c.get("pandas_type") == "datetime"}
        columns = iter(parquet.schema)
        for field in parquet.schema_arrow:
            leaves = []
            for _ in _leaf_types(field.type):
                column = next(columns)
                _require_known(field, column)
                int96 = column.physical_type == "INT96"
                # Impala stores the time on the clock. Spark and Hive turn it into UTC.
                in_utc = int96 and not writer.startswith("impala") and field.name not in local
                leaves.append(_Leaf(in_utc, julian_int96 if int96 else julian))
            self._leaves.append(leaves)
            if len(leaves) == 1 and leaves[0].in_utc and not shifted:
                self.utc_columns.append(field.name)
        for field in json.loads(entries.get(_SPARK_SCHEMA, "{}")).get("fields", []):
            for opaque in _opaque_spark_types(field["type"]):
                raise _opaque(field["name"], opaque)

    def apply(self, rows: Any, first_row: int) -> Any:
        """Some of the file's rows, as a table of what their writer meant.

        pandas' unnamed index is left out. A named one that is a range is in the footer alone.
        """
        names, arrays = [], []
        for name, array, leaves in zip(rows.column_names, rows.columns, self._leaves, strict=True):
            if name.startswith("__index_level_"):
                continue
            try:
                array.validate(full=True)
                arrays.append(self._column(array, leaves))
            except ValueError as error:
                raise ValueError(f"column {name!r}: {error}") from None
            names.append(name)
        for index in self._pandas.get("index_columns", []):
            if not isinstance(index, dict) or not isinstance(index["name"], str):
                continue
            numbers = range(index["start"], index["stop"], index["step"])
            if len(numbers) == self._rows and index["name"] not in names:
                names.append(index["name"])
                arrays.append(pa.array(numbers[first_row : first_row + len(rows)], pa.int64()))
        return pa.table(arrays, names)

    def _column(self, array: Any, leaves: list[_Leaf]) -> Any:
        if not any(map(_is_moment, _leaf_types(array.type))):
            return array
        array = arrow_text.plain(array)
        for values, leaf in zip(_leaf_arrays(array), leaves, strict=True):
            if not _is_moment(values.type) or not (leaf.julian or self._has_infinity):
                continue
            ticks = values.view(pa.int32() if values.type.bit_width == 32 else pa.int64())
            if leaf.julian:
                _require_gregorian(values.type, pc.min(ticks).as_py())
            most = 2 ** (values.type.bit_width - 1) - 1
            infinite = pc.is_in(ticks, pa.array([most, -most], ticks.type))
            if self._has_infinity and pc.any(infinite).as_py():
                if pa.types.is_nested(array.type):
                    raise arrow_text.out_of_range(values.type)
                finite = arrow_text.text(pc.if_else(infinite, None, values))
                words = pc.if_else(pc.greater(ticks, 0), "infinity", "-infinity")
                return pc.if_else(infinite, words.cast(finite.type), finite)
        if not any(leaf.in_utc for leaf in leaves):
            return array
        return array.cast(_zoned(array.type, iter(leaves)))


def _calendars(writer: str, entries: dict[str, str]) -> tuple[bool, bool]:
    """Whether the file has the Julian calendar: in general, and for INT96.

    Spark left it in 3.0, and for INT96 in 3.1. Before 2.4.6 it gave no version.
    """
    spark = entries.get("org.apache.spark.version", "")
    by_java = writer.startswith("parquet-mr")
    old_spark = spark.startswith("2.") or (not spark and by_java and _SPARK_SCHEMA in entries)
    hive_proleptic = entries.get("writer.date.proleptic")
    julian = old_spark or "org.apache.spark.legacyDateTime" in entries or hive_proleptic == "false"
    return julian, (
        old_spark
        or spark.startswith("3.0.")
        or "org.apache.spark.legacyINT96" in entries
        or (not spark and (julian or (by_java and not hive_proleptic)))
    )


def _require_gregorian(kind: Any, least: int | None) -> None:
    is_date = pa.types.is_date(kind)
    first = _FIRST_GREGORIAN_DAY if is_date else _FIRST_AGREED_SECOND * _PER_SECOND[kind.unit]
    if least is not None and least < first:
        raise ValueError(
            f"a value before {'1582-10-15' if is_date else '1900'} is stored in the legacy "
            "calendar of Spark and Hive, and would be misread; write the file with "
            "spark.sql.parquet.datetimeRebaseModeInWrite and int96RebaseModeInWrite set to "
            "CORRECTED"
        )


def _require_known(field: Any, column: Any) -> None:
    if column.converted_type == "INTERVAL":
        raise _opaque(field.name, "interval")
    extension = (field.metadata or {}).get(b"ARROW:extension:name", b"").decode()
    if "pandas.period" in (extension, getattr(field.type, "extension_name", "")):
        raise _opaque(field.name, "period")


def _opaque_spark_types(kind: Any) -> Iterator[str]:
    if isinstance(kind, str) and (kind.startswith("interval") or kind == "variant"):
        yield kind
    elif isinstance(kind, list | dict):
        for key, inner in kind.items() if isinstance(kind, dict) else enumerate(kind):
            if key not in ("name", "metadata"):
                yield from _opaque_spark_types(inner)


def _opaque(column: str, kind: str) -> TypeError:
    return TypeError(
        f"column {column!r} is of the type {kind}, which Arrow cannot read as such; "
        "cast it to text before you write the file"
    )


def _is_moment(kind: Any) -> bool:
    return bool(pa.types.is_date(kind) or pa.types.is_timestamp(kind))


def _leaf_types(kind: Any) -> Iterator[Any]:
    kind = getattr(kind, "storage_type", kind)
    if not kind.num_fields:
        yield kind
    for index in range(kind.num_fields):
        yield from _leaf_types(kind.field(index).type)


def _leaf_arrays(array: Any) -> Iterator[Any]:
    children = arrow_text.children(array)
    if not children:
        yield array
    for child in children:
        yield from _leaf_arrays(child)


def _zoned(kind: Any, leaves: Iterator[_Leaf]) -> Any:
    """The type, with a zone for each leaf that is in UTC."""
    if not kind.num_fields:
        return pa.timestamp(kind.unit, "UTC") if next(leaves).in_utc else kind
    fields = [kind.field(index) for index in range(kind.num_fields)]
    fields = [field.with_type(_zoned(field.type, leaves)) for field in fields]
    if pa.types.is_map(kind):
        return pa.map_(*fields[0].type)
    return pa.struct(fields) if pa.types.is_struct(kind) else pa.large_list(fields[0])
