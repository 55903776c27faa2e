"""Whether a measure holds. A measure that is skipped counts as holding."""

import math
import statistics
from bisect import bisect_right
from collections import Counter
from datetime import UTC, datetime, time, timedelta
from fractions import Fraction
from typing import Any

from verdicts.model import Check, Row, Rows, Scene, allowance

Counts = dict[tuple, int]
"""The number of rows in each group."""

_EMPTY_BIN = 0.0001
_AGGREGATES = {
    "min": min,
    "max": max,
    "sum": sum,
    "avg": statistics.mean,
    "stddev": lambda values: statistics.stdev(values) if len(values) > 1 else None,
    "median": statistics.median,
}


def counts(rows: Rows, group_by: tuple[str, ...]) -> Counts:
    return {key: len(group) for key, group in _groups(rows, group_by).items()}


def in_bounds(check: Check, rows: Rows, as_of: datetime) -> bool:
    """For freshness, row_count, null_rate and aggregate. With no data to measure, they fail."""
    groups = _groups(rows, check.group_by).values()
    return bool(groups) and all(_group_in_bounds(check, group, as_of) for group in groups)


def volume(
    check: Check, scene: Scene, as_of: datetime, history: list[tuple[datetime, Counts]]
) -> bool:
    arguments, now = check.arguments, counts(scene.rows, check.group_by)
    if "baseline_query" in arguments:
        baselines = arguments["baseline_query"].means(scene)
    else:
        past = [
            counted
            for then, counted in sorted(history, key=lambda entry: entry[0])
            if then < as_of and (then.weekday() == as_of.weekday() or not arguments["same_weekday"])
        ]
        latest = past[-arguments["window"] :]
        earlier = [counted for counted in past if any(counted.values())][-arguments["window"] :]
        if not now and not any(earlier):
            return False  # There has been no group to measure.
        if len(earlier) < arguments["min_history"]:
            return True
        baselines = {
            key: Fraction(statistics.median(counted.get(key, 0) for counted in earlier))
            for key in set().union(*earlier)
            if now.get(key) or statistics.median(counted.get(key, 0) for counted in latest)
        }
    ratios = {end: arguments[key] for end in ("min", "max") if (key := f"{end}_ratio") in arguments}
    return all(
        _within(now.get(key, 0), {end: ratio * baseline for end, ratio in ratios.items()})
        for key, baseline in baselines.items()
        if baseline or not check.group_by
    )


def shrink(check: Check, served: Rows, result: Rows, partition_by: tuple[str, ...]) -> bool:
    columns = (*partition_by, *check.group_by)
    after = counts(result, columns)
    return all(
        _within(1 - Fraction(after.get(key, 0), before), check.arguments)
        for key, before in counts(served, columns).items()
        if before
    )


def churn(check: Check, served: Rows, touched: Rows, written: Rows, key: tuple[str, ...]) -> bool:
    """`written` take the place of `touched`, which are some of the `served` rows."""
    column = check.arguments.get("column")
    compared = (*key, column) if column else Row._fields
    lost = Counter(row.pick(compared) for row in touched)
    lost -= Counter(row.pick(compared) for row in written)
    churned: Counter[tuple] = Counter()
    for row in touched:
        if lost[row.pick(compared)] > 0:
            lost[row.pick(compared)] -= 1
            churned[row.pick(check.group_by)] += 1
    return all(
        _within(Fraction(churned[group], rows), check.arguments)
        for group, rows in counts(served, check.group_by).items()
        if rows
    )


def drift(check: Check, rows: Rows, served: Rows) -> bool:
    if not rows or not served:
        return bool(rows)
    column = check.arguments["column"]
    known = sorted(value for row in served if (value := getattr(row, column)) is not None)
    deciles = [known[math.ceil(len(known) * n / 10) - 1] for n in range(1, 10) if known]

    def bin_of(value: Any) -> Any:
        if isinstance(value, int):
            # A bin starts at each decile. A value that is several deciles has a bin to itself.
            return bisect_right(deciles, value), deciles.count(value) > 1
        return value if value is None or value in known else ...

    def shares(group: Rows) -> dict[Any, float]:
        bins = Counter(bin_of(getattr(row, column)) for row in group)
        return {key: count / len(group) for key, count in bins.items()}

    def index(new: dict[Any, float], old: dict[Any, float]) -> float:
        pairs = [(new.get(key, _EMPTY_BIN), old.get(key, _EMPTY_BIN)) for key in new | old]
        return sum((a - b) * math.log(a / b) for a, b in pairs)

    before = _groups(served, check.group_by)
    return all(
        index(shares(group), shares(before[key])) <= check.arguments["max_psi"]
        for key, group in _groups(rows, check.group_by).items()
        if key in before
    )


def reconcile(check: Check, scene: Scene, empty: bool) -> bool:
    """`empty`: the delivery is empty and may be, so that finding nothing means 0."""
    ours, theirs = (check.arguments[side].means(scene) for side in ("query", "other_query"))
    pairs = [(ours.get(key, 0), theirs.get(key, 0)) for key in ours | theirs]
    if empty:
        pairs = [(one or 0, other or 0) for one, other in pairs]
    elif not pairs or any(None in pair for pair in pairs):
        return False
    tolerance = check.arguments["tolerance"]
    return all(abs(one - other) <= allowance(tolerance, abs(other)) for one, other in pairs)


def _groups(rows: Rows, group_by: tuple[str, ...]) -> dict[tuple, Rows]:
    groups: dict[tuple, Rows] = {} if group_by else {(): []}
    for row in rows:
        groups.setdefault(row.pick(group_by), []).append(row)
    return groups


def _within(value: Any, bounds: dict[str, Any]) -> bool:
    if value is None:
        return False
    return bounds.get("min", value) <= value <= bounds.get("max", value)


def _group_in_bounds(check: Check, rows: Rows, as_of: datetime) -> bool:
    arguments = check.arguments
    if check.kind == "row_count":
        return _within(len(rows), arguments)
    values = [value for row in rows if (value := getattr(row, arguments["column"])) is not None]
    if check.kind == "null_rate":
        return bool(rows) and _within(1 - Fraction(len(values), len(rows)), arguments)
    if check.kind == "freshness":
        age = arguments["max_age"]
        oldest = as_of - timedelta(hours=int(age[:-1]) * {"h": 1, "d": 24}[age[-1]])
        moments = (datetime.combine(day, time(), UTC) for day in values)
        return any(oldest <= moment <= datetime.now(UTC) for moment in moments)
    if arguments["function"] == "distinct_count":
        return bool(rows) and _within(len(set(values)), arguments)
    return bool(values) and _within(_AGGREGATES[arguments["function"]](values), arguments)
