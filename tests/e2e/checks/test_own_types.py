"""Values are compared by their type's own operators, wherever its extension is installed."""

from contextlib import ExitStack

import pytest

from harness import Dataset, Server, blockers, lines, numbered, refused, result, state, strategy

CITEXT = "ext.citext"


@pytest.fixture(scope="module")
def database(cluster):
    """Has its extensions in a schema that is on nobody's search path."""
    database = cluster.create_database()
    with cluster.admin.but(dbname=database.settings["dbname"]) as admin:
        admin.sql("""CREATE SCHEMA ext; GRANT USAGE ON SCHEMA ext TO gate;
                     CREATE EXTENSION citext SCHEMA ext""")
    return database


@pytest.fixture(scope="module")
def server(database):
    with Server(database_url=database.url) as server:
        yield server


@pytest.mark.parametrize(
    ("check", "passes"),
    [
        ("unique: {columns: [email]}", False),
        ("accepted_values: {column: email, values: [ann@x]}", True),
        ("rejected_values: {column: email, values: [ann@x]}", False),
        ("range: {column: email, min: ab}", True),
        ("expression: {sql: email = 'ann@x'}", True),
        ("relationships: {columns: [email], to: $schema.known}", True),
        ("drift: {column: email, max_psi: 0}", True),
        ("drift: {column: email, max_psi: 0}, group_by: [email]", True),
        (
            "reconcile: {query: 'SELECT email, 1 FROM {{ table }}', other_query: 'SELECT email, 1"
            " FROM $schema.known'}, group_by: [email]",
            True,
        ),
    ],
)
def test_checks_compare_as_the_type_does(ds, check, passes):
    ds.sql(f"CREATE TABLE known AS SELECT 'ann@x'::{CITEXT} AS email")
    ds.create(f"email {CITEXT}", check)
    ds.sql("INSERT INTO t TABLE known")
    batch = ds.check(lines("email", "ANN@x"))
    assert (state(batch) == "PASSED", result(batch).rows_checked) == (passes, 1)
    assert result(batch).observed != ""


def test_the_scan_beside_an_index_build_compares_the_same_way(ds):
    checks = "unique: {columns: [id]}", "rejected_values: {column: v, values: [a]}"
    ds.create(f"id int, v {CITEXT}", *checks)
    batch = ds.check(lines("id,v", *(f"{i},A" for i in range(50_000))))
    assert blockers(batch) == ["rejected_values_v"]


def test_an_upsert_and_its_rollback_match_keys_as_the_type_does(ds):
    ds.create(f"email {CITEXT}, n int", mode="upsert", key=["email"])
    ds.run(lines("email,n", "ann@x,1"))
    ds.run(lines("email,n", "ANN@x,2"), "b")
    assert ds.rows() == [("ANN@x", 2)]
    ds.rollback()
    assert ds.rows() == [("ann@x", 1)]


def test_a_partition_is_the_same_in_any_spelling(ds):
    ds.create(f"place {CITEXT}", mode="replace_partitions", partition_by=["place"])
    ds.check(lines("place", "OSLO"), "old")
    ds.check(lines("place", "rome"), "other")
    ds.run(lines("place", "oslo"))
    with refused("NOT_FAST_FORWARD"):
        ds.publish("old")
    ds.publish("other")
    ds.publish("old", rebase=True)
    assert ds.ids() == ["OSLO", "rome"]


def test_a_replace_does_not_cascade_to_a_child_in_another_spelling(ds):
    ds.create(f"email {CITEXT} PRIMARY KEY", mode="replace")
    ds.sql(f"""INSERT INTO t VALUES ('ann@x');
               CREATE TABLE notes (email {CITEXT} REFERENCES t ON DELETE CASCADE);
               INSERT INTO notes VALUES ('Ann@x')""")
    with refused("BATCH_REJECTED", "notes"):
        ds.run(lines("email", "bob@x"))
    ds.run(lines("email", "ANN@X"))
    assert ds.ids("notes") == ["Ann@x"]


@pytest.mark.parametrize(("path", "rows", "how"), [("ext", 1, "SWAP"), ("public", 0, "COPY")])
def test_a_view_means_after_a_swap_what_it_meant(ds, path, rows, how):
    ds.create(f"id int, email {CITEXT}", mode="replace")
    ds.sql(f"""CREATE TABLE o AS SELECT 'ANN@x'::{CITEXT} AS email;
               BEGIN; SET LOCAL search_path = {ds.schema}, {path};
               CREATE VIEW v AS SELECT id FROM t JOIN o USING (email); COMMIT""")
    batch = ds.run(lines("id,email", "0,ann@x", *["1,"] * 50_000))
    assert (strategy(batch), len(ds.rows("v"))) == (how, rows)


def test_a_view_that_compares_another_tables_values_is_not_changed_by_a_swap(ds):
    ds.create("id int", mode="replace", dataset={"strategy": "swap"})
    ds.sql(f"""CREATE TABLE o (a {CITEXT}, b {CITEXT});
               BEGIN; SET LOCAL search_path = {ds.schema}, ext;
               CREATE VIEW v AS SELECT id FROM t, o WHERE a IS DISTINCT FROM b; COMMIT""")
    with refused("SWAP_REFUSED", "other operators"):
        ds.run(numbered(1))


def test_a_type_whose_operators_the_gate_may_not_use_is_refused(cluster):
    database = cluster.create_database()
    with ExitStack() as stack:
        admin = stack.enter_context(cluster.admin.but(dbname=database.settings["dbname"]))
        ds = Dataset(stack.enter_context(Server(database_url=database.url)).client, database)
        stack.enter_context(ds.db)
        admin.sql(f"""CREATE SCHEMA ext; CREATE EXTENSION citext SCHEMA ext;
                      CREATE DOMAIN {ds.schema}.email AS {CITEXT}""")
        with refused("DATABASE_REFUSED", "GRANT USAGE ON SCHEMA ext TO gate"):
            ds.create("v email")
        admin.sql("GRANT USAGE ON SCHEMA ext TO gate")
        assert ds.apply(ds.table("t")).changed


def test_a_value_that_postgis_refuses_is_set_aside_with_its_line(ds, admin):
    if not admin.sql("SELECT 1 FROM pg_available_extensions WHERE name = 'postgis'"):
        pytest.skip("needs PostGIS")
    admin.sql("CREATE EXTENSION postgis SCHEMA ext")
    ds.create("id int, at ext.geometry", bad_rows="quarantine", max_quarantined=1)
    ds.run(lines("id,at", "1,POINT(1 2)", "2,POINT(1 "), "b")
    assert (ds.ids(), [row.line for row in ds.failed_rows()]) == ([1], [3])


@pytest.mark.parametrize(
    "condition",
    [
        f"email::{CITEXT} <> 'ann@x'",
        "NOT EXISTS (SELECT FROM $schema.banned b WHERE b.email = 'ann@x')",
        "$schema.folded(email) <> 'ann@x'",
    ],
    ids=["cast", "table", "function"],
)
def test_a_type_that_only_the_contracts_sql_brings_in_compares_as_it_should(ds, condition):
    ds.sql(f"""CREATE TABLE banned AS SELECT 'ANN@x'::{CITEXT} AS email;
               CREATE FUNCTION folded(text) RETURNS {CITEXT} RETURN $1::{CITEXT}""")
    ds.create("email text", f'expression: {{sql: "{condition}"}}')
    assert state(ds.check(lines("email", "ANN@x"), "b")) == "REJECTED"
    assert len(ds.failed_rows()) == 1


@pytest.mark.parametrize(("kind", "old", "new"), [(CITEXT, "ANN", "ann"), ("numeric", "1.0", "1")])
@pytest.mark.parametrize("keys", [{"mode": "upsert", "key": ["k"]}, {"mode": "replace"}])
def test_a_key_is_served_in_the_spelling_that_was_audited(ds, kind, old, new, keys):
    ds.create(f"k {kind} PRIMARY KEY", **keys)
    ds.sql(f"CREATE TABLE child (k {kind} REFERENCES t); INSERT INTO t VALUES ('{old}')")
    ds.run(lines("k", new), "b")
    assert ds.sql("SELECT k::text FROM t") == [(new,)]
    ds.rollback()
    assert ds.sql("SELECT k::text FROM t") == [(old,)]


def test_a_new_spelling_of_a_key_does_not_reset_its_children(ds):
    ds.create("k numeric PRIMARY KEY", mode="upsert", key=["k"])
    ds.sql("""CREATE TABLE child (k numeric REFERENCES t ON UPDATE SET NULL);
              INSERT INTO t VALUES (1.0); INSERT INTO child VALUES (1.0)""")
    with refused("BATCH_REJECTED", "reset"):
        ds.run(lines("k", "1.00"))
