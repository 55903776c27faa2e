"""A new `rollback_depth`, `keep_unpublished` or inspector holds for what is kept already."""

import psycopg
import pytest

from harness import lines, numbered, refused, state, until


def kept_batches(ds):
    return list(ds.db.staged_tables(ds.name))


@pytest.mark.parametrize("depth", [0, 1])
@pytest.mark.parametrize("mode", ["append", "replace"])
def test_undo_data_beyond_a_smaller_depth_goes(ds, mode, depth):
    ds.create("id int", mode=mode, dataset={"rollback_depth": 10})
    ds.run(numbered(1), "older")
    ds.run(numbered(1, 2), "latest")
    contract = ds.contract(ds.table("t", mode=mode), rollback_depth=depth)
    (action,) = ds.client.call("ApplyContract", yaml=contract, dry_run=True).actions
    assert f"drop the undo data of {2 - depth} publication" in action
    assert ds.get("older").publication.undo_kept

    ds.client.call("ApplyContract", yaml=contract)
    with refused("ROLLBACK_REFUSED", "rollback_depth"):
        ds.rollback("older" if depth else "latest")
    until(lambda: kept_batches(ds) == ["latest"] * depth, "the undo data to go")
    if depth:
        assert state(ds.rollback("latest")) == "ROLLED_BACK"


def test_a_batch_that_is_served_without_a_signal_keeps_its_undo_data(ds):
    check = "range: {column: id, min: 1}"
    ds.create("id int", check, dataset={"pattern": "signal"})
    ds.load(lines("id", 0))
    ds.apply(ds.table("t", check), pattern="signal", rollback_depth=0)
    ds.rollback()
    assert ds.ids() == []


def test_waiting_batches_and_quarantined_rows_follow_keep_unpublished(ds):
    table = ds.table("t", "range: {column: id, min: 1}, on_fail: quarantine", max_quarantined=1)
    ds.sql("CREATE TABLE t (id int)")
    ds.apply(table, keep_unpublished="1d")
    ds.run(lines("id", 0, 1), "published")
    expiry = ds.check(lines("id", 2), "waiting").expires_at.seconds

    assert not ds.apply(table, keep_unpublished="3d").actions
    assert ds.get("waiting").expires_at.seconds - expiry == pytest.approx(2 * 86400, abs=1)
    assert len(ds.failed_rows("published")) == 1

    assert "discard 1 waiting batch" in ds.apply(table, keep_unpublished="1ms").actions[0]
    until(lambda: state(ds.get("waiting")) == "DISCARDED", "the batch to expire")
    left = """SELECT 1 FROM wapgate.quarantined q JOIN wapgate.batches b ON b.id = q.batch
              WHERE dataset = %s"""
    until(lambda: not ds.sql(left, [ds.name]), "the quarantined row to go")


def test_a_former_inspector_reads_no_waiting_batch(ds, reader):
    ds.create("id int", dataset={"inspector_role": reader.settings["user"]})
    query = f"SELECT id FROM {ds.check(numbered(1)).audit.tables[0].relation}"
    assert reader.column(query) == [1]
    ds.apply(ds.table("t"))
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        reader.sql(query)
