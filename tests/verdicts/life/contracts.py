"""Generates contracts that say little, so that the defaults decide and most batches get through."""

from random import Random

from verdicts.model import MODES, OUTSIDE, Check, Contract, Table


def draw_contracts(random: Random) -> list[Contract]:
    """One dataset, or two. A table may refer to any that comes before it."""
    names = [[OUTSIDE]] if random.random() < 0.3 else []
    names.append(["items", "notes"][: random.choice([1, 1, 2])])
    contracts, parents = [], []
    for own in names:
        pattern = random.choice(["wap"] * 5 + ["tap", "signal"])
        swap = pattern == "wap" and random.random() < 0.08
        mode = "append" if pattern == "signal" else "replace" if swap else ""
        tables = {}
        for name in own:
            tables[name] = _table(
                random, name, mode or random.choice([*MODES, "append", "feed"]), parents
            )
            tables[name].optional = len(own) > 1 and random.random() < 0.6
            parents.append(f"$schema.{name}" if name == OUTSIDE else name)
        depth = random.choice([1, 1, 3, 30, 30])
        contracts.append(Contract(tables, pattern, "swap" if swap else "auto", depth))
    return contracts


def _table(random: Random, name: str, mode: str, parents: list[str]) -> Table:
    table = Table(name, "upsert" if mode == "feed" else mode, allow_empty=random.random() < 0.15)
    table.optional_columns = random.choice([(), ("code",)])
    if mode == "feed":
        table.key, table.delete = ("id",), ("d",)
        table.newer_by = random.choice(["day", "day", "day", ""])
    elif mode == "upsert":
        table.key, table.newer_by = ("id",), random.choice(["day", "", ""])
    elif mode == "replace_partitions":
        table.partition_by = ("grp",)
    elif mode == "append":
        table.allow_repeats = random.random() < 0.15

    def on_fail(*more: str) -> str:
        return random.choice(["block"] * 5 + ["warn", *more])

    if random.random() < 0.6:
        # What a feed's quarantine leaves of a key does depend on where its batches are cut.
        action = on_fail() if table.delete else on_fail("quarantine")
        table.checks.append(Check("positive", "range", {"column": "amount", "min": 0}, action))
    if not table.key and random.random() < 0.6:
        arguments = {"columns": ("id",), "nulls_equal": False}
        table.checks.append(Check("once", "unique", arguments, on_fail()))
    if parents and random.random() < 0.8:
        arguments = {"columns": ["ref"], "to": random.choice(parents), "to_columns": ["id"]}
        table.checks.append(Check("parent", "relationships", arguments, on_fail()))
    if (table.delete or mode.startswith("replace")) and random.random() < 0.1:
        table.checks.append(Check("kept", "shrink", {"max": 0.75}))
    if random.random() < 0.15:
        table.input_checks.append(Check("small", "range", {"column": "amount", "max": 9}))
    return table
