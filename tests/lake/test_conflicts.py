"""What others do to a table, or to the branch, never gets an unaudited row published."""

import pytest

from harness import blockers, refused, state

POSITIVE = "range: {column: id, min: 1}"


def test_a_write_after_the_audit_is_neither_served_unaudited_nor_dropped(ds):
    ds.serve([1], POSITIVE)
    branch = ds.check([2], "b").branch
    ds.append([3], branch)
    with refused("AUDIT_OUTDATED", str(ds.refs()[branch])):
        ds.publish()
    assert ds.ids() == [1]
    ds.audit()
    ds.publish()
    assert ds.ids() == [1, 2, 3]
    ds.wait_for_refs(branch + "_undo")


def test_a_second_audit_judges_the_later_write(ds):
    ds.serve([], POSITIVE)
    branch = ds.check([1], "b").branch
    ds.append([-1], branch)
    assert blockers(ds.audit()) == ["range_id"]
    ds.overwrite([2], branch, "id < 0")
    assert ds.audit().audit.number == 3
    with refused("AUDIT_OUTDATED"):
        ds.publish(audit_number=1)
    ds.publish()
    assert ds.ids() == [1, 2]


@pytest.mark.parametrize("mover", ["batch 'rival'", "bypassed"])
def test_if_others_have_changed_the_rows_that_a_batch_replaces_the_gate_says_who(ds, mover):
    ds.serve([1], mode="replace")
    ds.check([8], "audited")
    ds.stage([9], "staged")
    {
        "batch 'rival'": lambda: ds.run([3], "rival"),
        "bypassed": lambda: ds.append([3]),
    }[mover]()
    main = ds.main()
    with refused("NOT_FAST_FORWARD", mover):
        ds.audit("staged")
    for rebase in (False, True):
        with refused("NOT_FAST_FORWARD", mover):
            ds.publish("audited", rebase=rebase)
    assert (ds.main(), state(ds.get("audited"))) == (main, "PASSED")
    assert state(ds.discard("audited")) == "DISCARDED"


def test_a_branch_that_does_not_descend_from_main_is_refused(ds, lake):
    ds.serve([1], mode="replace")
    old = ds.main()
    ds.append([2])
    forked, orphaned = ds.open("forked"), ds.open("orphaned")
    lake.point(ds.target(), **{forked: old, orphaned: None})
    for batch, branch in (("forked", forked), ("orphaned", orphaned)):
        ds.append([3], branch)
        with refused("NOT_FAST_FORWARD"):
            ds.audit(batch)
    assert ds.ids() == [1, 2]


def test_a_table_whose_main_was_removed_is_not_published_to(ds, lake):
    ds.serve([1])
    ds.check([2], "b")
    lake.point(ds.target(), main=None)
    with refused("NOT_FAST_FORWARD"):
        ds.publish()
    assert "main" not in ds.refs()


def test_expiry_spares_the_audited_snapshot(ds, lake):
    ds.serve([1])
    branch = ds.check([2], "b").branch
    audited = ds.refs()[branch]
    ds.overwrite([-1], branch)
    assert all(name.startswith(branch) for name in ds.refs() if name != "main")
    lake.expire(ds.target())
    lake.point(ds.target(), **{branch: audited})
    ds.publish()
    assert ds.ids() == [1, 2]


def test_an_audited_snapshot_that_is_gone_is_not_published(ds, lake):
    ds.serve([1])
    ds.check([2], "b")
    lake.point(ds.target(), **{name: None for name in ds.refs() if name != "main"})
    lake.expire(ds.target())
    with refused("ROWS_GONE"):
        ds.publish()
    assert (ds.ids(), ds.signals()) == ([1], [])


def test_a_branch_whose_middle_has_expired_cannot_be_proved(ds, lake):
    ds.serve([1])
    branch = ds.open()
    ds.append([2], branch)
    middle = ds.refs()[branch]
    ds.append([3], branch)
    lake.commit(ds.target(), {"action": "remove-snapshots", "snapshot-ids": [middle]})
    with refused("NOT_FAST_FORWARD", "expir"):
        ds.audit()


@pytest.mark.parametrize("change", ["altered", "recreated"])
def test_a_table_that_has_changed_is_refused(ds, lake, change):
    ds.serve([1])
    ds.check([2], "audited")
    ds.stage([3], "staged")
    if change == "altered":
        with lake.catalog.load_table(ds.target()).update_schema() as update:
            update.rename_column("id", "key")
    else:
        lake.catalog.drop_table(ds.target())
        lake.create_table(ds.target(), "id long")
        ds.append([1])
    with refused("COLUMNS_CHANGED"):
        ds.publish("audited")
    with refused("COLUMNS_CHANGED"):
        ds.audit("staged")
    assert ds.rows() == [(1,)]
