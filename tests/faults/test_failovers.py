"""A synchronous standby is promoted under load, and has all that was acknowledged or signalled."""

import os
import random
from collections import Counter
from contextlib import ExitStack
from threading import Event

import psycopg
import pytest

from faults.fleet import Fleet
from faults.postgres import Postgres
from faults.readers import check_snapshot, read
from faults.retention import check_nothing_is_left
from faults.standby import Standby
from faults.writers import Feed, Writer, count_answers, wait_for_progress
from harness import Dataset, background, pb, until
from harness.cluster import short_folder

FAILOVERS = int(os.environ.get("WAPGATE_FAULT_FAILOVERS", "3"))
REPLICAS = 3
WRITERS = {
    ("replace", "wap", "swap"): 2,
    ("append", "wap", "copy"): 3,
    ("append", "tap", "copy"): 1,
    ("replace", "wap", "copy"): 2,
}
SIGNALS = "SELECT dataset, generation, kind::text, batch_id FROM wapgate.signals"


class Pair:
    """A primary and its synchronous standby, which take turns at two fixed addresses."""

    def __init__(self, stack):
        folder = stack.enter_context(short_folder())
        self._addresses = [folder / "a", folder / "b"]
        self._owners = [stack.enter_context(ExitStack()) for _ in self._addresses]
        self.primary = self._place(0, Postgres("wal_keep_size = 64MB\n", segment_megabytes=1))
        self.database = stack.enter_context(
            self.primary.create_database().but(
                host=",".join(map(str, self._addresses)), target_session_attrs="read-write"
            )
        )
        self.primary.admin.sql("ALTER SYSTEM SET synchronous_standby_names = '*'")
        self.primary.admin.sql("SELECT pg_reload_conf()")
        self._vacant = 1
        self.add_standby()

    def _place(self, slot, postgres):
        self._owners[slot].enter_context(postgres)
        self._addresses[slot].symlink_to(postgres.socket.parent)
        self._owners[slot].callback(self._addresses[slot].unlink)
        return postgres

    def add_standby(self):
        """Once it is promoted, its own commits wait for the next standby."""
        standby = Standby(self.primary, "synchronous_standby_names = '*'\n")
        self.standby = self._place(self._vacant, standby)
        query = "SELECT count(*) FROM pg_stat_replication WHERE sync_state = 'sync'"
        until(lambda: self.primary.admin.value(query), "the standby to be synchronous")

    def waiting_commits(self):
        query = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
        return self.primary.admin.value(query)

    def fail_over(self):
        self.primary.crash()
        self._vacant = 1 - self._vacant
        self._owners[self._vacant].close()
        self.standby.promote()
        self.primary = self.standby


class Consumers:
    """Note every signal that they see, in the view or from WaitForSignal."""

    def __init__(self, stop):
        self._stop = stop
        self.seen = {"the view": set(), "WaitForSignal": set()}
        self.polls = 0

    def poll(self, database):
        with database.but() as db:
            while not self._stop.wait(0.05):
                try:
                    self.seen["the view"].update(db.sql(SIGNALS))
                    self.polls += 1
                except psycopg.OperationalError:
                    db.close()

    def wait(self, ds, fleet):
        after = 0
        while not self._stop.is_set():
            fields = {"after_generation": after, "timeout": {"seconds": 1}}
            response = fleet.insist(ds, Dataset.call, "WaitForSignal", **fields)
            if response.HasField("signal"):
                signal = response.signal
                after = signal.generation
                kind = pb.SignalKind.Name(signal.kind).removeprefix("SIGNAL_KIND_").lower()
                self.seen["WaitForSignal"].add((ds.name, after, kind, signal.batch_id))


def cut_off_standby(pair, feeds, consumers):
    """Lets commits pile up that the standby will never get, and a consumer look at them."""
    pair.standby.disconnect()
    goal = count_answers(feeds) + sum(WRITERS.values())
    until(lambda: pair.waiting_commits() >= 2 or count_answers(feeds) >= goal, "calls to commit")
    polls = consumers.polls
    until(lambda: consumers.polls >= polls + 2, "a consumer to look")


def check_nothing_is_lost(database, feeds, consumers):
    promised = {way: set(seen) for way, seen in consumers.seen.items()}
    promised["an answer"] = {(feed.ds.name, *each) for feed in feeds for each in feed.acknowledged}
    with database.but() as db:
        kept = set(db.sql(SIGNALS))
    lost = {way: signals - kept for way, signals in promised.items() if signals - kept}
    assert lost == {}


@pytest.mark.timeout(120 + 20 * FAILOVERS)
def test_no_acknowledged_or_signalled_publication_is_lost(stack):
    pair = Pair(stack)
    database = pair.database
    fleet = stack.enter_context(Fleet(database, REPLICAS))
    feeds = [Feed(Dataset(fleet.servers[0].client, database), *kind) for kind in WRITERS]
    for feed in feeds:
        with feed.ds.db:
            feed.create()

    stop = Event()
    stack.callback(stop.set)
    consumers = Consumers(stop)
    readers = [background(read, feed, stop) for feed in feeds]
    workers = [*readers, background(consumers.poll, database)]
    for feed, count in zip(feeds, WRITERS.values(), strict=True):
        workers.append(background(consumers.wait, feed.ds, fleet))
        workers += [background(Writer(f"{feed}-{n}", feed, fleet).run, stop) for n in range(count)]

    hits = Counter()
    for failover in range(FAILOVERS):
        for feed in random.sample(feeds, len(feeds)):  # The last has only just been answered.
            wait_for_progress([feed], 2, workers)
        repeated = fleet.failures["DATABASE_UNAVAILABLE"]
        if failover % 2 == 0:
            cut_off_standby(pair, feeds, consumers)
        hits["commits in flight"] += pair.waiting_commits()
        pair.fail_over()
        # No commit shows until there is a standby again, so a repeated call cannot hide a loss.
        check_nothing_is_lost(database, feeds, consumers)
        pair.add_standby()
        hits["failovers that broke a call"] += fleet.failures["DATABASE_UNAVAILABLE"] > repeated
    for feed in feeds:
        wait_for_progress([feed], 2, workers)
    stop.set()
    for worker in workers:
        worker.result()

    answers = {str(feed): len(feed.acknowledged) for feed in feeds}
    seen = {way: len(signals) for way, signals in consumers.seen.items()}
    snapshots = [reader.result() for reader in readers]
    print(f"{FAILOVERS} failovers: {dict(hits)}\nacknowledged: {answers}\nsignals seen: {seen}")
    print(f"repeated calls: {dict(fleet.failures)}\nsnapshots checked: {sum(snapshots)}")
    assert hits["failovers that broke a call"] > FAILOVERS // 2, "too few failovers hit a call"
    assert hits["commits in flight"] >= FAILOVERS // 2, "too few failovers hit a commit"
    assert min(seen.values()) >= count_answers(feeds) // 2, "too few signals were seen"
    assert min(snapshots) >= FAILOVERS // 2, "too few snapshots were read"

    check_nothing_is_lost(database, feeds, consumers)
    check_nothing_is_left(database)
    assert [server.process.poll() for server in fleet.servers] == [None] * REPLICAS
    for feed in feeds:
        with feed.ds.db as db:
            assert feed.ds.signals() == sorted(feed.acknowledged), f"{feed}: not exactly once"
            check_snapshot(feed, db)
