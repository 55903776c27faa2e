"""All batches are staged in one schema, and are as far apart there as if each had its own."""

from functools import partial

import psycopg
import pytest

from harness import Dataset, at_once, numbered, state, until


def test_a_batch_costs_one_table_and_no_session_its_plans(ds, reader):
    ds.create("id int", dataset={"inspector_role": reader.settings["user"]})
    ds.run(numbered(1))
    # PostgreSQL calls an immutable function as it plans.
    ds.sql("""CREATE FUNCTION planned() RETURNS timestamptz IMMUTABLE LANGUAGE plpgsql
              AS 'BEGIN RETURN clock_timestamp(); END'""")
    ds.sql("PREPARE query AS SELECT planned()")

    def keeps_its_plan():
        """Another session's DDL or vacuum may spoil one try. A schema for each batch spoils all."""
        planned = ds.db.value("EXECUTE query")
        batch = ds.run(numbered(1, len(ds.ids()) + 1))
        assert len(ds.db.staged_tables(ds.name)[batch.batch_id]) == 1
        return ds.db.value("EXECUTE query") == planned

    until(keeps_its_plan, "a plan to outlast a batch", timeout=5)
    planned = ds.db.value("EXECUTE query")
    ds.sql(f"CREATE SCHEMA {ds.schema}_more")
    assert ds.db.value("EXECUTE query") != planned


def test_a_batch_adds_one_table_to_the_catalog_and_no_schema(cluster, replica, stack):
    db = cluster.create_database()
    ds = stack.enter_context(Dataset(replica(database_url=db.url).client, db))
    ds.create("id int PRIMARY KEY, note text DEFAULT ''", "unique: {columns: [id]}")
    objects = """SELECT 'schema' FROM pg_namespace WHERE oid > %(since)s UNION ALL
                 SELECT relkind::text FROM pg_class WHERE oid > %(since)s ORDER BY 1"""
    since = db.value("SELECT max(oid) FROM pg_class")
    ds.run(numbered(1000))
    # PostgreSQL gives a table with text a TOAST table, and that an index.
    assert db.column(objects, {"since": since}) == ["i", "r", "t"]


def test_an_inspector_reads_only_its_own_datasets_audited_batches(cluster, replica, stack):
    db = cluster.create_database()
    roles = [cluster.create_role() for _ in range(4)]
    db.sql("ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO PUBLIC")
    client = replica(database_url=db.url).client
    datasets = [stack.enter_context(Dataset(client, db)) for _ in roles]
    for ds, role, how in zip(datasets, roles, 2 * ["copy", "swap"], strict=True):
        ds.create("id int", mode="replace", dataset={"inspector_role": role, "strategy": how})
        ds.stage(numbered(1))
    for audit in at_once(*(ds.audit for ds in datasets)):
        assert state(audit.result()) == "PASSED"
    for ds in datasets:
        ds.publish()
        ds.stage(numbered(2), "unaudited")
        ds.check(numbered(3), "audited")

    def readable(role):
        query = """SELECT oid::regclass::text FROM pg_class WHERE relkind = 'r'
                   AND relnamespace = 'wapgate_batch_tables'::regnamespace
                   AND has_table_privilege(%s, oid, 'SELECT')"""
        return set(db.column(query, [role]))

    for ds, role in zip(datasets, roles, strict=True):
        tables = db.staged_tables(ds.name)
        assert set(tables["audited"]) <= readable(role) <= {*tables["audited"], *tables["b"]}
        inspector = stack.enter_context(db.but(user=role))
        assert inspector.column(f"TABLE {tables['audited'][0]}") == [1, 2, 3]
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            inspector.sql(f"TABLE {tables['unaudited'][0]}")

    # A role that one dataset dismisses keeps what another has shown it.
    first, second = datasets[:2]
    second.apply(second.table("t", mode="replace"), inspector_role=roles[0])
    shown = second.audit("unaudited").audit.tables[0].relation
    first.apply(first.table("t", mode="replace"))
    assert readable(roles[0]) == {shown}


def test_the_schema_is_made_again_if_a_dump_left_it_out(cluster, replica, stack):
    db = cluster.create_database()
    ds = stack.enter_context(Dataset(replica(database_url=db.url).client, db))
    ds.create("id int")
    db.sql("DROP SCHEMA wapgate_batch_tables")
    for run in at_once(*(partial(ds.run, numbered(1, n)) for n in (1, 2, 3))):
        run.result()
    assert ds.ids() == [1, 2, 3]
