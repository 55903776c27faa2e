"""Who wrote each served row, and what a publication or a rollback may therefore do."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

from verdicts import modes, rules
from verdicts.judge import Judge, Verdict
from verdicts.model import Batch, Row, Rows, Table, Tables


@dataclass(frozen=True)
class Age:
    """`created` counts first attempts, and `as_of` is set only if the batch was given one."""

    created: int
    as_of: datetime | None

    def is_older_than(self, other: "Age") -> bool:
        if self.as_of and other.as_of and self.as_of != other.as_of:
            return self.as_of < other.as_of
        return self.created < other.created


@dataclass(eq=False)
class Copy:
    """One row of a table. Another with the same values is another copy."""

    row: Row


@dataclass
class Effect:
    """What a publication did to one table. `places` are the keys or partitions that it wrote."""

    places: set[tuple]
    added: list[Copy]
    removed: list[Copy]


@dataclass(eq=False)
class Publication:
    """`disturbed`: someone has since edited one of its tables, or dropped or renamed a column."""

    batch: Batch
    age: Age
    rebased: bool
    effects: dict[str, Effect] = field(default_factory=dict)
    disturbed: bool = False


@dataclass(frozen=True)
class Ruling:
    """Why a step must be refused, if it must. If `optional`, the gate may refuse it anyway."""

    forbidden: str = ""
    optional: bool = False


class Ledger:
    """The tables of all datasets. Copies and publications stand in the order of their writing."""

    def __init__(self, tables: dict[str, Table]) -> None:
        self.tables = tables
        self.copies: dict[str, list[Copy]] = {name: [] for name in tables}
        self.publications: list[Publication] = []
        self.edited: set[str] = set()
        """The tables whose rows or columns someone has changed."""
        self.lost_code: set[str] = set()

    def rows(self) -> Tables:
        return {name: [copy.row for copy in copies] for name, copies in self.copies.items()}

    def rows_without(self, publication: Publication) -> Tables:
        undone = self._without(publication)
        return self.rows() | {name: [it.row for it in copies] for name, copies in undone.items()}

    def late(self, age: Age) -> set[str]:
        """The tables to which a newer batch has been published."""
        return {
            name for it in self.publications if age.is_older_than(it.age) for name in it.effects
        }

    def may_overwrite(self, age: Age, verdict: Verdict) -> Ruling:
        """Whether a batch of this age may be published without `rebase`."""
        optional = False
        for name in verdict.kept:
            table = self.tables[name]
            places = set() if table.newer_by else _places(table, verdict)
            overwritten: set[tuple] = set()
            for other in reversed(self._writers(name)):
                shared = places & other.effects[name].places
                if shared and age.is_older_than(other.age):
                    if shared - overwritten:
                        return Ruling(table.label())
                    # Where only some batches have an `as_of`, their ages can form a circle.
                    optional = True
                overwritten |= shared
                if other.rebased:
                    places -= shared
        return Ruling(optional=optional)

    def publish(self, publication: Publication, verdict: Verdict, judge: Judge) -> None:
        for name, rows in verdict.kept.items():
            table, copies = self.tables[name], self.copies[name]
            written = modes.written(table, rows, judge.served[name])
            stay = set(modes.untouched(table, written, verdict.deletes[name], judge.served[name]))
            if table.key:  # An upsert leaves a row alone that would not change.
                unchanged = set(written) & set(judge.served[name])
                stay, written = stay | unchanged, [it for it in written if it not in unchanged]
            added, removed = [*map(Copy, written)], [it for it in copies if it.row not in stay]
            publication.effects[name] = Effect(_places(table, verdict), added, removed)
            self.copies[name] = [it for it in copies if it.row in stay] + added
        self.publications.append(publication)

    def may_undo(self, publication: Publication) -> Ruling:
        optional = publication.disturbed
        later = self.publications[self.publications.index(publication) + 1 :]
        for name, effect in publication.effects.items():
            table = self.tables[name]
            since = [other.effects[name] for other in later if name in other.effects]
            if any(effect.places & other.places for other in since):
                return Ruling(f"{table.label()} that a later batch has written over")
            if len(self._own(name, effect)) < len(effect.added):
                return Ruling(f"{table.label()} whose rows were changed by hand")
            optional |= bool(later and effect.removed) and any(
                check.kind == "unique" for check in table.checks
            )
        if self._orphans(self.rows_without(publication)) - self._orphans(self.rows()):
            return Ruling("it makes an orphan")
        return Ruling(optional=optional)

    def undo(self, publication: Publication) -> None:
        self.copies |= self._without(publication)
        self.publications.remove(publication)

    def edit(self, name: str, old: Copy | None, new: Row | None) -> None:
        """Notes an insert, an update or a delete by hand."""
        self.copies[name] = [it for it in self.copies[name] if it is not old]
        if new:
            self.copies[name].append(Copy(new))
        self.edited.add(name)
        self.disturb(name)

    def disturb(self, name: str) -> None:
        for publication in self._writers(name):
            publication.disturbed = True

    def drop_code(self, name: str) -> None:
        copies = list(self.copies[name])
        self.lost_code.add(name)
        self.edited.add(name)
        self.disturb(name)
        for publication in self._writers(name):
            copies += publication.effects[name].removed
        for copy in copies:
            copy.row = copy.row._replace(code=None)

    def replay(self, name: str) -> Rows:
        """A feed's table, had all the changes in its served batches come one by one, in order."""
        table = self.tables[name]
        log = [row for it in self._writers(name) for row in it.batch.deliveries[name].rows]
        log.sort(key=lambda change: getattr(change, table.newer_by))
        rows: dict[tuple, Row] = {}
        for change in log:
            old = rows.pop(change.pick(table.key), Row())
            if change.op not in table.delete:
                rows[change.pick(table.key)] = change.row()._replace(code=change.code or old.code)
        return list(rows.values())

    def _writers(self, name: str) -> list[Publication]:
        return [it for it in self.publications if name in it.effects]

    def _without(self, publication: Publication) -> dict[str, list[Copy]]:
        tables = {}
        for name, effect in publication.effects.items():
            own = self._own(name, effect)
            tables[name] = [it for it in self.copies[name] if it not in own] + effect.removed
        return tables

    def _own(self, name: str, effect: Effect) -> set[Copy]:
        """The served copies that it wrote. Except for an append, an equal one does as well."""
        own = set(effect.added) & set(self.copies[name])
        if self.tables[name].mode != "append":
            for row in [it.row for it in effect.added if it not in own]:
                own.update([it for it in self.copies[name] if it.row == row and it not in own][:1])
        return own

    def _orphans(self, tables: Tables) -> Counter:
        return Counter(
            (name, row)
            for name, table in self.tables.items()
            for check in rules.protections(table)
            for row in rules.orphans(check, tables[name], tables[check.parent()]).elements()
        )


def _places(table: Table, verdict: Verdict) -> set[tuple]:
    if table.mode in ("append", "replace"):
        return {()} if table.mode == "replace" else set()
    rows = verdict.kept[table.name] + verdict.deletes[table.name]
    return {row.pick(table.key or table.partition_by) for row in rows}
