"""What publishing does to a served table."""

from verdicts.model import Row, Rows, Table


def completed(table: Table, rows: Rows, columns: tuple[str, ...], served: Rows) -> Rows:
    """The rows, with the served values in the columns that an upsert leaves out."""
    if table.mode != "upsert" or set(columns) >= set(Row._fields):
        return rows
    columns = tuple(each for each in columns if each in Row._fields)
    by_key = {row.pick(table.key): row for row in served}
    return [
        by_key.get(row.pick(table.key), row)._replace(**{c: getattr(row, c) for c in columns})
        for row in rows
    ]


def written(table: Table, rows: Rows, served: Rows) -> Rows:
    """The batch's rows that reach the table: all but those that `newer_by` holds back."""
    if not table.newer_by:
        return rows
    ages = {row.pick(table.key): getattr(row, table.newer_by) for row in served}

    def outdated(row: Row) -> bool:
        old, new = ages.get(row.pick(table.key)), getattr(row, table.newer_by)
        return old is not None and (new is None or old > new)

    return [row for row in rows if not outdated(row)]


def deleted(table: Table, deletes: Rows, served: Rows) -> Rows:
    """The served rows that a feed's deletes remove: those of their keys that are not newer."""
    keys = {row.pick(table.key) for row in written(table, deletes, served)}
    return [row for row in served if row.pick(table.key) in keys]


def untouched(table: Table, rows: Rows, deletes: Rows, served: Rows) -> Rows:
    """The served rows that publishing neither removes nor overwrites."""
    if table.mode == "append":
        return served
    if table.mode == "replace":
        return []
    columns = table.key or table.partition_by
    replaced = {row.pick(columns) for row in written(table, rows + deletes, served)}
    return [row for row in served if row.pick(columns) not in replaced]


def removed(table: Table, rows: Rows, deletes: Rows, served: Rows) -> int:
    """How many served rows publishing removes. A row that an upsert overwrites is not removed."""
    if table.mode == "upsert":
        return len(deleted(table, deletes, served))
    return len(served) - len(untouched(table, rows, deletes, served))


def published(table: Table, rows: Rows, deletes: Rows, served: Rows) -> Rows:
    """The table as it would be after publishing these rows and deletes."""
    return untouched(table, rows, deletes, served) + written(table, rows, served)
