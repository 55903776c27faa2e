"""A batch of 1,000 rows into a served table, against the same into a table a tenth of the size.

The two sizes take turns in bursts of batches, and a burst's median is one sample. A batch's rows
all belong to one partition, which holds no others, so that both sizes have the same work to do.

Then the buffers that one row costs in a table of many native partitions, against one of few.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from statistics import median
from typing import Any

from benchmarks.gate import Gate
from benchmarks.report import Row, latest, progress, share
from benchmarks.rig import Rig, agree, timed
from harness import lines, pb, state, strategy
from harness.meter import Meter

ROWS = 1000
PARTITIONS = 1000
FEW_PARTITIONS, MANY_PARTITIONS = 100, 800
BURSTS_A_RUN = 2
WARM_UP = 1
BURST = 7
METERED_A_RUN = 30
"""Enough batches to outweigh a second connection's first look at the partitions."""
FIRST_ID = 10**9
"""Above the ids that a table starts with."""

SERVED = "bench.events"
CHILD = "bench.children"
COLUMNS = {"id": "bigint", "part": "int", "version": "int"}
BY_PART = {"mode": "replace_partitions", "partition_by": ["part"]}


@dataclass(frozen=True)
class Case:
    name: str
    keys: dict[str, Any]
    """Of the table that grows."""
    native: bool = False
    """It has PostgreSQL's own partitions. Otherwise `apply` creates it."""
    part: str = str(PARTITIONS - 1)
    child_checks: list[dict[str, Any]] = field(default_factory=list)
    """With these, each batch also appends its rows to a second table."""


CASES = [
    Case(f"`replace_partitions` on {PARTITIONS:,} native partitions", BY_PART, native=True),
    Case(
        f"`upsert` on {PARTITIONS:,} native partitions",
        {"mode": "upsert", "key": ["id", "part"]},
        native=True,
    ),
    Case("`replace_partitions` on a table that `apply` made", BY_PART),
    Case("`replace_partitions` of a NULL partition", BY_PART, part=""),
    Case("`replace_partitions` with `shrink`", BY_PART | {"checks": [{"shrink": {"max": 0.5}}]}),
    Case(
        "`unique` with `nulls_equal` on the primary key",
        {
            "mode": "append",
            "key": ["id"],
            "checks": [{"unique": {"columns": ["id"], "nulls_equal": True}}],
        },
    ),
    Case(
        "`relationships` to an upserted parent",
        {"mode": "upsert", "key": ["id"]},
        child_checks=[{"relationships": {"columns": ["id"], "to": "events", "to_columns": ["id"]}}],
    ),
]


def _contract(case: Case) -> dict[str, Any]:
    def table(target: str, **keys: Any) -> dict[str, Any]:
        columns = [{"name": name, "type": kind} for name, kind in COLUMNS.items()]
        return {"name": target.removeprefix("bench."), "target": target, "columns": columns, **keys}

    tables = [table(SERVED, **case.keys)]
    if case.child_checks:
        tables.append(table(CHILD, mode="append", checks=case.child_checks))
    return {"dataset": "growth", "tables": tables}


def _create_native(gate: Gate, partitions: int) -> None:
    columns = ", ".join(f"{name} {kind}" for name, kind in COLUMNS.items())
    gate.db.sql(f"""CREATE TABLE {SERVED} ({columns}, PRIMARY KEY (id, part))
                    PARTITION BY RANGE (part)""")
    for part in range(partitions):
        gate.db.sql(f"""CREATE TABLE {SERVED}_{part} PARTITION OF {SERVED}
                        FOR VALUES FROM ({part}) TO ({part + 1})""")


def _create(gate: Gate, case: Case, rows: int) -> None:
    if case.native:
        _create_native(gate, PARTITIONS)
    gate.apply(_contract(case))
    gate.db.sql(f"""INSERT INTO {SERVED} SELECT id, id * {PARTITIONS - 1} / {rows}, 0
                    FROM generate_series(0::bigint, {rows - 1}) id""")
    _publish(gate, case, _csv(case, 0))


def _csv(case: Case, version: int) -> bytes:
    """New ids for an append, and otherwise a new version of the same rows."""
    first = FIRST_ID + (ROWS * version if case.keys["mode"] == "append" else 0)
    rows = (f"{first + number},{case.part},{version}" for number in range(ROWS))
    return lines(",".join(COLUMNS), *rows).encode()


def _publish(gate: Gate, case: Case, data: bytes) -> None:
    stub, batch = gate.server.client.stub, {"dataset": "growth", "batch_id": gate.new_id()}
    for table in ["events", "children"] if case.child_checks else ["events"]:
        header = batch | {"table": table}
        stub.StageBatch(iter([pb.StageBatchRequest(header=header, data=data, last=True)]))
    stub.Audit(pb.AuditRequest(**batch))
    published = stub.Publish(pb.PublishRequest(**batch)).batch
    agree("the batch", (state(published), strategy(published)), ("PUBLISHED", "COPY"))


def _compare(rig: Rig, case: Case, sizes: dict[str, int]) -> dict[str, list[float]]:
    batches = [_csv(case, version) for version in range(1, WARM_UP + BURST + 1)]
    appends = case.keys["mode"] == "append"
    added = ROWS * (1 + len(batches) if appends else 1)
    counts = f"SELECT count(*), count(*) FILTER (WHERE version = {len(batches)}) FROM {SERVED}"
    seconds: dict[str, list[float]] = defaultdict(list)

    # Each burst waits for the sweeps of the one before, which can take a whole interval.
    with rig.gate(sweep_interval="1s") as small, rig.gate(sweep_interval="1s") as large:
        gates = {"small": small, "large": large}
        for size, gate in gates.items():
            _create(gate, case, sizes[size])
        rig.analyze()
        for _ in range(rig.runs * (1 if case.native else BURSTS_A_RUN)):  # Those are slow.
            for size, gate in gates.items():
                rig.settle(gate)
                burst = [timed(_publish, gate, case, data) for data in batches]
                seconds[size].append(median(burst[WARM_UP:]))
                agree(f"rows after {case.name}", gate.db.sql(counts), [(sizes[size] + added, ROWS)])
                if appends:
                    gate.db.sql(f"DELETE FROM {SERVED} WHERE id >= {FIRST_ID + ROWS}")
    return seconds


def _buffers(rig: Rig, partitions: int) -> dict[str, float]:
    """What one row costs in each mode, by mode."""
    ids = itertools.count(FIRST_ID)
    buffers = {}
    with rig.gate(sweep_interval="1s") as gate:

        def publish(case: Case) -> None:
            _publish(gate, case, lines(",".join(COLUMNS), f"{next(ids)},{case.part},0").encode())

        _create_native(gate, partitions)
        gate.db.sql(f"INSERT INTO {SERVED} SELECT 0, generate_series(0, {partitions - 1}), 0")
        gate.db.sql(f"ANALYZE {SERVED}")
        meter = Meter(rig.admin, gate.db, rig.folder / "data" / "postgres.log")
        modes = [{"mode": "append"}, {"mode": "upsert", "key": ["id", "part"]}, BY_PART]
        for part, keys in enumerate(modes):
            case = Case(str(keys["mode"]), dict(keys), part=str(part))
            gate.apply(_contract(case))
            rig.disconnect(gate)
            buffers[case.name] = meter.measure(
                partial(publish, case), METERED_A_RUN * rig.runs
            ).buffers
    return buffers


def measure(rig: Rig) -> Iterator[Row]:
    base = ROWS * round(10 * rig.scale)
    sizes = {"small": base, "large": 10 * base}
    for case in CASES:
        seconds = _compare(rig, case, sizes)
        progress(f"{latest(seconds, 'ms')}: {case.name}")
        name = f"{case.name}: {ROWS:,} rows into {10 * base:,}, against {base:,}"
        yield share(name, seconds["large"], seconds["small"], "ms")

    few, many = _buffers(rig, FEW_PARTITIONS), _buffers(rig, MANY_PARTITIONS)
    for mode in few:
        yield Row(
            f"`{mode}` of one row into {MANY_PARTITIONS} partitions, against {FEW_PARTITIONS}",
            f"{many[mode]:,.0f} buffers",
            f"{few[mode]:,.0f} buffers",
            f"{many[mode] / few[mode]:.2f}x as many",
        )
