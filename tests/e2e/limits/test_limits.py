"""Past each limit comes a clear refusal, from a server under a memory cap that goes on serving."""

import itertools

import pytest

from harness import (
    Dataset,
    GateError,
    Server,
    Upload,
    background,
    lines,
    numbered,
    pb,
    refused,
    state,
    until,
)

MB = 1 << 20
MEMORY_CAP = 576 * MB
UPLOADS, WAITS, CALLS, OPEN_BATCHES = 3, 3, 3, 6


@pytest.fixture(scope="module")
def database(cluster):
    return cluster.create_database()


@pytest.fixture(scope="module")
def server(database):
    with Server(
        database_url=database.url,
        pool_size=4,
        max_uploads=UPLOADS,
        max_waits=WAITS,
        max_calls=CALLS,
        max_open_batches=OPEN_BATCHES,
    ) as server:
        server.cap_memory(MEMORY_CAP)
        yield server


@pytest.fixture(autouse=True)
def still_serves(server, database):
    yield
    with Dataset(server.client, database) as after:
        until(lambda: not overloaded(server.client.call, "ListContracts"), "room for a call")
        after.create("id int")
        until(lambda: not overloaded(after.run, numbered(1), "b"), "room for an upload")
        assert after.ids() == [1]


def overloaded(function, *args, **fields):
    try:
        function(*args, **fields)
    except GateError as error:
        if (error.code, error.reason) != ("RESOURCE_EXHAUSTED", "OVERLOADED"):
            raise
        return True
    return False


def start(ds, method, **fields):
    """A unary call in progress, which can be cancelled."""
    request = getattr(pb, f"{method}Request")(dataset=ds.name, **fields)
    return getattr(ds.client.stub, method).future(request, timeout=100)


def backends(ds, condition):
    return ds.db.value(f"""SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
                           AND application_name = 'wapgate-server' AND {condition}""")


def test_an_oversized_message_is_refused_and_not_sent_again(ds, cli, replica):
    ds.create("v text")
    with pytest.raises(GateError, match=r"RESOURCE_EXHAUSTED.*larger than max"):
        ds.client.stream("StageBatch", [{"header": ds.header("b"), "data": b"v" * 17 * MB}])
    small = replica(max_message_mb=2)
    done = cli("apply", cli.file("c.yaml", "#" * 3 * MB), "--server", small.address, code=2)
    assert "--max-message-mb" in done.stderr
    assert until(lambda: small.log().count("ApplyContract"), "the call to be logged") == 1


def test_a_request_that_is_no_message_is_refused(server):
    call = server.client.channel.unary_unary("/wapgate.v1.GateService/GetBatch")
    with pytest.raises(Exception, match="not a valid message"):
        call(b"\xff" * 9, timeout=100)


@pytest.mark.parametrize(
    ("opening", "filler", "header", "words"),
    [
        (b'v\n"', b"x", {}, "64 MB"),
        (b"", b"x", {}, "64 MB"),
        (b'{"v": "', b"x", {"format": pb.DATA_FORMAT_JSON_LINES}, "64 MB"),
    ],
    ids=["row", "header", "json"],
)
def test_an_endless_row_is_refused(ds, opening, filler, header, words):
    ds.create("v text")
    endless = itertools.chain([opening + filler], itertools.repeat(filler * MB, 2000))
    assert words in ds.stage(endless, **header).parts[0].refusal


def test_a_long_header_is_refused(ds):
    ds.create("v text", format={"extra_columns": "ignore"})
    assert state(ds.stage(lines("v," + "x" * 100_000, "a,b"), "fits")) == "STAGING"
    assert state(ds.stage(lines("v," + "x" * 300_000, "a,b"))) == "REJECTED"


@pytest.mark.parametrize("depth", [501, 1_000_000])
@pytest.mark.parametrize("kind", ["jsonb", "int[]"])
def test_deep_json_is_refused(ds, kind, depth):
    ds.create(f"v {kind}")
    row = '{"v": ' + "[" * depth + "1" + "]" * depth + "}"
    assert state(ds.stage(lines(row), format=pb.DATA_FORMAT_JSON_LINES)) == "REJECTED"


def test_a_row_of_millions_of_cells_is_refused(ds):
    ds.create("v text")
    assert state(ds.stage("v\nx" + "," * 30 * MB + "x\n")) == "REJECTED"


def listed(item, count):
    return "[" + ", ".join(item.replace("#", str(n)) for n in range(count)) + "]"


def one_table(keys):
    return f"dataset: d\ntables: [{{name: t, target: s.t, mode: append, {keys}}}]"


def alias_bomb():
    """A thousand million values, in 10 KB."""
    check = f"&c {{accepted_values: {{column: v, values: {listed('v', 1000)}}}}}"
    table = f"&t {{name: t, checks: [{check}{', *c' * 999}]}}"
    return f"dataset: d\ntables: [{table}{', *t' * 999}]"


CONTRACTS = {
    "tables": ("dataset: d\ntables: " + listed("{name: t#, target: s.t#}", 101), "100"),
    "columns": (one_table("columns: " + listed("{name: c#, type: int}", 1601)), "1600"),
    "checks": (one_table("checks: " + listed("{not_null: {column: c#}}", 5001)), "5000"),
    "bytes": ("#" * 5 * MB, "4 MB"),
    "values": ("tables: [" + "a," * MB + "]", "200000"),
    "nesting": ("tables: " + "[" * 100_000, "nested"),
    "aliases": (alias_bomb(), "200000"),
    "long aliases": (one_table(f"key: [&k {'k' * MB}{', *k' * 5000}]"), "4 MB"),
    "cycle": ("dataset: d\ntables: &t [*t]", ""),
}


@pytest.mark.parametrize("name", CONTRACTS)
def test_a_contract_past_a_limit_is_refused(server, name):
    text, words = CONTRACTS[name]
    with refused("INVALID_CONTRACT", words):
        server.client.call("ApplyContract", yaml=text)


def test_a_dataset_has_a_limit_of_open_batches(ds):
    ds.create("id int")
    for n in range(OPEN_BATCHES):
        ds.stage(numbered(1), f"b{n}")
    with refused("LIMIT_EXCEEDED", str(OPEN_BATCHES)):
        ds.stage(numbered(1))
    ds.discard("b0")
    ds.stage(numbered(1))


def test_a_batch_has_a_limit_of_parts(ds):
    ds.create("id int")
    ds.stage(numbered(1))
    # Copies of its record stand in for 9,999 more uploads.
    ds.sql(
        """INSERT INTO wapgate.parts
           SELECT (jsonb_populate_record(p, jsonb_build_object('name', 'copy' || n))).*
           FROM wapgate.parts p JOIN wapgate.batches b ON b.id = p.batch,
                generate_series(2, 10000) n
           WHERE b.dataset = %s""",
        [ds.name],
    )
    with refused("LIMIT_EXCEEDED", "parts"):
        ds.stage(numbered(1), part="one more")
    ds.discard()


def test_slow_uploads_starve_nothing_and_the_command_waits_its_turn(ds, server, cli, stack):
    ds.create("id int")
    ds.stage(numbered(1), "ready")
    slow = [stack.enter_context(ds.begin_upload("id\n", f"slow{n}")) for n in range(UPLOADS)]
    with refused("OVERLOADED", "--max-uploads"):
        ds.stage(numbered(1))
    ds.audit("ready")
    ds.publish("ready")
    assert server.client.serving()
    assert server.metric("wapgate_state_collector_up") == 1

    refusals = server.log().count("OVERLOADED")
    run = background(cli, "run", ds.name, cli.file("f.csv", numbered(1, start=2)))
    until(lambda: server.log().count("OVERLOADED") > refusals, "the command to be refused")
    slow[0].finish(b"9\n")
    run.result()
    assert ds.ids() == [1, 2]


def test_waits_crowd_out_only_waits(ds):
    ds.create("id int")
    waits = [start(ds, "WaitForSignal", after_generation=0) for _ in range(WAITS + 20)]
    until(lambda: sum(wait.done() for wait in waits) == 20, "the surplus to be refused")
    with refused("OVERLOADED", "--max-waits"):
        ds.call("WaitForSignal")
    ds.run(numbered(1))
    assert sum(wait.exception() is None for wait in waits) == WAITS


def test_calls_past_the_limit_are_refused_while_others_are_stuck(ds, server):
    ds.create("id int")
    ds.check(numbered(1), "b")
    with ds.db.transaction("LOCK TABLE t"):
        stuck = [start(ds, "Publish", batch_id="b") for _ in range(CALLS)]
        ds.db.wait_for_blocked(CALLS)
        with refused("OVERLOADED", "--max-calls"):
            ds.get()
        assert server.client.serving()
    assert [state(call.result().batch) for call in stuck] == ["PUBLISHED"] * CALLS


def test_an_idle_stream_is_broken_off(ds, replica):
    ds.create("id int")
    impatient = replica(idle_timeout="300ms", keepalive="100ms").client
    with (
        Upload(impatient, "StageBatch", header=ds.header("b"), data=b"id\n1\n") as upload,
        pytest.raises(GateError, match=r"ABORTED.*--idle-timeout"),
    ):
        upload.response()
    # Waiting on the server's side is not idleness.
    ds.through(impatient).call("WaitForSignal", timeout={"seconds": 1})
    ds.run(numbered(2), "b")
    assert ds.ids() == [1, 2]


SLEEPS = "sql: {query: 'SELECT id FROM {{ table }} WHERE pg_sleep(id) IS NULL'}"


def test_a_check_has_a_time_limit(ds, replica):
    ds.create("id int", SLEEPS)
    batch = ds.through(replica(check_timeout="300ms").client).check(lines("id", 600))
    assert [each.status for each in batch.audit.results] == [pb.CHECK_STATUS_ERRORED]


def test_a_cancelled_audit_leaves_no_query(ds):
    ds.create("id int", SLEEPS)
    ds.stage(lines("id", 600))
    audit = start(ds, "Audit", batch_id="b")
    until(lambda: backends(ds, "wait_event = 'PgSleep'"), "the check to run")
    audit.cancel()
    until(lambda: not backends(ds, "state <> 'idle'"), "the check to stop")


def test_a_cancelled_publish_leaves_no_query(ds):
    ds.create("id int")
    ds.check(numbered(1), "b")
    with ds.db.transaction("LOCK TABLE t"):
        publish = start(ds, "Publish", batch_id="b")
        ds.db.wait_for_blocked()
        publish.cancel()
        until(lambda: not backends(ds, "state <> 'idle'"), "the publish to stop")
    assert (state(ds.get()), ds.ids()) == ("PASSED", [])


def test_a_cancelled_upload_leaves_no_query(ds):
    ds.create("id int")
    with ds.begin_upload(numbered(200_000)):
        until(lambda: backends(ds, "state = 'active' AND query ~ 'COPY \"'"), "the rows to flow")
    until(lambda: not backends(ds, "state <> 'idle'"), "the upload to stop")
