"""A dataset in a lake: `Audit` against one query a check, and what a table's size costs."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.csv

from benchmarks import by_hand, flights
from benchmarks.gate import Gate
from benchmarks.report import Row, figure, latest, progress, share, speedup
from benchmarks.rig import Rig, agree, timed
from lake.programs import Lake

DAY = 1000
"""The rows of a day's batch."""

ALL_PASS = dict.fromkeys(flights.CHECKS, True)
QUERIES = by_hand.QUERIES | {
    "time_hour_freshness": f"""SELECT max(time_hour) >= from_iso8601_timestamp('{flights.AS_OF}')
                                      - INTERVAL '24' HOUR FROM {{table}}""",
    "carrier_relationships": """SELECT count(*) = 0 FROM {table} f WHERE carrier IS NOT NULL AND
                                NOT EXISTS (SELECT 1 FROM {airlines} WHERE carrier = f.carrier)""",
}

_TYPES = {"bigint": "long", "text": "string"}
_WARM_UPS = 2  # Trino compiles its hot code as it runs.
_DAYS_A_RUN = 3  # A day's audit is short, so its time varies more.


class _Flights:
    """The flights' table in a namespace of its own, with one gate."""

    def __init__(self, lake: Lake, gate: Gate) -> None:
        self.lake, self.gate = lake, gate
        namespace = lake.claim()
        self.target, self.airlines = f"{namespace}.flights", f"{namespace}.airlines"
        lake.create_table(self.airlines, "carrier string, name string")
        lake.append(self.airlines, map(tuple, flights.airlines()))

    def apply(self, mode: str) -> None:
        """Under append, `unique` keeps to the batch: no other check reads the served rows."""
        contract = flights.contract(mode, lake="local")
        (table,) = contract["tables"]
        del table["indexes"], table["key"]
        table["target"] = self.target
        for column in table["columns"]:
            column["type"] = _TYPES.get(column["type"], column["type"])
        for check in table["checks"]:
            if "relationships" in check:
                check["relationships"]["to"] = self.airlines
            if "unique" in check and mode == "append":
                check["scope"] = "batch"
        self.gate.apply(contract)

    def open(self) -> tuple[str, str]:
        """A new batch's id and branch."""
        batch = self.gate.new_id()
        opened = self.gate.command("stage", "--batch", batch, "--as-of", flights.AS_OF)
        return batch, opened.batch["branch"]

    def write(self, file: Path, branch: str) -> int:
        """Writes a data file for each copy of the year, and returns the branch's snapshot."""
        table = self.lake.catalog.load_table(self.target)
        types = pyarrow.csv.ConvertOptions(
            column_types=table.schema().as_arrow(), strings_can_be_null=True
        )
        rows: pa.Table = pyarrow.csv.read_csv(file, convert_options=types)
        for start in range(0, len(rows), flights.FLIGHTS):
            table.append(rows.slice(start, flights.FLIGHTS), branch=branch)
        return self.lake.refs(self.target)[branch]

    def audit(self, snapshot: int) -> tuple[str, float]:
        """Audits a new batch whose branch is at this snapshot. Returns its id, and the seconds."""
        batch, branch = self.open()
        self.lake.point(self.target, **{branch: snapshot})
        audited = self.gate.command("audit", batch)
        agree("the gate's verdicts", audited.verdicts, ALL_PASS)
        return batch, audited.seconds

    def check_by_hand(self, snapshot: int) -> None:
        names = {"table": f"{self.target} FOR VERSION AS OF {snapshot}", "airlines": self.airlines}
        verdicts: dict[str, Any] = {
            name: self.lake.sql(query.format(**names))[0][0] for name, query in QUERIES.items()
        }
        agree("the queries' verdicts", verdicts, ALL_PASS)

    def served_rows(self) -> int:
        return self.lake.sql(f"SELECT count(*) FROM {self.target}")[0][0]


def measure(rig: Rig) -> Iterator[Row]:
    scales = {"tenth": rig.scale / 10, "full": rig.scale}
    rows = {size: f"{flights.count(scale):,} rows" for size, scale in scales.items()}
    seconds: dict[str, list[float]] = defaultdict(list)

    with (
        Lake() as lake,
        rig.gate(lakes_file=lake.file) as tenth,
        rig.gate(lakes_file=lake.file) as full,
    ):
        tables = {"tenth": _Flights(lake, tenth), "full": _Flights(lake, full)}
        snapshots, last = {}, {}
        for size, table in tables.items():
            table.apply("replace")
            snapshots[size] = table.write(flights.file(scales[size]), table.open()[1])

        for run in range(_WARM_UPS + rig.runs):
            if run == _WARM_UPS:
                seconds.clear()
            for size, table in tables.items():
                if size in last:
                    table.gate.command("rollback", last[size])
                last[size], took = table.audit(snapshots[size])
                seconds[f"audit {size}"].append(took)
                seconds[f"publish {size}"].append(table.gate.command("publish", last[size]).seconds)
            seconds["by hand"].append(timed(tables["full"].check_by_hand, snapshots["full"]))
            progress(latest(seconds))

        for size, table in tables.items():
            agree("the served rows", table.served_rows(), flights.count(scales[size]))
            table.apply("append")
            snapshots[size] = table.write(flights.file(DAY / flights.FLIGHTS), table.open()[1])
            table.audit(snapshots[size])
        for _ in range(_DAYS_A_RUN * rig.runs):
            for size, table in tables.items():
                seconds[f"day {size}"].append(table.audit(snapshots[size])[1])
        progress(latest(seconds))
        peak = full.server.peak_memory()
        ((version,),) = lake.sql("SELECT version()")

    sizes = f"{rows['full']}, against {rows['tenth']}"
    yield speedup(
        f"In a lake: `Audit` of {rows['full']}, against one query a check on Trino {version}",
        seconds["audit full"],
        seconds["by hand"],
    )
    yield share(
        f"`Audit` of {DAY:,} rows appended to {sizes}", seconds["day full"], seconds["day tenth"]
    )
    yield share(f"`Publish` of {sizes}", seconds["publish full"], seconds["publish tenth"])
    yield Row(f"Peak memory of the server, {rows['full']} in a lake", figure([peak], "MB"))
