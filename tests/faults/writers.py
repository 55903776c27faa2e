"""Writers that send good and bad batches, and keep a record of what the gate acknowledged."""

import itertools
import random
from concurrent.futures import Future
from dataclasses import dataclass, field
from threading import Event
from typing import Any

from faults.fleet import Fleet
from harness import Dataset, GateError, lines, refused, state, strategy, until


@dataclass
class Feed:
    """A dataset in which each batch has one row in `head`, which counts its rows in `line`.

    Only the gate's checks keep `head.key` unique, and `line.v` from being negative.
    """

    ds: Dataset
    mode: str
    pattern: str
    strategy: str
    acknowledged: list[tuple[int, str, str]] = field(default_factory=list)
    """The signals that the gate's answers have promised."""

    def create(self) -> None:
        self.ds.sql("CREATE TABLE head (batch text, key int, size int); CREATE INDEX ON head (key)")
        self.ds.sql("CREATE TABLE line (batch text, v int); CREATE INDEX ON line (batch)")
        self.ds.apply(
            self.ds.table("head", "unique: {columns: [key]}", mode=self.mode),
            self.ds.table("line", "range: {column: v, min: 0}", mode=self.mode),
            pattern=self.pattern,
            strategy=self.strategy,
        )

    def __str__(self) -> str:
        return f"{self.mode}-{self.pattern}-{self.strategy}"


class Writer:
    """Settles each batch before it begins the next, so that no outcome stays unknown."""

    def __init__(self, name: str, feed: Feed, fleet: Fleet) -> None:
        self._name, self._feed, self._fleet = name, feed, fleet
        self._rng = random.Random(name)

    def run(self, stop: Event) -> None:
        deliver = self._load if self._feed.pattern == "tap" else self._stage_audit_publish
        for number in itertools.count():
            if stop.is_set():
                return
            batch, size, good = f"{self._name}-{number}", self._rng.randint(2, 9), number % 5 != 4
            key = len(self._feed.acknowledged)  # The feed's writers race for it.
            values = [*range(1, size), 0 if good else -1]
            data = {
                "head": lines("batch,key,size", f"{batch},{key},{size}"),
                "line": lines("batch,v", *(f"{batch},{value}" for value in values)),
            }
            deliver(batch, data, good)

    def _stage_audit_publish(self, batch: str, data: dict[str, str], good: bool) -> None:
        feed, insist = self._feed, self._fleet.insist
        may_lose_race = feed.mode == "append"
        insist(feed.ds, Dataset.stage, data, batch)
        verdict = state(insist(feed.ds, Dataset.audit, batch))
        assert verdict == ("PASSED" if good else "REJECTED") or good and may_lose_race, batch
        if verdict == "REJECTED":
            with refused("WRONG_STATE"):
                insist(feed.ds, Dataset.publish, batch)
            if self._rng.random() < 0.5:
                insist(feed.ds, Dataset.discard, batch)
            return
        try:
            published = insist(feed.ds, Dataset.publish, batch, rebase=True)
        except GateError as error:
            # The repeat of a call that rejected the batch finds it in the wrong state.
            if may_lose_race and error.reason in ("BATCH_REJECTED", "WRONG_STATE"):
                return
            raise
        assert strategy(published) == feed.strategy.upper()
        feed.acknowledged.append((published.publication.generation, "published", batch))

    def _load(self, batch: str, data: dict[str, str], good: bool) -> None:
        """For a feed with one writer."""
        feed, insist = self._feed, self._fleet.insist
        loaded = insist(feed.ds, Dataset.load, data, batch).batch
        assert state(loaded) == ("PUBLISHED" if good else "REJECTED"), batch
        if not good:
            return
        feed.acknowledged.append((loaded.publication.generation, "published", batch))
        if self._rng.random() < 0.3:
            undone = insist(feed.ds, Dataset.rollback, batch).publication
            feed.acknowledged.append((undone.rollback_generation, "rolled_back", batch))


def count_answers(feeds: list[Feed]) -> int:
    return sum(len(feed.acknowledged) for feed in feeds)


def wait_for_progress(feeds: list[Feed], answers: int, workers: list[Future[Any]]) -> None:
    """Waits for this many more acknowledged calls. Raises the error of a worker that failed."""

    def reached() -> bool:
        for worker in workers:
            if worker.done():
                worker.result()
        return count_answers(feeds) >= goal

    goal = count_answers(feeds) + answers
    until(reached, f"{answers} more publication(s) of {', '.join(map(str, feeds))}", timeout=90)
