"""Any source as named columns, whose values are not yet of the table's types."""

import csv
import gzip
import io
import json
import logging
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from functools import reduce
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from wapgate._encoding import frames, objects, parquet
from wapgate._file import File
from wapgate._lake import footers
from wapgate._lake.cells import as_strict_csv
from wapgate._rows import Records, Rows, is_a
from wapgate._source import Source
from wapgate.v1.contract_pb2 import QUOTE_DOUBLE, Format

_log = logging.getLogger("wapgate")


class Piece(NamedTuple):
    """Some of a source's rows. A column is an Arrow array, or a list of Python's values."""

    names: Sequence[str]
    columns: Sequence[Any]
    decimal_mark: str = "."
    null_words: Collection[str] = ()
    """Text that means NULL, except in a column of text."""
    utc_columns: Collection[str] = ()
    """As in RowBlock."""
    first_row: int = 0
    """How many rows of its file came before."""


def read(
    source: Source, format: Format, text_columns: Collection[str], same_keys: bool
) -> Iterator[Piece]:
    """With `same_keys`, all records of a JSON Lines file must have the same keys."""
    if isinstance(source, Rows):
        for piece in source.pieces():
            yield _typed(piece, source.keep_nan)
        return
    assert isinstance(source, File)
    with source.opened() as file:
        content = file.read()
    if isinstance(content, str):
        raise TypeError("open the file in binary mode")
    if source.format == "parquet":
        reader = parquet.Reader(pa.BufferReader(content))
        done = 0
        for table in reader.tables():
            yield _arrow(table)._replace(utc_columns=reader.rules.utc_columns, first_row=done)
            done += len(table)
    elif source.format == "jsonl":
        yield _json_lines(_decoded(content, format), format, same_keys)
    else:
        yield _delimited(_decoded(content, format), format, source.format == "tsv", text_columns)


def _members(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key!r} is repeated")
    return found


_JSON = json.JSONDecoder(parse_float=Decimal, object_pairs_hook=_members)
_JSON_VALUE = re.compile(r"\S")


def parse_json(text: str) -> Any:
    """Numbers keep their digits, and a repeated key is an error."""
    return _JSON.decode(text)


def _typed(data: Any, keep_nan: bool) -> Piece:
    if isinstance(data, Records):
        records = list(objects.within(data.items, data.columns))
        if records and not data.columns:
            raise ValueError("the data has rows but no columns")
        return Piece(data.columns, [[each.get(name) for each in records] for name in data.columns])
    if is_a(data, "pandas.DataFrame"):
        index = data.index
        levels = [name for name in index.names if name is not None and name not in data.columns]
        named = [(level, index.get_level_values(level).to_series()) for level in levels]
        named += data.items()
        return Piece([str(name) for name, _ in named], [_series(s, keep_nan) for _, s in named])
    if is_a(data, "polars.DataFrame", "polars.LazyFrame"):
        frames.polars_names(data)
        return _arrow(data.lazy().collect().to_arrow())
    return _arrow(pa.table(data))


def _arrow(table: Any) -> Piece:
    return Piece(table.column_names, table.columns)


def _series(series: Any, keep_nan: bool) -> Any:
    import pandas

    if isinstance(series.dtype, pandas.SparseDtype):
        series = series.sparse.to_dense()
    if series.dtype != object:
        return pa.array(series, from_pandas=not (keep_nan and series.dtype.kind == "f"))
    is_float = pandas.api.types.is_float
    return [None if not keep_nan and is_float(each) and each != each else each for each in series]


def _decoded(content: bytes, format: Format) -> str:
    unmet = {
        "thousands": bool(format.thousands),
        "date_order": bool(format.date_order),
        "header_line": format.HasField("header_line") and format.header_line != 1,
    }
    for key, is_set in unmet.items():
        if is_set:
            raise ValueError(
                f"the client cannot apply format.{key} to a file for a lake; "
                "read the file into a frame, and give that"
            )
    if content.startswith(b"\x1f\x8b"):
        content = gzip.decompress(content)
    try:
        return content.decode(format.encoding or "utf-8").removeprefix("\ufeff")
    except (LookupError, UnicodeDecodeError) as error:
        raise ValueError(f"{error}; set format.encoding to one that Python knows") from None


def _delimited(text: str, format: Format, tabs: bool, text_columns: Collection[str]) -> Piece:
    def header(delimiter: str) -> list[str]:
        lines = io.StringIO(text[: 1 << 18], newline="")
        return next(filter(None, csv.reader(lines, delimiter=delimiter)), [])

    delimiter = format.delimiter or ("\t" if tabs else max(",;\t|", key=lambda d: len(header(d))))
    if not header(delimiter):
        raise ValueError("the file has no header")
    is_export = "_wapgate_reason" in header(delimiter)
    footer: list[str] = []
    if is_export:  # The gate's own exports have no footer, and their spaces and quotes are meant.
        format = Format(
            trim=format.trim,
            quote=QUOTE_DOUBLE,
            decimal=format.decimal,
            null_values=format.null_values,
        )
    elif format.footer_lines:
        text, footer = footers.without_footer(text, format.footer_lines, delimiter)
        _log.info("left out the footer %r", footer)
    text = as_strict_csv(text, format, delimiter, text_columns)
    nulls = ["", *format.null_values]
    content = f"{text}\n".encode()

    def parse(null_values: list[str]) -> Any:
        return pyarrow.csv.read_csv(
            pa.BufferReader(content),
            pyarrow.csv.ReadOptions(block_size=64 << 20),
            pyarrow.csv.ParseOptions(delimiter=delimiter, newlines_in_values=True),
            pyarrow.csv.ConvertOptions(
                column_types=dict.fromkeys(header(delimiter), pa.large_string()),
                null_values=null_values,
                strings_can_be_null=True,
                quoted_strings_can_be_null=False,
            ),
        )

    try:
        table = parse(nulls)
    except pa.ArrowInvalid as error:
        raise ValueError(f"{error}; if that line starts a footer, {footers.ADVICE}") from None
    filled = _filled(table)
    if format.null_values and not pc.all(filled).as_py():  # A row of such words is data.
        filled = _filled(parse([""]))
    table = table.filter(filled)
    if footer:
        footers.require_no_row(footer[0], table, delimiter)
    if not is_export and (format.footer_lines or not format.HasField("footer_lines")):
        footers.require_no_footer(table, format.decimal or ".")
    return Piece(table.column_names, table.columns, format.decimal or ".", nulls)


def _filled(table: Any) -> Any:
    """Whether each row has a value. Rows of empty cells are skipped."""
    return reduce(pc.or_, map(pc.is_valid, table.columns))


def _json_values(text: str) -> Iterator[tuple[str, Any]]:
    """The elements of one array, or else the values one after another, each with its place."""
    if text.lstrip().startswith("["):
        yield from ((f"record {number}", each) for number, each in enumerate(parse_json(text), 1))
        return
    line, start, end = 1, 0, 0
    while found := _JSON_VALUE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = _JSON.raw_decode(text, start)
        except ValueError as error:
            raise ValueError(f"line {line}: {error}") from None
        yield f"line {line}", value


def _json_lines(text: str, format: Format, same_keys: bool) -> Piece:
    records: list[dict[str, Any]] = []
    for place, record in _json_values(text):
        if not isinstance(record, dict):
            raise ValueError(f"{place} is not a JSON object")
        if same_keys and record and records and record.keys() != records[0].keys():
            raise ValueError(f"{place}: under upsert, all records must have the same keys")
        if record:
            records.append(record)
    names = list(dict.fromkeys(key for record in records for key in record))
    columns = [[record.get(name) for record in records] for name in names]
    return Piece(names, columns, format.decimal or ".")
