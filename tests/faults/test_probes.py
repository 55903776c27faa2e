"""What an orchestrator is told while the database, or the replica, is in trouble."""

import socket
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

from harness import Dataset, background, numbered, until

OK = (200, "ok\n")


@contextmanager
def busy_connections(ds, count):
    """Holds that many calls in the database. Each must succeed afterwards."""
    with ds.db.transaction("LOCK wapgate.datasets"):
        calls = [background(ds.call, "GetContract") for _ in range(count)]
        ds.db.wait_for_blocked(count)
        yield
    assert [call.result().stored.version for call in calls] == [1] * count


def test_without_its_database_a_replica_is_live_but_not_ready(postgres, replica):
    server = replica()
    assert (server.probe("/livez"), server.probe("/readyz")) == (OK, OK)
    postgres.crash()
    try:
        assert server.probe("/readyz") == (503, "the database is not available\n")
        assert server.probe("/livez") == OK
    finally:
        postgres.start()
    assert server.probe("/readyz") == OK


def test_requests_that_hang_on_a_silent_database_do_not_fail_liveness(postgres, replica):
    server = replica()
    assert server.probe("/readyz") == OK
    with postgres.silent():
        asked = [background(server.probe, path) for path in ["/metrics", "/readyz"] * 12]
        until(lambda: sum(each.done() for each in asked) >= 16, "the surplus to be turned away")
        assert {each.result()[0] for each in asked[1::2] if each.done()} == {503}
        assert server.probe("/livez") == OK
        assert not all(each.done() for each in asked)
    until(lambda: all(each.done() for each in asked), "the rest to be answered")
    for _ in range(20):  # No request has kept its place.
        assert server.probe("/readyz") == OK


def test_a_silent_database_is_reported_while_it_stays_silent(postgres, replica):
    server = replica()
    assert server.probe("/readyz") == OK
    with postgres.silent():
        # The first has an open connection to wait on, and the second must make one.
        assert server.probe("/readyz") == (503, "the database is not available\n")
        assert server.metric("wapgate_state_collector_up") == 0
    assert server.metric("wapgate_state_collector_up") == 1


def test_after_a_failover_the_silent_connections_are_given_up_together(postgres, database, replica):
    server = replica(sweep_interval="1h")
    with Dataset(server.client, database) as ds:
        ds.create("id int")
        with busy_connections(ds, 10):
            pass  # They stay in the pool, idle.
        with postgres.silent(new_connections_work=True):
            assert server.probe("/readyz") == (503, "the database is not available\n")
            assert server.probe("/readyz") == OK
            ds.run(numbered(2))
        assert ds.ids() == [1, 2]


def test_a_call_that_was_given_up_is_not_run_again_after_a_failover(postgres, database, replica):
    server = replica(sweep_interval="1h")
    with Dataset(server.client, database) as ds, ExitStack() as failover:
        ds.create("id int")
        ds.stage(numbered(2))
        before = ds.get().state
        with ds.db.transaction("LOCK wapgate.batches"):
            call = background(ds.call, "Discard", batch_id="b", deadline=3)
            ds.db.wait_for_blocked(1)
            failover.enter_context(postgres.silent(new_connections_work=True))
        assert call.exception().code in ("DEADLINE_EXCEEDED", "CANCELLED")
        until(lambda: '"method":"Discard"' in server.log(), "the call to end", timeout=30)
        assert ds.get().state == before


def test_a_replica_whose_connections_are_all_busy_stays_ready(database, replica):
    server = replica(pool_size=2)
    with Dataset(server.client, database) as ds:
        ds.create("id int")
        with busy_connections(ds, 2):
            assert server.probe("/readyz") == OK


def test_a_draining_replica_is_live_but_not_ready(database, replica):
    server = replica()
    with Dataset(server.client, database) as ds:
        ds.create("id int")
        with ds.begin_upload(numbered(2)) as upload:
            server.process.terminate()
            until(lambda: server.probe("/readyz") == (503, "starting or draining\n"), "the drain")
            assert server.probe("/livez") == OK
            assert upload.finish(b"3\n").batch.rows == 3


def test_a_request_with_endless_headers_is_refused(replica):
    server = replica()
    url = urlsplit(server.metrics_url)
    with socket.create_connection((url.hostname, url.port), timeout=30) as caller:
        caller.sendall(b"GET /livez HTTP/1.1\r\nCookie: ".ljust(16 << 10, b"a"))
        answer = caller.makefile("rb").read()
    assert answer.startswith(b"HTTP/1.1 400 ") and b"within 16 KB" in answer
    assert server.probe("/livez?verbose") == (200, "ok\n")
