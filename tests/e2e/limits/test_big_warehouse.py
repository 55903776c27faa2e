"""A call's work follows what it asks for, and not the warehouse's size or age."""

from harness import Cli, Dataset, numbered
from harness.history import add_history
from harness.meter import Meter


def contract(ds, name, **column):
    table = ds.table(name, columns=[{"name": "id", "type": "int", **column}])
    return {"yaml": ds.contract(table, dataset=name)}


def test_lists_and_scrapes_do_not_grow_with_datasets_or_history(cluster, replica, tmp_path):
    cluster.admin.skip_before(15)  # Older ones report their counts late.
    db = cluster.create_database()
    meter = Meter(cluster.admin, db, cluster.log, only_records=True)
    server = replica(database_url=db.url, sweep_interval="1h")
    with Dataset(server.client, db) as ds:
        ds.create("id int")
        ds.run(numbered(1), "first")

    def apply(*contracts):
        """Goes on with a new server, which has no sweep to come that would count too."""
        nonlocal server
        server.client.call("ApplyContracts", contracts=contracts)
        server.kill()
        with meter.awaiting():
            server = replica(database_url=db.url, sweep_interval="1h")

    def listing():
        rows = Cli(server.address, tmp_path)("list").stdout.splitlines()
        return {row.split()[0]: row.split()[4:6] for row in rows}

    def measure(action):
        db.sql("VACUUM ANALYZE")  # Then autovacuum finds nothing to do in the records.
        return meter.measure(action, times=1)

    apply(contract(ds, "hidden", sensitive=True))
    few = measure(listing), measure(server.scrape)

    names = [f"more{number:02}" for number in range(12)]
    apply(*(contract(ds, name) for name in names))
    add_history(db, ds.name, 50 * names)
    young = measure(server.scrape)
    assert 0 < measure(listing).statements == few[0].statements <= 8
    assert young.statements == few[1].statements

    add_history(db, ds.name, 400 * names)
    assert 0 < measure(server.scrape).buffers <= 1.3 * young.buffers
    assert server.metric("wapgate_batches", dataset="more00", state="published") == 450
    listed = listing()
    assert (listed[ds.name], listed["hidden"]) == (["first", "PUBLISHED"], ["-"])
    assert listed["more11"][0] == server.client.call("ListBatches").batches[0].batch_id
    server.kill()


def test_the_counts_of_ended_batches_follow_every_change_and_wait_for_no_lock(ds, server):
    def counts(name):
        states = ["staging", "published", "rolled_back", "discarded"]
        return [server.metric("wapgate_batches", dataset=name, state=each) for each in states]

    ds.create("id int")
    for number, batch in enumerate("abc"):
        ds.run(numbered(1, number), batch)
    ds.rollback("c")
    ds.stage(numbered(1), "d")
    ds.discard("d")
    assert counts(ds.name) == [0, 2, 1, 1]
    with ds.db.transaction("SELECT FROM wapgate.ended_batches FOR UPDATE"):
        ds.run(numbered(1, 7), "c", retry=True)
        ds.stage(numbered(1), "d", retry=True)
    assert counts(ds.name) == [1, 3, 0, 0]
    ds.apply(ds.table("t"), dataset=f"{ds.name}_2", renamed_from=ds.name)
    assert counts(f"{ds.name}_2") == [1, 3, 0, 0]
