"""A token's schemas, or else the tables that its datasets use, confine its contracts in a lake."""

import hashlib
import json
from contextlib import closing

import pytest

from harness import Client, GateError, blockers, refused, state
from lake.dataset import LakeDataset


@pytest.fixture
def owner(ds, database, lake):
    """A dataset in the namespace that the team may read."""
    with LakeDataset(ds.client, database, lake) as dataset:
        yield dataset


@pytest.fixture
def ref(owner):
    return owner.schema


@pytest.fixture
def hr(lake):
    """Another team's namespace."""
    return lake.claim()


@pytest.fixture
def teams(ds, ref, hr, replica, stack, tmp_path):
    """The dataset through a token with schemas, and through one with only a pattern."""
    walls = {"with_schemas": f"{ds.schema},{ref}:read", "with_pattern": ""}
    (tmp_path / "tokens").write_text(
        "".join(
            f"{name} admin {ds.name}* {wall} sha256:{hashlib.sha256(name.encode()).hexdigest()}\n"
            for name, wall in walls.items()
        )
    )
    server = replica(tokens_file=tmp_path / "tokens")
    return [
        ds.through(stack.enter_context(closing(Client(server.address, name)))) for name in walls
    ]


def query(sql):
    return f"sql: {{query: {json.dumps(sql)}}}"


def test_a_contract_stays_inside_its_wall(ds, lake, owner, ref, hr, teams):
    sales, heir = teams
    for table in (ds.target(), f"{ref}.codes", f"{ref}.more", f"{hr}.pay"):
        lake.create_table(table, "id long")
        lake.append(table, [1])
    ((catalog,),) = lake.sql("SELECT current_catalog")
    view = f"{ds.schema}.known"
    ds.sql(f"CREATE VIEW {view} AS WITH c AS (SELECT id FROM {ref}.codes) SELECT id FROM c")

    def table(*checks, **keys):
        return ds.table("t", *checks, columns="id long", **keys)

    outside = f"{hr}.pay is outside the wall"
    pay = f"(SELECT max(id) FROM {hr}.pay)"
    breaches = {
        f"relationships: {{columns: [id], to: {hr}.pay}}": outside,
        f"not_null: {{column: id}}, where: 'id > {pay}'": outside,
        f"expression: {{sql: 'id > {pay}'}}": outside,
        f"reconcile: {{query: 'SELECT {pay}', other_query: 'SELECT 1'}}": outside,
        f"reconcile: {{query: 'SELECT 1', other_query: 'SELECT {pay}'}}": outside,
        f"volume: {{min_ratio: 1, baseline_query: 'SELECT {pay}'}}": outside,
        query(f'SELECT * FROM {{{{ table }}}} t, {catalog}."{hr.upper()}".pay'): outside,
        query(f"SELECT * FROM {hr}.nothing"): f"{hr}.nothing is outside the wall",
        query("SELECT * FROM information_schema.tables"): "is outside the wall",
        query("SELECT * FROM system.runtime.queries"): "is not in the catalog of lake 'local'",
        query(f'SELECT * FROM {ref}."codes$files"'): "has no table or view",
        query(f"SELECT * FROM TABLE(system.table_changes('{hr}', 'pay', 1, 2))"): "table function",
        query(f"SELECT {catalog}.system.bucket(1, 2)"): "a catalog's function",
        query("SELECT * FROM{{ table }}"): "a placeholder that touches a word",
        query("TABLE _wapgate_0_rows"): "one of the gate's own queries",
    }
    for check, why in breaches.items():
        with refused("NOT_PERMITTED", why, "tables[0].checks[0]"):
            sales.apply(table(check))
        with refused("NOT_PERMITTED", why):
            sales.trial(ds.contract(table(check)), served=True)
    for target, why in ((f"{hr}.pay", outside), (f"{ref}.codes", "may be read, but not written")):
        with refused("NOT_PERMITTED", why):
            sales.apply(table(target=target))
    with refused("NOT_PERMITTED", outside):
        sales.call("DescribeTable", lake="local", table=f"{hr}.pay")
    assert sales.call("DescribeTable", lake="local", table=f"{ref}.codes").facts.rows.count == 1
    # The proof passes over a name of one part, since Trino finds no table by it.
    with refused("INVALID_CONTRACT", "Schema must be specified"):
        sales.apply(table(query("SELECT * FROM pay")))

    parent = f"relationships: {{columns: [id], to: {ref}.codes}}"
    known = query(f"SELECT * FROM {{{{ table }}}} WHERE id NOT IN (SELECT id FROM {view})")
    unless_known = f"{parent}, where: 'id NOT IN (SELECT id FROM {view})'"
    sales.apply(table(unless_known, known))
    sales.stage([1])
    assert state(sales.audit()) == "PASSED"

    # The view's owner now points it elsewhere. The wall holds for whoever calls.
    ds.sql(f"CREATE OR REPLACE VIEW {view} AS SELECT id FROM {hr}.pay")
    for verb in (sales.publish, ds.audit):
        with pytest.raises(GateError, match=f"the view {view} reads something outside") as error:
            verb()
        assert error.value.reason == "NOT_PERMITTED" and hr not in error.value.message
    assert ds.ids() == [1]
    # Nor does the parent's audit read the view, which would have excused the child.
    owner.apply(owner.table("codes", mode="replace"))
    owner.overwrite([2], owner.open(), table="codes")
    assert blockers(owner.audit()) == ["orphans"]

    heir.apply(table(parent, query(f"SELECT * FROM {ref}.codes WHERE id < 0")))
    for wider in (table(query(f"TABLE {ref}.more")), table(target=f"{ds.schema}.other")):
        with refused("NOT_PERMITTED", "already use"):
            heir.apply(wider)
    with refused("NOT_PERMITTED", "already use"):
        heir.call("DescribeTable", lake="local", table=f"{ref}.more")
