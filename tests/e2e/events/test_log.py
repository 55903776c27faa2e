"""The log says who did what to a dataset, alike by RPC, on the command line and in SQL."""

import pytest

from harness import at_once, kinds, lines, numbered, pb, refused, state, until

POSITIVE = "name: positive, range: {column: id, min: 0}"


def test_every_step_of_a_life_is_logged_once_in_all_three_forms(ds, cli):
    ds.create("id int", POSITIVE)
    ds.check(lines("id", -1), "b")
    ds.check(lines("id", -7654321), "b", retry=True)
    for call in at_once(*[lambda: ds.publish(override_reason="a refund\nof two lines")] * 3):
        call.result()
    ds.rollback()
    ds.rollback()
    ds.check(numbered(1), "unwanted")
    ds.discard("unwanted")
    ds.apply(ds.table("t", "name: positive, range: {column: id, min: -5}"))
    ds.call("DropDataset")

    of_b = ["opened", "rejected", "opened", "rejected", "overridden", "published", "rolled_back"]
    expected = ["applied", *of_b, "opened", "passed", "discarded", "applied", "dropped"]
    log = ds.events()
    assert kinds(log) == expected
    assert ds.events(page_size=1) == ds.events(page_size=5) == log
    assert [event.attempt for event in log[1:8]] == [1, 1, 2, 2, 2, 2, 2]
    assert [(each.table, each.name) for each in log[2].failed_checks] == [("t", "positive")]
    assert (log[5].override_reason, log[5].audit_number) == ("a refund\nof two lines", 1)
    assert (log[6].generation, log[7].generation) == (1, 2)
    (change,) = log[11].differences
    assert (change.name, change.kind) == ("positive", pb.DIFFERENCE_KIND_CHANGED)
    assert "7654321" not in str(log)

    view = ds.sql(
        """SELECT id, kind, failed_checks, override_reason, summary FROM wapgate.events
           WHERE dataset = %s ORDER BY happened_at, id""",
        [ds.name],
    )
    assert [(row[0], row[1], row[4]) for row in view] == [
        (event.id, kind, event.summary) for event, kind in zip(log, expected, strict=True)
    ]
    assert view[5][2:4] == (["t.positive"], "a refund\nof two lines")

    printed = cli("log", ds.name).stdout.splitlines()
    assert len(printed) == 1 + len(expected) + 1  # The heading, and the contract's one change.
    assert "changed check t.positive: from {range: {column: id, min: 0}} to" in printed[3]
    assert any("waived t.positive in audit 1: a refund\\nof two" in line for line in printed)
    assert [each["kind"] for each in cli.json("log", ds.name, "--limit", "1")["events"]] == [
        "EVENT_KIND_DROPPED"
    ]


def test_a_batchs_log_has_the_contracts_that_were_applied_during_its_life(ds, cli):
    ds.create("id int", POSITIVE)
    ds.check(lines("id", -1), "b")
    ds.run(numbered(1), "other")
    ds.apply(ds.table("t"))
    assert kinds(ds.events(batch_id="b")) == ["opened", "rejected", "applied"]
    ds.audit()
    ds.publish()
    ds.apply(ds.table("t", POSITIVE))
    expected = ["opened", "rejected", "applied", "passed", "published"]
    assert kinds(ds.events(batch_id="b", page_size=2)) == expected
    assert len(cli.json("log", ds.name, "--batch", "b")["events"]) == len(expected)


def test_of_what_changes_nothing_only_trials_are_logged(ds):
    ds.create("id int", POSITIVE)
    ds.apply(ds.table("t", POSITIVE))
    ds.client.call("ApplyContract", yaml=ds.contract(ds.table("t")), dry_run=True)
    assert state(ds.trial(ds.contract(ds.table("t", POSITIVE)), lines("id", "x"))) == "REJECTED"
    assert kinds(ds.events()) == ["applied", "tried"]


def test_a_refused_file_a_refusing_table_and_an_expiry_are_logged(ds):
    ds.create("id int CHECK (id <> 9)", dataset={"keep_unpublished": "2s"})
    ds.check(lines("id", 9), "constraint")
    ds.stage(lines("id", "x"), "unreadable")
    until(lambda: kinds(ds.events()).count("discarded") == 2, "both to expire")
    for batch, rule in [("unreadable", "input"), ("constraint", "constraints")]:
        rejected, discarded = ds.events(batch_id=batch)[-2:]
        assert [check.name for check in rejected.failed_checks] == [rule]
        assert "keep_unpublished" in discarded.summary


@pytest.mark.parametrize(("pattern", "served"), [("tap", False), ("signal", True)])
def test_a_load_is_logged_and_says_whether_rejected_rows_are_served(ds, pattern, served):
    ds.create("id int", POSITIVE, dataset={"pattern": pattern})
    ds.load(numbered(1), "good")
    ds.load(lines("id", -1), "bad")
    log = ds.events()
    assert kinds(log) == ["applied", "opened", "passed", "published", "opened", "rejected"]
    assert (log[3].generation, log[5].served) == (1, served)


def test_the_log_follows_a_rename(ds):
    ds.create("id int")
    ds.run(numbered(1))
    old, ds.name = ds.name, ds.name + "_new"
    ds.apply(ds.table("t"), renamed_from=old)
    log = ds.events()
    assert kinds(log) == ["applied", "opened", "passed", "published", "applied"]
    assert {event.dataset for event in log} == {ds.name} and old in log[-1].summary


def test_wrong_names_and_tokens_are_refused(ds):
    with refused("DATASET_NOT_FOUND"):
        ds.events()
    ds.create("id int")
    with refused("BATCH_NOT_FOUND"):
        ds.events(batch_id="absent")
    with refused("INVALID_REQUEST", "page_token"):
        ds.call("ListEvents", page_token="12")


@pytest.mark.parametrize("method", ["Publish", "Discard", "Rollback"])
def test_a_decision_about_one_attempt_does_not_reach_the_next(ds, method):
    ds.create("id int", POSITIVE)
    ds.check(lines("id", -1), "b")
    ds.check(lines("id", -2), "b", retry=True)
    if method == "Rollback":
        ds.publish(override_reason="a refund")
    seen = {"audit_number": 1, "override_reason": "a refund"} if method == "Publish" else {}
    before = ds.get()
    with refused("WRONG_STATE", "is number 2, not 1"):
        ds.call(method, batch_id="b", attempt=1, **seen)
    assert ds.get() == before
    assert state(ds.call(method, batch_id="b", attempt=2, **seen).batch) != state(before)


def test_a_datasets_standing_counts_what_waits_and_knows_when_it_is_stale(ds):
    def standing():
        request = {"page_size": 1, "page_token": ds.name[:-1]}
        (status,) = ds.client.call("ListDatasets", **request).datasets
        assert status.dataset == ds.name
        return status

    ds.create("id int", POSITIVE, dataset={"expect_every": "1h"})
    published = ds.run(numbered(1)).publication
    ds.check(lines("id", -1))
    ds.stage(numbered(1))
    status = standing()
    assert (status.rejected_batches, status.staging_batches, status.passed_batches) == (1, 1, 0)
    assert (status.stale, status.last_published_at) == (False, published.published_at)
    ds.apply(ds.table("t", POSITIVE), expect_every="1ms")
    assert standing().stale
