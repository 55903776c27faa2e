"""Signing in to the console, what it refuses other sites, and where it agrees to listen."""

from contextlib import closing
from urllib.parse import quote, urlsplit

import pytest

from harness import Client, Console, Visitor, make_certificate, numbered, refused, state, until

LINK = {"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Mode": "navigate", "Sec_Fetch_Dest": "document"}
ELSEWHERE = "https://elsewhere.example"


@pytest.fixture(scope="module")
def open_console(server):
    """Of a gate without tokens."""
    with Console(server.address) as console:
        yield console


@pytest.fixture
def rejected(ds):
    """The query that names a rejected batch."""
    ds.create("id int", "range: {column: id, min: 0}")
    ds.check(numbered(1, -4711), "b")
    return f"?dataset={ds.name}&id=b&attempt=1"


def test_a_link_leads_through_signing_in_to_its_page(team):
    ds = team.dataset()
    ds.create("id int")
    ds.run(numbered(1), "a/b c&d")
    visitor, token = Visitor(team.console.url), team.tokens["reviewer"]
    link = f"/batch?dataset={ds.name}&id=a%2Fb%20c%26d&attempt=1"
    form = visitor.get(visitor.ask(f"{link}&token={token}", **LINK).headers["Location"])
    assert form.title == "Sign in" and token not in form.link + form.body

    for wrong, words in (
        (token[:-1], "does not know"),
        ("two words", "one word"),
        ("", "one word"),
    ):
        page = visitor.submit(form, token=wrong)
        assert words in page.text and token[:-1] not in page.body and not visitor.cookie
    page = visitor.submit(form, token=f" {token}\n")
    assert page.link == link and "analytics (reviewer)" in page.text
    assert token not in page.body + team.console.log() + team.server.log()

    assert visitor.post(f"/sign-out?next={quote(link)}").title == "Sign in"
    assert not visitor.cookie


@pytest.mark.parametrize(
    "target",
    [
        ELSEWHERE,
        "//elsewhere.example",
        "/\\elsewhere.example",
        "/\t/x",
        "/\r\nA: b",
        "javascript:1",
        "/rows%2Ecsv?id=b",
    ],
)
def test_signing_in_and_out_leads_to_no_other_site(team, target):
    visitor = Visitor(team.console.url)
    for path in ("/sign-in", "/sign-out"):
        form = {"token": team.tokens["reader"]}
        answer = visitor.ask(f"{path}?next={quote(target)}", form, Origin=visitor.url)
        assert answer.headers["Location"] == "/"


def test_the_console_never_uses_a_token_of_its_own(team, stack, tmp_path):
    (tmp_path / "token").write_text(team.tokens["admin"])
    env = {"WAPGATE_TOKEN": team.tokens["admin"]}
    for flags in ([], ["--token-file", tmp_path / "token"]):
        console = stack.enter_context(Console(team.server.address, *flags, env=env))
        visitor = Visitor(console.url)
        assert visitor.get("/").title == "Sign in" and "does not use your token" in console.log()
        name = f"wapgate-{urlsplit(console.url).port}.session"
        for cookie in ("", "!", "AAAA"):
            visitor.cookie = f"{name}={cookie}"
            assert visitor.post("/discard?dataset=d&id=b&attempt=1").title == "Sign in"


def test_the_cookie_is_no_token_and_a_copy_of_it_dies_with_the_session(team):
    visitor, elsewhere = team.visitor("reviewer"), team.visitor("reviewer")
    assert visitor.cookie != elsewhere.cookie
    name, value = visitor.cookie.split("=")
    with closing(Client(team.server.address, value)) as client, refused("UNAUTHENTICATED"):
        client.call("GetCaller")

    copy = Visitor(visitor.url)
    copy.cookie = f"{name}={team.tokens['reviewer']}"
    assert copy.get("/").title == "Sign in"
    for end in (
        lambda: visitor.sign_in(team.tokens["reviewer"]),
        lambda: visitor.post("/sign-out"),
    ):
        copy.cookie = visitor.cookie
        assert "analytics (reviewer)" in copy.get("/").text
        end()
        assert "Your session has ended" in copy.get("/").text
    assert "analytics (reviewer)" in elsewhere.get("/").text


def test_the_gate_judges_a_sessions_token_each_time(team):
    ds = team.dataset()
    ds.create("id int")
    team.admit("marketing", "reviewer", "ads_*", "narrow")
    visitor = Visitor(team.console.url)
    until(lambda: visitor.sign_in("narrow").title == "No datasets", "the gate to read the token")
    assert visitor.get("/dataset", name=ds.name).status == 403
    team.revoke("marketing")
    until(lambda: "no longer knows your token" in visitor.get("/").text, "the token to be revoked")


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": ELSEWHERE},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec_Fetch_Site": "same-site"},
        LINK,
        {"Host": "rebound.example", "Origin": "http://rebound.example"},
    ],
    ids=str,
)
def test_without_tokens_another_sites_form_does_nothing(open_console, ds, rejected, headers):
    visitor = Visitor(open_console.url)
    for link in (f"/discard{rejected}", "/sign-in", "/sign-out"):
        assert visitor.ask(link, {"token": "t"}, **headers).status == 403
    assert state(ds.get()) == "REJECTED"
    assert visitor.ask(f"/discard{rejected}", {}, Sec_Fetch_Site="same-origin").status == 303
    assert state(ds.get()) == "DISCARDED"


def test_another_site_may_link_to_a_page_but_not_load_or_frame_it(open_console, ds, rejected):
    visitor = Visitor(open_console.url)
    for headers in (
        {"Host": "rebound.example"},
        {"Host": "127.0.0.1.rebound.example:8470"},
        {"Origin": ELSEWHERE},
        LINK | {"Sec_Fetch_Dest": "iframe"},
        LINK | {"Sec_Fetch_Mode": "no-cors", "Sec_Fetch_Dest": "script"},
    ):
        page = visitor.ask(f"/batch{rejected}", **headers)
        assert page.status == 403 and "-4711" not in page.body

    page = visitor.ask(f"/batch{rejected}", **LINK)
    assert "-4711" in page.text and page.headers["X-Frame-Options"] == "DENY"
    assert page.headers["Cache-Control"] == "no-store"
    assert visitor.ask(f"/rows.csv{rejected}", **LINK).headers["Location"] == f"/rows{rejected}"
    assert visitor.ask(f"/discard{rejected}", **LINK).status == 200
    assert state(ds.get()) == "REJECTED"


def test_a_body_that_is_no_form_is_not_read(open_console):
    visitor = Visitor(open_console.url)
    for headers in ({"Content_Length": "99999999"}, {"Content_Encoding": "gzip"}):
        assert visitor.ask("/sign-in", {}, Origin=visitor.url, **headers).status == 400


def test_a_requests_headers_are_limited_in_all(open_console):
    visitor = Visitor(open_console.url)
    assert visitor.ask("/livez", Cookie="other=" + "x" * 20_000).status == 200
    page = visitor.ask("/livez", **{f"X_{n}": "x" * 1000 for n in range(70)})
    assert page.status == 431 and "64 KB" in page.text


def test_with_tls_the_cookie_is_for_https_alone(team, stack, tmp_path):
    certificate, key = make_certificate(tmp_path, "console")
    flags = ["--https-cert", certificate, "--https-key", key]
    visitor = Visitor(stack.enter_context(Console(team.server.address, *flags)).url, certificate)
    answer = visitor.ask("/sign-in", {"token": team.tokens["reader"]}, Origin=visitor.url)
    name, *attributes = answer.headers["Set-Cookie"].split("; ")
    assert name.startswith("__Host-") and {"Secure", "HttpOnly", "SameSite=Lax"} < set(attributes)
    assert visitor.url.startswith("https://") and "dashboards (reader)" in visitor.get("/").text


def test_behind_a_proxy_it_answers_to_its_url_and_wants_tokens(team, server, stack):
    def visit(gate, *flags):
        url = ["--url", "https://Gate.example:443/"]
        return Visitor(stack.enter_context(Console(gate.address, *url, *flags)).url)

    proxied = {"Host": "gate.example", "Origin": "https://gate.example"}
    answer = visit(team.server).ask("/sign-in", {"token": team.tokens["reader"]}, **proxied)
    assert answer.status == 303 and "Secure" in answer.headers["Set-Cookie"]
    refusal = visit(server).ask("/", **proxied)
    assert refusal.status == 403 and "--allow-anonymous" in refusal.text
    assert visit(server, "--allow-anonymous").ask("/", **proxied).status == 200


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--listen 0.0.0.0:0", "needs TLS"),
        ("--listen 0.0.0.0:0 --allow-insecure", "--allow-http"),
        ("--listen 127.0.0.1", "HOST:PORT"),
        ("--listen 127.0.0.1:70000", "HOST:PORT"),
        ("--url http://gate.example", "needs https"),
        ("--url https://gate.example/path", "no path"),
        ("--url gate.example", "https://HOST"),
        ("--oidc-issuer https://127.0.0.1", "--oidc-client-id"),
        ("--oidc-issuer http://login.example --oidc-client-id c", "must be an https URL"),
        (
            "--oidc-issuer https://127.0.0.1 --oidc-client-id c --oidc-client-secret-file absent",
            "missing, unreadable or empty",
        ),
        ("--https-cert a.crt", "--https-key"),
        ("--https-cert absent --https-key a.key", "--https-cert names no"),
        ("--https-cert a.crt --https-key b.key", "--https-key names no"),
    ],
)
def test_it_refuses_to_start_where_it_cannot_be_safe(cli, flags, words):
    for name in "ab":
        make_certificate(cli.folder, name)
    assert words in cli("ui", *flags.split(), code=2).stderr


def test_a_second_console_does_not_share_the_port(cli, open_console):
    address = urlsplit(open_console.url).netloc
    assert "already in use" in cli("ui", "--listen", address, code=3).stderr
