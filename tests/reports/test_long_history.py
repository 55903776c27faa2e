"""An analyst with a phone reads a long history, finds a day, and goes from a point to its batch."""

import pytest

from harness import lines
from reports.browsing import PHONE, look, sign_in
from reports.year import DAYS, MISSING, OVERRIDDEN, SHORT, batch_of, day, send_year

LAST = DAYS + len(MISSING) - 1


@pytest.fixture(scope="module")
def sales(team):
    ds = team.dataset()
    ds.name = "sales"
    send_year(ds)


@pytest.fixture
def phone(browser, team):
    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        page = context.new_page()
        page.goto(team.console.url)
        sign_in(page, team.tokens["reviewer"])
        yield page


def tap(page, target):
    """Touches the screen where the target is drawn, whatever lies on top of it."""
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    with page.expect_navigation():
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def link(page, label):
    return page.get_by_role("link", name=label, exact=True)


def chart(page, name):
    return page.locator(".check").filter(has=page.get_by_text(name, exact=True))


@pytest.mark.timeout(600)
def test_a_years_history_has_every_breach_and_each_point_leads_to_its_batch(sales, team, phone):
    phone.goto(f"{team.console.url}/dataset?name=sales")
    assert batch_of(LAST) in chart(phone, "daily_rows").locator("dl").inner_text()
    look(phone, "year-dataset")

    tap(phone, link(phone, "year"))
    rows = chart(phone, "daily_rows")
    assert rows.locator(".point:not(.aside)").count() == 366 - len(MISSING)
    breaches = [str(day(number).date()) for number in reversed(SHORT[1:])]
    assert rows.locator(".breaches a").all_inner_texts() == breaches
    look(phone, "year-measures")
    year = phone.url

    tap(phone, rows.locator(".point .mark.failed").first)
    assert phone.title().startswith(f"Rejected: sales, batch {batch_of(SHORT[1])}")
    phone.goto(year)
    tap(phone, chart(phone, "mean_amount").locator(".point .mark.failed"))
    assert phone.title().startswith(f"Published: sales, batch {batch_of(OVERRIDDEN)}")
    look(phone, "year-batch")

    phone.goto(year)
    tap(phone, link(phone, "Mar 2025"))
    look(phone, "year-month")
    tap(phone, link(phone, "week of 10 Mar"))
    look(phone, "year-week")
    tap(phone, phone.locator(".check").first.locator(".point .mark").nth(2))
    assert "2025-03-12" in phone.inner_text("#batch")

    phone.goto(year)
    tap(phone, link(phone, "← earlier"))
    assert chart(phone, "daily_rows").locator(".breaches a").all_inner_texts() == ["2024-07-11"]


@pytest.mark.timeout(600)
def test_one_search_finds_a_batch_by_its_day_or_id(sales, team, phone):
    for label, text, number in (
        ("Day", "2024-07-04", 33),
        ("Id contains", batch_of(250)[-5:], 250),
    ):
        phone.goto(f"{team.console.url}/dataset?name=sales")
        phone.locator("#batches").get_by_label(label, exact=True).fill(text)
        tap(phone, phone.get_by_role("button", name="Find"))
        assert phone.locator("tbody th").all_inner_texts() == [batch_of(number)]
    look(phone, "year-found")

    phone.goto(f"{team.console.url}/dataset?name=sales")
    phone.locator("select[name=kind]").select_option("overridden")
    tap(phone, phone.get_by_role("button", name="Filter"))
    assert phone.locator("tbody a").all_inner_texts() == [batch_of(OVERRIDDEN)]
    look(phone, "year-log")
    phone.goto(f"{team.console.url}/contract?dataset=sales&version=2")
    assert "daily_rows" in phone.inner_text("#changes")
    look(phone, "year-contract")


def test_a_long_cell_does_not_push_the_offending_one_out_of_view(team, phone):
    ds = team.dataset()
    ds.create("id int, note text, city text", "accepted_values: {column: city, values: [New York]}")
    ds.check(
        lines("id,note,city", f"1,{'long ' * 80}note,New\u00a0York", "2,short,New York\u200b"), "b"
    )
    phone.goto(f"{team.console.url}/batch?dataset={ds.name}&id=b")
    boxes = [mark.bounding_box() for mark in phone.locator("#problems mark, #rows mark").all()]
    assert [box["x"] + box["width"] <= PHONE["width"] for box in boxes] == [True] * 4
    look(phone, "cells")


def test_a_reviewer_reads_a_feeds_diff_and_approves_it(team, phone):
    ds = team.dataset()
    ds.name = "staff"
    feed = {"key": ["id"], "newer_by": "seq", "changes": {"column": "op", "delete": ["d"]}}
    churn = "churn: {max: 0.1, column: salary}, on_fail: review"
    ds.create("id int PRIMARY KEY, name text, salary int, seq int", churn, mode="upsert", **feed)
    header = "op,id,name,salary,seq"
    ds.run(lines(header, *(f"c,{n},Clerk {n},{3000 + n},1" for n in range(1, 41))), "monday")
    raises = (f"u,{n},Clerk {n},{(3000 + n) * 100},2" for n in range(1, 13))
    ds.check(lines(header, *raises, "d,40,,,2", "c,41,Clerk 41,3041,2"), "tuesday")

    phone.goto(team.console.url)
    look(phone, "waiting-overview")
    tap(phone, link(phone, "staff, batch tuesday"))
    counts = phone.locator("#diff .badge").all_inner_texts()
    assert counts == ["12 changed", "1 removed", "1 added", "0 unchanged"]
    look(phone, "waiting-batch")
    tap(phone, link(phone, "Approve…"))
    cell = phone.locator("#diff ins").first
    box = cell.bounding_box()
    assert cell.inner_text() == "300100" and box["x"] + box["width"] <= PHONE["width"]
    look(phone, "waiting-approve")
    tap(phone, phone.get_by_role("button", name="Approve"))
    assert phone.title().startswith("Published") and ds.ids() == [*range(1, 40), 41]
