"""`Audit` against dbt, Soda Core and Great Expectations, with the same 30 checks.

Each peer has a folder in ../peers and a virtual environment. Its check.py examines bench.loaded,
in the database that the PG variables name, and writes to the file in its argument the JSON fields
`version`, `seconds` (of checking alone) and `verdicts`.

The peers read a bare table that is vacuumed and analysed. The gate audits a batch just staged.
"""

import json
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks import by_hand, flights
from benchmarks.report import Row, latest, progress, share, speedup
from benchmarks.rig import Disagreement, Rig
from harness import Database
from harness.paths import BUILD, ROOT, environment

PEERS = ("dbt", "soda", "gx")
LOADED = "bench.loaded"

_NO_TELEMETRY = {
    "DO_NOT_TRACK": "1",
    "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
    "SODA_CORE_TELEMETRY_ENABLED": "false",
    "GX_ANALYTICS_ENABLED": "false",
}


def _check(peer: str, db: Database, scratch: Path) -> dict[str, Any]:
    """The peer's report, and in `whole` the seconds from its start to its exit."""
    report = scratch / f"{peer}.json"
    script = ROOT / "tests/benchmarks/peers" / peer / "check.py"
    env = environment(
        PGHOST=db.settings["host"],
        PGPORT=db.settings["port"],
        PGUSER=db.settings["user"],
        PGDATABASE=db.settings["dbname"],
        AS_OF=flights.AS_OF,
        **_NO_TELEMETRY,
    )
    command = [BUILD / f"venv/bench-{peer}/bin/python", script, report]
    start = time.perf_counter()
    done = subprocess.run(command, cwd=scratch, env=env, capture_output=True, text=True)
    whole = time.perf_counter() - start
    if done.returncode:
        raise RuntimeError(f"{peer} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return json.loads(report.read_text()) | {"whole": whole}


def _expect(who: str, verdicts: dict[str, bool], passed: bool) -> None:
    if wrong := [name for name in flights.CHECKS if verdicts.get(name) is not passed]:
        raise Disagreement(f"{who} did not {'pass' if passed else 'fail'} {', '.join(wrong)}")


def _load(db: Database, file: Path) -> None:
    by_hand.psql(db, f"TRUNCATE {LOADED}", by_hand.copy(LOADED, file), f"ANALYZE {LOADED}")


def measure(rig: Rig) -> Iterator[Row]:
    file, broken = flights.file(rig.scale), flights.broken_file()
    checking: dict[str, list[float]] = defaultdict(list)
    whole: dict[str, list[float]] = defaultdict(list)
    versions = {}

    with rig.gate() as gate:
        db = gate.db
        gate.apply(flights.contract())
        db.sql(by_hand.create(LOADED))

        # Every check must be able to fail. This also warms each peer's caches.
        _load(db, broken)
        gate.stage(broken, "broken")
        _expect("wapgate", gate.command("audit", "broken", code=1).verdicts, passed=False)
        _expect("plain SQL", by_hand.check(db, LOADED), passed=False)
        for peer in PEERS:
            _expect(peer, _check(peer, db, rig.folder)["verdicts"], passed=False)

        _load(db, file)
        for _ in range(rig.runs):
            rig.settle(gate)
            batch = gate.new_id()
            gate.stage(file, batch)
            rig.admin.sql("CHECKPOINT")
            audit = gate.command("audit", batch)
            _expect("wapgate", audit.verdicts, passed=True)
            checking["wapgate"].append(audit.seconds)
            gate.command("discard", batch)
            for peer in PEERS:
                rig.settle(gate)
                report = _check(peer, db, rig.folder)
                _expect(peer, report["verdicts"], passed=True)
                checking[peer].append(report["seconds"])
                whole[peer].append(report["whole"])
                versions[peer] = report["version"]
            progress(latest(checking))

    ours = checking["wapgate"]
    for peer, version in versions.items():
        name = f"`Audit`, against {version}: checking"
        if peer == "soda":  # It shares a scan too, and is the one that comes close.
            yield share(name, ours, checking[peer])
        else:
            yield speedup(name, ours, checking[peer])
        yield speedup("The same, with its start-up", ours, whole[peer])
