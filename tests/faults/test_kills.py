"""Three replicas, eight writers and four readers, while servers and PostgreSQL are killed."""

import os
import random
from threading import Event

import pytest

from faults.fleet import Fleet
from faults.readers import check_snapshot, read
from faults.retention import check_nothing_is_left
from faults.writers import Feed, Writer, wait_for_progress
from harness import Dataset, background

KILLS = int(os.environ.get("WAPGATE_FAULT_KILLS", "20"))
KILLS_TO_A_CRASH = 4
ANSWERS_TO_A_KILL = 4
REPLICAS = 3
WRITERS = {
    ("append", "wap", "copy"): 3,
    ("append", "tap", "copy"): 1,
    ("replace", "wap", "copy"): 2,
    ("replace", "wap", "swap"): 2,
}


@pytest.mark.timeout(300 + 10 * KILLS)
def test_the_promises_hold_while_processes_are_killed(postgres, database, stack):
    fleet = stack.enter_context(Fleet(database, REPLICAS))
    feeds = [Feed(Dataset(fleet.servers[0].client, database), *kind) for kind in WRITERS]
    for feed in feeds:
        with feed.ds.db:
            feed.create()

    stop = Event()
    stack.callback(stop.set)
    readers = [background(read, feed, stop) for feed in feeds]
    workers = readers + [
        background(Writer(f"{feed}-{number}", feed, fleet).run, stop)
        for feed, count in zip(feeds, WRITERS.values(), strict=True)
        for number in range(count)
    ]
    for kill in range(1, KILLS + 1):
        if kill % KILLS_TO_A_CRASH:
            wait_for_progress(feeds, ANSWERS_TO_A_KILL, workers)
            fleet.kill(random.randrange(REPLICAS))
        else:
            for feed in random.sample(feeds, len(feeds)):  # The last has only just been answered.
                wait_for_progress([feed], 1, workers)
            postgres.crash()
            postgres.start()
    wait_for_progress(feeds, ANSWERS_TO_A_KILL, workers)
    stop.set()
    for worker in workers:
        worker.result()

    answers = {str(feed): len(feed.acknowledged) for feed in feeds}
    snapshots = [reader.result() for reader in readers]
    crashes = KILLS // KILLS_TO_A_CRASH
    print(f"{KILLS - crashes} servers killed, {crashes} crashes of PostgreSQL")
    print(f"acknowledged: {answers}\nrepeated calls: {dict(fleet.failures)}")
    print(f"snapshots checked: {sum(snapshots)}")
    assert fleet.failures["NO_ANSWER"] >= (KILLS - crashes) // 2, "too few kills hit a call"
    assert fleet.failures["DATABASE_UNAVAILABLE"] >= crashes, "too few crashes hit a call"
    assert min(snapshots) >= KILLS // 2, "too few snapshots were read"

    check_nothing_is_left(database)
    assert [server.process.poll() for server in fleet.servers] == [None] * REPLICAS
    for feed in feeds:
        with feed.ds.db as db:
            assert feed.ds.signals() == sorted(feed.acknowledged), f"{feed}: not exactly once"
            check_snapshot(feed, db)
