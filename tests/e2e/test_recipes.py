"""The contracts and commands of docs/recipes.md, as they are written."""

import re
import shlex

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
