"""Tokens: who may call what, on which datasets, and what they see."""

import hashlib
import json
import secrets
from contextlib import closing

import grpc
import pytest
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc

from harness import Cli, Client, Dataset, GateError, Server, lines, numbered, pb, refused, until

ROLES = ["reader", "reviewer", "writer", "admin"]
LEAST_ROLE = {
    **dict.fromkeys(
        ["GetBatch", "ListBatches", "GetContract", "ListContracts", "WaitForSignal"], "reader"
    ),
    **dict.fromkeys(["ListDatasets", "ListEvents", "GetCaller", "Diff"], "reader"),
    **dict.fromkeys(["Approve", "Discard", "ListFailedRows"], "reviewer"),
    **dict.fromkeys(["StageBatch", "Load", "Audit", "Publish"], "writer"),
    **dict.fromkeys(["ApplyContract", "ApplyContracts", "CheckContract", "Rollback"], "admin"),
    **dict.fromkeys(["DescribeTable", "ListTables", "DropDataset", "Erase"], "admin"),
}
METHODS = list(pb.AuditRequest.DESCRIPTOR.file.services_by_name["GateService"].methods)
TOKENS = {name: secrets.token_hex(16) for name in [*ROLES, "stranger"]}
POSITIVE = "range: {column: id, min: 0}"


def entry(name, role, datasets, token):
    return f"{name} {role} {datasets} sha256:{hashlib.sha256(token.encode()).hexdigest()}\n"


@pytest.fixture(scope="module")
def guarded(cluster, tmp_path_factory):
    """Each role has a token for `d*`; `stranger` is the admin of `other_*`. None has a wall."""
    file = tmp_path_factory.mktemp("tokens") / "tokens"
    entries = [entry(role, role, "d* *", TOKENS[role]) for role in ROLES]
    file.write_text(
        "".join([*entries, entry("stranger", "admin", "other_* *", TOKENS["stranger"])])
    )
    database = cluster.create_database()
    with Server(database_url=database.url, tokens_file=file) as server:
        yield server, database


@pytest.fixture
def server(guarded):
    return guarded[0]


@pytest.fixture
def clients(server, stack):
    return {n: stack.enter_context(closing(Client(server.address, t))) for n, t in TOKENS.items()}


@pytest.fixture
def ds(guarded, clients, stack):
    return stack.enter_context(Dataset(clients["admin"], guarded[1]))


def reason_of(client, method, dataset="d_absent"):
    """Why a call that names this dataset fails; empty if it does not."""
    try:
        if method.name == "CheckContract":
            client.stream(method.name, [{"trial": {"contract": {"dataset": dataset}}}])
        elif method.name == "ApplyContracts":
            client.call(method.name, contracts=[{"contract": {"dataset": dataset}}])
        elif method.client_streaming:
            client.stream(method.name, [{"header": {"dataset": dataset, "batch_id": "b"}}])
        elif "dataset" in method.input_type.fields_by_name:
            client.call(method.name, dataset=dataset)
        elif "contract" in method.input_type.fields_by_name:
            client.call(method.name, contract={"dataset": dataset})
        else:
            client.call(method.name)
    except GateError as error:
        return error.reason
    return ""


@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.name)
def test_every_method_needs_a_token_a_role_and_the_dataset(server, clients, method):
    assert reason_of(server.client, method) == "UNAUTHENTICATED"
    with closing(Client(server.address, "unknown")) as unknown:
        assert reason_of(unknown, method) == "UNAUTHENTICATED"
    denials = ("NOT_PERMITTED", "UNAUTHENTICATED")
    allowed = [role for role in ROLES if reason_of(clients[role], method) not in denials]
    expected = ROLES[ROLES.index(LEAST_ROLE[method.name]) :]
    assert allowed == [role for role in expected if (role, method.name) != ("writer", "Approve")]
    if method.name not in ("ListContracts", "ListDatasets", "GetCaller"):
        assert reason_of(clients["stranger"], method) == "NOT_PERMITTED"


def test_health_is_open_and_reflection_is_off(server):
    assert server.client.serving()
    stub = reflection_pb2_grpc.ServerReflectionStub(server.client.channel)
    request = reflection_pb2.ServerReflectionRequest(list_services="")
    with pytest.raises(grpc.RpcError) as raised:
        list(stub.ServerReflectionInfo(iter([request]), timeout=30))
    assert raised.value.code() == grpc.StatusCode.UNIMPLEMENTED


def test_the_dataset_inside_the_yaml_must_be_covered(ds, clients):
    with refused("NOT_PERMITTED", ds.name):
        ds.through(clients["stranger"]).create("id int")
    with refused("INVALID_CONTRACT", "line 2"):
        ds.client.call("ApplyContract", yaml=lines("dataset: d", "tabels: []"))


def test_a_rename_needs_both_names(ds, clients):
    ds.create("id int")
    with refused("NOT_PERMITTED", ds.name):
        ds.through(clients["stranger"]).apply(ds.table("t"), dataset="other_", renamed_from=ds.name)


def test_a_later_header_of_a_load_cannot_reach_another_dataset(ds, clients):
    ds.create("id int", dataset={"pattern": "tap"}, allow_repeats=True)
    other = Dataset(clients["stranger"], ds.db)
    other.name = "other_" + other.name
    with other.db:
        other.create("id int", dataset={"pattern": "tap"})
        parts = [{"header": each.header("b"), "data": b"id\n1\n"} for each in (ds, other)]
        clients["writer"].stream("Load", [*parts, {"last": True}])
        assert (ds.ids(), other.ids()) == ([1, 1], [])


def test_no_writer_overrides_and_each_step_records_who_took_it(ds, clients, server, cli):
    ds.create("id int", POSITIVE)
    writer = ds.through(clients["writer"])
    writer.check(lines("id", -1), "b")
    with refused("NOT_PERMITTED", "override"):
        writer.publish(override_reason="trust me")
    ds.publish(override_reason="a refund")
    batch = ds.rollback()
    assert {batch.created_by, ds.get().parts[0].staged_by, batch.audit.audited_by} == {"writer"}
    assert {batch.publication.published_by, batch.publication.rolled_back_by} == {"admin"}
    cli.env["WAPGATE_TOKEN"] = TOKENS["reader"]
    shown = cli("show", ds.name).stdout
    assert (shown.count("by writer"), shown.count("by admin")) == (3, 3)
    records = [json.loads(line) for line in server.log().splitlines() if ds.name in line]
    assert ("Rollback", "admin") in [(each["method"], each["actor"]) for each in records]


def test_a_reviewer_judges_rows_and_changes_nothing_else(ds, clients):
    ds.create("id int", POSITIVE)
    reviewer = ds.through(clients["reviewer"])
    for batch, row in [("b", -7654321), ("unwanted", -1), ("passed", 1)]:
        ds.check(lines("id", row), batch)
    assert "-7654321" in str(reviewer.get()) and "-7654321" in str(reviewer.failed_rows())
    with refused("NOT_PERMITTED", "without an override"):
        reviewer.publish("passed")
    with refused("NOT_PERMITTED", "baseline"):
        reviewer.publish(override_reason="the new normal", reset_baseline=True)
    assert reviewer.publish(override_reason="a refund").publication.published_by == "reviewer"
    assert reviewer.discard("unwanted").discarded_by == "reviewer"
    assert ds.ids() == [-7654321]

    log = ds.through(clients["reader"]).events(batch_id="b")
    assert [event.actor for event in log] == ["admin", "admin", "reviewer", "reviewer"]
    assert "7654321" not in str(log)


def test_a_caller_learns_its_own_role_and_sees_only_its_datasets(ds, clients):
    ds.create("id int")
    caller = clients["reviewer"].call("GetCaller")
    assert (caller.name, caller.role, caller.datasets) == ("reviewer", "reviewer", ["d*"])
    assert ds.name in str(clients["reader"].call("ListDatasets", page_size=500))
    assert ds.name not in str(clients["stranger"].call("ListDatasets", page_size=1))


@pytest.mark.parametrize(
    ("check", "keys", "data"),
    [
        (POSITIVE, {}, "-1,x7654321"),
        (POSITIVE, {}, "x7654321,a"),
        ("expression: {sql: 'v::int > 0'}", {}, "1,x7654321"),
        ("aggregate: {function: max, column: id, max: 5}", {}, "7654321,a"),
        (
            POSITIVE,
            {"input": {"transform": "SELECT v::int AS id, v FROM {{ input }}"}},
            "1,x7654321",
        ),
        (POSITIVE, {}, "9,x7654321"),
        ("row_count: {min: 2}, group_by: [v]", {}, "1,7654321"),
        (
            "reconcile: {query: SELECT 1, other_query: 'SELECT v FROM {{ table }}', tolerance: 1%}",
            {},
            "1,765432100",
        ),
    ],
    ids=["sample", "refusal", "error", "aggregate", "transform", "constraint", "group", "bound"],
)
def test_a_reader_sees_no_value(ds, clients, check, keys, data):
    ds.create("id int CHECK (id <> 9), v text", check, **keys)
    if ds.check(lines("id,v", data), "b").audit.passed:
        with refused("BATCH_REJECTED"):
            ds.publish()
    assert "7654321" in str(ds.through(clients["writer"]).get())
    reader = ds.through(clients["reader"])
    assert reader.get().state == pb.BATCH_STATE_REJECTED
    for seen in (reader.get(), reader.call("ListBatches"), reader.client.call("ListBatches")):
        assert "7654321" not in str(seen)


def test_a_reader_sees_how_many_rows_are_removed_but_no_partitions_name(ds, clients):
    ds.create("id int, v text", mode="replace_partitions", partition_by=["v"])
    ds.run(lines("id,v", *["1,7654321"] * 3))
    assert "7654321" in str(ds.run(lines("id,v", "2,7654321"), "b"))
    seen = ds.through(clients["reader"]).get()
    assert (seen.audit.tables[0].rows_removed, seen.publication.tables[0].rows_removed) == (3, 3)
    assert "7654321" not in str(seen)


def test_a_reader_sees_which_lines_were_skipped_but_not_their_text(ds, clients):
    ds.create("id int, v text")
    ds.run(lines("Account 7654321", "id,v", "1,x"), "b")
    (skipped,) = ds.through(clients["reader"]).get().parts[0].skipped_lines
    assert skipped.line == 1 and "7654321" not in skipped.text


@pytest.mark.parametrize("size", [1, 2, 50])
def test_lists_and_their_page_tokens_hold_only_covered_datasets(ds, clients, stack, size):
    others = []
    ds.create("id int")
    for n in range(3):
        other = stack.enter_context(Dataset(clients["stranger"], ds.db))
        other.name = "other_" + other.name
        other.create("id int")
        other.stage(numbered(1))
        ds.stage(numbered(1), f"b{n}")
        others.append(other.name)

    for method, field in [("ListContracts", "contracts"), ("ListBatches", "batches")]:
        names, token = [], None
        while token != "":
            page = clients["stranger"].call(method, page_size=size, page_token=token)
            entries, token = getattr(page, field), page.next_page_token
            assert len(entries) == size or (len(entries) < size and not token)
            assert not token.startswith("d")
            names += [getattr(each, "contract", each).dataset for each in entries]
        assert all(name.startswith("other_") for name in names)
        assert [names.count(name) for name in others] == [1, 1, 1]


def test_the_command_takes_a_token_and_no_token_is_ever_shown(ds, server, cli):
    ds.create("id int")
    assert "WAPGATE_TOKEN" in cli("show", ds.name, code=3).stderr
    cli.env["WAPGATE_TOKEN"] = TOKENS["reader"]
    assert "writer" in cli("run", ds.name, cli.file("f.csv", numbered(1)), code=3).stderr
    cli("run", ds.name, "f.csv", "--token-file", cli.file("token", TOKENS["writer"] + "\n"))
    made = cli.json("token", "new", "--role", "reader", "--datasets", "*")["token"]
    shown = cli("list", "--token", made, code=2).stderr
    shown += cli("list", "--token-file", made, code=2).stderr
    shown += cli("list", "--token-file", cli.file("token", made), code=3).stderr
    shown += server.log() + server.scrape()
    assert not any(token in shown for token in [made, *TOKENS.values()])


def test_a_long_command_takes_up_a_renewed_token(ds, cli):
    ds.create("id int")
    run = ("run", ds.name, "-", "--batch", "b", "--token-file", cli.file("token", TOKENS["writer"]))
    with cli.start(*run) as running:
        running.stdin.write(numbered(200_000).encode())
        running.stdin.flush()
        until(lambda: ds.has_open_part("b"), "the upload to begin")
        cli.file("token", TOKENS["admin"])
        errors = running.communicate()[1]
    assert running.returncode == 0, errors
    batch = ds.get()
    assert (batch.created_by, batch.publication.published_by) == ("writer", "admin")


def test_the_file_is_followed_however_it_changes(guarded, tmp_path, stack):
    made = [
        Cli("", tmp_path).json("token", f"t{n}", "--role", "reader", "--datasets", "a,b*")
        for n in range(4)
    ]
    for n, each in enumerate(made):
        (tmp_path / f"v{n}").write_text(each["entry"] + "\n")
    file = tmp_path / "tokens"
    file.symlink_to("v0")
    server = stack.enter_context(Server(database_url=guarded[1].url, tokens_file=file))
    clients = [stack.enter_context(closing(Client(server.address, m["token"]))) for m in made]
    method = next(method for method in METHODS if method.name == "ListContracts")

    def admitted():
        return [n for n, client in enumerate(clients) if not reason_of(client, method)]

    assert admitted() == [0]
    (tmp_path / "link").symlink_to("v1")
    (tmp_path / "link").rename(file)
    until(lambda: admitted() == [1], "a swapped link")
    (tmp_path / "v2").rename(file)
    until(lambda: admitted() == [2], "a renamed file")

    with file.open("a") as appended:
        appended.write(made[3]["token"] + "\n")
    until(lambda: admitted() == [2] and "line 2" in server.log(), "a broken file to be logged")
    file.unlink()
    until(lambda: admitted() == [2] and "cannot read" in server.log(), "a lost file to be logged")
    assert made[3]["token"] not in server.log()

    file.write_text(made[3]["entry"])
    until(lambda: admitted() == [3], "a new file")
    file.write_text("")
    until(lambda: admitted() == [], "the last token to be revoked")
