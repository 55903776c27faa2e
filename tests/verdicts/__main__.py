"""The long run. scripts/test verdicts starts it."""

import argparse
import math
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from verdicts.approvals import FIRST_APPROVAL_SEED
from verdicts.driver import FIRST_ANY_ORDER_SEED, FIRST_APPEND_SEED, FIRST_FEED_SEED
from verdicts.life.game import FIRST_LIFE_SEED
from verdicts.long_run import run

_PLAIN, _FEEDS = range(1, FIRST_APPEND_SEED), range(FIRST_FEED_SEED, FIRST_LIFE_SEED)
_APPENDS = range(FIRST_APPEND_SEED, FIRST_FEED_SEED)
_ANY_ORDER = range(FIRST_ANY_ORDER_SEED, FIRST_FEED_SEED)
_LIVES = range(FIRST_LIFE_SEED, FIRST_APPROVAL_SEED)
_APPROVALS = range(FIRST_APPROVAL_SEED, sys.maxsize)


def _seeds(text: str) -> list[range]:
    first, dash, last = text.partition("-")
    return [range(int(first), int(last or sys.maxsize - 1 if dash else first) + 1)]


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/test verdicts")
    parser.add_argument("batches", nargs="?", type=int, help="default: 100000, or 300 with --lake")
    parser.add_argument("--lake", action="store_true", help="compare a lake with PostgreSQL")
    parser.add_argument("--jobs", type=int, default=1, help="how many gates to test at once")
    parser.add_argument(
        "--seeds",
        type=_seeds,
        help=f"N, FIRST-LAST or FIRST-; direct appends start at {FIRST_APPEND_SEED},"
        f" feeds at {FIRST_FEED_SEED}, whole lives at"
        f" {FIRST_LIFE_SEED}, and approvals at {FIRST_APPROVAL_SEED}; in a lake, batches are"
        f" published in any order from {FIRST_ANY_ORDER_SEED}",
    )
    options = parser.parse_args()
    share = math.ceil((options.batches or (300 if options.lake else 100_000)) / options.jobs)
    ranges = options.seeds or (
        [_PLAIN, _ANY_ORDER]
        if options.lake
        else [_PLAIN, _LIVES[::2], _FEEDS, _LIVES[1::2], _APPROVALS, _APPENDS]
    )

    # gRPC does not survive a fork.
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        jobs = [
            pool.submit(run, [each[job :: options.jobs] for each in ranges], share, options.lake)
            for job in range(options.jobs)
        ]
        tallies, findings = zip(*(job.result() for job in jobs), strict=True)

    print("\nWhat happened:")
    for event, times in sorted(sum((tally.events for tally in tallies), Counter()).items()):
        print(f"{times:8}  {event}")
    found = sum(findings, Counter())
    print(f"\n{sum(tally.batches for tally in tallies)} batches, {found.total()} findings")
    for sort, times in sorted(found.items()):
        print(f"{times:8}  {sort}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
