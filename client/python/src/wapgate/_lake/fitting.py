"""A source's columns, matched by name to a table's and cast to their types."""

import logging
from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from pyiceberg.io.pyarrow import schema_to_pyarrow

from wapgate._lake.casting import Caster
from wapgate._lake.masking import MisfitError, require_no_mask
from wapgate._lake.reading import Piece, read
from wapgate._source import Source
from wapgate.v1 import contract_pb2 as pb
from wapgate.v1.batch_pb2 import FolderValue

_log = logging.getLogger("wapgate")


def arrow_schema(schema: Any) -> Any:
    """For an Iceberg schema."""
    return schema_to_pyarrow(schema, include_field_ids=False)


def fit(source: Source, rules: pb.Table, schema: Any) -> Iterator[Any]:
    """Arrow tables with the columns that the source supplies, in the Iceberg schema's order."""
    folder_values = source.folder_values()
    texts = {f.name.casefold() for f in arrow_schema(schema) if f.type == pa.large_string()}
    for piece in read(source, rules.format, texts, same_keys=rules.mode == pb.MODE_UPSERT):
        if piece.names:
            yield _fit(
                _with_folders(piece, folder_values, arrow_schema(schema).names), rules, schema
            )


def _with_folders(piece: Piece, values: Sequence[FolderValue], known: Sequence[str]) -> Piece:
    """With the columns that its folders stand for, unless it has them itself."""
    for value in reversed(values):
        name = value.column.casefold()
        if any(name == own.strip().casefold() for own in piece.names):
            continue
        if value.may_be_unknown and name not in map(str.casefold, known):
            continue
        text = pa.scalar(value.text if value.HasField("text") else None, pa.large_string())
        piece = piece._replace(
            names=[*piece.names, value.column],
            columns=[*piece.columns, pa.repeat(text, len(piece.columns[0]))],
        )
    return piece


def _fit(piece: Piece, rules: pb.Table, schema: Any) -> Any:
    fields = arrow_schema(schema)
    supplied = _match(piece, rules, fields)
    optional = {each.name for each in rules.columns if each.optional}
    if rules.mode == pb.MODE_UPSERT:
        optional -= {*rules.key, rules.newer_by}
    zone = rules.format.time_zone or "UTC"
    columns = {}
    for field in fields:
        if field.name not in supplied:
            if field.name not in optional:
                raise MisfitError(f"column {field.name!r} is missing, and is not `optional`")
            continue
        require_no_mask(field.name, supplied[field.name])
        caster = Caster(field.name, zone, piece.decimal_mark, piece.null_words, piece.first_row)
        try:
            columns[field.name] = caster.cast(supplied[field.name], field.type)
        except ValueError as error:
            place = f"column {field.name!r} ({schema.find_field(field.name).field_type})"
            harmless = error.harmless if isinstance(error, MisfitError) else "does not fit"
            raise MisfitError(f"{place}, {error}", f"{place}, {harmless}") from None
        if rules.format.trim and field.type == pa.large_string():
            columns[field.name] = pc.utf8_trim_whitespace(columns[field.name])
    return pa.table(columns)


def _match(piece: Piece, rules: pb.Table, fields: Any) -> dict[str, Any]:
    """Names match whatever their letter case and the spaces around them. An exact match wins."""
    known = fields.names
    folded = {name.casefold(): name for name in known if name not in piece.names}
    supplied = {}
    for given, values in zip(piece.names, piece.columns, strict=True):
        name = given if given in known else folded.get(given.strip().casefold())
        if name in supplied:
            raise ValueError(f"column {name!r} is given twice")
        if name is not None:
            supplied[name] = values
            if given in piece.utc_columns and pa.types.is_timestamp(values.type):
                kind = fields.field(name).type
                if pa.types.is_temporal(kind) and not getattr(kind, "tz", None):
                    supplied[name] = values.cast(pa.timestamp(values.type.unit))
        elif given.startswith("_wapgate_") or rules.format.extra_columns == pb.EXTRA_COLUMNS_IGNORE:
            continue
        elif rules.format.extra_columns == pb.EXTRA_COLUMNS_WARN:
            _log.warning("%s has no column %r, so it is dropped", rules.target, given)
        else:
            raise ValueError(
                f"{rules.target} has no column {given!r}; "
                "add it to the contract, or set format.extra_columns"
            )
    return supplied
