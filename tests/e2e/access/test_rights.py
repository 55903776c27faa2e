"""The gate as a role with only the rights that docs/security.md lists, on another role's tables."""

import psycopg
import pytest

from harness import Dataset, Server, lines, refused, state, strategy

MODES = {
    "append": ({}, "SELECT, INSERT, DELETE", [1, 1, 2, 3]),
    "replace": ({}, "SELECT, INSERT, DELETE", [1, 3]),
    "replace_partitions": ({"partition_by": ["id"]}, "SELECT, INSERT, DELETE", [1, 2, 3]),
    "upsert": ({"key": ["id"]}, "SELECT, INSERT, UPDATE, DELETE", [1, 2, 3]),
}
DATA = lines("id,v", "1,new", "3,new")


@pytest.fixture(scope="module")
def database(cluster):
    """With none of the rights that PostgreSQL gives to everyone, such as TEMPORARY."""
    database = cluster.create_database()
    name = database.settings["dbname"]
    with cluster.admin.but(dbname=name) as admin:
        admin.sql(f"REVOKE ALL ON DATABASE {name} FROM PUBLIC")
        admin.sql("REVOKE ALL ON SCHEMA public FROM PUBLIC")
        admin.sql(f"GRANT CONNECT ON DATABASE {name} TO gate")
    return database


@pytest.fixture(scope="module")
def server(database):
    with Server(database_url=database.url) as server:
        yield server


@pytest.fixture
def owner(cluster, database):
    role = cluster.create_role()
    cluster.admin.sql(f"GRANT CONNECT, CREATE ON DATABASE {database.settings['dbname']} TO {role}")
    return role


@pytest.fixture
def ds(server, database, owner):
    """Its schema and its SQL are the owner's."""
    with Dataset(server.client, database.but(user=owner)) as dataset:
        dataset.sql(f"GRANT USAGE ON SCHEMA {dataset.schema} TO gate")
        yield dataset


def create(ds, rights, columns="id int, v text"):
    ds.sql(f"CREATE TABLE t ({columns}); INSERT INTO t VALUES (1, 'old'), (2, 'old')")
    ds.sql(f"GRANT {rights} ON t TO gate")


@pytest.mark.parametrize("pattern", ["wap", "tap"])
@pytest.mark.parametrize("mode", MODES)
def test_the_life_cycle_needs_only_the_listed_rights(ds, mode, pattern):
    keys, rights, ids = MODES[mode]
    create(ds, rights, "id int PRIMARY KEY, v text" if mode == "upsert" else "id int, v text")
    ds.apply(ds.table("t", "range: {column: id, min: 0}", mode=mode, **keys), pattern=pattern)
    if pattern == "wap":
        assert state(ds.check(lines("id,v", "-1,bad"), "bad")) == "REJECTED"
        assert len(ds.failed_rows("bad")) == 1
        ds.discard("bad")
    published = ds.run(DATA, "b") if pattern == "wap" else ds.load(DATA).batch
    assert (strategy(published), ds.ids()) == ("COPY", ids)
    assert ds.call("WaitForSignal", after_generation=0).signal.batch_id == "b"
    ds.rollback()
    assert ds.rows() == [(1, "old"), (2, "old")]


def test_the_signal_pattern_needs_what_append_does(ds):
    create(ds, "SELECT, INSERT, DELETE")
    ds.apply(ds.table("t", "range: {column: id, max: 2}"), pattern="signal")
    assert (state(ds.load(DATA).batch), ds.ids()) == ("REJECTED", [1, 1, 2, 3])
    ds.rollback()
    assert ds.ids() == [1, 2]


def test_append_without_rollback_needs_no_delete(ds):
    create(ds, "SELECT, INSERT")
    ds.apply(ds.table("t"), rollback_depth=0)
    ds.run(DATA)
    assert ds.ids() == [1, 1, 2, 3]


@pytest.mark.parametrize("missing", ["SELECT", "INSERT", "UPDATE", "DELETE"])
def test_apply_names_a_missing_right(ds, missing):
    create(ds, "SELECT, INSERT, UPDATE, DELETE", "id int PRIMARY KEY, v text")
    ds.sql(f"REVOKE {missing} ON t FROM gate")
    with refused("INVALID_CONTRACT", missing):
        ds.apply(ds.table("t", mode="upsert", key=["id"]))


def test_a_serial_column_needs_its_sequence(ds):
    create(ds, "SELECT, INSERT, DELETE", "id serial, v text")
    with refused("INVALID_CONTRACT", "t_id_seq"):
        ds.apply(ds.table("t"))
    ds.sql("GRANT USAGE, UPDATE ON t_id_seq TO gate")
    ds.apply(ds.table("t"))
    ds.run(lines("v", "numbered"))
    ds.run(lines("id,v", "7,given"))
    assert len(ds.ids()) == 4


def test_replacing_a_referenced_table_needs_update_and_a_look_at_the_referrer(ds):
    create(ds, "SELECT, INSERT, DELETE", "id int PRIMARY KEY, v text")
    ds.sql("CREATE TABLE child (id int REFERENCES t); INSERT INTO child VALUES (1)")
    for right, table in [("UPDATE", "t"), ("SELECT", "child")]:
        with refused("INVALID_CONTRACT", right):
            ds.apply(ds.table("t", mode="replace"))
        ds.sql(f"GRANT {right} ON {table} TO gate")
    ds.apply(ds.table("t", mode="replace"))
    ds.run(DATA)
    assert ds.ids() == [1, 3]


def test_a_swap_needs_the_owners_role_and_keeps_the_owner(ds, cluster, owner):
    create(ds, "SELECT, INSERT, DELETE")
    ds.sql("CREATE VIEW every AS SELECT * FROM t")
    with refused("SWAP_REFUSED", "does not own"):
        ds.apply(ds.table("t", mode="replace"), strategy="swap")
        ds.run(DATA, "b")
    cluster.admin.sql(f"GRANT {owner} TO gate")
    ds.apply(ds.table("t", mode="replace"), strategy="swap")
    assert (strategy(ds.run(DATA, "b")), ds.ids("every")) == ("SWAP", [1, 3])
    assert (
        ds.db.value("SELECT relowner::regrole::text FROM pg_class WHERE oid = 't'::regclass")
        == owner
    )
    ds.rollback()
    assert ds.ids() == [1, 2]


def test_staging_is_closed_even_to_the_owner_but_not_to_pg_read_all_data(
    ds, cluster, database, owner
):
    create(ds, "SELECT, INSERT, DELETE")
    ds.apply(ds.table("t"))
    ds.stage(DATA)
    (table,) = database.staged_tables(ds.name)["b"]
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        ds.sql(f"SELECT FROM {table}")
    cluster.admin.sql(f"GRANT pg_read_all_data TO {owner}")
    ds.sql(f"SELECT FROM {table}")
