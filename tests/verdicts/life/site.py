"""One life's datasets in the gate, and its tables in PostgreSQL.

Everywhere else a table goes by the name of its target. Only here is it known what the contract
calls it by now. The same goes for the column `day`. The optional column `code` comes and goes.
"""

from dataclasses import dataclass, field
from typing import Any

from harness import GateError, pb
from verdicts import diffs
from verdicts.findings import Disagreement
from verdicts.judge import Judge
from verdicts.life.ledger import Publication
from verdicts.model import Batch, Row, Table, Tables, as_yaml
from verdicts.postgres import TYPES, Postgres


@dataclass(eq=False)
class Dataset:
    """`version` counts the contracts that were applied, and `layout` those that strand a batch."""

    name: str
    judge: Judge
    version: int = 0
    layout: int = 0
    undoable: list[Publication] = field(default_factory=list)

    def keep_depth(self) -> None:
        del self.undoable[: max(0, len(self.undoable) - self.judge.contract.rollback_depth)]


class Site:
    def __init__(self, backend: Postgres, schema: str, tables: dict[str, Table]) -> None:
        self._client, self._database, self._schema = backend.client, backend.database, schema
        self.called = {name: name for name in tables}
        self._tables = tables
        self._days = dict.fromkeys(tables, "day")

    def apply(self, dataset: Dataset, **keys: str) -> str:
        """Applies the contract, which creates its tables and columns. Returns its text."""
        document = {"dataset": dataset.name} | keys | dataset.judge.contract.document()
        for table in document["tables"]:
            table["columns"] = [
                {"name": column, "type": TYPES[column], "optional": column == "code"}
                for column in self._columns(table["name"])
            ]
            if (day := self._days[table["name"]]) != "day":
                table["columns"][-1] |= {"name": day, "from": ["day"]}
                table |= {"newer_by": day} if "newer_by" in table else {}
            table["name"] = self.called[table["name"]]
            for arguments in filter(None, (it.get("relationships") for it in table["checks"])):
                arguments["to"] = self.called.get(arguments["to"], arguments["to"])
        text = as_yaml(document, self._schema)
        self._client.call("ApplyContract", yaml=text)
        dataset.version += 1
        return text

    def send(self, dataset: Dataset, batch: Batch, rebase: bool, **header: Any) -> Any:
        """Loads the batch, or stages and audits it. Returns the gate's Batch, or its error."""
        header |= {"dataset": dataset.name, "batch_id": batch.id}
        parts = []
        for name, delivery in batch.deliveries.items():
            parts.append(delivery.message(header, self.called[name]))
            header = header | {"retry": False}
        try:
            if dataset.judge.contract.pattern != "wap":
                parts[0]["rebase"], parts[-1]["last"] = rebase, True
                return self._by_target(self._client.stream("Load", parts).batch)
            for part in parts:
                self._client.stream("StageBatch", [part | {"last": True}])
        except GateError as error:
            return error
        return self.call("Audit", dataset, batch, expect_parts=len(parts))

    def call(self, method: str, dataset: Dataset, batch: Batch, **fields: Any) -> Any:
        """The gate's Batch, or its error."""
        try:
            answer = self._client.call(method, dataset=dataset.name, batch_id=batch.id, **fields)
        except GateError as error:
            return error
        return self._by_target(answer.batch)

    def diff(
        self, dataset: Dataset, batch: Batch, changes: dict[str, diffs.Change], rollback: bool
    ) -> Disagreement | GateError | None:
        try:
            return diffs.compare(
                self._client, changes, dataset=dataset.name, batch_id=batch.id, rollback=rollback
            )
        except GateError as error:
            return error

    def read(self) -> Tables:
        tables: Tables = {name: [] for name in self.called}
        queries = [
            f"SELECT '{name}', {self._values(name)} FROM {self._schema}.{name}" for name in tables
        ]
        for name, *values in self._database.sql(" UNION ALL ".join(queries)):
            tables[name].append(Row(*values))
        return tables

    def signalled(self, dataset: Dataset) -> list[str]:
        """The batches that consumers have been told are published."""
        query = """SELECT batch_id FROM wapgate.signals
                   WHERE dataset = %s AND kind = 'published' ORDER BY generation"""
        return self._database.column(query, [dataset.name])

    def edit(self, name: str, old: Row | None, new: Row | None, newest: bool) -> None:
        """Inserts, updates or deletes one row: of several that are alike, the newest or oldest."""
        table, columns = f"{self._schema}.{name}", self._columns(name)
        listed = ", ".join([*columns[:-1], self._days[name]])
        slots = ", ".join(f"%s::{TYPES[it]}" for it in columns)
        where = f"""WHERE ctid = (SELECT ctid FROM {table}
                    WHERE ({listed}) IS NOT DISTINCT FROM ({slots})
                    ORDER BY age(xmin) {"ASC" if newest else "DESC"} LIMIT 1)"""
        if not old:
            statement = f"INSERT INTO {table} ({listed}) VALUES ({slots})"
        elif new:
            statement = f"UPDATE {table} SET ({listed}) = ({slots}) {where}"
        else:
            statement = f"DELETE FROM {table} {where}"
        self._database.sql(statement, [it for row in (new, old) if row for it in row.pick(columns)])

    def drop_code(self, name: str) -> None:
        self._database.sql(f"ALTER TABLE {self._schema}.{name} DROP code")

    def rename_day(self, name: str, new: str) -> None:
        self._database.sql(f"ALTER TABLE {self._schema}.{name} RENAME {self._days[name]} TO {new}")
        self._days[name] = new

    def _columns(self, name: str) -> list[str]:
        return [it for it in Row._fields if it != "code" or self._tables[name].optional_columns]

    def _values(self, name: str) -> str:
        code = "code" if self._tables[name].optional_columns else "NULL::text"
        return f"id, grp, ref, amount, {code}, {self._days[name]}"

    def _by_target(self, batch: pb.Batch) -> pb.Batch:
        targets = {called: name for name, called in self.called.items()}
        for each in (*batch.audit.results, *batch.audit.tables, *batch.publication.tables):
            each.table = targets.get(each.table, each.table)
        return batch
