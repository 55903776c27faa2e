"""A rollback restores exactly the previous rows, or refuses."""

import pytest

from harness import lines, numbered, refused, state

MODES = {
    "append": {"mode": "append"},
    "replace": {"mode": "replace"},
    "swap": {"mode": "replace", "dataset": {"strategy": "swap"}},
    "replace_partitions": {"mode": "replace_partitions", "partition_by": ["id"]},
    "upsert": {"mode": "upsert", "key": ["id"]},
}
BATCH = lines("id,v,doc", "1,new,{}", "2,,{}", "5,new,")


def publish_over_old_rows(ds, mode):
    """Returns the rows served before batch `b`. The table has no key, and json has no equality."""
    ds.create("id int, v text, doc json", **MODES[mode])
    ds.sql("""INSERT INTO t VALUES (1, 'old', '[1]'), (2, NULL, '{}'),
              (3, 'twin', NULL), (3, 'twin', NULL), (NULL, NULL, NULL)""")
    before = ds.rows()
    ds.run(BATCH, "b")
    assert ds.rows() != before
    return before


@pytest.mark.parametrize("mode", MODES)
def test_the_previous_rows_come_back_once(ds, mode):
    before = publish_over_old_rows(ds, mode)
    first, second = ds.call("Rollback", batch_id="b"), ds.call("Rollback", batch_id="b")
    assert (first.repeated, second.repeated) == (False, True)
    assert (state(second.batch), second.batch.publication.rollback_generation) == ("ROLLED_BACK", 2)
    assert ds.rows() == before


@pytest.mark.parametrize("change", ["UPDATE t SET v = 'edited'", "DELETE FROM t"])
@pytest.mark.parametrize("mode", MODES)
def test_rows_changed_from_outside_are_not_undone(ds, mode, change):
    publish_over_old_rows(ds, mode)
    ds.sql(f"{change} WHERE id = 5")
    changed = ds.rows()
    with refused("ROLLBACK_REFUSED"):
        ds.rollback()
    assert (state(ds.get()), ds.rows()) == ("PUBLISHED", changed)


@pytest.mark.parametrize("mode", ["append", "replace_partitions", "upsert"])
def test_other_rows_may_change_and_move(ds, mode):
    before = publish_over_old_rows(ds, mode)
    ds.sql("INSERT INTO t VALUES (4, 'outside', NULL)")
    ds.sql("VACUUM FULL t")
    ds.rollback()
    assert ds.rows() == [*before[:4], (4, "outside", None), before[4]]


def test_an_append_takes_back_its_own_number_of_identical_rows(ds):
    ds.create("v numeric", allow_repeats=True)
    ds.run(lines("v", "1.0", "1.0", "1.00"))
    ds.run(lines("v", "1.0", "1.0", "1.000"), "b")
    ds.rollback()
    assert sorted(ds.db.column("SELECT v::text FROM t")) == ["1.0", "1.0", "1.00"]


def test_an_append_that_a_trigger_altered_is_undone_as_it_was_written(ds):
    ds.create("id int")
    ds.sql("""CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql
              AS $$ BEGIN NEW.id = NEW.id + 1; RETURN NEW; END $$;
              INSERT INTO t VALUES (1);
              CREATE TRIGGER f BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION f()""")
    ds.run(numbered(1), "b")
    ds.rollback()
    assert ds.ids() == [1]


def test_appends_are_undone_in_any_order(ds):
    ds.create("id int", dataset={"rollback_depth": 3})
    for n in (1, 2, 3):
        ds.run(lines("id", n), str(n))
    for n, left in [(2, [1, 3]), (1, [3]), (3, [])]:
        ds.rollback(str(n))
        assert ds.ids() == left


@pytest.mark.parametrize("how", ["copy", "swap"])
def test_replaces_are_undone_latest_first_and_only_so_deep(ds, how):
    ds.create("id int", mode="replace", dataset={"rollback_depth": 2, "strategy": how})
    for n in (1, 2, 3):
        ds.run(lines("id", n), str(n))
    assert [ds.get(n).publication.undo_kept for n in "123"] == [False, True, True]
    with refused("ROLLBACK_REFUSED"):
        ds.rollback("2")
    for n in (3, 2):
        ds.rollback(str(n))
        assert ds.ids() == [n - 1]
    with refused("ROLLBACK_REFUSED"):
        ds.rollback("1")


def test_depth_zero_keeps_no_undo_data(ds):
    ds.create("id int", dataset={"rollback_depth": 0})
    assert not ds.run(numbered(1), "b").publication.undo_kept
    with refused("ROLLBACK_REFUSED", "rollback_depth"):
        ds.rollback()


def test_an_unpublished_batch_cannot_be_rolled_back(ds):
    ds.create("id int")
    ds.check(numbered(1), "b")
    with refused("WRONG_STATE"):
        ds.rollback()


def test_a_swap_is_undone_by_copy_so_no_reader_is_in_the_way(ds):
    before = publish_over_old_rows(ds, "swap")
    with ds.db.transaction("SELECT FROM t", "REPEATABLE READ") as reader:
        ds.rollback()
        assert reader.execute("SELECT count(*) FROM t").fetchone() == (3,)
    assert ds.rows() == before


def test_all_tables_are_restored_or_none(ds):
    ds.sql("CREATE TABLE a (id int); CREATE TABLE b (id int)")
    ds.apply(ds.table("a"), ds.table("b"))
    ds.run({"a": numbered(1), "b": numbered(1)}, "b")
    ds.sql("UPDATE b SET id = 2")
    with refused("ROLLBACK_REFUSED"):
        ds.rollback()
    assert (ds.ids("a"), ds.ids("b")) == ([1], [2])


HUNDREDFOLD = """
    CREATE FUNCTION scale() RETURNS trigger LANGUAGE plpgsql AS
      $$ BEGIN NEW.v := NEW.v * 100; RETURN NEW; END $$;
    CREATE TRIGGER scale BEFORE INSERT OR UPDATE ON t FOR EACH ROW EXECUTE FUNCTION scale()"""


@pytest.mark.parametrize("mode", ["replace", "upsert"])
def test_restored_rows_do_not_go_through_a_trigger_twice(ds, admin, mode):
    ds.create("id int, v int", mode=mode, key=["id"])
    ds.sql(f"{HUNDREDFOLD}; INSERT INTO t VALUES (1, 5)")
    ds.run(lines("id,v", "1,6"), "b")
    ds.rollback()
    assert ds.rows() == [(1, 500)]

    ds.run(lines("id,v", "1,7"), "c")
    admin.sql("ALTER TABLE t OWNER TO wapgate; GRANT ALL ON t TO gate")
    with refused("ROLLBACK_REFUSED", "trigger"):
        ds.rollback("c")
    assert ds.rows() == [(1, 700)]


def test_an_upsert_is_not_undone_at_the_cost_of_an_outside_row_with_its_key(ds):
    ds.create("id int, v int", mode="upsert", key=["id"])
    ds.run(lines("id,v", "1,1"), "b")
    ds.sql("INSERT INTO t VALUES (1, 99)")
    with refused("ROLLBACK_REFUSED", "outside"):
        ds.rollback()


@pytest.mark.parametrize("mode", ["append", "replace"])
def test_a_new_column_stops_a_rollback_only_once_it_is_filled_in(ds, mode):
    ds.create("id int PRIMARY KEY", mode=mode)
    ds.sql("INSERT INTO t VALUES (9)")
    ds.run(lines("id", 1, 2), "b")
    ds.sql("ALTER TABLE t ADD later int; UPDATE t SET later = 5 WHERE id = 1")
    with refused("ROLLBACK_REFUSED", "outside"):
        ds.rollback()
    ds.sql("UPDATE t SET later = NULL")
    ds.rollback()
    assert ds.rows() == [(9, None)]
