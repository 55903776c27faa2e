"""The gate takes the tokens of a real OpenID provider."""

import hashlib
import re
import secrets
import signal
from contextlib import closing

import grpc
import pytest
import yaml
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc

from harness import (
    Cli,
    Client,
    Console,
    GateError,
    Server,
    Visitor,
    numbered,
    refused,
    state,
    until,
)
from harness.paths import ROOT
from harness.provider import Provider

RULES = [
    {"groups": "platform", "role": "admin", "datasets": "*"},
    {"groups": "audit", "role": "reviewer", "datasets": "d*"},
    {"groups": "ref", "role": "admin", "datasets": "*", "schemas": "ref"},
    {"groups": "owners", "role": "admin", "datasets": "d*", "schemas": "*"},
    {"groups": "staff", "role": "reader", "datasets": "*"},
    {"groups": "sales", "role": "admin", "datasets": "sales_*", "schemas": ["sales", "ref:read"]},
]


def settings(folder, url, **keys):
    issuer = {"name": "company", "url": url, "audience": "wapgate", "rules": RULES} | keys
    (folder / "oidc.yaml").write_text(yaml.safe_dump({"issuers": [issuer]}))
    return folder / "oidc.yaml"


def whoami(gate, token):
    """The caller's name, or the reason for a refusal."""
    with closing(Client(gate.address, token)) as client:
        try:
            return client.call("GetCaller").name
        except GateError as error:
            return error.reason


def actor(sub):
    return f"{sub}@example.com (company {hashlib.sha256(sub.encode()).hexdigest()[:8]})"


@pytest.fixture(scope="module")
def provider():
    with Provider() as provider:
        yield provider


@pytest.fixture(scope="module")
def gate(provider, database, tmp_path_factory):
    """It has no tokens file."""
    oidc_file = settings(tmp_path_factory.mktemp("gate"), provider.url)
    with Server(database_url=database.url, oidc_file=oidc_file) as gate:
        yield gate


@pytest.fixture
def person(provider, gate, stack):
    def sign_in(sub, *groups, **claims):
        provider.add_user(sub, *groups, **claims)
        return stack.enter_context(closing(Client(gate.address, provider.token(sub))))

    return sign_in


def test_the_log_names_people_and_nobody_approves_their_own_batch(ds, gate, person, tmp_path):
    ann, bob = ds.through(person("ann", "platform")), ds.through(person("bob", "platform"))
    ann.create("id int", dataset={"approval": "required"})
    assert state(ann.check(numbered(3), "b")) == "WAITING"
    renamed = ds.through(person("ann", "platform", email="someone.else@example.com"))
    for stager in ann, renamed:
        with refused("NOT_PERMITTED", "someone who did not stage it"):
            stager.call("Approve", batch_id="b")
    bob.call("Approve", batch_id="b")
    assert ds.ids() == [1, 2, 3]

    assert {event.actor for event in ds.events()} == {actor("ann"), actor("bob")}
    assert {event.actor for event in ds.events(actor="bob@example.com")} == {actor("bob")}
    token = bob.client.metadata[0][1].split()[1]
    cli = Cli(gate.address, tmp_path)
    saved_by_windows = cli.file("token", f"{token}\r\n".encode("utf-8-sig"))
    assert actor("bob") in cli("log", ds.name, "--token-file", saved_by_windows).stdout
    assert token not in cli("list", "--token", token, code=2).stderr
    assert actor("bob") in gate.log()
    assert token.split(".")[2] not in gate.log()


def test_each_rule_holds_for_its_own_datasets_and_schemas(ds, person):
    ds.create("id int")
    ds.run(numbered(1), "b")
    ds.sql("CREATE SCHEMA sales")
    cat = person("cat", "staff", "sales")
    table = {"name": "t", "mode": "append", "columns": [{"name": "id", "type": "int"}]}

    def apply(dataset, target):
        contract = {"dataset": dataset, "tables": [table | {"target": target}]}
        cat.call("ApplyContract", yaml=yaml.safe_dump(contract))

    apply("sales_eu", "sales.eu")
    with refused("NOT_PERMITTED", ds.schema):
        apply("sales_us", f"{ds.schema}.us")
    with refused("NOT_PERMITTED"):
        apply("stock", "sales.stock")
    assert state(ds.through(cat).get()) == "PUBLISHED"
    with refused("NOT_PERMITTED"):
        ds.through(cat).rollback()
    with refused("NOT_PERMITTED"):
        ds.through(cat).failed_rows()
    # This admin's rule covers the dataset's name, but not its schema. The reader's rule does.
    walled = ds.through(person("kim", "staff", "ref"))
    assert state(walled.get()) == "PUBLISHED"
    with refused("NOT_PERMITTED"):
        walled.failed_rows()
    listed = {each.dataset for each in cat.call("ListDatasets").datasets}
    assert listed >= {ds.name, "sales_eu"}


def test_one_more_group_takes_no_right_away(ds, gate, provider, person, tmp_path):
    ds.sql("CREATE TABLE t (id int)")
    provider.add_user("lee", "ref", "owners")  # The first of these rules has a wall around ref.
    cli = Cli(gate.address, tmp_path)
    lee = ["--token-file", cli.file("token", provider.token("lee"))]
    assert (
        f"the table {ds.schema}.t"
        in cli("init", "--table", f"{ds.schema}.t", "--dataset", ds.name, *lee).stdout
    )
    contract = cli.file("contract.yaml", ds.contract(ds.table("t", "range: {column: id, min: 0}")))
    rows = cli.file("rows.csv", "id\n-1\n" + "1234567\n" * 99_999)  # It takes several messages.
    assert "1 of 100000 rows offends" in cli("check", contract, rows, *lee, code=1).stdout
    cli("apply", contract, *lee)
    admin = ds.through(person("max", "platform"))
    assert [event.actor for event in admin.events()] == [actor("lee")] * 2
    with refused("NOT_PERMITTED", "wall"):
        ds.through(person("ned", "ref", "sales")).apply(ds.table("t"))

    admin.check(numbered(1, -1))
    alone, also_staff, reader = (
        person("max", *groups).call("ListBatches")
        for groups in (["platform"], ["platform", "staff"], ["staff"])
    )
    assert alone == also_staff != reader


def test_the_console_offers_what_the_rules_allow_on_each_dataset(ds, provider, gate, stack):
    ds.create("id int", dataset={"approval": "required"})
    ds.check(numbered(1), "b")
    console = stack.enter_context(Console(gate.address))
    offered = {}
    for sub, *groups in ("ida", "staff", "sales"), ("jon", "staff", "sales", "audit"):
        provider.add_user(sub, *groups)
        visitor = Visitor(console.url)
        visitor.sign_in(provider.token(sub))
        page = visitor.get("/batch", dataset=ds.name, id="b")
        assert actor(sub) in page.text
        offered[sub] = "/approve?" in page.body
    assert offered == {"ida": False, "jon": True}


def test_what_is_refused_and_why(provider, gate, person, stack):
    with refused("UNAUTHENTICATED", "needs a token"):
        gate.client.call("ListDatasets")
    reflect = reflection_pb2_grpc.ServerReflectionStub(gate.client.channel).ServerReflectionInfo
    with pytest.raises(grpc.RpcError, match="UNIMPLEMENTED"):
        next(reflect(iter([reflection_pb2.ServerReflectionRequest(list_services="")])))
    with refused("NOT_PERMITTED", "no rule", actor("dan")):
        person("dan", "visitors").call("GetCaller")
    with refused("NOT_PERMITTED", "no claim `groups`"):
        person("dan", groups=None).call("GetCaller")
    with refused("UNAUTHENTICATED", "verified `email`"):
        person("eve", "platform", email_verified=False).call("GetCaller")

    many = [secrets.token_hex(20) for _ in range(250)]
    large = person("fay", "staff", *many)
    assert len(large.metadata[0][1]) > 14_000
    assert large.call("GetCaller").role == "reader"

    provider.add_user("gus", "staff")
    provider.add_client("wiki")
    stranger = stack.enter_context(Provider())
    stranger.add_user("gus", "staff")
    sound = provider.token("gus")
    assert whoami(gate, sound) == actor("gus")
    other_signature = provider.token("gus", "wiki").rpartition(".")[2]
    for token, why in [
        (provider.token("gus", "wiki"), "audience must be 'wapgate'"),
        (stranger.token("gus"), "issuer"),
        (f"{sound.rpartition('.')[0]}.{other_signature}", "signature"),
        ("wapgate_token_0", "only signed tokens"),
    ]:
        with closing(Client(gate.address, token)) as client, refused("UNAUTHENTICATED", why):
            client.call("GetCaller")
    assert "/jwks" not in stranger.requests()


def test_keys_rotate_and_a_stalled_provider_stops_nobody_whose_key_is_known(
    replica, stack, tmp_path
):
    provider = stack.enter_context(Provider())
    provider.add_user("ann", "staff")
    provider.add_client("wapgate", id_token_signed_response_alg="ES256")
    tokens = {}
    for key in "ec-3", "ec-2", "ec-1":
        provider.use_keys(key)
        tokens[key] = provider.token("ann")
    own = f"ann@example.com reader * sha256:{hashlib.sha256(b'a.b.c').hexdigest()}"
    (tmp_path / "tokens").write_text(own, "utf-8-sig")
    gate = replica(oidc_file=settings(tmp_path, provider.url), tokens_file=tmp_path / "tokens")
    eager = replica(oidc_file=settings(tmp_path, provider.url, refresh_keys="1s"))
    assert [whoami(each, tokens["ec-1"]) for each in (gate, eager)] == [actor("ann")] * 2

    provider.use_keys("ec-2")
    assert whoami(gate, tokens["ec-2"]) == actor("ann")
    assert whoami(gate, tokens["ec-1"]) == "UNAUTHENTICATED"
    until(lambda: whoami(eager, tokens["ec-1"]) == "UNAUTHENTICATED", "the removed key to lapse")

    provider.use_keys("ec-3", "ec-2")
    provider.process.send_signal(signal.SIGSTOP)
    assert whoami(gate, tokens["ec-3"]) == "ISSUER_UNAVAILABLE"
    assert whoami(gate, tokens["ec-2"]) == actor("ann")
    assert whoami(gate, "a.b.c") == "ann@example.com"
    provider.process.send_signal(signal.SIGCONT)
    until(lambda: whoami(gate, tokens["ec-3"]) == actor("ann"), "the new key to be fetched")


def test_a_provider_that_names_another_issuer_is_not_believed(provider, replica, tmp_path):
    gate = replica(oidc_file=settings(tmp_path, provider.url + "/"))
    until(lambda: f"names the issuer '{provider.url}'" in gate.log(), "the mistake to be logged")
    assert "keys loaded" not in gate.log()
    provider.add_user("ivy", "staff")
    client = Client(gate.address, provider.token("ivy"))
    with closing(client), refused("UNAUTHENTICATED", "by a final slash"):
        client.call("GetCaller")


def test_the_first_example_in_the_docs_works(provider, replica, tmp_path):
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/sign-in.md").read_text(), re.DOTALL)[1]
    (tmp_path / "oidc.yaml").write_text(example.replace("https://login.example.com", provider.url))
    provider.add_user("hal", "sales-analysts")
    gate = replica(oidc_file=tmp_path / "oidc.yaml")
    with closing(Client(gate.address, provider.token("hal"))) as client:
        caller = client.call("GetCaller")
    assert (caller.role, caller.datasets) == ("reviewer", ["sales_*"])
