"""What a publish costs readers, as seen from other connections."""

import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import flights
from benchmarks.gate import SERVED, Gate
from benchmarks.report import Row, figure, latest, progress
from benchmarks.rig import Rig, agree, timed
from harness import background

SMALLEST_SWAP = 0.2
"""A scale with enough rows for `auto` to choose a swap."""

HOLD_SECONDS = 10


def _passed_batch(rig: Rig, gate: Gate, file: Path) -> str:
    batch = gate.new_id()
    gate.stage(file, batch)
    gate.command("audit", batch)
    rig.settle(gate)
    return batch


def _lock_held(rig: Rig, gate: Gate, batch: str) -> float:
    """An upper bound: from the last poll of pg_locks before the lock, to the first one after."""
    table = gate.db.value(f"SELECT '{SERVED}'::regclass::oid")
    query = f"""SELECT count(*) > 0 FROM pg_locks
                WHERE relation = {table} AND mode = 'AccessExclusiveLock' AND granted"""
    publishing = background(gate.command, "publish", batch)
    free_at = time.perf_counter()
    spans: list[float] = []
    was_held = False
    while was_held or not publishing.done():
        asked_at = time.perf_counter()
        held = rig.admin.value(query)  # In another database, where a snapshot delays no swap.
        if not held:
            if was_held:
                spans.append(time.perf_counter() - free_at)
            free_at = asked_at
        was_held = held
    agree("the strategy", publishing.result().strategy, "swap")
    agree("whether a poll saw the lock", bool(spans), True)
    return max(spans)


def _stall(gate: Gate, batch: str) -> tuple[float, str]:
    """The slowest read of a tight loop, and the strategy that the publish ended with."""
    read = f"SELECT id FROM {SERVED} LIMIT 1"
    longest = 0.0
    with gate.db.transaction(read):
        release_at = time.monotonic() + HOLD_SECONDS
        publishing = background(gate.command, "publish", batch)
        while time.monotonic() < release_at and not publishing.done():
            longest = max(longest, timed(gate.db.value, read))
    while not publishing.done():
        longest = max(longest, timed(gate.db.value, read))
    return longest, publishing.result().strategy


def measure(rig: Rig) -> Iterator[Row]:
    scales = sorted({max(SMALLEST_SWAP, scale) for scale in (rig.scale / 10, rig.scale)})
    for scale in scales:
        file, rows = flights.file(scale), f"{flights.count(scale):,} rows"
        with rig.gate() as gate:
            gate.apply(flights.contract())
            gate.run(file)
            held = []
            for _ in range(rig.runs):
                held.append(_lock_held(rig, gate, _passed_batch(rig, gate, file)))
                progress(latest({f"lock on {rows}": held}, "ms"))
            name = f"Exclusive lock held by a swap, {rows} (upper bound, by polling `pg_locks`)"
            yield Row(name, figure(held, "ms"))

            if scale == scales[0]:
                waits = [_stall(gate, _passed_batch(rig, gate, file)) for _ in range(rig.runs)]
                ended = " or ".join(sorted({strategy for _, strategy in waits}))
                name = (
                    f"Slowest new reader while a publish of {rows} waits behind a reader of "
                    f"{HOLD_SECONDS} s (it ended by {ended})"
                )
                yield Row(name, figure([stall for stall, _ in waits], "ms"))
            served = gate.db.value(f"SELECT count(*) FROM {SERVED}")
            agree("the number of served rows", served, flights.count(scale))
