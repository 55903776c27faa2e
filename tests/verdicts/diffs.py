"""What a diff must show, worked out from a table's rows before and after."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from harness import Client
from verdicts import modes
from verdicts.findings import Disagreement, Kind
from verdicts.judge import Verdict
from verdicts.model import Contract, Row, Rows, Table, Tables


@dataclass(frozen=True)
class Change:
    """`concerned` counts the served rows that the batch has to do with, if that is known."""

    table: Table
    before: Rows
    after: Rows
    concerned: int | None = None


def of_batch(contract: Contract, verdict: Verdict, served: Tables) -> dict[str, Change]:
    changes = {}
    for name, rows in verdict.kept.items():
        table, deletes, old = contract.tables[name], verdict.deletes[name], served[name]
        concerned = len(old) - len(modes.untouched(table, rows, deletes, old))
        concerned += len(rows) - len(modes.written(table, rows, old))
        changes[name] = Change(table, old, modes.published(table, rows, deletes, old), concerned)
    return changes


def compare(client: Client, changes: dict[str, Change], **request: Any) -> Disagreement | None:
    """Asks for the diff in small pages. `changes` go by the names of the served tables."""
    pages = list(_pages(client, request))
    tables = {it.target.split(".")[1]: it for it in pages[0].tables}
    if tables.keys() != changes.keys():
        return Disagreement(Kind.WRONG_DIFF, "tables", f"{[*tables]}, not {[*changes]}")
    for name, table in tables.items():
        rows = [
            row
            for page in pages
            for it in page.tables
            if it.table == table.table
            for row in it.rows
        ]
        expected, shown = _expected(changes[name]), _shown(table, rows)
        for key, value in expected.items():
            if shown[key] != value:
                detail = f"{name}: the gate has {key} {shown[key]}, and the judge {value}"
                return Disagreement(
                    Kind.WRONG_DIFF, f"{changes[name].table.label()}: {key}", detail
                )
    return None


def _pages(client: Client, request: dict[str, Any]) -> Iterator[Any]:
    token = ""
    while True:
        yield (
            page := client.call("Diff", all_rows=True, page_size=10, page_token=token, **request)
        )
        if not (token := page.next_page_token):
            return


def _expected(change: Change) -> dict[str, Any]:
    key = change.table.matching_key()
    gone = Counter(change.before) - Counter(change.after)
    new = Counter(change.after) - Counter(change.before)
    keys = [Counter(row.pick(key) for row in side.elements()) for side in (gone, new)]
    changed = (keys[0] & keys[1]).total() if key else 0
    expected = {
        "key": key,
        "rows before": Counter(map(_spelt, gone.elements())),
        "rows after": Counter(map(_spelt, new.elements())),
        "changed": changed,
        "pairs of one key": changed,
        "removed": gone.total() - changed,
        "added": new.total() - changed,
        "wrong marks": 0,
        "wrong column counts": 0,
    }
    if change.concerned is not None:
        expected["unchanged"] = change.concerned - gone.total()
    return expected


def _shown(table: Any, rows: list[Any]) -> dict[str, Any]:
    names = [column.name.split("_")[0] for column in table.columns]  # `day` may become `day_7`.

    def read(values: Any) -> Row:
        texts = (it.text_value if it.HasField("text_value") else None for it in values)
        return Row(**dict(zip(names, texts, strict=True)))

    pairs = [(read(it.before), read(it.after), it) for it in rows if it.before and it.after]
    marks = [
        [at for at, name in enumerate(names) if old.pick([name]) != new.pick([name])]
        for old, new, _ in pairs
    ]
    counts = Counter(at for each in marks for at in each)
    return {
        "key": tuple(table.key),
        "rows before": Counter(read(it.before) for it in rows if it.before),
        "rows after": Counter(read(it.after) for it in rows if it.after),
        "pairs of one key": sum(
            old.pick(table.key) == new.pick(table.key) for old, new, _ in pairs
        ),
        "wrong marks": sum(
            list(it.changed_columns) != due for (*_, it), due in zip(pairs, marks, strict=True)
        ),
        "wrong column counts": sum(it.changed != counts[at] for at, it in enumerate(table.columns)),
    } | {count: getattr(table, count) for count in ("changed", "removed", "added", "unchanged")}


def _spelt(row: Row) -> Row:
    return Row(*(None if value is None else str(value) for value in row))
