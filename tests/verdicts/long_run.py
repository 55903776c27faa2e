"""One process's share of the long run, which goes on after a finding."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain

from verdicts import postgres
from verdicts.approvals import FIRST_APPROVAL_SEED, review
from verdicts.driver import Tally, play
from verdicts.life.game import FIRST_LIFE_SEED, live

# A new cluster now and then keeps PostgreSQL's catalog small.
_BATCHES_PER_CLUSTER = 2000

Player = Callable[[int, Tally], object]


def _game_of(seed: int) -> Callable[..., object]:
    if seed >= FIRST_APPROVAL_SEED:
        return review
    return live if seed >= FIRST_LIFE_SEED else play


@contextmanager
def _on_postgres() -> Iterator[Player]:
    with postgres.start() as backend:
        yield lambda seed, tally: _game_of(seed)(backend, seed, tally)


@contextmanager
def _on_both() -> Iterator[Player]:
    # Only this run needs PyIceberg to be installed.
    from lake.programs import Lake
    from verdicts.iceberg import Iceberg, play_on_both

    with Lake() as lake, postgres.start(lakes_file=lake.file) as backend:
        yield partial(play_on_both, backend, Iceberg(backend.client, lake))


def run(ranges: list[range], batches: int, lake: bool) -> tuple[Tally, Counter[str]]:
    """Plays a seed of each range in turn. Returns also how often each sort of finding came up."""
    seeds = chain.from_iterable(zip(*ranges, strict=False))
    tally, upcoming, started = Tally(), next(seeds, None), time.monotonic()
    found: Counter[str] = Counter()
    while upcoming is not None and tally.batches < batches:
        goal = min(batches, tally.batches + _BATCHES_PER_CLUSTER)
        with _on_both() if lake else _on_postgres() as play_seed:
            while upcoming is not None and tally.batches < goal:
                seed, upcoming = upcoming, next(seeds, None)
                play_seed(seed, tally)
                for finding in tally.findings:
                    # The first of its sort is told in full.
                    text, sort = f"After {tally.batches} batches: {finding}", finding.headline()
                    print(text.partition("\n")[0] if found[sort] else text, flush=True)
                    found[sort] += 1
                tally.findings.clear()
        rate = tally.batches / (time.monotonic() - started)
        progress = f"{tally.batches} batches, {found.total()} findings, {rate:.1f} batches a second"
        print(f"Up to seed {seed}: {progress}", flush=True)
    return tally, found
