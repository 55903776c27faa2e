"""A call's work follows what it asks for, and not the warehouse's size or age."""

from harness import Cli, Dataset, numbered
from harness.history import add_history
from harness.meter import Meter


def contract(ds, name, **column):
    table = ds.table(name, columns=[{"name": "id", "type": "int", **column}])
    return {"yaml": ds.contract(table, dataset=name)}


def test_lists_and_scrapes_do_not_grow_with_datasets_or_history(cluster, replica, tmp_path):
    db = cluster.create_database()
    meter = Meter(cluster.admin, db, cluster.log)
    server = replica(database_url=db.url, sweep_interval="1h")
    with Dataset(server.client, db) as ds:
        ds.create("id int")
        ds.run(numbered(1), "first")
        server.client.call("ApplyContracts", contracts=[contract(ds, "hidden", sensitive=True)])

    def measure(action):
        with cluster.admin.but(dbname=db.settings["dbname"]) as admin:
            admin.sql("ANALYZE")
        db.close()
        return meter.measure(action)

    # A new server has no sweep due, which would count too.
    server.kill()
    server = replica(database_url=db.url, sweep_interval="1h")
    few = measure(lambda: Cli(server.address, tmp_path)("list")), measure(server.scrape)

    names = [f"more{number:02}" for number in range(12)]
    server.client.call("ApplyContracts", contracts=[contract(ds, name) for name in names])
    server.kill()
    server = replica(database_url=db.url, sweep_interval="1h")
    cli = Cli(server.address, tmp_path)
    add_history(db, ds.name, 50 * names)
    young = measure(server.scrape)
    assert measure(lambda: cli("list")).statements == few[0].statements <= 8
    assert young.statements == few[1].statements

    add_history(db, ds.name, 400 * names)
    assert 0 < measure(server.scrape).buffers <= 1.3 * young.buffers
    assert server.metric("wapgate_batches", dataset="more00", state="published") == 450
    listed = {row.split()[0]: row.split()[4:6] for row in cli("list").stdout.splitlines()}
    assert (listed[ds.name], listed["hidden"]) == (["first", "published"], ["-"])
    assert listed["more11"][0] == server.client.call("ListBatches").batches[0].batch_id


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
        ds.run(numbered(1, 7), "c")
        ds.stage(numbered(1), "d")
    assert counts(ds.name) == [1, 3, 0, 0]
    ds.apply(ds.table("t"), dataset="renamed", renamed_from=ds.name)
    assert counts("renamed") == [1, 3, 0, 0]
