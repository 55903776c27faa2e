"""How many accidents an unedited draft stops, and how many real batches."""

import json
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import yaml

from benchmarks.accidents import batches, elementary
from benchmarks.accidents.spoil import accidents
from benchmarks.report import Row, progress, rate
from benchmarks.rig import Rig
from harness import Cli
from harness.paths import BUILD

TUNED_ON = ["flights", "weather", "email", "covid", "birds", "pets", "hotel"]
HELD_OUT = ["stops", "stations", "jobs", "births"]

DRAFTED_FROM = 7
LEARNT_FROM = 28
SPOILT_EVERY = 12


@dataclass
class Tally:
    """Verdicts on the batches after the first four weeks."""

    real: list[bool] = field(default_factory=list)
    spoilt: list[bool] = field(default_factory=list)


def _stopped_by(cli: Cli, *command: str) -> list[str]:
    """The checks that block."""
    running = cli.start(*command, "--json")
    out, err = running.communicate()
    if running.returncode not in (0, 1):
        raise subprocess.SubprocessError(f"{command} gave {running.returncode}: {err.decode()}")
    results = json.loads(out)["audit"]["results"]
    if errors := [each for each in results if each["status"] == "CHECK_STATUS_ERRORED"]:
        raise subprocess.SubprocessError(f"{command}: {errors}")
    return [each["name"] for each in results if each["status"] == "CHECK_STATUS_FAILED"]


def _draft(cli: Cli, series: str, files: list[Path]) -> str:
    """Applies the draft, and returns its file."""
    week = cli.folder / series
    week.mkdir()
    for file in files[:DRAFTED_FROM]:
        shutil.copy(file, week)
    contract = cli.file(f"{series}.yaml", cli("init", series).stdout)
    cli("apply", contract)
    return contract


def _replay(cli: Cli, series: str, files: list[Path]) -> tuple[Tally, Tally]:
    """Our verdicts, and those of Elementary's rule."""
    contract = _draft(cli, series, files)
    dataset = yaml.safe_load((cli.folder / contract).read_text())["dataset"]
    real = [batches.read(file) for file in files]
    kinds = batches.kinds_of(real)
    ours, theirs = Tally(), Tally()
    history: list[elementary.Metrics] = []
    missed: Counter[str] = Counter()

    for number, (file, batch) in enumerate(zip(files, real, strict=True)):
        as_of = ["--as-of", f"{file.stem}T23:59:00Z"]
        spoilt = []
        if number >= LEARNT_FROM and (number - LEARNT_FROM) % SPOILT_EVERY == 0:
            spoilt = list(accidents(batch, real[number - 1], kinds, Random(series + file.stem)))
        caught = {}
        for name, rows in spoilt:
            batches.write(rows, cli.folder / "spoilt.csv")
            caught[name] = bool(_stopped_by(cli, "check", contract, "spoilt.csv", *as_of))

        blockers = _stopped_by(cli, "run", dataset, str(file), "--batch", file.stem, *as_of)
        if blockers:
            progress(f"  {series} {file.stem} was stopped by {', '.join(blockers)}")
            # It cannot be overridden if it could not be read.
            cli.start("publish", dataset, file.stem, "--override", "It is real.").communicate()
        metrics = elementary.metrics_of(batch, kinds, list(batch))
        alarm = elementary.stops(metrics, history)
        if number >= LEARNT_FROM:
            ours.real.append(bool(blockers))
            theirs.real.append(alarm)

        # An accident counts only on a day whose real rows pass.
        for name, rows in spoilt:
            if not blockers:
                ours.spoilt.append(caught[name])
                missed[name] += not caught[name]
            if not alarm:
                changed = [column for column in rows if rows[column] != batch[column]]
                found = elementary.metrics_of(rows, kinds, changed)
                theirs.spoilt.append(elementary.stops(found, history))
        history.append(metrics)
    progress(f"  {series} let through: {dict(+missed)}")
    return ours, theirs


def measure(rig: Rig) -> Iterator[Row]:
    for series in TUNED_ON + HELD_OUT:
        files = sorted((BUILD / "bench-data/series" / series).glob("*.csv"))
        with rig.gate() as gate:
            ours, theirs = _replay(Cli(gate.server.address, rig.folder), series, files)
        name = series + (" (held out)" if series in HELD_OUT else "")
        against = "against Elementary's rule"
        yield rate(f"{name}: accidents stopped, {against}", ours.spoilt, theirs.spoilt)
        yield rate(f"{name}: real batches stopped", ours.real, theirs.real)
