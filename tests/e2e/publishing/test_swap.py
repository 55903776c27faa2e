"""A swap puts another table in the served table's place, and nobody can tell."""

import psycopg
import pytest

from harness import lines, numbered, refused, strategy, until

SWAP = {"mode": "replace", "dataset": {"strategy": "swap"}}
FURNISHED = """
    CREATE TABLE kinds (kind text PRIMARY KEY);
    INSERT INTO kinds VALUES ('plain');
    CREATE TABLE t (
        id serial CONSTRAINT "My Key" PRIMARY KEY,
        kind text NOT NULL DEFAULT 'plain' REFERENCES kinds ON UPDATE CASCADE DEFERRABLE,
        note text COLLATE "C" DEFAULT '' CONSTRAINT short CHECK (length(note) < 9),
        twice int GENERATED ALWAYS AS (id * 2) STORED,
        CONSTRAINT pair UNIQUE (id, kind) DEFERRABLE INITIALLY DEFERRED
    ) WITH (fillfactor = 70, autovacuum_vacuum_threshold = 99, toast.autovacuum_enabled = false);
    CREATE INDEX by_note ON t (lower(note) DESC) INCLUDE (kind) WITH (fillfactor = 50) WHERE id > 0;
    CREATE INDEX by_hash ON t USING hash (kind);
    ALTER TABLE t ALTER note SET STORAGE EXTERNAL, ALTER kind SET STATISTICS 7,
        ALTER kind SET (n_distinct = 1), CLUSTER ON "My Key", REPLICA IDENTITY FULL;
    COMMENT ON TABLE t IS 'it''s served';
    COMMENT ON COLUMN t.note IS 'a note';
    COMMENT ON INDEX by_note IS 'an index';
    COMMENT ON CONSTRAINT short ON t IS 'a constraint';
    GRANT SELECT, INSERT ON t TO {role} WITH GRANT OPTION;
    GRANT UPDATE (note) ON t TO {role};
    GRANT SELECT (id) ON t TO PUBLIC;
    GRANT USAGE ON t_id_seq TO {role};
    CREATE VIEW guarded WITH (security_barrier) AS SELECT id FROM t WHERE id > 1 WITH CHECK OPTION;
    CREATE VIEW stacked AS SELECT count(*) AS n FROM guarded;
    COMMENT ON VIEW guarded IS 'a view';
    GRANT SELECT ON guarded, stacked TO {role}"""


def oid(ds):
    return ds.db.value("SELECT 't'::regclass::oid")


def exists(ds, relation):
    return ds.db.value("SELECT EXISTS (SELECT FROM pg_class WHERE oid = %s)", [relation])


def test_the_schema_dumps_the_same_after_each_swap_and_a_rollback(ds, reader):
    ds.sql(FURNISHED.format(role=reader.settings["user"]))
    ds.apply(ds.table("t", mode="replace"), strategy="swap")
    dump = ds.db.dump(ds.schema)
    for rows in (3, 5):
        before = oid(ds)
        assert strategy(ds.run(numbered(rows), str(rows))) == "SWAP"
        assert oid(ds) != before
        assert ds.db.dump(ds.schema) == dump
        assert reader.value("SELECT n FROM stacked") == rows - 1
    ds.rollback("5")
    assert (ds.db.dump(ds.schema), ds.ids()) == (dump, [1, 2, 3])


def test_a_table_of_a_role_that_the_gate_belongs_to_keeps_its_owner(ds, cluster, admin):
    owner = cluster.create_role()
    ds.create("id serial", mode="replace")
    admin.sql(f"""GRANT {owner} TO gate; GRANT ALL ON SCHEMA {ds.schema} TO {owner};
                  ALTER TABLE t OWNER TO {owner}""")
    try:
        dump = ds.db.dump(ds.schema)
        ds.run(numbered(50_000))
        assert ds.db.dump(ds.schema) == dump
    finally:
        admin.sql(f"REASSIGN OWNED BY {owner} TO gate; REVOKE {owner} FROM gate")


@pytest.mark.parametrize(("rows", "expected"), [(49_999, "COPY"), (50_000, "SWAP")])
def test_auto_swaps_a_large_batch_and_the_planner_has_statistics_either_way(ds, rows, expected):
    ds.sql("CREATE TABLE t (id int) WITH (autovacuum_enabled = false)")
    ds.apply(ds.table("t", mode="replace"))
    batch = ds.run(numbered(rows))
    assert (strategy(batch), bool(batch.publication.strategy_reason)) == (expected, True)
    assert ds.db.value("SELECT reltuples FROM pg_class WHERE oid = 't'::regclass") == rows
    assert ds.db.column("SELECT attname FROM pg_stats WHERE schemaname = %s", [ds.schema]) == ["id"]


def test_the_sequence_and_views_outlive_the_retired_table(ds):
    ds.create(
        "id serial PRIMARY KEY", mode="replace", dataset={"strategy": "swap", "rollback_depth": 0}
    )
    ds.sql("CREATE VIEW v AS TABLE t")
    retired = oid(ds)
    ds.run(numbered(3))
    until(lambda: not exists(ds, retired), "the retired table to be dropped")
    ds.sql("INSERT INTO t DEFAULT VALUES")
    assert ds.ids("v") == [1, 2, 3, 4]


def test_a_prepared_statement_follows_the_swap(ds):
    ds.create("id int", **SWAP)
    ds.sql("PREPARE q AS SELECT id FROM t")
    assert ds.sql("EXECUTE q") == []
    ds.run(numbered(1))
    assert ds.sql("EXECUTE q") == [(1,)]


@pytest.mark.parametrize("constraint", ["PRIMARY KEY", "CHECK (id > 1)", "REFERENCES empty"])
def test_a_row_that_a_constraint_refuses_rejects_the_batch(ds, constraint):
    ds.sql("CREATE TABLE empty (id int PRIMARY KEY)")
    ds.create("id int", **SWAP)
    ds.check(lines("id", 1, 1), "b")
    ds.sql(f"DROP TABLE t; CREATE TABLE t (id int {constraint})")
    with refused("BATCH_REJECTED"):
        ds.publish()
    assert ds.ids() == []


@pytest.mark.parametrize("action", ["RESTRICT", "CASCADE"])
def test_a_retired_table_has_no_live_foreign_key(ds, action):
    ds.sql("CREATE TABLE parent (id int PRIMARY KEY); INSERT INTO parent VALUES (1), (2)")
    ds.create(f"id int REFERENCES parent ON DELETE {action}", **SWAP)
    ds.run(lines("id", 1))
    ds.run(lines("id", 2), "b")
    ds.sql("DELETE FROM parent WHERE id = 1")
    with pytest.raises(psycopg.errors.ForeignKeyViolation):
        ds.sql("INSERT INTO t VALUES (1)")
    ds.sql("INSERT INTO parent VALUES (1)")
    ds.rollback()
    assert ds.ids() == [1]


def test_a_retired_table_has_no_grants(ds, reader):
    role = reader.settings["user"]
    ds.create("id int, v int", **SWAP)
    ds.sql(f"GRANT SELECT ON t TO {role}; GRANT SELECT (id) ON t TO PUBLIC")
    retired = oid(ds)
    ds.run(lines("id,v", "1,1"))
    readable = "SELECT has_any_column_privilege(%s, %s::oid, 'SELECT')"
    assert [ds.db.value(readable, [role, table]) for table in (retired, oid(ds))] == [False, True]


def test_what_depends_on_a_retired_table_is_not_dropped_with_it(ds):
    ds.create("id int", **SWAP)
    first = oid(ds)
    ds.run(numbered(1))
    name = ds.db.value("SELECT %s::oid::regclass::text", [first])
    ds.sql(f"CREATE VIEW curious AS SELECT count(*) FROM {name}")
    second = oid(ds)
    ds.run(numbered(2))
    ds.run(numbered(3))
    until(lambda: not exists(ds, second), "a later retired table to be dropped")
    assert ds.ids("curious") == [0]
    ds.sql("DROP VIEW curious")
    until(lambda: not exists(ds, first), "the first retired table to be dropped")
