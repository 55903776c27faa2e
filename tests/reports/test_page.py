"""The page of `wapgate show --html`, as a browser lays it out."""

import csv
import io
import os
import random
from datetime import UTC, datetime, timedelta

import pytest

from harness import lines, numbered, state

MARKUP = [
    "<script>document.title = 'run'</script>",
    "<img src=x onerror=\"document.title = 'run'\">",
    "</title></svg></table><h1>&lt;",
    '" onmouseover="x" \'',
]


def day(number):
    return datetime(2025, 3, 1, tzinfo=UTC) + timedelta(days=number)


def card(page, name):
    return page.locator(".check").filter(has=page.get_by_text(name, exact=True))


def heights(chart):
    """Of each point on the screen, from the left: upwards is more."""
    boxes = [point.bounding_box() for point in chart.locator(".point circle").all()]
    assert [box["x"] for box in boxes] == sorted(box["x"] for box in boxes)
    return [-box["y"] - box["height"] / 2 for box in boxes]


def within_band(chart):
    """Whether each point is drawn over the band."""
    return chart.locator(".point circle").evaluate_all(
        """points => points.map(point => {
             const band = point.closest('figure').querySelector('.band');
             const box = point.getBoundingClientRect();
             const middle = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
             return band.isPointInFill(middle.matrixTransform(band.getScreenCTM().inverse()));
           })"""
    )


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_it_has_the_verdict_each_checks_values_and_the_offending_rows(ds, cli, show):
    checks = ["name: positive, range: {column: id, min: 0}", "name: named, not_null: {column: id}"]
    ds.create("id int, v text", *checks, "name: some, row_count: {min: 1, max: 9}")
    audited = ds.check(lines("id,v", "1,a", "-42,offender", "-7,", '-8,""'), "monday")
    page = show(ds.name)
    assert page.title() == f"Rejected: {ds.name}, batch monday"
    assert page.locator(".tally .badge").all_inner_texts() == ["1 failed", "2 passed"]
    for result in audited.audit.results:
        shown = card(page, result.name)
        assert shown.locator(".observed").inner_text() == (result.message or result.observed)
        assert shown.locator(".expected").inner_text() == result.expected
    rows = [row.locator("td").all_inner_texts() for row in page.locator(".sample tbody tr").all()]
    assert sorted(rows) == [["-42", "offender"], ["-7", "NULL"], ["-8", '""']]


def test_a_measure_is_plotted_by_as_of_against_its_bounds(ds, show):
    ds.create("id int", "name: size, row_count: {min: 15, max: 45}")
    sizes = {2: 40, 0: 20, 1: 10, 4: 25, 3: 50}
    for number, size in sizes.items():
        ds.check(numbered(size), f"day-{number}", as_of=day(number))
    chart = card(show(ds.name, "day-3"), "size")
    twenty, ten, forty, fifty = heights(chart)
    step = twenty - ten
    assert step > 10 and [forty - ten, fifty - ten] == pytest.approx([3 * step, 4 * step], abs=1)
    assert within_band(chart) == [True, False, True, False]
    assert chart.locator(".point .mark.failed").count() == 2
    assert chart.locator(".point").last.locator(".ring").count() == 1


def test_the_history_is_the_latest_thirty_batches(ds, show):
    ds.create("id int", "name: size, row_count: {min: 1}")
    for number in range(33):
        ds.check(numbered(1), f"day-{number}", as_of=day(number))
    tips = card(show(ds.name), "size").locator(".point title").all_text_contents()
    assert [tip.split(":")[0] for tip in tips] == [f"day-{number}" for number in range(3, 33)]


@pytest.mark.parametrize(
    "values",
    [
        ["0", "0"],
        ["-5", "-5"],
        ["1e-320", "1e299"],
        ["NaN", "1"],
        ["", "1e400"],
        ["1", "1.000000000001"],
    ],
    ids="/".join,
)
def test_any_number_or_none_has_a_place_in_the_chart(ds, show, values):
    ds.create("id int, v numeric", "name: most, aggregate: {function: max, column: v, min: -9}")
    for number, value in enumerate(values):
        ds.check(lines("id,v", f"1,{value}"), as_of=day(number))
    chart = card(show(ds.name), "most")
    box = chart.locator(".plot").bounding_box()
    assert [0 <= -y - box["y"] <= box["height"] for y in heights(chart)] == [True, True]


def test_markup_in_values_names_and_reasons_stays_text(ds, show):
    column = '<b title="x">'
    ds.sql("""CREATE TABLE t (id int, "<b title=""x"">" text)""")
    table = ds.table("t", "name: most, row_count: {max: 1}")
    table["checks"].append(
        {"name": "known", "accepted_values": {"column": column, "values": ["<i>"]}}
    )
    ds.apply(table)
    file = io.StringIO()
    csv.writer(file).writerows([["id", column], *enumerate(MARKUP)])
    assert state(ds.check(file.getvalue(), "b")) == "REJECTED"
    ds.publish("b", override_reason=MARKUP[1])

    page = show(ds.name)
    assert page.locator(".sample th").all_inner_texts() == [column, "id"]
    assert sorted(page.locator(".sample td:first-child").all_inner_texts()) == sorted(MARKUP)
    assert "<i>" in card(page, "known").locator(".expected").inner_text()
    assert MARKUP[1] in page.locator("#batch").inner_text()
    assert page.locator("script, img, b, [onmouseover], h1").count() == 1
    assert page.title().startswith("Published")


def test_long_values_and_wide_rows_fit_a_phone(ds, show):
    names = [f"column_{number}" for number in range(40)]
    ds.create(", ".join(f"{name} text" for name in names), "length: {column: column_0, max: 1}")
    ds.check(lines(",".join(names), ",".join(["x" * 300] * 40)), "b" * 100)
    page = show(ds.name)
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.locator(".sample td").count() > 1 and not overflows(page)


def test_without_a_batch_the_page_says_why_and_replaces_an_earlier_one(ds, show):
    ds.create("id int")
    assert "No batches yet" in show(ds.name).inner_text("header")
    ds.run(numbered(1), "b")
    assert show(ds.name).title().startswith("Published")
    assert "absent" in show(ds.name, "absent", code=3).inner_text("header")


def test_a_month_of_sales_with_one_bad_day(ds, show):
    """The README's picture, of made-up data."""
    chance = random.Random(7)
    ds.name = "sales"
    ds.create(
        "id int, sold_at timestamptz, customer_id int, status text, amount numeric(9,2)",
        "not_null: {column: id}",
        "unique: {columns: [id]}",
        "accepted_values: {column: status, values: [placed, paid, shipped]}",
        "volume: {min_ratio: 0.7, max_ratio: 1.3}",
        "freshness: {column: sold_at, max_age: 6h}",
        "null_rate: {column: customer_id, max: 0.15}",
        "aggregate: {function: avg, column: amount, min: 85, max: 115}",
    )

    def sales(number, count, misspelt=0):
        yield "id,sold_at,customer_id,status,amount\n"
        lag = chance.randrange(40, 200)
        for row in range(count):
            time = day(number) - timedelta(minutes=lag + chance.randrange(1200))
            customer = chance.randrange(1, 900) if chance.random() > 0.08 else ""
            status = "PAYED" if row < misspelt else chance.choice(["placed", "paid", "shipped"])
            amount = chance.randrange(20000) / 100
            yield f"{number * 1000 + row},{time},{customer},{status},{amount}\n"

    for number in range(27):
        count = 400 + 5 * number + chance.randrange(-35, 35)
        ds.run("".join(sales(number, count)), str(day(number).date()), as_of=day(number))
    ds.check("".join(sales(27, 180, misspelt=4)), str(day(27).date()), as_of=day(27))

    page = show("sales")
    assert page.locator("figure").count() == 4 and not overflows(page)
    assert within_band(card(page, "volume")) == [False] * 3 + [True] * 24 + [False]
    if picture := os.environ.get("WAPGATE_PICTURE"):
        last = page.locator("#measures").bounding_box()
        area = {"x": 0, "y": 0, "width": 1200, "height": last["y"] + last["height"] + 16}
        page.screenshot(path=picture, clip=area, full_page=True)
