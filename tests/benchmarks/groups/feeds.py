"""A change feed of 1,000 rows into a served table, against the same into a tenth of the size.

Half of a batch's rows are deletes. The table has a child table of its own size.
"""

from collections import defaultdict
from collections.abc import Iterator

from benchmarks.gate import Gate
from benchmarks.report import Row, latest, progress, share
from benchmarks.rig import Rig, agree, timed
from harness import Dataset, lines

HALF = 500
BATCHES_A_RUN = 5
CHECKS = ["not_null: {column: code}", "unique: {columns: [code]}", "shrink: {max: 0.5}"]
LINK = "relationships: {columns: [parent], to: t, to_columns: [id]}"


def _create(gate: Gate, rows: int) -> Dataset:
    """Only the even ids have children."""
    ds = Dataset(gate.server.client, gate.db)
    columns = [{"name": name, "type": "int"} for name in ("id", "code", "at")]
    feed = {"key": ["id"], "newer_by": "at", "changes": {"column": "op", "delete": ["d"]}}
    ds.apply(
        ds.table("t", *CHECKS, mode="upsert", columns=columns, **feed),
        ds.table("child", LINK, columns=[{"name": "parent", "type": "int"}], optional=True),
    )
    ds.sql(f"""INSERT INTO t SELECT n, n, 0 FROM generate_series(0, {rows - 1}) n;
               INSERT INTO child SELECT id / 2 * 2 FROM t""")
    return ds


def _batch(number: int) -> dict[str, str]:
    evens = range(2 * HALF * number, 2 * HALF * (number + 1), 2)
    rows = (row for id_ in evens for row in (f"u,{id_},{-id_},1", f"d,{id_ + 1},,1"))
    return {"t": lines("op,id,code,at", *rows)}


def measure(rig: Rig) -> Iterator[Row]:
    batches = BATCHES_A_RUN * rig.runs
    small = max(round(100_000 * min(1, rig.scale)), 2 * HALF * batches)
    seconds: dict[int, list[float]] = defaultdict(list)
    with rig.gate() as one, rig.gate() as other:
        datasets = {small: _create(one, small), 10 * small: _create(other, 10 * small)}
        rig.analyze()
        for number in range(batches):
            for rows, ds in datasets.items():
                seconds[rows].append(timed(ds.run, _batch(number)))
        for rows, ds in datasets.items():
            with ds.db:
                agree("rows left", ds.db.value("SELECT count(*) FROM t"), rows - HALF * batches)
    progress(latest({f"{rows:,}": times for rows, times in seconds.items()}))
    measure = f"A change feed into {10 * small:,} rows, against {small:,}"
    yield share(measure, seconds[10 * small], seconds[small])
