"""Plays a dataset that asks for approval. What is served must be what its approver has seen."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from harness import GateError, pb
from verdicts.batches import draw_batch, draw_outside
from verdicts.contracts import draw_contract, draw_feed_contract
from verdicts.driver import Backend, Tally
from verdicts.findings import Disagreement, Finding, Kind, compare_audit, compare_served
from verdicts.judge import Judge, Name, Verdict
from verdicts.model import OUTSIDE, Batch, Delivery, Table, Tables, as_yaml

FIRST_APPROVAL_SEED = 3_000_000

_BATCHES = 12
_MOST_HELD = 3

Difference = dict[str, tuple[Counter, Counter]]
"""The rows that each table gains and loses."""


class _Found(Exception):
    """Ends the game with a Disagreement."""


@dataclass(frozen=True)
class _Held:
    """A batch that has passed, as a reviewer saw it in one audit."""

    batch: Batch
    verdict: Verdict
    answer: Any
    difference: Difference
    publications: int


def review(backend: Backend, seed: int, tally: Tally) -> None:
    """Adds what happens to the tally."""
    game = _Game(backend, seed, tally)
    try:
        game.play()
        return
    except GateError as error:
        found = Disagreement(Kind.CALL_FAILED, error.reason, str(error))
    except _Found as error:
        (found,) = error.args
    tally.findings.append(Finding(seed, game.current, "approval", found, "\n".join(game.story)))


def _difference(before: Tables, after: Tables) -> Difference:
    pairs = {name: (Counter(before[name]), Counter(after[name])) for name in after}
    return {name: (new - old, old - new) for name, (old, new) in pairs.items() if old != new}


def _agree(found: Disagreement | None) -> None:
    if found:
        raise _Found(found)


def _require(holds: object, kind: Kind, cause: str) -> None:
    _agree(None if holds else Disagreement(kind, cause, ""))


class _Game:
    """To the judge, a check that asks for a review is one that warns, and is among `reviewed`."""

    def __init__(self, backend: Backend, seed: int, tally: Tally) -> None:
        self.backend, self.tally, self.name = backend, tally, f"seed{seed}"
        self.random = random = Random(seed)
        drawn = random.choice([draw_contract, draw_contract, draw_feed_contract])(random)
        self.contract = replace(drawn, pattern="wap")
        self.required = random.random() < 0.4
        self.reviewed: set[Name] = set()
        for table in self.contract.tables.values():
            for checks in (table.input_checks, table.checks):
                for at, check in enumerate(checks):
                    # Unlike one that warns, such a `relationships` would protect its parents.
                    fits = check.on_fail != "quarantine" and check.kind != "relationships"
                    if fits and random.random() < 0.7:
                        checks[at] = replace(check, on_fail="warn")
                        self.reviewed.add((table.name, check.name))
        self.judge = Judge(self.contract, {name: [] for name in (*self.contract.tables, OUTSIDE)})
        self.story: list[str] = []
        self.current = ""

    def play(self) -> None:
        tables = [*self.contract.tables.values(), Table(OUTSIDE, "replace")]
        self.story.append(self.backend.create(self.name, tables))
        self._apply()
        self.backend.replace_outside(self.name, "outside", draw_outside(self.random))
        self.judge.served = self._read()
        held: list[_Held] = []
        for number in range(_BATCHES):
            held += self._send(number)
            last = number + 1 == _BATCHES
            while held and (last or self.random.random() < len(held) / _MOST_HELD):
                held += self._decide(held.pop(self.random.randrange(len(held))))

    def _apply(self) -> None:
        document = {"dataset": self.name} | self.contract.document()
        if self.required:
            document["approval"] = "required"
        for table in document["tables"]:
            for check in table["checks"] + table.get("input", {}).get("checks", []):
                if (table["name"], check["name"]) in self.reviewed:
                    check["on_fail"] = "review"
        self.story.append(as_yaml(document, self.name))
        self.backend.client.call("ApplyContract", yaml=self.story[-1])

    def _send(self, number: int) -> list[_Held]:
        for _ in range(4):
            batch = draw_batch(self.random, self.contract, number, self.judge.served)
            if not self.judge.audit(batch).blockers:
                break
        self.tally.batches += 1
        self.current = batch.id
        self.story.append(f"Audit {batch.id}, as of {batch.as_of:%F %R}")
        self.story += [f"  {name}: {each.line()}" for name, each in batch.deliveries.items()]
        header = {"dataset": self.name, "batch_id": batch.id, "as_of": batch.as_of}
        answer = self.backend.stage(header, self.contract, batch.deliveries)
        if answer.state != pb.BATCH_STATE_REJECTED:
            answer = self._call("Audit")
        return self._read_report(batch, answer)

    def _read_report(self, batch: Batch, answer: Any) -> list[_Held]:
        """Of an audit that the gate has just made."""
        verdict = self.judge.audit(batch)
        if answer.audit.failed_stage != pb.STAGE_PUBLISH:
            _agree(compare_audit(self.contract, verdict, answer.audit))
        if not answer.audit.passed:
            self._call("Discard")
            return []
        waits = answer.state == pb.BATCH_STATE_WAITING
        _require(waits == self._must_wait(verdict), Kind.WRONG_WAIT, "at its audit")
        cause = "the contract" if self.required else "a check"
        self.tally.events[f"waited for {cause}" if waits else "needed no approval"] += 1
        after = self.judge.results(verdict.kept, verdict.deletes)
        difference = _difference(self.judge.served, after)
        return [_Held(batch, verdict, answer, difference, len(self.judge.published))]

    def _decide(self, held: _Held) -> list[_Held]:
        """Returns the batch if it has to be looked at again."""
        self.current, number = held.batch.id, held.answer.audit.number
        waits = held.answer.state == pb.BATCH_STATE_WAITING
        refusal = self._try("Publish")
        if waits:
            _require(refusal == "APPROVAL_REQUIRED", Kind.UNAPPROVED, "by Publish")
            if number > 1 and not self.required and self.random.random() < 0.3:
                self._call("Discard")
                return []
            refusal = self._try("Approve", audit_number=number)
        answer, served = self._call("GetBatch"), self._read()
        if not refusal:
            self._settle(held, answer, served)
            return []
        _require(served == self.judge.served, Kind.UNAPPROVED, "by a call that was refused")
        if refusal != "BATCH_REJECTED":
            moved = held.publications != len(self.judge.published)
            _require(moved, Kind.SOUND_REFUSED, "though nothing was published since its audit")
        self.tally.events[f"{'Approve' if waits else 'Publish'} refused with {refusal}"] += 1
        return self._read_report(held.batch, answer)

    def _settle(self, held: _Held, answer: Any, served: Tables) -> None:
        repeated = answer.audit.number != held.answer.audit.number
        verdict = None if repeated else self.judge.review(held.batch, held.verdict)
        verdict = verdict or self.judge.audit(held.batch)
        expected = self.judge.results(verdict.kept, verdict.deletes)
        _agree(compare_served(self.contract, verdict, expected, served))
        approved = held.answer.state == pb.BATCH_STATE_WAITING
        _require(answer.publication.approved == approved, Kind.WRONG_REPORT, "approved")
        if approved:
            same = _difference(self.judge.served, served) == held.difference
            _require(same, Kind.UNAPPROVED, "another diff")
            for name in self._failing(verdict):
                now, seen = verdict.checks[name], held.verdict.checks[name]
                no_more = not seen.holds and len(now.offenders) <= len(seen.offenders)
                _require(no_more, Kind.UNAPPROVED, "another failure")
            moved = held.publications != len(self.judge.published)
            self.tally.events["approved after another publication" if moved else "approved"] += 1
        else:
            _require(not self._must_wait(verdict), Kind.UNAPPROVED, "a check had begun to fail")
        self.tally.events["published"] += 1
        self.judge.remember(held.batch, verdict)
        self.judge.served = served
        self.story += [f"  {name} serves {Delivery(served[name]).line()}" for name in expected]

    def _failing(self, verdict: Verdict) -> list[Name]:
        return [it for it in verdict.checks if it in self.reviewed and not verdict.checks[it].holds]

    def _must_wait(self, verdict: Verdict) -> bool:
        return self.required or bool(self._failing(verdict))

    def _try(self, method: str, **fields: Any) -> str:
        """The reason for which the gate does not publish the batch, if any."""
        reason = ""
        try:
            self._call(method, rebase=True, **fields)
        except GateError as error:
            if error.reason not in ("APPROVAL_REQUIRED", "AUDIT_OUTDATED", "BATCH_REJECTED"):
                raise
            reason = error.reason
        self.story.append(f"{method} {self.current}: {reason or 'done'}")
        return reason

    def _call(self, method: str, **fields: Any) -> Any:
        names = {"dataset": self.name, "batch_id": self.current}
        return self.backend.client.call(method, **names, **fields).batch

    def _read(self) -> Tables:
        served = self.backend.read(self.name, self.judge.served)
        return {name: sorted(rows, key=repr) for name, rows in served.items()}
