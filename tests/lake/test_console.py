"""The console, on a dataset in the lake."""

import subprocess

import pytest

from harness import Console, Visitor, state, until
from harness.paths import BUILD, ROOT

BROWSER = BUILD / "venv/reports/bin/python"


@pytest.fixture(scope="module")
def console(server):
    with Console(server.address) as console:
        yield console


def test_it_offers_no_publication_that_cannot_succeed(ds, console):
    visitor = Visitor(console.url)
    ds.serve([1], mode="replace")
    branch = ds.open()
    ds.overwrite([2], branch)
    ds.audit()
    assert "Publish…" in visitor.get("/batch", dataset=ds.name, id="b").links()
    ds.append([3])
    page = visitor.get("/batch", dataset=ds.name, id="b")
    assert "Publish…" not in page.links() and "cannot be published as it is" in page.text, page.text
    form = visitor.get("/publish", dataset=ds.name, id="b", attempt=1, audit=1)
    assert form.status == 409 and "Rebase" not in form.text


def test_an_outside_write_is_an_alert_that_leads_to_the_log(ds, console):
    visitor = Visitor(console.url)
    ds.serve([1])
    ds.run([2])
    ds.append([3])
    ds.check([4], "b")
    until(lambda: "Bypassed." in visitor.get("/dataset", name=ds.name).text, "the alert")
    assert f"{ds.name} bypassed" in visitor.get("/").section("attention").text
    log = visitor.get(visitor.get("/dataset", name=ds.name).links()["the outside write"])
    ((_, kind, table, _, _),) = log.rows()
    assert kind == "outside write" and ds.schema in table


@pytest.mark.skipif(not BROWSER.exists(), reason="`scripts/test reports` installs the browser")
def test_a_waiting_batch_is_read_in_a_browser_and_approved(ds, console):
    ds.serve([1], "row_count: {min: 1}", dataset={"approval": "required"})
    assert state(ds.check([2, 3], "b")) == "WAITING"
    visitor = Visitor(console.url)
    page = visitor.get("/batch", dataset=ds.name, id="b")
    form = visitor.get(page.links()["Approve…"])
    pages = ["lake-batch", console.url + page.link, "lake-approve", console.url + form.link]
    shown = subprocess.check_output(
        [BROWSER, ROOT / "tests/reports/browsing.py", *pages], text=True
    )
    assert shown.count("2 added") == 2
    assert visitor.submit(form).title.startswith("Published") and ds.ids() == [1, 2, 3]
