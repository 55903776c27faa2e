"""A rollback moves `main` back, and the gate leaves no branch or tag that it does not need."""

from functools import partial

from harness import at_once, refused, state, until
from lake.dataset import LakeDataset


def test_publications_are_undone_as_deep_as_the_contract_says(ds):
    ds.serve([0], dataset={"rollback_depth": 2})
    mains, branches = {}, {}
    for row, batch in enumerate("abc", 1):
        mains[batch] = ds.main()
        branches[batch] = ds.run([row], batch).branch
    ds.wait_for_refs(branches["b"] + "_undo", branches["c"] + "_undo")
    for batch in "cb":
        assert (state(ds.rollback(batch)), ds.main()) == ("ROLLED_BACK", mains[batch])
    assert ds.call("Rollback", batch_id="b").repeated
    with refused("ROLLBACK_REFUSED"):
        ds.rollback("a")
    assert ds.ids() == [0, 1]
    assert ds.signals()[3:] == [(4, "rolled_back", "c"), (5, "rolled_back", "b")]
    ds.wait_for_refs()


def test_of_two_rollbacks_at_once_one_is_the_repeat(ds):
    ds.serve([0])
    ds.run([1], "b")
    roll_back = partial(ds.call, "Rollback", batch_id="b")
    assert sorted(each.result().repeated for each in at_once(roll_back, roll_back)) == [False, True]
    assert (ds.ids(), ds.signals()[1:]) == ([0], [(2, "rolled_back", "b")])


def test_compaction_and_expiry_are_no_obstacle(ds, lake):
    ds.serve([1], mode="replace")
    ds.overwrite([2], ds.open())
    ds.append([3], ds.open())
    ds.audit()
    published = ds.publish().audit.tables[0].snapshot_id
    ds.sql("ALTER TABLE $schema.t EXECUTE optimize")
    assert ds.main() != published
    ds.rollback()
    assert ds.ids() == [1]

    ds.overwrite([4], ds.open("c"))
    ds.audit("c")
    ds.wait_for_refs(ds.publish("c").branch + "_undo")
    lake.expire(ds.target())
    assert len(lake.metadata(ds.target())["snapshots"]) == 2
    ds.rollback("c")
    assert ds.sql("SELECT id FROM $schema.t") == [(1,)]


def test_a_compaction_is_still_no_obstacle_once_the_published_snapshot_has_expired(ds, lake):
    ds.serve([1])
    ds.wait_for_refs(ds.run([2], "b").branch + "_undo")
    ds.sql("ALTER TABLE $schema.t EXECUTE optimize")
    lake.expire(ds.target())
    ds.rollback()
    assert ds.ids() == [1]


def test_any_other_write_to_a_replaced_table_is_an_obstacle(ds):
    ds.serve([1], mode="replace")
    ds.run([2], "b")
    ds.append([3])
    with refused("ROLLBACK_REFUSED"):
        ds.rollback()
    ds.sql("ALTER TABLE $schema.t EXECUTE optimize")
    with refused("ROLLBACK_REFUSED"):
        ds.rollback()
    assert (state(ds.get()), ds.ids()) == ("PUBLISHED", [1, 2, 3])


def test_a_batch_that_is_discarded_or_cannot_be_undone_leaves_no_ref(ds, lake):
    ds.serve([], "range: {column: id, min: 1}", dataset={"rollback_depth": 0})
    lake.point(ds.target(), theirs=ds.main())
    ds.stage([1], "staging")
    ds.check([0], "rejected")
    ds.check([1], "passed")
    for batch in ("staging", "rejected", "passed"):
        ds.discard(batch)
    ds.run([2], "published")
    ds.wait_for_refs("theirs")
    assert ds.ids() == [2]


def test_an_expired_batch_leaves_no_ref(ds):
    ds.serve([1], dataset={"keep_unpublished": "1s"})
    ds.open()
    until(lambda: state(ds.get()) == "DISCARDED", "the batch to expire")
    ds.wait_for_refs()
    assert ds.ids() == [1]


def test_a_rollback_may_not_orphan_the_rows_of_another_dataset(ds, lake, database, stack):
    ds.serve([1])
    ds.run([2], "b")
    child = LakeDataset(ds.client, database, lake)
    stack.enter_context(child.db)
    child.serve([1], f"relationships: {{columns: [id], to: {ds.target()}, to_columns: [id]}}")
    child.run([2], "c")
    with refused("ROLLBACK_REFUSED", child.name):
        ds.rollback()
    child.rollback("c")
    assert (state(ds.rollback()), ds.ids()) == ("ROLLED_BACK", [1])


def test_a_rollback_may_not_orphan_the_rows_of_a_later_batch_that_left_its_table_out(ds):
    known = "name: known, relationships: {columns: [id], to: p, to_columns: [id]}"
    ds.adopt(
        ds.table("t", known, columns="id long", optional=True),
        ds.table("p", columns="id long", optional=True),
        rollback_depth=3,
    )
    ds.run({"p": [1], "t": [1]}, "both")
    ds.run({"p": [2]}, "parent")
    ds.run({"t": [2]}, "child")
    with refused("ROLLBACK_REFUSED", "t.known"):
        ds.rollback("parent")
    for batch in ("child", "parent", "both"):
        assert state(ds.rollback(batch)) == "ROLLED_BACK"
    assert (ds.ids("t"), ds.ids("p")) == ([], [])


def test_a_table_that_has_gone_to_another_dataset_is_not_rolled_back(ds, lake, database, stack):
    ds.serve([1])
    ds.run([2], "b")
    ds.apply(ds.table("other", columns="id long"))
    heir = LakeDataset(ds.client, database, lake)
    stack.enter_context(heir.db)
    heir.apply(heir.table("t") | {"target": ds.target()})
    with refused("ROLLBACK_REFUSED", heir.name):
        ds.rollback()
    assert ds.ids() == [1, 2]


def test_a_renamed_table_loses_its_old_refs_when_a_later_batch_opens(ds, lake):
    ds.serve([1])
    ds.run([2], "published")
    ds.check([3], "audited")
    lake.catalog.rename_table(ds.target(), ds.target("renamed"))
    ds.apply(ds.table("t") | {"target": ds.target("renamed")})
    ds.discard("audited")
    first = ds.open("first")
    undo = f"{ds.get('published').branch}_undo"
    assert ds.refs("renamed").keys() == {"main", first, undo}
    ds.append([4], first, "renamed")
    ds.audit("first")
    ds.publish("first")
    last = ds.open("last")
    ds.wait_for_refs(f"{first}_undo", last, table="renamed")
