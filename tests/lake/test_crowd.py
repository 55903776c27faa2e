"""Many writers on one table, as a company has them."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from threading import Barrier

import pytest
import wapgate
from pyarrow.fs import FileSelector

from harness import kinds, strategy, until
from lake.crowd import PATIENCE, TABLES, WRITERS, Crowd

SHORT = {
    "batches": WRITERS,
    "replayed appends": 3,
    "replayed days": 2,
    "conflicts": 1,
    "compactions": 1,
    "snapshots expired": 1,
    "orphans removed": 1,
    "kills": 1,
    "publish cut off": 1,
}
LONG = {
    "batches": 120,
    "replayed appends": 50,
    "replayed days": 20,
    "conflicts": 5,
    "compactions": 10,
    "snapshots expired": 100,
    "orphans removed": 5,
    "kills": 15,
    "publish cut off": 10,
}


def served(ds, table):
    """The rows on `main`. PyIceberg and Trino must agree on them."""
    rows = sorted(ds.lake.read(ds.target(table)))
    by_trino = ds.sql(f"SELECT batch, n, ts FROM $schema.{table} ORDER BY 1, 2")
    assert [(batch, n, datetime.fromisoformat(ts)) for batch, n, ts in by_trino] == rows
    return rows


@pytest.mark.timeout(3600)
@pytest.mark.long
@pytest.mark.parametrize("wanted", [SHORT, LONG], ids=["short", "long"])
def test_each_batch_is_served_once_or_has_a_true_conflict_under_maintenance_and_kills(
    ds, replica, wanted
):
    crowd = Crowd(ds, lambda: replica(sweep_interval="1s"), Counter(wanted))
    crowd.run()
    print(sorted(crowd.events.items()))
    published = [job for job in crowd.jobs if job.published]

    # Each day went from batch to batch in one line, so none overwrote rows that it had not seen.
    last = []
    for job in crowd.first:
        successors = [each for each in published if each.day == job.day]
        after = {each.replaces: each for each in successors}
        for _ in successors:
            assert job.id in after, f"a write was lost among {successors}"
            job = after[job.id]
        last.append(job)

    def only_undo_tags_are_left():
        names = {name for table in TABLES for name in ds.refs(table)}
        return all(name == "main" or name.endswith("_undo") for name in names)

    until(only_undo_tags_are_left, "the gate to remove its branches and tags", PATIENCE)
    for table in crowd.tables:
        table.clean_all()
    assert served(ds, "days") == sorted(row for job in last for row in job.rows())
    assert served(ds, "log") == sorted(
        row for job in published if job.appends for row in job.rows()
    )

    signalled = Counter(batch for _, _, batch in ds.signals())
    assert signalled == Counter(["first", *(job.id for job in published)])
    assert "outside_write" not in kinds(ds.events())
    assert ds.lake.metadata(ds.target("log"))["properties"]["commit.retry.num-retries"] == "20"
    assert not Counter(wanted) - crowd.events, "too little happened"


@pytest.mark.long
@pytest.mark.timeout(1800)
def test_a_backfill_by_eight_writers_rewrites_no_batch(ds, lake, server):
    def rows(day, version):
        start = datetime(2026, 3, 1) + timedelta(day)
        return [
            {"id": day * 10 + n, "version": version, "ts": start + timedelta(hours=23 * n)}
            for n in (0, 1)
        ]

    keys = {"mode": "replace_partitions", "partition_by": ["day(ts)"]}
    ds.create("id long, version int, ts timestamp", "not_null: {column: id}", **keys)
    days, together = 30, Barrier(WRITERS)

    def backfill(day):
        if day < WRITERS:
            together.wait(PATIENCE)
        with wapgate.Client(server.address) as gate:
            gate.run(ds.name, rows(day, 2), batch_id=f"day {day}")
        return ds.get(f"day {day}")

    # Every other day is served already.
    ds.run([row for day in range(0, days, 2) for row in rows(day, 1)], "old")
    table = lake.catalog.load_table(ds.target())
    scheme, bucket, folder = table.io.parse_location(f"{table.location()}/data")

    def stored():
        found = table.io.fs_by_scheme(scheme, bucket).get_file_info(
            FileSelector(folder, True, True)
        )
        return {f"{scheme}://{each.path}" for each in found if each.is_file}

    old = stored()
    with ThreadPoolExecutor(WRITERS) as pool:
        batches = list(pool.map(backfill, range(days)))

    assert ds.rows() == [tuple(row.values()) for day in range(days) for row in rows(day, 2)]
    assert [batch.attempt for batch in batches] == [1] * days
    files = {task.file.file_path for task in table.refresh().scan().plan_files()}
    assert stored() - old == files and len(files) == days
    assert sum(strategy(batch) == "REPLAY" for batch in batches) >= days / 2
