"""The long run, which goes on after a finding. scripts/test-verdicts starts it."""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count

from verdicts import postgres
from verdicts.driver import FIRST_FEED_SEED, Tally, play

# A new cluster now and then keeps PostgreSQL's catalog small.
_BATCHES_PER_CLUSTER = 2000


def _seeds(text: str) -> range:
    first, dash, last = text.partition("-")
    return range(int(first), int(last or sys.maxsize - 1 if dash else first) + 1)


def _all_seeds() -> Iterator[int]:
    """Every third has a change feed."""
    plain = count(1)
    for feed in count(FIRST_FEED_SEED):
        yield from (next(plain), next(plain), feed)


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
    parser.add_argument(
        "--seeds", type=_seeds, help=f"N, FIRST-LAST or FIRST-; feeds start at {FIRST_FEED_SEED}"
    )
    options = parser.parse_args()
    batches = options.batches or (300 if options.lake else 100_000)

    seeds = count(1) if options.lake else _all_seeds()
    if options.seeds is not None:
        seeds = iter(options.seeds)

    tally, upcoming, started = Tally(), next(seeds, None), time.monotonic()
    found: Counter[str] = Counter()
    while upcoming is not None and tally.batches < batches:
        goal = min(batches, tally.batches + _BATCHES_PER_CLUSTER)
        with _on_both() if options.lake else _on_postgres() as play_seed:
            while upcoming is not None and tally.batches < goal:
                seed, upcoming = upcoming, next(seeds, None)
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
    for event, times in sorted(tally.events.items()):
        print(f"{times:8}  {event}")
    print(f"\n{tally.batches} batches, {found.total()} findings")
    for sort, times in sorted(found.items()):
        print(f"{times:8}  {sort}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
