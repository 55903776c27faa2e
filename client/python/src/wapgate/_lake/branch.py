"""Reads and changes one branch of one table, in one commit.

PyIceberg's `delete` takes a filter. For keys of several columns that needs a term for each row,
and it also deletes the rows for which such a filter is NULL. So rows are matched here by a join.
"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from pyiceberg import expressions
from pyiceberg.io.pyarrow import ArrowScan, _dataframe_to_data_files

from wapgate._lake.fitting import arrow_schema
from wapgate._lake.periods import Period, period_of, sources_of, values_of

_LONGEST_LIST = 200  # PyIceberg skips no file by a longer one.


class Branch:
    """Reads see the branch as it was at the start. Changes take effect with `commit`."""

    def __init__(self, table: Any, name: str, summary: Mapping[str, str] | None = None) -> None:
        # PyIceberg would make a missing branch, with none of the table's rows.
        if name == "main" or name not in table.refs():
            raise ValueError(
                f"{'.'.join(table.name())} lacks the batch's branch {name!r}: the batch has been "
                f"discarded, or the catalog {table.catalog.name!r} is not the gate's"
            )
        self._table = table
        self._name = name
        self._summary = dict(summary or {})
        self._head = table.refs()[name].snapshot_id
        self._transaction = table.transaction()
        self._file_numbers = itertools.count()
        self.schema = arrow_schema(table.schema())

    def find(self, keys: Any, columns: Sequence[str]) -> Any:
        """The rows that have one of these keys, in the key's columns and `columns`."""
        names = list(dict.fromkeys([*keys.column_names, *columns]))
        found = [self.schema.empty_table().select(names)]
        for task in self._candidates(keys):
            rows = self._read(task, names)
            found.append(rows.filter(pc.is_valid(positions(rows, keys))))
        return _as_stored(pa.concat_tables(found))

    def delete(self, keys: Any) -> None:
        """Deletes the rows that have one of these keys, by rewriting their files.

        A column of `keys` may be a period, as `values_of` makes it.
        """
        terms = keys.column_names
        sources = sources_of(terms, self.schema.names)
        affected = []
        for task in self._candidates(keys):
            places = positions(values_of(terms, self._read(task, sources)), keys)
            if places.null_count < len(places):
                affected.append((task, places.null_count))
        if not affected:
            return
        with self._snapshot().overwrite() as snapshot:
            for task, surviving in affected:
                snapshot.delete_data_file(task.file)
                if surviving:
                    rows = self._read(task, self.schema.names)
                    places = positions(values_of(terms, rows), keys)
                    self._add(snapshot, _as_stored(rows.filter(pc.is_null(places))))

    def delete_all(self) -> None:
        with self._snapshot().delete() as snapshot:
            snapshot.delete_by_predicate(expressions.AlwaysTrue())

    def append(self, rows: Any) -> None:
        """Makes a snapshot even for no rows."""
        with self._snapshot().fast_append() as snapshot:
            self._add(snapshot, rows)

    def commit(self) -> None:
        self._transaction.commit_transaction()

    def _snapshot(self) -> Any:
        return self._transaction.update_snapshot(self._summary, branch=self._name)

    def _add(self, snapshot: Any, rows: Any) -> None:
        if not len(rows):
            return
        for name in rows.column_names:
            if any(sizes.null_count for sizes in _sizes_of_struct_lists(rows[name])):
                raise ValueError(
                    f"column {name!r}: PyIceberg would write a NULL list or map of structs as an "
                    "empty one; make it empty yourself, or write with Spark"
                )
        for partition in self._table.spec().fields:
            name = self._table.schema().find_column_name(partition.source_id)
            if name in rows.column_names and _holds_nan(rows[name]):
                raise ValueError(f"column {name!r}: PyIceberg cannot write a partition that is NaN")
        for file in _dataframe_to_data_files(
            self._table.metadata, rows, self._table.io, snapshot.commit_uuid, self._file_numbers
        ):
            snapshot.append_data_file(file)

    def _candidates(self, keys: Any) -> Iterator[Any]:
        """A task for each file whose partition and statistics do not rule the keys out."""
        choices = []
        for term in keys.column_names:
            period, values = period_of(term, self.schema.names), pc.unique(comparable(keys[term]))
            known = values.drop_null()
            filters = [expressions.IsNull(period.column if period else term)] * values.null_count
            if len(known):
                filters.append(_period_bounds(period, known) if period else _bounds(term, known))
            choices.append(filters)
        # NULL gets a scan of its own: PyIceberg fails where it compares a range with it.
        seen = set()
        for bounds in itertools.product(*choices):
            row_filter = expressions.And(expressions.AlwaysTrue(), *bounds)
            for task in self._table.scan(row_filter, snapshot_id=self._head).plan_files():
                if task.file.file_path not in seen:
                    seen.add(task.file.file_path)
                    yield task

    def _read(self, task: Any, names: Sequence[str]) -> Any:
        """A file's rows, less those that a merge-on-read has deleted."""
        table = self._table
        projection = table.schema().select(*names)
        scan = ArrowScan(table.metadata, table.io, projection, expressions.AlwaysTrue())
        fields = [self.schema.field(name) for name in names]
        return scan.to_table([task]).select(names).cast(pa.schema(fields))


def positions(rows: Any, keys: Any) -> Any:
    """For each row, the first position in `keys` that it matches in all of that table's columns,
    or else NULL. NULL matches NULL.
    """
    row_places = key_places = None
    for name in keys.column_names:
        values = comparable(keys[name])
        in_rows = pc.index_in(comparable(rows[name]), values).cast(pa.int64())
        in_keys = pc.index_in(values, values).cast(pa.int64())
        if key_places is not None:  # Two positions make one number, and that a position again.
            pairs = pc.add(pc.multiply(key_places, len(keys)), in_keys)
            in_rows = pc.index_in(pc.add(pc.multiply(row_places, len(keys)), in_rows), pairs)
            in_keys = pc.index_in(pairs, pairs)
        row_places, key_places = in_rows.cast(pa.int64()), in_keys.cast(pa.int64())
    return row_places


def comparable(column: Any) -> Any:
    """One array, of a type that Arrow's functions take."""
    values = column.combine_chunks()
    if pa.types.is_floating(values.type):
        return pc.add(values, pa.scalar(0, values.type))  # Makes -0 into 0.
    return values.storage if isinstance(values, pa.ExtensionArray) else values


def _holds_nan(column: Any) -> bool:
    return bool(pa.types.is_floating(column.type) and pc.any(pc.is_nan(column)).as_py())


def _as_stored(rows: Any) -> Any:
    """Rows that PyIceberg has read, unless writing them back might change them."""
    for name in rows.column_names:
        if any(pc.min(sizes).as_py() == 0 for sizes in _sizes_of_struct_lists(rows[name])):
            raise ValueError(
                f"column {name!r}: a served row must be rewritten, and PyIceberg cannot tell "
                "whether its list or map of structs is empty or NULL; write with Spark"
            )
    return rows


def _sizes_of_struct_lists(values: Any) -> Iterator[Any]:
    """The sizes of the lists and maps that hold structs, for each depth at which there are some."""
    kind = values.type
    if pa.types.is_struct(kind):
        for field in values.drop_null().flatten():
            yield from _sizes_of_struct_lists(field)
    elif pa.types.is_nested(kind):
        if pa.types.is_map(kind):
            entries = pa.list_(pa.struct([kind.key_field, kind.item_field]))
            values = values.cast(entries)
            items = pc.struct_field(pc.list_flatten(values), 1)
        else:
            items = pc.list_flatten(values)
        if pa.types.is_struct(items.type):
            yield pc.list_value_length(values)
        yield from _sizes_of_struct_lists(items)


def _bounds(name: str, values: Any) -> Any:
    """A short filter that holds for all of these distinct values, and may hold for others."""
    kind = values.type
    if not (pa.types.is_integer(kind) or pa.types.is_temporal(kind) or kind == pa.large_string()):
        return expressions.AlwaysTrue()
    if len(values) <= _LONGEST_LIST:
        return expressions.In(name, values.to_pylist())
    return expressions.And(
        expressions.GreaterThanOrEqual(name, pc.min(values).as_py()),
        expressions.LessThanOrEqual(name, pc.max(values).as_py()),
    )


def _period_bounds(period: Period, starts: Any) -> Any:
    """The same for the rows of the periods that start at these times."""
    name = period.column
    number = pa.int32() if pa.types.is_date(starts.type) else pa.int64()
    lows, highs = (each.cast(number).to_pylist() for each in (starts, period.ends(starts)))
    if len(lows) > _LONGEST_LIST:
        lows, highs = [min(lows)], [max(highs)]
    bounds = [
        expressions.And(expressions.GreaterThanOrEqual(name, low), expressions.LessThan(name, high))
        for low, high in zip(lows, highs, strict=True)
    ]
    return expressions.Or(expressions.AlwaysFalse(), *bounds)
