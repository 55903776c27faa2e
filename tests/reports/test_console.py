"""The console in a browser, on the history of `scripts/demo --ui`."""

import csv
import html
import json
import os
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

from harness import (
    Console,
    Receiver,
    Server,
    background,
    numbered,
    state,
    until,
    write_webhooks,
)
from harness.paths import BUILD, ROOT, environment
from harness.provider import Provider
from reports.browsing import DESKTOP, look, sign_in


@pytest.fixture(scope="module")
def message(team, tmp_path_factory):
    """Sends the history, through a replica that has a webhook. This is the last that it got."""
    with Receiver() as receiver:
        hook = {"url": receiver.url, "events": ["rejected"]}
        with Server(
            database_url=team.database.url,
            tokens_file=team.tokens_file,
            webhooks_file=write_webhooks(tmp_path_factory.mktemp("hooks"), chat=hook),
            console_url=team.console.url,
        ) as server:
            env = environment(WAPGATE_SERVER=server.address, WAPGATE_TOKEN=team.tokens["admin"])
            env["PATH"] = f"{BUILD / 'bin'}:{env['PATH']}"
            subprocess.run([ROOT / "examples/console/history"], env=env, check=True)
            return max((post.json for post in receiver.wait_for(3)), key=lambda body: body["url"])


@pytest.fixture
def page(browser):
    """The test fails if a page breaks its content policy, or asks another host for anything."""
    context = browser.new_context(viewport=DESKTOP)
    page = context.new_page()
    links, complaints = [], []
    page.on("request", lambda request: links.append(request.url))
    page.on("console", lambda line: complaints.append(line.text))
    yield page
    context.close()
    assert {urlsplit(link).hostname for link in links} <= {"127.0.0.1", "localhost"}
    assert [each for each in links if "wapgate_token_" in each] == []
    broken = [each for each in complaints if "Content Security Policy" in each]
    assert [each for each in broken if "frame-ancestors" not in each] == []


@pytest.fixture
def open_other_site(page, tmp_path):
    """Shows markup as a page of `localhost`, which to a browser is another site than 127.0.0.1."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        background(site.serve_forever, 0.01)

        def show(markup):
            (tmp_path / "index.html").write_text(markup)
            page.goto(f"http://localhost:{site.server_port}")

        yield show
        site.shutdown()


def press(page, label):
    """Tabs to the link or button with this text, and follows it."""
    for _ in range(120):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.innerText") == label:
            with page.expect_navigation():
                return page.keyboard.press("Enter")
    pytest.fail(f"the keyboard does not reach {label}")


def test_from_the_webhooks_link_to_the_served_rows_by_keyboard(
    team, message, page, open_other_site, stack
):
    warehouse = stack.enter_context(team.database.but())
    gift_cards = "SELECT id::text FROM shop.sales WHERE status = 'gift_card'"
    chat = f'<a href="{html.escape(message["url"])}">Review</a>'
    open_other_site(chat)
    press(page, "Review")
    look(page, "sign-in")
    sign_in(page, team.tokens["reviewer"])
    assert page.url == message["url"] and page.title().startswith("Rejected: sales")
    assert page.evaluate("document.cookie") == ""

    # The next link from the chat finds the person signed in.
    open_other_site(chat)
    press(page, "Review")
    assert page.locator("#problems .failed .name").all_inner_texts() == ["known_status", "volume"]
    look(page, "batch")
    if picture := os.environ.get("WAPGATE_CONSOLE_PICTURE"):
        height = page.locator("#rows tbody tr").nth(4).bounding_box()["y"]
        area = {"x": 0, "y": 0, "width": DESKTOP["width"], "height": height}
        page.screenshot(path=picture, clip=area, full_page=True)

    press(page, page.locator("#rows .choices a", has_text="known_status").inner_text())
    offenders = page.locator("tbody td:nth-child(3)").all_inner_texts()
    look(page, "rows")
    press(page, "Next rows")
    offenders += page.locator("tbody td:nth-child(3)").all_inner_texts()
    with page.expect_download() as download:
        page.get_by_text("Download for a spreadsheet").press("Enter")
    with open(download.value.path(), encoding="utf-8-sig") as file:
        assert [row["id"] for row in csv.DictReader(file)] == offenders
    assert len(offenders) > 100 and warehouse.sql(gift_cards) == []

    page.goto(message["url"])
    press(page, "Publish with an override…")
    assert "760 rows in shop.sales" in page.inner_text("form.confirm")
    reason = "Gift cards are new, and <b>sold well</b>"
    page.get_by_label("Your reason").fill(reason)
    look(page, "override")
    press(page, "Publish with an override")
    assert page.title().startswith("Published: sales")
    assert sorted(key for (key,) in warehouse.sql(gift_cards)) == sorted(offenders)

    press(page, "sales")
    entry = page.locator("#log tr", has_text="overridden").first.inner_text()
    assert "analytics" in entry and reason in entry and "known_status" in entry
    assert page.locator("#measures figure").count() == 3
    look(page, "dataset")
    press(page, "Sign out")
    assert page.title().startswith("Sign in")


def test_the_first_page_and_an_error_fit_a_phone_with_long_names(team, message, page):
    ds = team.dataset()
    ds.create("id int", "range: {column: id, min: 0}")
    ds.check(numbered(1, -1), "w" * 200)
    page.goto(team.console.url)
    sign_in(page, team.tokens["admin"])
    until(lambda: page.reload() and "stock" in page.inner_text("#attention"), "stock to be stale")
    assert "prices" in page.inner_text("#datasets")
    look(page, "first")
    for label in (ds.name, "w" * 200, "Discard…"):
        press(page, label)
        look(page, f"long-{label[:4]}")
    page.goto(f"{team.console.url}/dataset?name={'w' * 200}")
    assert page.title().startswith("Not found")
    look(page, "error")


def test_without_tokens_another_site_can_neither_frame_it_nor_send_a_form(
    server, ds, page, open_other_site, stack
):
    ds.create("id int", "range: {column: id, min: 0}")
    ds.check(numbered(1, -1), "b")
    console = stack.enter_context(Console(server.address))
    link = f"{console.url}/discard?dataset={ds.name}&id=b&attempt=1"
    with page.expect_response(link) as framed:
        open_other_site(
            f'<form method="post" action="{link}"><button>Go</button></form><iframe src="{link}">',
        )
    assert framed.value.status == 403
    press(page, "Go")
    assert page.title().startswith("Not permitted") and state(ds.get()) == "REJECTED"
    page.goto(link)
    press(page, "Discard")
    assert state(ds.get()) == "DISCARDED"


def test_from_a_link_through_the_provider_and_out_again(
    team, page, open_other_site, stack, tmp_path
):
    provider = stack.enter_context(Provider())
    provider.add_user("analyst", "analysts")
    provider.add_user("guest")
    rule = {"groups": ["analysts"], "role": "reviewer", "datasets": ["*"]}
    issuer = {"name": "company", "url": provider.url, "audience": "console", "rules": [rule]}
    (tmp_path / "oidc.yaml").write_text(json.dumps({"issuers": [issuer]}))
    gate = stack.enter_context(
        Server(database_url=team.database.url, oidc_file=tmp_path / "oidc.yaml")
    )
    flags = ["--oidc-issuer", provider.url, "--oidc-client-id", "console"]
    # By this name, the console is another site than the provider.
    url = stack.enter_context(Console(gate.address, *flags)).url.replace("127.0.0.1", "localhost")
    provider.add_client("console", f"{url}/oidc/callback")
    link = f"{url}/log?dataset={(ds := team.dataset()).name}"
    ds.create("id int")

    def log_in(button, sub):
        page.get_by_role("link", name=button).click()
        page.get_by_label("User").fill(sub)
        page.get_by_role("button", name="Log in").click()
        page.wait_for_url(f"{url}/**")

    open_other_site(f'<a href="{link}">Review</a>')
    press(page, "Review")
    look(page, "sign-in-provider")
    log_in("Sign in with", "guest")
    assert page.title().startswith("No access")
    look(page, "no-access")
    log_in("as someone else", "analyst")
    assert page.url == link and "analyst@example.com" in page.inner_text("#caller")
    assert page.evaluate("document.cookie") == ""
    look(page, "signed-in")

    # The provider remembers the person, and asks all the same.
    press(page, "Sign out")
    log_in("Sign in with", "analyst")
    assert page.url == link
