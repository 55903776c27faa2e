"""A batch that needs approval is served only as someone other than its stager has seen it."""

import sys
from contextlib import ExitStack, closing
from xml.etree import ElementTree

import pytest

from harness import (
    Client,
    Dataset,
    Receiver,
    Server,
    blockers,
    lines,
    numbered,
    pb,
    refused,
    state,
    strategy,
    until,
    write_webhooks,
)

REQUIRED = {"approval": "required"}
SALARIES = "id int PRIMARY KEY, pay int"
UPSERT = {"mode": "upsert", "key": ["id"]}
SMALL = "name: small, range: {column: id, max: 9}, on_fail: review"
POSITIVE = "name: positive, range: {column: id, min: 1}"


def pay(*rows):
    return lines("id,pay", *rows)


def approve(ds, batch="b", **fields):
    return ds.call("Approve", batch_id=batch, **fields).batch


def log(ds, batch="b"):
    return [pb.EventKind.Name(it.kind)[11:].lower() for it in ds.events(batch_id=batch)]


@pytest.fixture
def people(team, stack):
    """One dataset, through the token of each role."""
    dataset = team.dataset()
    return {
        role: dataset.through(stack.enter_context(closing(Client(team.server.address, token))))
        for role, token in team.tokens.items()
    }


def test_a_batch_waits_until_a_reviewer_approves_it(people):
    admin, writer, reviewer = people["admin"], people["writer"], people["reviewer"]
    admin.create(SALARIES, dataset=REQUIRED, **UPSERT)
    waiting = writer.check(pay("1,10"), "b")
    assert (state(waiting), waiting.audit.passed) == ("WAITING", True)
    assert waiting.audit.diff_digest == reviewer.call("Diff", batch_id="b").digest != ""
    shown = people["reader"].get().audit
    assert (shown.approval_cause, shown.diff_digest) == (pb.APPROVAL_CAUSE_CONTRACT, "")

    for caller in (writer, admin, writer):
        with refused("APPROVAL_REQUIRED"):
            caller.publish(rebase=True, as_audited=True)
    for role in ("reader", "writer"):
        with refused("NOT_PERMITTED", "admin or reviewer"):
            approve(people[role])
    with refused("PART_CONFLICT"):
        writer.stage(pay("1,99"), retry=True)
    with refused("WRONG_PATTERN"):
        writer.load(pay("1,10"))
    assert (admin.rows(), admin.signals()) == ([], [])

    published = approve(reviewer, comment="as agreed").publication
    assert (published.approved, published.published_by) == (True, "analytics")
    assert reviewer.call("Approve", batch_id="b").repeated
    assert (admin.rows(), admin.signals()) == ([(1, 10)], [(1, "published", "b")])
    assert log(admin) == ["opened", "waiting", "approved", "published"]
    approved = admin.events(kind=pb.EVENT_KIND_APPROVED)[0]
    assert (approved.actor, approved.summary) == ("analytics", "audit 1: as agreed")


def test_whoever_staged_a_part_or_an_attempt_can_neither_approve_nor_override(people):
    admin, writer, reviewer = people["admin"], people["writer"], people["reviewer"]
    admin.create("id int", POSITIVE, dataset=REQUIRED)
    writer.stage(numbered(1), "part")
    admin.stage(numbered(1, 2), "part", part="2")
    writer.audit("part")
    admin.check(lines("id", -1), "attempt")
    with refused("NOT_PERMITTED", "did not stage"):
        admin.publish("attempt", override_reason="mine")
    writer.check(numbered(1, 3), "attempt", retry=True)
    for batch in ("part", "attempt"):
        with refused("NOT_PERMITTED", "did not stage"):
            approve(admin, batch)
        with refused("NOT_PERMITTED", "did not stage"):
            admin.publish(batch, override_reason="mine")
        approve(reviewer, batch)

    writer.check(numbered(1, 4), "audited")
    admin.audit("audited")
    approve(admin, "audited")
    assert admin.ids() == [1, 2, 3, 4]


def test_an_approval_waives_no_blocking_check_and_an_override_is_an_approval_too(people):
    admin, writer, reviewer = people["admin"], people["writer"], people["reviewer"]
    admin.create("id int", POSITIVE, SMALL, "unique: {columns: [id]}")
    assert blockers(writer.check(lines("id", -1, 10), "b")) == ["positive"]
    with refused("WRONG_STATE", "rejected"):
        approve(reviewer)
    assert reviewer.publish(override_reason="known").publication.approved
    assert log(admin) == ["opened", "rejected", "approved", "overridden", "published"]

    assert state(writer.check(lines("id", 5, 11), "late")) == "WAITING"
    assert state(writer.check(lines("id", 5), "plain")) == "PASSED"
    with refused("WRONG_STATE", "has passed"):
        approve(reviewer, "plain")
    assert not writer.publish("plain").publication.approved
    with refused("BATCH_REJECTED", "unique"):
        approve(reviewer, "late")
    assert admin.ids() == [-1, 5, 10]


@pytest.mark.parametrize("how", ["a publication", "a write by hand"])
def test_an_approval_covers_only_the_diff_that_was_seen(ds, how):
    ds.create(SALARIES, dataset=REQUIRED, **UPSERT)
    ds.sql("INSERT INTO t VALUES (1, 10), (2, 20)")
    seen = ds.check(pay("1,11", "2,20"), "b").audit.diff_digest
    if how == "a publication":
        ds.check(pay("2,25"), "other")
        approve(ds, "other")
    else:
        ds.sql("UPDATE t SET pay = 25 WHERE id = 2")

    for named in ({}, {}, {"diff_digest": seen}, {"audit_number": 1}):
        with refused("AUDIT_OUTDATED"):
            approve(ds, rebase=True, **named)
    with refused("AUDIT_OUTDATED"):
        ds.publish(rebase=True, override_reason="round it")
    assert (state(ds.get()), ds.rows()) == ("WAITING", [(1, 10), (2, 25)])
    assert ds.get().audit.number == 2
    approve(ds, rebase=True, diff_digest=ds.call("Diff", batch_id="b").digest)
    assert ds.rows() == [(1, 11), (2, 20)]


def test_an_approval_audits_again_rows_that_were_completed_from_served_ones(ds):
    columns = [{"name": "note", "optional": True}]
    ds.sql(f"CREATE TABLE t ({SALARIES}, note text); INSERT INTO t VALUES (1, 10, 'old')")
    ds.apply(ds.table("t", "not_null: {column: note}", columns=columns, **UPSERT), **REQUIRED)
    ds.check(pay("1,11"), "b")
    ds.sql("UPDATE t SET note = 'new'")
    with refused("AUDIT_OUTDATED", "audit 2"):
        approve(ds)
    approve(ds, audit_number=2)
    assert ds.rows() == [(1, 11, "new")]


def test_a_publication_of_other_rows_does_not_outdate_an_approval(ds):
    ds.create(SALARIES, dataset=REQUIRED, **UPSERT)
    for batch, row in (("b", "1,10"), ("other", "2,20")):
        ds.check(pay(row), batch)
    approve(ds, "other")
    approve(ds)
    assert ds.rows() == [(1, 10), (2, 20)]


def test_other_rows_under_the_same_id_must_be_named(ds, cluster, stack):
    role = cluster.create_role()
    cluster.admin.sql(f"GRANT {role} TO gate")
    ds.create("id int", dataset=REQUIRED | {"writer_role": role})
    ds.check(numbered(1), "b")
    ds.discard()
    ds.check(numbered(1, 2), "b", retry=True)
    for named in ({}, {"attempt": 2}, {"audit_number": 1}):
        with refused("AUDIT_OUTDATED", "attempt 2 and audit 1"):
            approve(ds, **named)
    approve(ds, attempt=2, audit_number=1)

    writer = stack.enter_context(ds.db.but(user=role))
    for batch, row in (("unaudited", 3), ("audited", 4)):
        schema = ds.send([], batch, open_schema=True).batch.writer_schema
        writer.sql(f"CREATE TABLE {schema}.t AS SELECT {row} AS id")
        ds.audit(batch)
        writer.sql(f"INSERT INTO {schema}.t VALUES (666)")
    approve(ds, "unaudited")
    ds.audit("audited")
    with refused("AUDIT_OUTDATED"):
        approve(ds, "audited")
    assert ds.ids() == [2, 3]


def test_a_check_that_begins_to_fail_or_fails_worse_asks_again(ds):
    ds.create("id int", "row_count: {max: 2}, scope: result, on_fail: review")
    for row, batch in enumerate(("b", "c", "d", "e")):
        assert state(ds.check(numbered(1, row), batch)) == "PASSED"
    ds.publish("d")
    ds.publish("e")
    for batch in "bc":
        with refused("APPROVAL_REQUIRED"):
            ds.publish(batch)
    approve(ds, "c")
    with refused("AUDIT_OUTDATED", "not reviewed"):
        approve(ds)
    approve(ds, audit_number=ds.get().audit.number)
    assert ds.ids() == [0, 1, 2, 3]


def test_a_new_contract_releases_no_batch_and_is_judged_by(ds):
    ds.create("id int", dataset=REQUIRED)
    for row, batch in enumerate(("zero", "b", "c")):
        ds.check(numbered(1, row), batch)
    assert len(ds.apply(ds.table("t", POSITIVE)).stranded) == 3
    assert ds.audit().audit.approval_cause == pb.APPROVAL_CAUSE_EARLIER_CONTRACT
    assert "still needs the approval" in ds.events()[-1].summary
    for batch in "bc":
        with refused("APPROVAL_REQUIRED"):
            ds.publish(batch)
        assert approve(ds, batch).audit.contract_version == 2
    with refused("BATCH_REJECTED", "positive"):
        approve(ds, "zero")
    ds.run(numbered(1, 3))

    ds.check(numbered(1, 4), "passed")
    assert "no tokens" in ds.apply(ds.table("t"), **REQUIRED).advice[-1]
    with refused("AUDIT_OUTDATED"):
        ds.publish("passed")
    assert (state(ds.audit("passed")), ds.ids()) == ("WAITING", [1, 2, 3])


def test_dropping_the_dataset_discards_a_batch_that_waits(ds):
    ds.create("id int", dataset=REQUIRED)
    ds.check(numbered(1), "b")
    assert (ds.call("DropDataset").discarded, state(ds.get())) == (["b"], "DISCARDED")


@pytest.mark.parametrize("pattern", ["tap", "signal"])
def test_a_pattern_that_cannot_wait_is_refused(ds, pattern):
    ds.create("id int")
    for table, keys in ((ds.table("t"), REQUIRED), (ds.table("t", SMALL), {})):
        with refused("INVALID_CONTRACT", "pattern: wap"):
            ds.apply(table, pattern=pattern, **keys)


def test_a_wait_outlasts_audit_ttl_and_keep_unpublished_and_is_not_stuck(ds, server):
    keys = REQUIRED | {"audit_ttl": "1s", "keep_unpublished": "1s", "strategy": "swap"}
    ds.create("id int", mode="replace", dataset=keys)
    assert not ds.check(numbered(2), "b").HasField("expires_at")
    ds.stage(numbered(1), "forgotten")
    until(lambda: state(ds.get("forgotten")) == "DISCARDED", "the other batch to expire")
    assert server.metric("wapgate_approval_wait_seconds", dataset=ds.name) > 1
    assert server.metric("wapgate_batches", dataset=ds.name, state="waiting") == 1
    assert server.metric("wapgate_unresolved_rejections", dataset=ds.name) == 0
    assert server.metric("wapgate_oldest_batch_age_seconds", dataset=ds.name, state="passed") == 0
    published = approve(ds)
    assert (published.audit.number > 1, strategy(published), ds.ids()) == (True, "SWAP", [1, 2])
    assert server.metric("wapgate_approval_wait_seconds", dataset=ds.name) == 0


def test_a_transform_that_never_gives_the_same_rows_twice_can_be_approved(ds):
    new = "id NOT IN (SELECT id FROM $schema.t)"
    transform = "SELECT id, clock_timestamp() AS at FROM {{ input }} WHERE " + new
    source = {"columns": [{"name": "id", "type": "int"}], "transform": transform}
    ds.create("id int, at timestamptz", dataset=REQUIRED, input=source)
    ds.check(numbered(1), "b")
    ds.check(numbered(1), "rival")
    seen = ds.call("Diff", batch_id="b").digest
    assert (approve(ds, diff_digest=seen).audit.number, ds.ids()) == (1, [1])
    with refused("WRONG_STATE", "audit it again"):
        ds.call("Diff", batch_id="rival")


def test_an_approval_runs_a_transform_again_whose_source_has_changed(ds):
    ds.sql("CREATE TABLE rates AS SELECT 2 AS rate")
    transform = "SELECT id * rate AS id FROM {{ input }}, $schema.rates"
    source = {"columns": [{"name": "id", "type": "int"}], "transform": transform}
    ds.create("id int", dataset=REQUIRED, input=source)
    ds.check(numbered(1), "b")
    ds.sql("UPDATE rates SET rate = 3")
    with refused("AUDIT_OUTDATED", "audit 2"):
        approve(ds)
    approve(ds, audit_number=2)
    assert ds.ids() == [3]


def test_a_webhook_tells_of_each_wait_once(cluster, tmp_path):
    database = cluster.create_database()
    with ExitStack() as stack:
        receiver = stack.enter_context(Receiver())
        hooks = write_webhooks(tmp_path, chat={"url": receiver.url})
        server = stack.enter_context(Server(database_url=database.url, webhooks_file=hooks))
        ds = stack.enter_context(Dataset(server.client, database))
        ds.create("id int", SMALL)
        ds.check(numbered(1, 10), "b")
        ds.audit()
        approve(ds)
        posts = [post.json for post in receiver.wait_for(3)]
    assert [it["type"] for it in posts] == ["batch.waiting", "batch.approved", "batch.published"]
    assert posts[0]["data"]["review_checks"] == [{"table": "t", "name": "small"}]
    assert posts[0]["data"]["failed_checks"] == []
    assert "is waiting for approval.\nChecks that asked for a review: `small`" in posts[0]["text"]


def test_commands_say_that_a_batch_waits_and_exit_with_7(ds, cli):
    ds.create("id int", SMALL, POSITIVE)
    run = ("run", ds.name, cli.file("a.csv", numbered(1, 10)), "--batch", "b")
    out = cli(*run, "--junit", "checks.xml", code=7).stdout
    assert out.startswith("WAITING") and "REVIEW   small" in out
    assert f"wapgate approve {ds.name} b\n" in out
    cases = ElementTree.parse(cli.folder / "checks.xml").iter("testcase")
    assert {it.get("name") for it in cases if it.find("skipped") is not None} == {
        "small",
        "approval",
    }
    assert "a repeat" in cli(*run, code=7).stdout
    assert ds.get().audit.number == 1
    cli("publish", ds.name, "b", "--wait", "--timeout", "1s", code=7)
    assert "1 check asks for a review" in cli("list", ds.name, "--state", "waiting").stdout
    cli("show", ds.name, "b", "--html", "b.html")
    assert "needs approval" in (cli.folder / "b.html").read_text()
    assert "approved" in cli("approve", ds.name, "b").stdout
    cli(*run)

    (cli.folder / "inbox").mkdir()
    cli.file("inbox/1.csv", numbered(1, 11))
    cli.file("inbox/2.csv", numbered(1, 2))
    assert "WAITING" in cli("run", ds.name, "inbox", "--each", code=7).stdout
    cli.file("inbox/3.csv", numbered(1, -1))
    cli("run", ds.name, "inbox", "--each", code=1)
    assert ds.ids() == [2, 10]


def test_a_refused_override_leads_to_the_new_diff(ds, cli):
    ds.create(SALARIES, dataset=REQUIRED, **UPSERT)
    ds.check(pay("1,11"), "b")
    ds.sql("INSERT INTO t VALUES (1, 10)")
    refusal = cli("publish", ds.name, "b", "--override", "seen", code=3).stderr
    assert f"wapgate diff {ds.name} b\n" in refusal


@pytest.mark.parametrize(("verb", "code", "ids"), [("approve", 0, [1]), ("discard", 1, [])])
def test_wait_ends_with_the_decision(ds, cli, verb, code, ids):
    ds.create("id int", dataset=REQUIRED)
    file = cli.file("a.csv", numbered(1))
    with cli.start("run", ds.name, file, "--batch", "b", "--wait") as run:
        assert run.stderr.readline().startswith(b"WAITING")
        assert run.poll() is None
        cli(verb, ds.name, "b")
        assert (run.wait(30), ds.ids()) == (code, ids)


def test_exec_waits_and_does_not_run_its_command_again(ds, cli, cluster):
    role = cluster.create_role()
    cluster.admin.sql(f"GRANT {role} TO gate")
    ds.create("id int", dataset=REQUIRED | {"writer_role": role})
    script = (
        "import os, sys, psycopg\n"
        "with psycopg.connect(sys.argv[1]) as db:\n"
        "    db.execute(f'CREATE TABLE {os.environ[\"WAPGATE_SCHEMA\"]}.t AS SELECT 1 AS id')"
    )
    command = ("--", sys.executable, "-c", script, ds.db.but(user=role).url)
    for _ in range(2):
        assert cli("exec", ds.name, "--batch", "b", *command, code=7).stdout.startswith("WAITING")
    with cli.start("exec", ds.name, "--batch", "b", "--wait", *command) as waiting:
        assert waiting.stderr.readline().startswith(b"WAITING")
        approve(ds, audit_number=1)
        assert (waiting.wait(30), ds.ids()) == (0, [1])
