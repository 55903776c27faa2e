"""Takes one step on a batch, and holds the answer and the served rows against the judge's."""

from collections import Counter
from collections.abc import Iterator, Set
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from harness import GateError, pb
from verdicts import diffs
from verdicts.findings import Disagreement, Kind, causes_of, compare_audit, compare_publication
from verdicts.judge import Name, Verdict
from verdicts.life.ledger import Age, Ledger, Publication, Ruling
from verdicts.life.overrides import may_count, may_override
from verdicts.life.site import Dataset, Site
from verdicts.model import Batch, Tables
from verdicts.rules import RULES


class Foul(Exception):
    """The gate has left the judge's path, so the rest of this life cannot be judged."""

    def __init__(self, disagreement: Disagreement) -> None:
        self.disagreement = disagreement


@dataclass(eq=False)
class Attempt:
    """A batch's latest attempt. `answer` is the gate's Batch, and `seen` its latest audit."""

    dataset: Dataset
    batch: Batch
    age: Age
    layout: int
    answer: Any = None
    seen: Verdict = field(default_factory=Verdict)
    served_then: Tables = field(default_factory=dict)
    version: int = 0
    publication: Publication | None = None

    def is_in(self, *states: str) -> bool:
        """HELD stands for a batch that the signal pattern serves, but has not announced."""
        state = pb.BatchState.Name(self.answer.state).removeprefix("BATCH_STATE_")
        return ("HELD" if self.publication and state != "PUBLISHED" else state) in states


class Referee:
    """Each step raises Foul at the first disagreement, and counts what happened in `events`."""

    def __init__(self, site: Site, ledger: Ledger, events: Counter[str]) -> None:
        self._site, self._ledger, self._events = site, ledger, events
        self._signals: list[tuple[Attempt, Publication]] = []
        self.story: list[str] = []

    def send(self, attempt: Attempt, rebase: bool, **header: Any) -> bool:
        """Returns whether the attempt is on record."""
        judge = attempt.dataset.judge
        verdict, pattern = self._judge(attempt), judge.contract.pattern
        answer = self._told(self._site.send(attempt.dataset, attempt.batch, rebase, **header))
        order = self._ledger.may_overwrite(attempt.age, verdict)
        if isinstance(answer, GateError):
            late = pattern == "tap" and not rebase and order != Ruling()
            self._excuse(answer, {"NOT_FAST_FORWARD": late})
            return False
        attempt.answer, served = answer, answer.HasField("publication")
        stopping = verdict.blockers
        if pattern == "signal" and verdict.kept:
            stopping = stopping - verdict.checks.keys()
        if served and stopping:
            _foul(Kind.FORBIDDEN_BATCH, causes_of(judge.contract, stopping), stopping)
        if pattern == "signal" and stopping:
            self._compare_unserved(attempt, verdict)
        else:
            self._audited(attempt, verdict)
        if served:
            self._serve(attempt, verdict, order, rebase)
        elif pattern != "wap" and not stopping:
            _foul(Kind.SOUND_REJECTED, f"a load under {pattern}", answer.audit)
        return True

    def audit(self, attempt: Attempt) -> None:
        answer = self._call("Audit", attempt)
        if isinstance(answer, GateError):
            self._excuse(answer, {"COLUMNS_CHANGED": attempt.layout != attempt.dataset.layout})
            return
        attempt.answer = answer
        with self._aside(attempt):
            self._audited(attempt, self._judge(attempt))

    def publish(self, attempt: Attempt, twice: bool, /, **fields: Any) -> None:
        """With `override_reason`, an override. With `twice`, the first answer is taken for lost."""
        dataset, seen, held = attempt.dataset, attempt.seen, attempt.is_in("HELD")
        overrides, rebase = "override_reason" in fields, fields.get("rebase", False)
        answer = self._call("Publish", attempt, twice, **fields)
        outdated = attempt.version != dataset.version
        if held:
            if isinstance(answer, GateError):
                self._excuse(answer, {"AUDIT_OUTDATED": outdated})
            else:
                attempt.answer = answer
                self._accept(attempt)
                self._events["published after it was held"] += 1
            return

        verdict = self._judge(attempt, seen.blockers)
        order = self._ledger.may_overwrite(attempt.age, verdict)
        if overrides:
            ruling = may_override(seen, verdict, attempt.served_then != dataset.judge.served)
        else:
            ruling = Ruling(causes_of(dataset.judge.contract, verdict.blockers))
        counts = Ruling()
        if overrides or "as_audited" in fields:
            counts = may_count(seen, verdict, "as_audited" in fields, rebase)
        forbidden = ruling.forbidden or counts.forbidden
        if isinstance(answer, GateError):
            excuses = {
                "COLUMNS_CHANGED": attempt.layout != dataset.layout,
                "AUDIT_OUTDATED": outdated or bool(counts.forbidden),
                "NOT_FAST_FORWARD": not rebase and order != Ruling(),
                "BATCH_REJECTED": ruling != Ruling(),
            }
            self._excuse(answer, excuses)
            if overrides and forbidden and not outdated:
                self._events[f"override refused for {forbidden}"] += 1
            number = attempt.answer.audit.number
            attempt.answer = self._site.call("GetBatch", dataset, attempt.batch)
            if attempt.answer.audit.number != number:
                self._audited(attempt, verdict)
            return
        if outdated:
            _foul(Kind.FORBIDDEN_BATCH, "an audit under an earlier contract", "")
        if forbidden:
            kind = Kind.UNSEEN_WAIVED if overrides else Kind.FORBIDDEN_BATCH
            _foul(kind, forbidden, f"Audited: {_failures(seen)}\nNow: {_failures(verdict)}")
        attempt.answer = answer
        self._serve(attempt, verdict, order, rebase)
        self._events["published by an override"] += overrides
        self._events.update(f"override waived {it}" for _, it in verdict.blockers if it in RULES)

    def roll_back(self, attempt: Attempt, twice: bool) -> None:
        dataset, publication, ledger = attempt.dataset, attempt.publication, self._ledger
        ruling = ledger.may_undo(publication)
        if not (attempt.is_in("HELD") or publication in dataset.undoable):
            ruling = Ruling("it is beyond rollback_depth")
        else:
            self._compare_diff(attempt, rollback=False)
        foretold = self._compare_diff(attempt, rollback=True)
        answer = self._call("Rollback", attempt, twice)
        if str(foretold) != str(answer if isinstance(answer, GateError) else None):
            _foul(Kind.WRONG_DIFF, "dry run", f"It said {foretold}")
        if isinstance(answer, GateError):
            self._excuse(answer, {"ROLLBACK_REFUSED": ruling != Ruling()})
            self._events[f"rollback refused: {ruling.forbidden or 'to be safe'}"] += 1
            return
        if ruling.forbidden:
            _foul(Kind.FORBIDDEN_ROLLBACK, ruling.forbidden, f"Served now: {self._site.read()}")
        self._events["rolled back out of order"] += publication is not ledger.publications[-1]
        self._events.update(
            f"rolled back {ledger.tables[it].label()}" for it in publication.effects
        )
        if attempt.is_in("HELD"):
            self._signals.remove((attempt, publication))
        ledger.undo(publication)
        dataset.judge.forget(attempt.batch)
        dataset.undoable = [it for it in dataset.undoable if it is not publication]
        attempt.answer, attempt.publication = answer, None

    def discard(self, attempt: Attempt) -> None:
        answer = self._call("Discard", attempt)
        if isinstance(answer, GateError):
            self._excuse(answer, {})
        attempt.answer = answer

    def inspect(self, datasets: list[Dataset]) -> None:
        """After any step, refused or not: the rows and the signals are those in the ledger."""
        served, expected = self._site.read(), self._ledger.rows()
        for name, table in self._ledger.tables.items():
            if table.delete and table.newer_by and name not in self._ledger.edited:
                in_order = self._ledger.replay(name)
                _require_same(Kind.FEED_OUT_OF_ORDER, table.label(), name, served[name], in_order)
            _require_same(Kind.WRONG_ROWS, table.label(), name, served[name], expected[name])
        for dataset in datasets:
            dataset.judge.served = expected
            if dataset.judge.contract.pattern == "signal":
                due, told = list(self._due_signals(dataset)), self._site.signalled(dataset)
                if told != due:
                    _foul(Kind.WRONG_SIGNALS, "signal", f"The gate: {told}\nThe judge: {due}")

    def _compare_diff(self, attempt: Attempt, rollback: bool) -> GateError | None:
        """A diff is what the batch did, whatever came later. Returns the gate's refusal."""
        publication, changes = attempt.publication, {}
        for name, effect in publication.effects.items():
            sides = [[it.row for it in side] for side in (effect.removed, effect.added)]
            changes[name] = diffs.Change(
                self._ledger.tables[name], *sides[:: -1 if rollback else 1]
            )
        found = self._site.diff(attempt.dataset, attempt.batch, changes, rollback)
        if isinstance(found, GateError):
            if not rollback:
                self._excuse(found, {"ROWS_GONE": publication.disturbed})
            return found
        # The ledger forgets a dropped column's values, which the undo data still has.
        if found and not (publication.disturbed and self._ledger.lost_code & changes.keys()):
            raise Foul(found)
        self._events["diff of an older batch"] += publication is not self._ledger.publications[-1]
        return None

    def _judge(self, attempt: Attempt, waived: Set[Name] = frozenset()) -> Verdict:
        return attempt.dataset.judge.audit(attempt.batch, waived, self._ledger.late(attempt.age))

    def _due_signals(self, dataset: Dataset) -> Iterator[str]:
        for attempt, publication in self._signals:
            if attempt.dataset is dataset:
                if attempt.is_in("HELD"):
                    return
                yield publication.batch.id

    def _audited(self, attempt: Attempt, verdict: Verdict) -> None:
        dataset = attempt.dataset
        if found := compare_audit(dataset.judge.contract, verdict, attempt.answer.audit):
            raise Foul(found)
        attempt.seen, attempt.served_then = verdict, dataset.judge.served
        attempt.version = dataset.version
        self._events.update(f"{it} failed" for _, it in verdict.blockers if it in RULES)

    def _compare_unserved(self, attempt: Attempt, verdict: Verdict) -> None:
        """The signal pattern has stopped the batch before its table's checks could run."""
        if attempt.answer.audit.passed:
            _foul(Kind.WRONG_PASS, "signal", verdict.blockers)
        self._events.update(f"{it} stopped a signal" for _, it in verdict.blockers if it in RULES)

    @contextmanager
    def _aside(self, attempt: Attempt) -> Iterator[None]:
        """A batch that is served already is judged beside the other batches' rows."""
        judge, publication = attempt.dataset.judge, attempt.publication
        before = judge.served, judge.published
        if publication:
            judge.served = self._ledger.rows_without(publication)
            judge.forget(attempt.batch)
        yield
        judge.served, judge.published = before

    def _serve(self, attempt: Attempt, verdict: Verdict, order: Ruling, rebase: bool) -> None:
        if order.forbidden and not rebase:
            _foul(Kind.OLDER_WON, order.forbidden, attempt.age)
        if found := compare_publication(verdict, attempt.answer.publication):
            raise Foul(found)
        judge = attempt.dataset.judge
        attempt.publication = Publication(attempt.batch, attempt.age, bool(order.forbidden))
        self._events["rebased"] += bool(order.forbidden)
        self._events["held"] += attempt.is_in("HELD")
        self._events["a tombstone held a change back"] += any(
            it.buried for it in verdict.staged.values()
        )
        self._ledger.publish(attempt.publication, verdict, judge)
        judge.remember(attempt.batch, verdict)
        self._signals.append((attempt, attempt.publication))
        if not attempt.is_in("HELD"):
            self._accept(attempt)

    def _accept(self, attempt: Attempt) -> None:
        dataset, order = attempt.dataset, self._ledger.publications.index
        dataset.undoable = sorted([*dataset.undoable, attempt.publication], key=order)
        dataset.keep_depth()
        self._events["published"] += 1

    def _call(self, method: str, attempt: Attempt, twice: bool = False, /, **fields: Any) -> Any:
        self.story.append(f"{method} {attempt.batch.id} {fields or ''}")
        first = self._told(self._site.call(method, attempt.dataset, attempt.batch, **fields))
        if twice:
            self.story.append("  The same call again")
            again = self._told(self._site.call(method, attempt.dataset, attempt.batch, **fields))
            if isinstance(again, GateError) != isinstance(first, GateError):
                _foul(Kind.REPEAT_DIFFERS, method, "")
        return first

    def _told(self, answer: Any) -> Any:
        if isinstance(answer, GateError):
            self.story.append(f"  {answer}")
        else:
            failed = [it.name for it in answer.audit.results if it.status == pb.CHECK_STATUS_FAILED]
            state = pb.BatchState.Name(answer.state)
            self.story.append(f"  {state}, audit {answer.audit.number} {failed or ''}")
        return answer

    def _excuse(self, error: GateError, excuses: dict[str, bool]) -> None:
        """`excuses` says for each reason whether the gate may refuse the call with it."""
        if not excuses.get(error.reason):
            kind = Kind.SOUND_REFUSED if error.reason in excuses else Kind.CALL_FAILED
            _foul(kind, error.reason, error)
        self._events[f"refused with {error.reason}"] += 1


def _foul(kind: Kind, cause: str, detail: object) -> None:
    raise Foul(Disagreement(kind, cause, str(detail)))


def _failures(verdict: Verdict) -> dict[str, Any]:
    return {"rows_removed": verdict.removed} | {
        ".".join(name): [row.id for row in verdict.checks[name].offenders]
        if name in verdict.checks
        else verdict.rules.get(name)
        for name in verdict.blockers
    }


def _require_same(kind: Kind, cause: str, name: str, served: list, expected: list) -> None:
    surplus, missing = Counter(served) - Counter(expected), Counter(expected) - Counter(served)
    if surplus or missing:
        _foul(kind, cause, f"{name} has too many of {[*surplus]}, and lacks {[*missing]}")
