"""Where the gate costs more than it saves: publishing by copy, and keeping undo data."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack

from benchmarks import by_hand, flights
from benchmarks.gate import SERVED, Gate
from benchmarks.report import Row, figure, latest, progress, share
from benchmarks.rig import Rig, agree, digest, timed

WAYS = [("append", "copy"), ("replace", "copy"), ("replace", "swap")]
TWIN = "bench.twin"
SEED = "bench.seed"
"""What every served table holds at the start of a run: the same flights under other ids."""

_UNDO_BYTES = """SELECT coalesce(sum(pg_total_relation_size(oid)), 0)::bigint FROM pg_class
                 WHERE relkind = 'r' AND relnamespace::regnamespace::text ~ '^wapgate_batch'"""


def _reset(rig: Rig, gate: Gate, table: str) -> None:
    gate.db.sql(f"TRUNCATE {table}; INSERT INTO {table} TABLE {SEED}; ANALYZE {table}")
    rig.settle(gate)


def measure(rig: Rig) -> Iterator[Row]:
    scale = min(1, rig.scale)
    file, rows = flights.file(scale), flights.count(scale)
    seconds: dict[str, list[float]] = defaultdict(list)
    undo_bytes = {}

    with ExitStack() as stack:
        gates = {
            (mode, strategy, depth): stack.enter_context(rig.gate())
            for mode, strategy in WAYS
            for depth in (1, 0)
        }
        for (mode, strategy, depth), gate in gates.items():
            gate.apply(flights.contract(mode, strategy=strategy, rollback_depth=depth))
            shift = f"UPDATE {SEED} SET id = id - {rows}"
            by_hand.psql(gate.db, by_hand.create(SEED), by_hand.copy(SEED, file), shift)
        host = gates["append", "copy", 1]
        db = host.db
        by_hand.psql(db, by_hand.create(TWIN), by_hand.index(TWIN))

        for _ in range(rig.runs):
            wanted = {}
            for mode, first in (("append", []), ("replace", [f"TRUNCATE {TWIN}"])):
                _reset(rig, host, TWIN)
                seconds[mode].append(timed(by_hand.psql, db, *first, by_hand.copy(TWIN, file)))
                wanted[mode] = digest(db, TWIN)
            for (mode, strategy, depth), gate in gates.items():
                name = f"{mode} by {strategy} {depth}"
                _reset(rig, gate, SERVED)
                outcome = gate.run(file)
                seconds[name].append(outcome.seconds)
                agree("the strategy", outcome.strategy, strategy)
                agree(f"rows after {mode} by {strategy}", digest(gate.db, SERVED), wanted[mode])
            progress(latest(seconds))
        for mode, strategy in WAYS:
            rig.settle(gates[mode, strategy, 1])
            undo_bytes[f"{mode} by {strategy}"] = gates[mode, strategy, 1].db.value(_UNDO_BYTES)

    yield share(
        f"Append by copy of {rows:,} rows to as many, against `\\copy` with no checks",
        seconds["append by copy 1"],
        seconds["append"],
    )
    yield share(
        f"Replace by copy of {rows:,} rows, against `TRUNCATE` and `\\copy` with no checks",
        seconds["replace by copy 1"],
        seconds["replace"],
    )
    for way, size in undo_bytes.items():
        name = f"`rollback_depth` 1 against 0, {way} (keeps {figure([size], 'MB')})"
        yield share(name, seconds[f"{way} 1"], seconds[f"{way} 0"])
