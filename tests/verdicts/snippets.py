"""Standard SQL for checks and transforms, each piece beside its meaning in Python.

For each table, the back end provides a view of its served rows, and a function that says whether no
served row has an id. Their names do not hold the table's, so SQL that uses them never spells it.
"""

from collections import Counter
from collections.abc import Iterable

from verdicts.model import OUTSIDE, Change, Row, Rows, Scene, Snippet

_TABLE, _SERVED, _INPUT = "{{ table }}", "{{ served }}", "{{ input }}"


def view_of(table: str) -> str:
    return f"$schema.seen_{table[:2]}"


def is_new_in(table: str) -> str:
    return f"$schema.is_new_{table[:2]}"


def _ids(rows: Rows) -> set[int]:
    return {row.id for row in rows if row.id is not None}


def _total(amounts: Iterable[int | None]) -> int | None:
    known = [amount for amount in amounts if amount is not None]
    return sum(known) if known else None


def _has_id(source: str, column: str) -> str:
    return f"EXISTS (SELECT 1 FROM {source} o WHERE o.id = t.{column})"


def plain_conditions() -> list[Snippet]:
    """Each means (row, served tables) -> True, False or None."""
    return [
        Snippet("amount < 8", lambda r, _: None if r.amount is None else r.amount < 8),
        Snippet("grp <> 'z'", lambda r, _: None if r.grp is None else r.grp != "z"),
        Snippet("ref IS NOT NULL", lambda r, _: r.ref is not None),
        Snippet("id <> ref", lambda r, _: None if None in (r.id, r.ref) else r.id != r.ref),
        Snippet("grp = 'x' OR code IS NOT NULL", _x_or_code),
    ]


def _x_or_code(row: Row, _: object) -> bool | None:
    if row.grp == "x" or row.code is not None:
        return True
    return None if row.grp is None else False


def reading_conditions(table: str) -> list[Snippet]:
    """Like `plain_conditions`, but they read the served rows of `table`."""
    return [
        Snippet(f"{is_new_in(table)}(id)", lambda r, s: r.id not in _ids(s[table]), "function"),
        Snippet(
            f"coalesce(id, -1) NOT IN"
            f" (SELECT coalesce(o.id, -2) FROM {view_of(table)} o WHERE o.amount > 4)",
            lambda r, s: r.id not in _ids([o for o in s[table] if (o.amount or 0) > 4]),
            "view",
        ),
        Snippet(
            f"coalesce(ref, -1) IN (SELECT coalesce(o.id, -1) FROM $schema.{OUTSIDE} o)",
            lambda r, s: r.ref in {o.id for o in s[OUTSIDE]},
            OUTSIDE,
        ),
    ]


def _rows_where(condition: str) -> str:
    return f"SELECT t.* FROM {_TABLE} t WHERE {condition}"


def queries(table: str) -> list[Snippet]:
    """For `sql` checks. Each means (scene) -> the rows of `{{ table }}` that it returns."""
    return [
        Snippet(_rows_where("amount > 8"), lambda s: [r for r in s.rows if (r.amount or 0) > 8]),
        Snippet(
            _rows_where(f"t.ref < t.id AND t.amount < 4 AND NOT {_has_id(_TABLE, 'ref')}"),
            _small_orphans,
            "self",
        ),
        Snippet(
            _rows_where(_has_id(_SERVED, "id")),
            lambda s: [r for r in s.rows if r.id in _ids(s.served[table])],
            "served",
        ),
        Snippet(
            _rows_where(f"NOT {is_new_in(table)}(t.id)"),
            lambda s: [r for r in s.rows if r.id in _ids(s.served[table])],
            "function",
        ),
    ]


def _small_orphans(scene: Scene) -> Rows:
    rows = [r for r in scene.rows if None not in (r.id, r.ref, r.amount)]
    return [r for r in rows if r.ref < r.id and r.amount < 4 and r.ref not in _ids(scene.rows)]


def sibling_queries(sibling: str) -> list[Snippet]:
    """Like `queries`, but they name another table of the dataset."""
    named = f"{{{{ {sibling} }}}}"

    def orphans(scene: Scene) -> Rows:
        parents = _ids(scene.siblings[sibling]) | {None}
        return [row for row in scene.rows if row.ref not in parents]

    def clashes(scene: Scene) -> Rows:
        taken = _ids(scene.siblings[sibling])
        return [row for row in scene.rows if row.id in taken and row.grp == "z"]

    return [
        Snippet(_rows_where(condition), means, "sibling", sibling)
        for condition, means in [
            (f"t.ref IS NOT NULL AND NOT {_has_id(named, 'ref')}", orphans),
            (f"t.grp = 'z' AND {_has_id(named, 'id')}", clashes),
        ]
    ]


def number(function: str, source: str, table: str, group_by: tuple[str, ...] = ()) -> Snippet:
    """A "count" of rows or "sum" of amounts, which means (scene) -> {group: number or None}.

    `source` is "table", "served", "view", OUTSIDE, or the name of a sibling of `table`.
    """
    relation, rows_of, reads = {
        "table": (_TABLE, lambda s: s.rows, ""),
        "served": (_SERVED, lambda s: s.served[table], "served"),
        "view": (view_of(table), lambda s: s.served[table], "view"),
        OUTSIDE: (f"$schema.{OUTSIDE}", lambda s: s.served[OUTSIDE], OUTSIDE),
    }.get(source, (f"{{{{ {source} }}}}", lambda s: s.siblings[source], "sibling"))

    def means(scene: Scene) -> dict[tuple, int | None]:
        amounts: dict[tuple, list[int | None]] = {} if group_by else {(): []}
        for row in rows_of(scene):
            amounts.setdefault(row.pick(group_by), []).append(row.amount)
        return {key: (len if function == "count" else _total)(of) for key, of in amounts.items()}

    selected = ", ".join([*group_by, "count(*)" if function == "count" else "sum(amount)"])
    grouping = f" GROUP BY {', '.join(group_by)}" if group_by else ""
    sibling = source if reads == "sibling" else ""
    return Snippet(f"SELECT {selected} FROM {relation}{grouping}", means, reads, sibling)


def feed_transforms(table: str) -> list[Snippet]:
    """Like `transforms`, but they yield `op` too. Some make deletes of other rows."""

    def deleting(condition: Snippet) -> Snippet:
        operation = f"CASE WHEN {condition.sql} THEN op ELSE 'd' END AS op"
        return Snippet(
            f"SELECT {', '.join(Row._fields)}, {operation} FROM {_INPUT} t",
            lambda rows, served: [
                row if condition.means(row, served) else row._replace(op="d") for row in rows
            ],
            condition.reads,
        )

    conditions = [*plain_conditions()[:2], *reading_conditions(table)]
    return [*transforms(table, Change._fields), *map(deleting, conditions)]


def transforms(table: str, fields: tuple[str, ...] = Row._fields) -> list[Snippet]:
    """Each means (input rows, served tables) -> the table's rows."""
    columns = ", ".join(fields)

    def keeping(condition: Snippet) -> Snippet:
        return Snippet(
            f"SELECT {columns} FROM {_INPUT} t WHERE {condition.sql}",
            lambda rows, served: [row for row in rows if condition.means(row, served)],
            condition.reads,
        )

    def with_amount(sql: str) -> str:
        return f"SELECT {columns.replace('amount', f'{sql} AS amount')} FROM {_INPUT} t"

    def count_served(rows: Rows, served: dict[str, Rows]) -> Rows:
        counts = Counter(row.id for row in served[table] if row.id is not None)
        return [row._replace(amount=counts[row.id]) for row in rows]

    unseen = Snippet(
        f"NOT {_has_id(view_of(table), 'id')}",
        lambda row, served: row.id not in _ids(served[table]),
        "view",
    )
    return [
        *map(keeping, [unseen, unseen, *plain_conditions()[:2], *reading_conditions(table)]),
        Snippet(f"SELECT DISTINCT {columns} FROM {_INPUT} t", lambda rows, _: [*{*rows}]),
        Snippet(
            with_amount("coalesce(amount, 1) - 1"),
            lambda rows, _: [
                r._replace(amount=0 if r.amount is None else r.amount - 1) for r in rows
            ],
        ),
        Snippet(
            with_amount(f"(SELECT count(*) FROM $schema.{table} o WHERE o.id = t.id)"),
            count_served,
            "served",
        ),
    ]
