"""Counters describe one process; facts about datasets come from the database."""

from functools import partial

import pytest

from harness import lines, numbered, until

BAD = lines("id", -1, -2)


@pytest.fixture(autouse=True)
def contract(ds):
    ds.create("id int", "range: {column: id, min: 0}", dataset={"expect_every": "1h30m"})


def test_counters_count_this_process_alone(ds, replica):
    server = replica()
    ds.run(numbered(1))
    mine = ds.through(server.client)
    mine.run(numbered(3))
    mine.check(BAD)
    mine.check(BAD)
    metric = partial(server.metric, dataset=ds.name)
    assert [metric("wapgate_audits_total", verdict=v) for v in ("passed", "rejected")] == [1, 2]
    assert metric("wapgate_check_results_total", table="t", check="range_id", status="failed") == 2
    assert server.metric("wapgate_published_rows_total") == 3
    for name in ("wapgate_rpc_requests_total", "wapgate_rpc_duration_seconds_count"):
        until(lambda name=name: server.metric(name) == 7, f"{name} to count every call")


def test_a_new_replica_knows_the_facts(ds, replica):
    published = ds.run(numbered(1)).publication.published_at.seconds
    ds.check(BAD)
    server = replica()
    metric = partial(server.metric, dataset=ds.name)
    assert metric("wapgate_last_publish_timestamp_seconds") == pytest.approx(published, abs=1)
    assert metric("wapgate_last_audit_passed") == 0
    assert metric("wapgate_expect_every_seconds") == 5400
    assert metric("wapgate_check_status", table="t", check="range_id", status="failed") == 1
    assert not metric("wapgate_check_status", check="range_id", status="passed")
    assert metric("wapgate_check_value", table="t", check="range_id") == 2
    assert [metric("wapgate_batches", state=s) for s in ("published", "rejected")] == [1, 1]
    assert server.metric("wapgate_state_collector_up") == 1


@pytest.mark.parametrize("remedy", ["retry", "override", "discard"])
def test_a_rejection_stays_unresolved_whatever_other_batches_do(ds, server, remedy):
    unresolved = partial(server.metric, "wapgate_unresolved_rejections", dataset=ds.name)
    ds.check(BAD, "b")
    ds.run(numbered(1))
    assert (unresolved(), server.metric("wapgate_last_audit_passed", dataset=ds.name)) == (1, 1)
    {
        "retry": lambda: ds.run(numbered(2), "b", retry=True),
        "override": lambda: ds.publish(override_reason="a false alarm"),
        "discard": ds.discard,
    }[remedy]()
    assert unresolved() == 0


def test_a_refused_part_raises_the_alert_and_no_label_holds_its_id_or_text(ds, server):
    ds.stage(lines("id", "peculiar-value"), "peculiar-id")
    assert server.metric("wapgate_unresolved_rejections", dataset=ds.name) == 1
    assert server.metric("wapgate_audits_total", dataset=ds.name, verdict="rejected") == 1
    assert "peculiar" not in server.scrape()


def test_a_dataset_is_as_old_as_its_first_contract(ds, server):
    first = partial(server.metric, "wapgate_first_apply_timestamp_seconds", dataset=ds.name)
    backdate = """UPDATE wapgate.contracts SET applied_at = applied_at - interval '1 day'
                  WHERE dataset = %s RETURNING extract(epoch FROM applied_at)::float"""
    applied = ds.db.value(backdate, [ds.name])
    assert ds.apply(ds.table("t"), expect_every="2h").stored.version == 2
    assert first() == pytest.approx(applied, abs=1)
    assert server.metric("wapgate_last_publish_timestamp_seconds", dataset=ds.name) is None


def test_a_batch_waits_from_its_opening_and_then_from_its_latest_audit(ds, server):
    def hours():
        age = partial(server.metric, "wapgate_oldest_batch_age_seconds", dataset=ds.name)
        return [age(state=state) / 3600 for state in ("staging", "passed")]

    def backdate(table, column, by):
        ds.sql(
            f"UPDATE wapgate.{table} SET {column} = {column} - %s::interval WHERE dataset = %s",
            [by, ds.name],
        )

    about = partial(pytest.approx, abs=0.05)
    assert hours() == [0, 0]
    ds.stage(numbered(1), "old")
    backdate("batches", "created_at", "5 hours")
    ds.stage(numbered(1), "new")
    backdate("batches", "created_at", "2 hours")
    assert hours() == [about(7), 0]
    ds.audit("old")
    backdate("audits", "audited_at", "3 hours")
    assert hours() == about([2, 3])
    ds.audit("old")
    assert hours() == about([2, 0])
    ds.publish("old")
    ds.discard("new")
    ds.check(BAD)
    assert hours() == [0, 0]


def test_the_latest_audit_has_its_time_and_each_check_its_kind(ds, server):
    checks = ["name: usual, volume: {min_ratio: 0.5}", "name: volume, row_count: {min: 1}"]
    ds.apply(ds.table("t", *checks))
    metric = partial(server.metric, dataset=ds.name)
    assert metric("wapgate_last_audit_timestamp_seconds") is None
    audited = ds.check(numbered(1)).audit.audited_at.seconds
    assert metric("wapgate_last_audit_timestamp_seconds") == pytest.approx(audited, abs=1)
    assert metric("wapgate_check_info", table="t", check="usual", kind="volume") == 1
    assert metric("wapgate_check_info", table="t", check="volume", kind="row_count") == 1
    assert metric("wapgate_check_info") == 2
