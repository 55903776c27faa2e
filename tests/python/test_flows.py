"""The life of a batch, through the client."""

import pickle
from datetime import UTC, datetime

import pytest
import wapgate

from harness import background

PATTERNS = pytest.mark.parametrize("pattern", ["wap", "tap", "signal"])


def ids(*values):
    return [{"id": value} for value in values]


def state(gate, ds, batch_id="b"):
    return wapgate.Outcome(gate.get_batch(ds.name, batch_id)).state


@PATTERNS
def test_a_repeated_run_publishes_once(ds, gate, pattern):
    ds.create("id int", dataset={"pattern": pattern})
    as_of = datetime(2024, 1, 2, tzinfo=UTC)
    first, second = (gate.run(ds.name, ids(1), batch_id="b", as_of=as_of) for _ in range(2))
    assert (first.state, first.repeated, second.repeated) == ("PUBLISHED", False, True)
    assert first.batch.as_of.ToDatetime(UTC) == as_of
    with pytest.raises(wapgate.GateError) as caught:
        gate.run(ds.name, ids(2), batch_id="b")
    assert (caught.value.reason, caught.value.temporary) == ("PART_CONFLICT", False)
    assert ds.ids() == [1]


@PATTERNS
def test_tables_and_lists_of_files(ds, gate, tmp_path, pattern):
    ds.sql("CREATE TABLE a (id int); CREATE TABLE b (id int)")
    ds.apply(ds.table("a"), ds.table("b"), pattern=pattern)
    for number in (2, 3):
        (tmp_path / f"{number}.csv").write_text(f"id\n{number}\n")
    gate.run(ds.name, {"a": ids(1), "b": sorted(tmp_path.glob("*.csv"))})
    assert (ds.ids("a"), ds.ids("b")) == ([1], [2, 3])


@pytest.mark.parametrize("pattern", ["wap", "tap"])
def test_a_rejection_carries_its_report_and_can_be_retried(ds, gate, pattern):
    ds.create("id int", "name: positive, range: {column: id, min: 1}", dataset={"pattern": pattern})
    with pytest.raises(wapgate.Rejected) as caught:
        gate.run(ds.name, ids(1, -7), batch_id="b")
    rejection = pickle.loads(pickle.dumps(caught.value))
    assert [(each.name, each.failures) for each in rejection.failures] == [("positive", 1)]
    assert "FAILED t.positive" in str(rejection) and "id='-7'" in rejection.report
    assert (state(gate, ds), ds.ids()) == ("REJECTED", [])
    assert gate.run(ds.name, ids(1, 7), batch_id="b", retry=True).batch.attempt == 2


def test_a_rejected_batch_is_kept_for_inspection_and_override(ds, gate):
    ds.create("id int, v text", "name: positive, range: {column: id, min: 1}")
    with pytest.raises(wapgate.Rejected):
        gate.run(ds.name, [{"id": -n, "v": None} for n in range(1500)], batch_id="b")
    with pytest.raises(wapgate.GateError, match="PART_CONFLICT"):
        gate.run(ds.name, ids(1), batch_id="b")
    rows = list(gate.failed_rows(ds.name, "b"))
    assert len(rows) == 1500
    assert (rows[0].values, rows[0].checks) == ({"id": "0", "v": None}, ["positive"])
    assert gate.publish(ds.name, "b", override="checked").state == "PUBLISHED"


def test_the_served_tables_refusal_is_a_rejection(ds, gate):
    ds.create("id int PRIMARY KEY")
    gate.run(ds.name, ids(1))
    with pytest.raises(wapgate.Rejected, match="t_pkey"):
        gate.run(ds.name, ids(1, 2))


def test_warnings(ds, gate):
    ds.create("id int", "name: known, not_null: {column: id}, on_fail: warn")
    assert [each.name for each in gate.run(ds.name, ids(None)).warnings] == ["known"]


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
def test_an_error_in_the_block_discards(ds, gate, error):
    ds.create("id int")
    with pytest.raises(error), gate.batch(ds.name, "b") as batch:
        batch.stage(ids(1))
        raise error
    assert (state(gate, ds), ds.ids()) == ("DISCARDED", [])


def test_a_source_that_fails_midway_raises_its_own_error_and_discards(ds, gate):
    ds.create("v text")

    def failing():
        yield from [{"v": "x" * 400_000}] * 5
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        gate.run(ds.name, failing(), batch_id="b")
    assert (state(gate, ds), ds.ids()) == ("DISCARDED", [])


def test_workers_stage_and_a_driver_counts(ds, gate):
    ds.create("id int")
    for part in (1, 2, 2):
        gate.stage(ds.name, "b", ids(part), part=str(part))
    with pytest.raises(wapgate.GateError, match="BATCH_INCOMPLETE"):
        gate.audit(ds.name, "b", expect_rows=3)
    assert gate.audit(ds.name, "b", expect_parts=2, expect_rows=2).state == "PASSED"
    assert [gate.publish(ds.name, "b").repeated for _ in range(2)] == [False, True]
    assert (gate.rollback(ds.name, "b").state, ds.ids()) == ("ROLLED_BACK", [])


def test_one_workers_refused_part_is_everyones_rejection(ds, gate):
    ds.create("id int")
    with pytest.raises(wapgate.Rejected, match="seven"):
        gate.stage(ds.name, "b", ids("seven"), part="1")
    with pytest.raises(wapgate.Rejected, match="seven"):
        gate.stage(ds.name, "b", ids(8), part="2")
    with pytest.raises(wapgate.Rejected, match="seven"):
        gate.audit(ds.name, "b", expect_parts=2, expect_rows=2)


def test_an_outside_writer(ds, gate, cluster):
    role = cluster.create_role()
    cluster.admin.sql(f"GRANT {role} TO {ds.db.settings['user']}")
    ds.create("id int", dataset={"writer_role": role})
    with gate.batch(ds.name) as batch, ds.db.but(user=role) as writer:
        writer.sql(f"CREATE TABLE {batch.open_schema()}.t AS SELECT 1 AS id")
    assert (batch.outcome.state, ds.ids()) == ("PUBLISHED", [1])


def test_a_rerun_does_not_write_on_top_of_a_broken_off_one(ds, gate):
    ds.create("id int", dataset={"writer_role": ds.db.settings["user"]})
    write = "CREATE TABLE IF NOT EXISTS {0}.t (id int); INSERT INTO {0}.t VALUES (1)"
    ds.sql(write.format(gate.open_schema(ds.name, "b")))
    with gate.batch(ds.name, batch_id="b") as batch:
        assert batch.open_schema() == batch.open_schema()
        ds.sql(write.format(batch.open_schema()))
    assert ds.ids() == [1]


def test_signals(ds, gate):
    ds.create("id int")
    gate.run(ds.name, ids(1), batch_id="a")
    assert gate.wait_for_signal(ds.name, timeout=0) is None
    assert gate.wait_for_signal(ds.name, after=0).batch_id == "a"
    cursor = gate.signal_cursor(ds.name)
    waiting = background(lambda: gate.wait_for_signal(ds.name, after=cursor))
    gate.run(ds.name, ids(2), batch_id="b")
    assert waiting.result().batch_id == "b"


def test_contracts_and_lists(ds, gate, tmp_path):
    path = tmp_path / "contract.yaml"
    path.write_text(ds.contract(ds.table("t", columns=[{"name": "id", "type": "int"}])))
    assert gate.apply_contract(path, dry_run=True).changed
    with pytest.raises(wapgate.GateError) as caught:
        gate.get_contract(ds.name)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.reason) == ("NOT_FOUND", "DATASET_NOT_FOUND")
    gate.apply_contract(path.read_text(), expected_version=0)
    assert not gate.apply_contract(gate.get_contract(ds.name).contract).changed
    assert ds.name in [each.contract.dataset for each in gate.list_contracts()]
    gate.stage(ds.name, "a", ids(1))
    gate.run(ds.name, ids(1), batch_id="b")
    assert [each.batch_id for each in gate.list_batches(ds.name, state="STAGING")] == ["a"]


def test_the_log_and_a_changed_check(ds, gate):
    ds.create("id int", "name: large, range: {column: id, min: 5}")
    with pytest.raises(wapgate.Rejected):
        gate.run(ds.name, ids(1), batch_id="b")
    (status,) = (each for each in gate.list_datasets() if each.dataset == ds.name)
    assert (status.rejected_batches, gate.get_caller().role) == (1, "admin")
    with pytest.raises(wapgate.GateError, match="latest attempt"):
        gate.publish(ds.name, "b", attempt=2, override="small")
    ds.apply(ds.table("t"))
    report = str(gate.audit_and_publish(ds.name, "b"))
    assert "t.large failed in audit 1 of attempt 1, and was removed in contract version 2" in report
    assert [each.audit_number for each in gate.list_events(ds.name, batch_id="b")] == [
        2,
        2,
        0,
        1,
        0,
    ]


def test_a_time_with_no_zone_is_not_guessed(ds, gate):
    ds.create("id int")
    with pytest.raises(ValueError, match="time zone"):
        gate.run(ds.name, ids(1), as_of=datetime(2024, 1, 1))
