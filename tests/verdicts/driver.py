"""Plays one seed's dataset against a gate, and holds each answer against the judge's."""

from collections import Counter
from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol

from harness import Client, GateError, pb
from verdicts import conflicts, diffs, modes, portable
from verdicts.batches import draw_batch, draw_outside
from verdicts.contracts import add_churn, draw_append_contract, draw_contract, draw_feed_contract
from verdicts.findings import (
    Disagreement,
    Finding,
    Kind,
    checks_by_name,
    compare_audit,
    compare_publication,
    compare_served,
)
from verdicts.judge import Judge, Verdict
from verdicts.model import OUTSIDE, Batch, Contract, Delivery, Row, Table, Tables, as_yaml

FIRST_ANY_ORDER_SEED = 10_000
"""From this seed on, portable batches too wait side by side, and are published in any order."""

FIRST_APPEND_SEED = 900_000
"""From this seed up to the feeds, a contract is a plain TAP append, unless it is portable."""

FIRST_FEED_SEED = 1_000_000
"""From this seed on, a contract has a change feed, unless it has to be portable."""

REFUSAL = "Refusal"
"""The step of an Answer for a batch that a lake has refused for a conflict."""

_MOST_BATCHES = 20
_MOST_PORTABLE_BATCHES = 5
_MOST_WAITING = 3
_MOST_REJECTED_IN_A_ROW = 6


class Backend(Protocol):
    """A running gate, and the database or lake that it serves from."""

    client: Client
    dataset_keys: dict[str, str]
    """What a contract must say to have its tables there."""

    def create(self, schema: str, tables: Iterable[Table]) -> str:
        """Creates the tables, with what `snippets` needs for each. Returns the SQL that did so."""

    def read(self, schema: str, names: Iterable[str]) -> Tables:
        """The served rows, in any order."""

    def stage(
        self, header: dict[str, Any], contract: Contract, deliveries: dict[str, Delivery]
    ) -> Any:
        """Delivers the rows, or as many as it takes to be rejected. Returns the gate's Batch."""

    def replace_outside(self, schema: str, batch_id: str, delivery: Delivery) -> None:
        """Has the table OUTSIDE serve these rows."""


class Answer(NamedTuple):
    """The gate's Batch after an Audit or a Publish, and the story up to there."""

    step: str
    batch: Any
    story: str


@dataclass
class Tally:
    """`events` counts what happened, so that a run can tell whether it was enough."""

    batches: int = 0
    events: Counter[str] = field(default_factory=Counter)
    findings: list[Finding] = field(default_factory=list)


@dataclass(frozen=True)
class _Waiting:
    """A batch that the gate has passed, with the number of that audit, and what was served then."""

    batch: Batch
    verdict: Verdict
    audit_number: int
    served: Tables


def play(
    backend: Backend,
    seed: int,
    tally: Tally,
    portable_as: str = "",
    refused: Set[str] = frozenset(),
) -> list[Answer]:
    """Adds what happens to the tally. A contract that lets nothing through is given up early.

    With `portable_as`, the dataset has that name and does only what a lake can do too. The
    batches that a lake has `refused` for a conflict are discarded when their turn comes.
    """
    game = _Game(backend, seed, tally, portable_as, refused)
    try:
        game.play()
    except GateError as error:
        game.note("", "any step", Disagreement(Kind.CALL_FAILED, error.reason, str(error)))
    tally.findings += game.findings.values()
    return game.answers


class _Game:
    def __init__(
        self, backend: Backend, seed: int, tally: Tally, portable_as: str, refused: Set[str]
    ) -> None:
        self.backend, self.client, self.seed, self.tally = backend, backend.client, seed, tally
        self.name, self.random = portable_as or f"seed{seed}", Random(seed)
        self.portable, self.refused = bool(portable_as), refused
        self.any_order = self.portable and seed >= FIRST_ANY_ORDER_SEED
        draw = draw_contract
        if seed >= FIRST_APPEND_SEED and not self.portable:
            draw = draw_feed_contract if seed >= FIRST_FEED_SEED else draw_append_contract
        self.contract = draw(self.random)
        if self.portable:
            self.contract = portable.contract(self.contract)
        add_churn(Random(f"churn {seed}"), self.contract)
        self.judge = Judge(self.contract, {name: [] for name in (*self.contract.tables, OUTSIDE)})
        self.story: list[str] = []
        self.findings: dict[str, Finding] = {}
        self.answers: list[Answer] = []

    def play(self) -> None:
        outside = Table(OUTSIDE, "replace")
        self.story.append(self.backend.create(self.name, [*self.contract.tables.values(), outside]))
        reads_outside = OUTSIDE in self._apply()
        self._change_outside()
        waiting: list[_Waiting] = []
        rejected = 0
        batches = _MOST_PORTABLE_BATCHES if self.portable else _MOST_BATCHES
        most_waiting = 1 if self.portable else _MOST_WAITING
        if self.any_order:
            batches, most_waiting = _MOST_PORTABLE_BATCHES + 1, 2 * _MOST_WAITING
        for number in range(batches):
            passed = self._send(*self._draw(number), waiting)
            rejected = 0 if passed else rejected + 1
            if reads_outside and self.random.random() < 0.3:
                self._change_outside()
            last = number + 1 == batches or rejected == _MOST_REJECTED_IN_A_ROW
            while waiting and (last or self.random.random() < len(waiting) / most_waiting):
                self._publish(waiting.pop(self.random.randrange(len(waiting))))
            if last:
                return

    def note(self, batch: str, step: str, found: Disagreement | None) -> None:
        """Keeps the worst disagreement about each batch."""
        known, rank = self.findings.get(batch), list(Kind).index
        if found and not (known and rank(known.disagreement.kind) <= rank(found.kind)):
            self.findings[batch] = Finding(self.seed, batch, step, found, "\n".join(self.story))

    def _apply(self) -> str:
        document = {"dataset": self.name} | self.backend.dataset_keys | self.contract.document()
        text = as_yaml(document, self.name)
        self.story.append(text)
        self.client.call("ApplyContract", yaml=text)
        return text

    def _change_outside(self) -> None:
        delivery = draw_outside(self.random)
        self.backend.replace_outside(self.name, str(len(self.story)), delivery)
        self.story.append(f"The other dataset publishes {delivery.line()}")
        self._read_served()

    def _draw(self, number: int) -> tuple[Batch, Verdict]:
        """Most random batches break some check, so this prefers one that does not."""
        for _ in range(self.random.choice([1, 3, 8])):
            batch = draw_batch(self.random, self.contract, number, self.judge.served)
            if self.portable:
                late = self.judge.late(batch)
                if self.any_order:  # Any batch may be late by the time it is published.
                    late = set(batch.deliveries)
                    batch = portable.narrowed(self.random, batch, self.contract)
                batch = portable.batch(batch, self.contract, self.judge.served, late)
            verdict = self.judge.audit(batch)
            if not verdict.blockers:
                break
        return batch, verdict

    def _send(self, batch: Batch, verdict: Verdict, waiting: list[_Waiting]) -> bool:
        """Has the gate audit a batch, and returns whether it passed."""
        self.tally.batches += 1
        self.story.append(f"Audit {batch.id}, as of {batch.as_of:%F %R}")
        self.story += [f"  {name}: {each.line()}" for name, each in batch.deliveries.items()]
        header = {"dataset": self.name, "batch_id": batch.id, "as_of": batch.as_of}
        self._count(batch, verdict)
        if self.contract.pattern == "tap":
            parts = [each.message(header, name) for name, each in batch.deliveries.items()]
            parts[0]["rebase"] = parts[-1]["last"] = True
            answer = self.client.stream("Load", parts).batch
            self._settle("Load", batch, verdict, answer)
            return answer.audit.passed
        answer = self.backend.stage(header, self.contract, batch.deliveries)
        if answer.state != pb.BATCH_STATE_REJECTED:
            answer = self._call("Audit", batch)
        self._keep("Audit", answer)
        self.note(batch.id, "Audit", compare_audit(self.contract, verdict, answer.audit))
        if answer.audit.passed:
            self._compare_diff("Diff", batch, verdict)
            waiting.append(_Waiting(batch, verdict, answer.audit.number, self.judge.served))
        else:
            self._call("Discard", batch)
        return answer.audit.passed

    def _publish(self, waiting: _Waiting) -> None:
        batch = waiting.batch
        self.story.append(f"Publish {batch.id}")
        if batch.id in self.refused:
            self._call("Discard", batch)
            return
        try:
            answer = self._call("Publish", batch, rebase=True)
            self._compare_conflict(waiting, None)
        except GateError as error:
            if error.reason == "NOT_FAST_FORWARD" and "lake" in self.backend.dataset_keys:
                self._compare_conflict(waiting, error)
                self._keep(REFUSAL, self._call("Discard", batch))
                return
            if error.reason != "BATCH_REJECTED":
                raise
            answer = self._call("GetBatch", batch)
            self._call("Discard", batch)
            self.tally.events["rejected at Publish"] += 1
        self._keep("Publish", answer)
        # The gate is free to repeat the audit. If it does not, the first one must still stand.
        standing = self.judge.review(batch, waiting.verdict)
        repeated = answer.audit.number != waiting.audit_number
        only_refused = (  # A table's refusal is recorded as an audit of its own.
            answer.audit.failed_stage == pb.STAGE_PUBLISH
            and answer.audit.number == waiting.audit_number + 1
        )
        if repeated and not (standing and only_refused):
            standing = None
            self.tally.events["published after a second audit"] += answer.audit.passed
        verdict = standing or self.judge.audit(batch)
        self._settle("Publish", batch, verdict, answer, new_audit=repeated and not standing)
        if standing and not repeated:
            self._compare_warnings(batch, waiting.verdict, standing)

    def _compare_conflict(self, waiting: _Waiting, refusal: GateError | None) -> None:
        """A lake's writer has worked from the rows that were served when its branch began."""
        if "lake" not in self.backend.dataset_keys:
            return
        facts = (self.contract, waiting.batch, waiting.served, self.judge.served)
        changed, found = conflicts.changed(*facts), None
        if changed and not refusal:
            found = Disagreement(Kind.LOST_WRITE, changed[0], "The lake has published it")
        elif changed:
            self.tally.events.update(f"conflict under {mode}" for mode in changed)
        elif refusal and conflicts.may_share_a_file(*facts):
            self.tally.events["refused since upserts had copied files"] += 1
        elif refusal:
            found = Disagreement(Kind.SOUND_REFUSED, refusal.reason, str(refusal))
        self.note(waiting.batch.id, "Publish", found)

    def _compare_warnings(self, batch: Batch, audited: Verdict, now: Verdict) -> None:
        """A check that only warns, and has begun to fail, must be on record too."""
        for name, outcome in now.checks.items():
            if audited.checks[name].holds and not outcome.holds:
                cause = checks_by_name(self.contract)[name].label()
                detail = f"{'.'.join(name)} no longer holds, and the audit was not repeated"
                self.note(batch.id, "Publish", Disagreement(Kind.WRONG_REPORT, cause, detail))

    def _settle(
        self, step: str, batch: Batch, verdict: Verdict, answer: Any, new_audit: bool = True
    ) -> None:
        """Judges the served rows, after a call that published or rejected the batch."""
        published = answer.state == pb.BATCH_STATE_PUBLISHED
        expected = self.judge.results(verdict.kept if published else {}, verdict.deletes)
        if published:
            self._count_publication(batch, verdict, answer)
            self.judge.remember(batch, verdict)
            if self.contract.rollback_depth:
                self._compare_diff("Diff once published", batch, verdict)
        self._read_served()
        served = self.judge.served
        self.story.append(f"  It is {'published' if published else 'rejected'}. Served now:")
        self.story += [f"  {name}: {Delivery(served[name]).line()}" for name in expected]
        if new_audit or not (published or verdict.refusals):
            self.note(batch.id, step, compare_audit(self.contract, verdict, answer.audit))
        judged = verdict if published else Verdict()
        self.note(batch.id, step, compare_served(self.contract, judged, expected, served))
        self.note(batch.id, step, compare_publication(judged, answer.publication))

    def _compare_diff(self, step: str, batch: Batch, verdict: Verdict) -> None:
        changes = diffs.of_batch(self.contract, verdict, self.judge.served)
        self.note(
            batch.id,
            step,
            diffs.compare(self.client, changes, dataset=self.name, batch_id=batch.id),
        )
        self.tally.events[f"{step} compared"] += 1

    def _keep(self, step: str, answer: Any) -> None:
        if self.portable:
            self.answers.append(Answer(step, answer, "\n".join(self.story)))

    def _call(self, method: str, batch: Batch, **fields: Any) -> Any:
        return self.client.call(method, dataset=self.name, batch_id=batch.id, **fields).batch

    def _read_served(self) -> None:
        served = self.backend.read(self.name, self.judge.served)
        self.judge.served = {name: sorted(rows, key=repr) for name, rows in served.items()}

    def _count(self, batch: Batch, verdict: Verdict) -> None:
        checks, events = checks_by_name(self.contract), self.tally.events
        for name, outcome in verdict.checks.items():
            held = outcome.holds and name not in verdict.set_aside
            events[f"{checks[name].kind} {'held' if held else 'failed'}"] += 1
        events.update(f"{name[1]} failed" for name in verdict.blockers if name not in checks)
        events["quarantine took several rounds"] += verdict.rounds > 1
        for staged in verdict.staged.values():
            events.update(f"feed had {doubt}" for doubt in staged.doubts)
        for (name, check), outcome in verdict.checks.items():
            if outcome.bereft:
                child = "a delivered table" if name in batch.deliveries else "a table left out"
                if checks[name, check].arguments["to"] == name:
                    child = "its own table"
                events[f"feed deleted a parent of {child}"] += 1

    def _count_publication(self, batch: Batch, verdict: Verdict, answer: Any) -> None:
        events = self.tally.events
        events["published"] += 1
        events["published by swap"] += answer.publication.strategy == pb.STRATEGY_SWAP
        events["published directly"] += "appended directly" in answer.publication.strategy_reason
        events["published with rows set aside"] += bool(verdict.set_aside)
        events["published without a table"] += len(batch.deliveries) < len(self.contract.tables)
        for name, rows in verdict.kept.items():
            table, delivery = self.contract.tables[name], batch.deliveries[name]
            written = modes.written(table, rows, self.judge.served[name])
            events[f"published by {table.mode}"] += 1
            if answer.publication.strategy == pb.STRATEGY_REPLAY:
                events[f"replayed {table.mode}"] += 1
            events["published with a transform"] += bool(table.transform)
            events["published empty"] += not rows
            events["published some columns"] += not set(delivery.columns) >= set(Row._fields)
            events["published with outdated rows"] += written != rows
            if table.delete:
                self._count_feed(table, verdict)

    def _count_feed(self, table: Table, verdict: Verdict) -> None:
        staged, served = verdict.staged[table.name], self.judge.served[table.name]
        keys, removed = {row.pick(table.key) for row in served}, verdict.removed[table.name]
        known = sum(row.pick(table.key) in keys for row in staged.deletes)
        happened = {
            "deletes by newer_by": removed and table.newer_by,
            "deletes without newer_by": removed and not table.newer_by,
            "outdated deletes": removed < known,
            "deletes of unserved keys": known < len(staged.deletes),
            "nothing but deletes": staged.deletes and not staged.rows,
            "writes that a tombstone held back": staged.buried,
            "columns older than their row": any(it.older for it in staged.traces.values()),
            "superseded rows": staged.superseded,
            "rows set aside": len(verdict.kept[table.name]) < len(staged.rows),
            "a transform": table.transform,
        }
        self.tally.events.update(f"feed published with {it}" for it in happened if happened[it])
