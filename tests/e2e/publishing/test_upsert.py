"""Updating or inserting by key."""

import pytest

from harness import blockers, lines, refused, result, state

UPSERT = {"mode": "upsert", "key": ["id"]}


@pytest.mark.parametrize("constraint", ["PRIMARY KEY", ""])
def test_rows_are_updated_or_inserted(ds, constraint):
    ds.create(f"id int {constraint}, v text", **UPSERT)
    ds.run(lines("id,v", "1,a", "2,b"))
    (table,) = ds.run(lines("id,v", "2,", "3,c")).publication.tables
    assert ds.rows() == [(1, "a"), (2, None), (3, "c")]
    assert (table.rows, table.rows_updated, table.rows_outdated) == (2, 1, 0)


def test_only_the_supplied_columns_are_updated(ds):
    ds.create("id int PRIMARY KEY, v text, n int NOT NULL DEFAULT 7", **UPSERT)
    ds.run(lines("id,v,n", "1,a,1"))
    ds.run(lines("id,v", "1,b", "2,c"))
    assert ds.rows() == [(1, "b", 1), (2, "c", 7)]


def test_an_older_row_never_overwrites_a_newer_one(ds):
    ds.create("id int PRIMARY KEY, version int, v text", newer_by="version", **UPSERT)
    ds.run(lines("id,version,v", "1,5,old", "2,5,old", "3,5,old"))
    (table,) = ds.run(lines("id,version,v", "1,4,new", "2,5,new", "3,6,new")).publication.tables
    assert ds.rows() == [(1, 5, "old"), (2, 5, "new"), (3, 6, "new")]
    assert (table.rows, table.rows_updated, table.rows_outdated) == (3, 2, 1)


@pytest.mark.parametrize(("rows", "failures"), [(["1,a", "1,b"], 2), ([",a", "1,b"], 1)])
def test_a_repeated_or_null_key_is_rejected(ds, rows, failures):
    ds.create("id int UNIQUE, v text", **UPSERT)
    batch = ds.check(lines("id,v", *rows))
    assert (blockers(batch), result(batch).failures) == (["upsert_key"], failures)


def test_unique_judges_the_table_as_the_upsert_would_leave_it(ds):
    ds.create("id int PRIMARY KEY, v text", "unique: {columns: [v]}", **UPSERT)
    ds.run(lines("id,v", "1,a", "2,b"))
    assert state(ds.check(lines("id,v", "1,a"))) == "PASSED"
    assert state(ds.check(lines("id,v", "1,b", "2,a"))) == "PASSED"
    assert state(ds.check(lines("id,v", "1,b"))) == "REJECTED"


def test_a_composite_key_in_a_natively_partitioned_table(ds):
    ds.sql("""CREATE TABLE t (day int, id int, v text, PRIMARY KEY (day, id))
              PARTITION BY LIST (day);
              CREATE TABLE t1 PARTITION OF t FOR VALUES IN (1);
              CREATE TABLE t2 PARTITION OF t FOR VALUES IN (2)""")
    ds.apply(ds.table("t", mode="upsert", key=["day", "id"]))
    ds.run(lines("day,id,v", "1,1,a", "2,1,b"))
    ds.run(lines("day,id,v", "2,1,c", "2,2,d"), "b")
    assert ds.rows() == [(1, 1, "a"), (2, 1, "c"), (2, 2, "d")]
    ds.rollback()
    assert ds.rows() == [(1, 1, "a"), (2, 1, "b")]


def test_rows_that_are_the_same_count_as_unchanged(ds):
    ds.create("id int PRIMARY KEY, v text", **UPSERT)
    ds.run(lines("id,v", "1,a", "2,b", "3,c"))
    (table,) = ds.run(lines("id,v", "1,a", "2,b", "3,x")).publication.tables
    assert (table.rows_updated, table.rows_unchanged) == (1, 2)


@pytest.mark.parametrize(
    ("referrer", "last"),
    [("", "a"), ("REFERENCES t", "a"), ("REFERENCES t ON DELETE CASCADE", "z")],
)
def test_a_row_may_take_the_unique_value_that_another_gives_up(ds, referrer, last):
    ds.create("id int PRIMARY KEY, v text UNIQUE, n serial", **UPSERT)
    ds.run(lines("id,v", "1,a", "2,b", "3,c", "4,d"))
    ds.sql(f"CREATE TABLE kid (id int {referrer}); INSERT INTO kid VALUES (1), (2)")
    before = ds.rows()
    ds.run(lines("id,v", "1,c", "2,d", "3,b", f"4,{last}", "5,e"), "b")
    assert [row[1:] for row in ds.rows()[:4]] == [("c", 1), ("d", 2), ("b", 3), (last, 4)]
    ds.rollback()
    assert (ds.rows(), ds.ids("kid")) == (before, [1, 2])
    ds.check(lines("id,v", "1,x", "2,x"), "twice")
    with refused("BATCH_REJECTED", "duplicate key"):
        ds.publish("twice")
