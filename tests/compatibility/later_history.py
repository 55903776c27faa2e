"""The part of history.py that the first release could not write.

It has change feeds, partitions, endings and webhooks, and the deliveries by which a later release
must know a repeat or older data.
"""

from typing import Any

from compatibility.gate import Gate
from compatibility.history import LASTING, january
from harness import Dataset, lines, state

WEBHOOK = "scheduler"
ANNOUNCED = "announced"
"""The only dataset whose events the webhook gets."""


def changes(*rows: str) -> str:
    return lines("op,id,at,name", *rows)


def stock(*rows: str) -> str:
    return lines("id,count", *rows)


def day(number: int, *ids: int) -> str:
    return lines("id,day", *(f"{each},2024-01-{number:02}" for each in ids))


def _wait(batch: Any, expected: str = "PASSED") -> None:
    assert state(batch) == expected, batch


def _feed(ds: Dataset) -> None:
    ds.create(
        "id int PRIMARY KEY, at int, name text",
        mode="upsert",
        key=["id"],
        newer_by="at",
        changes={"column": "op", "delete": ["d"]},
        dataset=LASTING | {"rollback_depth": 2},
    )
    ds.run(changes("c,1,1,ann", "c,2,1,bob", "c,3,1,cy"), "older")
    ds.run(changes("d,1,2,", "u,2,2,bo", "u,2,3,rob"), "latest")
    _wait(ds.check(changes("d,3,4,", "c,4,4,di"), "passed"))
    ds.stage(changes("d,2,5,", "c,5,5,ed"), "staging")


def _days(ds: Dataset, strategy: str) -> None:
    """Partitions that the gate has created, and replaced."""
    table = ds.table(
        "t",
        columns=[{"name": "id", "type": "int"}, {"name": "day", "type": "date"}],
        mode="replace_partitions",
        partition_by=["day"],
        partitions={"column": "day", "every": "day"},
    )
    ds.apply(table, strategy=strategy, rollback_depth=3, **LASTING)
    ds.run(day(1, 1, 2), "first")
    _wait(ds.check(day(1, 5, 6), "overtaken"))
    ds.run(day(1, 3, 4), "first-again")
    ds.run(day(2, 7), "second")
    _wait(ds.check(day(3, 8), "passed"))


def _deliveries(ds: Dataset) -> None:
    """Appended files, of which only the first has undo data no more."""
    ds.create("id int", dataset=LASTING)
    ds.run(lines("id", 1, 2), "monday")
    ds.run(lines("id", 3), "tuesday")
    ds.run(lines("id", 4), "rolled-back")
    ds.rollback("rolled-back")
    _wait(ds.check(lines("id", 3), "tuesday-again"))


def _stock(ds: Dataset) -> None:
    """Upserts without `newer_by`. Three batches were created before the one that is served."""
    ds.create(
        "id int PRIMARY KEY, count int",
        "range: {column: count, min: 0}",
        mode="upsert",
        key=["id"],
        dataset=LASTING,
    )
    _wait(ds.check(stock("1,10"), "passed"))
    _wait(ds.check(stock("1,-10"), "rejected"), "REJECTED")
    _wait(ds.check(stock("3,10"), "beside"))
    ds.run(stock("1,20", "2,20"), "published")


def _snapshots(ds: Dataset) -> None:
    """A replaced table, whose served batch was given an `as_of`."""
    ds.create("id int", mode="replace", dataset=LASTING)
    ds.run(lines("id", 10), "tenth", as_of=january(10))


def _announced(ds: Dataset) -> None:
    ds.create("id int", "range: {column: id, min: 1}", dataset=LASTING)
    ds.run(lines("id", 1), "published")
    _wait(ds.check(lines("id", -1), "rejected"), "REJECTED")


def _endings(gate: Gate) -> None:
    for name in ("former_name", "ended"):
        ds = gate.new_dataset(name)
        ds.create("id int", dataset=LASTING)
        ds.run(lines("id", 1), "published")
    ds.call("DropDataset")
    ds = gate.dataset("former_name")
    ds.apply(ds.table("t"), dataset="renamed", renamed_from=ds.name, **LASTING)


def write_later(gate: Gate) -> None:
    for write in (_feed, _deliveries, _stock, _snapshots, _announced):
        write(gate.new_dataset(write.__name__.lstrip("_")))
    for strategy in ("copy", "swap"):
        _days(gate.new_dataset(f"days_by_{strategy}"), strategy)
    _endings(gate)
