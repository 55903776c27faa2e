"""What the console's pages show, and the file that they offer."""

import http.client
import os
import re
import signal

import pytest
import yaml

from harness import Console, Team, Visitor, lines, numbered
from harness.paths import ROOT

POSITIVE = "name: positive, range: {column: id, min: 0}"
MARKUP = "<script>alert(1)</script>\"'&amp;"


@pytest.fixture(scope="module")
def console(server):
    with Console(server.address) as console:
        yield console


@pytest.fixture
def visitor(console):
    return Visitor(console.url)


def walk(visitor, page, section, label):
    """The rows of a section, and of the pages that its link leads on to."""
    rows = page.section(section).rows()
    while link := page.section(section).links().get(label):
        page = visitor.get(link)
        assert page.status == 200 and page.section(section).rows()
        rows += page.section(section).rows()
    return rows


def test_the_first_page_puts_what_would_fire_an_alert_first(database, stack, tmp_path):
    (alerts, *_) = yaml.safe_load((ROOT / "helm/wapgate/files/alerts.yaml").read_text())["groups"]
    (rule,) = [rule for rule in alerts["rules"] if rule["alert"] == "WapgateBatchStuck"]
    limit = int(re.search(r"> (\d+) \* 3600", rule["expr"])[1]) * 60
    team = stack.enter_context(Team(database, tmp_path, datasets="shop_* *"))
    visitor = team.visitor("reader")
    assert "Your token covers shop_*" in visitor.get("/").text

    def dataset(name, **keys):
        ds = team.dataset()
        ds.name = f"shop_{name}"
        ds.create("id int", POSITIVE, dataset=keys)
        return ds

    def waiting(name, minutes):
        ds = dataset(name)
        ds.stage(numbered(1))
        backdate = "UPDATE wapgate.batches SET created_at = now() - %s::interval WHERE dataset = %s"
        ds.sql(backdate, [f"{minutes} minutes", ds.name])

    dataset("fine", expect_every="1h").run(numbered(1))
    waiting("slow", limit - 5)
    assert visitor.get("/").title == "All is well"
    waiting("halted", limit + 5)
    late = dataset("late", expect_every="1h")
    late.sql("UPDATE wapgate.contracts SET applied_at = '2025-01-01' WHERE dataset = 'shop_late'")
    wrong = dataset("wrong")
    wrong.check(numbered(1, -1), "monday")

    page = visitor.get("/")
    assert page.title == "3 datasets need attention"
    assert re.findall(r"shop_(\w+) (rejected|stale|stuck)", page.section("attention").text) == [
        ("wrong", "rejected"),
        ("halted", "stuck"),
        ("late", "stale"),
    ]
    assert [row[0] for row in page.section("datasets").rows()] == ["shop_fine", "shop_slow"]
    assert visitor.get(page.links()["monday"]).title == "Rejected: shop_wrong, batch monday"
    assert "Stale." in visitor.get(page.links()["shop_late"]).text
    wrong.discard("monday")
    assert visitor.get("/").title == "2 datasets need attention"


def test_a_datasets_page_has_its_batches_measures_log_and_contract(ds, visitor):
    ds.create("id int", POSITIVE)
    empty = visitor.get("/dataset", name=ds.name)
    assert "No batches yet" in empty.text and "No batch has been audited" in empty.text
    ds.apply(ds.table("t", POSITIVE, "name: size, row_count: {min: 1}"))
    for number in range(11):
        ds.run(numbered(number + 1), f"day-{number}")
    ds.check("other\n1\n", "misfit")

    page = visitor.get("/dataset", name=ds.name)
    batches = walk(visitor, page, "batches", "Older batches")
    assert [row[0] for row in batches] == ["misfit", *(f"day-{n}" for n in range(10, -1, -1))]
    rejected = visitor.get(page.section("batches").links()["rejected"])
    assert [row[:2] for row in rejected.rows()] == [["misfit", "rejected"]]
    assert page.section("measures").body.count('class="point"') == 11
    events = [event for each in ds.pages("ListEvents") for event in each.events]
    log = walk(visitor, page, "log", "Older events")
    assert [row[4] for row in log] == [" ".join(event.summary.split()) for event in events]
    assert "row_count" in page.section("contract").text
    first = visitor.get(page.section("contract").links()["Version 1"])
    assert "not the current one" in first.text and "row_count" not in first.text


def test_rows_come_in_pages_and_by_check(ds, visitor):
    ds.create("id int, v text", POSITIVE, "name: named, not_null: {column: v}")
    ds.check(lines("id,v", *(f"{-n},a" for n in range(1, 201)), "5,", "6,fine"), "b")
    page = visitor.get("/batch", dataset=ds.name, id="b")
    assert sorted(int(row[0]) for row in walk(visitor, page, "rows", "Next rows")) == [
        *range(-200, 0),
        5,
    ]
    links = page.section("rows").links()
    assert len(walk(visitor, visitor.get(links["positive (200)"]), "rows", "Next rows")) == 200
    ((value, reason, key),) = visitor.get(links["named (1)"]).rows()
    assert (key, value) == ("5", "NULL") and reason.startswith("named: expected")

    ds.audit("b")
    assert "audited again" in visitor.get(links["Next rows"]).text


def test_the_offending_cell_comes_first_is_marked_and_hides_no_character(ds, cli, visitor):
    known = "name: known, accepted_values: {column: city, values: [New York]}"
    ds.create("id int, note text, city text", known, 'name: late, expression: {sql: "id < 3"}')
    rows = ["1,a,New\u00a0York", "2,b,New York\u200b", "3,c,New York"]
    ds.check(lines("id,note,city", *rows), "b")
    shown = visitor.get("/batch", dataset=ds.name, id="b").section("rows")
    assert [row[:2] for row in shown.rows()] == [
        ["1", "New no-break space York"],
        ["2", "New York zero-width space"],
        ["3", "New York"],
    ]
    marked = [
        re.findall(r"<mark>(\w+)", row) for row in shown.body.split("<tbody>")[1].split("</tr>")
    ]
    assert marked[:3] == [["New"], ["New"], ["3"]]
    assert r"New\u00a0York" in cli("rows", ds.name, "b").stdout


def test_only_rows_that_exist_are_offered_and_those_of_a_transform_are_for_reading(ds, visitor):
    source = {
        "columns": [{"name": "raw", "type": "int"}],
        "transform": "SELECT -raw AS id FROM {{ input }}",
    }
    many = 'name: many, sql: {query: "SELECT generate_series(1, 200)"}'
    ds.create("id int", POSITIVE, input=source)
    ds.run(lines("raw", -1))
    ds.check(lines("raw", -1), "again")
    again = visitor.get("/batch", dataset=ds.name, id="again")
    assert "repeat" in again.section("problems").text and "repeat (1)" not in again.links()

    ds.apply(ds.table("t", POSITIVE, many, input=source))
    ds.check(lines("raw", 1), "b")
    page = visitor.get("/batch", dataset=ds.name, id="b")
    assert "observed 200 rows offend" in page.text and "observed 1 of 1 row offends" in page.text
    assert "cannot be sent again" in visitor.get(page.links()["positive (1)"]).text
    whole = visitor.get(page.links()["Download the whole batch"]).body
    assert ds.check(whole, "b", retry=True).rows == 1


def test_the_download_is_what_the_command_line_gives_a_spreadsheet(ds, cli, visitor):
    ds.create("id int, v text", POSITIVE)
    ds.check(lines("id,v", *(f"{-n},=1+{n}" for n in range(1, 9000))), 'a "b"/é')
    page = visitor.get("/batch", dataset=ds.name, id='a "b"/é')
    link = page.links()["Download for a spreadsheet"]
    file = visitor.ask(link, Accept_Encoding="br, gzip", Range="bytes=0-9")
    assert file.headers["Transfer-Encoding"] == "chunked"
    assert file.headers["Content-Disposition"] == f'attachment; filename="{ds.name}-a__b____.csv"'
    assert file.body == cli("rows", ds.name, 'a "b"/é', "--csv", "--spreadsheet").stdout
    assert "'=1+8999" in file.body


def test_a_download_that_fails_midway_does_not_pass_for_a_whole_file(ds, console, visitor):
    ds.sql("CREATE TABLE t (id int); CREATE TABLE u (id int, v text)")
    ds.apply(ds.table("t", POSITIVE), ds.table("u", POSITIVE))
    ds.check({"t": numbered(9000, -9000), "u": "id,v\n-1,a\n"}, "large")
    with (
        visitor.open(f"/rows.csv?dataset={ds.name}&id=large") as response,
        pytest.raises(http.client.IncompleteRead) as broken,
    ):
        response.read()
    assert broken.value.partial.splitlines()[-1].startswith(b"THIS FILE IS INCOMPLETE")
    assert "a download was broken off" in console.log()

    ds.check({"t": numbered(1, -1), "u": "id,v\n-1,a\n"}, "small")
    early = visitor.get("/rows.csv", dataset=ds.name, id="small")
    assert early.status == 409 and "choose a check" in early.text
    links = visitor.get("/batch", dataset=ds.name, id="small").links()
    assert visitor.get(links["u: positive"]).body.splitlines()[1].startswith("-1,a,")


def test_a_link_to_an_earlier_attempt_shows_neither_the_later_rows_nor_an_action(ds, visitor):
    ds.create("id int", POSITIVE)
    ds.check(numbered(1, -111), "b")
    ds.check(numbered(1, -222), "b", retry=True)
    page = visitor.get("/batch", dataset=ds.name, id="b", attempt=1)
    assert "sent again" in page.text and "-222" not in page.text and "Discard…" not in page.links()
    assert visitor.get(page.links()["attempt 2"]).section("rows").rows()[0][0] == "-222"
    for path in ("/rows", "/rows.csv"):
        refused = visitor.get(path, dataset=ds.name, id="b", attempt=1)
        assert refused.status == 409 and "-222" not in refused.text


def test_names_values_and_reasons_stay_text_on_every_page(ds, visitor):
    ds.create("id int, v text", POSITIVE, "name: size, row_count: {min: 1}")
    batch = f"{MARKUP} +%41#?"
    ds.check('id,v\n-1,"' + MARKUP.replace('"', '""') + '"\n', batch)
    page = visitor.get(visitor.get("/dataset", name=ds.name).links()[batch])
    assert page.section("rows").rows()[0][2] == MARKUP
    pages = [page, visitor.get("/"), visitor.get("/dataset", name=MARKUP)]
    pages += [visitor.get(link) for link in page.links().values() if link.startswith("/")]
    form = visitor.get(page.links()["Publish with an override…"])
    pages += [visitor.submit(form, reason=f"</textarea>{MARKUP}" * 99)]
    pages += [visitor.submit(form, reason=MARKUP), visitor.get("/log", dataset=ds.name)]
    assert ds.get(batch).publication.override_reason == MARKUP and MARKUP in pages[-1].text
    html = [each for each in pages if each.headers["Content-Type"].startswith("text/html")]
    assert len(html) > 10 and [each.link for each in html if "<script" in each.body] == []


@pytest.mark.parametrize(
    ("link", "status", "words"),
    [
        ("/nothing", 404, "no such page"),
        ("/dataset", 400, 'lacks "name"'),
        ("/dataset?name=absent", 404, "absent"),
        ("/dataset?name=%FF", 400, "UTF-8"),
        ("/batch?dataset={}&id=absent", 404, "absent"),
        ("/batch?dataset={}&id=b&attempt=-1", 400, "whole number"),
        ("/batch?dataset={}&id=b&attempt=7", 404, "attempt"),
        ("/batches?dataset={}&state=odd", 400, "no state"),
        ("/batches?dataset=absent", 404, "absent"),
        ("/log?dataset={}&page=odd", 400, "start again from its first page"),
        ("/log?dataset={}&kind=odd", 400, "no kind"),
        ("/rows?dataset={}&id=b&check=absent", 404, "no check"),
        ("/contract?dataset={}&version=9", 404, "version"),
    ],
)
def test_a_wrong_link_says_what_is_wrong(ds, visitor, link, status, words):
    ds.create("id int", POSITIVE)
    ds.check(numbered(1, -1), "b")
    page = visitor.get(link.format(ds.name))
    assert page.status == status and words in page.text, page.text


def test_pages_outlast_a_batchs_rows_and_a_datasets_end(ds, visitor):
    ds.create("id int", POSITIVE)
    ds.check(numbered(1, -1), "b")
    ds.call("DropDataset")
    page = visitor.get("/batch", dataset=ds.name, id="b")
    assert page.status == 200 and "no longer kept" in page.section("rows").text
    assert visitor.get("/dataset", name=ds.name).text.count(f"Dropped {ds.name}") == 1


def test_without_its_gate_the_console_says_so_and_stays_alive(replica, stack):
    server = replica()
    console = stack.enter_context(Console(server.address))
    server.kill()
    page = Visitor(console.url).get("/")
    assert (page.status, page.title) == (503, "The gate is not available")
    assert server.address in console.log() and Visitor(console.url).get("/livez").status == 200
    assert "cannot reach the gate" in page.text and server.address not in page.text


def test_a_gate_that_hangs_gives_a_plain_page(replica, stack):
    server = replica()
    visitor = Visitor(stack.enter_context(Console(server.address)).url)
    assert visitor.get("/").status == 200
    os.kill(server.process.pid, signal.SIGSTOP)
    stack.callback(os.kill, server.process.pid, signal.SIGCONT)
    page = visitor.get("/")
    assert page.status == 503 and "did not answer in time" in page.text


def test_a_gate_without_its_database_gives_a_plain_page(cluster, replica, stack):
    database = cluster.create_database()
    console = stack.enter_context(Console(replica(database_url=database.url).address))
    name = database.settings["dbname"]
    cluster.admin.sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    end = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s"
    cluster.admin.sql(end, [name])
    page = Visitor(console.url).get("/")
    assert page.status == 503 and "cannot reach its database" in page.text
    assert name not in page.text
