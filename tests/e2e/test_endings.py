"""Dropping a dataset, and renaming one."""

import copy

from harness import blockers, lines, numbered, refused, state, until

QUARANTINE = "range: {column: id, min: 1}, on_fail: quarantine"


def test_a_drop_takes_staging_and_metrics_and_leaves_tables_and_history(ds, server, cli):
    ds.create("id int", QUARANTINE, max_quarantined="100%")
    ds.run(lines("id", 0, 1), "served")
    ds.check(numbered(1, 2), "waiting")
    assert ds.name in server.scrape()
    assert "discarded batch waiting" in cli("drop", ds.name).stdout
    assert ds.call("DropDataset").repeated
    assert ds.name not in server.scrape() + cli("list").stdout
    left = """SELECT count(*) FROM wapgate.batches b WHERE dataset = %s AND (
        to_regnamespace('wapgate_batch_' || id) IS NOT NULL
        OR EXISTS (SELECT FROM wapgate.quarantined WHERE batch = b.id))"""
    until(lambda: ds.db.value(left, [ds.name]) == 0, "the staging to go")
    assert ds.ids() == [1] and len(ds.signals()) == 1
    assert (state(ds.get("served")), state(ds.get("waiting"))) == ("PUBLISHED", "DISCARDED")
    assert "dropped" in cli("show", ds.name).stdout
    assert "dropped" in cli("contract", ds.name).stderr
    with refused("DATASET_NOT_FOUND", "was dropped"):
        ds.stage(numbered(1))
    with refused("ROLLBACK_REFUSED", "dropped"):
        ds.rollback("served")


def test_a_dropped_dataset_frees_its_tables_and_can_start_again(ds):
    ds.create("id int")
    ds.run(numbered(1), "b")
    ds.call("DropDataset")
    ds.apply(ds.table("t"), dataset=ds.name + "x")
    ds.client.call("DropDataset", dataset=ds.name + "x")
    assert ds.apply(ds.table("t")).stored.version == 3
    assert ds.send(numbered(1), "b").repeated
    assert ds.run(numbered(1, 2)).publication.generation == 2


def test_a_drop_waits_for_a_decision_on_rows_that_are_served_without_a_signal(ds):
    ds.create("id int", "range: {column: id, min: 1}", dataset={"pattern": "signal"})
    ds.load(lines("id", 0))
    with refused("WRONG_STATE", "without a signal"):
        ds.call("DropDataset")
    ds.rollback()
    assert not ds.call("DropDataset").repeated


def test_a_rename_keeps_history_baselines_waiting_batches_and_undo(ds, server):
    volume = "volume: {max_ratio: 2, min_history: 1}"
    ds.create("id int", volume)
    ds.run(numbered(2), "first")
    ds.check(numbered(2, 3), "waiting")
    new = copy.copy(ds)
    new.name += "_new"
    contract = new.contract(new.table("t", volume), renamed_from=ds.name)
    assert blockers(new.trial(contract, numbered(9))) == ["volume"]
    ds.client.call("ApplyContract", yaml=contract, dry_run=True)
    assert state(ds.get("first")) == "PUBLISHED"

    assert ds.client.call("ApplyContract", yaml=contract).stored.version == 2
    assert not ds.client.call("ApplyContract", yaml=contract).changed
    assert f'"{ds.name}"' not in server.scrape()
    assert server.metric("wapgate_generation", dataset=new.name) == 1
    with refused("DATASET_NOT_FOUND", f"renamed to '{new.name}'"):
        ds.stage(numbered(1))
    assert blockers(new.check(numbered(9), "large")) == ["volume"]
    assert new.send(numbered(2), "first").repeated
    new.rollback("first")
    new.audit("waiting")
    new.publish("waiting")
    assert new.ids() == [3, 4] and len(new.signals()) == 3 and ds.signals() == []


def test_every_record_that_names_a_dataset_is_renamed(ds):
    ds.create("id int")
    ds.run(numbered(1))
    ds.call("DropDataset")
    ds.apply(ds.table("t"), dataset=ds.name + "_new", renamed_from=ds.name)
    tables = ds.db.column("""SELECT table_name FROM information_schema.columns
        WHERE table_schema = 'wapgate' AND column_name = 'dataset'""")
    count = "SELECT count(*) FROM wapgate.{} WHERE dataset = %s"
    assert [table for table in tables if ds.db.value(count.format(table), [ds.name])] == []


def test_two_histories_are_never_merged(ds):
    ds.create("id int")
    other = ds.table("u", columns=[{"name": "id", "type": "int"}])
    fresh = ds.apply(other, dataset=ds.name + "_new", renamed_from=ds.name + "_never")
    assert "so this one is new" in fresh.advice[0]
    with refused("INVALID_CONTRACT", "two cannot become one"):
        ds.apply(other, dataset=ds.name + "_new", renamed_from=ds.name)
