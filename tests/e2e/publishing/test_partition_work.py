"""The work of a batch follows the partitions that it touches, and their bounds spare it scans."""

import pytest

from harness import (
    Dataset,
    background,
    blockers,
    days,
    lines,
    refused,
    result,
    strategy,
    until,
)
from harness.meter import Meter

MANY = 50_000
BY_DAY = {"mode": "replace_partitions", "partition_by": ["day"]}
UPSERT = {"mode": "upsert", "key": ["day", "id"]}
MODES = {"append": {}, "upsert": UPSERT, "replace_partitions": BY_DAY}
UNIQUE = "unique: {columns: [day, id]}"


def add_days(ds, first, last):
    partition = "CREATE TABLE d{0} PARTITION OF t FOR VALUES IN ({0})"
    ds.sql(";".join(partition.format(day) for day in range(first, last + 1)))


def create(ds, count):
    ds.sql("""CREATE TABLE t (day int, id int CHECK (id >= 0), PRIMARY KEY (day, id))
              PARTITION BY LIST (day)""")
    add_days(ds, 1, count)
    ds.sql("INSERT INTO t SELECT 3, generate_series(1, 100); ANALYZE t")


@pytest.mark.parametrize(
    ("kind", "day", "method", "bound"),
    [
        ("text", "monday", "LIST", "IN ('monday')"),
        ("date", "2024-01-27", "RANGE", "FROM ('2024-01-27') TO ('2024-01-28')"),
    ],
    ids=["value", "day"],
)
def test_an_exchange_scans_no_rows_for_what_is_known(ds, replica, kind, day, method, bound):
    ds.sql(f"""CREATE TABLE t (day {kind}, id int, PRIMARY KEY (id, day))
                 PARTITION BY {method} (day);
               CREATE TABLE d PARTITION OF t FOR VALUES {bound} WITH (autovacuum_enabled = off);
               INSERT INTO t SELECT '{day}', generate_series(1, {MANY})""")
    ds.apply(ds.table("t", "unique: {columns: [id, day]}", **BY_DAY))
    partition = "SELECT 'd'::regclass::oid"
    served = ds.db.value(partition)
    server = replica()
    batch = ds.through(server.client).run(lines("day,id", *(f"{day},{n}" for n in range(MANY))))
    assert (strategy(batch), batch.publication.tables[0].rows_removed) == ("SWAP", MANY)
    server.stop()  # A backend reports its statistics at the latest when it ends.

    def scans(table):
        read = "SELECT pg_stat_get_tuples_returned(%(t)s) + pg_stat_get_tuples_fetched(%(t)s)"
        return ds.db.value(read, {"t": table}) // MANY

    staged = ds.db.value(partition)
    until(lambda: scans(staged) >= 3 and scans(served) >= 2, "the statistics")
    # The checks, the index and the validation; the audit's count, and the one under the lock.
    assert (scans(staged), scans(served)) == (3, 2)


def test_one_stray_row_among_many_is_tallied_and_checked(ds):
    create(ds, 3)
    ds.apply(ds.table("t", "shrink: {max: 0.5}", **BY_DAY))
    batch = ds.check(days(d3=1, d1=MANY), "b")
    sample = f"{batch.audit.tables[0].relation} TABLESAMPLE SYSTEM (20) REPEATABLE (0)"
    assert ds.db.column(f"SELECT DISTINCT day FROM {sample}") == [1], "the gate's sample finds it"
    assert blockers(batch) == [result(batch).name]
    counts = {
        each.label: (each.rows, each.rows_removed) for each in batch.audit.tables[0].partitions
    }
    assert counts == {"(1)": (MANY, 0), "(3)": (1, 100)}


@pytest.mark.parametrize(
    ("bound", "served", "sent"),
    [
        ("FROM (1) TO (4)", 2, ["1", "3"]),
        ("FROM (1) TO (4)", 3, ["1", "2"]),
        ("IN (1, NULL)", "NULL", ["1"]),
        ("IN (1, NULL)", 1, [""]),
    ],
    ids=["gap", "end", "null-stays", "null-sent"],
)
def test_bounds_prove_nothing_of_a_value_that_the_batch_lacks(ds, bound, served, sent):
    method = "LIST" if bound.startswith("IN") else "RANGE"
    ds.sql(f"""CREATE TABLE t (day int, id int) PARTITION BY {method} (day);
               CREATE TABLE d PARTITION OF t FOR VALUES {bound};
               INSERT INTO t VALUES ({served}, 0)""")
    ds.apply(ds.table("t", **BY_DAY), strategy="swap")
    with refused("SWAP_REFUSED", "does not replace"):
        ds.run(lines("day,id", *(f"{day},1" for day in sent)))


def test_the_buffers_of_a_row_do_not_grow_with_the_partitions(cluster, replica, stack):
    db = cluster.create_database()
    server = replica(database_url=db.url, sweep_interval="1h")
    ds = stack.enter_context(Dataset(server.client, db))
    create(ds, 10)
    ds.apply(ds.table("t", UNIQUE, **UPSERT))
    meter = Meter(cluster.admin, ds.db, cluster.log)

    def buffers():
        # Over so many, a second connection's first look at the partitions weighs little.
        return meter.measure(lambda: ds.run(days(d1=1)), times=15).buffers

    few = buffers()
    add_days(ds, 11, 160)
    assert buffers() < 2 * few


@pytest.mark.parametrize("mode", MODES)
def test_a_batch_needs_no_lock_on_other_partitions(ds, mode):
    create(ds, 3)
    ds.apply(ds.table("t", UNIQUE, **MODES[mode]))
    with ds.db.transaction("LOCK TABLE d3"):
        ds.run(days(d1=1, d2=1))
    assert ds.sql("SELECT * FROM t WHERE day < 3 ORDER BY 1") == [(1, 0), (2, 0)]


def test_a_row_that_is_written_straight_to_the_partition_is_kept_for_the_rollback(ds):
    create(ds, 3)
    ds.apply(ds.table("t", **BY_DAY))
    ds.check(days(d1=1), "b")
    with ds.db.transaction("INSERT INTO d1 VALUES (1, 7)"):
        publishing = background(ds.publish)
        ds.db.wait_for_blocked()
    assert publishing.result().publication.tables[0].rows_removed == 1
    ds.rollback()
    assert ds.rows("d1") == [(1, 7)]


def test_what_only_a_touched_partition_has_still_counts(ds):
    create(ds, 3)
    ds.sql("""ALTER TABLE d1 ADD CONSTRAINT small CHECK (id < 2);
              CREATE TABLE child (day int, id int,
                                  FOREIGN KEY (day, id) REFERENCES d2 ON DELETE CASCADE);
              INSERT INTO t VALUES (2, 5); INSERT INTO child VALUES (2, 5)""")
    ds.apply(ds.table("t", **BY_DAY))
    assert "small" in result(ds.check(days(d1=3))).message
    with refused("BATCH_REJECTED", "still refers"):
        ds.run(days(d2=1))
    assert ds.rows("child") == [(2, 5)]


def test_a_partition_is_touched_even_if_its_constraint_rules_the_rows_out(ds):
    ds.sql("""CREATE TABLE t (day int, id int) PARTITION BY RANGE (day);
              CREATE TABLE d PARTITION OF t (CONSTRAINT early CHECK (day < 5))
                FOR VALUES FROM (1) TO (10)""")
    ds.apply(ds.table("t"))
    batch = ds.check(days(d7=2))
    assert blockers(batch) == ["constraints"]
    assert "early" in result(batch).message and result(batch).failures == 2
