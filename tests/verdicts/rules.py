"""What offends the rules that guard the served rows, even if a contract says nothing."""

from collections import Counter

from verdicts import measures, row_checks
from verdicts.model import Check, Rows, Table

RULES = ("loss", "partition_loss", "repeat", "orphans", "ties")
_LEAST_LOSS = 10


def losses(table: Table, served: Rows, result: Rows, columns: tuple[str, ...] = ()) -> Counter:
    """How many rows each group of these columns loses, if that is too many."""
    if table.allow_empty or any(it.kind == "shrink" and not it.where for it in table.checks):
        return Counter()
    before = Counter(measures.counts(served, columns))
    lost = before - Counter(measures.counts(result, columns))
    return Counter({key: n for key, n in lost.items() if n >= _LEAST_LOSS and 2 * n > before[key]})


def is_repeat(table: Table, rows: Rows, served: Rows, earlier: list[Rows]) -> bool:
    guarded = table.mode == "append" and not table.allow_repeats
    return guarded and bool(rows and served) and Counter(rows) in map(Counter, earlier)


def late_ties(table: Table, rows: Rows, served: Rows) -> Rows:
    """An upsert's rows that have the key and the `newer_by` of a served row, and differ from it."""
    if not table.newer_by:
        return []
    columns = (*table.key, table.newer_by)
    by_age = {row.pick(columns): row for row in served}
    return [row for row in rows if by_age.get(row.pick(columns), row) != row]


def protections(child: Table) -> list[Check]:
    """The checks by which this table keeps its parents from being removed."""
    return [it for it in child.checks if it.kind == "relationships" and it.on_fail != "warn"]


def orphans(check: Check, children: Rows, parents: Rows) -> Counter:
    columns, to_columns = check.arguments["columns"], check.arguments["to_columns"]
    return Counter(row_checks.orphans(children, columns, parents, to_columns))
