"""Replacing a full table: against no checks at all, and against the pattern written by hand."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks import by_hand, flights
from benchmarks.gate import SERVED, Gate
from benchmarks.report import Row, figure, latest, progress, share, speedup
from benchmarks.rig import Rig, agree, digest, timed
from harness import Database

TWIN = "bench.twin"
"""The rivals' served table, with the same columns and indexes as ours."""

STAGING = "bench.staging"
ALL_PASS = dict.fromkeys(flights.CHECKS, True)


def _in_steps(gate: Gate, file: Path) -> dict[str, float]:
    batch = gate.new_id()
    staged = gate.stage(file, batch)
    audited = gate.command("audit", batch)
    published = gate.command("publish", batch)
    agree("the gate's verdicts", audited.verdicts, ALL_PASS)
    return {"stage": staged.seconds, "audit": audited.seconds, "publish": published.seconds}


def _hand_written(db: Database, file: Path) -> dict[str, float]:
    """Dropping the staging table is not timed, since the gate does that in the background."""
    copy = timed(by_hand.psql, db, by_hand.create(STAGING), by_hand.copy(STAGING, file))
    analyze = timed(db.sql, f"ANALYZE {STAGING}")
    checks = timed(lambda: agree("the queries' verdicts", by_hand.check(db, STAGING), ALL_PASS))
    move = timed(db.sql, f"DELETE FROM {TWIN}; INSERT INTO {TWIN} SELECT * FROM {STAGING}")
    db.sql(f"DROP TABLE {STAGING}")
    return {"copy": copy, "checks": checks, "by hand": copy + analyze + checks + move}


def measure(rig: Rig) -> Iterator[Row]:
    scales = {"tenth": rig.scale / 10, "full": rig.scale}
    files = {size: flights.file(scale) for size, scale in scales.items()}
    rows = {size: f"{flights.count(scale):,} rows" for size, scale in scales.items()}
    file = files["full"]
    seconds: dict[str, list[float]] = defaultdict(list)
    cli_bytes: dict[str, list[float]] = defaultdict(list)
    strategies: dict[str, set[str]] = defaultdict(set)

    # A server for each size, because a process has only one peak of memory.
    with rig.gate() as gate, rig.gate() as tenth:
        gates = {"tenth": tenth, "full": gate}
        db = gate.db
        for size, each in gates.items():
            each.apply(flights.contract())
            each.run(files[size])
        by_hand.psql(db, by_hand.create(TWIN), by_hand.copy(TWIN, file), by_hand.index(TWIN))
        wanted = digest(db, TWIN)

        for run in range(rig.runs):
            if run:
                db.sql(f"VACUUM FULL {TWIN}")  # The last DELETE left it twice its size.
            for size, each in gates.items():
                rig.settle(each)
                outcome = each.run(files[size])
                agree("the gate's verdicts", outcome.verdicts, ALL_PASS)
                seconds[size].append(outcome.seconds)
                cli_bytes[size].append(outcome.peak_bytes)
                strategies[size].add(outcome.strategy)
            agree("rows after wapgate run", digest(db, SERVED), wanted)

            rig.settle(gate)
            reload = f"TRUNCATE {TWIN}", by_hand.copy(TWIN, file)
            seconds["unchecked"].append(timed(by_hand.psql, db, *reload))
            agree("rows after the unchecked load", digest(db, TWIN), wanted)

            for contender, side, table in ((_in_steps, gate, SERVED), (_hand_written, db, TWIN)):
                rig.settle(gate)
                for step, took in contender(side, file).items():
                    seconds[step].append(took)
                agree(f"rows of {table} after three steps", digest(db, table), wanted)
            progress(latest(seconds))
        server_bytes = {size: [each.server.peak_memory()] for size, each in gates.items()}

    ours = seconds["full"]
    by = {size: "by " + " or ".join(sorted(used)) for size, used in strategies.items()}
    yield share(
        f"`wapgate run`, replace {by['full']}, against `TRUNCATE` and `\\copy` with no checks",
        ours,
        seconds["unchecked"],
    )
    yield speedup("The same, against the hand-written pattern", ours, seconds["by hand"])
    yield share(
        "Its `StageBatch`, against `\\copy` into a bare table", seconds["stage"], seconds["copy"]
    )
    yield speedup("Its `Audit`, against one query a check", seconds["audit"], seconds["checks"])
    yield Row("Its `Publish`", figure(seconds["publish"]))
    yield share(
        f"Ten times the rows: {rows['full']}, against {rows['tenth']} {by['tenth']}",
        ours,
        seconds["tenth"],
    )
    for program, peaks in (("server", server_bytes), ("CLI", cli_bytes)):
        for size in scales:
            name = f"Peak memory of the {program}, {rows[size]}"
            yield Row(name, figure(peaks[size], "MB"))
