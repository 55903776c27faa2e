"""Dropping a dataset, and renaming one."""

import copy
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import Dataset, GateError, blockers, lines, numbered, refused, state, until

QUARANTINE = "range: {column: id, min: 1}, on_fail: quarantine"


def test_a_drop_takes_staging_and_metrics_and_leaves_tables_and_history(ds, server, cli):
    ds.create("id int", QUARANTINE, max_quarantined="100%")
    ds.run(lines("id", 0, 1), "served")
    ds.check(numbered(1, 2), "waiting")
    assert ds.name in server.scrape()
    assert "discarded batch waiting" in cli("drop", ds.name).stdout
    assert ds.call("DropDataset").repeated
    assert ds.name not in server.scrape() + cli("list").stdout
    left = (
        "SELECT FROM wapgate.quarantined q, wapgate.batches b WHERE b.id = batch AND dataset = %s"
    )
    until(
        lambda: not ds.db.staged_tables(ds.name) and not ds.sql(left, [ds.name]), "the rows to go"
    )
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


def waiting_calls(ds):
    return ds.db.value("SELECT count(DISTINCT pid) FROM pg_locks WHERE NOT granted")


@pytest.mark.parametrize("ending", ["renamed", "dropped"])
@pytest.mark.parametrize("way", ["upload", "load", "schema"])
def test_no_batch_is_created_under_a_name_that_is_ending(ds, reader, stack, way, ending):
    reader.sql("ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO gate")
    keys = {"load": {"pattern": "tap"}, "schema": {"writer_role": reader.settings["user"]}}
    ds.create("id int", dataset=keys.get(way))
    end = {
        "renamed": lambda: ds.apply(ds.table("t"), dataset=ds.name + "_new", renamed_from=ds.name),
        "dropped": lambda: ds.call("DropDataset"),
    }
    create = {
        "upload": lambda: ds.stage(numbered(1)),
        "load": lambda: ds.load(numbered(1)),
        "schema": lambda: ds.send([], open_schema=True),
    }
    pool = stack.enter_context(ThreadPoolExecutor())
    with ds.db.but() as holder:
        holder.sql("BEGIN")
        holder.sql("SELECT 1 FROM wapgate.targets WHERE dataset = %s FOR UPDATE", [ds.name])
        ended = pool.submit(end[ending])
        until(lambda: waiting_calls(ds) == 1, "the ending to be under way")
        created = pool.submit(create[way])
        until(lambda: created.done() or waiting_calls(ds) == 2, "the batch to come")
        holder.sql("COMMIT")
    ended.result()
    with refused("DATASET_NOT_FOUND", f"was {ending}"):
        created.result()
    assert not ds.sql("SELECT 1 FROM wapgate.batches WHERE dataset = %s", [ds.name])


def test_a_part_that_is_in_flight_during_a_rename_is_still_expected(ds):
    ds.create("id int")
    upload = ds.begin_upload(numbered(1), part="first")
    new = copy.copy(ds)
    new.name += "_new"
    new.apply(new.table("t"), renamed_from=ds.name)
    with refused("DATASET_NOT_FOUND", "was renamed"):
        upload.finish()
    new.stage(numbered(1, 2), part="second")
    with refused("BATCH_INCOMPLETE", "first"):
        new.audit()


def test_renames_among_writers_strand_no_batch_and_cause_no_deadlock(cluster, replica, stack):
    db = cluster.create_database()
    cluster.admin.sql(f"ALTER DATABASE {db.settings['dbname']} SET log_min_messages = error")
    ds = stack.enter_context(Dataset(replica(database_url=db.url).client, db))
    ds.create("id int")
    names = [ds.name]
    logged = len(cluster.log.read_text())

    def write(writer):
        for number in range(writer * 100, writer * 100 + 8):
            mine = copy.copy(ds)
            mine.name = names[-1]
            try:
                mine.run(lines("id", number), f"b{number}")
            except GateError as error:
                assert error.reason in ("DATASET_NOT_FOUND", "AUDIT_OUTDATED"), error

    with ThreadPoolExecutor(5) as pool:
        writers = [pool.submit(write, writer) for writer in range(5)]
        while not all(each.done() for each in writers):
            name = f"{ds.name}_{len(names)}"
            ds.apply(ds.table("t"), dataset=name, renamed_from=names[-1])
            names.append(name)
    for each in writers:
        each.result()
    assert len(names) > 1
    assert not ds.sql("SELECT 1 FROM wapgate.batches WHERE dataset = ANY (%s)", [names[:-1]])
    assert "deadlock detected" not in cluster.log.read_text()[logged:]
