"""A year of flights into a native partition, beside a standby, and by TAP, against no checks."""

from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks import by_hand, flights
from benchmarks.gate import SERVED, Gate
from benchmarks.report import Row, latest, progress, share
from benchmarks.rig import Rig, agree, digest, replicated_rig, timed

TWIN = "bench.twin"
ALL_PASS = dict.fromkeys(flights.CHECKS, True)

Seconds = dict[str, list[float]]


def _take_turns(
    runs: int,
    gate: Gate,
    file: Path,
    strategy: str,
    prepare: Callable[[str], None],
    *before_copy: str,
) -> Seconds:
    """Times the gate and `\\copy`. Each turn begins by preparing the table that it loads."""
    seconds: Seconds = {"wapgate": [], "unchecked": []}
    for _ in range(runs):
        prepare(SERVED)
        outcome = gate.run(file)
        seconds["wapgate"].append(outcome.seconds)
        agree("the gate's verdicts", outcome.verdicts, ALL_PASS)
        agree("the strategy", outcome.strategy, strategy)

        prepare(TWIN)
        load = *before_copy, by_hand.copy(TWIN, file)
        seconds["unchecked"].append(timed(by_hand.psql, gate.db, *load))
        agree("the served rows", digest(gate.db, SERVED), digest(gate.db, TWIN))
        progress(latest(seconds))
    return seconds


def _partition(rig: Rig, file: Path, earlier: Path) -> Seconds:
    contract = flights.contract("replace_partitions")
    (table,) = contract["tables"]
    table["key"] = ["id", "year"]
    table["partition_by"] = ["year"]
    table["partitions"] = {"column": "year", "every": "value"}
    (unique,) = (check["unique"] for check in table["checks"] if "unique" in check)
    unique["columns"] = ["id", "year"]

    with rig.gate() as gate:
        gate.apply(contract)
        gate.db.sql(f"""{by_hand.create(TWIN)} PARTITION BY LIST (year);
                        ALTER TABLE {TWIN} ADD PRIMARY KEY (id, year);
                        CREATE INDEX ON {TWIN} (time_hour)""")
        for year, content in ((2012, earlier), (2013, file)):
            gate.run(content)
            gate.db.sql(f"CREATE TABLE {TWIN}_{year} PARTITION OF {TWIN} FOR VALUES IN ({year})")
            by_hand.psql(gate.db, by_hand.copy(TWIN, content))
        rig.analyze()
        # A short run has too few rows for `auto` to exchange the partition.
        strategy = "swap" if flights.count(rig.scale) >= 50_000 else "copy"
        emptying = f"TRUNCATE {TWIN}_2013"
        return _take_turns(rig.runs, gate, file, strategy, lambda _: rig.settle(gate), emptying)


def _beside_standby(like: Rig, file: Path) -> Seconds:
    with replicated_rig(like) as (rig, standby), rig.gate() as gate:

        def prepare(_: str) -> None:
            rig.settle(gate)
            standby.catch_up(timeout=300)
            standby.admin.sql("CHECKPOINT")

        gate.apply(flights.contract(strategy="swap"))
        gate.run(file)
        by_hand.psql(gate.db, by_hand.create(TWIN), by_hand.copy(TWIN, file), by_hand.index(TWIN))
        seconds = _take_turns(rig.runs, gate, file, "swap", prepare, f"TRUNCATE {TWIN}")
        standby.catch_up(timeout=300)
        with standby.admin.but(dbname=gate.db.settings["dbname"]) as reader:
            agree("the standby's rows", digest(reader, SERVED), digest(gate.db, TWIN))
        return seconds


def _tap(rig: Rig, file: Path, earlier: Path) -> Seconds:
    with rig.gate() as gate:

        def prepare(table: str) -> None:
            reload = f"TRUNCATE {table}", by_hand.copy(table, earlier), f"ANALYZE {table}"
            by_hand.psql(gate.db, *reload)
            rig.settle(gate)

        gate.apply(flights.contract("append", pattern="tap"))
        by_hand.psql(gate.db, by_hand.create(TWIN), by_hand.index(TWIN))
        return _take_turns(rig.runs, gate, file, "copy", prepare)


def measure(rig: Rig) -> Iterator[Row]:
    scale = min(1, rig.scale)
    file, earlier = flights.file(scale), flights.earlier_file(scale)
    rows = f"{flights.count(scale):,} rows"
    reload = "`TRUNCATE` and `\\copy` with no checks"

    def row(name: str, seconds: Seconds) -> Row:
        return share(name, seconds["wapgate"], seconds["unchecked"])

    name = f"Replace one native partition of {rows}, against {reload}"
    yield row(name, _partition(rig, file, earlier))
    name = f"Replace {rows} beside a standby, with `strategy: swap`, against {reload}"
    yield row(name, _beside_standby(rig, file))
    name = f"Append by TAP of {rows} to as many, against `\\copy` with no checks"
    yield row(name, _tap(rig, file, earlier))
