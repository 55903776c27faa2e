"""A plain TAP append goes straight into the served table, and ends as a staged one would."""

from contextlib import suppress

import pytest

from harness import (
    GateError,
    Server,
    Upload,
    background,
    blockers,
    lines,
    numbered,
    refused,
    state,
    until,
)

TAP = {"pattern": "tap"}
UNIQUE = "unique: {columns: [id]}"


@pytest.fixture(scope="module")
def eager(database):
    with Server(database_url=database.url, direct_appends="always") as server:
        yield server


@pytest.fixture
def direct(ds, eager):
    """The dataset, through a server that appends directly at any size."""
    return ds.through(eager.client)


def was_direct(batch):
    assert state(batch) == "PUBLISHED", batch
    return "appended directly" in batch.publication.strategy_reason


def locks_table(ds):
    query = "SELECT 1 FROM pg_locks WHERE relation = 't'::regclass AND mode = 'RowExclusiveLock'"
    return bool(ds.sql(query))


def begin(ds, batch, *rows):
    """An upload that has begun to write, and then pauses."""
    upload = Upload(ds.client, "Load", header=ds.header(batch), data=lines("id", *rows).encode())
    sessions = """SELECT count(DISTINCT pid) FROM pg_locks WHERE locktype = 'advisory'
                  AND objid = hashtext(%s)::oid"""
    until(lambda: ds.db.value(sessions, [ds.name]) == 2, "the direct append to begin")
    return upload


def test_by_default_only_a_large_load_is_direct_and_it_writes_each_row_once(ds, replica):
    ds.create("id int, v text", UNIQUE, dataset=TAP)
    assert not was_direct(ds.load(lines("id,v", "0,a"), "small").batch)

    def large(gate, first):
        data = lines("id,v", *(f"{first + n},{'a' * 999}" for n in range(4300))).encode()
        # One message would be too large. The gate does not time a stream that ends so soon.
        head = {"header": ds.header(f"from-{first}"), "data": data[: 1 << 21]}
        return gate.client.stream("Load", [head, {"data": data[1 << 21 :], "last": True}]).batch

    ds.sql("ALTER TABLE t ADD CHECK (current_query() !~ 'INSERT[ ]INTO')")
    assert was_direct(large(ds, 1))
    ds.sql("ALTER TABLE t DROP CONSTRAINT t_check")
    # No row is dead, so they lie in the table's pages without a gap.
    slots = (
        "SELECT sum(n) FROM (SELECT max((ctid::text::point)[1]) FROM t"
        " GROUP BY (ctid::text::point)[0]) p (n)"
    )
    assert ds.db.value(slots) == 4301
    assert not was_direct(large(replica(direct_appends="never"), 5000))


def test_parts_are_published_together_once_and_can_be_undone_after_a_rewrite(direct):
    direct.create("id int PRIMARY KEY, v text", UNIQUE, dataset=TAP)
    direct.sql("INSERT INTO t VALUES (9, 'old')")
    parts = [
        {"header": direct.header("b"), "data": b"id,v\n1,a\n"},
        {"header": direct.header("b"), "data": b"v,id\nb,2\n", "last": True},
    ]
    batch = direct.client.stream("Load", parts).batch
    assert was_direct(batch) and (batch.rows, len(batch.parts)) == (2, 2)
    assert direct.client.stream("Load", parts).repeated
    assert direct.rows() == [(1, "a"), (2, "b"), (9, "old")]
    (undo,) = direct.db.staged_tables(direct.name)["b"]
    assert undo == batch.audit.tables[0].relation
    assert direct.ids(undo) == [1, 2]
    direct.sql("ALTER TABLE t ALTER id TYPE bigint")
    direct.rollback()
    assert direct.ids() == [9]


def test_a_rollback_tells_its_rows_from_equal_ones_and_an_erasure_finds_the_copy(direct):
    direct.create("id int", dataset=TAP)
    assert was_direct(direct.load(numbered(3)).batch)
    direct.sql("INSERT INTO t VALUES (1); DELETE FROM t WHERE id = 3")
    assert direct.call("Erase", column="id", value="3").undo_rows == 1
    direct.rollback()
    assert direct.ids() == [1]


def test_checks_see_the_served_table_without_the_batch(direct):
    sql = "sql: {query: 'SELECT * FROM {{ table }} b WHERE id IN (SELECT id FROM $schema.t)'}"
    direct.create("id int", UNIQUE, "row_count: {max: 4}, scope: result", sql, dataset=TAP)
    assert was_direct(direct.load(numbered(2), "one").batch)
    assert was_direct(direct.load(numbered(2, 3), "two").batch)
    assert len(blockers(direct.load(numbered(1), "three").batch)) == 3


@pytest.mark.parametrize(
    ("columns", "checks", "data", "blocker"),
    [
        ("id int", ["range: {column: id, min: 0}"], lines("id", 5, -5), "range_id"),
        ("id int PRIMARY KEY", [UNIQUE], lines("id", 1, 5, 5), "unique_id"),
        ("id int PRIMARY KEY", [UNIQUE], lines("id", 1), "unique_id"),
        ("id int UNIQUE DEFERRABLE INITIALLY DEFERRED", [UNIQUE], lines("id", 5, 5), "unique_id"),
        ("id int PRIMARY KEY", [], lines("id", 5, 1), "constraints"),
        ("id int UNIQUE DEFERRABLE INITIALLY DEFERRED", [], lines("id", 5, 5), "constraints"),
        ("id int CHECK (id < 5)", [], lines("id", 2, 5), "constraints"),
        ("id int", [], lines("id", 2, "x"), "input"),
    ],
)
def test_a_rejection_has_the_report_of_a_staged_load(ds, direct, columns, checks, data, blocker):
    ds.create(columns, *checks, dataset=TAP)
    ds.sql("INSERT INTO t VALUES (1)")
    staged, batch = ds.load(data, "staged").batch, direct.load(data).batch
    assert (state(batch), blockers(batch)) == ("REJECTED", [blocker])
    assert list(batch.audit.results) == list(staged.audit.results)
    assert (ds.ids(), ds.signals()) == ([1], [])
    assert ds.db.staged_tables(ds.name) == {}
    assert was_direct(direct.load(lines("id", 3), retry=True).batch)


def test_a_batch_that_fails_another_check_too_still_reports_its_repeated_key(direct):
    direct.create("id int PRIMARY KEY", UNIQUE, "range: {column: id, min: 0}", dataset=TAP)
    assert set(blockers(direct.load(lines("id", -5, -5)).batch)) == {"unique_id", "range_id"}


def test_an_index_of_more_columns_does_not_stand_in_for_unique(direct):
    direct.create("id int, v int, UNIQUE (id, v)", UNIQUE, dataset=TAP)
    assert blockers(direct.load(lines("id,v", "5,1", "5,2")).batch) == ["unique_id"]


TRIGGER = """CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NEW; END';
             CREATE TRIGGER f BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION f()"""


@pytest.mark.parametrize(
    ("change", "keys"),
    [
        (TRIGGER, {}),
        ("CREATE RULE r AS ON INSERT TO t DO ALSO NOTIFY rule", {}),
        ("ALTER TABLE t ADD v float DEFAULT random()", {}),
        ("ALTER TABLE t ADD v int GENERATED ALWAYS AS (id + 1) STORED", {}),
        ("ALTER TABLE t ADD v int GENERATED ALWAYS AS IDENTITY", {}),
        ("CREATE DOMAIN d AS float DEFAULT random(); ALTER TABLE t ADD v d", {}),
        ("ALTER TABLE t ADD v xml", {"columns": [{"name": "v", "optional": True}]}),
        ("ALTER TABLE t ENABLE ROW LEVEL SECURITY", {}),
        ("CREATE TABLE child () INHERITS (t)", {}),
        (
            "DROP TABLE t; CREATE TABLE t (id int) PARTITION BY LIST (id)",
            {"partitions": {"column": "id", "every": "value"}},
        ),
        ("SELECT", {"bad_rows": "quarantine"}),
        ("SELECT", {"checks": [{"not_null": {"column": "id"}, "on_fail": "quarantine"}]}),
        ("SELECT", {"input": {"transform": "SELECT id FROM {{ input }}"}}),
        ("SELECT", {"mode": "upsert", "key": ["id"]}),
        ("SELECT", {"columns": [{"name": "id", "sensitive": True}]}),
    ],
)
def test_whatever_could_tell_the_two_apart_selects_staging(direct, change, keys):
    direct.sql(f"CREATE TABLE t (id int); {change}")
    direct.apply(direct.table("t") | keys, **TAP)
    assert not was_direct(direct.load(numbered(2)).batch)
    assert direct.ids() == [1, 2]


def test_a_stalled_client_loses_its_locks_and_its_batch_is_then_judged_afresh(direct):
    direct.create("id int", UNIQUE, dataset=TAP)
    with begin(direct, "b", 1, 2) as upload:
        assert state(direct.load(lines("id", 2), "other").batch) == "PUBLISHED"
        direct.sql("BEGIN; LOCK t; COMMIT")
        assert blockers(upload.finish().batch) == ["unique_id"]
    with begin(direct, "c", 3) as upload:
        until(lambda: not locks_table(direct), "it to give up")
        assert not was_direct(upload.finish(b"4\n").batch)
    assert direct.ids() == [2, 3, 4]
    direct.rollback("c")
    assert direct.ids() == [2]


def test_a_stalled_client_keeps_no_lock_on_what_its_checks_read(direct):
    direct.sql("CREATE TABLE p AS SELECT 1 AS id; CREATE VIEW v AS TABLE p")
    direct.create("id int", "relationships: {columns: [id], to: $schema.v}", dataset=TAP)
    with begin(direct, "b", 1) as upload:
        direct.sql("SET lock_timeout = '20s'; TRUNCATE p")
        assert blockers(upload.finish().batch) == ["relationships_id"]


def test_a_parent_that_is_a_view_of_the_table_selects_staging(direct):
    direct.sql("CREATE TABLE t (id int); INSERT INTO t VALUES (1); CREATE VIEW v AS TABLE t")
    direct.apply(direct.table("t", "relationships: {columns: [id], to: $schema.v}"), **TAP)
    assert not was_direct(direct.load(numbered(1)).batch)


def test_a_key_that_another_writer_holds_is_waited_for_as_ever(direct):
    direct.create("id int PRIMARY KEY", dataset=TAP)
    inserting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query ~ 'INSERT'"
    with direct.db.transaction("INSERT INTO t VALUES (1)") as writer:
        load = background(direct.load, numbered(2))
        until(lambda: direct.sql(inserting), "the ordinary publication to wait")
        writer.execute("ROLLBACK")
    assert not was_direct(load.result().batch)
    assert direct.ids() == [1, 2]


def test_a_cut_stream_leaves_nothing(direct):
    direct.create("id int PRIMARY KEY", dataset=TAP)
    with refused("UPLOAD_BROKEN"):
        direct.client.stream("Load", [{"header": direct.header("b"), "data": b"id\n1\n"}])
    assert (direct.ids(), locks_table(direct)) == ([], False)
    assert was_direct(direct.load(numbered(1)).batch)


def test_the_last_connection_is_not_borrowed(ds, replica):
    ds.create("id int", dataset=TAP)
    narrow = ds.through(replica(direct_appends="always", pool_size=2).client)
    assert not was_direct(narrow.load(numbered(1)).batch)


def test_a_lack_of_memory_for_the_copy_does_not_end_the_server(ds, replica):
    server = replica(direct_appends="always")
    direct = ds.through(server.client)
    direct.create("id text", dataset=TAP)
    direct.load(numbered(1), "first")
    with begin(direct, "b") as upload:
        # No thread's stack fits in that, and a long COPY takes a thread.
        server.cap_memory(7 << 20)
        for _ in range(40):
            upload.send(data=(b"a" * 999 + b"\n") * 32)
        with suppress(GateError):
            upload.finish()
    assert server.probe("/livez")[0] == 200
    assert ds.db.value("SELECT count(*) FROM t") in (1, 1281)
