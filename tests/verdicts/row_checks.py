"""Which rows offend a row check."""

import re
from collections import Counter
from typing import Any

from verdicts.model import Check, Rows, Scene, Tables


def offenders(check: Check, scene: Scene, counted: Rows, results: Tables) -> Rows:
    """The offenders among `counted`, which are some or all of the scene's rows.

    `results` holds each table of the dataset as it would be after publishing.
    """
    arguments = check.arguments
    match check.kind:
        case "sql":
            return arguments["query"].means(scene)
        case "expression":
            return [row for row in counted if arguments["sql"].means(row, scene.served) is False]
        case "not_null":
            return [row for row in counted if getattr(row, arguments["column"]) is None]
        case "unique":
            uses = Counter(row.pick(arguments["columns"]) for row in scene.rows)
            repeated = {
                key
                for key, count in uses.items()
                if count > 1 and (arguments["nulls_equal"] or None not in key)
            }
            return [row for row in counted if row.pick(arguments["columns"]) in repeated]
        case "relationships":
            parents = (scene.served | results)[check.parent()]
            return orphans(counted, arguments["columns"], parents, arguments["to_columns"])
    values = ((row, getattr(row, arguments["column"])) for row in counted)
    return [row for row, value in values if value is not None and not _allows(check, value)]


def orphans(rows: Rows, columns: list[str], parents: Rows, parent_columns: list[str]) -> Rows:
    known = {parent.pick(parent_columns) for parent in parents}
    return [row for row in rows if None not in (key := row.pick(columns)) and key not in known]


def _allows(check: Check, value: Any) -> bool:
    arguments = check.arguments
    match check.kind:
        case "accepted_values":
            return value in arguments["values"]
        case "rejected_values":
            return value not in arguments["values"]
        case "pattern":
            return re.search(arguments["regex"], value) is not None
        case "length":
            value = len(value)
    if any(arguments.get(f"exclusive_{end}") and value == arguments[end] for end in ("min", "max")):
        return False
    return arguments.get("min", value) <= value <= arguments.get("max", value)
