"""The diff on the console's pages, and approving a batch that waits."""

import re

import pytest

from harness import lines, numbered, state

STAFF = "id int PRIMARY KEY, name text, salary int"
UPSERT = {"mode": "upsert", "key": ["id"]}
REQUIRED = {"approval": "required"}


@pytest.fixture
def ds(team):
    return team.dataset()


@pytest.fixture
def reviewer(team):
    return team.visitor("reviewer")


def staff(*rows):
    return lines("id,name,salary", *rows)


def report(visitor, ds, batch="b"):
    return visitor.get("/batch", dataset=ds.name, id=batch)


def changed_cells(page):
    return re.findall(r"<del>(.*?)</del> → <ins>(.*?)</ins>", page.section("diff").body)


def test_the_page_and_each_confirmation_mark_the_changed_cells(team, ds):
    ds.create(STAFF, "range: {column: salary, max: 9000}", **UPSERT)
    ds.run(staff("1,Ann,70", "2,Bob,80"))
    ds.check(staff("1,Ann,7000", "2,Bob,80", "3,<b>Cy,90"), "b")
    ds.check(staff("1,Ann,9999"), "rejected")
    admin = team.visitor("admin")
    page = report(admin, ds)
    assert "1 changed 0 removed 1 added 1 unchanged salary changes in 1 row" in page.text
    assert page.section("diff").rows() == [
        ["changed", "1", "70 → 7000", "Ann"],
        ["added", "3", "90", "<b>Cy"],
    ]
    counts = report(team.visitor("reader"), ds)
    assert "1 changed" in counts.text and "7000" not in counts.text and "Ann" not in counts.text

    override = admin.get(report(admin, ds, "rejected").links()["Publish with an override…"])
    assert changed_cells(override) == [("70", "9999")]
    form = admin.get(page.links()["Publish…"])
    assert changed_cells(form) == [("70", "7000")]
    served = admin.submit(form)
    assert "What it changed" in served.text and changed_cells(served) == [("70", "7000")]
    rollback = admin.get(served.links()["Roll back…"])
    assert changed_cells(rollback) == [("7000", "70")] and "1 removed" in rollback.text
    assert ds.ids() == [1, 2, 3]


def test_every_row_of_a_diff_comes_in_pages_and_as_a_file(team, ds, reviewer):
    ds.create("id int")
    ds.check(numbered(250), "b")
    link = report(reviewer, ds).links()["All 250 rows that differ"]
    page = reviewer.get(link)
    rows = page.rows()
    while "Next rows" in page.links():
        page = reviewer.get(page.links()["Next rows"])
        rows += page.rows()
    assert sorted(int(key) for _, key in rows) == list(range(1, 251))
    assert "Rows 201 to 250" in page.text
    download = page.links()["Download the diff"]
    assert len(reviewer.get(download).body.splitlines()) == 251
    assert [team.visitor("reader").get(each).status for each in (link, download)] == [403, 403]


def test_a_rollback_that_the_gate_would_refuse_is_not_offered(team, ds):
    ds.create("id int", mode="replace", dataset={"rollback_depth": 2})
    ds.run(numbered(1), "b")
    ds.run(numbered(2), "later")
    admin = team.visitor("admin")
    page = report(admin, ds)
    form = admin.get("/rollback", dataset=ds.name, id="b", attempt=1)
    assert "Roll back…" not in page.links() and form.status == 409
    assert "'later' was published later" in page.text and "was published later" in form.text
    assert "Roll back…" in report(admin, ds, "later").links()
    ds.run(numbered(3), "last")
    assert "cannot be rolled back" in report(admin, ds).text


def test_a_waiting_batch_has_its_own_place_and_only_another_reviewer_approves_it(
    team, ds, reviewer
):
    ds.create(STAFF, "churn: {max: 0.1}, on_fail: review", **UPSERT)
    ds.run(staff("1,Ann,70"))
    ds.check(staff("1,Ann,7000"), "b")
    subject = f"{ds.name}, batch b"
    for page in (reviewer.get("/"), reviewer.get("/dataset", name=ds.name)):
        assert subject in page.section("waiting").links()
        assert f"{ds.name} rejected" not in page.text
    pages = {role: report(team.visitor(role), ds) for role in team.tokens}
    assert [role for role, page in pages.items() if "Approve…" in page.links()] == ["reviewer"]
    assert "You staged this batch" in pages["admin"].text and "1 review" in pages["admin"].text

    form = reviewer.get(pages["reviewer"].links()["Approve…"])
    assert "What you accept, of audit 1 churn" in form.text
    assert changed_cells(form) == [("70", "7000")]
    for role in ("reader", "writer", "admin"):
        assert team.visitor(role).submit(form).status == 403
    assert reviewer.post(form.link).status == 400 and state(ds.get()) == "WAITING"

    for _ in range(2):
        done = reviewer.submit(form, reason="In cents now")
        assert done.title == f"Published: {subject}"
    assert ["approved", "b", "analytics"] in [row[1:4] for row in done.section("log").rows()]
    assert ds.get().publication.approval_comment == "In cents now"
    assert ds.rows() == [(1, "Ann", 7000)] and subject not in reviewer.get("/").text


@pytest.mark.parametrize(("label", "salary"), [("Approve…", 75), ("Publish with an override…", -1)])
def test_an_approval_covers_only_the_diff_that_the_page_showed(ds, reviewer, label, salary):
    ds.create(STAFF, "range: {column: salary, min: 0}", dataset=REQUIRED, **UPSERT)
    ds.sql("INSERT INTO t VALUES (1, 'Ann', 70)")
    ds.check(staff(f"1,Ann,{salary}"), "b")
    form = reviewer.get(report(reviewer, ds).links()[label])
    ds.sql("UPDATE t SET salary = 99")
    again = reviewer.submit(form, reason="Seen")
    assert again.status == 409 and ds.rows() == [(1, "Ann", 99)]
    assert changed_cells(again) == [("99", str(salary))] and "Seen" in again.text
    reviewer.submit(again, reason="Seen too")
    assert ds.rows() == [(1, "Ann", salary)]
