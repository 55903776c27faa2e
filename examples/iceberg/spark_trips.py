"""Appends a CSV file to an Iceberg table with Spark, where readers do not see it until it passes.

On the branch that `wapgate exec` opens:

    wapgate exec trips -- python spark_trips.py city.trips 2025-03-10.csv

Or as a staged snapshot, which is gated afterwards:

    python spark_trips.py city.trips 2025-03-10.csv --wap-id monday-1
    wapgate run trips --wap-id monday-1

README.md says how to start the lake and the gate.
"""

import argparse
import os

from pyspark.sql import SparkSession

PACKAGES = (
    "org.apache.iceberg:iceberg-spark-runtime-4.1_2.13:1.12.0",
    "org.apache.iceberg:iceberg-aws-bundle:1.12.0",
)


def local_session() -> SparkSession:
    """Spark on this machine, with the lake of `scripts/lake up` as its catalog.

    Spark downloads Iceberg's jars, unless ICEBERG_JARS lists them, with commas between.
    """

    def lake(setting: str) -> str:
        return os.environ[f"PYICEBERG_CATALOG__LOCAL__{setting}"]

    jars = os.environ.get("ICEBERG_JARS")
    settings = {
        "spark.jars" if jars else "spark.jars.packages": jars or ",".join(PACKAGES),
        "spark.master": "local[1]",
        "spark.ui.enabled": "false",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.sql.extensions": "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions",
        "spark.sql.defaultCatalog": "lake",
        "spark.sql.catalog.lake": "org.apache.iceberg.spark.SparkCatalog",
        "spark.sql.catalog.lake.type": "rest",
        "spark.sql.catalog.lake.uri": lake("URI"),
        # A cached table would lack the branches and properties that the gate has set since.
        "spark.sql.catalog.lake.cache-enabled": "false",
        "spark.sql.catalog.lake.io-impl": "org.apache.iceberg.aws.s3.S3FileIO",
        "spark.sql.catalog.lake.client.region": lake("S3__REGION"),
        "spark.sql.catalog.lake.s3.endpoint": lake("S3__ENDPOINT"),
        "spark.sql.catalog.lake.s3.path-style-access": "true",
        "spark.sql.catalog.lake.s3.access-key-id": lake("S3__ACCESS_KEY_ID"),
        "spark.sql.catalog.lake.s3.secret-access-key": lake("S3__SECRET_ACCESS_KEY"),
    }
    os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
    return SparkSession.builder.config(map=settings).getOrCreate()


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("table")
    parser.add_argument("file")
    parser.add_argument("--wap-id")
    args = parser.parse_args()
    if not args.wap_id and not os.environ.get("WAPGATE_BRANCH"):
        parser.error("run this under `wapgate exec`, or give --wap-id; it would write to main")

    with local_session() as spark:
        if args.wap_id:
            spark.conf.set("spark.wap.id", args.wap_id)
        else:
            spark.conf.set("spark.wap.branch", os.environ["WAPGATE_BRANCH"])
        schema = spark.table(args.table).schema
        trips = spark.read.csv(args.file, schema, header=True, enforceSchema=False, mode="FAILFAST")
        trips.writeTo(args.table).append()


if __name__ == "__main__":
    main()
