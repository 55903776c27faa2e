"""A rollback undoes only rows that it can prove are its batch's, and every state has a way out."""

import pytest

from harness import lines, refused, state

MODES = {
    "append": {"mode": "append"},
    "replace": {"mode": "replace"},
    "swap": {"mode": "replace", "dataset": {"strategy": "swap"}},
    "replace_partitions": {"mode": "replace_partitions", "partition_by": ["id"]},
    "upsert": {"mode": "upsert", "key": ["id"]},
}
KEEP_FIRST = "DELETE FROM t a USING t b WHERE a.id = b.id AND a.ctid > b.ctid"
KEEP_ASIDE = "CREATE TABLE u AS SELECT DISTINCT * FROM t"
DEDUPLICATIONS = {
    "deleted": KEEP_FIRST,
    "then keyed": KEEP_FIRST + "; ALTER TABLE t ADD PRIMARY KEY (id)",
    "then retyped": KEEP_FIRST + "; ALTER TABLE t ALTER id TYPE bigint",
    "refilled": KEEP_ASIDE + "; TRUNCATE t; INSERT INTO t TABLE u",
    "made anew": KEEP_ASIDE + "; DROP TABLE t; ALTER TABLE u RENAME TO t",
}


@pytest.mark.parametrize("how", DEDUPLICATIONS)
def test_another_batchs_rows_do_not_pass_for_deleted_ones(ds, how):
    ds.create("id int")
    ds.run(lines("id", 1, 2, 3))
    ds.run(lines("id", 1, 2), "b")
    ds.sql(DEDUPLICATIONS[how])
    with refused("ROLLBACK_REFUSED", "outside"):
        ds.rollback()
    assert ds.ids() == [1, 2, 3]


@pytest.mark.parametrize("key", ["", "PRIMARY KEY"])
def test_nor_do_those_of_a_later_batch(ds, key):
    ds.create(f"id int {key}", dataset={"rollback_depth": 2})
    ds.run(lines("id", 1), "b")
    ds.sql("DELETE FROM t")
    ds.run(lines("id", 1, 2))
    with refused("ROLLBACK_REFUSED", "outside"):
        ds.rollback()


def test_nor_does_a_copy_by_hand_of_a_row_that_was_edited(ds):
    ds.create("id int")
    ds.run(lines("id", 1), "b")
    ds.sql("UPDATE t SET id = 2; INSERT INTO t VALUES (1)")
    with refused("ROLLBACK_REFUSED", "outside"):
        ds.rollback()
    assert ds.ids() == [1, 2]


def test_nor_does_a_copy_by_hand_of_a_row_that_was_deleted(ds):
    ds.create("id int")
    ds.run(lines("id", 1), "b")
    ds.sql("DELETE FROM t; INSERT INTO t VALUES (1)")
    with refused("ROLLBACK_REFUSED", "outside"):
        ds.rollback()


def test_an_append_is_undone_after_a_later_rollback_has_restored_its_rows(ds):
    ds.create("id int", dataset={"rollback_depth": 2})
    ds.run(lines("id", 1, 2, 3))
    ds.run(lines("id", 1, 2), "b")
    ds.apply(ds.table("t", mode="replace"), rollback_depth=2)
    ds.run(lines("id", 9), "c")
    ds.rollback("c")
    ds.rollback()
    assert ds.ids() == [1, 2, 3]


@pytest.mark.parametrize("default", ["", "DEFAULT 1"])
@pytest.mark.parametrize("mode", MODES)
def test_a_new_column_that_is_filled_alike_in_every_row_is_not_lost(ds, mode, default):
    ds.create("id int", **MODES[mode])
    ds.run(lines("id", 1), "b")
    ds.sql(f"ALTER TABLE t ADD later int {default}; UPDATE t SET later = 5")
    with refused("ROLLBACK_REFUSED", "outside"):
        ds.rollback()
    assert ds.rows() == [(1, 5)]


@pytest.mark.parametrize("mode", MODES)
def test_new_columns_with_their_defaults_do_not_stop_a_rollback(ds, mode):
    ds.create("id int", **MODES[mode])
    ds.run(lines("id", 1), "b")
    ds.sql(
        "ALTER TABLE t ADD n int, ADD at timestamptz DEFAULT now(), ADD tags text[] DEFAULT '{}'"
    )
    ds.rollback()
    assert ds.rows() == []


@pytest.mark.parametrize(
    "change", ["ALTER id TYPE bigint", "ALTER v TYPE varchar(9)", "DROP v", "RENAME v TO w"]
)
@pytest.mark.parametrize("way_out", ["rollback", "override"])
def test_held_signals_can_be_freed_after_a_change_of_columns(ds, cli, change, way_out):
    table = ds.table("t", "range: {column: id, min: 0}")
    ds.sql("CREATE TABLE t (id int, v varchar(3))")
    ds.apply(table, pattern="signal")
    assert state(ds.load(lines("id,v", "-1,a")).batch) == "REJECTED"
    ds.load(lines("id,v", "1,a"), "later")
    ds.sql(f"ALTER TABLE t {change}")
    ds.apply(table, pattern="signal")
    with refused("COLUMNS_CHANGED", "roll it back, or publish it with an override"):
        ds.audit()
    if way_out == "rollback":
        cli("rollback", ds.name, "b")
    else:
        cli("publish", ds.name, "b", "--override", "known")
    assert (2, "published", "later") in ds.signals()
    assert ds.ids() == ([1] if way_out == "rollback" else [-1, 1])


def test_held_signals_can_be_freed_after_the_rows_were_deleted_by_hand(ds, cli):
    ds.create("id int", "range: {column: id, min: 0}", dataset={"pattern": "signal"})
    ds.load(lines("id", -1))
    ds.sql("DELETE FROM t")
    with refused("ROLLBACK_REFUSED", "publish it with an override"):
        ds.rollback()
    cli("publish", ds.name, "b", "--override", "deleted by hand")
    assert ds.signals() == [(1, "published", "b")]
