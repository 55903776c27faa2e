"""Narrows what the generator draws to what means the same in PostgreSQL and in a lake."""

from dataclasses import replace
from random import Random

from verdicts import modes, rules
from verdicts.model import Batch, Check, Contract, Delivery, Table, Tables


def contract(drawn: Contract) -> Contract:
    """Without quarantine, input, TAP, swap, constraints, optional columns and SQL functions."""
    tables = {name: _table(table) for name, table in drawn.tables.items()}
    return Contract(tables, strategy="", rollback_depth=drawn.rollback_depth)


def batch(drawn: Batch, contract: Contract, served: Tables, late: set[str]) -> Batch:
    """Without unreadable rows, and the outdated or unchanged ones that a MERGE leaves out.

    Nor has a `late` table ties, since a lake lacks that rule.
    """
    deliveries = {}
    for name, delivery in drawn.deliveries.items():
        table, rows = contract.tables[name], delivery.rows
        if table.mode == "upsert":
            rows = [it for it in modes.written(table, rows, served[name]) if it not in served[name]]
        if name in late:
            rows = [it for it in rows if not rules.late_ties(table, [it], served[name])]
        deliveries[name] = Delivery(rows)
    return replace(drawn, deliveries=deliveries)


def narrowed(random: Random, drawn: Batch, contract: Contract) -> Batch:
    """With two of its keys, or one of its partitions. Wider batches nearly always conflict."""
    deliveries = {}
    for name, delivery in drawn.deliveries.items():
        table, rows = contract.tables[name], delivery.rows
        if columns := table.key or table.partition_by:
            groups = list(dict.fromkeys(row.pick(columns) for row in rows))
            kept = random.sample(groups, min(len(groups), 2 if table.key else 1))
            rows = [row for row in rows if row.pick(columns) in kept]
        deliveries[name] = Delivery(rows)
    return replace(drawn, deliveries=deliveries)


def _table(table: Table) -> Table:
    kept = ("name", "mode", "key", "newer_by", "partition_by", "optional", "allow_empty")
    return Table(
        **{key: getattr(table, key) for key in kept},
        bad_rows="",
        max_quarantined="",
        checks=[_check(check) for check in table.checks if not _calls_a_function(check)],
    )


def _check(check: Check) -> Check:
    return replace(check, on_fail="block") if check.on_fail == "quarantine" else check


def _calls_a_function(check: Check) -> bool:
    return any(snippet.reads == "function" for snippet in check.snippets())
