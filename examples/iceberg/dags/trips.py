"""Gates a day's trips into an Iceberg table, and reports on them once they are published.

With the lake and the gate running and the contract applied, as ../README.md says, from the
project's root:

    pip install './client/python[airflow,iceberg]'
    export AIRFLOW_HOME=$(mktemp -d) AIRFLOW__CORE__DAGS_FOLDER=$PWD/examples/iceberg/dags
    export AIRFLOW__CORE__LOAD_EXAMPLES=false AIRFLOW_CONN_WAPGATE_DEFAULT=wapgate://127.0.0.1:50051
    airflow db migrate
    airflow dags test trips 2025-03-10    # Publishes.
    airflow dags test trips 2025-03-11    # Fails, with the audit's report.
"""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from airflow.sdk import DAG, task
from wapgate.airflow import WapgateRunOperator

with DAG(
    "trips",
    schedule="@daily",
    start_date=datetime(2025, 3, 10, tzinfo=UTC),
    end_date=datetime(2025, 3, 11, tzinfo=UTC),
    catchup=True,
    # A branch cannot be published once another batch has moved `main`.
    max_active_runs=1,
    params={"folder": str(Path(__file__).resolve().parents[1])},
    default_args={"retries": 2, "retry_delay": timedelta(seconds=30)},
):
    # The day is the batch's id, so no retry, cleared run or second run can publish a day twice.
    publish = WapgateRunOperator(
        task_id="publish",
        dataset="trips",
        batch_id="{{ ds }}",
        data="{{ params.folder }}/{{ ds }}.csv",
        as_of="{{ ts }}",
    )

    @task
    def report(generation: int) -> str:
        return f"Reporting on generation {generation} of the trips"

    report(publish.output)
