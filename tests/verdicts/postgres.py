"""The PostgreSQL back end: a private cluster and gate, and all SQL that only PostgreSQL takes."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from harness import Client, Cluster, Database, Server, pb
from verdicts.model import OUTSIDE, Contract, Delivery, Row, Table, Tables, as_yaml
from verdicts.snippets import is_new_in, view_of

TYPES = dict(zip(Row._fields, ("bigint", "text", "bigint", "integer", "text", "date"), strict=True))
_COLUMNS = ", ".join(map(" ".join, TYPES.items()))
_CONSTRAINTS = {
    "primary_key": "ADD PRIMARY KEY (id)",
    "not_null": "ALTER grp SET NOT NULL",
    "check": "ADD CHECK (amount >= 0)",
    "foreign_key": "ADD FOREIGN KEY (ref) REFERENCES $schema.{parent}",
}
# No test here outlives a crash, so nothing has to reach the disk.
_SETTINGS = ("fsync = off", "synchronous_commit = off", "full_page_writes = off", "jit = off")


class Postgres:
    """The driver's `Backend`."""

    def __init__(self, client: Client, database: Database) -> None:
        self.client, self.database = client, database
        self.dataset_keys: dict[str, str] = {}

    def create(self, schema: str, tables: Iterable[Table]) -> str:
        statements = ["CREATE SCHEMA $schema"]
        for table in tables:
            name = table.name
            statements += [
                f"CREATE TABLE $schema.{name} ({_COLUMNS})",
                f"CREATE VIEW {view_of(name)} AS SELECT * FROM $schema.{name}",
                f"CREATE FUNCTION {is_new_in(name)}(bigint) RETURNS boolean STABLE LANGUAGE sql"
                f" AS 'SELECT NOT EXISTS (SELECT FROM $schema.{name} WHERE id = $1)'",
            ]
            statements += [
                f"ALTER TABLE $schema.{name} {_CONSTRAINTS[each].format(parent=table.parent)}"
                for each in sorted(table.constraints)
            ]
        script = ";\n".join(statements).replace("$schema", schema)
        self.database.sql(script)
        other = Contract({OUTSIDE: Table(OUTSIDE, "replace")}, "tap", rollback_depth=0)
        text = as_yaml({"dataset": f"{schema}-{OUTSIDE}"} | other.document(), schema)
        self.client.call("ApplyContract", yaml=text)
        return script

    def read(self, schema: str, names: Iterable[str]) -> Tables:
        tables: Tables = {name: [] for name in names}
        query = " UNION ALL ".join(f"SELECT '{name}', * FROM {schema}.{name}" for name in tables)
        for name, *values in self.database.sql(query):
            tables[name].append(Row(*values))
        return tables

    def stage(
        self, header: dict[str, Any], contract: Contract, deliveries: dict[str, Delivery]
    ) -> Any:
        for name, delivery in deliveries.items():
            message = delivery.message(header, name) | {"last": True}
            batch = self.client.stream("StageBatch", [message]).batch
            if batch.state == pb.BATCH_STATE_REJECTED:
                break
        return batch

    def replace_outside(self, schema: str, batch_id: str, delivery: Delivery) -> None:
        header = {"dataset": f"{schema}-{OUTSIDE}", "batch_id": batch_id}
        answer = self.client.stream("Load", [delivery.message(header, OUTSIDE) | {"last": True}])
        if {it.kind for it in answer.batch.audit.results} == {"orphans"}:
            # The gate keeps the parents of served rows, so this takes them away behind its back.
            self.database.sql(f"DELETE FROM {schema}.{OUTSIDE}")
            for row in delivery.rows:
                self.database.sql(
                    f"INSERT INTO {schema}.{OUTSIDE} VALUES (%s, %s, %s, %s, %s, %s)", row
                )


@contextmanager
def start(**flags: Any) -> Iterator[Postgres]:
    """A new cluster with a gate, both of which last until the block ends."""
    with Cluster() as cluster:
        for setting in _SETTINGS:
            cluster.admin.sql(f"ALTER SYSTEM SET {setting}")
        cluster.admin.sql("SELECT pg_reload_conf()")
        database = cluster.create_database()
        flags = {"sweep_interval": "1h", "direct_appends": "always"} | flags
        with Server(database_url=database.url, **flags) as server:
            yield Postgres(server.client, database)
