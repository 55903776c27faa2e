"""The lakes file: how the gate proves who it is, whom it trusts, and that it shows no secret."""

import base64
from urllib.parse import parse_qs

import pytest

from harness import GateError, Server, make_certificate, refused, state, until
from lake.proxied import Proxied
from lake.proxy import catalog_error, reply

SECRET = "s3cr3t+&=value"
UNAUTHORIZED = catalog_error(401, "NotAuthorizedException", "who are you?")


def demand(authorization):
    return lambda request: (
        None if request.headers.get("authorization") == authorization else UNAUTHORIZED
    )


@pytest.fixture
def secure(lake, cluster, tmp_path, stack):
    """Proxies that speak TLS, with a certificate from the authority in `ca.crt`."""
    make_certificate(tmp_path, "ca")
    tls = make_certificate(tmp_path, "lake", issuer="ca")
    return Proxied(lake, cluster.create_database(), tmp_path, stack, tls)


def start(proxied, **keys):
    return proxied.start(lakes_file=proxied.lakes_file(**keys))


@pytest.mark.parametrize(
    ("trino", "header"),
    [
        ({"password": SECRET}, "Basic " + base64.b64encode(f"wapgate:{SECRET}".encode()).decode()),
        ({"token": SECRET}, f"Bearer {SECRET}"),
    ],
    ids=["password", "token"],
)
def test_tls_with_a_token_for_the_catalog_and_credentials_for_trino(
    secure, tmp_path, trino, header
):
    secure.catalog.rule, secure.trino.rule = demand(f"Bearer c-{SECRET}"), demand(header)
    trust = {"ca_file": str(tmp_path / "ca.crt")}
    server = start(secure, catalog=trust | {"token": f"c-{SECRET}"}, trino=trust | trino)
    ds = secure.dataset(server)
    ds.serve([1], "not_null: {column: id}")
    assert (state(ds.run([2])), ds.ids()) == ("PUBLISHED", [1, 2])

    ds.stage([3])
    for proxy in (secure.trino, secure.catalog):
        proxy.rule = demand("something else")
        with pytest.raises(GateError, match="LAKE_REFUSED.*401") as caught:
            ds.audit()
        assert SECRET not in caught.value.message
    assert SECRET not in server.log() + server.scrape()


@pytest.mark.parametrize("doubted", ["catalog", "trino"])
def test_nothing_is_sent_to_a_program_whose_certificate_is_not_trusted(secure, tmp_path, doubted):
    keys = {part: {"ca_file": str(tmp_path / "ca.crt")} for part in ("catalog", "trino")}
    ds = secure.dataset(start(secure, **(keys | {doubted: {"token": SECRET}})))
    with pytest.raises(GateError, match="LAKE_.*certificate"):
        ds.create("id long", "not_null: {column: id}")
    assert getattr(secure, doubted).requests == []


def test_token_files_are_read_again_and_headers_go_with_every_request(proxied, tmp_path):
    files = {part: tmp_path / part for part in ("catalog", "trino")}

    def renew(token):
        for part, file in files.items():
            file.write_text(f"{part}-{token}\n")
            getattr(proxied, part).rule = demand(f"Bearer {part}-{token}")

    renew("first")
    keys = {
        part: {"token_file": str(file), "headers": {"X-Key": f"{part}-{SECRET}"}}
        for part, file in files.items()
    }
    server = start(proxied, **keys)
    ds = proxied.dataset(server)
    ds.serve([1], "not_null: {column: id}")
    renew("second")
    assert (state(ds.run([2])), ds.ids()) == ("PUBLISHED", [1, 2])
    for part in files:
        sent = {request.headers.get("x-key") for request in getattr(proxied, part).requests}
        assert sent == {f"{part}-{SECRET}"}

    proxied.catalog.rule = lambda request: catalog_error(401, "Quoting", str(request.headers))
    with pytest.raises(GateError, match="LAKE_REFUSED.*x-key") as caught:
        ds.open("c")
    for secret in (SECRET, "catalog-second"):
        assert secret not in caught.value.message + server.log()
    files["catalog"].unlink()
    with refused("LAKE_UNAVAILABLE", str(files["catalog"])):
        ds.open("c")


class Issuer:
    """A catalog's rule that issues tokens for the right client, and demands the latest."""

    def __init__(self, path, scope):
        self.path, self.scope = path, scope
        self.issued, self.refused, self.lifetime, self.token = 0, 0, 3600, None

    def __call__(self, request):
        if request.path == self.path:
            return self._issue(request)
        if request.headers.get("authorization") != f"Bearer {self.token}":
            self.refused += 1
            return UNAUTHORIZED

    def _issue(self, request):
        form = {name: value for name, (value,) in parse_qs(request.body.decode()).items()}
        client = {"client_id": "gate", "client_secret": SECRET}
        if form != client | {"grant_type": "client_credentials", "scope": self.scope}:
            return reply({"error": "invalid_client"}, 401)
        self.issued += 1
        self.token = f"issued-token-{self.issued}"
        token = {"access_token": self.token, "token_type": "bearer", "expires_in": self.lifetime}
        return reply(token)


def test_client_credentials_get_a_token_that_is_kept_and_renewed(proxied):
    issuer = proxied.catalog.rule = Issuer("/v1/oauth/tokens", "catalog")
    keys = {"client_id": "gate", "client_secret": SECRET, "headers": {"Polaris-Realm": "eu"}}
    server = start(proxied, catalog=keys)
    ds = proxied.dataset(server)
    ds.serve([1])
    ds.open("a")
    assert (issuer.issued, issuer.refused) == (1, 0)
    assert {request.headers.get("polaris-realm") for request in proxied.catalog.requests} == {"eu"}

    issuer.token, issuer.lifetime = "revoked", 1
    assert ds.open("b") in ds.refs()
    assert issuer.issued >= 2

    issued = issuer.issued
    until(lambda: ds.open("b") and issuer.issued > issued, "a token to be renewed as it expires")
    assert issuer.refused == 1
    assert SECRET not in server.log() and "issued-token" not in server.log()


def test_the_token_may_come_from_elsewhere_and_a_wrong_secret_is_refused(proxied):
    proxied.catalog.rule = Issuer("/login", "lake:write")
    keys = {"client_id": "gate", "token_url": f"{proxied.catalog.url}/login", "scope": "lake:write"}
    ds = proxied.dataset(start(proxied, catalog=keys | {"client_secret": SECRET}))
    ds.serve([1])
    wrong = start(proxied, catalog=keys | {"client_secret": "not-" + SECRET})
    with refused("LAKE_REFUSED", "invalid_client"):
        ds.through(wrong.client).open()
    assert SECRET not in wrong.log()


@pytest.mark.parametrize(
    ("part", "keys", "word"),
    [
        ("catalog", {"url": ""}, "url"),
        ("catalog", {"url": "file:///dev/null"}, "url"),
        ("catalog", {"url": "http://catalog.invalid", "token": SECRET}, "https"),
        ("catalog", {"url": "http://127.0.0.1.invalid", "token": SECRET}, "https"),
        ("catalog", {"tokne": SECRET}, "no such key"),
        ("catalog", {"token": [SECRET]}, "token"),
        ("catalog", {"client_secret": SECRET}, "client_id"),
        ("catalog", {"token": SECRET, "client_id": "a", "client_secret": SECRET}, "token"),
        ("catalog", {"ca_file": "/no/such/file"}, "ca_file"),
        ("catalog", {"token_file": "/no/such/file"}, "token_file"),
        ("catalog", {"token_file": __file__, "token": SECRET}, "not both"),
        ("catalog", {"sigv4": {"region": "eu-west-1"}}, "service"),
        ("catalog", {"sigv4": {"service": "glue"}}, "region"),
        ("catalog", {"sigv4": {"service": "glue", "region": "a"}, "token": SECRET}, "only one"),
        ("catalog", {"headers": {"X-Key": f"{SECRET}\r\nHost: a"}}, "one line"),
        ("catalog", {"headers": {f"X-Key: {SECRET}": "a"}}, "name of a header"),
        ("trino", {"headers": {"x-trino-time-zone": "Asia/Tokyo"}}, "sets it itself"),
        ("trino", {"url": "http://trino.invalid", "password": SECRET}, "https"),
        ("trino", {"password": SECRET, "token": SECRET}, "password"),
        ("trino", {"catalog": ""}, "catalog"),
    ],
)
def test_a_faulty_file_stops_the_server_and_shows_no_secret(
    lake, replica, tmp_path, part, keys, word
):
    with pytest.raises(RuntimeError, match="exited") as caught:
        replica(lakes_file=lake.write_file(tmp_path / "lakes.yaml", **{part: keys}))
    assert word in str(caught.value) and SECRET not in str(caught.value)


@pytest.mark.parametrize("text", [None, f"local: {{catalog: {{token: '{SECRET}", f"[{SECRET}]"])
def test_a_file_that_cannot_be_read_stops_the_server(replica, tmp_path, text):
    path = tmp_path / "lakes.yaml"
    if text:
        path.write_text(text)
    with pytest.raises(RuntimeError, match="exited") as caught:
        replica(lakes_file=path)
    assert "lakes" in str(caught.value) and SECRET not in str(caught.value)


def test_a_replica_without_the_lake_refuses_its_datasets(proxied, stack):
    ds = proxied.dataset()
    ds.serve([1])
    unaware = stack.enter_context(Server(database_url=proxied.database.url))
    with refused("LAKE_REFUSED", "local", "--lakes-file"):
        ds.through(unaware.client).open()
