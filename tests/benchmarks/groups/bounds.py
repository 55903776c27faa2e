"""Whether time and memory stay in proportion: long listings, wide rows, many checks."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.gate import Gate
from benchmarks.report import Row, figure, latest, progress, share
from benchmarks.rig import Rig, agree, timed
from harness import Cli, Dataset, numbered

NEGATIVE = "range: {column: id, max: '0'}"
LISTINGS = {
    "a row condition": (NEGATIVE, []),
    "`unique`": ("unique: {columns: [same]}", []),
    "a `sql` check": ("sql: {query: 'SELECT * FROM {{ table }}'}", []),
    "quarantine": (f"{NEGATIVE}, on_fail: quarantine", []),
    "`--all`": (NEGATIVE, ["--all"]),
}


@contextmanager
def _dataset(gate: Gate) -> Iterator[Dataset]:
    with Dataset(gate.server.client, gate.db) as ds:
        yield ds


def _list(rig: Rig, gate: Gate, ds: Dataset, flags: list[str], rows: int) -> None:
    cli = Cli(gate.server.address, rig.folder)
    with cli.start(
        "rows", ds.name, "b", "--csv", *flags, stderr=None, stdin=subprocess.DEVNULL
    ) as command:
        assert command.stdout is not None
        lines = sum(1 for _ in command.stdout)
    agree("the exit code and lines of `rows`", (command.returncode, lines), (0, rows + 1))


def _long_listings(rig: Rig) -> Iterator[Row]:
    many = int(200_000 * min(1, rig.scale))
    few = many // 10
    for name, (check, flags) in LISTINGS.items():
        seconds = {}
        with rig.gate() as gate:
            for rows in (few, many):
                with _dataset(gate) as ds:
                    ds.create("id int, same int DEFAULT 1", check)
                    ds.check(numbered(rows), "b")
                    seconds[f"{rows:,}"] = [
                        timed(_list, rig, gate, ds, flags, rows) for _ in range(rig.runs)
                    ]
        progress(latest(seconds))
        measure = f"`rows --csv` of {many:,} rows against {few:,}: {name}"
        yield share(measure, seconds[f"{many:,}"], seconds[f"{few:,}"])


def _wide_rows(rig: Rig) -> Iterator[Row]:
    rows = int(1000 * min(1, rig.scale))
    with rig.gate() as gate:
        for name, (check, flags) in LISTINGS.items():
            with _dataset(gate) as ds:
                ds.create("id int, same int DEFAULT 1, v text DEFAULT repeat('x', 1000000)", check)
                ds.check(numbered(rows), "b")
                progress(latest({name: [timed(_list, rig, gate, ds, flags, rows)]}))
        measure = f"The server's memory, auditing and listing {rows:,} rows of 1 MB"
        yield Row(measure, figure([gate.server.peak_memory()], "MB"))


def _scrapes(rig: Rig) -> Iterator[Row]:
    datasets = int(200 * min(1, rig.scale))
    checks = [f"name: check_{n}, range: {{column: id, min: '-{n}'}}" for n in range(30)]
    with rig.gate() as gate:
        for _ in range(datasets):
            with _dataset(gate) as ds:
                ds.create("id int", *checks)
                ds.check(numbered(1))
        for _ in range(50):
            statuses = gate.server.scrape().count("wapgate_check_status{")
            agree("checks in a scrape", statuses, datasets * len(checks))
        measure = f"The server's memory after 50 scrapes of {datasets} datasets with 30 checks each"
        yield Row(measure, figure([gate.server.peak_memory()], "MB"))


def _apply(gate: Gate, width: int) -> float:
    with _dataset(gate) as ds:
        columns = [{"name": f"c{n}", "type": "int"} for n in range(width)]
        checks = [f"not_null: {{column: c{n}}}" for n in range(width)]
        contract = ds.contract(ds.table("t", *checks, columns=columns))
        return timed(lambda: ds.client.call("ApplyContract", yaml=contract))


def _wide_contracts(rig: Rig) -> Iterator[Row]:
    with rig.gate() as gate:
        narrow, wide = ([_apply(gate, width) for _ in range(rig.runs)] for width in (150, 1500))
    yield share("`apply` of 1,500 columns with a check each, against 150", wide, narrow)
    yield Row("`apply` of 1,500 columns with a check each", figure(wide))


def measure(rig: Rig) -> Iterator[Row]:
    for part in (_long_listings, _wide_rows, _scrapes, _wide_contracts):
        yield from part(rig)
