"""Generates contracts."""

from dataclasses import replace
from random import Random
from typing import Any

from verdicts import snippets
from verdicts.model import MEASURES, MODES, OUTSIDE, ROW_CHECKS, Check, Contract, Snippet, Table

_VALUES = ("grp", "ref", "amount", "code", "day")
_KINDS = tuple(kind for kind in (*ROW_CHECKS, *MEASURES) if kind != "shrink")
# Where one row's fate hangs on another's, there are the most ways to go wrong. Some contracts have
# only such checks, and `range` to start the chain.
_ENTANGLED_KINDS = (*("unique", "sql", "relationships", "expression") * 2, "unique", "range")
_INPUT_KINDS = tuple(kind for kind in _KINDS if kind not in ("volume", "drift"))
_AGGREGATES = {
    "min": (0, 5),
    "max": (4, 9),
    "sum": (5, 40),
    "avg": (2, 7),
    "stddev": (1, 4),
    "median": (2, 7),
    "distinct_count": (2, 6),
}


def draw_contract(random: Random) -> Contract:
    names = random.sample(["items", "notes", "orders"], random.choice([1, 1, 1, 2, 2, 3]))
    entangled = random.random() < 0.4
    quarantining = random.choice([0.1, 0.9, 0.9]) if entangled else 0.4
    swap = random.random() < 0.08
    tables = {name: _table(random, name, "replace" if swap else None) for name in names}
    for table in tables.values():
        siblings = [name for name in names if name != table.name]
        table.optional = bool(siblings) and random.random() < 0.4
        kinds = _KINDS + ("shrink",) * (2 if table.mode.startswith("replace") else 0)
        for number in range(
            random.randint(1, 2) if entangled else random.randint(2, 4 if siblings else 6)
        ):
            kind = random.choice(_ENTANGLED_KINDS if entangled else kinds)
            table.checks.append(_check(random, f"c{number}", kind, table, quarantining, siblings))
        if random.random() < (0.6 if table.transform else 0.08):
            for number in range(random.randint(1, 2)):
                kind = random.choice(_INPUT_KINDS)
                table.input_checks.append(_check(random, f"i{number}", kind, table, 0.5))
    if len(names) > 1 and not swap and random.random() < 0.15:
        parent, child = tables[names[0]], tables[names[1]]
        if parent.key in ((), ("id",)):
            parent.constraints.add("primary_key")
            child.constraints.add("foreign_key")
            child.parent = parent.name
    return Contract(
        tables,
        pattern="tap" if not swap and random.random() < 0.08 else "wap",
        strategy="swap" if swap else random.choice(["copy", "auto"]),
        rollback_depth=random.choice([0, 0, 1]),
    )


def draw_append_contract(random: Random) -> Contract:
    """A plain TAP append, whose rows the gate writes straight into the served table."""
    table = replace(_table(random, "items", "append"), bad_rows="reject", transform=None)
    if random.random() < 0.4:
        table.constraints.add("primary_key")
    kinds = random.choice([_KINDS, _ENTANGLED_KINDS])
    for number in range(random.randint(1, 4)):
        table.checks.append(_check(random, f"c{number}", random.choice(kinds), table, 0, []))
    return Contract({table.name: table}, pattern="tap", rollback_depth=random.choice([0, 1]))


def draw_feed_contract(random: Random) -> Contract:
    """Its first table takes a change feed, and others may. They often refer to the first."""
    names = random.sample(["items", "notes", "orders"], random.choice([1, 1, 2, 2, 2, 3]))
    tables = {
        name: _feed(random, name)
        if name == names[0] or random.random() < 0.3
        else _table(random, name, None)
        for name in names
    }
    entangled, quarantining = random.random() < 0.4, random.choice([0.1, 0.4, 0.9])
    for table in tables.values():
        siblings = [name for name in names if name != table.name]
        table.optional = bool(siblings) and random.random() < 0.6
        shrinks = table.delete or table.mode.startswith("replace")
        pool = (_ENTANGLED_KINDS if entangled else _KINDS) + ("shrink",) * (2 if shrinks else 0)
        for number in range(random.randint(1, 2 if siblings else 4)):
            kind = random.choice(pool)
            table.checks.append(_check(random, f"c{number}", kind, table, quarantining, siblings))
        if random.random() < (0.3 if table.name == names[0] else 0.7):
            check = _check(random, "parent", "relationships", table, quarantining, siblings)
            table.checks.append(replace(check, arguments=check.arguments | {"to": names[0]}))
        if random.random() < (0.4 if table.transform else 0.25):
            table.input_checks.append(_check(random, "i0", random.choice(_INPUT_KINDS), table, 0.5))
        if table.delete and random.random() < 0.12:
            known = {"column": "op", "values": ["c", "u", *table.delete]}
            on_fail = random.choice(["block", "quarantine", "quarantine"])
            table.input_checks.append(Check("known_op", "accepted_values", known, on_fail))
    parent = tables[names[0]]
    if len(names) > 1 and parent.key == ("id",) and random.random() < 0.2:
        parent.constraints.add("primary_key")
        tables[names[1]].constraints.add("foreign_key")
        tables[names[1]].parent = parent.name
    return Contract(
        tables,
        pattern="tap" if random.random() < 0.08 else "wap",
        strategy=random.choice(["copy", "auto"]),
        rollback_depth=random.choice([0, 0, 1]),
    )


def add_churn(random: Random, contract: Contract) -> None:
    """It only warns, and has a generator of its own, so that a seed's batches stay the same."""
    for table in contract.tables.values():
        if table.mode == "append" or random.random() < 0.3:
            continue
        arguments: dict[str, Any] = {"max": random.choice([0, 0.1, 0.25, 0.5, 0.75])}
        if table.matching_key() and random.random() < 0.5:
            arguments["column"] = random.choice(_VALUES)
        where = random.choice(snippets.plain_conditions()) if random.random() < 0.25 else None
        group_by = ("grp",) if random.random() < 0.25 else ()
        table.checks.append(
            Check("churned", "churn", arguments, "warn", where=where, group_by=group_by)
        )


def _feed(random: Random, name: str) -> Table:
    table = _table(random, name, "upsert")
    table.delete = random.choice([("d",), ("d",), ("d", "Gone")])
    if table.transform:
        table.transform = random.choice(snippets.feed_transforms(name))
    return table


def _table(random: Random, name: str, mode: str | None) -> Table:
    table = Table(
        name,
        mode or random.choice([*MODES, "upsert"]),
        allow_empty=random.random() < 0.4,
        bad_rows=random.choice(["reject", "quarantine"]),
        max_quarantined=random.choice(["100%", "100%", "100%", "50%", "2"]),
        constraints={each for each in ("not_null", "check") if random.random() < 0.08},
    )
    if random.random() < 0.25:
        table.transform = random.choice(snippets.transforms(name))
    if table.mode == "upsert":
        table.key = random.choice([("id",), ("id",), ("id",), ("id", "grp")])
        table.newer_by = random.choice(["", "", "day", "amount"])
        if not table.transform and random.random() < 0.5:
            needed = (*table.key, table.newer_by, "day")
            table.optional_columns = tuple(each for each in _VALUES if each not in needed)
    elif table.mode == "replace_partitions":
        table.partition_by = random.choice([("grp",), ("grp",), ("grp", "day")])
    if random.random() < (0.6 if table.key == ("id",) else 0 if table.key else 0.08):
        table.constraints.add("primary_key")
    return table


def _check(
    random: Random,
    name: str,
    kind: str,
    table: Table,
    quarantining: float,
    siblings: list[str] | None = None,
) -> Check:
    """A check of the table's rows, or with no `siblings` given, of its input."""
    keys: dict[str, Any] = {"on_fail": random.choice(["block", "block", "block", "warn"])}
    if kind in MEASURES:
        keys["group_by"] = ("grp",) if random.random() < 0.25 else ()
    elif random.random() < quarantining:
        keys["on_fail"] = "quarantine"
    elif random.random() < 0.35:
        keys["tolerate"] = random.choice(["1", "2", "25%", "50%"])
    if kind not in ("sql", "reconcile") and random.random() < 0.25:
        keys["where"] = _condition(random, table.name, reading=0.25)
    # Served rows cannot be set aside. `unique` counts only the batch's, whatever its scope.
    needs_batch = keys["on_fail"] == "quarantine" and kind != "unique"
    if siblings is not None and kind != "shrink" and not needs_batch:
        keys["scope"] = random.choice(["", "", "", "batch", "result", "result"])
    arguments = _arguments(random, kind, table.name, siblings or [], keys.get("group_by", ()))
    return Check(name, kind, arguments, **keys)


def _condition(random: Random, table: str, reading: float) -> Snippet:
    if random.random() < reading:
        return random.choices(snippets.reading_conditions(table), [2, 1, 1])[0]
    return random.choice(snippets.plain_conditions())


def _bounds(random: Random, low: Any, high: Any, suffix: str = "") -> dict[str, Any]:
    bounds = {f"min{suffix}": low, f"max{suffix}": high}
    return dict(random.sample(list(bounds.items()), random.randint(1, 2)))


def _arguments(
    random: Random, kind: str, table: str, siblings: list[str], group_by: tuple[str, ...]
) -> dict[str, Any]:
    one = random.choice
    match kind:
        case "not_null":
            return {"column": one(("id", *_VALUES))}
        case "unique":
            columns = one([("id",), ("code",), ("code",), ("grp", "ref")])
            return {"columns": columns, "nulls_equal": random.random() < 0.3}
        case "accepted_values":
            return one([{"column": "grp", "values": ["x", "y"]}, _listing("amount", range(9))])
        case "rejected_values":
            return one([{"column": "grp", "values": ["z"]}, _listing("amount", range(-1, 1))])
        case "relationships":
            columns, to_columns = one([(["ref"], ["id"])] * 4 + [(["ref", "grp"], ["id", "grp"])])
            parents = [f"$schema.{OUTSIDE}"] * 2 + siblings * 3
            return {"columns": columns, "to": one(parents), "to_columns": to_columns}
        case "range":
            bounds = _bounds(random, one([0, 1]), one([8, 9]))
            exclusive = {f"exclusive_{side}": True for side in bounds if random.random() < 0.3}
            return {"column": "amount"} | bounds | exclusive
        case "length":
            return {"column": "code"} | _bounds(random, 2, 3)
        case "pattern":
            return {"column": "code", "regex": one(["^k[0-9]+$", "[0-8]"])}
        case "expression":
            return {"sql": _condition(random, table, reading=0.7)}
        case "sql":
            if siblings and random.random() < 0.7:
                return {"query": one(snippets.sibling_queries(one(siblings)))}
            return {"query": one(snippets.queries(table))}
        case "freshness":
            return {"column": "day", "max_age": one(["1d", "2d", "36h"])}
        case "volume":
            ratios = _bounds(random, one([0.5, 0.75]), one([1.5, 2]), "_ratio")
            if not group_by and random.random() < 0.25:
                source = one(["view", OUTSIDE])
                return ratios | {"baseline_query": snippets.number("count", source, table)}
            history = {
                "window": random.randint(2, 4 if siblings else 6),
                "min_history": random.randint(1, 2),
            }
            return ratios | history | {"same_weekday": random.random() < 0.15}
        case "shrink":
            return {"max": one([0, 0.25, 0.5])}
        case "row_count":
            return _bounds(random, random.randint(1, 3), one([3, 5, 20]))
        case "null_rate":
            return {"column": one(_VALUES), "max": one([0, 0.25, 0.5])}
        case "aggregate":
            function = one(list(_AGGREGATES))
            bounds = _bounds(random, *_AGGREGATES[function])
            return {"function": function, "column": "amount"} | bounds
        case "drift":
            return {"column": one(["grp", "amount"]), "max_psi": one([0.3, 2.1, 5.3])}
    function, source = one(["count", "sum"]), one(["served", "view", OUTSIDE, *siblings * 3])
    sides = [snippets.number(function, each, table, group_by) for each in ("table", source)]
    random.shuffle(sides)
    tolerance = one(["50%", "100%", "3" if function == "count" else "20"])
    return {"query": sides[0], "other_query": sides[1], "tolerance": tolerance}


def _listing(column: str, values: range) -> dict[str, Any]:
    return {"column": column, "values": list(values)}
