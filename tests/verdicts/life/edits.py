"""Generates what someone does to a served table by hand."""

from random import Random

from verdicts.feeds import Traces
from verdicts.model import Row, Rows, Table

Edit = tuple[Row | None, Row | None]
"""A row before and after. An insert has no first, and a delete no second."""


def draw_edits(
    random: Random,
    table: Table,
    served: Rows,
    file: Rows,
    traces: Traces,
    fresh: int,
) -> list[Edit]:
    """`file` is a delivery that the editor has at hand, and `fresh` a number that no row has had.

    No update brings back an earlier value, which nobody could tell from no update.
    """
    if not served:
        return []

    def some(rows: Rows) -> Rows:
        rows = list(dict.fromkeys(rows))
        return random.sample(rows, min(len(rows), random.choice([1, 1, 2, 4])))

    has_code = bool(table.optional_columns)
    recent = some(served[-random.choice([4, 12, len(served)]) :])
    values = {"code": f"h{fresh}"} if has_code else {"ref": fresh}
    # How long a feed remembers a delete that a served row has outlived is left open.
    buried = {key for key, trace in traces.items() if trace.deleted}
    deletes: list[Edit] = [(row, None) for row in recent if row.pick(table.key) not in buried]
    choices: list[list[Edit]] = [
        [(row, row._replace(**values)) for row in recent],
        [(None, recent[0]._replace(id=1000 + fresh))],
        deletes,
    ]
    if not table.key:
        lines = [row for row in file if has_code or not row.code]
        pasted: list[Edit] = [(None, row) for row in some(lines)]
        duplicates: list[Edit] = [(it, None) for at, it in enumerate(served) if it in served[:at]]
        choices += [pasted, pasted[:1] + deletes, *[duplicates] * 6]
        # As many rows clash with the file as before, but others.
        ids, filed = {row.id for row in served}, {row.id for row in file}
        gone = some([row for row in served if row.id in filed])
        come = some([row for row in lines if row.id in filed - ids])
        pairs = zip(gone, come, strict=False)
        exchange: list[Edit] = [it for old, new in pairs for it in ((old, None), (None, new))]
        choices += [exchange] * (12 if any(it.kind == "unique" for it in table.checks) else 1)
    return random.choice([edits for edits in choices if edits])
