"""A replica that is still running when another release takes the database over."""

import pytest

from harness import Dataset, Receiver, background, numbered, refused, until, write_webhooks

NEWER = "INSERT INTO wapgate.migrations SELECT max(version) + 1 FROM wapgate.migrations"
OTHER_ROUTINES = """CREATE OR REPLACE FUNCTION wapgate.routines_digest() RETURNS text
                    LANGUAGE sql AS $$ SELECT 'other' $$"""
MIGRATING = "LOCK wapgate.migrations IN EXCLUSIVE MODE"


def records(database):
    tables = database.column("SELECT tablename FROM pg_tables WHERE schemaname = 'wapgate'")
    query = "SELECT t::text FROM wapgate.{} t ORDER BY 1"
    return {table: database.column(query.format(table)) for table in tables}


def superseded():
    return refused("DATABASE_UNAVAILABLE", "another release has taken over")


@pytest.mark.parametrize("change", [NEWER, OTHER_ROUTINES], ids=["schema", "routines"])
def test_it_changes_nothing_and_turns_unready(database, replica, stack, tmp_path, change):
    receiver = stack.enter_context(Receiver())
    hooks = write_webhooks(tmp_path, chat={"url": receiver.url})
    server = replica(webhooks_file=hooks, sweep_interval="100ms")
    ds = stack.enter_context(Dataset(server.client, database))
    ds.create("id int")
    ds.run(numbered(1), "published")
    ds.check(numbered(1, start=2), "passed")
    until(lambda: receiver.wait_for() and not ds.sql("TABLE wapgate.deliveries"), "the webhook")

    # The release leaves work that is due, and this call is waiting as it commits.
    with database.transaction(MIGRATING) as migration:
        migration.execute(change)
        migration.execute("UPDATE wapgate.batches SET expires_at = now() WHERE state = 'passed'")
        migration.execute("""
            INSERT INTO wapgate.deliveries (webhook, dataset, batch, happened_at, record)
            SELECT 'chat', dataset, batch, happened_at, record FROM wapgate.event_log""")
        publishing = background(ds.publish, "passed")
        database.wait_for_blocked()
    before = records(database)
    with superseded():
        publishing.result()
    for call in (
        lambda: ds.stage(numbered(1, start=3), "new"),
        lambda: ds.load(numbered(1, start=3), "new"),
        lambda: ds.rollback("published"),
        lambda: ds.discard("passed"),
        lambda: ds.apply(ds.table("t", "unique: {columns: [id]}")),
        lambda: ds.get("passed"),
    ):
        with superseded():
            call()
    assert server.probe("/readyz") == (503, "another release has taken over the database\n")
    assert server.probe("/livez")[0] == 200
    rounds = server.log().count("retention is put off")
    until(lambda: server.log().count("retention is put off") > rounds + 1, "the janitor to try")
    assert "another release has taken over" in server.log()
    assert (records(database), ds.ids(), len(receiver.wait_for())) == (before, [1], 1)


def test_only_a_server_that_changes_the_schema_waits_for_running_calls(database, replica, stack):
    server = replica()
    ds = stack.enter_context(Dataset(server.client, database))
    ds.create("id int")
    ds.check(numbered(1), "b")
    database.sql("CREATE FUNCTION wapgate.mine() RETURNS int LANGUAGE sql AS 'SELECT 7'")
    with ds.db.transaction("LOCK t"):
        publishing = background(ds.publish)
        database.wait_for_blocked()
        replica()
        database.sql(OTHER_ROUTINES)
        starting = background(replica)
        waiting = "SELECT count(*) FROM pg_locks WHERE relation = 'wapgate.migrations'::regclass"
        until(lambda: database.value(waiting + " AND mode = 'ExclusiveLock' AND NOT granted"), "it")
    publishing.result()
    ds.through(starting.result().client).rollback()
    assert (ds.ids(), database.value("SELECT wapgate.mine()")) == ([], 7)


def test_it_does_not_start_again(database, replica):
    replica()
    database.sql(NEWER)
    with pytest.raises(RuntimeError, match="a newer server has migrated this database"):
        replica()
