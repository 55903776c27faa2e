"""The verdict that the manual promises for a batch."""

from collections import Counter, defaultdict
from collections.abc import Set
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from verdicts import feeds, measures, modes, row_checks, rules
from verdicts.model import (
    ROW_CHECKS,
    Batch,
    Check,
    Contract,
    Row,
    Rows,
    Scene,
    Table,
    Tables,
    allowance,
)

Name = tuple[str, str]
"""A table, and the name of one of its checks or of one of the gate's own rules."""


@dataclass(frozen=True)
class Outcome:
    """What one check makes of the rows."""

    holds: bool
    offenders: Rows = field(default_factory=list)
    counts: measures.Counts | None = None
    bereft: Rows = field(default_factory=list)
    """The offenders that are served rows whose parent a feed deletes."""


@dataclass
class Verdict:
    inputs: Tables = field(default_factory=dict)
    """The delivered rows that the input's checks did not set aside."""
    staged: dict[str, feeds.Resolved] = field(default_factory=dict)
    """What the transform, a feed's rules and the completion of an upsert make of them."""
    kept: Tables = field(default_factory=dict)
    """Those that the table's checks did not set aside: the rows to publish."""
    set_aside: dict[Name, Rows] = field(default_factory=lambda: defaultdict(list))
    rounds: int = 0
    """The most rounds in which one stage's quarantine took rows."""
    checks: dict[Name, Outcome] = field(default_factory=dict)
    """Each check that has to run, on the rows that remain after quarantine."""
    blockers: set[Name] = field(default_factory=set)
    rules: dict[Name, Counter] = field(default_factory=dict)
    """What offends each of `RULES` that is among the blockers."""
    refusals: set[Name] = field(default_factory=set)
    """What the served tables will refuse, and the audit need not foresee."""
    removed: dict[str, int] = field(default_factory=dict)
    """How many served rows each delivered table loses."""
    renamed: set[str] = field(default_factory=set)
    """The tables with a column renamed since publishing. Only the same file repeats theirs."""
    late: Set[str] = frozenset()
    """The tables to which a newer batch has been published."""

    def rows(self, name: str) -> int:
        """As the report counts them: with those that a tombstone holds back."""
        return len(self.kept[name]) + self.staged[name].buried

    @property
    def deletes(self) -> Tables:
        return {name: staged.deletes for name, staged in self.staged.items()}


class Judge:
    """Judges one dataset's batches against `served`, which the caller keeps up to date.

    `children` are the tables that may refer to the dataset's, if not only its own do.
    """

    def __init__(
        self, contract: Contract, served: Tables, children: list[Table] | None = None
    ) -> None:
        self.contract, self.served = contract, served
        self.children = children or list(contract.tables.values())
        self.published: list[tuple[Batch, Verdict]] = []
        self.history: dict[Name, list[tuple[datetime, measures.Counts]]] = defaultdict(list)

    def audit(
        self, batch: Batch, waived: Set[Name] = frozenset(), late: Set[str] | None = None
    ) -> Verdict:
        """The verdict of a whole audit, from the delivered rows. It goes on past `waived`.

        Unless `late` is given, `as_of` tells which batches are newer.
        """
        verdict = Verdict(late=self.late(batch) if late is None else late)
        for name, delivery in batch.deliveries.items():
            if delivery.unreadable and self.contract.tables[name].bad_rows == "reject":
                return Verdict(blockers={(name, "input")})
            verdict.inputs[name] = feeds.as_input(self.contract.tables[name], delivery.rows)
        verdict.inputs = self._quarantine(batch, verdict, verdict.inputs, is_input=True)
        self._judge_input(batch, verdict)
        if verdict.blockers <= waived:
            verdict.staged = self._stage(batch, verdict.inputs)
            verdict.blockers |= {(n, "changes") for n, it in verdict.staged.items() if it.doubts}
        if verdict.blockers <= waived:
            rows = {name: staged.rows for name, staged in verdict.staged.items()}
            verdict.kept = self._quarantine(batch, verdict, rows, is_input=False)
            self._judge_output(batch, verdict)
        return verdict

    def review(self, batch: Batch, earlier: Verdict) -> Verdict | None:
        """The verdict on the rows that an earlier audit chose, against what is served now.

        None if that choice no longer stands, because the audit did not pass, or a check would now
        block or set aside a row, or other rows would be staged.
        """
        if earlier.blockers:
            return None
        for name, now in self._stage(batch, earlier.inputs).items():
            then = earlier.staged[name]
            for key in then.aside:
                now.set_aside(key)
            if self.contract.tables[name].transform:
                same = Counter(now.rows) == Counter(then.rows)
            else:  # How an upsert would complete a row that was set aside does not matter.
                same = Counter(now.rows) >= Counter(earlier.kept[name])
            if not same or now.doubts or set(now.deletes) != set(then.deletes):
                return None
        verdict = Verdict(earlier.inputs, earlier.staged, earlier.kept, earlier.set_aside)
        verdict.late = self.late(batch)
        self._judge_input(batch, verdict)
        self._judge_output(batch, verdict)
        return None if verdict.blockers else verdict

    def late(self, batch: Batch) -> set[str]:
        return {
            name for it, _ in self.published if it.as_of > batch.as_of for name in it.deliveries
        }

    def results(self, rows: Tables, deletes: Tables) -> Tables:
        """Each table of the dataset as it would be after publishing these rows and deletes."""
        return {
            name: modes.published(table, rows[name], deletes.get(name, []), self.served[name])
            if name in rows
            else self.served[name]
            for name, table in self.contract.tables.items()
        }

    def traces(self, name: str) -> feeds.Traces:
        """What a feed remembers."""
        traces = {}
        for _, verdict in self.published:
            if staged := verdict.staged.get(name):
                traces |= staged.traces
        return traces

    def forget(self, batch: Batch) -> None:
        """Takes back the deliveries and tombstones of a batch that was rolled back."""
        self.published = [each for each in self.published if each[0] is not batch]

    def remember(self, batch: Batch, verdict: Verdict) -> None:
        """Notes a published batch, also for the history that `volume` compares with."""
        self.published.append((batch, verdict))
        for name, outcome in verdict.checks.items():
            if outcome.counts is not None:
                self.history[name].append((batch.as_of, outcome.counts))

    def _stage(self, batch: Batch, inputs: Tables) -> dict[str, feeds.Resolved]:
        staged = {}
        for name, rows in inputs.items():
            table, columns = self.contract.tables[name], batch.deliveries[name].columns
            if table.transform:
                rows = table.transform.means(rows, self.served)
            served = self.served[name]
            if table.delete:
                staged[name] = feeds.resolve(table, rows, columns, served, self.traces(name))
            else:
                staged[name] = feeds.Resolved(modes.completed(table, rows, columns, served))
        return staged

    def _quarantine(self, batch: Batch, verdict: Verdict, rows: Tables, is_input: bool) -> Tables:
        """The rows that remain once no quarantining check sets any more aside."""
        rounds = 0
        while True:
            start, state = rows, _State(self, batch, rows, verdict.deletes, is_input)
            failed = {
                name: [
                    check
                    for check in state.checks(name)
                    if check.on_fail == "quarantine" and not state.run(name, check).holds
                ]
                for name in sorted(rows)
            }
            for name, checks in failed.items():
                state, gone = _State(self, batch, rows, verdict.deletes, is_input), set[Row]()
                for check in checks:
                    offenders = set(state.run(name, check).offenders)
                    if picked := [row for row in rows[name] if row in offenders]:
                        verdict.set_aside[name, check.name] += picked
                        gone |= offenders
                rows = rows | {name: [row for row in rows[name] if row not in gone]}
            if rows == start:
                verdict.rounds = max(verdict.rounds, rounds)
                return rows
            rounds += 1
            for name, staged in verdict.staged.items():
                key = self.contract.tables[name].key
                for row in [it for it in start[name] if it not in rows[name]]:
                    rows = rows | {name: rows[name] + staged.set_aside(row.pick(key))}

    def _judge_input(self, batch: Batch, verdict: Verdict) -> None:
        empty = {
            name
            for name, it in batch.deliveries.items()
            if self.contract.tables[name].allow_empty and not (it.rows or it.unreadable)
        }
        _State(self, batch, verdict.inputs, {}, True, empty).run_all(verdict)
        for name, delivery in batch.deliveries.items():
            table, delivered = self.contract.tables[name], len(delivery.rows) + delivery.unreadable
            if table.transform and _too_many(table, delivered, len(verdict.inputs[name])):
                verdict.blockers.add((name, "max_quarantined"))

    def _judge_output(self, batch: Batch, verdict: Verdict) -> None:
        empty = set()
        for name, rows in verdict.kept.items():
            table, delivery = self.contract.tables[name], batch.deliveries[name]
            delivered, staged = len(delivery.rows) + delivery.unreadable, verdict.staged[name]
            before, aside = delivered, delivered - len(verdict.inputs[name])
            if table.transform:
                before, aside = staged.total(), 0
            is_empty = not delivered or (verdict.inputs[name] and not (staged.rows or aside))
            if is_empty and (table.allow_empty or staged.deletes or staged.buried):
                empty.add(name)
            verdict.removed[name] = modes.removed(table, rows, staged.deletes, self.served[name])
            may_be_empty = table.allow_empty and (name in empty or table.mode != "replace")
            keys = [row.pick(table.key) for row in rows if table.key]
            broken = {
                "not_empty": not (rows or staged.deletes or staged.buried or may_be_empty),
                "max_quarantined": _too_many(
                    table, before, before - aside - len(staged.rows) + len(rows)
                ),
                "upsert_key": len(set(keys)) < len(keys) or any(None in key for key in keys),
            }
            verdict.blockers |= {(name, rule) for rule in broken if broken[rule]}
        state = _State(self, batch, verdict.kept, verdict.deletes, False, empty)
        state.run_all(verdict)
        for table in self.contract.tables.values():
            if table.constraints:
                self._judge_constraints(table, state, verdict)
        for name in verdict.kept:
            self._judge_rules(batch, self.contract.tables[name], state, verdict)

    def _judge_rules(self, batch: Batch, table: Table, state: "_State", verdict: Verdict) -> None:
        name = table.name
        served, result = self.served[name], state.results[name]
        earlier = [
            it.deliveries[name].rows
            for it, seen in self.published
            if name in it.deliveries
            and (name not in seen.renamed or it.deliveries[name] == batch.deliveries[name])
        ]
        ties = verdict.staged[name].ties
        if name in verdict.late and not table.delete:
            ties = rules.late_ties(table, verdict.kept[name], served)
        found = {
            "loss": rules.losses(table, served, result),
            "repeat": Counter(
                [name] * rules.is_repeat(table, batch.deliveries[name].rows, served, earlier)
            ),
            "ties": Counter(ties),
            "orphans": state.removed_parents(name),
        }
        if table.partition_by:
            found["partition_loss"] = rules.losses(table, served, result, table.partition_by)
            if found["partition_loss"]:  # One loss is reported once.
                del found["loss"]
        verdict.rules |= {(name, rule): found[rule] for rule in found if found[rule]}
        verdict.blockers |= verdict.rules.keys()

    def _judge_constraints(self, table: Table, state: "_State", verdict: Verdict) -> None:
        def breaks(rows: Rows) -> bool:
            parents = state.results.get(table.parent, [])
            broken = {
                "primary_key": any(row.id is None for row in rows),
                "not_null": any(row.grp is None for row in rows),
                "check": any((row.amount or 0) < 0 for row in rows),
                "foreign_key": row_checks.orphans(rows, ["ref"], parents, ["id"]),
            }
            return any(broken[constraint] for constraint in table.constraints)

        rows, result = state.rows.get(table.name, []), state.results[table.name]
        repeats = len({row.id for row in result}) < len(result)
        if breaks(modes.written(table, rows, self.served[table.name])):
            verdict.blockers.add((table.name, "constraints"))
        elif breaks(result) or (repeats and "primary_key" in table.constraints):
            verdict.refusals.add((table.name, "constraints"))


def _too_many(table: Table, before: int, after: int) -> bool:
    return before - after > allowance(table.max_quarantined, before)


@dataclass
class _State:
    """A batch's rows at one moment of an audit.

    `empty` names the tables that have no row to write, and need have none.
    """

    judge: Judge
    batch: Batch
    rows: Tables
    deletes: Tables
    is_input: bool
    empty: set[str] = field(default_factory=set)

    @cached_property
    def results(self) -> Tables:
        return self.judge.results(self.rows, self.deletes)

    def checks(self, name: str) -> list[Check]:
        """The table's checks that have to run at this stage."""
        table = self.judge.contract.tables[name]
        if name in self.rows:
            return table.input_checks if self.is_input else table.checks
        return [] if self.is_input else [each for each in table.checks if self._affected(each)]

    def run_all(self, verdict: Verdict) -> None:
        for name in self.judge.contract.tables:
            for check in self.checks(name):
                outcome = verdict.checks[name, check.name] = self.run(name, check)
                if not outcome.holds and check.on_fail != "warn":
                    verdict.blockers.add((name, check.name))

    def run(self, name: str, check: Check) -> Outcome:
        table, served = self.judge.contract.tables[name], self.judge.served
        scope = check.scope or ("result" if check.kind == "unique" else "batch")
        whole = not self.is_input and (scope == "result" or name not in self.rows)
        if check.kind == "unique" and check.arguments["columns"] == table.key:
            whole = False  # An upsert's key can only repeat within the batch, outdated rows too.
        tables = self.results if whole else served | self.rows
        rows = tables[name]
        if self.is_input and check.kind in ROW_CHECKS:
            rows = feeds.checked_input(table, rows)
        scene = Scene(self._where(check, rows), tables, served)
        if check.kind in ROW_CHECKS:
            checked = counted = scene.rows
            if check.kind == "unique" and whole:
                checked = self._where(check, self.rows[name])
                counted = self._where(check, modes.written(table, self.rows[name], served[name]))
            offenders = row_checks.offenders(check, scene, counted, self.results)
            bereft = self._bereft(table, check)
            if name not in self.rows and self._only_deletes_matter(check):
                offenders = checked = bereft
            elif not whole:
                offenders, checked = offenders + bereft, checked + bereft
            holds = len(offenders) <= allowance(check.tolerate, len(checked))
            return Outcome(holds, offenders, bereft=bereft)
        counts = measures.counts(scene.rows, check.group_by) if check.kind == "volume" else None
        return Outcome(self._measure(table, check, scene, whole), counts=counts)

    def removed_parents(self, parent: str) -> Counter:
        """The values that go from this table, though served rows that stay refer to them."""
        served, gone = self.judge.served, Counter()
        after = self.results[parent]
        for child in self.judge.children:
            name, rows = child.name, served[child.name]
            if name in self.rows:
                rows = modes.untouched(child, self.rows[name], self.deletes[name], rows)
            for check in rules.protections(child):
                if check.parent() != parent or self._reports_orphans(name, check):
                    continue
                checked = self._where(check, rows)
                orphans = rules.orphans(check, checked, after)
                if orphans.total() > allowance(check.tolerate, len(checked)):
                    new = orphans - rules.orphans(check, checked, served[parent])
                    gone.update({(name, row.pick(check.arguments["columns"])) for row in new})
        return gone

    def _reports_orphans(self, name: str, check: Check) -> bool:
        """Whether the check's own result has them, so that the rule `orphans` need not."""
        return name in self.judge.contract.tables and (
            name not in self.rows or check.scope == "result" or self._only_deletes_matter(check)
        )

    def _only_deletes_matter(self, check: Check) -> bool:
        """Whether a check refers to a feed's key, which no insert or update can take away."""
        if check.kind != "relationships" or check.scope == "result":
            return False
        parent = self.judge.contract.tables[check.arguments["to"]]
        return bool(parent.delete) and set(check.arguments["to_columns"]) <= set(parent.key)

    def _bereft(self, table: Table, check: Check) -> Rows:
        """The served rows that stay, and lose to a feed's delete the parent that a check wants."""
        arguments, served, name = check.arguments, self.judge.served, table.name
        if check.kind != "relationships" or not self.deletes.get(parent := arguments["to"]):
            return []
        rows = served[name]
        if name in self.rows:
            rows = modes.untouched(table, self.rows[name], self.deletes[name], rows)
        gone = modes.deleted(
            self.judge.contract.tables[parent], self.deletes[parent], served[parent]
        )
        columns, to_columns = arguments["columns"], arguments["to_columns"]
        lost = {row.pick(to_columns) for row in gone}
        children = [row for row in self._where(check, rows) if row.pick(columns) in lost]
        return row_checks.orphans(children, columns, self.results[parent], to_columns)

    def _measure(self, table: Table, check: Check, scene: Scene, whole: bool) -> bool:
        name, as_of = table.name, self.batch.as_of
        empty = name in self.empty
        served = self._where(check, self.judge.served[name])
        if check.kind == "shrink":
            result = self._where(check, self.results[name])
            return measures.shrink(check, served, result, table.partition_by)
        if check.kind == "churn":
            rows, old = self.rows[name], self.judge.served[name]
            stay = Counter(modes.untouched(table, rows, self.deletes[name], old))
            touched = list((Counter(served) - stay).elements())
            written = modes.written(table, rows, old)
            return measures.churn(check, served, touched, written, table.matching_key())
        if check.kind == "reconcile":
            return measures.reconcile(check, scene, empty)
        if empty and not (whole and (scene.rows or check.kind in ("row_count", "volume"))):
            return True
        if check.kind == "volume":
            return measures.volume(check, scene, as_of, self.judge.history[name, check.name])
        if check.kind == "drift":
            return measures.drift(check, scene.rows, served)
        return measures.in_bounds(check, scene.rows, as_of)

    def _where(self, check: Check, rows: Rows) -> Rows:
        if not check.where:
            return rows
        return [row for row in rows if check.where.means(row, self.judge.served)]

    def _affected(self, check: Check) -> bool:
        """Whether a check of a table that the batch leaves out has to run all the same."""
        if check.kind == "relationships":
            return check.arguments["to"] in self.rows
        tables = self.judge.contract.tables
        return not any(each.reads == "served" for each in check.snippets()) and any(
            tables[each.sibling].mode != "append" or check.scope == "result"
            for each in check.snippets()
            if each.sibling in self.rows
        )
