"""Assets in real Dagster, against the real gate."""

import re
import shutil
from datetime import UTC, datetime, timedelta

import dagster as dg
import pytest
import wapgate
from dagster._core.definitions.job_base import InMemoryJob
from dagster._core.execution.api import execute_run
from wapgate.dagster import WapgateResource, check_specs

from harness import background, until
from harness.paths import ROOT

CHECKS = [
    "name: positive, range: {column: id, min: 0}",
    "name: small, range: {column: id, max: 100}, on_fail: warn",
    "name: usual, range: {column: id, max: 1000}, on_fail: review",
    "volume: {min_ratio: 0.5}",
]


def rows(*ids):
    return [{"id": each} for each in ids]


@pytest.fixture
def client(server):
    with wapgate.Client(server.address) as client:
        yield client


@pytest.fixture
def materialize(instance, server):
    def materialize(asset, after=None, **options):
        """With `after`, as a re-execution of that run."""
        resources = {"gate": WapgateResource(server=server.address)}
        job = dg.Definitions(
            [asset], resources=resources, executor=dg.in_process_executor
        ).resolve_implicit_global_asset_job_def()
        if after:
            run = instance.create_run_for_job(
                job, root_run_id=after.run_id, parent_run_id=after.run_id
            )
            return execute_run(InMemoryJob(job), run, instance)
        return job.execute_in_process(instance=instance, raise_on_error=False, **options)

    return materialize


@pytest.fixture
def gated(ds, client):
    def gated(data, partitions=None, **options):
        """An asset, which publishes what `data` returns."""
        contract = client.get_contract(ds.name).contract

        @dg.asset(
            check_specs=check_specs(contract, "orders", partitions_def=partitions),
            partitions_def=partitions,
            retry_policy=dg.RetryPolicy(max_retries=1),
        )
        def orders(context: dg.AssetExecutionContext, gate: WapgateResource):
            yield from gate.run(context, data(context), **options)

        return orders

    return gated


def verdicts(run):
    return {
        each.check_name: "passed" if each.passed else each.severity.value
        for each in run.get_asset_check_evaluations()
    }


def values(metadata):
    return {key: each.value for key, each in metadata.items()}


def published(run):
    return [values(e.materialization.metadata) for e in run.get_asset_materialization_events()]


def failure(run):
    (event,) = run.get_step_failure_events()
    return event.step_failure_data.user_failure_data.description


def test_the_manuals_example(client, server, instance, tmp_path, monkeypatch):
    shutil.copy(ROOT / "examples/airflow/contract.yaml", tmp_path)
    shutil.copy(ROOT / "examples/airflow/data/2025-03-10.csv", tmp_path / "shipments.csv")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WAPGATE_SERVER", server.address)
    client.apply_contract(tmp_path / "contract.yaml")
    section = (ROOT / "docs/integrations.md").read_text().split("## Dagster")[1]
    names = {"__name__": __name__}
    exec(re.findall(r"```python\n(.*?)```", section, re.DOTALL)[0], names)
    run = (
        names["defs"].resolve_implicit_global_asset_job_def().execute_in_process(instance=instance)
    )
    assert verdicts(run) == dict.fromkeys(["not_null_id", "has_weight", "gate_rules"], "passed")
    assert published(run)[0]["rows"] == 3


def test_a_published_batch_has_a_result_for_each_check_that_ran(ds, gated, materialize, instance):
    ds.create("id int", *CHECKS)
    run = materialize(gated(lambda _: rows(1, 2, 500)))
    assert run.success and ds.ids() == [1, 2, 500]
    assert verdicts(run) == {
        "positive": "passed",
        "small": "WARN",
        "usual": "passed",
        "gate_rules": "passed",
    }
    (made,) = published(run)
    assert (made["rows"], made["generation"], list(made["checks_not_run"])) == (3, 1, ["volume"])
    small = next(e for e in run.get_asset_check_evaluations() if e.check_name == "small")
    assert values(small.metadata).items() >= {"failures": 1, "rows_checked": 3}.items()
    assert small.target_materialization_data.run_id == run.run_id
    volume = dg.AssetCheckKey(dg.AssetKey("orders"), "volume")
    assert instance.get_latest_asset_check_evaluation_record(volume).status.name == "PLANNED"


def test_a_rejection_fails_the_asset_and_a_re_execution_takes_corrected_data(
    ds, gated, materialize
):
    ds.create("id int", *CHECKS)
    tries = []
    run = materialize(gated(lambda context: tries.append(context.retry_number) or rows(1, -77)))
    assert not run.success and not published(run) and ds.ids() == [] and tries == [0]
    assert verdicts(run) == {"positive": "ERROR", "small": "passed", "usual": "passed"}
    assert "FAILED t.positive" in failure(run) and "id='-77'" not in failure(run)

    (made,) = published(materialize(gated(lambda _: rows(1, 77)), after=run))
    assert (made["batch_id"], made["attempt"]) == (f"orders/{run.run_id}", 2)

    ds.rollback(made["batch_id"])
    undone = materialize(gated(lambda _: rows(1, 77)), after=run)
    assert not undone.success and not published(undone) and ds.ids() == []


def test_the_gates_rules_and_checks_without_a_spec_are_reported(ds, gated, materialize):
    ds.create("id int", CHECKS[0])
    unfit = materialize(gated(lambda _: [{"other": 1}]))
    assert verdicts(unfit) == {"gate_rules": "ERROR"} and not published(unfit)

    asset = gated(lambda _: rows(500))
    ds.apply(ds.table("t", *CHECKS[:2]))
    assert verdicts(materialize(asset)) == {"positive": "passed", "gate_rules": "WARN"}
    repeat = materialize(asset)
    assert verdicts(repeat)["gate_rules"] == "ERROR" and "t.repeat" in failure(repeat)


def test_a_retry_after_the_publication_adds_nothing(ds, client, materialize):
    ds.create("id int", allow_repeats=True)
    specs = check_specs(client.get_contract(ds.name).contract, "orders")

    @dg.asset(check_specs=specs, retry_policy=dg.RetryPolicy(max_retries=1))
    def orders(context: dg.AssetExecutionContext, gate: WapgateResource):
        results = list(gate.run(context, rows(1)))
        if context.retry_number == 0:
            raise ConnectionError("the worker lost its network")
        yield from results

    assert materialize(orders).success and ds.ids() == [1]
    assert materialize(orders).success and ds.ids() == [1, 1]


@pytest.mark.filterwarnings("ignore::dagster.PreviewWarning")
def test_a_partition_is_a_batch_of_its_day(ds, client, gated, materialize):
    ds.create("id int", CHECKS[0], mode="replace")
    days = dg.DailyPartitionsDefinition("2025-03-01")
    asset = gated(lambda context: rows(int(context.partition_key[-2:])), days)
    run = materialize(asset, partition_key="2025-03-10")
    assert {each.partition for each in run.get_asset_check_evaluations()} == {"2025-03-10"}
    batch = client.get_batch(ds.name, f"orders/2025-03-10/{run.run_id}")
    assert batch.as_of.ToDatetime(UTC) == datetime(2025, 3, 10, tzinfo=UTC)

    backfill = materialize(asset, partition_key="2025-03-09")
    assert "NOT_FAST_FORWARD" in failure(backfill) and ds.ids() == [10]

    span = {
        "dagster/asset_partition_range_start": "2025-03-11",
        "dagster/asset_partition_range_end": "2025-03-12",
    }
    (made, _) = published(materialize(gated(lambda _: rows(11, 12), days), tags=span))
    assert made["batch_id"].startswith("orders/2025-03-11..2025-03-12/")
    assert client.get_batch(ds.name, made["batch_id"]).as_of.ToDatetime().day == 12


def test_a_waiting_batch_is_materialised_only_once_it_is_approved(ds, client, gated, materialize):
    ds.create("id int", CHECKS[2])
    asset = gated(lambda _: rows(5000))
    run = materialize(asset)
    assert "WAITING" in failure(run) and not published(run) and verdicts(run) == {"usual": "WARN"}
    client.approve(ds.name, f"orders/{run.run_id}")
    assert published(materialize(asset, after=run)) and ds.ids() == [5000]

    brief = gated(lambda _: rows(6000), batch_id="b", wait=True, approval_timeout=timedelta(0))
    assert "WAITING" in failure(materialize(brief))

    def approve():
        waiting = f"SELECT 1 FROM wapgate.events WHERE dataset = '{ds.name}' AND batch_id = 'c'"
        until(lambda: ds.sql(waiting + " AND kind = 'waiting'"), "the batch to wait")
        client.approve(ds.name, "c")

    approved = background(approve)
    assert published(materialize(gated(lambda _: rows(7000), batch_id="c", wait=True)))
    approved.result()


def test_a_multi_asset_has_each_tables_checks_and_is_published_whole(ds, client, materialize):
    columns = [{"name": "id", "type": "int"}]
    ds.apply(*(ds.table(name, CHECKS[1], columns=columns) for name in "ab"))
    contract = client.get_contract(ds.name).contract

    @dg.multi_asset(
        specs=[dg.AssetSpec("x", deps=["y"]), dg.AssetSpec("y")],
        check_specs=check_specs(contract, {"a": "x", "b": "y"}),
        can_subset=True,
    )
    def both(context: dg.AssetExecutionContext, gate: WapgateResource):
        yield from gate.run(context, {"a": rows(1), "b": rows(500, 501)})

    part = materialize(both, asset_selection=[dg.AssetKey("y")])
    assert not part.success and ds.ids("b") == []
    run = materialize(both)
    assert [each["rows"] for each in published(run)] == [2, 1]
    failed = [
        (e.asset_key.path, e.check_name) for e in run.get_asset_check_evaluations() if not e.passed
    ]
    assert failed == [(["y"], "small")]
    assert [spec.name for spec in check_specs(contract, "one")][1:] == ["a__small", "b__small"]
    with pytest.raises(ValueError, match="has the tables"):
        check_specs(contract, {"a": "x"})


def test_a_file_gives_the_specs_that_the_stored_contract_gives(ds, client, tmp_path):
    file = tmp_path / "contract.yaml"
    file.write_text(f"""
        dataset: {ds.name}
        tables:
          - name: t
            target: {ds.schema}.t
            mode: append
            columns: [{{name: on, type: int}}, {{name: Unit é, type: int}}]
            input:
              checks: [not_null: {{column: on}}]
            checks:
              - not_null: {{column: on}}
              - {{name: not_null_on_2, row_count: {{min: 1}}, on_fail: warn}}
              - {{name: gate_rules, row_count: {{min: 1}}}}
              - unique: {{columns: [on, Unit é]}}
              - aggregate: {{function: sum, column: on, min: 0}}
              - anomaly:
    """)
    specs = check_specs(file, "orders")
    assert specs == check_specs(client.apply_contract(file).stored.contract, "orders")
    assert [spec.name for spec in specs] == [
        "gate_rules",
        "not_null_on",
        "not_null_on_2",
        "gate_rules_2",
        "unique_on_Unit__",
        "aggregate_sum_on",
        "anomaly",
        "not_null_on_3",
    ]
    file.write_text("tables: 3")
    with pytest.raises(ValueError, match=r"contract\.yaml is not a contract"):
        check_specs(file, "orders")
