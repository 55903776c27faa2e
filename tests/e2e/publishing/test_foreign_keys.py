"""Tables that refer to each other, inside the dataset and outside it."""

import pytest

from harness import GateError, lines, numbered, strategy

ACTIONS = ["NO ACTION", "RESTRICT", "CASCADE", "SET NULL"]


@pytest.mark.parametrize("how", ["copy", "swap"])
@pytest.mark.parametrize("action", ["RESTRICT", "CASCADE"])
def test_a_dataset_is_replaced_and_restored_in_the_order_of_its_keys(ds, action, how):
    ds.sql(f"""CREATE TABLE parent (id int PRIMARY KEY);
               CREATE TABLE child (id int REFERENCES parent ON DELETE {action})""")
    ds.apply(ds.table("child", mode="replace"), ds.table("parent", mode="replace"), strategy=how)
    ds.run({"child": numbered(2), "parent": numbered(2)})
    batch = ds.run({"child": numbered(2, start=2), "parent": numbered(3, start=2)}, "b")
    assert (strategy(batch), ds.ids("child"), ds.ids("parent")) == (how.upper(), [2, 3], [2, 3, 4])
    ds.rollback()
    assert (ds.ids("child"), ds.ids("parent")) == ([1, 2], [1, 2])


def with_outside_child(ds, action):
    ds.create("id int PRIMARY KEY, v text", mode="replace")
    ds.run(lines("id,v", "1,old", "2,old"))
    ds.sql(f"""CREATE TABLE outside (id int REFERENCES t ON DELETE {action});
               INSERT INTO outside VALUES (1)""")


@pytest.mark.parametrize("action", ACTIONS)
def test_a_key_that_comes_back_keeps_its_outside_children(ds, action):
    with_outside_child(ds, action)
    ds.run(lines("id,v", "1,new", "3,new"), "b")
    assert (ds.rows(), ds.ids("outside")) == ([(1, "new"), (3, "new")], [1])
    ds.rollback()
    assert (ds.rows(), ds.ids("outside")) == ([(1, "old"), (2, "old")], [1])


@pytest.mark.parametrize("action", ACTIONS)
def test_a_replace_never_changes_rows_outside_the_dataset(ds, action):
    with_outside_child(ds, action)
    with pytest.raises(GateError, match="BATCH_REJECTED"):
        ds.run(lines("id,v", "2,new"))
    assert (ds.ids(), ds.ids("outside")) == ([1, 2], [1])


def test_a_rollback_never_changes_rows_outside_the_dataset(ds):
    ds.create("id int PRIMARY KEY")
    ds.run(numbered(1), "b")
    ds.sql(
        "CREATE TABLE outside (id int REFERENCES t ON DELETE CASCADE); INSERT INTO outside TABLE t"
    )
    with pytest.raises(GateError, match="ROLLBACK_REFUSED"):
        ds.rollback()
    assert (ds.ids(), ds.ids("outside")) == ([1], [1])


def test_a_sibling_that_is_appended_to_is_not_emptied_by_a_cascade(ds):
    ds.sql("""CREATE TABLE parent (id int PRIMARY KEY);
              CREATE TABLE child (id int REFERENCES parent ON DELETE CASCADE)""")
    ds.apply(ds.table("child"), ds.table("parent", mode="replace"))
    ds.run({"child": lines("id", 1), "parent": numbered(1)})
    ds.run({"child": lines("id", 2), "parent": numbered(2)})
    assert ds.ids("child") == [1, 2]


def test_a_table_may_refer_to_itself(ds):
    ds.create("id int PRIMARY KEY, above int REFERENCES t", mode="replace")
    ds.run(lines("id,above", "2,1", "1,"))
    ds.run(lines("id,above", "2,3", "3,"))
    assert ds.rows() == [(2, 3), (3, None)]
