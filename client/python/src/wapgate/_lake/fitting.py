"""A source's columns, matched by name to a table's and cast to their types."""

import logging
from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa
from pyiceberg.io.pyarrow import schema_to_pyarrow

from wapgate._lake.casting import Caster
from wapgate._lake.reading import Piece, read
from wapgate._source import Source
from wapgate.v1 import contract_pb2 as pb

_log = logging.getLogger("wapgate")


def arrow_schema(schema: Any) -> Any:
    """For an Iceberg schema."""
    return schema_to_pyarrow(schema, include_field_ids=False)


def fit(source: Source, rules: pb.Table, schema: Any) -> Iterator[Any]:
    """Arrow tables with the columns that the source supplies, in the Iceberg schema's order."""
    for piece in read(source, rules.format, same_keys=rules.mode == pb.MODE_UPSERT):
        if piece.names:
            yield _fit(piece, rules, schema)


def _fit(piece: Piece, rules: pb.Table, schema: Any) -> Any:
    fields = arrow_schema(schema)
    supplied = _match(piece, rules, fields.names)
    optional = {each.name for each in rules.columns if each.optional}
    if rules.mode == pb.MODE_UPSERT:
        optional -= {*rules.key, rules.newer_by}
    zone = rules.format.time_zone or "UTC"
    columns = {}
    for field in fields:
        if field.name not in supplied:
            if field.name not in optional:
                raise ValueError(f"column {field.name!r} is missing, and is not `optional`")
            continue
        caster = Caster(field.name, zone, piece.decimal_mark, piece.null_words)
        try:
            columns[field.name] = caster.cast(supplied[field.name], field.type)
        except ValueError as error:
            kind = schema.find_field(field.name).field_type
            raise ValueError(f"column {field.name!r} ({kind}), {error}") from None
    return pa.table(columns)


def _match(piece: Piece, rules: pb.Table, known: Sequence[str]) -> dict[str, Any]:
    """Names match whatever their letter case and the spaces around them. An exact match wins."""
    folded = {name.casefold(): name for name in known if name not in piece.names}
    supplied = {}
    for given, values in zip(piece.names, piece.columns, strict=True):
        name = given if given in known else folded.get(given.strip().casefold())
        if name in supplied:
            raise ValueError(f"column {name!r} is given twice")
        if name is not None:
            supplied[name] = values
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
