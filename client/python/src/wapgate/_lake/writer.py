"""Does on a batch's branch what each table's `mode` says."""

from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from pyiceberg.catalog import load_catalog

from wapgate._lake.branch import Branch, comparable, positions
from wapgate._lake.digest import digest_of
from wapgate._lake.fitting import fit
from wapgate._lake.masking import collect
from wapgate._lake.periods import values_of
from wapgate._source import Source
from wapgate.v1 import contract_pb2 as pb
from wapgate.v1.batch_pb2 import Batch

_DIGEST = "wapgate.digest"  # in a snapshot's summary: of all the data that its batch was given


@dataclass
class _Delivered:
    rules: pb.Table
    table: Any
    pieces: list[Any] = field(default_factory=list)


class Writer:
    """Collects a batch's rows in memory, so that data that does not fit never opens a branch."""

    def __init__(self, contract: pb.Contract, catalog: Any) -> None:
        self._contract = contract
        self._catalog = _named_catalog(contract.lake) if catalog is None else catalog
        self._delivered: dict[str, _Delivered] = {}

    def add(self, table: str, source: Source) -> None:
        """Reads the source. `table` may be empty if the dataset has only one."""
        rules = self._rules(table)
        held = self._delivered.get(rules.name)
        held = held or _Delivered(rules, self._catalog.load_table(rules.target))
        file_format = held.table.properties.get("write.format.default", "parquet")
        if file_format.lower() != "parquet":
            raise ValueError(
                f"{rules.target} is written as {file_format}, and PyIceberg writes only Parquet; "
                "write with Spark"
            )
        pieces = collect(fit(source, rules, held.table.schema()), rules)
        supplied = {tuple(each.column_names) for each in held.pieces + pieces}
        if rules.mode == pb.MODE_UPSERT and len(supplied) > 1:
            raise ValueError(f"under upsert, all data for {rules.name!r} needs the same columns")
        held.pieces += pieces
        self._delivered[rules.name] = held

    def write(self, branch_name: str) -> None:
        """Ends with an append to each table: the gate takes that for the batch's rows."""
        if not self._delivered:
            raise ValueError("nothing was staged")
        summary = {_DIGEST: self._digest()}
        for held in self._delivered.values():
            rules, branch = held.rules, Branch(held.table.refresh(), branch_name, summary)
            pieces = held.pieces or [branch.schema.empty_table()]
            if rules.mode == pb.MODE_UPSERT:
                pieces = [_merged(pa.concat_tables(pieces), rules, branch)]
            rows = pa.concat_tables(_completed(each, branch.schema) for each in pieces)
            if rules.mode == pb.MODE_REPLACE:
                branch.delete_all()
            elif rules.mode == pb.MODE_REPLACE_PARTITIONS:
                branch.delete(values_of(rules.partition_by, rows))
            elif rules.mode == pb.MODE_UPSERT:
                branch.delete(rows.select(rules.key).drop_null())
            branch.append(rows)
            branch.commit()

    def contradicts(self, batch: Batch) -> bool:
        """Whether the batch's audited snapshots say that they were written from other data."""
        audited = {each.table: each.snapshot_id for each in batch.audit.tables}
        for rules in self._contract.tables:
            if snapshot_id := audited.get(rules.name):
                snapshot = self._catalog.load_table(rules.target).snapshot_by_id(snapshot_id)
                if snapshot and (digest := snapshot.summary[_DIGEST]):
                    return bool(digest != self._digest())
        return False

    def _digest(self) -> str:
        tables = {
            name: pa.concat_tables(held.pieces or [pa.table({})], promote_options="default")
            for name, held in self._delivered.items()
        }
        return digest_of(tables)

    def _rules(self, table: str) -> pb.Table:
        tables = self._contract.tables
        for rules in tables:
            if rules.name == table or (not table and len(tables) == 1):
                return rules
        problem = f"has no table {table!r}" if table else "has several tables"
        names = ", ".join(rules.name for rules in tables)
        raise ValueError(f"dataset {self._contract.dataset!r} {problem}; name one of: {names}")


def _named_catalog(lake: str) -> Any:
    try:
        return load_catalog(lake)
    except ValueError as error:
        raise ValueError(
            f"PyIceberg cannot load a catalog with the lake's name, {lake!r}; "
            f"configure one, or give catalog=...: {error}"
        ) from error


def _merged(rows: Any, rules: pb.Table, branch: Branch) -> Any:
    """An upsert's rows, with the served values of the columns that it leaves out.

    For a row that is outdated by `newer_by`, the served one is written again. The batch then counts
    every delivered key, as it does on PostgreSQL.
    """
    left_out = [name for name in branch.schema.names if name not in rows.column_names]
    if not left_out and not rules.newer_by:
        return rows
    keys = rows.select(rules.key)
    served = branch.find(keys.drop_null(), [*left_out, *filter(None, [rules.newer_by])])
    if rules.newer_by:  # If a key is served twice, its newest row counts.
        order = pc.array_sort_indices(comparable(served[rules.newer_by]), "descending")
        served = served.take(order)
    served = served.take(positions(keys, served.select(rules.key)))
    for name in left_out:
        rows = rows.append_column(name, served[name])
    # A repeated key stays in, whatever its age, so that the gate rejects it.
    if rules.newer_by and len(pc.unique(positions(keys, keys))) == len(keys):
        new, old = comparable(rows[rules.newer_by]), comparable(served[rules.newer_by])
        current = pc.or_(pc.is_null(old), pc.greater_equal(new, old).fill_null(False))
        if pa.types.is_string(new.type) or pa.types.is_large_string(new.type):
            # So does text whose order is in doubt.
            in_doubt = pc.not_equal(_order_shape(new), _order_shape(old))
            current = pc.or_(current, in_doubt.fill_null(False))
        kept = branch.find(keys.filter(pc.invert(current)), rows.column_names)
        rows = pa.concat_tables(
            _completed(each, branch.schema) for each in (rows.filter(current), kept)
        )
    return rows


def _order_shape(values: Any) -> Any:
    """Texts of one shape sort as they are meant to. The gate's own test is checks/newer_by.cc."""
    text = values.cast(pa.string())
    unordered = r"^(-.*|\d{1,2}[-/. ](\d{1,2}|[A-Za-z]{3,9})[-/. ].*|.* [AaPp][Mm])$"
    masked = pc.if_else(
        pc.match_substring_regex(text, r"^([-0-9A-F:/._]+|[-0-9a-f:/._]+|[0-9A-Z]{26})$"),
        pc.replace_substring_regex(text, "[0-9A-Za-z]", "0"),
        pc.replace_substring_regex(text, "[0-9]", "0"),
    )
    offset = pc.replace_substring_regex(text, r"^(?:.*:[0-9.]+ ?([-+][0-9:]{2,5})|.*)$", r"\1")
    shape = pc.binary_join_element_wise(masked, offset, "")
    return pc.if_else(pc.match_substring_regex(text, unordered), text, shape)


def _completed(rows: Any, schema: Any) -> Any:
    """With NULL in the columns that the rows lack."""
    columns = []
    for column in schema:
        supplied = column.name in rows.column_names
        columns.append(rows[column.name] if supplied else pa.nulls(len(rows), column.type))
        if columns[-1].null_count and not column.nullable:
            raise ValueError(f"column {column.name!r} is required, and a row has no value for it")
    return pa.Table.from_arrays(columns, schema=schema)
