"""A SQL client writes a batch in a schema that the gate opens, and the gate audits a copy."""

import psycopg
import pytest

from harness import background, blockers, numbered, refused, result, state, strategy, until

POSITIVE = "range: {column: id, min: 1}"


@pytest.fixture
def writer(cluster, ds, stack):
    """A role that the gate is no member of."""
    db = stack.enter_context(ds.db.but(user=cluster.create_role()))
    db.sql("ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO gate")
    return db


def create(ds, writer, columns, *checks, **keys):
    dataset = {"writer_role": writer.settings["user"], **keys.pop("dataset", {})}
    ds.create(columns, *checks, dataset=dataset, **keys)


def open_schema(ds, writer, batch="b", **header):
    schema = ds.send([], batch, open_schema=True, **header).batch.writer_schema
    writer.sql(f"SET search_path = {schema}")
    return schema


def exists(ds, schema):
    return ds.db.value("SELECT count(*) FROM pg_namespace WHERE nspname = %s", [schema]) == 1


def test_what_is_published_is_what_was_audited_whatever_the_writer_does_later(ds, writer):
    create(ds, writer, "id int, note text", POSITIVE)
    schema = open_schema(ds, writer)
    assert ds.send([], open_schema=True).repeated
    note = "tab\t line\n \\N \\ \r\b"
    writer.sql("CREATE TABLE t (note text, id bigint); CREATE VIEW helper AS TABLE t")
    writer.sql("INSERT INTO t VALUES (%s, 1), ('', 2), (NULL, NULL)", [note])
    assert list(ds.audit().audit.other_relations) == ["helper"]
    writer.sql("UPDATE t SET id = -1")
    ds.publish()
    assert ds.rows() == [(1, note), (2, ""), (None, None)]
    until(lambda: not exists(ds, schema), "the writer's schema to go")


@pytest.mark.parametrize(("value", "blocker"), [("-1", "range_id"), ("1.5", "input")])
def test_a_rejected_batch_is_corrected_in_place_and_audited_again(ds, writer, value, blocker):
    create(ds, writer, "id int", POSITIVE)
    open_schema(ds, writer)
    writer.sql(f"CREATE TABLE t AS SELECT {value} AS id UNION ALL SELECT generate_series(2, 60000)")
    assert blockers(ds.audit()) == [blocker]
    writer.sql("UPDATE t SET id = 1 WHERE id < 2")
    batch = ds.audit()
    assert (state(batch), batch.rows, batch.audit.number) == ("PASSED", 60000, 2)
    ds.publish()
    assert ds.ids() == list(range(1, 60001))


@pytest.mark.parametrize("member", [False, True])
def test_prefill_starts_from_the_served_rows(ds, writer, admin, member):
    if member:
        admin.sql(f"GRANT {writer.settings['user']} TO gate")
    create(ds, writer, "id int", mode="replace", prefill=True, dataset={"strategy": "swap"})
    ds.sql("INSERT INTO t VALUES (1), (2)")
    open_schema(ds, writer)
    writer.sql("DELETE FROM t WHERE id = 1; INSERT INTO t VALUES (3)")
    ds.audit()
    assert (strategy(ds.publish()), ds.ids()) == ("SWAP", [2, 3])


@pytest.mark.parametrize(
    "definition",
    [
        "CREATE VIEW t AS SELECT 1 AS id",
        "CREATE TABLE t (id int); ALTER TABLE t ENABLE ROW LEVEL SECURITY",
        "CREATE TABLE t (id int); CREATE TABLE child () INHERITS (t)",
        "CREATE TABLE t (id int) PARTITION BY LIST (id)",
    ],
)
def test_only_a_plain_table_is_taken(ds, writer, definition):
    create(ds, writer, "id int")
    open_schema(ds, writer)
    with refused("BATCH_INCOMPLETE", "no table t"):
        ds.audit()
    writer.sql(definition)
    with refused("DATABASE_REFUSED", "plain table"):
        ds.audit()
    assert state(ds.get()) == "STAGING"


def test_none_of_the_writers_code_runs_as_the_gate(ds, writer):
    create(ds, writer, "id int")
    schema = open_schema(ds, writer)
    writer.sql("""
        CREATE FUNCTION mine(int) RETURNS bool IMMUTABLE LANGUAGE plpgsql AS
          $$ BEGIN IF current_user = 'gate' THEN RAISE 'as the gate'; END IF; RETURN true; END $$;
        CREATE DOMAIN own AS int CHECK (mine(VALUE));
        CREATE TABLE t (id own CHECK (mine(0)));
        CREATE INDEX ON t (id) WHERE mine(0);
        INSERT INTO t VALUES (1)""")
    ds.audit()
    ds.publish()
    assert ds.ids() == [1]
    until(lambda: not exists(ds, schema), "the writer's schema to go")


def test_dropping_the_schema_takes_nothing_from_outside_it(ds, writer, server):
    create(ds, writer, "id int")
    schema = open_schema(ds, writer)
    writer.sql("CREATE TABLE t (id int)")
    ds.sql(f"CREATE VIEW outside AS TABLE {schema}.t")
    ds.discard()
    until(
        lambda: any(ds.name in line and "2BP01" in line for line in server.log().splitlines()),
        "the sweep to give way",
    )
    assert ds.sql("TABLE outside") == []
    ds.sql("DROP VIEW outside")
    until(lambda: not exists(ds, schema), "the writer's schema to go")


def test_a_batch_is_either_uploaded_or_written(ds, writer):
    ds.create("id int")
    with refused("WRONG_PATTERN", "writer_role"):
        open_schema(ds, writer)
    ds.apply(ds.table("t"), writer_role=writer.settings["user"])
    open_schema(ds, writer)
    with refused("WRONG_STATE", "no uploads"):
        ds.stage(numbered(1))
    ds.stage(numbered(1), "files")
    with refused("WRONG_STATE", "uploaded parts"):
        open_schema(ds, writer, "files")


def test_a_writer_that_the_gate_could_not_read_is_refused_at_once(ds, cluster):
    with refused("INVALID_CONTRACT", "ALTER DEFAULT PRIVILEGES"):
        ds.create("id int", dataset={"writer_role": cluster.create_role()})
    with refused("INVALID_CONTRACT", "no database role"):
        ds.apply(ds.table("t"), inspector_role="nobody_at_all")


def test_an_inspector_reads_sealed_batches_and_gains_nothing_by_a_swap(ds, reader):
    keys = {"inspector_role": reader.settings["user"], "strategy": "swap"}
    ds.create("id int", POSITIVE, mode="replace", dataset=keys)
    usable = """SELECT count(*) FROM pg_namespace
                WHERE nspname ~ '^wapgate' AND has_schema_privilege(oid, 'USAGE')"""
    ds.stage(numbered(2, start=0))
    assert reader.value(usable) == 0
    rejected = ds.audit()
    assert result(rejected).failures == 1
    assert reader.column(f"TABLE {rejected.audit.tables[0].relation}") == [0, 1]
    ds.run(numbered(1))
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        reader.sql("TABLE t")


def test_audits_that_fill_the_pool_do_not_wait_for_each_other(ds, writer, replica):
    create(ds, writer, "id int")
    for batch in "ab":
        open_schema(ds, writer, batch)
        writer.sql("CREATE TABLE t AS SELECT 1 AS id")
    small = ds.through(replica(pool_size=2).client)
    with ds.db.transaction("LOCK TABLE wapgate.batches IN EXCLUSIVE MODE"):
        audits = [background(small.audit, batch) for batch in "ab"]
        ds.db.wait_for_blocked(2)
    assert [state(audit.result()) for audit in audits] == ["PASSED", "PASSED"]


# A batch of some of the tables.


@pytest.fixture
def pair(ds, writer):
    """Two tables with the rows 1 and 2, of which u refers to t."""
    ds.sql("CREATE TABLE t (id int); CREATE TABLE u (id int)")
    ds.sql("INSERT INTO t VALUES (1), (2); INSERT INTO u TABLE t")
    child = ds.table("u", "relationships: {columns: [id], to: t}", mode="replace", prefill=True)
    keys = {"writer_role": writer.settings["user"], "strategy": "swap"}
    ds.apply(ds.table("t", mode="replace"), child, **keys)


def test_a_kept_table_is_read_as_served_and_left_as_it_is(ds, writer, pair):
    open_schema(ds, writer, keep_tables=["u"])
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        writer.sql("DELETE FROM u")
    writer.sql("CREATE TABLE t AS SELECT id FROM u WHERE id = 1")
    assert blockers(ds.audit()) == ["relationships_id"]

    open_schema(ds, writer, "other", keep_tables=["t"])
    writer.sql("DELETE FROM u WHERE id = 2")
    ds.audit("other")
    ds.publish("other")
    audit = ds.audit().audit
    assert (audit.passed, audit.kept_tables, audit.other_relations) == (True, ["u"], [])
    assert [table.table for table in ds.publish().publication.tables] == ["t"]
    assert (ds.ids("t"), ds.ids("u")) == ([1], [1])
    ds.rollback()
    assert (ds.ids("t"), ds.ids("u")) == ([1, 2], [1])


def test_two_partial_batches_that_pass_alone_cannot_both_break_a_check(ds, writer, pair):
    ds.sql("DELETE FROM u WHERE id = 2")
    open_schema(ds, writer, "parent", keep_tables=["u"])
    writer.sql("CREATE TABLE t AS SELECT 1 AS id")
    open_schema(ds, writer, "child", keep_tables=["t"])
    writer.sql("INSERT INTO u VALUES (2)")
    assert ds.audit("parent").audit.passed and ds.audit("child").audit.passed
    ds.publish("child")
    with refused("BATCH_REJECTED", "relationships_id"):
        ds.publish("parent")
    assert ds.ids("t") == [1, 2]


def test_what_was_never_built_is_missing_and_cannot_be_built_if_it_is_kept(ds, writer, pair):
    ds.sql("TRUNCATE t, u")
    with refused("INVALID_REQUEST", "no table 'v'"):
        open_schema(ds, writer, keep_tables=["v"])
    open_schema(ds, writer, keep_tables=["t"], create_if_empty=["u"])
    writer.sql("CREATE TABLE t AS SELECT 1 AS id; CREATE TABLE u AS TABLE t")
    with refused("DATABASE_REFUSED", "keep that table"):
        ds.audit()


def test_a_writer_cannot_read_a_kept_table_that_it_only_adds_to(ds, writer):
    create(ds, writer, "id int")
    ds.sql("INSERT INTO t VALUES (1)")
    open_schema(ds, writer, keep_tables=["t"])
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        writer.sql("TABLE t")


def test_views_that_differ_from_the_served_ones_are_named(ds, writer, cli):
    create(ds, writer, "id int")
    ds.sql("CREATE VIEW same AS SELECT id FROM t WHERE id > 1; CREATE VIEW changed AS TABLE same")
    open_schema(ds, writer)
    writer.sql("""
        CREATE TABLE t AS SELECT 1 AS id;
        CREATE VIEW same AS select t.id from t where (id > 1);
        CREATE VIEW changed AS TABLE t;
        CREATE VIEW unserved AS TABLE t""")
    stale = [(view.name, view.served) for view in ds.audit().audit.stale_views]
    assert stale == [("changed", f"{ds.schema}.changed"), ("unserved", "")]
    report = cli("publish", ds.name, "b").stdout
    assert "1 stale view" in report and f"the served view {ds.schema}.changed is stale" in report
