"""Finding a batch, a day or an event in the console, and reading a measure's history."""

import html
import re
from datetime import UTC, datetime, timedelta

import pytest

from harness import lines, numbered, refused

SIZE = "name: size, row_count: {min: 2}"


@pytest.fixture
def ds(team):
    return team.dataset()


@pytest.fixture
def visitor(team):
    return team.visitor("reviewer")


def march(day, hour=0):
    return datetime(2025, 3, 1, hour, tzinfo=UTC) + timedelta(days=day - 1)


def points(page):
    """The link, the first line of the tip and the place of each point, from the left."""
    found = re.findall(
        r'<a class="point[^>]*href="([^"]*)"[^>]*><title>(.*)\n[^<]*</title>'
        r'<rect[^>]*><svg x="([\d.]+)%',
        page.section("measures").body,
    )
    return [(html.unescape(link), tip, float(x)) for link, tip, x in found]


def tips(page):
    return [tip for _, tip, _ in points(page)]


def test_charts_go_by_as_of_and_keep_every_breach(ds, visitor):
    ds.create("id int", SIZE, allow_repeats=True)
    ds.run(numbered(9), "tenth", as_of=march(10))
    ds.check(numbered(1), "second", as_of=march(2))
    ds.run(numbered(4), "second", retry=True)
    ds.run(numbered(3), "first", as_of=march(1))
    for batch, as_of in (("eleventh", march(11)), ("typo", datetime(2205, 3, 1, tzinfo=UTC))):
        ds.check(numbered(7), batch, as_of=as_of)
        ds.discard(batch)

    page = visitor.get("/dataset", name=ds.name)
    assert tips(page) == [
        "first: passed",
        "second: failed (tried again)",
        "second: passed",
        "tenth: passed",
        "eleventh: passed (discarded)",
    ]
    first, breach, second, tenth, _ = points(page)
    assert tenth[2] - second[2] == pytest.approx(8 * (second[2] - first[2]), abs=0.01)
    assert "size 9 batch tenth" in page.section("measures").text
    assert visitor.get(breach[0]).title == f"Rejected: {ds.name}, batch second"
    assert visitor.get(second[0]).title == f"Published: {ds.name}, batch second (attempt 2)"

    span = visitor.get("/measures", dataset=ds.name, **{"from": "2025-03-02", "to": "2025-03-09"})
    assert tips(span) == ["second: failed (tried again)", "second: passed"]
    assert tips(visitor.get(span.links()["← earlier"])) == ["first: passed"]
    assert tips(visitor.get("/measures", dataset=ds.name, to="2205-03-01")) == [
        "typo: passed (discarded)"
    ]
    assert (
        "No batch of these days" in visitor.get("/measures", dataset=ds.name, to="9999-12-31").text
    )


def test_a_check_keeps_its_history_under_a_new_name_and_a_versions_page_says_what_changed(
    ds, visitor
):
    def most(name, column, bound):
        return f"name: {name}, aggregate: {{function: max, column: {column}, max: {bound}}}"

    ds.create("id int, v int", most("a", "id", 5), most("b", "v", 50))
    ds.check(lines("id,v", "7,20"), "old", as_of=march(1))
    # `a` becomes `b`, with another bound, and the earlier `b` ends.
    ds.apply(ds.table("sales", most("b", "id", 9), target="$schema.t"))
    ds.run(lines("id,v", "8,20"), "new", as_of=march(2))
    page = visitor.get("/batch", dataset=ds.name, id="new")
    assert tips(page) == ["old: failed", "new: passed"] and "max(v)" not in page.body

    ds.check(lines("id,v", "10,20"), "late", as_of=march(3))
    ds.apply(ds.table("sales", most("b", "id", 10), target="$schema.t"))
    ds.audit("late")
    ds.publish("late")
    assert tips(visitor.get("/batch", dataset=ds.name, id="late"))[2:] == [
        "late: failed (tried again)",
        "late: passed",
    ]
    third = visitor.get("/contract", dataset=ds.name, version=3)
    ((change, subject, before, after),) = third.section("changes").rows()
    assert (change, subject) == ("changed", "check sales.b") and "9" in before and "10" in after
    assert [row[2] for row in third.section("log").rows()] == ["late"]
    second = visitor.get(third.links()["Version 2"])
    assert [row[2] for row in second.section("log").rows()] == ["new"]


def test_batches_are_found_by_id_and_day_and_events_by_kind_actor_and_day(team, ds, visitor):
    ds.create("id int", SIZE, allow_repeats=True)
    ds.run(numbered(2), "Export_50%", as_of=march(2, 23))
    ds.run(numbered(2), "export_7", as_of=march(3))
    ds.check(numbered(1), "other", as_of=march(2))

    def found(**query):
        return [row[0] for row in visitor.get("/batches", dataset=ds.name, **query).rows()]

    assert found(find=" EXPORT ") == ["export_7", "Export_50%"]
    assert found(find="%") == ["Export_50%"] and found(find="absent") == []
    assert found(**{"from": "2025-03-02"}) == ["Export_50%", "other"]
    assert found(**{"from": "2025-03-03", "to": "2025-03-02"}, state="published") == [
        "export_7",
        "Export_50%",
    ]
    wrong = visitor.get("/batches", dataset=ds.name, to="2025-02-30")
    assert wrong.status == 400 and "not a day" in wrong.text

    visitor.post(f"/discard?dataset={ds.name}&id=other&attempt=1")

    def logged(**query):
        return [row[1:3] for row in visitor.get("/log", dataset=ds.name, **query).rows()]

    assert logged(kind="rejected") == [["rejected", "other"]]
    assert logged(by="analytics") == [["discarded", "other"]]
    today = ds.events()[-1].happened_at.ToDatetime().date()
    assert logged(to=today)[0] == ["discarded", "other"]
    assert logged(to=today + timedelta(days=1)) == [] == logged(to=today - timedelta(days=2))


def test_the_lists_by_as_of_come_whole_in_pages(ds):
    ds.create("id int", SIZE, "not_null: {column: id}")
    for batch, day in (("b", 2), ("a", 1), ("c", 2)):
        ds.check(numbered(1), batch, as_of=march(day))
    ds.audit("b")
    ds.check(numbered(2), "c", retry=True)

    def listed(**fields):
        return [
            batch
            for page in ds.pages("ListBatches", page_size=1, **fields)
            for batch in page.batches
        ]

    assert [batch.batch_id for batch in listed(as_of={})] == ["c", "b", "a"]
    history = listed(history=True)
    assert [(each.batch_id, each.attempt, each.audit.number) for each in history] == [
        ("c", 2, 1),
        ("c", 1, 1),
        ("b", 1, 2),
        ("b", 1, 1),
        ("a", 1, 1),
    ]
    assert {result.name for each in history for result in each.audit.results} == {"size"}
    with refused("INVALID_REQUEST", "as_of"):
        ds.call("ListBatches", as_of={"start": {"seconds": 2**60}})


def test_a_reader_is_told_that_a_value_is_withheld_and_others_get_it_rounded(team, ds, visitor):
    mean = "name: mean, aggregate: {function: avg, column: id, max: %s}"
    ds.create("id int", mean % 9)
    ds.run(lines("id", 1, 1, 2), as_of=march(1))
    ds.run(lines("id", 1, 2, 2), as_of=march(2))
    assert "avg(id) is about 1.66667 " in visitor.get("/dataset", name=ds.name).text
    hidden = team.visitor("reader").get("/dataset", name=ds.name).section("measures")
    assert "2025-03-01 withheld" in hidden.text and "no value" not in hidden.text
    assert "1.66" not in hidden.text

    ds.apply(ds.table("t", mean % 2.333333))
    (result,) = ds.check(lines("id", 2, 2, 3)).audit.results
    assert result.message == "avg(id) is about 2.3333333"


def test_the_signal_pattern_warns_that_rejected_rows_are_served(ds, visitor):
    ds.create("id int", SIZE, dataset={"pattern": "signal"})
    ds.load(numbered(1))
    page = visitor.get("/dataset", name=ds.name)
    assert "No batch is served" not in page.text
    for each in (page, visitor.get("/"), visitor.get(page.links()["b"])):
        assert "Readers of the tables see" in each.text
    ds.rollback()
    assert "Readers of the tables see" not in visitor.get("/dataset", name=ds.name).text


def test_a_list_says_which_batch_is_stuck_and_a_settled_one_needs_no_attention(ds, visitor):
    ds.create("id int", SIZE)
    for batch in ("old", "new"):
        ds.stage(numbered(1), batch)
    ds.sql(
        "UPDATE wapgate.batches SET created_at = now() - interval '7 hours' "
        "WHERE (dataset, batch_id) = (%s, 'old')",
        [ds.name],
    )
    listed = visitor.get(visitor.get("/dataset", name=ds.name).links()["A batch"])
    assert [(row[0], row[4]) for row in listed.rows()] == [
        ("new", ""),
        ("old", "stuck has waited 7h to be audited."),
    ]
    ds.audit("old")
    page = visitor.get("/batch", dataset=ds.name, id="old")
    assert "Needs attention" in page.text and "observed 1 row expected" in page.text
    ds.publish("old", override_reason="fine")
    assert "Needs attention" not in visitor.get(page.link).text
