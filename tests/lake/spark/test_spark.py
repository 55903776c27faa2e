"""The real Spark writes batches, in each of its ways. scripts/test lake-spark runs these."""

import runpy
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager

import pytest
from pyspark.sql.functions import lit

from harness.paths import ROOT
from harness.report import blockers, state, strategy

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


def replay(ds, batch):
    """Publishes a batch that others have overtaken. Returns `main` before and after."""
    before = ds.main()
    published(ds, batch)
    assert strategy(ds.get(batch)) == "REPLAY"
    return before, ds.main()


def maintain(ds, spark, procedure, arguments=""):
    """Calls one of Spark's procedures, which must find something to do."""
    [counts] = spark.sql(f"CALL system.{procedure}(table => '{ds.target()}'{arguments})").collect()
    assert any(counts), counts


def compact(ds, spark):
    maintain(ds, spark, "rewrite_data_files", ", options => map('rewrite-all', 'true')")


def expire(ds, spark):
    maintain(ds, spark, "expire_snapshots", ", older_than => TIMESTAMP '2999-01-01 00:00:00'")


def served(ds, spark):
    """The rows on `main`, on which the three engines must agree."""
    by_spark = sorted(map(tuple, spark.table(ds.target()).collect()))
    assert by_spark == sorted(ds.sql("SELECT * FROM $schema.t")) == ds.rows()
    return by_spark


def changes(ds, spark, start, end):
    """The ids that come and go after `start`, up to `end`. The three engines must agree."""
    reader = spark.read.option("start-snapshot-id", start).option("end-snapshot-id", end)
    rows = reader.table(f"{ds.target()}.changes").select("id", "_change_type").collect()
    by_spark = sorted((id, kind.lower()) for id, kind in rows)
    function = f"iceberg.system.table_changes('$schema', 't', {start}, {end})"
    assert sorted(ds.sql(f"SELECT id, _change_type FROM TABLE({function})")) == by_spark
    table = ds.lake.catalog.load_table(ds.target())
    old, new = (
        Counter(table.scan(snapshot_id=each).to_arrow()["id"].to_pylist()) for each in (start, end)
    )
    by_scans = [(id, "insert") for id in new - old] + [(id, "delete") for id in old - new]
    assert sorted(by_scans) == by_spark
    return by_spark


def appended(ds, spark, start, end):
    """The ids that an incremental scan finds, in Spark and in PyIceberg alike."""
    reader = spark.read.option("start-snapshot-id", start).option("end-snapshot-id", end)
    by_spark = sorted(row.id for row in reader.table(ds.target()).collect())
    scan = ds.lake.catalog.load_table(ds.target()).incremental_append_scan(
        from_snapshot_id_exclusive=start, to_snapshot_id_inclusive=end
    )
    assert sorted(scan.to_arrow()["id"].to_pylist()) == by_spark
    return by_spark


def test_every_reader_finds_each_replayed_append_once(ds, lake, spark, write, tmp_path):
    ds.create("id long")
    # Spark's appends then merge the served files' manifests into their own.
    merging = {"commit.manifest.min-count-to-merge": "2"}
    lake.commit(ds.target(), {"action": "set-properties", "updates": merging})
    ds.run([1], "first")
    start = ds.main()
    with write("branch", "twice"):
        for id in (2, 3):
            spark.sql(f"INSERT INTO {ds.target()} VALUES ({id})")
    with write("id", "staged"):
        spark.sql(f"INSERT INTO {ds.target()} VALUES (4)")
    ds.stage([5], "python")
    ds.run([6], "overtakes")

    def arrives(batch, *ids):
        span = replay(ds, batch)
        assert appended(ds, spark, *span) == [*ids]
        assert changes(ds, spark, *span) == [(id, "insert") for id in ids]

    arrives("staged", 4)
    maintain(ds, spark, "rewrite_manifests")
    arrives("python", 5)
    compact(ds, spark)
    arrives("twice", 2, 3)
    assert appended(ds, spark, start, ds.main()) == [2, 3, 4, 5, 6]

    stream = spark.readStream.table(ds.target()).writeStream.format("memory").queryName("streamed")
    stream = stream.option("checkpointLocation", str(tmp_path)).trigger(availableNow=True)
    stream.start().awaitTermination()
    assert sorted(row.id for row in spark.table("streamed").collect()) == [1, 2, 3, 4, 5, 6]

    expire(ds, spark)
    assert served(ds, spark) == [(id,) for id in range(1, 7)]


@each_way
def test_days_are_replayed_and_rolled_back_across_sparks_compaction(ds, spark, write, way):
    keys = {"mode": "replace_partitions", "partition_by": ["day"]}
    ds.create("id long, day int", dataset={"rollback_depth": 5}, **keys)
    ds.run([(10, 1), (20, 2), (30, 3)], "first")
    for day in (1, 2, 3):
        with write(way, f"day {day}"):
            rows = spark.sql(f"SELECT {day}1L AS id, {day} AS day")
            rows.writeTo(ds.target()).overwritePartitions()
    published(ds, "day 3")
    assert changes(ds, spark, *replay(ds, "day 1")) == [(10, "delete"), (11, "insert")]
    compact(ds, spark)
    span = replay(ds, "day 2")
    assert changes(ds, spark, *span) == [(20, "delete"), (21, "insert")]
    assert appended(ds, spark, *span) == []

    ds.rollback("day 1")
    assert changes(ds, spark, span[1], ds.main()) == [(10, "insert"), (11, "delete")]
    expire(ds, spark)
    assert served(ds, spark) == [(10, 1), (21, 2), (31, 3)]
    compact(ds, spark)
    assert served(ds, spark) == [(10, 1), (21, 2), (31, 3)]


@pytest.mark.parametrize("method", ["copy-on-write", "merge-on-read"])
def test_merges_of_other_keys_are_replayed(ds, lake, spark, write, method):
    ds.create("id long, v string", mode="upsert", key=["id"])
    lake.commit(ds.target(), {"action": "set-properties", "updates": {"write.merge.mode": method}})
    ds.run([(1, "old"), (2, "old")], "first")
    ds.run([(3, "old"), (4, "old")], "second")
    for batch, old, new in (("a", 1, 5), ("b", 3, 6)):
        source = f"(SELECT id, '{batch}' AS v FROM VALUES {old}L, {new}L AS s(id)) s"
        with write("branch", batch):
            spark.sql(
                f"MERGE INTO {ds.target()} t USING {source} ON t.id = s.id"
                " WHEN MATCHED THEN UPDATE SET * WHEN NOT MATCHED THEN INSERT *"
            )
    published(ds, "b")
    replay(ds, "a")
    rows = [(1, "a"), (2, "old"), (3, "b"), (4, "old"), (5, "a"), (6, "b")]
    assert served(ds, spark) == rows
    compact(ds, spark)
    expire(ds, spark)
    assert served(ds, spark) == rows
