"""An override waives failed or errored checks, and nothing else."""

import pytest

from harness import GateError, blockers, lines, numbered, refused, state, statuses

WAIVE = {"override_reason": "a false alarm"}
POSITIVE = "range: {column: id, min: 1}"


@pytest.mark.parametrize("check", [POSITIVE, "expression: {sql: 1 / id > 0}"])
def test_the_batch_is_published_with_the_reason_and_the_failure_on_record(ds, check):
    ds.create("id int", check)
    failed = blockers(ds.check(lines("id", 0), "b"))
    ds.publish(**WAIVE)
    batch = ds.get()
    assert (state(batch), batch.publication.override_reason) == ("PUBLISHED", "a false alarm")
    assert (blockers(batch), len(failed), ds.ids()) == (failed, 1, [0])


def test_it_does_not_stand_in_for_an_audit(ds):
    ds.create("id int")
    ds.stage(numbered(1))
    with refused("WRONG_STATE"):
        ds.publish(**WAIVE)


@pytest.mark.parametrize(
    ("columns", "keys", "rows"),
    [
        ("id int", {}, [0, "x"]),
        ("id int PRIMARY KEY", {}, [0, 0]),
        ("id int", {"mode": "upsert", "key": ["id"]}, [0, 0]),
        ("id int", {"input": {"transform": "SELECT 1 / id AS id FROM {{ input }}"}}, [0]),
    ],
    ids=["refused part", "constraint", "upsert key", "transform"],
)
def test_it_does_not_waive_what_cannot_be_written(ds, columns, keys, rows):
    ds.create(columns, POSITIVE, **keys)
    ds.check(lines("id", *rows), "b")
    with pytest.raises(GateError) as caught:
        ds.publish(**WAIVE)
    assert caught.value.reason in ("WRONG_STATE", "BATCH_REJECTED")
    assert (state(ds.get()), ds.ids()) == ("REJECTED", [])


def test_it_does_not_waive_a_conflict(ds):
    ds.create("id int", POSITIVE, mode="replace")
    ds.check(lines("id", 0), "b")
    ds.run(numbered(1))
    with refused("NOT_FAST_FORWARD"):
        ds.publish(**WAIVE)


def test_it_does_not_waive_a_check_that_fails_only_later(ds):
    ds.create("id int", POSITIVE, "unique: {columns: [id]}")
    ds.check(lines("id", 0, 1), "b")
    ds.run(numbered(1))
    with refused("BATCH_REJECTED"):
        ds.publish(**WAIVE)
    assert ds.ids() == [1]


def test_it_does_not_publish_quarantined_rows(ds):
    ds.create("id int", f"{POSITIVE}, on_fail: quarantine")
    assert blockers(ds.check(lines("id", 0, 1), "b")) == ["max_quarantined"]
    ds.publish(**WAIVE)
    assert ds.ids() == [1]


@pytest.mark.parametrize(("reset", "status"), [(False, "FAILED"), (True, "PASSED")])
def test_resetting_the_baseline_lets_real_growth_through(ds, reset, status):
    ds.create("id int", "volume: {max_ratio: 1.5, min_history: 1}")
    for _ in range(3):
        ds.run(numbered(10))
    ds.check(numbered(100), "b")
    ds.publish(reset_baseline=reset, **WAIVE)
    assert statuses(ds.check(numbered(100))) == {"volume": status}


def test_resetting_the_baseline_needs_an_override(ds):
    ds.create("id int")
    ds.check(numbered(1), "b")
    with refused("INVALID_REQUEST"):
        ds.publish(reset_baseline=True)


@pytest.mark.parametrize(("served", "published"), [(3, True), (4, True), (40, False)])
def test_it_does_not_waive_a_measure_that_has_become_worse(ds, served, published):
    ds.create("id int", "shrink: {max: 0.1}", mode="replace")
    ds.sql("INSERT INTO t SELECT generate_series(1, 4)")
    ds.check(numbered(2), "b")
    ds.sql(f"TRUNCATE t; INSERT INTO t SELECT generate_series(1, {served})")
    if not published:
        with refused("BATCH_REJECTED", "shrink"):
            ds.publish(**WAIVE)
        assert len(ds.ids()) == served
    ds.publish(**WAIVE)
    assert ds.ids() == [1, 2]


def test_it_does_not_waive_more_offenders_than_were_reported(ds):
    ds.create("id int", "unique: {columns: [id]}")
    ds.run(numbered(1))
    ds.check(numbered(2), "b")
    ds.run(numbered(1, start=2))
    with refused("BATCH_REJECTED", "2 of 2 rows"):
        ds.publish(**WAIVE)


def test_it_does_not_waive_other_offenders_than_were_reported(ds):
    ds.create("id int", "unique: {columns: [id]}")
    ds.run(numbered(1), "first")
    ds.check(numbered(2), "b")
    ds.rollback("first")
    ds.run(numbered(1, start=2))
    with refused("BATCH_REJECTED"):
        ds.publish(**WAIVE)


def test_it_does_not_waive_a_group_that_has_become_worse(ds):
    check = "aggregate: {function: sum, column: v, max: 100}, scope: result, group_by: [g]"
    ds.create("g text, v int", check)
    ds.check(lines("g,v", "x,500", "y,101"), "b")
    ds.run(lines("g,v", "y,99"))
    with refused("BATCH_REJECTED"):
        ds.publish(**WAIVE)


def test_a_repeat_that_names_its_audit_does_not_waive_a_later_one(ds, cli):
    ds.create("id int", POSITIVE, "unique: {columns: [id]}")
    ds.check(lines("id", 0, 1), "b")
    ds.run(numbered(1))
    for code in (1, 3):
        cli("publish", ds.name, "b", "--override", "zero is fine", "--audit", "1", code=code)
    assert ds.ids() == [1]
