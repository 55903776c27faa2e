"""A batch in a lake has the same reports, history, signals and metrics as any other."""

from datetime import UTC, date, datetime
from decimal import Decimal
from functools import partial

import pytest

from harness import GateError, at_once, blockers, cells, pb, refused, result, state, strategy
from lake.dataset import LakeDataset

POSITIVE = "name: positive, range: {column: id, min: 1}"


def test_readers_see_a_batch_only_once_it_is_published(ds, server):
    ds.serve([1], POSITIVE)
    base, opened = ds.main(), ds.send([])
    branch = opened.batch.branch
    assert (state(opened.batch), opened.repeated) == ("STAGING", False)
    assert ds.refs() == {"main": base, branch: base}

    ds.append([2, 3], branch)
    head, again = ds.refs()[branch], ds.send([])
    assert (again.repeated, again.batch.branch, ds.refs()[branch]) == (True, branch, head)
    with refused("WRONG_STATE"):
        ds.publish()
    with refused("BATCH_INCOMPLETE"):
        ds.audit(expect_rows=3)
    (audited,) = ds.audit(expect_rows=2).audit.tables
    assert (audited.snapshot_id, audited.rows, ds.ids()) == (head, 2, [1])
    assert ds.sql(f"SELECT count(*) FROM {audited.relation}") == [(3,)]

    publish = partial(ds.call, "Publish", batch_id="b")
    answers = [each.result() for each in at_once(publish, publish)]
    assert sorted(answer.repeated for answer in answers) == [False, True]
    assert {(state(it.batch), strategy(it.batch)) for it in answers} == {
        ("PUBLISHED", "FAST_FORWARD")
    }
    assert (ds.main(), ds.sql("SELECT count(*) FROM $schema.t")) == (head, [(3,)])
    assert ds.signals() == [(1, "published", "b")]
    signal = ds.call("WaitForSignal", after_generation=0).signal
    assert (signal.batch_id, signal.kind) == ("b", pb.SIGNAL_KIND_PUBLISHED)

    assert blockers(ds.check([0, -1])) == ["positive"]
    metric = partial(server.metric, dataset=ds.name)
    assert [metric("wapgate_audits_total", verdict=v) for v in ("passed", "rejected")] == [1, 1]
    assert [metric("wapgate_batches", state=s) for s in ("published", "rejected")] == [1, 1]
    assert metric("wapgate_publications_total", strategy="fast_forward") == 1
    assert metric("wapgate_published_rows_total") == 2
    assert metric("wapgate_check_value", check="positive") == 2
    assert metric("wapgate_generation") == 1


def test_an_upload_is_refused_with_the_ways_to_write(ds):
    ds.serve([])
    with refused("WRONG_PATTERN", "exec", "branch", "Python"):
        ds.send("id\n1\n")
    with refused("WRONG_PATTERN", "branch"):
        ds.load("id\n1\n")
    assert (ds.call("ListBatches").batches, [*ds.refs()]) == ([], ["main"])


def test_a_rejected_batch_can_be_retried_or_overridden(ds):
    ds.serve([], POSITIVE)
    first = ds.check([0], "b")
    with pytest.raises(GateError):
        ds.publish()
    second = ds.check([-1, 2], "b", retry=True)
    assert (second.attempt, second.audit.tables[0].rows) == (2, 2)
    assert second.branch != first.branch
    published = ds.publish(override_reason="a false alarm")
    assert published.publication.override_reason == "a false alarm"
    assert (blockers(published), ds.ids()) == (["positive"], [-1, 2])
    ds.wait_for_refs(second.branch + "_undo")


def test_samples_and_rows_show_the_offenders(ds):
    columns = "id long, fare decimal(10,2), day date, seen timestamptz, ok boolean, note string"
    ds.serve([(-99,)], POSITIVE, "name: noted, not_null: {column: note}", columns=columns)
    seen = datetime(2024, 1, 2, 3, 4, 5, 678901, tzinfo=UTC)
    odd = (7, Decimal("1.50"), date(2024, 1, 2), seen, True, None)
    negative = [{"id": -n, "note": "x"} for n in range(1, 12)]
    batch = ds.check([odd, *negative, negative[0], {"id": 8, "note": "x"}], "b")

    sample = result(batch, "noted").sample
    assert [*sample.columns] == ["id", "fare", "day", "seen", "ok", "note"]
    (values,) = [cells(row) for row in sample.rows]
    assert (values[:3], values[4][0], values[5]) == (("7", "1.50", "2024-01-02"), "t", None)
    assert datetime.fromisoformat(values[3]) == seen
    assert 0 < len(result(batch, "positive").sample.rows) < 12

    def ids(rows):
        return sorted(int(cells(row)[0]) for row in rows)

    ds.append([{"id": -50}], batch.branch)
    pages = [page.rows for page in ds.pages("ListFailedRows", batch_id="b", page_size=5)]
    assert max(map(len, pages)) == 5
    assert ids(row for page in pages for row in page) == [*range(-11, 0), -1, 7]
    assert [[*row.checks] for row in ds.failed_rows(check="noted")] == [["noted"]]
    assert ids(ds.failed_rows(all=True)) == [*range(-11, 0), -1, 7, 8]
    ds.discard()
    with refused("ROWS_GONE"):
        ds.failed_rows()


def test_volume_compares_with_published_batches_alone(ds):
    ds.serve(range(50), "volume: {min_ratio: 0.5, max_ratio: 1.5, min_history: 1}")
    assert result(ds.run(range(4))).status == pb.CHECK_STATUS_SKIPPED
    assert blockers(ds.check(range(7))) == ["volume"]
    ds.run(range(6), "b")
    ds.rollback()
    judged = result(ds.check(range(1)))
    assert (judged.status, float(judged.min), float(judged.max)) == (pb.CHECK_STATUS_FAILED, 2, 6)


def test_a_parent_that_changes_after_the_audit_is_read_again(ds, lake, database, stack):
    parent = LakeDataset(ds.client, database, lake)
    stack.enter_context(parent.db)
    parent.serve([1, 2], mode="replace")
    ds.serve([], f"relationships: {{columns: [id], to: {parent.target()}, to_columns: [id]}}")
    assert state(ds.check([2], "b")) == "PASSED"
    parent.overwrite([1], parent.open())
    parent.audit()
    parent.publish()
    with refused("BATCH_REJECTED", "relationships"):
        ds.publish()
    assert (state(ds.get()), ds.ids(), ds.signals()) == ("REJECTED", [], [])

    parent.rollback()
    assert state(ds.audit()) == "PASSED"
    parent.append([3])
    assert (state(ds.publish()), ds.ids()) == ("PUBLISHED", [2])


@pytest.mark.parametrize(
    "check",
    [
        "sql: {query: 'SELECT * FROM {{ table }} JOIN $schema.banned USING (id)'}",
        "expression: {sql: id NOT IN (SELECT id FROM $schema.banned)}",
    ],
)
def test_sql_that_reads_another_table_runs_again_at_publish(ds, lake, check):
    lake.create_table(ds.target("banned"), "id long")
    ds.serve([], check)
    assert state(ds.check([1], "b")) == "PASSED"
    ds.append([1], table="banned")
    with refused("BATCH_REJECTED"):
        ds.publish()
    assert ds.ids() == []


def test_plain_checks_share_one_scan_and_publish_repeats_none(proxied):
    ds = proxied.dataset()
    ds.serve([1], *(f"range: {{column: id, max: {7770 + n}}}" for n in range(10)))
    ds.stage([2])
    proxied.trino.requests.clear()
    assert state(ds.audit()) == "PASSED"
    (scan,) = [sql for sql in proxied.trino.statements() if "7770" in sql]
    assert "7779" in scan
    proxied.trino.requests.clear()
    assert (state(ds.publish()), proxied.trino.statements()) == ("PUBLISHED", [])


def test_a_snapshot_staged_with_a_wap_id_is_gated(ds, lake):
    def stage(rows, id):
        lake.append(ds.target(), rows, None, **{"wap.id": id})

    ds.serve([1], POSITIVE)
    stage([2], "good")
    stage([0], "bad")
    assert ds.send([], "good", wap_id="good").batch.wap_id == "good"
    ds.open("bad", wap_id="bad")
    assert blockers(ds.audit("bad")) == ["positive"]
    ds.open("none", wap_id="none")
    with refused("BATCH_INCOMPLETE"):
        ds.audit("none")
    stage([3], "twice")
    stage([4], "twice")
    ds.open("twice", wap_id="twice")
    with pytest.raises(GateError, match="twice"):
        ds.audit("twice")
    ds.audit("good")
    ds.publish("good")
    assert ds.ids() == [1, 2]

    stage([5], ds.open("named after its branch"))
    ds.audit("named after its branch")
    ds.publish("named after its branch")
    assert ds.ids() == [1, 2, 5]
