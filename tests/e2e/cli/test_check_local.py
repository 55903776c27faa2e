"""`wapgate check --local`, as a pull request's CI runs it: no server, and little data."""

import json
from xml.etree import ElementTree

import pytest

from harness.cli import Cli

ORDERS = """dataset: orders
writer_role: etl
tables:
  - name: orders
    target: sales.orders
    mode: append
    columns: [{name: id, type: int}, {name: customer, type: int}, {name: country, type: text}]
    checks:
      - {name: customer, relationships: {columns: [customer], to: crm.customers, to_columns: [id]}}
      - {name: country, relationships: {columns: [country], to: ref.countries, to_columns: [code]}}
      - name: banned
        sql: {query: "SELECT * FROM {{ table }} WHERE customer IN (SELECT id FROM ref.banned)"}
      - {name: positive, range: {column: id, min: 1}}
"""
CUSTOMERS = """dataset: people
approval: required
tables:
  - name: customers
    target: crm.customers
    mode: replace
    columns: [{name: id, type: int}]
    checks:
      - {name: sane, range: {column: id, max: 100}, on_fail: quarantine}
    max_quarantined: 50%
"""
SMALL = """dataset: {0}
tables:
  - name: t
    target: s.{0}
    mode: append
    columns: [{{name: id, type: int}}]
    checks:
      - {1}
"""


@pytest.fixture
def cli(tmp_path):
    """Nothing listens where its settings point."""
    cli = Cli("127.0.0.1:1", tmp_path)
    (tmp_path / "c").mkdir()
    (tmp_path / "samples").mkdir()
    cli.file("c/a_orders.yaml", ORDERS)
    cli.file("c/z_people.yaml", CUSTOMERS)
    return cli


def verdicts(output):
    """By dataset and name: each result's status and message."""
    return {
        (batch["dataset"], result["name"]): (
            result["status"].removeprefix("CHECK_STATUS_"),
            result.get("message", ""),
        )
        for batch in map(json.loads, output.splitlines())
        for result in batch["audit"]["results"]
    }


def test_every_faulty_file_is_named_and_what_cannot_be_known_is_skipped(cli):
    def link(to):
        return f"relationships: {{columns: [id], to: {to}}}"

    def small(name, check, lake=False):
        cli.file(f"c/{name}.yaml", SMALL.format(name, check) + ("lake: main\n" if lake else ""))

    small("hen", link("s.egg"))
    small("egg", link("s.hen"))
    small("lake_parent", "expression: {sql: 'id > 0'}", lake=True)
    small("lake_child", link("s.lake_parent"), lake=True)
    cli.file("c/old.yaml", "dataset: old\ntables: [{name: t, target: s.old, mode: append}]")
    faults = {
        "column": ("not_null: {column: nope}", "there is no column 'nope'"),
        "own": ("relationships: {columns: [nope], to: far.away}", "there is no column 'nope'"),
        "parent": (link("crm.customers, to_columns: [nope]"), "has no column 'nope'"),
        "syntax": ("sql: {query: 'SELECT FROM far.away WHERE'}", "syntax error"),
        "key": ("not_nul: {column: id}", "not_nul"),
        "lake_link": (link("s.lake_parent, to_columns: [nope]"), "has no column 'nope'"),
        "lake_sift": ("{not_null: {column: id}, on_fail: quarantine}", "cannot work in a lake"),
    }
    for name, (check, _) in faults.items():
        small(name, check, lake=name.startswith("lake"))
    cli.file("c/twin.yaml", SMALL.format("hen", link("s.egg")))
    cli.file(
        "c/usurper.yaml", CUSTOMERS.replace("people", "usurper").replace("crm.customers", "s.hen")
    )

    lines = cli("check", "c", "--local", "--junit", "out.xml", code=2).stdout.splitlines()
    invalid = {line.split()[1]: line for line in lines if line.startswith("INVALID")}
    assert invalid.keys() == {f"c/{name}.yaml:" for name in (*faults, "twin", "usurper")}
    for name, (_, cause) in faults.items():
        assert "line 8: " in invalid[f"c/{name}.yaml:"] and cause in invalid[f"c/{name}.yaml:"]
    assert "c/hen.yaml" in invalid["c/twin.yaml:"] and "'hen'" in invalid["c/usurper.yaml:"]
    assert lines[-1] == "16 contracts, 9 invalid. Not judged: 7 marked SKIPPED."

    report = ElementTree.parse(cli.folder / "out.xml").getroot()
    assert (len(report), report.get("errors"), report.get("failures")) == (16, "9", "0")
    skipped = {
        f"{case.get('classname')}.{case.get('name')}"
        for case in report.iter("testcase")
        if case.find("skipped") is not None
    }
    assert skipped == {
        "orders.orders.country",
        "orders.orders.banned",
        "orders.roles",
        "old.contract",
        "lake_child.lake",
        "lake_parent.lake",
        "lake_parent.t.expression",
    }


def test_samples_are_judged_by_their_parents_samples_and_never_by_empty_tables(cli):
    cli.file(
        "schema.sql",
        """CREATE SCHEMA ref; CREATE SCHEMA sales;
           CREATE TABLE ref.countries (code text PRIMARY KEY);
           CREATE TABLE ref.bans (id int);
           CREATE VIEW ref.banned AS SELECT max(id) AS id FROM ref.bans;
           CREATE TABLE sales.orders (id int, customer int,
                                      country text CONSTRAINT known REFERENCES ref.countries)""",
    )
    cli.file("c/typo.yaml", SMALL.format("typo", "relationships: {columns: [id], to: ref.bnas}"))
    cli.file("samples/orders.csv", "id,customer,country\n1,1,NO\n2,101,SE\n")
    cli.file("samples/customers.csv", "id\n1\n2\n101\n")
    command = ("check", "c", "samples", "--local", "--setup", "schema.sql", "--json")
    found = verdicts(cli(*command, code=2).stdout)
    assert found["orders", "customer"] == ("FAILED", "1 of 2 rows offends")  # 101 was quarantined
    assert found["orders", "positive"][0] == "PASSED"
    for name, table in (
        ("country", "countries"),
        ("foreign key known", "countries"),
        ("banned", "bans"),
    ):
        assert found["orders", name] == ("SKIPPED", f"it reads ref.{table}, which has no rows here")
    assert found["typo", "contract"][0] == "ERRORED" and "ref.bnas" in found["typo", "contract"][1]

    (cli.folder / "c/typo.yaml").unlink()
    cli.file("samples/ordres.csv", "id\n1\n")
    assert "which dataset is samples/ordres.csv a sample of" in cli(*command, code=2).stderr
    assert "--local" in cli("check", "c", "--served", code=2).stderr


def test_the_exit_code_follows_the_checks_that_could_be_judged(cli):
    cli.file("good.csv", "id,customer,country\n1,7,NO\n")
    alone = verdicts(cli("check", "c/a_orders.yaml", "good.csv", "--local", "--json").stdout)
    assert {name: status for (_, name), (status, _) in alone.items()} == {
        "customer": "SKIPPED",
        "country": "SKIPPED",
        "banned": "SKIPPED",
        "positive": "PASSED",
    }
    cli.file("bad.csv", "id,customer,country\n0,7,NO\n")
    text = cli("check", "c", "orders=bad.csv", "--local", code=1).stdout
    assert "customer (orders): it reads crm.customers, which has no rows here" in text
    assert "2 contracts, 0 invalid. 1 sample, 1 rejected." in text
