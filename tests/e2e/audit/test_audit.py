"""An audit fails closed, and a check can do no harm."""

import pytest

from harness import GateError, blockers, lines, numbered, result, state, statuses, until

DIVIDES = "expression: {sql: 1 / id > 0}"
SLEEPS = "sql: {query: 'SELECT id FROM {{ table }} WHERE pg_sleep(id) IS NULL'}"


def test_a_check_that_raises_is_named_and_blocks_while_the_others_report(ds):
    ds.create("id int", "not_null: {column: id}", DIVIDES, "range: {column: id, min: 1}")
    batch = ds.check(lines("id", 0, 1))
    assert list(statuses(batch).items()) == [
        ("not_null_id", "PASSED"),
        ("expression", "ERRORED"),
        ("range_id", "FAILED"),
    ]
    assert "division by zero" in result(batch, "expression").message


@pytest.mark.parametrize(
    ("on_fail", "verdict"), [("block", "REJECTED"), ("quarantine", "REJECTED"), ("warn", "PASSED")]
)
def test_an_error_blocks_unless_the_check_only_warns(ds, on_fail, verdict):
    ds.create("id int", f"{DIVIDES}, on_fail: {on_fail}")
    batch = ds.check(lines("id", 0))
    assert (state(batch), statuses(batch)["expression"]) == (verdict, "ERRORED")


def test_a_check_cannot_write(ds):
    ds.sql(f"""CREATE TABLE log (id int);
              CREATE FUNCTION note(int) RETURNS bool LANGUAGE sql
              AS $$ INSERT INTO {ds.schema}.log VALUES ($1) RETURNING true $$""")
    ds.create("id int", "expression: {sql: $schema.note(id)}")
    assert statuses(ds.check(numbered(1))) == {"expression": "ERRORED"}
    assert ds.ids("log") == []


def test_a_setting_that_a_check_changes_does_not_stay_on_the_connection(ds, replica):
    ds = ds.through(replica(pool_size=2).client)
    moves = "expression: {sql: \"set_config('TimeZone', 'Asia/Tokyo', false) <> ''\"}"
    ds.create("at timestamptz", moves, allow_repeats=True)
    for _ in range(4):
        ds.run(lines("at", "2024-01-01 00:00"))
    assert ds.db.column("SELECT at = '2024-01-01T00:00Z' FROM t") == [True] * 4


def test_the_gate_holds_no_advisory_lock(ds):
    ds.create("id int", "unique: {columns: [id]}")
    ds.run(numbered(1))
    assert ds.sql("SELECT * FROM pg_locks WHERE locktype = 'advisory'") == []


def test_a_check_runs_under_a_time_limit(ds, replica):
    ds.create("id int", SLEEPS)
    batch = ds.through(replica(check_timeout="1s").client).check(lines("id", 600))
    assert (state(batch), statuses(batch)) == ("REJECTED", {"sql": "ERRORED"})


def test_a_deadline_stops_the_running_query_and_records_no_verdict(ds):
    ds.create("id int", SLEEPS)
    ds.stage(lines("id", 600))
    with pytest.raises(GateError) as caught:
        ds.audit(deadline=1)
    assert caught.value.code in ("DEADLINE_EXCEEDED", "CANCELLED")
    sleeping = "SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
    until(lambda: ds.db.value(f"SELECT NOT EXISTS ({sleeping})"), "the query to be cancelled")
    assert not ds.get().HasField("audit")


def test_more_checks_than_a_select_list_holds_all_report(ds):
    ds.create("id int", *(f"name: c{n}, range: {{column: id, max: {n}}}" for n in range(1700)))
    batch = ds.check(lines("id", 2))
    assert (len(batch.audit.results), blockers(batch)) == (1700, ["c0", "c1"])
