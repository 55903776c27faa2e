"""The long run, which goes on after a finding. scripts/test-verdicts starts it."""

import argparse
import sys
import time
from collections import Counter

from verdicts import postgres
from verdicts.driver import Tally, play

# A new cluster now and then keeps PostgreSQL's catalog small.
_BATCHES_PER_CLUSTER = 2000


def _seeds(text: str) -> range:
    first, dash, last = text.partition("-")
    return range(int(first), int(last or sys.maxsize - 1 if dash else first) + 1)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/test-verdicts")
    parser.add_argument("batches", nargs="?", type=int, default=100_000, help="default: 100000")
    parser.add_argument("--seeds", type=_seeds, default="1-", help="N, FIRST-LAST or FIRST-")
    options = parser.parse_args()

    tally, seeds, started = Tally(), options.seeds, time.monotonic()
    found: Counter[str] = Counter()
    while seeds and tally.batches < options.batches:
        goal = min(options.batches, tally.batches + _BATCHES_PER_CLUSTER)
        with postgres.start() as backend:
            while seeds and tally.batches < goal:
                seed, seeds = seeds[0], seeds[1:]
                play(backend, seed, tally)
                for finding in tally.findings:
                    # The first of its sort is told in full.
                    text, sort = str(finding), finding.headline()
                    print(text.partition("\n")[0] if found[sort] else text, flush=True)
                    found[sort] += 1
                tally.findings.clear()
        rate = tally.batches / (time.monotonic() - started)
        progress = f"{tally.batches} batches, {found.total()} findings, {rate:.0f} batches a second"
        print(f"Up to seed {seed}: {progress}", flush=True)

    print("\nWhat happened:")
    for event, count in sorted(tally.events.items()):
        print(f"{count:8}  {event}")
    print(f"\n{tally.batches} batches, {found.total()} findings")
    for sort, count in sorted(found.items()):
        print(f"{count:8}  {sort}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
