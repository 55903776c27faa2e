"""The periods that `partition_by` can name, such as day(ts). They are in UTC, as Iceberg's are."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc


class Period(NamedTuple):
    unit: str
    column: str

    def starts(self, rows: Any) -> Any:
        """When each row's period begins, in the column's own type."""
        values = rows[self.column]
        return pc.floor_temporal(_in_utc(values), unit=self.unit).cast(values.type)

    def ends(self, starts: Any) -> Any:
        """When the periods after these begin."""
        ends = pc.ceil_temporal(_just_after(_in_utc(starts)), unit=self.unit)
        return ends.cast(starts.type)


def period_of(term: str, columns: Sequence[str]) -> Period | None:
    """The name of a column is never a period."""
    match = re.fullmatch(r"(year|month|day|hour)\((.*)\)", term, re.DOTALL)
    return Period(*match.groups()) if match and term not in columns else None


def sources_of(terms: Sequence[str], columns: Sequence[str]) -> list[str]:
    """The column that each term reads."""
    return [period.column if (period := period_of(term, columns)) else term for term in terms]


def values_of(terms: Sequence[str], rows: Any) -> Any:
    """A table with a column for each term."""
    periods = {term: period_of(term, rows.column_names) for term in terms}
    return pa.table(
        {term: each.starts(rows) if each else rows[term] for term, each in periods.items()}
    )


def _in_utc(values: Any) -> Any:
    return values.cast(pa.timestamp("us"))


def _just_after(times: Any) -> Any:
    return pc.add(times, pa.scalar(1, pa.duration("us")))
