"""A publish or a rollback of two tables is broken off at each of its requests to the catalog."""

import itertools
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

import faults.proxy
from faults.server import Disposable
from harness import GateError, Server, state, until
from lake.proxy import Cut

FAULTS = ["kill after", "outage before"]
FAULTS += [
    pytest.param(fault, marks=pytest.mark.long)
    for fault in ("blip before", "blip after", "kill before", "outage after")
]

TABLES = "tu"
DONE = {"Publish": "PUBLISHED", "Rollback": "ROLLED_BACK"}
NOT_DONE = {"Publish": "PASSED", "Rollback": "PUBLISHED"}


class Fault:
    """A proxy's rule that strikes at the request with this number, before or after it takes effect.

    A "blip" loses one connection, an "outage" all later ones too, and a "kill" ends the server.
    """

    def __init__(self, kind, number, after, catalog, victim):
        self.kind, self.number, self.after = kind, number, after
        self._catalog, self._victim = catalog, victim
        self._numbers = itertools.count(1)
        self.struck = None

    def __call__(self, request):
        if next(self._numbers) == self.number:
            if self.after:
                self._catalog.forward(request)
            self.struck = request
            if self.kind == "kill":
                self._victim.kill()
            raise Cut
        if self.struck and self.kind != "blip":
            raise Cut


class Trial:
    """One dataset, whose batches each meet a fault as they are published and rolled back.

    The victim reaches the catalog through the proxy, and the other replica directly. The janitors
    of both are held still, so that each request belongs to the call under test.
    """

    def __init__(self, proxied):
        self.proxied, self.events, self.signals = proxied, Counter(), []
        self._batches = (f"b{number}" for number in itertools.count(1))
        self._victims = [self._start(proxied.lakes_file()) for _ in range(3)]
        self.ds = proxied.dataset(self._ready(self._start(proxied.lake.file)))
        tables = [self.ds.table(name, columns="id long", mode="replace") for name in TABLES]
        self.ds.adopt(*tables)
        self.base = self.mains()
        self.ds.stage(dict.fromkeys(TABLES, [1]), "written")
        branch = self.ds.open("written")
        self.head = [self.ds.refs(table)[branch] for table in TABLES]

    def _start(self, lakes_file):
        stack, database = self.proxied.stack, self.proxied.database
        socket = Path(database.settings["host"], f".s.PGSQL.{database.settings['port']}")
        records = stack.enter_context(faults.proxy.Proxy(socket))
        server = Disposable(database_url=records.url(database), lakes_file=lakes_file)
        return stack.enter_context(server), records

    def _ready(self, started):
        server, records = started
        until(lambda: "janitor" in records.held_sweeps, "the janitor to be held")
        return server

    def victim(self):
        """A server that is alive. It has read the catalog's configuration, as most would have."""
        if self._victims[0][0].process.poll() is not None:
            self._victims = [*self._victims[1:], self._start(self.proxied.lakes_file())]
        server, *_ = [self._ready(each) for each in self._victims[:2]]
        self.ds.through(server.client).open("written")
        return server

    def mains(self):
        return [self.ds.main(table) for table in TABLES]

    def new_batch(self):
        """A batch that has passed. All have the same snapshots, which spares writing them."""
        batch = next(self._batches)
        branch = self.ds.open(batch)
        for table, head in zip(TABLES, self.head, strict=True):
            self.ds.lake.point(self.ds.target(table), **{branch: head})
        assert state(self.ds.audit(batch)) == "PASSED"
        return batch

    def strike(self, method, batch, kind, number, after, by_janitor):
        """Calls the method under a fault, and sees it through. Says whether the fault struck."""
        victim = self.victim()
        fault = Fault(kind, number, after, self.proxied.catalog, victim)
        answered = False
        with self.proxied.catalog.following(fault):
            try:
                self.ds.through(victim.client).call(method, batch_id=batch)
                answered = True
            except GateError as error:
                reason = "" if kind == "kill" else "LAKE_UNAVAILABLE"
                assert (error.code, error.reason) == ("UNAVAILABLE", reason), error
        assert self.mains() in (self.base, self.head)
        if fault.struck:
            self.events[method, "struck"] += 1
            self.events[method, "struck at the commit"] += fault.struck.moves_main()

        if self.intents():
            assert not answered
            assert self.ds.signals() == self.signals
            assert state(self.ds.get(batch)) == {"Publish": "PUBLISHING"}.get(method, "PUBLISHED")
            self.events[method, "janitor" if by_janitor else "repeat"] += 1
            if by_janitor:
                with self.janitor():
                    until(lambda: not self.intents(), "the janitor to settle the intent")
        done = False
        if not self.intents():
            done = state(self.ds.get(batch)) == DONE[method]
            assert done or not answered
            self.assert_outcome(method, batch, done)
        repeated = self.ds.call(method, batch_id=batch).repeated
        assert repeated or not done
        self.conclude(method, batch)
        return bool(fault.struck)

    def conclude(self, method, batch):
        self.assert_outcome(method, batch, done=True)
        self.signals = self.ds.signals()

    def assert_outcome(self, method, batch, done):
        signal = (len(self.signals) + 1, DONE[method].lower(), batch)
        signals = self.signals + [signal] * done
        assert state(self.ds.get(batch)) == (DONE if done else NOT_DONE)[method]
        assert self.mains() == (self.head if done == (method == "Publish") else self.base)
        assert (self.ds.signals(), self.ds.generation()) == (signals, len(signals))
        assert not self.intents()

    def intents(self):
        return self.ds.db.value("SELECT count(*) FROM wapgate.intents")

    def janitor(self):
        database, lake = self.proxied.database, self.proxied.lake
        return Server(database_url=database.url, lakes_file=lake.file, sweep_interval="1s")

    def assert_nothing_is_left(self):
        self.ds.discard("written")
        with self.janitor():
            for table in TABLES:
                self.ds.wait_for_refs(table=table)


@pytest.mark.timeout(600)
@pytest.mark.parametrize("fault", FAULTS)
def test_it_ends_done_once_whichever_request_fails(proxied, fault):
    trial, kind, after = Trial(proxied), fault.split()[0], fault.endswith("after")
    for number in itertools.count(1):
        batch, by_janitor = trial.new_batch(), number % 3 == after
        print(f"{fault} request {number} of batch {batch}")
        struck = [trial.strike(call, batch, kind, number, after, by_janitor) for call in DONE]
        if not any(struck):
            break
    trial.assert_nothing_is_left()
    print(trial.events)
    for method in DONE:
        assert trial.events[method, "struck"] >= 7
        assert trial.events[method, "struck at the commit"] == 1
        if kind != "blip":
            assert trial.events[method, "janitor"] and trial.events[method, "repeat"]


@pytest.mark.parametrize("method", DONE)
def test_a_commit_that_arrives_late_changes_nothing(proxied, method):
    """The tables are back where the commit expects them by the time that it arrives."""
    trial, late = Trial(proxied), []
    batch, victim = trial.new_batch(), trial.victim()
    if method == "Rollback":
        trial.ds.publish(batch)

    def keep_and_kill(request):
        if request.moves_main():
            late.append(request)
            victim.kill()
            raise Cut

    with proxied.catalog.following(keep_and_kill), pytest.raises(GateError):
        trial.ds.through(victim.client).call(method, batch_id=batch)
    trial.ds.call(method, batch_id=batch)
    if method == "Publish":
        trial.ds.rollback(batch)
    else:
        trial.ds.publish(trial.new_batch())
    mains = trial.mains()
    assert [proxied.catalog.forward(request).status for request in late] == [409]
    assert trial.mains() == mains


def test_an_unsettled_publication_can_neither_be_discarded_nor_overtaken(proxied):
    trial = Trial(proxied)
    first, second, victim = trial.new_batch(), trial.new_batch(), trial.victim()

    def kill(request):
        if request.moves_main():
            proxied.catalog.forward(request)
            victim.kill()
            raise Cut

    with proxied.catalog.following(kill), pytest.raises(GateError):
        trial.ds.through(victim.client).publish(first)
    assert state(trial.ds.get(first)) == "PUBLISHING"
    for method, batch in (("Discard", first), ("Audit", first), ("Publish", second)):
        with suppress(GateError):
            trial.ds.call(method, batch_id=batch)
    trial.ds.publish(first)
    trial.assert_outcome("Publish", first, done=True)
    assert state(trial.ds.get(second)) == "PASSED"
