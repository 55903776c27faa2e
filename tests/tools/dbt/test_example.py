"""Runs the commands of examples/dbt/README.md, in their order."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from dbt_project import DBT_BIN, QUIET, connection

from harness.paths import CLI, ROOT, environment, postgres_program

EXAMPLE = ROOT / "examples" / "dbt"


@pytest.fixture
def admin(cluster, database):
    with database.but(user=cluster.admin.settings["user"]) as admin:
        yield admin


@pytest.mark.timeout(900)
@pytest.mark.parametrize("every_section", [False, pytest.param(True, marks=pytest.mark.long)])
def test_the_example(server, admin, tmp_path, every_section):
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    sections = (EXAMPLE / "README.md").read_text().split("\n## ")[1:]
    blocks = {s.split("\n")[0]: re.search(r"```sh\n(.*?)```", s, re.DOTALL)[1] for s in sections}
    folders = [CLI.parent, DBT_BIN, Path(postgres_program("psql")).parent, os.environ["PATH"]]
    env = environment(
        PATH=os.pathsep.join(map(str, folders)),
        WAPGATE_SERVER=server.address,
        GATE_ROLE="gate",
        **connection(admin),
        **QUIET,
    )

    def shell(commands, code=0):
        done = subprocess.run(
            ["bash", "-euc", commands], cwd=tmp_path, env=env, capture_output=True, text=True
        )
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout + done.stderr

    def served(schema, *tables):
        return [admin.sql(f"SELECT * FROM {schema}.{table} t ORDER BY t") for table in tables]

    def contract_is_current(name):
        path = Path(name, "contract.yaml")
        assert (tmp_path / path).read_text() == (EXAMPLE / path).read_text()

    shell(blocks.pop("Set up"))
    output = shell(blocks.pop("Gate a whole project"))
    assert output.count("OK created sql table model") == 2 and "PUBLISHED" in output
    before = served("shop", "orders", "customers")
    assert [len(rows) for rows in before] == [20, 5]

    output = shell(blocks.pop("Watch it refuse"), code=1)
    assert "orders_have_a_customer" in output and "revenue_adds_up" in output
    assert served("shop", "orders", "customers") == before

    shell(blocks.pop("Correct the source and retry"))
    after = served("shop", "orders", "customers")
    assert len(after[0]) == 21 and after[1][0][2] == before[1][0][2] + 42

    # dbt builds `orders`, and then fails on `customers`.
    admin.sql(
        "ALTER TABLE raw.customers RENAME plan TO tier; UPDATE raw.orders SET cents = cents + 1"
    )
    assert "OK created" in shell("cd shop; wapgate exec shop -- dbt run", code=6)
    assert served("shop", "orders", "customers") == after
    admin.sql("ALTER TABLE raw.customers RENAME tier TO plan")

    one_model, update = blocks.pop("Build one model"), blocks.pop("Keep the contract in step")
    if every_section:  # These two start dbt seven times.
        shell(one_model)
        orders, customers = served("shop", "orders", "customers")
        assert orders == after[0] and customers == [*after[1][:4], (5, "plus", after[1][4][2])]
        shell(update)
    else:
        shell("""cd shop; dbt docs generate
            wapgate import dbt target/manifest.json --exclude source:raw --update contract.yaml""")
    contract_is_current("shop")

    marts = ("layered", "order_log", "daily_revenue", "plan_history")
    shell(blocks.pop("Gate only the marts"))
    assert [len(rows) for rows in served(*marts)] == [21, 4, 5]

    # Only a build that continues from the served rows still has this order afterwards.
    admin.sql("DELETE FROM raw.orders WHERE order_id = 1")
    again = blocks.pop("Run it again")
    shell(again)
    after = served(*marts)
    assert [len(rows) for rows in after] == [22, 5, 6]
    assert admin.sql(
        """SELECT plan, dbt_valid_to IS NULL FROM layered.plan_history
           WHERE customer_id = 2 ORDER BY dbt_valid_from"""
    ) == [("basic", False), ("plus", True)]

    admin.sql("INSERT INTO raw.orders VALUES (23, 99, 'placed', 100, '2026-03-06')")
    admin.sql("UPDATE raw.customers SET plan = 'Max', updated_at = '2026-03-06'")
    assert "orders_have_a_customer" in shell("cd layered; " + again.splitlines()[-1], code=1)
    assert served(*marts) == after

    shell(blocks.pop("Import the marts' tests"))
    contract_is_current("layered")
    assert not blocks
