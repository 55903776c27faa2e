"""Writes a release's database with its own server, and restores it.

Beside `database.sql` lie `answers.jsonl`, the released server's answer to every read, and
`rows.json`, the rows that it served after each publication and who wrote some of them.

To write the latest release's: tests/compatibility/write-release
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from compatibility import history, later_history
from compatibility.answers import ask, questions
from compatibility.gate import WRITER_ROLE, Gate
from compatibility.kinds import BY_AUTHORSHIP, KINDS, served
from compatibility.release import RELEASES, Release
from harness import Cluster, Database, state, until
from harness.paths import environment, postgres_program
from harness.receiver import Receiver, write_webhooks

OLDEST_POSTGRES = 14
# Far more transactions than it takes to make a cluster and restore the dump.
_FIRST_TRANSACTION = 20_000


def write(release: Release, server: Path) -> None:
    """Replaces the release's files with what this server writes."""
    version = subprocess.check_output([server, "--version"], text=True).split()[-1]
    if version != release.version:
        sys.exit(f"{server} is version {version}, not {release.version}")
    with Cluster() as cluster, Receiver(503) as receiver, tempfile.TemporaryDirectory() as folder:
        require_oldest_postgres(cluster)
        webhook = {"url": receiver.url, "datasets": [later_history.ANNOUNCED]}
        webhooks = write_webhooks(Path(folder), **{later_history.WEBHOOK: webhook})
        database = _prepare(cluster)
        _skip_to(database, _FIRST_TRANSACTION)
        with Gate(database, program=server, webhooks_file=webhooks) as gate:
            datasets = {kind.name: gate.new_dataset(kind.name) for kind in KINDS}
            rows = {kind.name: history.write_kind(datasets[kind.name], kind) for kind in KINDS}
            authors = datasets[BY_AUTHORSHIP.name].sql(
                "SELECT xmin::text::bigint, array_agg(id ORDER BY id) FROM t GROUP BY 1 ORDER BY 1"
            )
            history.write_lasting(gate)
            later_history.write_later(gate)
            until(gate.has_swept, "the sweeps")
            answers = [
                {
                    "method": method,
                    "request": fields,
                    "answer": ask(gate.admin, release, method, fields),
                }
                for stored in gate.admin.call("ListContracts").contracts
                for method, fields in questions(gate.dataset(stored.contract.dataset))
            ]

            expiring = gate.new_dataset("expiring")
            history.write_expiring(expiring)
            dump = dump_text(as_superuser(cluster, database))
            assert state(expiring.get("passed")) == "PASSED", "it expired before it was dumped"

            # What the released server would have made of the batches that the dump leaves waiting.
            for name, ds in datasets.items():
                ds.publish("passed")
                rows[name]["passed"] = served(ds)

    release.folder.mkdir(parents=True, exist_ok=True)
    files = {
        "database.sql": dump,
        "answers.jsonl": "".join(json.dumps(answer) + "\n" for answer in answers),
        "rows.json": json.dumps({"served": rows, "authors": authors}, indent=1) + "\n",
    }
    for name, text in files.items():
        (release.folder / name).write_text(text, encoding="utf-8")


class Restored:
    """The release's database in a new cluster, which no gate has opened yet."""

    def __init__(self, release: Release, cluster: Cluster) -> None:
        self._cluster = cluster
        answers = (release.folder / "answers.jsonl").read_text().splitlines()
        self.answers: list[dict[str, Any]] = [json.loads(line) for line in answers]
        rows = json.loads((release.folder / "rows.json").read_text())
        self.served: dict[str, dict[str, list[str]]] = rows["served"]

        # An automatic ANALYZE would take a transaction id.
        cluster.admin.sql("ALTER SYSTEM SET autovacuum = off")
        cluster.admin.sql("SELECT pg_reload_conf()")
        with as_superuser(cluster, _prepare(cluster)) as database:
            self._name = database.settings["dbname"]
            run_script(database, release.folder / "database.sql")
            _restore_authors(database, rows["authors"])

    def copy(self) -> Database:
        """A copy for one test, as the gate's role. Unlike a dump, it keeps who wrote each row."""
        admin = self._cluster.admin
        admin.sql("DROP DATABASE IF EXISTS copy WITH (FORCE)")
        admin.sql(f"CREATE DATABASE copy TEMPLATE {self._name}")
        admin.sql("GRANT CREATE ON DATABASE copy TO gate")
        return admin.but(dbname="copy", user="gate")


def _restore_authors(database: Database, authors: list[tuple[int, list[int]]]) -> None:
    """Writes the swapped rows again, each in a transaction with the id that first wrote it.

    A swap by authorship records those ids, and a restore gives the rows others, so the gate
    rightly refuses the rollback. An upgrade in place keeps them. This puts the table back as such
    an upgrade would find it, and leaves the record as the released server wrote it.
    """
    for transaction, ids in authors:
        _skip_to(database, transaction)
        rewrite = f"UPDATE {BY_AUTHORSHIP.name}.t SET round = round WHERE id = ANY (%s)"
        written_by = database.column(f"{rewrite} RETURNING xmin::text::bigint", [ids])
        assert written_by == [transaction] * len(ids), "another transaction took the id"


def _skip_to(database: Database, transaction: int) -> None:
    """Uses up transaction ids until this one is the next."""
    database.sql(f"""DO $$ BEGIN
        WHILE pg_snapshot_xmax(pg_current_snapshot()) < '{transaction}' LOOP
          PERFORM pg_current_xact_id();
          COMMIT;
        END LOOP; END $$""")


def _prepare(cluster: Cluster) -> Database:
    cluster.admin.sql(f"CREATE ROLE {WRITER_ROLE} LOGIN")
    return cluster.create_database()


def require_oldest_postgres(cluster: Cluster) -> None:
    if int(cluster.admin.value("SHOW server_version_num")) // 10_000 != OLDEST_POSTGRES:
        sys.exit(f"only a dump of PostgreSQL {OLDEST_POSTGRES} restores on every version")


def run_script(database: Database, script: Path) -> None:
    psql = [postgres_program("psql"), "--no-psqlrc", "--quiet", "--single-transaction"]
    psql += ["--set=ON_ERROR_STOP=1", "--file", str(script), database.url]
    subprocess.run(psql, check=True, stdout=subprocess.DEVNULL, env=environment())


def as_superuser(cluster: Cluster, database: Database) -> Database:
    return database.but(user=cluster.admin.settings["user"])


def dump_text(database: Database) -> str:
    """Without the lines that hold pg_dump's random key, which an older psql does not know."""
    text = subprocess.check_output([postgres_program("pg_dump"), database.url], env=environment())
    lines = text.decode().split("\n")
    return "\n".join(line for line in lines if not line.startswith(("\\restrict", "\\unrestrict")))


if __name__ == "__main__":
    write(RELEASES[-1], Path(sys.argv[1]).resolve())
