"""Chooses the steps of one seed's life.

Each life has its own habits: it takes some kinds of step often and others never, and often follows
one kind with the same other. That reaches deep states, which an even mix of all steps would
rarely get to.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

from harness import GateError
from verdicts.driver import Tally
from verdicts.findings import Disagreement, Finding, Kind
from verdicts.judge import Judge
from verdicts.life.contracts import draw_contracts
from verdicts.life.edits import draw_edits
from verdicts.life.ledger import Age, Ledger
from verdicts.life.referee import Attempt, Foul, Referee
from verdicts.life.site import Dataset, Site
from verdicts.life.sources import Source
from verdicts.model import Batch, Row, Rows, csv_line
from verdicts.postgres import Postgres

FIRST_LIFE_SEED = 2_000_000

_BATCHES = 20
_START = datetime(2024, 1, 1, tzinfo=UTC)


def live(backend: Postgres, seed: int, tally: Tally) -> None:
    """Adds what happens to the tally. A life ends at its first finding."""
    life = _Life(backend, seed, tally)
    try:
        life.play()
        return
    except Foul as foul:
        found = foul.disagreement
    except GateError as error:
        found = Disagreement(Kind.CALL_FAILED, error.reason, str(error))
    story = "\n".join(life.story)
    tally.findings.append(Finding(seed, f"number {life.sent}", life.step, found, story))


class _Life:
    def __init__(self, backend: Postgres, seed: int, tally: Tally) -> None:
        self.random = random = Random(seed)
        self.tally, self.sent, self.step = tally, 0, "apply"
        contracts = draw_contracts(random)
        self.tables = {name: table for it in contracts for name, table in it.tables.items()}
        self.ledger = Ledger(self.tables)
        self.datasets = [
            Dataset(f"seed{seed}_{number}", Judge(it, self.ledger.rows(), [*self.tables.values()]))
            for number, it in enumerate(contracts)
        ]
        self.site = Site(backend, f"seed{seed}", self.tables)
        self.had_code = {name for name, table in self.tables.items() if table.optional_columns}
        self.referee = Referee(self.site, self.ledger, tally.events)
        self.story = self.referee.story
        self.sources = {name: Source(random, table) for name, table in self.tables.items()}
        self.attempts: list[Attempt] = []
        self.haste = random.choice([0.3, 0.7, 0.95])
        self.boldness = random.choice([0, 0.3, 0.7])
        self.meddling = random.choice([0, 0.4, 0.8])
        self.dirt = random.choice([0, 0.2, 0.4])
        self.dated = random.choice([0, 0, 0.5, 1, 1])

    def play(self) -> None:
        for dataset in self.datasets:
            self.story.append(self.site.apply(dataset))
        usual: dict[Callable[[], None], float] = {
            self.retry: 2,
            self.audit: 1,
            self.override: 3,
            self.roll_back: 3,
            self.discard: 0.5,
            self.edit_by_hand: 2,
            self.rename_dataset: 0.3,
            self.rename_table: 0.4,
            self.rename_column: 0.3,
            self.change_columns: 0.5,
            self.lower_depth: 0.1,
        }
        habits = {step: often * self.random.choice([0, 1, 1, 3]) for step, often in usual.items()}
        habits |= {self.send: 8, self.publish: 4}
        steps, weights = list(habits), list(habits.values())
        sequel = dict(zip(steps, self.random.choices(steps, weights, k=len(steps)), strict=True))
        step = self.send
        while self.sent < _BATCHES:
            self._take(step)
            (step,) = (
                [sequel[step]]
                if self.random.random() < 0.4
                else self.random.choices(steps, weights)
            )

    def send(self) -> None:
        random, dataset = self.random, self.random.choice(self.datasets)
        tables = dataset.judge.contract.tables
        names = [name for name in tables if not tables[name].optional or random.random() < 0.6]
        age = Age(self.sent, self._as_of())
        batch = self._draw(dataset, f"b{self.sent}", names or list(tables))
        self._send(Attempt(dataset, batch, age, dataset.layout), None, as_of=age.as_of)

    def retry(self) -> None:
        if not (old := self._pick("REJECTED", "ROLLED_BACK", "DISCARDED")):
            return
        if self.random.random() < 0.4:
            batch = self._batch(
                old.batch.id, {n: it.rows for n, it in old.batch.deliveries.items()}
            )
        else:
            batch = self._draw(old.dataset, old.batch.id, list(old.batch.deliveries))
        as_of = self._as_of() if self.random.random() < 0.15 else None
        age = replace(old.age, as_of=as_of or old.age.as_of)
        self._send(
            Attempt(old.dataset, batch, age, old.dataset.layout), old, as_of=as_of, retry=True
        )

    def audit(self) -> None:
        attempt = self._pick("PASSED", "REJECTED", "HELD", with_rows=True)
        if attempt and not (attempt.publication and attempt.publication.disturbed):
            self.referee.audit(attempt)

    def publish(self) -> None:
        if attempt := self._pick("PASSED"):
            self._publish(attempt)

    def override(self, latest: int = 5) -> None:
        if attempt := self._pick("REJECTED", "HELD", with_rows=True, latest=latest):
            self.step = "override"
            self._meddle(attempt)
            self._publish(attempt)

    def roll_back(self) -> None:
        served = [it for it in self.attempts if it.publication]
        served.sort(key=lambda it: self.ledger.publications.index(it.publication))
        if self.random.random() < 0.9:
            served = [
                it for it in served if it.is_in("HELD") or it.publication in it.dataset.undoable
            ]
        if served:
            attempt = self.random.choice(served[-self.random.choice([1, 1, 3, _BATCHES]) :])
            self._meddle(attempt)
            self.referee.roll_back(attempt, twice=self.random.random() < 0.1)

    def discard(self) -> None:
        if attempt := self._pick("PASSED", "REJECTED"):
            self.referee.discard(attempt)

    def edit_by_hand(self) -> None:
        name = self.random.choice(list(self.tables))
        self._edit(name, self.random.choice(self.sources[name].sent[-2:] or [[]]))

    def _meddle(self, attempt: Attempt) -> None:
        """Someone else may get in between the reading of a batch's report and the decision."""
        if self.random.random() < self.meddling:
            files = attempt.batch.deliveries
            failed = sorted({name for name, _ in attempt.seen.blockers if name in files})
            name = self.random.choice(failed or list(files))
            self._edit(name, files[name].rows)
            self.referee.inspect(self.datasets)

    def _edit(self, name: str, file: Rows) -> None:
        random = self.random
        dataset = next(it for it in self.datasets if name in it.judge.contract.tables)
        edits = draw_edits(
            random,
            self.tables[name],
            self.ledger.rows()[name],
            file,
            dataset.judge.traces(name),
            fresh=100 + len(self.story),
        )
        newest = random.random() < 0.6
        for old, new in edits:
            copies = [it for it in self.ledger.copies[name] if it.row == old] or [None]
            which = f" (the {'newest' if newest else 'oldest'} copy)" if len(copies) > 1 else ""
            self.story.append(f"By hand, in {name}: {_text(old)}{which} becomes {_text(new)}")
            self.site.edit(name, old, new, newest)
            self.ledger.edit(name, copies[-1 if newest else 0], new)
        self.tally.events["edited by hand"] += bool(edits)

    def rename_dataset(self) -> None:
        dataset = self.random.choice(self.datasets)
        old, dataset.name = dataset.name, f"{dataset.name}r"
        self._apply(dataset, "renamed a dataset", dataset.name, renamed_from=old)

    def rename_table(self) -> None:
        dataset, name = self._pick_table()
        self.site.called[name] = f"{name}_{len(self.story)}"
        dataset.layout += 1
        self._apply(dataset, "renamed a table", self.site.called[name])

    def rename_column(self) -> None:
        dataset, name = self._pick_table()
        new = f"day_{len(self.story)}"
        dataset.layout += 1
        self.site.rename_day(name, new)
        self.ledger.disturb(name)
        for _, verdict in dataset.judge.published:
            verdict.renamed.add(name)
        self._apply(dataset, "renamed a column", f"{name}.{new}")

    def change_columns(self) -> None:
        """Adds the column `code`, or drops it for good."""
        dataset, name = self._pick_table()
        if name not in self.had_code:
            self.had_code.add(name)
            self.tables[name].optional_columns = ("code",)
            self.ledger.edited.add(name)
            dataset.layout += 1
            self._apply(dataset, "added a column", f"{name}.code")
        elif self.tables[name].optional_columns and self.random.random() < 0.4:
            self.tables[name].optional_columns = ()
            dataset.layout += 1
            self.site.drop_code(name)
            self.ledger.drop_code(name)
            self._apply(dataset, "dropped a column", f"{name}.code")

    def lower_depth(self) -> None:
        dataset = self.random.choice(self.datasets)
        if depth := dataset.judge.contract.rollback_depth:
            depth = self.random.randrange(min(depth, 4))
            dataset.judge.contract = replace(dataset.judge.contract, rollback_depth=depth)
            dataset.keep_depth()
            self._apply(dataset, "lowered rollback_depth", str(depth))

    def _take(self, step: Callable[[], None]) -> None:
        self.step, told = step.__name__, len(self.story)
        step()
        if len(self.story) > told:
            self.referee.inspect(self.datasets)

    def _send(self, attempt: Attempt, old: Attempt | None, **header: object) -> None:
        batch, rebase = attempt.batch, self.random.random() < 0.15
        self.sent += 1
        self.tally.batches += 1
        self.tally.events["retried"] += bool(old)
        self.story.append(
            f"{'Retry' if old else 'Send'} {batch.id} to {attempt.dataset.name}, as of"
            f" {header['as_of']}{', and rebase if it is a load' * rebase}"
        )
        for name, delivery in batch.deliveries.items():
            self.sources[name].sent.append(delivery.rows)
            self.story.append(f"  {name}: {delivery.line()}")
        if not self.referee.send(attempt, rebase, **header):
            return
        self.attempts = [it for it in self.attempts if it is not old] + [attempt]
        if attempt.is_in("PASSED") and self.random.random() < self.haste:
            self._publish(attempt)
        elif attempt.is_in("REJECTED") and self.random.random() < self.boldness:
            self.override(latest=1)

    def _publish(self, attempt: Attempt) -> None:
        random = self.random
        if attempt.version != attempt.dataset.version and random.random() < 0.7:
            if not attempt.publication:
                self.referee.audit(attempt)
            if attempt.version != attempt.dataset.version and not attempt.publication:
                self.referee.discard(attempt)
                return
        fields: dict[str, object] = {"rebase": True} if random.random() < 0.15 else {}
        if not attempt.answer.audit.passed:
            fields["override_reason"] = f"step {len(self.story)}"
        if random.random() < 0.6:
            fields |= {
                "attempt": attempt.answer.attempt,
                "audit_number": attempt.answer.audit.number,
            }
            fields |= {"as_audited": True} if random.random() < 0.2 else {}
        self.referee.publish(attempt, random.random() < 0.15, **fields)

    def _apply(self, dataset: Dataset, event: str, what: str, **keys: str) -> None:
        self.story.append(f"Apply a contract that has {event}: {what}")
        self.tally.events[event] += 1
        self.site.apply(dataset, **keys)

    def _as_of(self) -> datetime | None:
        """Some batches come late, and some describe the same time."""
        days = self.sent - self.random.choice([0, 0, 0, 1, 2, 6])
        return _START + timedelta(days=days) if self.random.random() < self.dated else None

    def _draw(self, dataset: Dataset, id: str, names: list[str]) -> Batch:
        """It leans towards a batch that passes."""
        random, served = self.random, dataset.judge.served
        dirt = random.choice([0.1, 0.6]) if random.random() < self.dirt else 0
        for _ in range(1 if dirt else random.choice([1, 3])):
            drawn: dict[str, Rows] = {}
            for name in names:
                parents = [
                    row.id
                    for check in self.tables[name].checks
                    if check.kind == "relationships"
                    for row in drawn.get(check.parent()) or served[check.parent()]
                ]
                drawn[name] = self.sources[name].draw(sorted(parents)[:4] or [None], dirt)
            batch = self._batch(id, drawn)
            if not dataset.judge.audit(batch, late=set()).blockers:
                break
        return batch

    def _batch(self, id: str, tables: dict[str, Rows]) -> Batch:
        deliveries = {name: self.sources[name].delivery(rows) for name, rows in tables.items()}
        return Batch(id, _START, deliveries)

    def _pick(self, *states: str, with_rows: bool = False, latest: int = 5) -> Attempt | None:
        """Only WAP keeps the rows of a batch that is not served."""
        fitting = [
            it
            for it in self.attempts
            if it.is_in(*states)
            and (not with_rows or it.publication or it.dataset.judge.contract.pattern == "wap")
        ]
        return self.random.choice(fitting[-latest:]) if fitting else None

    def _pick_table(self) -> tuple[Dataset, str]:
        dataset = self.random.choice(self.datasets)
        return dataset, self.random.choice(list(dataset.judge.contract.tables))


def _text(row: Row | None) -> str:
    return csv_line(row) if row else "nothing"
