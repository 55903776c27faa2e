"""Runs the chosen groups, and prints the report."""

import argparse
import importlib
import signal
import sys
import time

from benchmarks.report import Row, machine, progress, table
from benchmarks.rig import Disagreement, private_rig

DEFAULT_GROUPS = [
    "load",
    "everyday",
    "peers",
    "locks",
    "small",
    "growth",
    "warehouse",
    "feeds",
    "losses",
    "bounds",
    "accidents",
    "anomaly",
]
GROUPS = [*DEFAULT_GROUPS, "lake", "lake_replays"]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description="Times wapgate against its rivals, and prints Markdown. Exits with 1 if their "
        "served rows or verdicts differ.",
    )
    parser.add_argument(
        "--scale", type=float, default=10, help="copies of the 336,776 flights (default: 10)"
    )
    parser.add_argument("--runs", type=int, default=3, help="turns of each rival (default: 3)")
    parser.add_argument(
        "--only",
        type=lambda text: text.split(","),
        default=DEFAULT_GROUPS,
        metavar="GROUP,...",
        help=f"some of {', '.join(GROUPS)} (default: all but the lake's)",
    )
    parser.add_argument("--list", action="store_true", help="name the chosen groups, and stop")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.only if name not in GROUPS]:
        parser.error(f"there is no group {unknown[0]!r}; choose from {', '.join(GROUPS)}")
    if not arguments.scale >= 0.1 or arguments.runs < 1:
        parser.error("--scale must be at least 0.1, and --runs at least 1")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    if arguments.list:
        print(*arguments.only)
        return 0
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Leave no database behind.
    rows: list[Row] = []
    with private_rig(arguments.scale, arguments.runs) as rig:
        try:
            for name in arguments.only:
                progress(f"{name}:")
                start = time.monotonic()
                rows += importlib.import_module(f"benchmarks.groups.{name}").measure(rig)
                progress(f"{name} took {time.monotonic() - start:.0f} s")
        except Disagreement as error:
            progress(f"FAILED: {error}")
            return 1
        finally:  # The groups that ended are worth having, whatever stopped the next.
            if rows:
                print(table(rows), machine(rig), sep="\n\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
