"""A publication stays invisible until the synchronous standby has it."""

import pytest

from faults.postgres import Postgres
from harness import Dataset, GateError, background, numbered, state, until


@pytest.fixture
def postgres():
    with Postgres() as postgres:
        yield postgres


def set_standby(postgres, name):
    postgres.admin.sql(f"ALTER SYSTEM SET synchronous_standby_names = '{name}'")
    postgres.admin.sql("SELECT pg_reload_conf()")


def test_a_client_that_gives_up_does_not_end_the_wait(postgres, database, replica, stack):
    server = replica(sweep_interval="1h")
    ds = stack.enter_context(Dataset(server.client, database))
    ds.create("id int")
    ds.check(numbered(1), "b")
    set_standby(postgres, "absent")

    def commits_wait():
        with ds.db.connect() as probe:
            waiting = background(
                probe.execute, "CREATE TABLE IF NOT EXISTS probe (); DROP TABLE probe"
            )
            until(lambda: waiting.done() or waits(), "the probe to commit or wait")
            held = not waiting.done()
            probe.cancel()
            waiting.result()
            return held

    def waits():
        return postgres.admin.value(
            "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
        )

    until(commits_wait, "the setting to apply")
    with pytest.raises(GateError, match="DEADLINE_EXCEEDED"):
        ds.call("Publish", batch_id="b", deadline=2)
    until(lambda: '"method":"Publish"' in server.log().replace(" ", ""), "the gate to let go")
    assert (waits(), ds.ids(), ds.signals(), state(ds.get())) == (1, [], [], "PASSED")

    set_standby(postgres, "")
    assert ds.call("Publish", batch_id="b").repeated
    assert (ds.ids(), ds.signals()) == ([1], [(1, "published", "b")])
