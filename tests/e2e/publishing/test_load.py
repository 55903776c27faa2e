"""The patterns that do the whole job in one call: TAP and the signal table."""

from functools import partial

import pytest

from harness import at_once, blockers, lines, numbered, refused, result, state

POSITIVE = "range: {column: id, min: 0}"
BAD = lines("id", 5, -5)
PATTERNS = ["tap", "signal"]


def create(ds, pattern, *checks, **keys):
    ds.create("id int", POSITIVE, *checks, dataset={"pattern": pattern}, **keys)


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_load_publishes_signals_and_can_be_repeated_and_undone(ds, pattern):
    create(ds, pattern, "unique: {columns: [id]}")
    first, second = ds.load(numbered(2)), ds.load(numbered(2))
    assert (state(first.batch), first.repeated, second.repeated) == ("PUBLISHED", False, True)
    assert (ds.ids(), ds.signals()) == ([1, 2], [(1, "published", "b")])
    ds.rollback()
    assert ds.ids() == []


@pytest.mark.parametrize("pattern", PATTERNS)
def test_the_same_load_twice_at_once_writes_once(ds, pattern):
    create(ds, pattern)
    outcomes = at_once(*[partial(ds.load, numbered(2000))] * 2)
    errors = [outcome.exception() for outcome in outcomes if outcome.exception()]
    assert [error.code for error in errors] in ([], ["ABORTED"])
    assert len(ds.ids()) == 2000


@pytest.mark.parametrize("pattern", PATTERNS)
def test_other_content_under_a_loaded_id_is_refused(ds, pattern):
    create(ds, pattern)
    ds.load(numbered(1))
    with refused("PART_CONFLICT"):
        ds.load(numbered(2))
    assert ds.ids() == [1]


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_broken_or_misfit_load_serves_nothing(ds, pattern):
    create(ds, pattern)
    with refused("UPLOAD_BROKEN"):
        ds.client.stream("Load", [{"header": ds.header("broken"), "data": b"id\n1\n"}])
    assert blockers(ds.load(lines("id", 1, "x")).batch) == ["input"]
    assert (ds.ids(), ds.signals()) == ([], [])


def test_each_pattern_has_its_own_calls(ds):
    create(ds, "wap")
    with refused("WRONG_PATTERN"):
        ds.load(numbered(1))
    ds.apply(ds.table("t"), pattern="tap")
    with refused("WRONG_PATTERN"):
        ds.stage(numbered(1))


def test_a_tap_rejection_leaves_only_its_report(ds):
    create(ds, "tap")
    assert state(ds.load(BAD).batch) == "REJECTED"
    assert (result(ds.get()).failures, len(result(ds.get()).sample.rows)) == (1, 1)
    assert (ds.ids(), ds.db.staged_tables(ds.name)) == ([], {})
    with refused("ROWS_GONE"):
        ds.failed_rows()
    assert ds.load(numbered(1), retry=True).batch.attempt == 2
    assert ds.ids() == [1]


def test_tap_loads_several_tables_whole_or_not_at_all(ds):
    ds.sql("CREATE TABLE a (id int); CREATE TABLE b (id int CHECK (id < 9))")
    ds.apply(ds.table("a", mode="replace"), ds.table("b", POSITIVE), pattern="tap")
    ds.load({"a": numbered(1), "b": numbered(2)})
    assert blockers(ds.load({"a": numbered(3), "b": BAD}, "c").batch) == ["range_id"]
    assert blockers(ds.load({"a": numbered(3), "b": numbered(9)}, "d").batch) == ["constraints"]
    assert (ds.ids("a"), ds.ids("b")) == ([1], [1, 2])


def test_under_signal_a_rejected_batch_is_served_and_holds_back_later_signals(ds):
    create(ds, "signal")
    rejected, later = ds.load(BAD, "bad").batch, ds.load(numbered(1), "later").batch
    assert (state(rejected), rejected.HasField("publication")) == ("REJECTED", True)
    assert (rejected.publication.signalled, later.publication.signalled) == (False, False)
    assert (ds.ids(), ds.signals()) == ([-5, 1, 5], [])
    with refused("WRONG_STATE"):
        ds.discard("bad")


def test_under_signal_a_rollback_releases_the_held_signals(ds):
    create(ds, "signal")
    ds.load(BAD, "bad")
    ds.load(numbered(1), "later")
    ds.rollback("bad")
    assert ds.ids() == [1]
    assert [batch for _, kind, batch in ds.signals() if kind == "published"] == ["later"]
    assert ds.get("later").publication.signalled


def test_under_signal_an_override_releases_them_and_writes_nothing(ds):
    create(ds, "signal")
    ds.load(BAD, "bad")
    ds.load(numbered(1), "later")
    assert state(ds.publish("bad", override_reason="a false alarm")) == "PUBLISHED"
    assert ds.ids() == [-5, 1, 5]
    assert [batch for _, _, batch in ds.signals()] == ["bad", "later"]
