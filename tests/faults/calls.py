"""Every call that changes something: what comes before it, and what it must bring about."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from harness import Dataset, GateError, lines, numbered, pb, state, statuses, strategy

_QUARANTINE = "range: {column: id, min: 1}, on_fail: quarantine"
_LENIENT = {"bad_rows": "quarantine", "max_quarantined": "100%"}
_OLD = 1_000_000


@dataclass(frozen=True)
class Sight:
    """What can be seen of a dataset and its batch `b`, less times and audit numbers."""

    version: int = 0
    generation: int = 0
    tables: tuple[tuple[int, ...], ...] = ()
    signals: tuple[tuple[int, str, str], ...] = ()
    state: str = ""
    attempt: int = 0
    rows: int = 0
    parts: tuple[tuple[str, int], ...] = ()
    results: tuple[tuple[str, str], ...] = ()
    quarantined: int = 0
    strategy: str = ""


def look(ds: Dataset) -> Sight:
    names = ds.db.column(
        "SELECT relname FROM pg_class WHERE relnamespace = %s::regnamespace AND relkind = 'r'",
        [ds.schema],
    )
    seen: dict[str, Any] = {"tables": tuple(tuple(ds.ids(name)) for name in sorted(names))}
    try:
        stored = ds.call("GetContract").stored
        seen |= {"version": stored.version, "generation": stored.generation}
        seen["signals"] = tuple(ds.signals())
        batch = ds.get()
    except GateError as error:
        if error.code != "NOT_FOUND":
            raise
        return Sight(**seen)
    return Sight(
        **seen,
        state=state(batch),
        attempt=batch.attempt,
        rows=batch.rows,
        parts=tuple((pb.PartState.Name(part.state), part.rows) for part in batch.parts),
        results=tuple(statuses(batch).items()),
        quarantined=ds.db.value(
            """SELECT count(*) FROM wapgate.quarantined q JOIN wapgate.batches b ON b.id = q.batch
               WHERE b.dataset = %s AND b.rows_kept""",
            [ds.name],
        ),
        strategy=strategy(batch) if batch.HasField("publication") else "",
    )


@dataclass(frozen=True)
class Call:
    prepare: Callable[[Dataset], object]
    make: Callable[[Dataset], object]
    outcome: dict[str, Any]
    """Fields of the Sight after it."""
    registers_first: bool = False
    """It commits an open, empty part before the rest."""

    def check_outcome(self, sight: Sight) -> None:
        found = {name: getattr(sight, name) for name in self.outcome}
        assert found == self.outcome, f"wanted {self.outcome}, found {sight}"

    def left_no_effect(self, before: Sight, now: Sight) -> bool:
        registered = {"state": "STAGING", "attempt": 1, "parts": (("PART_STATE_OPEN", 0),)}
        return now == before or self.registers_first and vars(now) == vars(before) | registered


def calls(size: int) -> dict[str, Call]:
    """By name, each with a batch of `size` good rows."""
    data, ids = numbered(size), tuple(range(1, size + 1))
    dirty = data + lines(-1, "x")
    both = {"t": data, "u": data}
    published = {"state": "PUBLISHED", "generation": 1, "signals": ((1, "published", "b"),)}

    def apply(ds: Dataset) -> None:
        columns = [{"name": "id", "type": "int"}]
        table = ds.table("t", "not_null: {column: id}", columns=columns, indexes=[["id"]])
        ds.client.call("ApplyContract", yaml=ds.contract(table), expected_version=0)

    def plain(ds: Dataset, **keys: Any) -> None:
        ds.create("id int", "range: {column: id, min: 1}", "unique: {columns: [id]}", dataset=keys)

    def lenient(ds: Dataset) -> None:
        ds.create("id int", _QUARANTINE, **_LENIENT)

    def pair(ds: Dataset, how: str) -> None:
        for name in both:
            ds.sql(f"CREATE TABLE {name} (id int PRIMARY KEY); INSERT INTO {name} VALUES ({_OLD})")
        ds.apply(*(ds.table(name, mode="replace") for name in both), strategy=how)
        ds.check(both, "b")

    def stage_at_once(ds: Dataset, **header: Any) -> None:
        message = {"header": ds.header("b", **header), "data": data.encode(), "last": True}
        ds.client.stream("StageBatch", [message])

    def for_writer(ds: Dataset) -> None:
        plain(ds, writer_role=ds.db.value("SELECT current_user"))

    def open_schema(ds: Dataset) -> str:
        return ds.send([], open_schema=True).batch.writer_schema

    def written(ds: Dataset) -> None:
        for_writer(ds)
        ds.sql(f"CREATE TABLE {open_schema(ds)}.t AS SELECT generate_series(1, {size}) AS id")

    return {
        "open_schema": Call(for_writer, open_schema, {"state": "STAGING", "attempt": 1}),
        "audit_writer": Call(written, Dataset.audit, {"state": "PASSED", "rows": size}),
        "publish_override": Call(
            lambda ds: (plain(ds), ds.check(data + lines(0), "b")),
            lambda ds: ds.publish(override_reason="expected"),
            published | {"tables": ((0, *ids),)},
        ),
        "approve": Call(
            lambda ds: (plain(ds, approval="required"), ds.check(data, "b")),
            lambda ds: ds.call("Approve", batch_id="b"),
            published | {"tables": (ids,)},
        ),
        "apply": Call(lambda ds: None, apply, {"version": 1, "tables": ((),)}),
        "stage_one_message": Call(plain, stage_at_once, {"state": "STAGING", "rows": size}),
        "stage_streamed": Call(
            lenient,
            lambda ds: ds.stage([dirty[:4], dirty[4:]]),
            {"state": "STAGING", "rows": size + 2, "quarantined": 1},
            registers_first=True,
        ),
        "stage_retry": Call(
            lambda ds: (plain(ds), ds.stage(lines("id", "x"))),
            lambda ds: stage_at_once(ds, retry=True),
            {"state": "STAGING", "attempt": 2, "rows": size},
        ),
        "audit": Call(
            lambda ds: (plain(ds), ds.stage(data)),
            Dataset.audit,
            {"state": "PASSED", "tables": ((),)},
        ),
        "audit_quarantine": Call(
            lambda ds: (lenient(ds), ds.stage(dirty)),
            Dataset.audit,
            {"state": "PASSED", "quarantined": 2},
        ),
        "publish_append": Call(
            lambda ds: (plain(ds), ds.check(data, "b")),
            Dataset.publish,
            published | {"tables": (ids,)},
        ),
        "publish_copy": Call(
            lambda ds: pair(ds, "copy"),
            Dataset.publish,
            published | {"tables": (ids, ids), "strategy": "COPY"},
        ),
        "publish_swap": Call(
            lambda ds: pair(ds, "swap"),
            Dataset.publish,
            published | {"tables": (ids, ids), "strategy": "SWAP"},
        ),
        "load_tap": Call(
            lambda ds: plain(ds, pattern="tap"),
            lambda ds: ds.load(data),
            published | {"tables": (ids,)},
        ),
        "load_signal": Call(
            lambda ds: plain(ds, pattern="signal"),
            lambda ds: ds.load(data),
            published | {"tables": (ids,)},
        ),
        "rollback": Call(
            lambda ds: (pair(ds, "copy"), ds.publish()),
            Dataset.rollback,
            {"state": "ROLLED_BACK", "generation": 2, "tables": ((_OLD,), (_OLD,))},
        ),
        "discard": Call(
            lambda ds: (lenient(ds), ds.stage(dirty)),
            Dataset.discard,
            {"state": "DISCARDED", "tables": ((),)},
        ),
    }
