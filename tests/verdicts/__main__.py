"""The long run, which goes on after a finding. scripts/test-verdicts starts it."""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from verdicts import postgres
from verdicts.driver import Tally, play

# A new cluster now and then keeps PostgreSQL's catalog small.
_BATCHES_PER_CLUSTER = 2000


def _seeds(text: str) -> range:
    first, dash, last = text.partition("-")
    return range(int(first), int(last or sys.maxsize - 1 if dash else first) + 1)


@contextmanager
def _on_postgres() -> Iterator[Callable[[int, Tally], object]]:
    with postgres.start() as backend:
        yield partial(play, backend)


@contextmanager
def _on_both() -> Iterator[Callable[[int, Tally], object]]:
    # Only this run needs PyIceberg to be installed.
    from lake.programs import Lake
    from verdicts.iceberg import Iceberg, play_on_both

    with Lake() as lake, postgres.start(lakes_file=lake.file) as backend:
        yield partial(play_on_both, backend, Iceberg(backend.client, lake))


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/test-verdicts")
    parser.add_argument("batches", nargs="?", type=int, help="default: 100000, or 300 with --lake")
    parser.add_argument("--lake", action="store_true", help="compare a lake with PostgreSQL")
    parser.add_argument("--seeds", type=_seeds, default="1-", help="N, FIRST-LAST or FIRST-")
    options = parser.parse_args()
    batches = options.batches or (300 if options.lake else 100_000)

    tally, seeds, started = Tally(), options.seeds, time.monotonic()
    found: Counter[str] = Counter()
    while seeds and tally.batches < batches:
        goal = min(batches, tally.batches + _BATCHES_PER_CLUSTER)
        with _on_both() if options.lake else _on_postgres() as play_seed:
            while seeds and tally.batches < goal:
                seed, seeds = seeds[0], seeds[1:]
                play_seed(seed, tally)
                for finding in tally.findings:
                    # The first of its sort is told in full.
                    text, sort = str(finding), finding.headline()
                    print(text.partition("\n")[0] if found[sort] else text, flush=True)
                    found[sort] += 1
                tally.findings.clear()
        rate = tally.batches / (time.monotonic() - started)
        progress = f"{tally.batches} batches, {found.total()} findings, {rate:.1f} batches a second"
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
