"""The server keeps no state, so replicas can share a batch, race and die."""

from functools import partial

import pytest

from harness import GateError, at_once, background, blockers, lines, numbered, refused, state


def test_a_batch_outlives_each_server_that_handles_it(ds, replica):
    ds.create("id int", "unique: {columns: [id]}")
    first, second, third = replica(), replica(), replica()
    ds.through(first.client).stage(numbered(3))
    first.kill()
    ds.through(second.client).audit()
    second.kill()
    ds.through(third.client).publish()
    assert ds.ids() == [1, 2, 3]


def test_two_servers_publishing_one_batch_write_once(ds, replica):
    ds.create("id int")
    both = [ds, ds.through(replica().client)]
    for n in range(5):
        ds.check(lines("id", n), str(n))
        outcomes = at_once(*[partial(each.call, "Publish", batch_id=str(n)) for each in both])
        assert sorted(outcome.result().repeated for outcome in outcomes) == [False, True]
    assert ds.ids() == [0, 1, 2, 3, 4]


def test_of_two_batches_with_one_key_only_one_lands(ds, replica):
    ds.create("id int", "unique: {columns: [id]}", allow_repeats=True)
    other = ds.through(replica().client)
    assert [state(ds.check(lines("id", 1), name)) for name in "ab"] == ["PASSED", "PASSED"]
    outcomes = at_once(partial(ds.publish, "a"), partial(other.publish, "b"))
    (loser,) = [name for name, outcome in zip("ab", outcomes, strict=True) if outcome.exception()]
    with refused("BATCH_REJECTED"):
        outcomes["ab".index(loser)].result()
    assert (state(ds.get(loser)), blockers(ds.get(loser))) == ("REJECTED", ["unique_id"])
    assert ds.ids() == [1]


def test_concurrent_appends_need_no_retry(ds):
    ds.create("id int", "unique: {columns: [id]}")
    for n in range(6):
        ds.check(lines("id", n), str(n))
    outcomes = at_once(*[partial(ds.publish, str(n)) for n in range(6)])
    assert sorted(each.result().publication.generation for each in outcomes) == [1, 2, 3, 4, 5, 6]
    assert ds.ids() == list(range(6))


def test_a_server_killed_during_an_upload_stages_nothing(ds, replica):
    ds.create("id int")
    doomed = replica()
    with ds.through(doomed.client).begin_upload(numbered(20_000)):
        doomed.kill()
    with refused("BATCH_INCOMPLETE"):
        ds.audit()
    ds.run(numbered(2), "b")
    assert ds.ids() == [1, 2]


def test_a_server_killed_while_publishing_leaves_the_old_rows(ds, replica):
    ds.create("id int", mode="replace")
    ds.run(numbered(2))
    ds.check(numbered(2, start=8), "b")
    doomed = replica()
    with ds.db.transaction("SELECT FROM t WHERE id = 2 FOR UPDATE"):
        publishing = background(ds.through(doomed.client).publish)
        ds.db.wait_for_blocked()
        doomed.kill()
    with pytest.raises(GateError):
        publishing.result()
    assert (state(ds.get()), ds.ids()) == ("PASSED", [1, 2])
    ds.publish()
    assert ds.ids() == [8, 9]


def test_servers_that_start_together_migrate_once(cluster, replica):
    url = cluster.create_database().url
    for outcome in at_once(*[partial(replica, database_url=url)] * 4):
        assert not outcome.result().client.call("ListContracts").contracts
