"""Tables that an extension lists as its own, and the standbys of hosted services.

The catalogs, slots and functions here are made by hand, as their makers describe them.
tests/extensions has the real TimescaleDB and pg_partman.
"""

import pytest

from harness import lines, numbered, refused, strategy

DAILY = {"partitions": {"column": "day", "every": "day"}}


@pytest.fixture
def catalog(ds, admin):
    """Makes a table of an extension's, with one row."""

    def create(columns, values, name="registry"):
        admin.sql(f"""CREATE TABLE {name} ({columns}); INSERT INTO {name} VALUES ({values});
                      GRANT SELECT ON {name} TO gate; ALTER EXTENSION tcn ADD TABLE {name}""")

    admin.sql("CREATE EXTENSION tcn")
    yield create
    admin.sql("UPDATE pg_extension SET extname = 'tcn' WHERE extname = 'citus'; DROP EXTENSION tcn")


def swap(ds, name):
    ds.apply(ds.table(name, mode="replace"), strategy="swap")
    return strategy(ds.run(numbered(3)))


@pytest.mark.parametrize(
    ("columns", "values"),
    [
        ("rel regclass", "'t'"),
        ("parent text", "current_schema || '.t'"),
        ("a name, b name", "current_schema, 't'"),
    ],
)
def test_a_listed_table_is_not_swapped(ds, catalog, columns, values):
    ds.sql("CREATE TABLE t (id int); CREATE TABLE other (id int)")
    catalog(columns, values)
    assert swap(ds, "other") == "SWAP"
    with refused("SWAP_REFUSED", "the extension tcn manages it"):
        swap(ds, "t")


def test_a_catalog_that_the_gate_may_not_read(ds, admin, catalog):
    ds.sql("CREATE TABLE t (id int)")
    catalog("rel regclass", "NULL")
    admin.sql("REVOKE SELECT ON registry FROM gate")
    with refused("SWAP_REFUSED", f"the right to read {ds.schema}.registry"):
        swap(ds, "t")
    admin.sql("GRANT SELECT ON registry TO gate")
    assert swap(ds, "t") == "SWAP"


def test_a_table_of_citus_is_refused_at_apply_and_copied_if_it_becomes_one(ds, admin, catalog):
    ds.sql("CREATE TABLE spread (id int)")
    catalog("logicalrelid regclass", "'spread'", name="pg_dist_partition")
    admin.sql("UPDATE pg_extension SET extname = 'citus' WHERE extname = 'tcn'")
    with refused("INVALID_CONTRACT", "the extension citus manages it"):
        ds.apply(ds.table("spread"))
    ds.create("id int", mode="replace")
    assert large_replace(ds) == "SWAP"
    admin.sql("INSERT INTO pg_dist_partition VALUES ('t')")
    assert large_replace(ds) == "COPY"


def test_a_listed_table_gets_no_partition(ds, catalog):
    ds.sql("CREATE TABLE t (day date) PARTITION BY RANGE (day)")
    ds.apply(ds.table("t", **DAILY))
    catalog("rel regclass", "'t'")
    ds.check(lines("day", "2024-01-01"), "b")
    with refused("DATABASE_REFUSED", "the extension tcn manages it"):
        ds.publish()
    with refused("INVALID_CONTRACT", "leave them to the extension"):
        ds.apply(ds.table("t", "not_null: {column: day}", **DAILY))


@pytest.mark.parametrize("how", ["copy", "swap"])
@pytest.mark.parametrize(
    "key", ["ALTER TABLE first ADD PRIMARY KEY (id)", "CREATE UNIQUE INDEX ON first (abs(id))"]
)
def test_a_new_partition_has_the_key_of_its_siblings(ds, how, key):
    ds.sql(f"""CREATE TABLE t (day date, id int) PARTITION BY RANGE (day);
               CREATE TABLE first PARTITION OF t FOR VALUES FROM ('2024-01-01') TO ('2024-01-02');
               {key}""")
    ds.apply(ds.table("t", **DAILY), strategy=how)
    assert strategy(ds.run(lines("day,id", "2024-01-02,1", "2024-01-03,1"))) == how.upper()
    ds.check(lines("day,id", "2024-01-04,1", "2024-01-04,1"), "twice")
    with refused("BATCH_REJECTED"):
        ds.publish("twice")
    assert len(ds.rows()) == 2


def large_replace(ds):
    return strategy(ds.run(numbered(50_000)))


def test_the_slot_of_neons_storage_is_no_standby(ds, admin):
    ds.create("id int", mode="replace")
    slot = "SELECT pg_create_physical_replication_slot(%s)"
    try:
        admin.sql(slot, ["wal_proposer_slot"])
        assert large_replace(ds) == "SWAP"
        admin.sql(slot, ["standby"])
        assert large_replace(ds) == "COPY"
    finally:
        admin.sql("SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots")


def test_auroras_readers_are_standbys(ds, admin):
    ds.create("id int", mode="replace")
    ds.sql("CREATE TABLE nodes AS SELECT 'MASTER_SESSION_ID' AS session_id")
    admin.sql(f"""CREATE FUNCTION pg_catalog.aurora_replica_status(OUT session_id text)
                  RETURNS SETOF text LANGUAGE sql AS 'TABLE {ds.schema}.nodes'""")
    try:
        assert large_replace(ds) == "SWAP"
        ds.sql("INSERT INTO nodes VALUES (gen_random_uuid())")
        assert large_replace(ds) == "COPY"
    finally:
        admin.sql("DROP FUNCTION pg_catalog.aurora_replica_status")
