"""Life after the first day, on a project with seeds, staging views and an incremental model.

dbt takes seconds to start, so most cases are marked long.
"""

import os
import shutil
import subprocess

import pytest
from dbt_project import DBT_BIN, HERE, QUIET, connection

from harness import Cli, Server

pytestmark = pytest.mark.timeout(1200)

TABLES = ["customers", "order_log", "orders", "raw_customers", "raw_orders"]


class Shop:
    """A copy of the project, with a database and a gate of its own."""

    def __init__(self, db, cli):
        self.db, self.cli = db, cli

    def exec(self, *words, flags=(), code=0):
        done = self.cli("exec", "shop", *flags, "--", "dbt", *words, code=code)
        return done.stdout + done.stderr

    def update(self, *flags, code=0):
        done = self.cli("import", "dbt", "--update", "contract.yaml", *flags, code=code)
        return done.stdout + done.stderr

    def read(self, path):
        return (self.cli.folder / path).read_text()

    def edit(self, path, old, new):
        assert old in self.read(path)
        self.cli.file(path, self.read(path).replace(old, new))

    def rows(self, table):
        return self.db.sql(f"SELECT * FROM shop.{table} t ORDER BY t")

    def versions(self, *but):
        """Tells even a table that was published again with the same rows."""
        query = "SELECT xmin::text, t::text FROM shop.{} t ORDER BY 2"
        return {table: self.db.sql(query.format(table)) for table in TABLES if table not in but}

    def schemas(self):
        return self.db.column("SELECT nspname FROM pg_namespace WHERE nspname ~ 'shop|scratch'")


@pytest.fixture(scope="module")
def role(cluster):
    cluster.admin.sql("CREATE ROLE jaffle_dbt LOGIN; GRANT jaffle_dbt TO gate")
    return "jaffle_dbt"


@pytest.fixture
def empty(cluster, role, stack, tmp_path):
    """dbt may create schemas, and has no right to the served one."""
    db = cluster.create_database()
    cluster.admin.sql(f"GRANT CREATE ON DATABASE {db.settings['dbname']} TO {role}")
    server = stack.enter_context(Server(database_url=db.url, sweep_interval="1s"))
    shutil.copytree(HERE / "jaffle", tmp_path, dirs_exist_ok=True)
    cli = Cli(server.address, tmp_path)
    cli.env |= connection(db) | QUIET
    cli.env |= {"PGUSER": role, "PATH": f"{DBT_BIN}{os.pathsep}{cli.env['PATH']}"}
    return Shop(db, cli)


@pytest.fixture
def shop(empty):
    """After its first day. The contract is a plain import that was edited by hand."""
    empty.cli("apply", "contract.yaml")
    empty.exec("build")
    return empty


def test_a_changed_view_and_a_batch_of_one_model(empty):
    shop = empty
    shop.cli("apply", "contract.yaml")
    shop.db.sql("""
        CREATE VIEW shop.stg_customers AS SELECT id AS customer_id, name FROM shop.raw_customers;
        CREATE VIEW shop.large_orders AS SELECT order_id, cents FROM shop.orders WHERE cents > 2000
    """)
    shop.edit("models/marts/large_orders.sql", "2000", "500")
    output = shop.exec("build")
    assert shop.rows("order_log") == [(1, "placed"), (2, "shipped"), (3, "shipped")]
    assert "the served view shop.large_orders is stale" in output
    assert "shop.stg_customers is stale" not in output

    # The seed's file has moved on, but only the served seed is read.
    before, others = shop.rows("orders"), shop.versions("orders")
    shop.edit("seeds/raw_orders.csv", "400\n", "400\n4,3,placed,700\n")
    shop.edit("models/marts/orders.sql", "status, cents", "status, cents + 1 as cents")
    output = shop.exec("build", "-s", "orders", flags=["--batch", "one"])
    assert "PASS orders_have_a_customer" in output and "PASS large_orders_are_logged" in output
    assert [row[3] for row in shop.rows("orders")] == [1001, 2501, 401]
    assert shop.versions("orders") == others
    shop.cli("rollback", "shop", "one")
    assert (shop.rows("orders"), shop.versions("orders")) == (before, others)


@pytest.mark.long
def test_columns_and_a_model_are_added_and_edits_stay(shop):
    shop.edit("models/marts/order_log.sql", "status from", "status, cents from")
    shop.edit("seeds/raw_orders.csv", "400\n", "400\n4,3,placed,700\n")
    served, contract = shop.versions(), shop.read("contract.yaml")
    shop.edit("models/marts/customers.sql", "c.name,", "c.name, length(c.name) as letters,")
    shop.cli.file("models/marts/takings.sql", "select sum(cents) from {{ ref('orders') }}")
    output = shop.update()
    assert "add column customers.letters" in output and "add table takings" in output
    updated = iter(shop.read("contract.yaml").splitlines())
    assert all(line in updated for line in contract.splitlines())
    assert (shop.versions(), shop.schemas()) == (served, ["shop"])
    shop.cli("apply", "contract.yaml")

    shop.exec("build")
    assert (shop.rows("customers")[0], shop.rows("takings")) == ((1, "Ada", 2, 3), [(4600,)])
    assert [row[2] for row in shop.rows("order_log")] == [None, None, None, 700]
    shop.exec("build", "-s", "order_log", "--full-refresh")
    assert [row[2] for row in shop.rows("order_log")] == [1000, 2500, 400, 700]


@pytest.mark.long
def test_the_first_day_on_an_empty_database(empty):
    (empty.cli.folder / "contract.yaml").unlink()
    assert "--writer-role" in empty.update(code=2)
    empty.update("--dataset", "shop", "--writer-role", "jaffle_dbt")
    assert empty.schemas() == []
    empty.cli("apply", "contract.yaml")

    # What has never been built is missing, as it would be without the gate. It is not empty.
    assert 'raw_orders" does not exist' in empty.exec("build", "-s", "orders", code=6)
    empty.exec("seed")
    assert (len(empty.rows("raw_orders")), empty.rows("orders")) == (3, [])
    seeds = empty.versions("customers", "order_log", "orders")
    empty.exec("run")
    assert [len(empty.rows(table)) for table in TABLES] == [3] * 5
    assert empty.versions("customers", "order_log", "orders") == seeds


@pytest.mark.long
def test_a_selection_is_read_as_dbt_reads_it(shop):
    # The view between the two is not selected, and must read the batch's seed.
    others = shop.versions("raw_orders", "order_log")
    shop.edit("seeds/raw_orders.csv", "1,1,placed,1000\n", "4,3,placed,700\n")
    shop.exec("--no-use-colors", "build", "--select=raw_orders", "-m", "order_log")
    assert [row[0] for row in shop.rows("order_log")] == [1, 2, 3, 4]
    assert shop.versions("raw_orders", "order_log") == others

    shop.cli.file("selectors.yml", "selectors: [{name: one, definition: 'fqn:orders'}]")
    shop.exec("run", "--selector", "one")
    assert [row[0] for row in shop.rows("orders")] == [2, 3, 4]

    served = shop.versions()
    output = shop.exec("build", "-s", "stg_orders", code=3)
    assert "changed stg_orders, the served view is stale" in output
    assert shop.versions() == served


@pytest.mark.long
def test_one_model_is_checked_against_the_served_tables(shop):
    served = shop.versions()
    shop.edit("models/marts/customers.sql", "group by", "where customer_id > 1 group by")
    assert "FAIL 2 orders_have_a_customer" in shop.exec("build", "-s", "customers", code=6)
    assert "orders_have_a_customer" in shop.exec("run", "-s", "customers", code=1)
    assert shop.versions() == served


@pytest.mark.long
def test_a_build_that_fails_halfway_publishes_nothing(shop):
    served, contract = shop.versions(), shop.read("contract.yaml")
    shop.edit("models/marts/orders.sql", "status, cents", "status, cents / 0 as cents")
    output = shop.exec("build", code=6)
    assert "SKIP relation" in output and "Nothing was published" in output

    # A script that hides the failure still leaves a batch without some of its tables.
    hidden = shop.cli("exec", "shop", "--", "sh", "-c", "dbt build || true", code=3)
    assert "has no table customers, orders" in hidden.stderr

    assert "division by zero" in shop.update(code=6)
    assert (shop.read("contract.yaml"), shop.schemas()) == (contract, ["shop"])
    assert shop.versions() == served


@pytest.mark.long
def test_a_model_that_is_not_selected_keeps_what_was_published_meanwhile(shop):
    """A hook holds one batch back until another has published the incremental model."""
    hook = "{{ config(post_hook='select pg_advisory_xact_lock(7)') }}\nselect"
    shop.edit("models/marts/customers.sql", "select", hook)
    with shop.db.transaction("SELECT pg_advisory_xact_lock(7)"):
        line = ["exec", "shop", "--rebase", "--", "dbt", "run", "-s", "customers"]
        slow = shop.cli.start(*line, stderr=subprocess.STDOUT)
        for printed in slow.stdout:
            if b"START sql table model" in printed:
                break
        shop.edit("seeds/raw_orders.csv", "400\n", "400\n4,3,placed,700\n")
        shop.exec("build", "-s", "+order_log")
    output = slow.communicate()[0]
    assert slow.returncode == 0, output
    assert len(shop.rows("order_log")) == 4


@pytest.mark.long
def test_an_update_builds_nothing_outside_its_scratch_schema(empty):
    empty.cli.file("models/marts/in_place.sql", "{{ config(schema='shop_fixed') }} select 1 as n")
    (empty.cli.folder / "macros").mkdir()
    layered = HERE.parents[2] / "examples/dbt/layered"
    shutil.copy(layered / "macros/generate_schema_name.sql", empty.cli.folder / "macros")
    empty.update("--", "dbt", "--threads", "2")
    assert "in_place" not in empty.read("contract.yaml") and empty.schemas() == []

    empty.edit("profiles.yml", "{{ env_var('WAPGATE_SCHEMA', 'shop') }}", "shop")
    assert "no model is built in $WAPGATE_SCHEMA" in empty.update(code=2)
    assert "with no command" in empty.update("--", "dbt", "run", code=2)
    assert empty.schemas() == []
