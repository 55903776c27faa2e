"""The server as an operator meets it."""

import json
import os
import shutil

import grpc
import psycopg
import pytest
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc

from harness import Database, Dataset, GateError, Server, at_once, numbered, refused, until
from harness.cluster import short_folder
from harness.paths import SERVER

NOBODY = 65534


def test_it_reports_its_health(server):
    assert server.client.serving()


def test_it_describes_its_api(server):
    stub = reflection_pb2_grpc.ServerReflectionStub(server.client.channel)
    request = reflection_pb2.ServerReflectionRequest(list_services="")
    (response,) = stub.ServerReflectionInfo(iter([request]), timeout=30)
    assert "wapgate.v1.GateService" in [s.name for s in response.list_services_response.service]


def test_it_logs_json_lines(ds, replica):
    server = replica()
    ds.create("id int")
    ds.through(server.client).run(numbered(1))
    server.stop()
    records = [json.loads(line) for line in server.log().splitlines()]
    assert any(ds.name in str(record) for record in records)


def test_a_variable_stands_for_a_flag(ds, database):
    ds.create("id int")
    with Server(env={"WAPGATE_DATABASE_URL": database.url}) as server:
        assert server.database_url is None
        assert ds.through(server.client).call("GetContract").stored.version == 1


def test_sigterm_lets_a_running_call_finish(ds, replica):
    ds.create("id int")
    server = replica()
    with ds.through(server.client).begin_upload(numbered(2)) as upload:
        server.process.terminate()
        until(lambda: not server.client.serving(), "the drain to begin")
        assert upload.finish(b"3\n").batch.rows == 3
    server.client.close()
    assert server.process.wait(timeout=60) == 0


def test_more_calls_than_connections_take_turns_within_the_pool(cluster, replica):
    database = cluster.create_database()
    with Dataset(replica(database_url=database.url, pool_size=3).client, database) as ds:
        ds.create("id int", allow_repeats=True)
        for outcome in at_once(*[lambda: ds.run(numbered(100))] * 12):
            outcome.result()
        assert len(ds.ids()) == 1200
    connections = cluster.admin.value(
        "SELECT count(*) FROM pg_stat_activity WHERE datname = %s AND usename = 'gate'",
        [database.settings["dbname"]],
    )
    assert connections <= 3 + 3  # Beside the pool: this test's, the sweep's and the listener's.


def test_it_rides_out_a_database_that_goes_away(cluster, replica):
    database = cluster.create_database()
    name = database.settings["dbname"]
    server = replica(database_url=database.url)
    with Dataset(server.client, database) as ds:
        ds.create("id int")
        ds.run(numbered(1), "b")
    cluster.admin.sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    cluster.admin.sql(
        "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = %s", [name]
    )
    with refused("DATABASE_UNAVAILABLE"):
        ds.get()
    assert server.metric("wapgate_state_collector_up") == 0
    assert server.metric("wapgate_last_audit_passed") is None
    cluster.admin.sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")

    def answers():
        try:
            return ds.get().rows == 1
        except GateError:
            return False

    until(answers, "the server to reconnect")
    assert server.metric("wapgate_state_collector_up") == 1


def is_down(url):
    try:
        Database(url).connect().close()
    except psycopg.OperationalError as error:
        return "shutting down" not in str(error)
    return False


@pytest.mark.parametrize(("user", "end"), [(None, "stop"), (None, "kill"), (NOBODY, "stop")])
def test_its_own_database_ends_with_it_and_keeps_its_data(user, end):
    if user is not None and os.geteuid() != 0:
        pytest.skip("only root can start a server as another user")
    with short_folder() as folder:
        options = {"data_dir": folder / "data"}
        if user is not None:
            os.chown(folder, user, user)
            program = shutil.copy(SERVER, folder)
            options |= {"user": user, "program": program, "env": {"HOME": str(folder)}}
        with Server(**options) as first:
            with Dataset(first.client, Database(first.database_url)) as ds:
                ds.create("id int")
                ds.check(numbered(3), "b")
            getattr(first, end)()
            until(lambda: is_down(first.database_url), "PostgreSQL to stop")
        with Server(**options) as second, Database(second.database_url) as database:
            ds.through(second.client).publish()
            assert database.value(f"SELECT count(*) FROM {ds.schema}.t") == 3


def test_an_old_connection_is_replaced_and_its_running_call_finishes(ds, replica):
    ds.create("id int")
    server = replica(max_connection_age="1s")
    states = []
    with ds.through(server.client).begin_upload(numbered(2)) as upload:
        server.client.channel.subscribe(states.append)
        until(lambda: grpc.ChannelConnectivity.IDLE in states, "the client to be told to go")
        assert ds.through(server.client).call("GetContract").stored.version == 1
        assert upload.finish(b"3\n").batch.rows == 3
