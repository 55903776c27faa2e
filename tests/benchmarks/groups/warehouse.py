"""Everyday calls in a big warehouse, and many writers on one dataset.

One warehouse is measured as it grows: with 20 datasets, with 2,000 that have a batch each, and with
100,000 batches. Half of those belong to the dataset that single calls are about. A list of every
dataset is compared with the second stage, and all else with the first. Contracts are applied
through the gate, and the history is copies of a real batch's records.
"""

import hashlib
import itertools
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import yaml

from benchmarks import flights
from benchmarks.gate import SERVED, Gate
from benchmarks.groups import small
from benchmarks.report import Row, figure, progress
from benchmarks.rig import Rig, agree, timed
from harness import (
    Cli,
    Client,
    Console,
    Receiver,
    Server,
    Visitor,
    at_once,
    lines,
    state,
    until,
    write_webhooks,
)
from harness.history import add_history
from harness.meter import SWEEP_ENDS, Meter, Work

FEW = 20
TEAM = 10
CONTRACTS_A_CALL = 100
WRITERS = 16
TOKENS = {"root": "admin *", "named": "reader d0000?", "walled": "reader * team"}

Cost = tuple[Work, list[float]]
"""With the seconds that each try took, if a user waits for it."""


def _name(number: int) -> str:
    return f"d{number:05}"


BUSY = _name(0)


def _contract(number: int, **keys: Any) -> str:
    """A quarter of the tables refer to a shared one, and a tenth have a sensitive column."""
    checks: list[dict[str, Any]] = [{"not_null": {"column": "id"}}, {"unique": {"columns": ["id"]}}]
    if number % 4 == 3:
        checks.append({"relationships": {"columns": ["carrier"], "to": "bench.airlines"}})
    note = {"name": "note", "type": "text"} | ({"sensitive": True} if number % 10 == 9 else {})
    table = {
        "name": "t",
        "target": f"{'team' if number < TEAM else 'bench'}.{_name(number)}",
        "mode": "replace",
        "columns": [{"name": "id", "type": "int"}, {"name": "carrier", "type": "text"}, note],
        "checks": checks,
    }
    contract = {"dataset": _name(number), "keep_records": "90d", "tables": [table]}
    return yaml.safe_dump(contract | keys, sort_keys=False)


def _publish(client: Client, dataset: str, batch_id: str, data: str) -> None:
    batch = {"dataset": dataset, "batch_id": batch_id}
    client.stream("StageBatch", [{"header": batch, "data": data.encode(), "last": True}])
    client.call("Audit", **batch)
    agree("the batch", state(client.call("Publish", **batch).batch), "PUBLISHED")


class Warehouse:
    """A gate with tokens, and its console. They last as long as `stack`."""

    def __init__(self, rig: Rig, stack: ExitStack) -> None:
        self._rig = rig
        tokens = rig.folder / "tokens"
        tokens.write_text(
            "".join(
                f"{name} {rights} sha256:{hashlib.sha256(name.encode()).hexdigest()}\n"
                for name, rights in TOKENS.items()
            )
        )
        self._gate = stack.enter_context(rig.gate(tokens_file=tokens, sweep_interval="1h"))
        address = self._gate.server.address
        self._client = stack.enter_context(closing(Client(address, "root")))
        self._visitor = Visitor(stack.enter_context(Console(address)).url)
        self._visitor.sign_in("root")
        self._receiver = stack.enter_context(Receiver())
        log = rig.folder / "data" / "postgres.log"
        self._meter = Meter(rig.admin, self._gate.db, log)
        # An idle replica opens one connection or two, and what that reads would drown the rest.
        self._idle_meter = Meter(rig.admin, self._gate.db, log, only_records=True)
        self._numbers = itertools.count(1)
        self._datasets = 0
        self._gate.db.sql("CREATE SCHEMA team")

    def add_datasets(self, total: int) -> None:
        """Each gets one batch."""
        new = range(self._datasets, total)
        for at in range(0, len(new), CONTRACTS_A_CALL):
            contracts = [{"yaml": _contract(number)} for number in new[at : at + CONTRACTS_A_CALL]]
            self._client.call("ApplyContracts", contracts=contracts)
        if self._datasets == 0:
            self._replace()
        add_history(self._gate.db, BUSY, [_name(number) for number in new])
        self._datasets = total

    def add_batches(self, count: int) -> None:
        others = [_name(number % self._datasets) for number in range(count // 2)]
        add_history(self._gate.db, BUSY, [BUSY] * (count // 2) + others)

    def _replace(self) -> None:
        number = next(self._numbers)
        data = lines("id,carrier,note", *(f"{row},UA,{number}" for row in range(10)))
        _publish(self._client, BUSY, f"batch-{number}", data)

    def _apply(self) -> None:
        every = f"{next(self._numbers)}h"
        self._client.call("ApplyContract", yaml=_contract(1, expect_every=every))

    def _command(self, token: str, *args: str) -> str:
        cli = Cli(self._gate.server.address, self._rig.folder)
        cli.env["WAPGATE_TOKEN"] = token
        return cli(*args).stdout

    def _list(self, token: str, datasets: int) -> None:
        agree("the datasets listed", self._command(token, "list").count("PUBLISHED"), datasets)

    def _scrape(self) -> None:
        page = self._gate.server.scrape()
        agree("the datasets scraped", page.count("\nwapgate_generation{"), self._datasets)

    def _visit(self, link: str, words: str) -> None:
        agree(f"the page {link}", words in self._visitor.get(link).text, True)

    def _await(self, words: str = SWEEP_ENDS) -> None:
        with self._meter.awaiting(words):
            pass
        time.sleep(0.1)  # What follows it in the same round counts too.

    def _settle(self) -> None:
        time.sleep(1)  # The gate sweeps half a second after an apply.
        self._rig.settle(self._gate)
        self._rig.analyze()
        self._rig.disconnect(self._gate)

    def _cost(self, action: Callable[[], object], then: Callable[[], None] = lambda: None) -> Cost:
        """What follows the action counts as work, but is not waited for."""
        work = self._meter.measure(lambda: (action(), then()))
        action()
        seconds = [timed(action) for _ in range(self._rig.runs)]
        then()
        return work, seconds

    def _idle(self, words: str, **flags: Any) -> Cost:
        """Of another replica, for each statement with these words."""
        with ExitStack() as stack:
            with self._meter.awaiting():
                stack.enter_context(Server(database_url=self._gate.db.url, **flags))
            return self._idle_meter.measure(partial(self._await, words), times=3), []

    def whole_lists(self) -> dict[str, Cost]:
        self._settle()
        actions = {
            "A scrape of `/metrics`": self._scrape,
            "`list`": partial(self._list, "root", self._datasets),
            "The console's front page": partial(self._visit, "/", _name(self._datasets - 1)),
        }
        costs = {name: self._cost(action) for name, action in actions.items()}
        sweep = self._idle(SWEEP_ENDS, sweep_interval="500ms")
        return costs | {"An idle sweep, with `keep_records` on every dataset": sweep}

    def single_calls(self) -> dict[str, Cost]:
        self._settle()
        command = partial(self._command, "root")
        actions = {
            f"`list`, by a token for {TEAM} datasets": partial(self._list, "named", TEAM),
            "The same by a token for their schema": partial(self._list, "walled", TEAM),
            "`list DATASET --limit 2`": partial(command, "list", BUSY, "--limit", "2"),
            "`list --state rejected`": partial(command, "list", "--state", "rejected"),
            "`log --limit 5`": partial(command, "log", BUSY, "--limit", "5"),
            "`show`": partial(command, "show", BUSY),
        }
        costs = {name: self._cost(action) for name, action in actions.items()}
        hooks = write_webhooks(self._rig.folder, team={"url": self._receiver.url})
        poll = self._idle("wapgate.deliveries", webhooks_file=hooks, sweep_interval="1h")
        self._gate.db.sql("DELETE FROM wapgate.webhooks")
        return costs | {
            "A webhook's look at its queue": poll,
            "Applying one contract": self._cost(self._apply, self._await),
            "Replacing 10 rows by three RPCs": self._cost(self._replace, self._await),
        }


def _compared(name: str, ours: Cost, other: Cost) -> Row:
    def shown(work: Work, seconds: list[float]) -> str:
        counts = f"{work.buffers:,.0f} buffers, {work.statements:,.0f} statements"
        return f"{counts}, {figure(seconds, 'ms')}" if seconds else counts

    ratios = [
        f"{ours[0].buffers / max(other[0].buffers, 1):.2f}x its buffers",
        f"{ours[0].statements / other[0].statements:.2f}x its statements",
    ]
    if ours[1]:
        ratios.append(f"{median(ours[1]) / median(other[1]):.2f}x its time")
    return Row(name, shown(*ours), shown(*other), ", ".join(ratios))


def growth(rig: Rig) -> Iterator[Row]:
    datasets = max(2 * FEW, round(200 * rig.scale))
    batches = round(10_000 * rig.scale)
    with ExitStack() as stack:
        warehouse = Warehouse(rig, stack)
        warehouse.add_datasets(FEW)
        few = warehouse.single_calls()
        warehouse.add_datasets(datasets)
        progress(f"  {datasets:,} datasets")
        young = warehouse.whole_lists()
        warehouse.add_batches(batches - datasets)
        progress(f"  {batches:,} batches")
        size = f"{datasets:,} datasets and {batches:,} batches"
        for name, cost in warehouse.whole_lists().items():
            yield _compared(f"{name}: {size}, against a batch each", cost, young[name])
        for name, cost in warehouse.single_calls().items():
            yield _compared(f"{name}: {size}, against {FEW} of each", cost, few[name])


def _stat(pid: int) -> list[str]:
    """From the process's state on."""
    return Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()


def _processor_seconds(gate: Gate) -> float:
    """Of the server, and of all the processes that PostgreSQL has or has had."""
    postmaster = _stat(gate.db.value("SELECT pg_backend_pid()"))[1]
    children = Path(f"/proc/{postmaster}/task/{postmaster}/children").read_text().split()
    ticks = 0
    for pid in [gate.server.process.pid, *map(int, children), int(postmaster)]:
        with suppress(FileNotFoundError, ProcessLookupError):  # Its parent then has its time.
            ticks += sum(map(int, _stat(pid)[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def writers(rig: Rig) -> Row:
    """The batches are those of the group `small`, and their sweep counts too."""
    contract = flights.contract("append")
    (table,) = contract["tables"]
    table["checks"] = [check for check in table["checks"] if check["name"] in small.CHECKS]
    del table["indexes"]
    appends = WRITERS * max(1, round(rig.scale * 0.4))
    numbers = itertools.count()
    rates: dict[int, list[float]] = {WRITERS: [], 1: []}

    def append(gate: Gate, files: list[str]) -> None:
        for data in files:
            _publish(gate.server.client, "flights", gate.new_id(), data)

    def burst(gate: Gate, count: int) -> float:
        firsts = [1 + small.ROWS * next(numbers) for _ in range(appends)]
        files = ["".join(flights.lines(small.ROWS, first)) for first in firsts]
        before = _processor_seconds(gate)
        for each in at_once(*(partial(append, gate, files[at::count]) for at in range(count))):
            each.result()
        until(gate.is_swept, "the gate's sweep", timeout=300)
        return appends / (_processor_seconds(gate) - before)

    with rig.gate() as gate:
        gate.apply(contract)
        burst(gate, WRITERS)
        rig.settle(gate)
        rig.analyze()
        # Those have every connection plan its statements anew, so they come before the warm-up.
        for _ in range(2):
            burst(gate, WRITERS)
        for _ in range(rig.runs):
            for count, samples in rates.items():
                samples.append(burst(gate, count))
        served = gate.db.value(f"SELECT count(*) FROM {SERVED}")
        agree("the rows appended", served, small.ROWS * next(numbers))
    many, one = (median(samples) for samples in rates.values())
    return Row(
        f"Appends of {small.ROWS:,} rows a processor second: {WRITERS} writers, against one",
        f"{many:.1f}",
        f"{one:.1f}",
        f"{many / one:.2f}x as many",
    )


def measure(rig: Rig) -> Iterator[Row]:
    yield from growth(rig)
    yield writers(rig)
