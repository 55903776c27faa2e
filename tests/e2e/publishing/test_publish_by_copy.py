"""Appending and replacing by DML: whole or nothing, and the served table stays the user's."""

from decimal import Decimal
from functools import partial

import pytest

from harness import (
    GateError,
    at_once,
    background,
    blockers,
    lines,
    numbered,
    pb,
    refused,
    result,
    state,
    strategy,
)


def trigger(ds, body, when="BEFORE"):
    ds.sql(f"""CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {body} END $$;
               CREATE TRIGGER f {when} INSERT ON t FOR EACH ROW EXECUTE FUNCTION f()""")


@pytest.mark.parametrize(("mode", "served"), [("append", [1, 2, 2, 3]), ("replace", [2, 3])])
def test_the_mode_decides_what_is_served(ds, mode, served):
    ds.create("id int", mode=mode)
    ds.run(numbered(2))
    batch = ds.run(numbered(2, start=2))
    assert (ds.ids(), strategy(batch)) == (served, "COPY")
    assert batch.publication.strategy_reason


def test_a_reader_neither_blocks_a_replace_nor_loses_its_snapshot(ds):
    ds.create("id int", mode="replace")
    ds.run(numbered(2))
    with (
        ds.db.transaction("SELECT FROM t", "REPEATABLE READ") as holding,
        ds.db.transaction("SELECT", "REPEATABLE READ") as yet_to_read,
    ):
        ds.run(lines("id", 9))
        for old in (holding, yet_to_read):
            assert old.execute("SELECT id FROM t ORDER BY id").fetchall() == [(1,), (2,)]
    assert ds.ids() == [9]


def test_a_replace_under_way_blocks_no_reader(ds):
    ds.create("id int", mode="replace")
    ds.run(numbered(2))
    ds.check(lines("id", 9), "b")
    with ds.db.transaction("SELECT FROM t WHERE id = 2 FOR UPDATE"):
        publishing = background(ds.publish)
        ds.db.wait_for_blocked()
        assert ds.ids() == [1, 2]
    assert state(publishing.result()) == "PUBLISHED"


def test_a_replace_waits_for_an_outside_writer_and_removes_its_rows_too(ds):
    ds.create("id int", mode="replace")
    ds.check(lines("id", 9), "b")
    with ds.db.transaction("INSERT INTO t VALUES (1)"):
        publishing = background(ds.publish)
        ds.db.wait_for_blocked()
    publishing.result()
    assert ds.ids() == [9]


def test_two_replaces_at_once_leave_one_batch(ds):
    ds.create("id int", mode="replace")
    ds.check(numbered(500), "a")
    ds.check(numbered(500, start=1001), "b")
    outcomes = at_once(*[partial(ds.publish, name, rebase=True) for name in "ab"])
    last = max((each.result() for each in outcomes), key=lambda b: b.publication.generation)
    start = 1 if last.batch_id == "a" else 1001
    assert ds.ids() == list(range(start, start + 500))


def test_a_late_replace_does_not_overwrite_a_newer_one_unless_rebased(ds):
    ds.create("id int", mode="replace")
    ds.check(lines("id", 1), "monday")
    ds.run(lines("id", 2), "tuesday")
    with refused("NOT_FAST_FORWARD", "rebase"):
        ds.publish("monday")
    assert ds.ids() == [2]
    ds.publish("monday", rebase=True)
    assert ds.ids() == [1]


def test_a_retry_keeps_the_first_attempts_place_in_line(ds):
    ds.create("id int", mode="replace")
    ds.check(lines("id", "x"), "monday")
    ds.run(lines("id", 2), "tuesday")
    with refused("NOT_FAST_FORWARD"):
        ds.run(lines("id", 1), "monday", retry=True)


def test_a_batch_that_was_rolled_back_is_in_nobodys_way(ds):
    ds.create("id int", mode="replace")
    ds.run(lines("id", 1), "a")
    ds.check(lines("id", 2), "b")
    ds.rollback("a")
    ds.publish("b")
    assert ds.ids() == [2]


@pytest.mark.parametrize(
    "constraint",
    [
        "NOT NULL",
        "CHECK (v > 1)",
        "UNIQUE",
        "REFERENCES empty",
        "REFERENCES empty DEFERRABLE INITIALLY DEFERRED",
    ],
)
def test_a_row_that_a_constraint_refuses_rejects_every_table(ds, constraint):
    ds.sql(f"""CREATE TABLE empty (id int PRIMARY KEY); CREATE TABLE a AS SELECT 7 id;
               CREATE TABLE b (id int, v int {constraint});
               -- The audit leaves the constraints of a table with such a trigger to Publish.
               CREATE FUNCTION same() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NEW; END';
               CREATE TRIGGER same BEFORE INSERT ON b FOR EACH ROW EXECUTE FUNCTION same()""")
    ds.apply(ds.table("a", mode="replace"), ds.table("b"))
    ds.check({"a": numbered(1), "b": lines("id,v", "1,1", "2,1", "3,")}, "b")
    with refused("BATCH_REJECTED"):
        ds.publish()
    batch = ds.get()
    assert (state(batch), blockers(batch)) == ("REJECTED", ["constraints"])
    assert batch.audit.failed_stage == pb.STAGE_PUBLISH
    assert (ds.ids("a"), ds.ids("b"), ds.signals()) == ([7], [], [])


def test_triggers_fire_as_for_any_insert(ds):
    ds.create("id int")
    trigger(ds, "NEW.id = NEW.id * 10; RETURN NEW;")
    ds.run(numbered(2))
    assert ds.ids() == [10, 20]


@pytest.mark.parametrize("action", ["RETURN NULL", "RAISE 'not two'"])
def test_a_trigger_that_drops_or_refuses_a_row_rejects_the_batch(ds, action):
    ds.create("id int")
    trigger(ds, f"IF NEW.id = 2 THEN {action}; END IF; RETURN NEW;")
    with refused("BATCH_REJECTED"):
        ds.run(numbered(3), "b")
    assert result(ds.get()).stage == pb.STAGE_PUBLISH
    assert ds.ids() == []


@pytest.mark.parametrize(
    "kind", ["serial", "int GENERATED BY DEFAULT AS IDENTITY", "int GENERATED ALWAYS AS IDENTITY"]
)
def test_explicit_values_advance_the_sequence(ds, kind):
    ds.create(f"id {kind} PRIMARY KEY")
    ds.run(numbered(3))
    assert ds.db.value("INSERT INTO t DEFAULT VALUES RETURNING id") > 3


def test_a_target_retyped_after_staging_rounds_nothing(ds):
    ds.create("v numeric(4,2)")
    ds.check(lines("v", "0.04"), "b")
    ds.sql("ALTER TABLE t ALTER v TYPE numeric(4,1)")
    with refused("COLUMNS_CHANGED"):
        ds.publish()
    assert ds.ids() == []
    ds.run(lines("v", "0.1"))
    assert ds.ids() == [Decimal("0.1")]


def test_row_security_cannot_narrow_a_replace(ds, admin):
    admin.sql("CREATE TABLE t AS SELECT generate_series(1, 2) id; GRANT ALL ON t TO gate")
    ds.apply(ds.table("t", mode="replace"))
    ds.check(lines("id", 9), "b")
    admin.sql("ALTER TABLE t ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON t USING (id > 1)")
    with refused("DATABASE_REFUSED"):
        ds.publish()
    assert admin.column("SELECT id FROM t ORDER BY id") == [1, 2]


def test_a_connection_lost_during_commit_is_settled_by_repeating_the_call(ds, admin):
    ds.create("id int")
    ds.sql(f"""CREATE TABLE latch ();
               CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql
               AS $$ BEGIN LOCK {ds.schema}.latch; RETURN NULL; END $$;
               CREATE CONSTRAINT TRIGGER f AFTER INSERT ON t DEFERRABLE INITIALLY DEFERRED
               FOR EACH ROW EXECUTE FUNCTION f()""")
    ds.check(numbered(2), "b")
    with ds.db.transaction("LOCK latch"):
        publishing = background(ds.publish)
        ds.db.wait_for_blocked()
        admin.sql("""SELECT pg_terminate_backend(pid) FROM pg_locks
                     WHERE relation = 'latch'::regclass AND NOT granted""")
    try:
        publishing.result()
    except GateError as error:
        assert error.reason == "DATABASE_UNAVAILABLE"
    assert ds.publish().publication.generation == 1
    assert ds.ids() == [1, 2]
