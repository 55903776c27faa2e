"""Executors stage their partitions side by side; the driver audits and publishes them as one batch.

With Java 17 or later and a gate running (`build/bin/wapgate-server`, or one in WAPGATE_SERVER):

    pip install './client/python[arrow]' pyspark pandas
    python examples/pyspark/gate_partitions.py examples/pyspark/readings.csv 2025-03-10

With --rehearse-retry, every task fails once after it has staged, to show that a retry adds nothing.
"""

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import wapgate
from pyspark import TaskContext
from pyspark.sql import DataFrame, SparkSession

DATASET = "readings"
PARTITIONS = 3


def stage_partitions(frame: DataFrame, server: str, batch_id: str, rehearse_retry: bool) -> None:
    def stage(batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        task = TaskContext.get()
        part = f"partition-{task.partitionId()}"
        with wapgate.Client(server) as gate:
            try:
                staged = gate.stage(DATASET, batch_id, batches, part=part)
            except wapgate.Rejected:
                return  # No retry can help. The driver's audit reports it.
        if rehearse_retry and task.attemptNumber() == 0:
            raise RuntimeError("a rehearsed failure after staging")
        yield pa.record_batch({"part": [part], "repeated": [staged.repeated]})

    for row in frame.mapInArrow(stage, "part string, repeated boolean").collect():
        print(f"{row.part}: {'already staged' if row.repeated else 'staged'}")


def local_session() -> SparkSession:
    os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
    os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
    return (
        SparkSession.builder.master("local[2,3]")  # Two tasks at a time, three tries each.
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.ui.enabled", "false")
        .getOrCreate()
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file")
    parser.add_argument("batch_id")
    parser.add_argument("--retry", action="store_true", help="run a rejected batch again")
    parser.add_argument("--rehearse-retry", action="store_true")
    options = parser.parse_args()

    with local_session() as spark, wapgate.Client() as gate:
        gate.apply_contract(Path(__file__).with_name("contract.yaml"))
        schema = "id bigint, read_at timestamp, kwh decimal(10,3)"
        readings = spark.read.csv(options.file, schema, header=True, mode="FAILFAST")
        # A repeated part must have the same rows in the same order, which a shuffle alone does not
        # promise.
        readings = readings.repartition(PARTITIONS, "id").sortWithinPartitions(*readings.columns)
        try:
            # The driver opens the batch, with an empty part: an executor that asked for a new
            # attempt could wipe out the rejection of another's part. It names the parts to wait
            # for, so that nobody can audit what a broken-off job leaves.
            rows = readings.count()
            tasks = range(PARTITIONS if rows else 0)  # Spark may run no task for an empty frame.
            gate.stage(
                DATASET,
                options.batch_id,
                readings.limit(0).toArrow(),
                part="driver",
                retry=options.retry,
                expected_parts=[("", f"partition-{number}") for number in tasks],
            )
            stage_partitions(readings, gate.server, options.batch_id, options.rehearse_retry)
            print(gate.audit_and_publish(DATASET, options.batch_id, expect_rows=rows))
        except wapgate.Rejected as rejection:
            print(rejection.report)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
