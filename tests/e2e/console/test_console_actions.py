"""What each role is offered in the console, what it is told first, and what the gate then does."""

import re

import pytest

from harness import lines, numbered, refused, state

POSITIVE = "name: positive, range: {column: id, min: 0}"
OVERRIDE = "Publish with an override…"


@pytest.fixture
def ds(team):
    return team.dataset()


@pytest.fixture
def reviewer(team):
    return team.visitor("reviewer")


def report(visitor, ds, batch="b"):
    return visitor.get("/batch", dataset=ds.name, id=batch)


def offers(page):
    return [label.removesuffix("…") for label in page.links() if label.endswith("…")]


def confirmation(visitor, ds, label, batch="b"):
    return visitor.get(report(visitor, ds, batch).links()[label])


def test_each_role_is_offered_what_the_gate_lets_it_do(team, ds):
    ds.create("id int", POSITIVE, allow_repeats=True)
    ds.run(numbered(1), "published")
    ds.check(numbered(1), "passed")
    ds.check(numbered(1, -4711), "rejected")
    ds.stage(numbered(1), "staging")
    override, again = OVERRIDE.removesuffix("…"), "Audit again"
    expected = {
        "reader": [[], [], [], []],
        "reviewer": [[], ["Discard"], [override, "Discard"], ["Discard"]],
        "writer": [[], ["Publish", again, "Discard"], [again, "Discard"], ["Discard"]],
        "admin": [
            ["Roll back"],
            ["Publish", again, "Discard"],
            [override, again, "Discard"],
            ["Discard"],
        ],
    }
    for role, offered in expected.items():
        visitor = team.visitor(role)
        pages = [report(visitor, ds, b) for b in ("published", "passed", "rejected", "staging")]
        assert [offers(page) for page in pages] == offered, role
        assert ("-4711" in pages[2].text) == (role != "reader")


@pytest.mark.parametrize(
    ("role", "path", "batch"),
    [
        ("reader", "/discard", "rejected"),
        ("writer", "/override", "rejected"),
        ("reviewer", "/audit", "rejected"),
        ("reviewer", "/publish", "passed"),
        ("reviewer", "/rollback", "published"),
    ],
)
def test_a_form_that_was_not_offered_is_refused(team, ds, role, path, batch):
    ds.create("id int", POSITIVE)
    (ds.run if batch == "published" else ds.check)(numbered(1, -(batch == "rejected")), batch)
    before, visitor = ds.get(batch), team.visitor(role)
    link = f"{path}?dataset={ds.name}&id={batch}&attempt=1&audit=1"
    assert [visitor.get(link).status, visitor.post(link, reason="why not").status] == [403, 403]
    assert ds.get(batch) == before


def test_a_reader_cannot_fetch_rows(team, ds):
    ds.create("id int", POSITIVE)
    ds.check(numbered(1, -4711), "b")
    for path in ("/rows", "/rows.csv"):
        page = team.visitor("reader").get(path, dataset=ds.name, id="b")
        assert page.status == 403 and "-4711" not in page.body


def test_an_override_and_its_rollback_say_what_they_serve_and_remove(team, ds, reviewer):
    ds.create("id int", POSITIVE, mode="replace")
    ds.run(numbered(5))
    ds.check(numbered(3, -1), "b")
    form = confirmation(reviewer, ds, OVERRIDE)
    for words in (
        "of audit 1 positive",
        f"3 rows in {ds.schema}.t, in place",
        "5 served rows of t",
    ):
        assert words in form.text
    blank = reviewer.submit(form, reason=" \r\n")
    assert blank.status == 400 and "needs a reason" in blank.text and ds.ids() == [1, 2, 3, 4, 5]

    done = reviewer.submit(blank, reason="Refunds.\r\nFinance agrees.")
    assert done.title.startswith("Published") and ds.ids() == [-1, 0, 1]
    publication = ds.get().publication
    assert publication.published_by == "analytics"
    assert publication.override_reason == "Refunds.\nFinance agrees."
    assert reviewer.submit(form, reason="Refunds.\r\nFinance agrees.").link == done.link
    assert reviewer.submit(form, reason="Another reason").title == "Already published"

    admin = team.visitor("admin")
    form = confirmation(admin, ds, "Roll back…")
    assert "The 3 rows that this batch added" in form.text and "The 5 rows that it rem" in form.text
    assert admin.submit(form).title.startswith("Rolled back") and ds.ids() == [1, 2, 3, 4, 5]


def test_a_reviewer_discards_and_a_writer_publishes(team, ds, reviewer):
    ds.create("id int", POSITIVE)
    ds.check(numbered(2, -1), "b")
    form = confirmation(reviewer, ds, "Discard…")
    assert "2 staged rows" in form.text and state(ds.get()) == "REJECTED"
    assert reviewer.submit(form).title.startswith("Discarded")
    assert ds.get().discarded_by == "analytics"
    assert reviewer.submit(form).title.startswith("Discarded")
    assert team.visitor("admin").submit(form).title == "Already discarded"

    ds.check(numbered(2), "b", retry=True)
    writer = team.visitor("writer")
    form = confirmation(writer, ds, "Publish…")
    assert "No served row" in form.text
    assert writer.submit(form).title.startswith("Published") and ds.ids() == [1, 2]


def test_an_override_holds_only_for_the_audit_that_was_read(ds, reviewer):
    ds.create("id int", POSITIVE)
    ds.check(numbered(1, -1), "b")
    form = confirmation(reviewer, ds, OVERRIDE)
    ds.audit()
    for page in (reviewer.get(form.link), reviewer.submit(form, reason="seen")):
        assert page.status == 409 and "audited again" in page.text and "textarea" not in page.text
    for vague in ("attempt=1", "audit=2", "attempt=1&audit=0"):
        page = reviewer.post(f"/override?dataset={ds.name}&id=b&{vague}", reason="unseen")
        assert page.status == 400 and "that you saw" in page.text
    assert ds.ids() == []


def test_no_action_reaches_an_attempt_that_was_sent_after_its_page(team, ds):
    ds.create("id int", POSITIVE)
    ds.check(numbered(1, -1), "b")
    admin = team.visitor("admin")
    forms = [confirmation(admin, ds, label) for label in (OVERRIDE, "Discard…", "Audit again…")]
    second = ds.check(numbered(1, -2), "b", retry=True)
    assert second.audit.number == 1
    for form in forms:
        page = admin.submit(form, reason="seen")
        assert page.status == 409 and "sent again" in page.text
    assert ds.get() == second

    ds.publish(override_reason="fine")
    form = confirmation(admin, ds, "Roll back…")
    ds.rollback()
    ds.run(numbered(1), "b", retry=True)
    assert admin.submit(form).status == 409 and ds.ids() == [1]


def test_an_outdated_audit_says_who_can_renew_it(team, ds, reviewer):
    ds.create("id int", POSITIVE)
    ds.check(numbered(1, -1), "b")
    form = confirmation(reviewer, ds, OVERRIDE)
    ds.apply(ds.table("t", POSITIVE, "not_null: {column: id}"))
    for page in (report(reviewer, ds), reviewer.submit(form, reason="seen")):
        assert "now at version 2" in page.text and "a writer or an admin audits" in page.text
        assert OVERRIDE not in page.links()

    writer = team.visitor("writer")
    assert "outdated" not in writer.submit(confirmation(writer, ds, "Audit again…")).text
    assert OVERRIDE in report(reviewer, ds).links()
    ds.apply(ds.table("t", POSITIVE), audit_ttl="1ms")
    ds.audit()
    assert "audit_ttl of 1ms" in report(reviewer, ds).text


def test_replacing_newer_rows_takes_a_second_confirmation(team, ds):
    ds.create("id int", POSITIVE, mode="replace")
    ds.check(numbered(1, -1), "b")
    ds.run(numbered(2))
    admin = team.visitor("admin")
    form = confirmation(admin, ds, OVERRIDE)
    again = admin.submit(form, reason="The newer one is wrong")
    assert "Rebase" not in form.text and again.status == 409 and ds.ids() == [1, 2]
    assert "Rebase" in again.text and "The newer one is wrong" in again.text
    assert "those of newer batches included" in again.text and "No served row" not in again.text
    ds.run(numbered(3), "unseen")
    third = admin.submit(again, reason="As I said", rebase="on")
    assert third.status == 409 and "unseen" in third.text and " checked" not in third.body
    counted = admin.submit(third, reason="As I said", rebase="on")
    assert counted.status == 409 and "3 served rows" in counted.text and " checked" in counted.body
    assert admin.submit(counted, reason="As I said", rebase="on").status == 200 and ds.ids() == [-1]


def test_an_override_does_not_publish_other_rows_than_it_described(ds, reviewer):
    ds.sql("CREATE TABLE most AS SELECT 9 AS id")
    transform = "SELECT id FROM {{ input }} WHERE id <= (TABLE $schema.most)"
    ds.create("id int", POSITIVE, input={"transform": transform})
    ds.check(numbered(3, -1), "b")
    form = confirmation(reviewer, ds, OVERRIDE)
    ds.sql("UPDATE most SET id = -1")
    page = reviewer.submit(form, reason="one of three")
    assert page.status == 409 and "of audit 2" in page.text and ds.ids() == []
    assert "one of three" in page.text and f"1 row in {ds.schema}.t" in page.text
    reviewer.submit(page, reason="the only one")
    assert ds.ids() == [-1]


@pytest.mark.parametrize(("label", "value"), [(OVERRIDE, -1), ("Publish…", 99)])
def test_a_feeds_deletes_are_counted_and_a_new_count_is_confirmed_again(team, ds, label, value):
    feed = {"key": ["id"], "newer_by": "at", "changes": {"column": "op", "delete": ["d"]}}
    ds.create("id int PRIMARY KEY, at int", POSITIVE, mode="upsert", **feed)
    ds.check(lines("op,id,at", f"c,{value},5", "d,1,5", "d,2,5", "d,3,5"), "b")
    admin = team.visitor("admin")
    form = confirmation(admin, ds, label)
    assert "deletes 3 keys" in form.text and "No served row" not in form.text
    ds.run(lines("op,id,at", "c,1,1", "c,2,1"))
    again = admin.submit(form, reason="seen")
    assert again.status == 409 and "removes 2 served rows" in again.text and ds.ids() == [1, 2]
    assert admin.submit(again, reason="seen").title.startswith("Published") and ds.ids() == [value]


def test_a_discard_does_not_take_more_than_it_described(ds, reviewer):
    ds.create("id int")
    ds.stage(numbered(1))
    form = confirmation(reviewer, ds, "Discard…")
    ds.stage(numbered(2), part="2")
    again = reviewer.submit(form)
    assert again.status == 409 and "3 staged rows" in again.text and state(ds.get()) == "STAGING"
    assert reviewer.submit(again).title.startswith("Discarded")


def test_a_form_does_not_reach_the_dataset_that_has_taken_its_name(ds, reviewer):
    ds.create("id int", POSITIVE)
    ds.check(numbered(1, -1), "b")
    form = confirmation(reviewer, ds, OVERRIDE)
    ds.apply(ds.table("t", POSITIVE), dataset=ds.name + "_old", renamed_from=ds.name)
    ds.sql("CREATE TABLE u (id int)")
    ds.apply(ds.table("u", POSITIVE))
    ds.check(numbered(2, -2), "b")
    assert reviewer.submit(form, reason="seen").status == 409 and ds.ids("u") == []


def test_a_passed_batch_is_not_overridden(ds, reviewer):
    ds.create("id int")
    ds.check(numbered(1), "b")
    page = reviewer.post(f"/override?dataset={ds.name}&id=b&attempt=1&audit=1", reason="why not")
    assert page.status == 409 and ds.ids() == []


def test_an_upserts_confirmations_allow_for_newer_and_updated_rows(team, ds):
    ds.create("id int PRIMARY KEY, at int", POSITIVE, mode="upsert", key=["id"], newer_by="at")
    ds.run(lines("id,at", "1,5", "2,5"))
    ds.check(lines("id,at", "1,1", "2,9", "-1,1"), "b")
    admin = team.visitor("admin")
    form = confirmation(admin, ds, OVERRIDE)
    assert "unless that has a greater at" in form.text
    admin.submit(form, reason="fine")
    form = confirmation(admin, ds, "Roll back…")
    assert "The 1 row that this batch added" in form.text and "1 row that it updated" in form.text


def test_signing_in_starts_no_download(team, ds):
    ds.create("id int", POSITIVE)
    ds.check(numbered(1, -1), "b")
    visitor = team.visitor("reviewer")
    landed = visitor.get("/sign-in", next=f"/rows.csv?dataset={ds.name}&id=b")
    assert landed.link.startswith("/rows?") and "text/html" in landed.headers["Content-Type"]


def test_only_an_admin_is_asked_about_the_volumes_baseline(team, ds, reviewer):
    ds.create("id int", "volume: {min_ratio: 0.5, max_ratio: 2}", allow_repeats=True)
    for _ in range(3):
        ds.run(numbered(2))
    ds.check(numbered(20), "b")
    assert "new normal" not in confirmation(reviewer, ds, OVERRIDE).text
    admin = team.visitor("admin")
    form = confirmation(admin, ds, OVERRIDE)
    assert 'name="reset_baseline"' in form.body
    admin.submit(form, reason="A new shop", reset_baseline="on")
    assert ds.get().publication.reset_baseline


def test_an_override_of_the_input_does_not_claim_counts_that_the_audit_lacks(ds, reviewer):
    source = {
        "columns": [{"name": "raw", "type": "int"}],
        "checks": [{"range": {"column": "raw", "min": 0}}],
        "transform": "SELECT raw AS id FROM {{ input }}",
    }
    ds.create("id int", mode="replace", input=source)
    ds.run(lines("raw", 5))
    ds.check(lines("raw", -1, 2), "b")
    form = confirmation(reviewer, ds, OVERRIDE)
    assert "2 delivered rows" in form.text and "the audit did not count" in form.text
    reviewer.submit(form, reason="fine")
    assert ds.ids() == [-1, 2]


def test_no_override_is_offered_for_a_file_that_does_not_fit(ds, reviewer):
    ds.create("id int")
    ds.check(lines("other", 1), "b")
    page = report(reviewer, ds)
    assert offers(page) == ["Discard"] and "No override can publish" in page.text


@pytest.mark.parametrize("ids", [(-1, -1), (-1, 1)], ids=["within", "served"])
def test_no_override_is_offered_for_a_key_that_the_table_would_refuse(ds, reviewer, ids):
    ds.create("id int PRIMARY KEY", POSITIVE)
    ds.run(numbered(1))
    ds.check(lines("id", *ids), "b")
    page = report(reviewer, ds)
    assert offers(page) == ["Discard"] and "unique index t_pkey refuses" in page.text
    with refused("BATCH_REJECTED", "t_pkey"):
        ds.publish(override_reason="all the same")
    ds.check(lines("id", -1, 2), "b", retry=True)
    assert OVERRIDE in report(reviewer, ds).links()


def test_a_reason_of_the_boxs_length_is_taken_and_outlasts_signing_in_again(team, ds, reviewer):
    ds.create("id int", POSITIVE)
    ds.check(numbered(1, -1), "b")
    form = confirmation(reviewer, ds, OVERRIDE)
    reason = "語" * int(re.search(r'<textarea[^>]* maxlength="(\d+)"', form.body)[1])
    reviewer.cookie = ""
    kept = reviewer.submit(form, reason=reason)
    assert kept.title == "You are signed out" and reason in kept.text and ds.ids() == []
    reviewer.sign_in(team.tokens["reviewer"])
    assert reviewer.submit(kept, reason=reason + "語").status == 400
    reviewer.submit(kept, reason=reason)
    assert ds.get().publication.override_reason == reason


def test_under_the_signal_pattern_an_override_says_that_the_rows_are_served(ds, reviewer):
    ds.create("id int", POSITIVE, dataset={"pattern": "signal"})
    ds.load(numbered(1, -1))
    assert offers(report(reviewer, ds)) == [OVERRIDE.removesuffix("…")]
    form = confirmation(reviewer, ds, OVERRIDE)
    assert "served already" in form.text and ds.signals() == []
    reviewer.submit(form, reason="fine")
    assert [batch for _, _, batch in ds.signals()] == ["b"]
