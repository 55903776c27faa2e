"""A dataset in the lake, with a namespace of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from harness import Client, Database, Dataset, until
from lake.programs import Lake, Rows, arrow, columns_of


class LakeDataset(Dataset):
    """`$schema` is its namespace, and `sql` runs on Trino.

    Where the verbs take `data`, PyIceberg appends those rows to the batch's branch.
    """

    def __init__(self, client: Client, database: Database, lake: Lake) -> None:
        super().__init__(client, database)
        self.lake = lake
        self.sql = lambda query: lake.sql(query.replace("$schema", self.schema))
        lake.claim(self.schema)

    def target(self, table: str = "t") -> str:
        return f"{self.schema}.{table}"

    def table(self, name: str, *checks: str, **keys: Any) -> dict[str, Any]:
        """`columns` may be text, such as `id long, fare decimal(10,2)`."""
        if isinstance(keys.get("columns"), str):
            keys["columns"] = columns_of(keys["columns"])
        return super().table(name, *checks, **keys)

    def contract(self, *tables: dict[str, Any], **keys: Any) -> str:
        return super().contract(*tables, **({"lake": "local"} | keys))

    def create(
        self, columns: str, *checks: str, dataset: dict[str, Any] | None = None, **keys: Any
    ) -> None:
        """Applies a contract for the table `t` alone, which creates it."""
        self.apply(self.table("t", *checks, columns=columns, **keys), **(dataset or {}))

    def adopt(
        self, *tables: dict[str, Any], served: dict[str, Rows] | None = None, **keys: Any
    ) -> None:
        """Like `apply`, but faster: PyIceberg first creates the tables, with any `served` rows."""
        for table in tables:
            name = table["name"]
            columns = ", ".join(f"{each['name']} {each['type']}" for each in table["columns"])
            self.lake.create_table(self.target(name), columns, table.get("partition_by", ()))
            self.append((served or {}).get(name, []), table=name)
        self.apply(*tables, **keys)

    def serve(
        self,
        rows: Rows,
        *checks: str,
        columns: str = "id long",
        dataset: dict[str, Any] | None = None,
        **keys: Any,
    ) -> None:
        """Adopts the table `t` alone, which serves these rows."""
        table = self.table("t", *checks, columns=columns, **keys)
        self.adopt(table, served={"t": rows}, **(dataset or {}))

    def open(self, batch: str = "b", **header: Any) -> str:
        """Opens the batch, and returns the name of its branch."""
        return self.send([], batch, **header).batch.branch

    def append(self, rows: Rows, branch: str | None = "main", table: str = "t") -> None:
        self.lake.append(self.target(table), rows, branch)

    def overwrite(self, rows: Rows, branch: str, where: str = "true", table: str = "t") -> None:
        """Deletes by copy-on-write, and appends."""
        loaded = self.lake.catalog.load_table(self.target(table))
        loaded.overwrite(arrow(rows, loaded.schema().as_arrow()), where, branch=branch)

    def delete(self, where: str, branch: str) -> None:
        """By copy-on-write."""
        self.lake.catalog.load_table(self.target()).delete(where, branch=branch)

    @contextmanager
    def writing(self, branch: str, table: str = "t") -> Iterator[None]:
        """Moves what the block commits to `main` onto a new branch: Trino can only write `main`."""
        base = self.main(table)
        yield
        self.lake.point(self.target(table), **{branch: self.main(table), "main": base})

    def sql_on(self, branch: str, statement: str, table: str = "t") -> None:
        """Has Trino write a new branch, by merge-on-read."""
        with self.writing(branch, table):
            self.sql(statement)

    def stage(self, data: Rows | dict[str, Rows], batch: str = "b", **header: Any) -> Any:
        opened = self.send([], batch, **header).batch
        for table, rows in (data if isinstance(data, dict) else {"t": data}).items():
            self.append(rows, opened.branch, table)
        return opened

    def rows(self, table: str = "t") -> list[tuple[Any, ...]]:
        rows = self.lake.read(self.target(table))
        return sorted(rows, key=lambda row: (row[0] is None, row[0], repr(row)))

    def refs(self, table: str = "t") -> dict[str, int]:
        """Without the tag that each table keeps, and those that only go with another ref."""
        refs = self.lake.refs(self.target(table))
        partners = {"_base": "", "_served": "_undo"}
        beside = {"wapgate_latest"} | {
            name.removesuffix(partner) + suffix
            for name in refs
            for suffix, partner in partners.items()
            if name.endswith(partner)
        }
        return {name: snapshot for name, snapshot in refs.items() if name not in beside}

    def main(self, table: str = "t") -> int:
        return self.refs(table)["main"]

    def wait_for_refs(self, *names: str, table: str = "t") -> None:
        """Waits until the gate has left the table these refs, and `main`."""
        try:
            until(lambda: self.refs(table).keys() == {"main", *names}, f"only main and {names}")
        except TimeoutError as error:
            raise AssertionError(f"{error}, and found {[*self.refs(table)]}") from None

    def signals(self) -> list[tuple[int, str, str]]:
        query = "SELECT generation, kind::text, batch_id FROM wapgate.signals WHERE dataset = %s"
        return sorted(self.db.sql(query, [self.name]))

    def generation(self) -> int:
        return self.call("GetContract").stored.generation
