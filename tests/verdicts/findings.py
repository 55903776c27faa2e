"""The ways in which the gate can disagree with the judge."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Any

from harness import pb
from verdicts.judge import Name, Verdict
from verdicts.model import ROW_CHECKS, Check, Contract, Tables
from verdicts.rules import RULES

_NOT_HOLDING = (pb.CHECK_STATUS_WARNED, pb.CHECK_STATUS_FAILED, pb.CHECK_STATUS_ERRORED)


class Kind(Enum):
    """The worst comes first."""

    FORBIDDEN_BATCH = "a batch that must be rejected was published"
    FORBIDDEN_ROW = "a row that must be set aside is served"
    UNAPPROVED = "what nobody had approved was published"
    UNSEEN_WAIVED = "an override waived what its author had not seen"
    OLDER_WON = "an older batch overwrote a newer one"
    LOST_WRITE = "a lake's batch replaced rows that its writer had not seen"
    FORBIDDEN_ROLLBACK = "a rollback that must be refused was made"
    FEED_OUT_OF_ORDER = "a feed's table is not what its changes give in their own order"
    WRONG_ROWS = "the served rows are not what the mode makes of the batch"
    WRONG_DIFF = "a diff is not what the batch changes"
    SOUND_REJECTED = "a sound batch was rejected"
    SOUND_REFUSED = "a sound call was refused"
    REPEAT_DIFFERS = "a call failed and its repeat did not, or the other way round"
    WRONG_SIGNALS = "consumers were not told what they should be"
    SOUND_SET_ASIDE = "a sound row was set aside"
    CALL_FAILED = "a call failed"
    WRONG_WAIT = "a batch waits that needs no approval, or the other way round"
    WRONG_PASS = "an audit passed that must fail"
    WRONG_REPORT = "the verdict is right, but the report is not"
    BACK_ENDS_DIFFER = "the lake's answer is not PostgreSQL's"


@dataclass(frozen=True)
class Disagreement:
    """`cause` names the kinds of check or the rules concerned, and nothing that varies by seed."""

    kind: Kind
    cause: str
    detail: str


@dataclass(frozen=True)
class Finding:
    """A batch's worst disagreement. `story` has the contract and every step up to there."""

    seed: int
    batch: str
    step: str
    disagreement: Disagreement
    story: str

    def headline(self) -> str:
        return f"{self.disagreement.kind.value}: {self.disagreement.cause}, at {self.step}"

    def __str__(self) -> str:
        head = f"Seed {self.seed}, batch {self.batch}: {self.headline()}"
        return f"{head}\n{self.disagreement.detail}\n\n{self.story}\n"


def checks_by_name(contract: Contract) -> dict[Name, Check]:
    return {
        (table.name, check.name): check
        for table in contract.tables.values()
        for check in table.input_checks + table.checks
    }


def causes_of(contract: Contract, names: Iterable[Name]) -> str:
    checks = checks_by_name(contract)
    return " and ".join(sorted({checks[it].label() if it in checks else it[1] for it in names}))


def compare_audit(contract: Contract, verdict: Verdict, audit: Any) -> Disagreement | None:
    """Compares the gate's recorded audit with the judge's verdict."""
    if audit.passed and verdict.blockers:
        return _about(Kind.WRONG_PASS, contract, verdict.blockers)
    if not audit.passed and not (verdict.blockers or verdict.refusals):
        blocking = [
            result
            for result in audit.results
            if result.status in _NOT_HOLDING[1:] and result.on_fail != pb.ON_FAIL_WARN
        ]
        names = [(result.table, result.name) for result in blocking]
        return _about(Kind.SOUND_REJECTED, contract, names, *(each.message for each in blocking))
    for table in audit.tables if audit.passed else []:
        if table.rows < len(verdict.kept[table.table]):
            warned = [(it.table, it.name) for it in audit.results if it.status in _NOT_HOLDING]
            counts = f"{table.table} keeps {table.rows} rows of {verdict.kept[table.table]}"
            return _about(Kind.SOUND_SET_ASIDE, contract, warned, counts)
    checks = checks_by_name(contract)
    results = {(result.table, result.name): result for result in audit.results}
    for name, outcome in verdict.checks.items():
        result, check = results.get(name, pb.CheckResult()), checks[name]
        set_aside = len(verdict.set_aside.get(name, []))
        agrees = (result.status in _NOT_HOLDING) == (not outcome.holds or set_aside > 0)
        if check.kind in ROW_CHECKS and not set_aside:
            agrees &= result.failures == len(outcome.offenders)
        if not agrees or result.status == pb.CHECK_STATUS_ERRORED:
            status = pb.CheckStatus.Name(result.status)
            gate = f"The gate: {status}, {result.failures} failures, {result.message}"
            judge = f"The judge: {outcome}, with {set_aside} rows set aside"
            return _about(Kind.WRONG_REPORT, contract, [name], gate, judge)
    broken = {name for name in verdict.blockers if name[1] in ("changes", *RULES)}
    named = {
        (result.table, result.kind)
        for result in audit.results
        if result.kind in ("changes", *RULES) and result.status != pb.CHECK_STATUS_WARNED
    }
    if verdict.staged and named != broken:
        detail = f"The gate names the rules {sorted(named)}, and the judge {sorted(broken)}"
        return _about(Kind.WRONG_REPORT, contract, named ^ broken, detail)
    for table in audit.tables:
        if table.table in verdict.removed:
            staged = verdict.staged[table.table]
            numbers = {"deletes": len(staged.deletes), "rows_superseded": staged.superseded}
            if found := _compare_numbers(table, verdict, numbers):
                return found
    return None


def compare_publication(verdict: Verdict, publication: Any) -> Disagreement | None:
    """Compares the gate's record of a publication with the judge's verdict at that moment."""
    tables = [table for table in publication.tables if table.table in verdict.removed]
    return next(filter(None, (_compare_numbers(table, verdict, {}) for table in tables)), None)


def _compare_numbers(table: Any, verdict: Verdict, more: dict[str, int]) -> Disagreement | None:
    numbers = {"rows": verdict.rows(table.table), "rows_removed": verdict.removed[table.table]}
    for key, number in (numbers | more).items():
        if getattr(table, key) != number:
            detail = f"{table.table}: the gate has {getattr(table, key)}, and the judge {number}"
            return Disagreement(Kind.WRONG_REPORT, key, detail)
    return None


def compare_served(
    contract: Contract, verdict: Verdict, expected: Tables, served: Tables
) -> Disagreement | None:
    """Compares the served rows after a publication with those that the judge expects."""
    if verdict.blockers or verdict.refusals:
        return _about(Kind.FORBIDDEN_BATCH, contract, verdict.blockers or verdict.refusals)
    for name, rows in expected.items():
        surplus = Counter(served[name]) - Counter(rows)
        missing = Counter(rows) - Counter(served[name])
        if not (surplus or missing):
            continue
        detail = f"{name} has too many of {[*surplus]}, and lacks {[*missing]}"
        picked = verdict.set_aside.items()
        if names := [by for by, gone in picked if by[0] == name and surplus.keys() & gone]:
            return _about(Kind.FORBIDDEN_ROW, contract, names, detail)
        table = contract.tables[name]
        transform = f" with transform({table.transform.reads})" if table.transform else ""
        return Disagreement(Kind.WRONG_ROWS, table.label() + transform, detail)
    return None


def compare_answers(postgres: Any, lake: Any, with_results: bool) -> Disagreement | None:
    """Compares the two back ends' Batch: its state, and each result's status and numbers."""
    if postgres.state != lake.state:
        detail = f"PostgreSQL: {postgres}\nThe lake: {lake}"
        return Disagreement(Kind.BACK_ENDS_DIFFER, "state", detail)
    theirs, ours = _results(postgres), _results(lake)
    for name in sorted(theirs | ours) if with_results else []:
        if theirs.get(name) != ours.get(name):
            detail = f"{name}\nPostgreSQL: {theirs.get(name)}\nThe lake: {ours.get(name)}"
            return Disagreement(Kind.BACK_ENDS_DIFFER, name[2], detail)
    return None


def _results(batch: Any) -> dict[tuple[str, str, str], dict[str, Any]]:
    return {
        (result.table, result.name, result.kind): {
            "status": pb.CheckStatus.Name(result.status),
            "failures": result.failures,
            "observed": result.observed and f"{float(result.observed):.9g}",
        }
        for result in batch.audit.results
    }


def _about(kind: Kind, contract: Contract, names: Iterable[Name], *details: str) -> Disagreement:
    names = sorted(names)
    concerned = "Concerns " + ", ".join(".".join(name) for name in names)
    return Disagreement(kind, causes_of(contract, names), "\n".join([concerned, *details]))
