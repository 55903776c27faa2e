"""The contracts and commands of docs/recipes.md, as they are written."""

import json
import re
import shlex
from datetime import date
from decimal import Decimal

import pytest

from harness import lines
from harness.paths import ROOT


class Recipe:
    """One section, applied under the test's own names."""

    def __init__(self, ds, cli, title):
        page = (ROOT / "docs/recipes.md").read_text()
        section = page.split(f"\n## {title}\n")[1].split("\n## ")[0]
        self.blocks = dict(re.findall(r"^```(\w+)\n(.*?)^```", section, re.MULTILINE | re.DOTALL))
        contract = re.sub(r"dataset: \w+", f"dataset: {ds.name}", self.blocks["yaml"])
        cli("apply", cli.file("c.yaml", contract.replace("crm.", f"{ds.schema}.")))
        self.commands = [
            ["run", ds.name, *shlex.split(line)[3:]]
            for line in self.blocks.get("sh", "").splitlines()
        ]


def test_a_change_feed(ds, cli):
    recipe = Recipe(ds, cli, "A change feed")
    cli("run", ds.name, cli.file("feed.csv", recipe.blocks["csv"]))
    assert ds.sql("SELECT id, email FROM customers") == [(1, "moved@example.com")]


def event(op, lsn, before=None, after=None):
    source = {"version": "2.7.2.Final", "connector": "postgresql", "name": "crm", "ts_ms": 1}
    source |= {"snapshot": "false", "db": "crm", "sequence": f'[null,"{lsn}"]', "schema": "public"}
    source |= {"table": "accounts", "txId": 769, "lsn": lsn, "xmin": None}
    rest = {"transaction": None, "op": op, "ts_ms": 2, "ts_us": 2000, "ts_ns": 2000000}
    return {"before": before, "after": after, "source": source} | rest


@pytest.mark.parametrize("wrapped", [False, True])
def test_debezium(ds, cli, wrapped):
    Recipe(ds, cli, "Debezium")

    def run(*events, code=0):
        if wrapped:
            schema = {"type": "struct", "fields": [], "name": "crm.public.accounts.Envelope"}
            events = [{"schema": each and schema, "payload": each} for each in events]
        file = cli.file("events.jsonl", lines(*map(json.dumps, events), "null"))
        return cli("run", ds.name, file, code=code).stdout

    row = {"id": 1, "notes": "long", "settings": '{"a": 1}', "balance": "1.50", "opened_on": 20522}
    same = dict.fromkeys(["notes", "settings"], "__debezium_unavailable_value")
    update = event("u", 30, after=row | same | {"balance": "2.50"})
    run(update, event("d", 40, before=dict.fromkeys(row) | {"id": 2}), None)
    run(event("r", 10, after=row), event("c", 20, after=row | {"id": 2}))
    served = [(1, "long", {"a": 1}, Decimal("2.50"), date(2026, 3, 10), 30)]
    assert ds.rows("accounts") == served

    renamed = {name.replace("notes", "remarks"): value for name, value in row.items()}
    report = run(event("u", 50, after=renamed), event("u", 60, after=row | {"tier": 1}), code=1)
    assert all(word in report for word in ("same_columns", "notes", "remarks", "tier"))
    assert "NULL in the key" in run(event("t", 70), code=1)
    assert ds.rows("accounts") == served


def test_a_dimension_with_history(ds, cli):
    recipe = Recipe(ds, cli, "A dimension with history")
    cli.file("monday.csv", lines("sku,price", "a,1", "b,2"))
    cli.file("tuesday.csv", lines("sku,price", "a,1", "b,3", "c,4"))
    for command in recipe.commands:
        cli(*command)
    days = "SELECT sku, price, date_part('day', valid_from), date_part('day', valid_to)"
    history = [("a", 1, 9, None), ("b", 2, 9, 10), ("b", 3, 10, None), ("c", 4, 10, None)]
    assert ds.sql(days + " FROM products ORDER BY 1, 3") == history
    cli("run", ds.name, "tuesday.csv", "--as-of", "2026-03-11")
    assert "in_order" in cli("run", ds.name, "monday.csv", "--as-of", "2026-03-08", code=1).stdout
    assert ds.sql(days + " FROM products ORDER BY 1, 3") == history


def test_a_backfill(ds, cli):
    [command] = Recipe(ds, cli, "A backfill").commands
    (cli.folder / "archive").mkdir()
    for name, day in [("02-28", "02-28"), ("03-01", "03-02"), ("03-02", "03-02")]:
        cli.file(f"archive/sales_2026-{name}.csv", lines("day,amount", f"2026-{day},1"))
    assert "right_day" in cli(*command, code=1).stdout
    cli.file("archive/sales_2026-03-01.csv", lines("day,amount", "2026-03-01,2"))
    cli.file("archive/sales_2026-03-02_v2.csv", lines("day,amount", "2026-03-02,3"))
    assert cli(*command, "--retry").stdout.count("SKIPPED") == 2
    assert [amount for _, amount in ds.rows("sales")] == [1, 2, 3]
