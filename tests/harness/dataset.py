"""One dataset, with a schema of its own, and the API's verbs on it."""

import copy
import itertools
import secrets
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from typing import Any

import yaml

from harness.api import pb
from harness.client import Client, Upload
from harness.database import Database
from harness.report import state
from harness.wait import until

Data = Any
"""A part: text, bytes, a RowBlock, or an iterable of those, each of which is one message."""

_CHUNK = 1 << 20


def lines(*rows: object) -> str:
    """A file with these lines."""
    return "".join(f"{row}\n" for row in rows)


def numbered(count: int, start: int = 1) -> str:
    """A file with the one column `id`, counting up."""
    return lines("id", *range(start, start + count))


def days(**rows: int) -> str:
    """`days(d1=2)` is a file with two rows for day 1."""
    return lines("day,id", *(f"{day[1:]},{n}" for day, count in rows.items() for n in range(count)))


def _payloads(data: Data) -> Iterator[dict[str, Any]]:
    if isinstance(data, str):
        data = data.encode()
    if isinstance(data, bytes):
        yield from ({"data": data[at : at + _CHUNK]} for at in range(0, len(data), _CHUNK))
    elif isinstance(data, pb.RowBlock):
        yield {"rows": data}
    else:
        for piece in data:
            yield from _payloads(piece)


def _by_table(data: Data | dict[str, Data]) -> dict[str, Data]:
    return data if isinstance(data, dict) else {"": data}


class Dataset(AbstractContextManager["Dataset"]):
    """Creates a schema with the dataset's random name, and puts it on `db`'s search path.

    The verbs return the Batch. Where they take `data`, a dict gives the data of each table.
    In contracts, `$schema` stands for the schema. As a context manager it closes `db` on exit.
    """

    def __init__(self, client: Client, database: Database) -> None:
        self.client = client
        self.name = self.schema = "d" + secrets.token_hex(5)
        self.db = database.but(options=f"-c search_path={self.schema} -c TimeZone=UTC")
        self.sql = self.db.sql
        self.sql(f"CREATE SCHEMA {self.schema}")
        self._ids = itertools.count(1)

    def __exit__(self, *_: object) -> None:
        self.db.close()

    def through(self, client: Client) -> "Dataset":
        """The same dataset, by way of another server."""
        other = copy.copy(self)
        other.client = client
        return other

    def call(self, method: str, **fields: Any) -> Any:
        """Any unary call that names this dataset. Returns the whole response."""
        return self.client.call(method, dataset=self.name, **fields)

    def table(self, name: str, *checks: str, mode: str = "append", **keys: Any) -> dict[str, Any]:
        """A table of a contract. Each check is the inside of a YAML flow mapping."""
        table = {"name": name, "target": f"$schema.{name}", "mode": mode, **keys}
        if checks:
            table["checks"] = [yaml.safe_load(f"{{{check}}}") for check in checks]
        return table

    def contract(self, *tables: dict[str, Any], **keys: Any) -> str:
        """A contract as YAML."""
        contract = {"dataset": self.name, **keys, "tables": list(tables)}
        text = yaml.safe_dump(contract, sort_keys=False, allow_unicode=True, width=1 << 20)
        return text.replace("$schema", self.schema)

    def apply(self, *tables: dict[str, Any], **keys: Any) -> Any:
        """Applies a contract, and returns the whole response."""
        return self.client.call("ApplyContract", yaml=self.contract(*tables, **keys))

    def create(
        self, columns: str, *checks: str, dataset: dict[str, Any] | None = None, **keys: Any
    ) -> None:
        """Creates the table `t` in SQL, and applies a contract for it alone."""
        self.sql(f"CREATE TABLE t ({columns})")
        self.apply(self.table("t", *checks, **keys), **(dataset or {}))

    def header(self, batch: str, **fields: Any) -> dict[str, Any]:
        return {"dataset": self.name, "batch_id": batch, **fields}

    def send(self, data: Data, batch: str = "b", **header: Any) -> Any:
        """Stages one part, and returns the whole response."""
        first = [{"header": self.header(batch, **header)}]
        messages = itertools.chain(first, _payloads(data), [{"last": True}])
        return self.client.stream("StageBatch", messages)

    def stage(self, data: Data, batch: str = "b", **header: Any) -> Any:
        """Stages a part for each table, or until one is refused."""
        for table, part in _by_table(data).items():
            staged = self.send(part, batch, **({"table": table} | header)).batch
            if state(staged) == "REJECTED":
                break
        return staged

    def begin_upload(self, data: str, batch: str = "b", **header: Any) -> Upload:
        """Starts a part, and returns once the gate has registered it."""
        header = self.header(batch, **header)
        upload = Upload(self.client, "StageBatch", header=header, data=data.encode())
        until(lambda: self.has_open_part(batch), "the part to be registered")
        return upload

    def has_open_part(self, batch: str) -> bool:
        return batch in [each.batch_id for each in self.call("ListBatches").batches] and any(
            part.state == pb.PART_STATE_OPEN for part in self.get(batch).parts
        )

    def audit(self, batch: str = "b", **fields: Any) -> Any:
        return self.call("Audit", batch_id=batch, **fields).batch

    def publish(self, batch: str = "b", **fields: Any) -> Any:
        return self.call("Publish", batch_id=batch, **fields).batch

    def rollback(self, batch: str = "b") -> Any:
        return self.call("Rollback", batch_id=batch).batch

    def discard(self, batch: str = "b") -> Any:
        return self.call("Discard", batch_id=batch).batch

    def get(self, batch: str = "b", **fields: Any) -> Any:
        return self.call("GetBatch", batch_id=batch, **fields).batch

    def check(self, data: Data, batch: str | None = None, **header: Any) -> Any:
        """Stages and audits, under a new id unless one is given."""
        batch = batch or f"auto-{next(self._ids)}"
        if state(self.stage(data, batch, **header)) == "REJECTED":
            return self.get(batch)
        return self.audit(batch)

    def run(self, data: Data, batch: str | None = None, **header: Any) -> Any:
        """Stages, audits and publishes a batch that must pass."""
        audited = self.check(data, batch, **header)
        assert state(audited) == "PASSED", f"the batch did not pass:\n{audited}"
        return self.publish(audited.batch_id)

    def load(self, data: Data, batch: str = "b", **header: Any) -> Any:
        """Calls Load, and returns the whole response."""
        messages: list[dict[str, Any]] = []
        for table, part in _by_table(data).items():
            messages += [{"header": self.header(batch, table=table, **header)}, *_payloads(part)]
        return self.client.stream("Load", [*messages, {"last": True}])

    def trial(self, contract: str, data: Data | None = None, **trial: Any) -> Any:
        """Calls CheckContract, with `data` unless the trial names other rows."""
        messages: list[dict[str, Any]] = [{}] if data is None else []
        for table, part in ({} if data is None else _by_table(data)).items():
            messages += [{"header": {"table": table}}, *_payloads(part)]
        messages[0]["trial"] = {"yaml": contract, **trial}
        return self.client.stream("CheckContract", [*messages, {"last": True}]).batch

    def pages(self, method: str, **fields: Any) -> Iterable[Any]:
        """Every page of a list."""
        page = self.call(method, **fields)
        yield page
        while page.next_page_token:
            page = self.call(method, page_token=page.next_page_token, **fields)
            yield page

    def failed_rows(self, batch: str = "b", **fields: Any) -> list[Any]:
        pages = self.pages("ListFailedRows", batch_id=batch, **fields)
        return [row for page in pages for row in page.rows]

    def events(self, **fields: Any) -> list[Any]:
        """The log, oldest first."""
        return [event for page in self.pages("ListEvents", **fields) for event in page.events][::-1]

    def rows(self, table: str = "t") -> list[tuple[Any, ...]]:
        """The served rows, in order of their first column."""
        return self.sql(f"SELECT * FROM {table} AS whole_row ORDER BY 1, whole_row::text")

    def ids(self, table: str = "t") -> list[Any]:
        """The first column of the served rows, in order."""
        return [row[0] for row in self.rows(table)]

    def signals(self) -> list[tuple[int, str, str]]:
        """Generation, kind and batch of each signal, as a SQL consumer sees them."""
        query = "SELECT generation, kind::text, batch_id FROM wapgate.signals WHERE dataset = %s"
        return sorted(self.sql(query, [self.name]))
