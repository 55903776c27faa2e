"""The real Spark writes batches, in each of its ways. scripts/test lake-spark runs these."""

import runpy
import subprocess
import sys
from contextlib import contextmanager

import pytest
from pyspark.sql.functions import lit

from harness.paths import ROOT
from harness.report import blockers, state

pytestmark = pytest.mark.timeout(600)

EXAMPLE = ROOT / "examples/iceberg"
JOB = [sys.executable, str(EXAMPLE / "spark_trips.py")]
GOOD, BAD = str(EXAMPLE / "2025-03-10.csv"), str(EXAMPLE / "2025-03-11.csv")

each_way = pytest.mark.parametrize("way", ["branch", "id"])


@pytest.fixture(scope="module")
def spark(lake, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("spark"))
        session = runpy.run_path(JOB[1])["local_session"]()
    with session:
        session.conf.set("spark.sql.shuffle.partitions", "1")
        yield session


@pytest.fixture
def write(ds, spark):
    """Opens a batch, runs the block with the WAP setting, and sees that `main` stays."""

    @contextmanager
    def writing(way, batch="b"):
        main, branch = ds.main(), ds.open(batch)
        spark.conf.set(f"spark.wap.{way}", branch)
        try:
            yield
        finally:
            spark.conf.unset(f"spark.wap.{way}")
        assert ds.main() == main

    return writing


def apply_example(ds):
    text = (EXAMPLE / "contract.yaml").read_text()
    text = text.replace("dataset: trips", f"dataset: {ds.name}").replace("city.trips", ds.target())
    ds.client.call("ApplyContract", yaml=text)


def published(ds, batch="b"):
    """Returns the count of the batch's rows."""
    audited = ds.audit(batch)
    assert state(audited) == "PASSED", audited
    return ds.publish(batch).rows


def broken_rules(ds, batch="b"):
    audited = ds.audit(batch)
    assert state(audited) == "REJECTED", audited
    return set(blockers(audited))


def test_the_example_writes_to_the_branch_of_exec(ds, cli):
    apply_example(ds)
    cli("exec", ds.name, "--", *JOB, ds.target(), GOOD)
    assert [row[0] for row in ds.rows()] == [1, 2, 3, 4]


def test_the_example_stages_a_snapshot_that_is_gated_afterwards(ds, cli, tmp_path):
    apply_example(ds)
    subprocess.run([*JOB, ds.target(), GOOD, "--wap-id", "monday-1"], check=True, cwd=tmp_path)
    assert ds.rows() == []
    cli("run", ds.name, "--wap-id", "monday-1")
    assert [row[0] for row in ds.rows()] == [1, 2, 3, 4]


def test_the_example_refuses_to_write_to_main(ds):
    done = subprocess.run([*JOB, ds.target(), GOOD], capture_output=True, text=True)
    assert done.returncode == 2 and "would write to main" in done.stderr


@each_way
def test_a_bad_append_never_reaches_main(ds, spark, write, way):
    ds.create("id long", "range: {column: id, min: 0}")
    with write(way):
        spark.sql(f"INSERT INTO {ds.target()} VALUES (1), (-1)")
    assert broken_rules(ds) == {"range_id"} and ds.rows() == []


def test_several_appends_to_the_branch_are_one_batch(ds, spark, write):
    ds.create("id long")
    ds.run([1], "first")
    with write("branch"):
        for id in (2, 3):
            spark.sql(f"INSERT INTO {ds.target()} VALUES ({id})")
    assert published(ds) == 2 and ds.rows() == [(1,), (2,), (3,)]


@each_way
@pytest.mark.parametrize("method", ["copy-on-write", "merge-on-read"])
def test_a_merge_is_an_upsert_of_the_rows_that_it_changed(ds, lake, spark, write, way, method):
    ds.create("id long, v string", mode="upsert", key=["id"])
    lake.commit(ds.target(), {"action": "set-properties", "updates": {"write.merge.mode": method}})
    ds.run([(1, "a"), (2, "b"), (3, "c")], "first")
    source = "(SELECT * FROM VALUES (2L, 'B'), (4L, 'D') AS s(id, v)) s"
    merge = f"MERGE INTO {ds.target()} t USING {source} ON t.id = s.id"
    with write(way):
        spark.sql(f"{merge} WHEN MATCHED THEN UPDATE SET * WHEN NOT MATCHED THEN INSERT *")
    assert published(ds) == 2
    with write(way, "deletes"):
        spark.sql(
            f"{merge} WHEN MATCHED AND s.id = 2 THEN DELETE WHEN MATCHED THEN UPDATE SET v = ''"
        )
    assert "mode" in broken_rules(ds, "deletes")
    served = ds.sql("SELECT * FROM $schema.t ORDER BY id")
    assert served == [(1, "a"), (2, "B"), (3, "c"), (4, "D")]


@each_way
def test_a_dynamic_overwrite_replaces_its_partitions(ds, spark, write, way):
    ds.create("id long, shop string", mode="replace_partitions", partition_by=["shop"])
    ds.run([(1, "a"), (2, "b"), (3, None)], "first")
    with write(way):
        rows = spark.sql("SELECT * FROM VALUES (4L, 'a'), (5L, NULL) AS s(id, shop)")
        rows.writeTo(ds.target()).overwritePartitions()
    assert published(ds) == 2 and ds.rows() == [(2, "b"), (4, "a"), (5, None)]


def test_an_overwrite_of_every_row_is_a_replace(ds, spark, write):
    ds.create("id long", mode="replace")
    ds.run([1, 2], "first")
    with write("branch"):
        spark.sql("SELECT 3L AS id").writeTo(ds.target()).overwrite(lit(True))
    assert published(ds) == 1 and ds.rows() == [(3,)]
