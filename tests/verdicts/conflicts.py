"""When a lake refuses a batch because of what was published since its branch began."""

from collections import Counter

from verdicts.model import Batch, Contract, Row, Rows, Table, Tables


def changed(contract: Contract, batch: Batch, then: Tables, now: Tables) -> list[str]:
    """The modes of the tables in which the rows that the batch stands in for are others now.

    If there is any, the lake must refuse.
    """
    return [
        table.mode
        for name, delivery in batch.deliveries.items()
        if _replaced(table := contract.tables[name], delivery.rows, then[name])
        != _replaced(table, delivery.rows, now[name])
    ]


def may_share_a_file(contract: Contract, batch: Batch, then: Tables, now: Tables) -> bool:
    """Whether this batch and another have each overwritten rows of one table by their keys.

    A writer does so by copying their files. The lake may refuse, since both can have copied one.
    """
    return any(
        table.mode == "upsert"
        and _replaced(table, batch.deliveries[name].rows, then[name])
        and Counter(then[name]) - Counter(now[name])
        for name, table in contract.tables.items()
        if name in batch.deliveries
    )


def _replaced(table: Table, rows: Rows, served: Rows) -> Counter[Row]:
    if table.mode in ("append", "replace"):
        return Counter(served if table.mode == "replace" else [])
    columns = table.key or table.partition_by
    own = {row.pick(columns) for row in rows}
    return Counter(row for row in served if row.pick(columns) in own)
