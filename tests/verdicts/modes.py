"""What publishing does to a served table."""

from verdicts.model import Row, Rows, Table


def completed(table: Table, rows: Rows, columns: tuple[str, ...], served: Rows) -> Rows:
    """The rows, with the served values in the columns that an upsert leaves out."""
    if table.mode != "upsert" or columns == Row._fields:
        return rows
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


def published(table: Table, rows: Rows, served: Rows) -> Rows:
    """The table as it would be after publishing these rows."""
    if table.mode == "append":
        return served + rows
    if table.mode == "replace":
        return rows
    rows, columns = written(table, rows, served), table.key or table.partition_by
    replaced = {row.pick(columns) for row in rows}
    return [row for row in served if row.pick(columns) not in replaced] + rows
