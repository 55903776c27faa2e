"""Staged rows are durable, and nobody but the gate sees them."""

import pytest

from harness import Dataset, lines, numbered, state

STAGED_TABLES = """
    SELECT c.oid FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE n.nspname ~ '^wapgate_batch' AND c.relkind IN ('r', 'p', 'v')"""


def readable_by(database, role):
    """Which of the gate's staging tables the role has been granted any column of."""
    assert database.column(STAGED_TABLES)
    query = f"{STAGED_TABLES} AND has_any_column_privilege(%s, c.oid, 'SELECT')"
    return database.column(query, [role])


def test_a_reader_sees_nothing_of_a_staged_or_rejected_batch(ds, reader):
    role = reader.settings["user"]
    ds.create("id int", "range: {column: id, min: 0}")
    ds.sql(f"GRANT SELECT ON t TO {role}")
    ds.run(numbered(1))
    ds.stage(lines("id", 2), "staged")
    assert state(ds.check(lines("id", -3))) == "REJECTED"
    assert reader.column("SELECT id FROM t") == [1]
    assert readable_by(ds.db, role) == []
    query = """SELECT nspname FROM pg_namespace
               WHERE nspname ~ '^wapgate' AND has_schema_privilege(oid, 'USAGE')"""
    assert reader.column(query) == []


@pytest.fixture
def private(cluster, replica, stack):
    """A dataset in a database of its own, whose settings a test may change."""
    database = cluster.create_database()
    return stack.enter_context(Dataset(replica(database_url=database.url).client, database))


def test_default_privileges_do_not_expose_staged_rows(cluster, private):
    role = cluster.create_role()
    private.sql(f"""ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO {role};
                    ALTER DEFAULT PRIVILEGES GRANT USAGE ON SCHEMAS TO {role}""")
    private.create("id int", "range: {column: id, min: 0}, on_fail: quarantine")
    assert state(private.check(lines("id", 1, -1))) == "REJECTED"
    usable = private.db.column(
        f"""{STAGED_TABLES} AND has_schema_privilege(%s, n.oid, 'USAGE')""", [role]
    )
    assert set(usable) & set(readable_by(private.db, role)) == set()


def test_default_privileges_do_not_reach_a_swapped_table(cluster, private):
    private.create("id int", mode="replace", dataset={"strategy": "swap"})
    role = cluster.create_role()
    private.sql(f"ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO {role}")
    private.run(numbered(1))
    assert not private.db.value("SELECT has_table_privilege(%s, 't', 'SELECT')", [role])


def test_staged_rows_are_logged_so_that_a_crash_cannot_empty_them(ds):
    ds.create("id int", mode="replace")
    (table,) = ds.check(numbered(3)).audit.tables
    query = "SELECT relpersistence FROM pg_class WHERE oid = %s::regclass"
    assert ds.db.column(query, [table.relation]) == ["p"]


def test_staging_names_come_from_a_number(ds):
    ds.create("id int")
    ds.stage(numbered(1), "monday")
    (table,) = ds.db.staged_tables(ds.name)["monday"]
    assert table.removeprefix("wapgate_batch_tables.wapgate_b").removesuffix("_t1").isdigit()
