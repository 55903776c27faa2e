"""Turns measurements into a Markdown table, and describes the machine."""

import os
import platform
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

from benchmarks import flights
from benchmarks.rig import SETTINGS, Rig
from harness.paths import CLI

_UNITS = {"s": 1, "ms": 1e3, "MB": 1e-6}

Samples = Sequence[float]
"""Seconds, or bytes."""


@dataclass(frozen=True)
class Row:
    measure: str
    ours: str
    other: str = ""
    ratio: str = ""


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def latest(samples: Mapping[str, Samples], unit: str = "s") -> str:
    """Each contender's last sample, as a line of progress."""
    return "  " + ", ".join(f"{name} {figure(each[-1:], unit)}" for name, each in samples.items())


def figure(samples: Samples, unit: str = "s") -> str:
    """The median, and the range if there is one."""
    middle, low, high = (f"{pick(samples) * _UNITS[unit]:.2f}" for pick in (median, min, max))
    return f"{middle} {unit}" + (f" ({low} to {high})" if low != high else "")


def share(measure: str, ours: Samples, other: Samples, unit: str = "s") -> Row:
    """Our median as a multiple of the other."""
    ratio = median(ours) / median(other)
    return Row(measure, figure(ours, unit), figure(other, unit), f"{ratio:.2f}x its time")


def speedup(measure: str, ours: Samples, other: Samples) -> Row:
    """The other median as a multiple of ours."""
    ratio = median(other) / median(ours)
    return Row(measure, figure(ours), figure(other), f"{ratio:.2f}x as fast")


def rate(measure: str, ours: Sequence[bool], other: Sequence[bool]) -> Row:
    """How often each side said yes."""

    def shown(answers: Sequence[bool]) -> str:
        return f"{mean(answers):.1%} ({sum(answers)} of {len(answers)})" if answers else "no case"

    return Row(measure, shown(ours), shown(other))


def table(rows: Sequence[Row]) -> str:
    header = ["Measure", "wapgate", "Compared with", "Ratio"]
    lines = [header, ["---"] * len(header), *(vars(row).values() for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def machine(rig: Rig) -> str:
    """The hardware, versions and settings."""
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    names = [*SETTINGS, "work_mem", "maintenance_work_mem"]
    settings = ", ".join(f"{name}={rig.admin.value(f'SHOW {name}')}" for name in names)
    version = subprocess.check_output([CLI, "--version"], text=True).split()[-1]
    return (
        f"- Scale {rig.scale:g} ({flights.count(rig.scale):,} rows), {rig.runs} run(s). Figures "
        "are medians, with their range. \n"
        f"- {len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}, "
        f"{memory:.0f} GiB, {platform.freedesktop_os_release()['PRETTY_NAME']}.\n"
        f"- wapgate {version}, PostgreSQL {rig.admin.value('SHOW server_version')}: {settings}."
    )
