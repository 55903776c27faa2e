"""An override waives failed or errored checks, and nothing else."""

import pytest

from harness import GateError, blockers, cells, lines, numbered, refused, result, state, statuses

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
    ds.create("id int", "volume: {max_ratio: 1.5, min_history: 1}", allow_repeats=True)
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
    ds.publish(audit_number=ds.get().audit.number, **WAIVE)
    assert ds.ids() == [1, 2]


def test_it_does_not_waive_more_offenders_than_were_reported(ds):
    ds.create("id int", "unique: {columns: [id]}")
    ds.run(numbered(1))
    ds.check(numbered(2), "b")
    ds.run(numbered(1, start=2))
    with refused("BATCH_REJECTED", "2 of 2 rows"):
        ds.publish(**WAIVE)


@pytest.mark.parametrize("offenders", [1, 6, 1500])
def test_it_does_not_waive_other_offenders_than_were_reported(ds, offenders):
    ds.create("id int", "unique: {columns: [id]}")
    ds.run(numbered(offenders), "first")
    ds.check(numbered(2 * offenders), "b")
    ds.rollback("first")
    ds.run(numbered(offenders, start=offenders + 1))
    with refused("BATCH_REJECTED"):
        ds.publish(audit_number=1, **WAIVE)
    assert int(cells(result(ds.get()).sample.rows[0])[0]) > offenders
    ds.publish(audit_number=2, **WAIVE)


def test_it_waives_some_of_those_that_were_reported(ds):
    ds.create("id int", "unique: {columns: [id]}")
    ds.run(numbered(20))
    ds.check(numbered(30), "b")
    ds.sql("DELETE FROM t WHERE id <= 10")
    assert state(ds.publish(**WAIVE)) == "PUBLISHED"


@pytest.mark.parametrize(
    "check",
    [
        "row_count: {max: 1}, scope: result, group_by: [g]",
        "sql: {query: 'SELECT g FROM {{ table }} JOIN {{ served }} USING (g)'}",
    ],
    ids=["groups", "query"],
)
def test_it_knows_the_offenders_beyond_those_that_the_report_shows(ds, check):
    ds.create("g text", check)
    ds.sql("INSERT INTO t SELECT chr(c) FROM generate_series(97, 103) c")
    ds.check(lines("g", *"abcdefgh"), "b")
    ds.sql("UPDATE t SET g = 'h' WHERE g = 'g'")
    with refused("BATCH_REJECTED"):
        ds.publish(**WAIVE)


@pytest.mark.parametrize("named", [0, 1])
def test_a_repeat_waives_no_more_than_the_first_call(ds, named):
    ds.create(
        "id int", "range: {column: id, max: 5}", input={"checks": [{"row_count": {"min": 2}}]}
    )
    ds.check(lines("id", 9), "b")
    for _ in range(3):
        with refused("BATCH_REJECTED", "range", "audit 2"):
            ds.publish(audit_number=named, **WAIVE)
    assert ds.ids() == []
    ds.publish(audit_number=2, **WAIVE)
    assert ds.ids() == [9]


@pytest.mark.parametrize("fields", [WAIVE, {"as_audited": True}], ids=["override", "as audited"])
def test_it_removes_no_more_rows_than_were_counted(ds, fields):
    ds.create("id int", *([POSITIVE] if fields is WAIVE else []), mode="replace")
    ds.check(lines("id", 0), "b")
    ds.sql("INSERT INTO t VALUES (7)")
    with refused("AUDIT_OUTDATED", "audit 2"):
        ds.publish(audit_number=1, **fields)
    assert (ds.ids(), ds.get().audit.tables[0].rows_removed) == ([7], 1)
    ds.publish(audit_number=2, **fields)
    assert ds.ids() == [0]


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
    for _ in range(2):
        cli("publish", ds.name, "b", "--override", "zero is fine", "--audit", "1", code=1)
    assert ds.ids() == [1]
