"""Eight writers on two tables, while Trino maintains both and the gate's servers are killed.

A batch appends to `log`, overwrites a day of `days`, or does both. Each row names its batch, so the
tables alone tell what was served, and whether a refusal had a cause.
"""

import itertools
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from random import Random
from typing import Any

from pyiceberg.expressions import And, BooleanExpression, GreaterThanOrEqual, LessThan

from harness import GateError, Server, at_once, state, strategy, until
from lake.dataset import LakeDataset
from lake.maintenance import Maintenance
from lake.programs import arrow

WRITERS = 8
DAYS = 6
TABLES = ("log", "days")
PATIENCE = 600

_COLUMNS = "batch string, n int, ts timestamp"
_START = datetime(2026, 3, 1)


@dataclass
class Job:
    """`replaces` is the batch whose rows the writer found in its day."""

    id: str
    appends: bool
    day: int | None
    replaces: str = ""
    published: bool = False

    def rows(self) -> list[tuple[str, int, datetime]]:
        return [(self.id, n, _START + timedelta(self.day or 0, hours=23 * n)) for n in (0, 1)]


def _in_day(day: int) -> BooleanExpression:
    """Not as text, since PyIceberg's parser is not thread-safe."""
    start, end = ((_START + timedelta(each)).isoformat() for each in (day, day + 1))
    return And(GreaterThanOrEqual("ts", start), LessThan("ts", end))


class Crowd:
    """Goes on until `events` has all that is `wanted`, or gives up at four times the batches."""

    def __init__(self, ds: LakeDataset, start: Callable[[], Server], wanted: Counter[str]) -> None:
        self.ds, self.wanted, self._start = ds, wanted, start
        self.events: Counter[str] = Counter()
        self.first = [Job(f"first {day}", False, day, published=True) for day in range(DAYS)]
        self.jobs: list[Job] = []
        self._open: dict[str, float] = {}
        self._writing, self._failed = WRITERS, False
        self._lock = threading.Lock()

        days = {"mode": "replace_partitions", "partition_by": ["day(ts)"]}
        ds.apply(
            ds.table("log", columns=_COLUMNS, optional=True),
            ds.table("days", columns=_COLUMNS, optional=True, **days),
        )
        self.tables = [Maintenance(ds.lake, ds.target(name)) for name in TABLES]
        for table in self.tables:
            table.plant_orphan()
        branch = ds.open("first")
        for n in (0, 1):
            ds.append([job.rows()[n] for job in self.first], branch, "days")
        ds.audit("first")
        ds.publish("first")
        self._servers = [start(), start()]
        # The first batches all begin at one snapshot, and a compaction overtakes them.
        self._all_written = threading.Barrier(WRITERS, self._maintain, PATIENCE)

    def run(self) -> None:
        parts = [partial(self._writer, number) for number in range(WRITERS)]
        parts += [self._maintainer, self._killer]
        for each in at_once(*(partial(self._or_stop_all, part) for part in parts)):
            with suppress(threading.BrokenBarrierError):  # Another part has the cause.
                each.result()
        assert not self._all_written.broken

    def owner(self, day: int, ref: str = "main") -> str:
        """The batch that a day's rows are of. They must be all of its rows, and no others."""
        table = self.ds.lake.catalog.load_table(self.ds.target("days"))
        rows = table.scan(_in_day(day)).use_ref(ref).to_arrow().to_pylist()
        found = sorted(tuple(row.values()) for row in rows)
        assert found and found == Job(found[0][0], False, day).rows(), f"day {day} has {found}"
        return str(found[0][0])

    def _or_stop_all(self, part: Callable[[], None]) -> None:
        try:
            part()
        except BaseException:
            self._failed = True
            self._all_written.abort()
            raise

    def _count(self, event: str, times: int = 1) -> None:
        with self._lock:
            self.events[event] += times

    def _writer(self, number: int) -> None:
        random = Random(number)
        for turn in itertools.count():
            id = f"writer {number}, batch {turn}"
            day = random.randrange(DAYS) if turn else number // 2
            kind = random.randrange(4) if turn else (0, 0, 0, 1, 1, 2, 2, 3)[number]
            job = Job(id, appends=kind > 0, day=day if kind < 2 else None)
            if len(self.jobs) >= self.wanted["batches"]:  # Those may yet bring what is missing.
                self._wait(lambda: self.events["batches"] >= self.wanted["batches"])
            with self._lock:
                missing = self.wanted - self.events
                del missing["batches"]
                goal = self.wanted["batches"] * (4 if missing else 1)
                if self._failed or len(self.jobs) >= goal:
                    self._writing -= 1
                    return
                self.jobs.append(job)
                self._open[id] = time.time()
            self._write(job, self._call(random, "open", id))
            if turn == 0:
                self._all_written.wait()
            self._see_through(job, random)
            with self._lock:
                del self._open[id]
                self.events["batches"] += 1

    def _write(self, job: Job, branch: str) -> None:
        def commit(name: str, rows: list[Any], where: str = "") -> None:
            table = self.ds.lake.catalog.load_table(self.ds.target(name))
            write = partial(table.overwrite, overwrite_filter=where) if where else table.append
            write(arrow(rows, table.schema().as_arrow()), branch=branch)

        if job.appends:
            commit("log", job.rows())
        if job.day is not None:  # In two files, which leaves a compaction something to do.
            job.replaces = self.owner(job.day, branch)
            commit("days", job.rows()[:1], _in_day(job.day))
            commit("days", job.rows()[1:])

    def _see_through(self, job: Job, random: Random) -> None:
        try:
            audited = self._call(random, "audit", job.id)
            assert state(audited) == "PASSED", audited
            published = self._call(random, "publish", job.id, rebase=True)
        except GateError as error:
            if error.reason != "NOT_FAST_FORWARD":
                raise
            changed = job.day is not None and self.owner(job.day) != job.replaces
            assert changed, f"{job} has no conflict, and was refused: {error}"
            self._call(random, "discard", job.id)
            return self._count("conflicts")
        assert state(published) == "PUBLISHED", published
        job.published = True
        if strategy(published) == "REPLAY":
            self._count("replayed appends", job.appends)
            self._count("replayed days", job.day is not None)

    def _call(self, random: Random, verb: str, batch: str, **fields: Any) -> Any:
        """Repeats the call, as a client would, if its server was killed or it is told to."""
        deadline = time.monotonic() + PATIENCE
        while True:
            server = random.choice([each for each in self._servers if each.process.poll() is None])
            try:
                return getattr(self.ds.through(server.client), verb)(batch, **fields)
            except GateError as error:
                killed = (error.code, error.reason) == ("UNAVAILABLE", "")
                if not (killed or error.reason == "BUSY") or time.monotonic() > deadline:
                    raise
                self._count(f"{verb} cut off" if killed else f"{verb} busy")
                time.sleep(random.random() / 4)

    def _after_batches(self, count: int) -> bool:
        """Waits for so many more to end. False if the writers have stopped."""
        goal = self.events["batches"] + count
        self._wait(lambda: self.events["batches"] >= goal)
        return self._writing > 0 and not self._failed

    def _wait(self, condition: Callable[[], Any]) -> None:
        until(lambda: self._failed or not self._writing or condition(), "the writers", PATIENCE)

    def _maintainer(self) -> None:
        while self._after_batches(3):
            self._maintain()

    def _maintain(self) -> None:
        for name, table in zip(TABLES, self.tables, strict=True):
            self._count("compactions", table.compact())
            # As the manual asks, it spares what is younger than the oldest job that is running.
            with self._lock:
                before = min(self._open.values(), default=time.time())
            self._count("snapshots expired", table.expire(before))
            # The store rounds a file's time down to the second.
            self._count("orphans removed", table.remove_orphans(before - 1))
            table.plant_orphan()
            self.ds.rows(name)  # Raises if a served file is gone.

    def _killer(self) -> None:
        """Strikes while a publication is under way, or at any moment, in turn."""
        random, intents = Random(0), "SELECT count(*) FROM wapgate.intents WHERE dataset = %s"
        for turn in itertools.count():
            if not self._after_batches(3 if turn else 0):
                return
            spare, slot = self._start(), random.randrange(2)
            if turn % 2 == 0:
                self._wait(lambda: self.ds.db.value(intents, [self.ds.name]))
            victim, self._servers[slot] = self._servers[slot], spare
            victim.kill()
            self._count("kills", self._writing > 0)
