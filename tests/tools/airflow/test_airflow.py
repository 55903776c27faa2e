"""examples/airflow and the operators, with the real Airflow."""

import asyncio
import hashlib
import runpy
from datetime import UTC, datetime, timedelta

import pytest

from harness.paths import ROOT

pytestmark = pytest.mark.timeout(600)

GOOD, BAD = "2025-03-10", "2025-03-11"
PUBLISHED = {"stage": "success", "audit": "success", "publish": "success", "alert": "skipped"}
REJECTED = PUBLISHED | {"publish": "skipped", "alert": "success"}


@pytest.fixture
def dags(gate):
    example = runpy.run_path(str(ROOT / "examples/airflow/dags/shipments.py"))
    found = {example[name].dag.dag_id: example[name].dag for name in ("stage", "published")}
    for task in found["shipments"].tasks:
        task.retry_delay = timedelta(0)
    return found


def run(dag, day, **conf):
    """Runs the day's tasks, after clearing any earlier run's, and returns their instances."""
    date = datetime.fromisoformat(day).replace(tzinfo=UTC)
    done = dag.test(logical_date=date, run_after=date, run_conf=conf)
    return {each.task_id: each for each in done.get_task_instances()}


def states(instances):
    return {name: each.state for name, each in instances.items()}


def returned(instance):
    return instance.xcom_pull(task_ids=instance.task_id)


def served(db):
    return db.column("SELECT id FROM analytics.shipments ORDER BY id")


def test_retried_tasks_and_a_cleared_run_publish_once(dags, gate, db):
    def fail_first_try(context, result):
        if context["ti"].try_number == 1:
            raise RuntimeError("the worker died after its call")

    for name in ("stage", "publish"):
        dags["shipments"].get_task(name)._post_execute_hook = fail_first_try
    first = run(dags["shipments"], GOOD)
    assert states(first) == PUBLISHED
    assert (first["stage"].try_number, first["publish"].try_number) == (2, 2)
    assert states(run(dags["shipments"], GOOD)) == PUBLISHED
    assert served(db) == [1, 2, 3]
    assert db.value("SELECT count(*) FROM wapgate.signals") == 1

    report = run(dags["shipments_report"], GOOD)["report"]
    assert returned(report) == f"Reporting on {GOOD}, generation 1"


def test_a_cleared_run_does_not_undo_a_rollback(dags, gate, db):
    run(dags["shipments"], GOOD)
    gate.rollback("shipments", GOOD)
    again = run(dags["shipments"], GOOD)
    assert (again["audit"].state, again["audit"].try_number) == ("failed", 1)
    assert served(db) == []


def test_a_rejection_runs_the_alert_until_the_file_is_corrected(dags, db, tmp_path):
    failed_check = run(dags["shipments"], BAD)
    assert states(failed_check) == REJECTED
    assert "FAILED shipments.has_weight" in returned(failed_check["alert"])

    (tmp_path / f"{BAD}.csv").write_text("id,shipped_on,weight_kg\n4,2025-03-11,heavy\n")
    misfit = run(dags["shipments"], BAD, folder=str(tmp_path))
    assert states(misfit) == REJECTED and "heavy" in returned(misfit["alert"])
    assert served(db) == []

    (tmp_path / f"{BAD}.csv").write_text("id,shipped_on,weight_kg\n4,2025-03-11,9\n")
    assert states(run(dags["shipments"], BAD, folder=str(tmp_path))) == PUBLISHED
    assert served(db) == [4]


def rows(*ids):
    return [{"id": each, "shipped_on": GOOD, "weight_kg": 1} for each in ids]


def test_parts_side_by_side_and_an_outdated_audit(gate, db):
    from wapgate.airflow import WapgatePublishOperator, WapgateStageOperator

    batch = {"dataset": "shipments", "batch_id": "b"}
    for name, data in [("north", rows(1)), ("south", lambda: rows(2))]:
        WapgateStageOperator(task_id=name, part=name, data=data, **batch).execute({})
    gate.audit("shipments", "b", expect_parts=2)
    contract = gate.get_contract("shipments").contract
    contract.expect_every = "1h"
    gate.apply_contract(contract)
    assert WapgatePublishOperator(task_id="publish", **batch).execute({}) == 1
    assert served(db) == [1, 2]


def test_one_task_for_the_tap_pattern(gate, db):
    from airflow.sdk.exceptions import AirflowFailException
    from wapgate.airflow import WapgateRunOperator

    contract = gate.get_contract("shipments").contract
    contract.pattern = "PATTERN_TAP"
    gate.apply_contract(contract)
    task = {"task_id": "run", "dataset": "shipments", "batch_id": "b"}
    with pytest.raises(AirflowFailException, match="REJECTED"):
        WapgateRunOperator(data=rows(None), **task).execute({})
    assert [WapgateRunOperator(data=rows(1), **task).execute({}) for _ in range(2)] == [1, 1]
    assert served(db) == [1]


def test_a_task_that_waits_for_approval_is_deferred(gate, db):
    from airflow.sdk.exceptions import AirflowFailException, TaskDeferred
    from wapgate.airflow import WapgateApprovalTrigger, WapgatePublishOperator, WapgateRunOperator

    contract = gate.get_contract("shipments").contract
    contract.approval = "APPROVAL_REQUIRED"
    gate.apply_contract(contract)

    async def fired_after(decide, trigger):
        event = asyncio.ensure_future(anext(trigger.run()))
        assert not (await asyncio.wait([event], timeout=0.3))[0]
        decide("shipments", trigger.batch_id)
        return (await event).payload

    def wait(task, decide):
        with pytest.raises(TaskDeferred) as deferred:
            task.execute({})
        trigger = WapgateApprovalTrigger(**deferred.value.trigger.serialize()[1])
        event = asyncio.run(fired_after(decide, trigger))
        return getattr(task, deferred.value.method_name)({}, event)

    task = {"task_id": "run", "dataset": "shipments", "batch_id": "b", "poll_interval": 0.05}
    with pytest.raises(AirflowFailException, match="WAITING"):
        WapgateRunOperator(data=rows(1), **task).execute({})
    with pytest.raises(AirflowFailException, match="DISCARDED"):
        wait(WapgatePublishOperator(wait=True, **task), gate.discard)
    assert wait(WapgateRunOperator(data=rows(1), wait=True, **task), gate.approve) == 1
    assert served(db) == [1]


def test_the_sensor(gate):
    from wapgate.airflow import WapgateSignalSensor

    gate.run("shipments", rows(1), batch_id="a")
    sensors = [
        WapgateSignalSensor(task_id="wait", dataset="shipments", **which)
        for which in ({}, {"after": "1"}, {"batch_id": "b"})
    ]
    assert not any(sensor.poke({}) for sensor in sensors)
    gate.run("shipments", rows(2), batch_id="b")
    assert [sensor.poke({}).xcom_value["batch_id"] for sensor in sensors] == ["b"] * 3
    gate.rollback("shipments", "b")
    assert not sensors[2].poke({})


def test_the_connections_password_is_the_token(gate, db, replica, tmp_path, monkeypatch):
    from wapgate.airflow import WapgateHook

    tokens = tmp_path / "tokens"
    tokens.write_text(f"airflow writer * sha256:{hashlib.sha256(b'secret').hexdigest()}\n")
    address = replica(database_url=db.url, tokens_file=tokens).address
    monkeypatch.setenv("AIRFLOW_CONN_GUARDED", f"wapgate://:secret@{address}?tls=false&timeout=60")
    with WapgateHook("guarded").get_conn() as client:
        assert client.run("shipments", rows(1)).batch.created_by == "airflow"


def test_an_empty_stage_task_reopens_the_batch_for_tasks_side_by_side(gate, db):
    from wapgate.airflow import WapgateStageOperator

    batch = {"dataset": "shipments", "batch_id": "b"}
    for data, state in [(rows("one"), "REJECTED"), (rows(1), "STAGING")]:
        WapgateStageOperator(task_id="open", data=[], **batch).execute({})
        WapgateStageOperator(task_id="north", part="north", data=data, **batch).execute({})
        assert [each.batch_id for each in gate.list_batches(state=state)] == ["b"]
    gate.audit_and_publish("shipments", "b", expect_rows=1)
    assert served(db) == [1]
