"""The console signs people in through a real provider."""

import json
import socket
import ssl
from contextlib import ExitStack, closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

import pytest

from harness import (
    Client,
    Console,
    Server,
    Team,
    Visitor,
    background,
    make_certificate,
    numbered,
    refused,
    until,
)
from harness.provider import Provider

SECRET = "a secret: 100% +/&"
ANOTHER_SITE = {
    "Sec_Fetch_Site": "cross-site",
    "Sec_Fetch_Mode": "navigate",
    "Sec_Fetch_Dest": "document",
}


@pytest.fixture(scope="module")
def company(team: Team, tmp_path_factory):
    """A provider, and a replica of the team's gate that admits its group `analysts`."""
    folder = tmp_path_factory.mktemp("company")
    (folder / "secret").write_text(f"{SECRET}\r\n", "utf-8-sig")
    with ExitStack() as stack:
        provider = stack.enter_context(Provider())
        provider.add_user("analyst", "analysts")
        issuer = {
            "name": "company",
            "url": provider.url,
            "audience": "console",
            "rules": [{"groups": ["analysts"], "role": "reviewer", "datasets": ["*"]}],
        }
        (folder / "oidc.yaml").write_text(json.dumps({"issuers": [issuer]}))
        gate = stack.enter_context(
            Server(
                database_url=team.database.url,
                tokens_file=team.tokens_file,
                oidc_file=folder / "oidc.yaml",
            )
        )
        yield SimpleNamespace(provider=provider, gate=gate, secret_file=folder / "secret")


@pytest.fixture
def start(company, stack):
    """Starts a console, and registers it with the provider."""

    def console(*flags, client_id="console", **client):
        url = company.provider.url
        flags = ("--oidc-issuer", url, "--oidc-client-id", client_id, *flags)
        started = stack.enter_context(Console(company.gate.address, *flags))
        company.provider.add_client(client_id, f"{started.url}/oidc/callback", **client)
        return started

    return console


def begin(visitor, link="/"):
    """The address at the provider, to which the button on the way to `link` leads."""
    page = visitor.get(link)
    (button,) = (to for label, to in page.links().items() if label.startswith("Sign in"))
    return visitor.ask(button).headers["Location"]


def query(url):
    return dict(parse_qsl(urlsplit(url).query))


def changed(url, **values):
    """A value of None is left out."""
    fields = {name: value for name, value in (query(url) | values).items() if value is not None}
    return f"{url.split('?')[0]}?{urlencode(fields)}"


def come_back(visitor, url):
    answer = visitor.ask(url.removeprefix(visitor.url), **ANOTHER_SITE)
    return visitor.get(answer.headers["Location"]) if answer.status == 303 else answer


def sign_in(company, visitor, sub="analyst", link="/"):
    return come_back(visitor, company.provider.log_in(begin(visitor, link), sub))


def rejected_batch(team):
    ds = team.dataset()
    ds.create("id int", "range: {column: id, min: 0}")
    ds.check(numbered(1, -1), "b")
    return ds, f"/batch?dataset={ds.name}&id=b&attempt=1"


def test_a_link_leads_through_the_provider_and_the_log_has_the_name(team, company, start):
    console = start("--oidc-client-secret-file", company.secret_file, secret=SECRET)
    ds, link = rejected_batch(team)
    visitor = Visitor(console.url)
    first_tab, second_tab = begin(visitor, link), begin(visitor)
    asked = query(first_tab)
    assert asked["code_challenge_method"] == "S256" and "prompt" not in asked
    assert asked["scope"] == "openid profile email groups"
    assert all(asked[key] != query(second_tab)[key] for key in ("state", "nonce", "code_challenge"))

    page = come_back(visitor, company.provider.log_in(first_tab, "analyst"))
    assert page.link == link and "analyst@example.com" in page.text and "(reviewer)" in page.text
    visitor.submit(visitor.get(page.links()["Publish with an override…"]), reason="It is a refund")
    assert ds.get().publication.override_reason == "It is a refund"
    log = visitor.get("/log", dataset=ds.name).rows()
    assert "analyst@example.com" in " ".join(log[0])

    for cookie in visitor.cookie.split("; "):
        client = Client(company.gate.address, cookie.split("=")[1])
        with closing(client), refused("UNAUTHENTICATED"):
            client.call("GetCaller")

    copy = Visitor(console.url)
    copy.cookie = visitor.cookie
    assert copy.get(link).link == link
    assert visitor.post("/sign-out").title == "Sign in"
    assert "session has ended" in copy.get(link).text
    again = begin(visitor)
    assert query(again)["prompt"] == "login"
    come_back(visitor, company.provider.log_in(again, "analyst"))
    assert "afresh" not in visitor.cookie and console.log() == ""


def test_a_link_comes_back_unchanged_whatever_its_batch_is_called(team, company, start):
    ds, _ = rejected_batch(team)
    visitor = Visitor(start().url)
    for batch in "orders/2025-03-10|eu", "2025-03-10T00:00:00+00:00", "a b;c&d":
        ds.check(numbered(1), batch)
        link = f"/batch?dataset={ds.name}&id={quote(batch, safe='')}&attempt=1"
        page = sign_in(company, visitor, link=link)
        assert (page.status, page.link) == (200, link)
        visitor.post("/sign-out")


def test_the_secret_goes_in_the_form_if_the_provider_takes_it_only_there(company, stack):
    provider = stack.enter_context(Provider(client_auth="client_secret_post"))
    provider.add_user("analyst", "analysts")
    flags = ["--oidc-issuer", provider.url, "--oidc-client-id", "console"]
    flags += ["--oidc-client-secret-file", company.secret_file]
    visitor = Visitor(stack.enter_context(Console(company.gate.address, *flags)).url)
    provider.add_client(
        "console",
        f"{visitor.url}/oidc/callback",
        secret=SECRET,
        token_endpoint_auth_method="client_secret_post",
    )
    # The console has got an ID token, though this gate does not know its issuer.
    page = come_back(visitor, provider.log_in(begin(visitor), "analyst"))
    assert "You signed in as analyst@example.com" in page.text


def test_only_the_answer_to_this_browsers_own_attempt_is_taken(company, start):
    console, log_in = start(), company.provider.log_in
    visitor, other = Visitor(console.url), Visitor(console.url)
    others = log_in(begin(other), "analyst")
    for tamper, words in (
        (lambda url: others, "did not begin in this browser"),
        (lambda url: changed(log_in(url, "analyst"), state=None), "did not begin in this browser"),
        (lambda url: changed(others, state=query(url)["state"]), "invalid_grant"),
        (lambda url: log_in(changed(url, nonce="other"), "analyst"), "belongs to another sign-in"),
        (
            lambda url: changed(log_in(url, "analyst"), iss="https://a.example"),
            "does not come from",
        ),
        (lambda url: changed(log_in(url, "analyst"), iss=None), "does not come from"),
        (lambda url: changed(log_in(url, "analyst"), code=None), "without a code"),
        (
            lambda url: changed(log_in(url, "nobody"), error_description="<b>"),
            "<b> (access_denied)",
        ),
    ):
        page = come_back(visitor, tamper(begin(visitor)))
        assert page.title == "Sign in" and words in page.text and "<b>" not in page.body
        assert "session" not in visitor.cookie

    for target, reached in (("//a.example", "/"), ("/rows.csv?id=b", "/rows?id=b")):
        visitor = Visitor(console.url)
        away = visitor.ask(f"/oidc/start?{urlencode({'next': target})}").headers["Location"]
        back = log_in(away, "analyst").removeprefix(console.url)
        assert visitor.ask(back, **ANOTHER_SITE).headers["Location"] == reached
    assert other.ask("/oidc/start", **ANOTHER_SITE).headers["Location"].startswith("/sign-in")

    for _ in range(20):
        other.ask("/oidc/start")
    assert other.cookie.count("attempt") <= 4
    assert "analyst@example.com" in visitor.get("/").text


def test_someone_whom_no_rule_admits_is_told_so_and_can_use_another_account(company, start):
    company.provider.add_user("guest", "visitors")
    visitor = Visitor(start().url)
    page = sign_in(company, visitor, "guest")
    assert (page.status, page.title) == (403, "No access") and "guest@example.com" in page.text
    assert "session" not in visitor.cookie
    away = visitor.ask(page.links()["Sign in again, or as someone else"]).headers["Location"]
    assert query(away)["prompt"] == "login"
    assert "(reviewer)" in come_back(visitor, company.provider.log_in(away, "analyst")).text

    company.provider.add_user("busy", "analysts", *(f"{n:040}" for n in range(500)))
    assert "fewer groups" in sign_in(company, Visitor(visitor.url), "busy").text


def test_a_session_is_renewed_for_as_long_as_the_provider_agrees(company, start):
    provider, console = company.provider, start(refresh=True, lifetime=3)
    visitors = {sub: Visitor(console.url) for sub in ("stays", "moves", "leaves")}
    for sub, visitor in visitors.items():
        provider.add_user(sub, "analysts")
        assert f"{sub}@example.com" in sign_in(company, visitor, sub).text
    provider.add_user("stays", "analysts", email="renamed@example.com")
    provider.add_user("moves", "visitors")
    provider.remove_user("leaves")
    until(lambda: "renamed@example.com" in visitors["stays"].get("/").text, "a renewal")
    until(lambda: visitors["moves"].get("/").title == "Sign in", "the rules to be applied again")
    until(lambda: "session has ended" in visitors["leaves"].get("/").text, "the session to end")
    # The provider takes each of a public client's refresh tokens only once.
    provider.add_user("stays", "analysts")
    until(lambda: "stays@example.com" in visitors["stays"].get("/").text, "a second renewal")
    assert console.log() == ""


def test_a_session_goes_on_when_a_renewal_fails_by_the_consoles_fault(company, start, tmp_path):
    (secret := tmp_path / "secret").write_text(SECRET)
    console = start("--oidc-client-secret-file", secret, secret=SECRET, refresh=True, lifetime=8)
    visitor = Visitor(console.url)
    sign_in(company, visitor)
    secret.write_text("outdated")
    until(lambda: visitor.ask("/sign-in") and "not renewed" in console.log(), "a try at renewal")
    assert "analyst@example.com" in visitor.get("/").text


def test_a_form_outlasts_a_token_that_cannot_be_renewed(team, company, start):
    ds, link = rejected_batch(team)
    visitor = Visitor(start(lifetime=3).url)
    colleague = team.visitor("reviewer")  # Who gets the same form, and has time for it.
    form = colleague.get(colleague.get(link).links()["Publish with an override…"])
    sign_in(company, visitor)
    until(lambda: "session has ended" in visitor.get(link).text, "the token to expire")
    kept = visitor.submit(form, reason="It is a refund")
    assert kept.title == "You are signed out" and "It is a refund" in kept.text and ds.ids() == []
    company.provider.add_client("console", f"{visitor.url}/oidc/callback")
    sign_in(company, visitor)
    visitor.submit(kept, reason="It is a refund")
    assert ds.get().publication.override_reason == "It is a refund"


def test_a_wrong_setting_is_named_on_the_page_and_in_the_log(team, company, start, stack):
    console = start("--oidc-client-secret-file", company.secret_file, secret="another")
    page = sign_in(company, Visitor(console.url))
    assert (
        page.status == 502 and "invalid_client" in page.text and "invalid_client" in console.log()
    )
    assert SECRET not in page.text + console.log()

    console = start(client_id="unknown-to-the-gate")
    page = sign_in(company, Visitor(console.url))
    assert page.title == "No access" and "gate refused the provider's ID token" in console.log()

    closed = stack.enter_context(socket.socket())
    closed.bind(("127.0.0.1", 0))
    for issuer, words in (
        (f"{company.provider.url}/", "calls itself"),
        (f"{company.provider.url}/realm", "answered 404"),
        (f"http://127.0.0.1:{closed.getsockname()[1]}", "cannot read"),
    ):
        flags = ["--oidc-issuer", issuer, "--oidc-client-id", "console"]
        console = stack.enter_context(Console(company.gate.address, *flags))
        visitor = Visitor(console.url)
        assert words in visitor.get("/oidc/start").text and words in console.log()
    assert "dashboards (reader)" in visitor.sign_in(team.tokens["reader"]).text


def test_a_providers_certificate_must_be_trusted(company, stack, tmp_path):
    certificate, key = make_certificate(tmp_path, "provider")
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    files = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), handler))
    files.socket = tls.wrap_socket(files.socket, server_side=True)
    background(files.serve_forever, 0.01)
    stack.callback(files.shutdown)
    url = f"https://127.0.0.1:{files.server_port}"
    (tmp_path / ".well-known").mkdir()

    def answer(token_endpoint, *flags):
        metadata = {
            "issuer": url,
            "authorization_endpoint": f"{url}/auth?tenant=1",
            "token_endpoint": token_endpoint,
        }
        (tmp_path / ".well-known/openid-configuration").write_text(json.dumps(metadata))
        flags = ("--oidc-issuer", url, "--oidc-client-id", "console", *flags)
        with Console(company.gate.address, *flags) as console:
            return Visitor(console.url).ask("/oidc/start")

    assert "certificate" in answer(url).text
    assert (
        "no token_endpoint with https"
        in answer(company.provider.url, "--oidc-ca", certificate).text
    )
    away = answer(url, "--oidc-ca", certificate, "--oidc-scopes", "email,roles").headers["Location"]
    assert (query(away)["tenant"], query(away)["scope"]) == ("1", "openid email roles")
