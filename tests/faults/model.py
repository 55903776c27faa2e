"""What one dataset should do, in memory: the life cycle with no database and no concurrency.

Its table has the checks `v >= 0` and, under append, `id` unique.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple


class Row(NamedTuple):
    id: int
    part: int
    v: int


Content = tuple[Row, ...] | None
"""A part's rows, or None for a file that does not fit the contract."""

_NEVER_WAIVED = {"input", "upsert_key"}


class Refusal(Exception):
    """Its argument is the reason."""


@dataclass
class Publication:
    generation: int
    created: int
    touched: set[int]
    removed: list[Row]
    held: bool = True
    undo_kept: bool = True


class Report(NamedTuple):
    failures: frozenset[str] = frozenset()
    repeated_rows: frozenset[Row] = frozenset()
    removed: int = 0


@dataclass
class Batch:
    name: str
    attempt: int
    created: int
    state: str = "STAGING"
    parts: dict[str, Content] = field(default_factory=dict)
    report: Report = field(default_factory=Report)
    overridden: Report | None = None
    """What an override saw, if the latest report is of an audit that it led to."""
    rows_kept: bool = True
    parts_to_resend: set[str] = field(default_factory=set)
    publication: Publication | None = None

    @property
    def rows(self) -> list[Row]:
        return [row for part in self.parts.values() for row in part or ()]

    @property
    def served(self) -> bool:
        return self.publication is not None and self.state != "ROLLED_BACK"


class Model:
    """Each verb changes the model as the call should change the gate, or raises Refusal."""

    def __init__(self, mode: str, pattern: str, rollback_depth: int) -> None:
        self.mode, self.pattern, self._depth = mode, pattern, rollback_depth
        self.rows: list[Row] = []
        self.batches: dict[str, Batch] = {}
        self.generation = 0
        self._log: list[tuple[int, str, str]] = []

    def signals(self) -> list[tuple[int, str, str]]:
        held = [each.generation for each in self._publications() if each.held]
        first_held = min(held, default=self.generation + 1)
        return [signal for signal in self._log if signal[0] < first_held]

    def get(self, name: str) -> Batch:
        if name not in self.batches:
            raise Refusal("BATCH_NOT_FOUND")
        return self.batches[name]

    def stage(self, name: str, part: str, content: Content, retry: bool) -> None:
        batch = self.batches[name] = self._new_attempt(name, retry) or self.batches[name]
        if part in batch.parts:
            _require(batch.parts[part] == content, "PART_CONFLICT")
            return
        _require(batch.state == "STAGING", "WRONG_STATE")
        batch.parts[part] = content
        if content is None:
            self._judge(batch)

    def audit(self, name: str) -> None:
        batch = self.get(name)
        _require(batch.state not in ("ROLLED_BACK", "DISCARDED"), "WRONG_STATE")
        if batch.state == "STAGING":
            _require(batch.parts_to_resend <= batch.parts.keys(), "BATCH_INCOMPLETE")
        if batch.rows_kept:
            self._judge(batch)

    def publish(self, name: str, override: bool, rebase: bool) -> None:
        batch = self.get(name)
        if batch.state == "PUBLISHED":
            return
        _require(batch.state == "PASSED" or override and batch.state == "REJECTED", "WRONG_STATE")
        seen = override and batch.overridden or batch.report
        _require(not seen.failures & _NEVER_WAIVED, "WRONG_STATE")
        _require(batch.rows_kept, "ROWS_GONE")
        if not batch.served:
            self._require_covered(batch.report, seen, override and not rebase)
            self._require_fast_forward(batch, rebase)
            try:
                self._require_covered(self._report(batch), seen, override and not rebase)
            except Refusal:
                self._judge(batch)
                batch.overridden = seen if override else None
                raise
            self._serve(batch)
        self._accept(batch)

    def load(self, name: str, content: Content, retry: bool, rebase: bool) -> None:
        batch = self._new_attempt(name, retry)
        if batch is None:
            _require(self.batches[name].state in ("PUBLISHED", "REJECTED"), "WRONG_STATE")
            _require(self.batches[name].parts["1"] == content, "PART_CONFLICT")
            return
        batch.parts["1"] = content
        self._judge(batch)
        if not batch.report.failures or self.pattern == "signal" and content is not None:
            self._require_fast_forward(batch, rebase)
            self._serve(batch)
        self.batches[name] = batch
        batch.rows_kept = batch.served
        if not batch.report.failures:
            self._accept(batch)

    def rollback(self, name: str) -> None:
        batch = self.get(name)
        if batch.state == "ROLLED_BACK":
            return
        _require(batch.served, "WRONG_STATE")
        own = batch.publication
        _require(own.undo_kept, "ROLLBACK_REFUSED")
        if self.mode == "append":
            self.rows = list((Counter(self.rows) - Counter(batch.rows)).elements())
        else:
            for later in self._publications():
                apart = self.mode != "replace" and not later.touched & own.touched
                _require(later.generation <= own.generation or apart, "ROLLBACK_REFUSED")
            self.rows = self._outside(own.touched) + own.removed
        if own.held:
            self._log.remove((own.generation, "published", name))
        batch.state = "ROLLED_BACK"
        self._advance(batch, "rolled_back")

    def discard(self, name: str) -> None:
        batch = self.get(name)
        _require(batch.publication is None, "WRONG_STATE")
        batch.state = "DISCARDED"

    def _publications(self) -> list[Publication]:
        """Those that are served, the latest first."""
        served = [batch.publication for batch in self.batches.values() if batch.served]
        return sorted(served, key=lambda each: -each.generation)

    def _new_attempt(self, name: str, retry: bool) -> Batch | None:
        last = self.batches.get(name)
        if last is None:
            return Batch(name, 1, len(self.batches))
        if retry and not last.served and last.state not in ("STAGING", "PASSED"):
            resend = set() if last.state == "DISCARDED" else set(last.parts)
            if None in last.parts.values():
                resend = last.parts_to_resend | set(last.parts)
            return Batch(name, last.attempt + 1, last.created, parts_to_resend=resend)
        return None

    def _failures(self, batch: Batch) -> set[str]:
        if None in batch.parts.values():
            return {"input"}
        failures = {"range"} if any(row.v < 0 for row in batch.rows) else set()
        if self._repeated_rows(batch):
            failures |= {"append": {"unique"}, "upsert": {"upsert_key"}}.get(self.mode, set())
        return failures

    def _repeated_rows(self, batch: Batch) -> list[Row]:
        ids = Counter(row.id for row in ([] if batch.served else batch.rows))
        if self.mode == "append":
            ids.update(row.id for row in self.rows)
        return [row for row in batch.rows if ids[row.id] > 1]

    def _report(self, batch: Batch) -> Report:
        own = self._footprint(batch.rows)
        removed = len(self.rows) - len(self._outside(own)) if self.mode.startswith("replace") else 0
        repeated = self._repeated_rows(batch) if self.mode == "append" else []
        return Report(frozenset(self._failures(batch)), frozenset(repeated), removed)

    def _require_covered(self, now: Report, seen: Report, by_counts: bool) -> None:
        covered = now.failures <= seen.failures and now.repeated_rows <= seen.repeated_rows
        _require(covered, "BATCH_REJECTED")
        _require(not by_counts or now.removed <= seen.removed, "AUDIT_OUTDATED")

    def _judge(self, batch: Batch) -> None:
        batch.report, batch.overridden = self._report(batch), None
        batch.state = "REJECTED" if batch.report.failures else "PASSED"

    def _footprint(self, rows: list[Row]) -> set[int]:
        """What these rows displace is what shares a value of this with them."""
        key = {"replace_partitions": "part", "upsert": "id"}.get(self.mode)
        return {getattr(row, key) if key else 0 for row in rows}

    def _require_fast_forward(self, batch: Batch, rebase: bool) -> None:
        if rebase or self.mode == "append":
            return
        for place in self._footprint(batch.rows):
            last = next((each for each in self._publications() if place in each.touched), None)
            _require(last is None or last.created < batch.created, "NOT_FAST_FORWARD")

    def _serve(self, batch: Batch) -> None:
        self._advance(batch, "published")
        touched = set() if self.mode == "append" else self._footprint(batch.rows)
        removed = [row for row in self.rows if self._footprint([row]) & touched]
        batch.publication = Publication(self.generation, batch.created, touched, removed)
        self.rows = self._outside(touched) + batch.rows

    def _outside(self, touched: set[int]) -> list[Row]:
        return [row for row in self.rows if not self._footprint([row]) & touched]

    def _accept(self, batch: Batch) -> None:
        batch.state, batch.rows_kept, batch.publication.held = "PUBLISHED", False, False
        undoable = [each for each in self._publications() if each.undo_kept and not each.held]
        for publication in undoable[self._depth :]:
            publication.undo_kept = False

    def _advance(self, batch: Batch, kind: str) -> None:
        self.generation += 1
        self._log.append((self.generation, kind, batch.name))


def _require(condition: object, reason: str) -> None:
    if not condition:
        raise Refusal(reason)
