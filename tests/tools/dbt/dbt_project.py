"""A real dbt project beside the gate, for comparing their verdicts on the same rows."""

import json
import shutil
import subprocess
from pathlib import Path

import yaml

from harness import Cli, Database, Dataset
from harness.paths import BUILD, environment

HERE = Path(__file__).parent
DBT_BIN = BUILD / "venv" / "dbt-core" / "bin"
QUIET = {"DO_NOT_TRACK": "1", "DBT_USE_COLORS": "false"}

Verdicts = dict[str, str]
"""For each test, by name: pass, warn or fail; or error if its query broke."""

_RANKS = ["pass", "warn", "fail", "error"]
_STATUSES = {"PASSED": "pass", "WARNED": "warn", "FAILED": "fail"}


def connection(db: Database) -> dict[str, str]:
    """The variables from which psql and the projects' profiles connect."""
    return {
        "PGHOST": db.settings["host"],
        "PGPORT": db.settings.get("port", "5432"),
        "PGDATABASE": db.settings["dbname"],
        "PGUSER": db.settings["user"],
    }


class Project:
    """A copy of one of the projects here. It builds into the dataset's schema, as the gate."""

    def __init__(self, name: str, ds: Dataset, cli: Cli) -> None:
        self.ds, self.cli, self.folder = ds, cli, cli.folder
        shutil.copytree(HERE / name, self.folder, dirs_exist_ok=True)
        shutil.copy(HERE / "profiles.yml", self.folder)
        self.env = environment(SCHEMA=ds.schema, **connection(ds.db), **QUIET)
        self.contract: dict = {}

    def dbt(self, *args: str, check: bool = True) -> subprocess.CompletedProcess[str]:
        done = subprocess.run(
            [DBT_BIN / "dbt", *args], cwd=self.folder, env=self.env, capture_output=True, text=True
        )
        assert not check or done.returncode == 0, done.stdout + done.stderr
        return done

    def gate(self, *flags: str) -> None:
        """Builds the project, imports it, and applies the contract."""
        self.dbt("run")
        self.dbt("docs", "generate")
        text = self.cli("import", "dbt", "target/manifest.json", "--dataset", self.ds.name, *flags)
        self.contract = yaml.safe_load(text.stdout)
        self.cli("apply", self.cli.file("contract.yaml", text.stdout))

    def checks(self) -> dict[str, dict]:
        tables = self.contract["tables"]
        return {check["name"]: check for table in tables for check in table.get("checks", [])}

    def fill(self, sql: str) -> None:
        """Makes the tables hold just what `sql` puts there."""
        names = ", ".join(f'"{table["name"]}"' for table in self.contract["tables"])
        self.ds.sql(f"TRUNCATE {names}; {sql}")

    def _results(self, artifact: str, *command: str) -> list[dict]:
        path = self.folder / "judged" / artifact
        path.unlink(missing_ok=True)
        done = self.dbt(*command, "--target-path", "judged", check=False)
        assert path.exists(), done.stdout + done.stderr
        return json.loads(path.read_text())["results"]

    def dbt_verdicts(self) -> Verdicts:
        """What dbt makes of the rows in the tables."""
        results = self._results("run_results.json", "test")
        verdicts = {result["unique_id"].split(".")[2]: result["status"] for result in results}
        if any(name.startswith("freshness") for name in self.checks()):
            for result in self._results("sources.json", "source", "freshness"):
                name = "freshness of " + result["unique_id"].split(".")[-1]
                verdicts[name] = {"error": "fail"}.get(result["status"], result["status"])
        return verdicts

    def gate_verdicts(self, served: str) -> Verdicts:
        """What the gate makes of the same rows as a batch, while the tables hold `served`."""
        files = []
        with self.ds.db.connect() as db:
            for name in (table["name"] for table in self.contract["tables"]):
                with db.cursor().copy(f'COPY "{name}" TO STDOUT (FORMAT csv, HEADER)') as rows:
                    files.append(self.cli.file(f"{name}.csv", b"".join(rows)))
        self.fill(served)
        batch = self.cli.json("stage", self.ds.name, *files)["batch_id"]
        audit = self.cli.start("audit", self.ds.name, batch, "--json").communicate()[0]

        verdicts: Verdicts = {}
        for result in json.loads(audit)["audit"]["results"]:
            if result["name"] in ("not_empty", "loss"):
                continue  # The gate's own rules, which dbt lacks.
            name = result["name"].removesuffix("_warn")
            name += f" of {result['table']}" if name == "freshness" else ""
            verdict = _STATUSES.get(result["status"].removeprefix("CHECK_STATUS_"), "error")
            verdicts[name] = max(verdict, verdicts.get(name, "pass"), key=_RANKS.index)
        return verdicts

    def verdicts(self, rows: str, served: str) -> tuple[Verdicts, Verdicts]:
        """dbt's and the gate's. A check that read the served tables would see `served` instead."""
        self.fill(rows)
        return self.dbt_verdicts(), self.gate_verdicts(served)
