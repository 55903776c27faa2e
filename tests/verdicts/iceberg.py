"""The lake as a back end, with PyIceberg as its writer, and its comparison with PostgreSQL."""

import secrets
import warnings
from collections.abc import Iterable
from functools import reduce
from typing import Any

from pyiceberg.expressions import AlwaysFalse, AlwaysTrue, And, EqualTo, IsNull, Or

from harness import Client
from lake.programs import Lake, arrow
from verdicts.driver import REFUSAL, Backend, Tally, play
from verdicts.findings import Finding, compare_answers
from verdicts.model import OUTSIDE, Contract, Delivery, Row, Rows, Table, Tables
from verdicts.snippets import view_of

_COLUMNS = "id long, grp string, ref long, amount int, code string, day date"


class Iceberg:
    """The driver's `Backend`."""

    def __init__(self, client: Client, lake: Lake) -> None:
        self.client, self._lake = client, lake
        self.dataset_keys = {"lake": "local"}

    def create(self, schema: str, tables: Iterable[Table]) -> str:
        self._lake.claim(schema)
        for table in tables:
            target = f"{schema}.{table.name}"
            self._lake.create_table(target, _COLUMNS, table.partition_by)
            self._lake.append(target, [])
            if any(it.reads == "view" for check in table.checks for it in check.snippets()):
                view = view_of(table.name).replace("$schema", schema)
                self._lake.sql(f"CREATE VIEW {view} AS SELECT * FROM {target}")
        return f"The tables of {schema} are in the lake, with the columns {_COLUMNS}"

    def read(self, schema: str, names: Iterable[str]) -> Tables:
        return {name: [Row(*row) for row in self._lake.read(f"{schema}.{name}")] for name in names}

    def stage(
        self, header: dict[str, Any], contract: Contract, deliveries: dict[str, Delivery]
    ) -> Any:
        batch = self.client.stream("StageBatch", [{"header": header, "last": True}]).batch
        for name, delivery in deliveries.items():
            self._write(header["dataset"], contract.tables[name], delivery.rows, batch.branch)
        return batch

    def replace_outside(self, schema: str, batch_id: str, delivery: Delivery) -> None:
        self._write(schema, Table(OUTSIDE, "replace"), delivery.rows, "main")

    def _write(self, schema: str, table: Table, rows: Rows, branch: str) -> None:
        loaded = self._lake.catalog.load_table(f"{schema}.{table.name}")
        with warnings.catch_warnings(action="ignore"):  # Of a delete that finds no row.
            data = arrow(rows, loaded.schema().as_arrow())
            loaded.overwrite(data, _replaced(table, rows), branch=branch)


def _replaced(table: Table, rows: Rows) -> Any:
    """A filter for the served rows that these take the place of."""
    columns = table.key or table.partition_by
    if not columns:
        return AlwaysTrue() if table.mode == "replace" else AlwaysFalse()

    def like(row: Row) -> Any:
        pairs = zip(columns, row.pick(columns), strict=True)
        return reduce(And, (IsNull(c) if v is None else EqualTo(c, v) for c, v in pairs))

    return reduce(Or, map(like, rows), AlwaysFalse())


def play_on_both(postgres: Backend, iceberg: Iceberg, seed: int, tally: Tally) -> None:
    """Holds each back end against the judge, and against the other. Counts the lake's events."""
    name, theirs = f"seed{seed}_{secrets.token_hex(3)}", Tally()
    answers = play(iceberg, seed, tally, portable_as=name)
    refused = {each.batch.batch_id for each in answers if each.step == REFUSAL}
    answers = [each for each in answers if each.step != REFUSAL]
    expected = play(postgres, seed, theirs, f"{name}_postgres", refused)
    tally.findings += theirs.findings
    # A call that failed has ended its game early, and is a finding already.
    for (step, wanted, _), (_, answer, story) in zip(expected, answers, strict=False):
        if found := compare_answers(wanted, answer, with_results=step == "Audit"):
            tally.findings.append(Finding(seed, answer.batch_id, step, found, story))
            return
        tally.events["answers compared with PostgreSQL's"] += 1
