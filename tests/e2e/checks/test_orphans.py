"""Nothing removes a parent that a blocking `relationships` protects."""

import pytest

from harness import Dataset, blockers, lines, refused, result, state


def link(to, more=""):
    return f"name: known, relationships: {{columns: [parent], to: {to}, to_columns: [id]}}{more}"


def ids(*values):
    return lines("id", *values)


def children(*parents):
    return lines("id,parent", *(f"{n},{parent}" for n, parent in enumerate(parents)))


@pytest.fixture
def kids(ds, server, database):
    """Another dataset, for the children of `ds`."""
    with Dataset(server.client, database) as other:
        yield other


def family(ds, kids, more="", to="t", **keys):
    ds.create("id int PRIMARY KEY", **({"mode": "replace"} | keys))
    ds.sql("CREATE VIEW v AS TABLE t")
    ds.run(ids(1, 2))
    kids.create("id int, parent int", link(f"{ds.schema}.{to}", more))


def test_a_replace_keeps_the_parents_of_its_own_served_children(ds):
    ds.sql("CREATE TABLE p (id int); CREATE TABLE c (id int, parent int)")
    ds.apply(ds.table("p", mode="replace"), ds.table("c", link("p")))
    ds.run({"p": ids(1, 2), "c": children(1)})
    rejected = ds.check({"p": ids(2, 3), "c": children(3)}, "b")
    assert blockers(rejected) == ["orphans"]
    assert [row.values[0].text_value for row in result(rejected, "orphans").sample.rows] == ["1"]
    ds.run({"p": ids(1, 3), "c": children(3)})


@pytest.mark.parametrize("strategy", ["copy", "swap"])
def test_and_those_of_another_dataset_unless_overridden(ds, kids, strategy):
    family(ds, kids, dataset={"strategy": strategy})
    kids.run(children(1))
    ds.run(ids(1, 3))
    assert kids.name in result(ds.check(ids(3), "b"), "orphans").message
    ds.publish(override_reason="they follow tomorrow")
    ds.run(ids(4))  # That child was an orphan before.


def test_a_child_published_since_the_audit_counts(ds, kids):
    family(ds, kids)
    assert state(ds.check(ids(2), "b")) == "PASSED"
    kids.run(children(1))
    with refused("BATCH_REJECTED", "orphans"):
        ds.publish()
    assert ds.ids() == [1, 2]


@pytest.mark.parametrize(
    ("more", "wanted"),
    [
        (", on_fail: warn", []),
        (", on_fail: quarantine", ["orphans"]),
        (", where: id > 0", []),
        (", where: id = 0", ["orphans"]),
        (", tolerate: 50%", []),
        (", tolerate: 40%", ["orphans"]),
    ],
)
def test_the_check_says_which_children_it_protects(ds, kids, more, wanted):
    family(ds, kids, more)
    kids.run(children(1, 2))
    assert blockers(ds.check(ids(2))) == wanted


@pytest.mark.parametrize(
    ("keys", "data"),
    [
        ({"mode": "replace_partitions", "partition_by": ["k"]}, lines("k,id", "1,7")),
        ({"mode": "upsert", "key": ["k"]}, lines("k,id", "1,7")),
        (
            {
                "mode": "upsert",
                "key": ["id"],
                "newer_by": "k",
                "changes": {"column": "op", "delete": ["d"]},
            },
            lines("op,k,id", "d,5,1"),
        ),
    ],
    ids=["partition", "changed value", "feed"],
)
def test_each_mode_that_can_remove_one_is_held_to_it(ds, kids, keys, data):
    ds.create("k int UNIQUE, id int UNIQUE", **keys)
    ds.sql("INSERT INTO t VALUES (1, 1), (2, 2)")
    kids.create("id int, parent int", link(f"{ds.schema}.t"))
    kids.run(children(2))
    assert blockers(ds.check(data)) == []
    kids.run(children(1))
    assert blockers(ds.check(data)) == ["orphans"]


@pytest.mark.parametrize("strategy", ["copy", "swap"])
def test_a_parent_that_is_read_through_a_view_is_protected_too(ds, kids, strategy):
    family(ds, kids, to="v", dataset={"strategy": strategy})
    kids.run(children(1))
    ds.run(ids(1, 3))
    ds.check(ids(3), "b")
    with refused("BATCH_REJECTED", "orphans"):
        ds.publish()
    assert ds.ids() == [1, 3]
    ds.publish(override_reason="they follow tomorrow")
    assert ds.ids() == [3]


def test_a_check_that_cannot_run_blocks_and_shows_none_of_its_values(ds, kids):
    family(ds, kids, ", where: (parent || '')::int > 0")
    kids.sql("ALTER TABLE t ALTER parent TYPE text; INSERT INTO t VALUES (1, 'a secret')")
    rejected = ds.check(ids(2))
    assert blockers(rejected) == ["orphans"]
    assert "secret" not in str(rejected)


def test_a_rollback_of_the_latest_batch_keeps_a_parent_of_its_own_dataset(ds):
    ds.sql("CREATE TABLE p (id int); CREATE TABLE c (id int, parent int)")
    ds.apply(ds.table("p"), ds.table("c", link("p")))
    ds.run({"p": ids(1, 2), "c": children(1)}, "b")
    ds.sql("INSERT INTO c VALUES (7, 2)")
    with refused("ROLLBACK_REFUSED", "c.known"):
        ds.rollback()
    ds.sql("DELETE FROM c WHERE id = 7")
    ds.rollback()
    assert ds.sql("SELECT id FROM p UNION ALL SELECT id FROM c") == []


def test_a_rollback_restores_no_child_whose_parent_has_gone(ds, kids):
    ds.create("id int", mode="replace")
    ds.run(ids(1, 2))
    kids.create("id int, parent int", link(f"{ds.schema}.t"), mode="replace")
    kids.run(children(1))
    kids.run(children(2), "b")
    ds.run(ids(2), "b")
    with refused("ROLLBACK_REFUSED", "known"):
        kids.rollback()
    ds.rollback()
    kids.rollback()
    assert kids.rows() == [(0, 1)]
