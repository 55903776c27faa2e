"""What each call does in each state of a batch."""

from datetime import UTC, datetime

import pytest

from harness import GateError, blockers, cells, lines, numbered, pb, refused, state, until

GOOD = lines("id", 1, 2)
BAD = lines("id", 1, -2)
POSITIVE = "range: {column: id, min: 0}"
STATES = ["STAGING", "PASSED", "REJECTED", "PUBLISHED", "ROLLED_BACK", "DISCARDED"]


@pytest.fixture(autouse=True)
def contract(ds):
    ds.create("id int", POSITIVE)


def reach(ds, wanted):
    """Brings batch `b` to a state, and returns its data."""
    steps = {
        "STAGING": [],
        "PASSED": [ds.audit],
        "REJECTED": [ds.audit],
        "PUBLISHED": [ds.audit, ds.publish],
        "ROLLED_BACK": [ds.audit, ds.publish, ds.rollback],
        "DISCARDED": [ds.discard],
    }
    data = BAD if wanted == "REJECTED" else GOOD
    ds.stage(data)
    for step in steps[wanted]:
        step()
    assert state(ds.get()) == wanted
    return data


def test_rows_are_served_by_publish_and_no_sooner(ds):
    assert (state(ds.stage(GOOD)), ds.ids()) == ("STAGING", [])
    assert (state(ds.audit()), ds.ids()) == ("PASSED", [])
    batch = ds.publish()
    assert (state(batch), ds.ids()) == ("PUBLISHED", [1, 2])
    assert (batch.publication.generation, batch.publication.audit_number) == (1, 1)
    assert [(each.table, each.rows) for each in batch.publication.tables] == [("t", 2)]


@pytest.mark.parametrize("at", STATES[1:])
def test_a_sealed_batch_takes_no_new_part(ds, at):
    reach(ds, at)
    with refused("WRONG_STATE"):
        ds.stage(lines("id", 3), part="late")
    assert state(ds.get()) == at


@pytest.mark.parametrize("at", STATES)
def test_a_part_sent_again_has_no_effect(ds, at):
    data = reach(ds, at)
    again = ds.send(data)
    assert (again.repeated, state(again.batch), ds.get().rows) == (True, at, 2)


@pytest.mark.parametrize("at", ["REJECTED", "ROLLED_BACK", "DISCARDED"])
def test_retry_opens_an_empty_attempt_and_keeps_the_history(ds, at):
    reach(ds, at)
    assert ds.run(lines("id", 7), "b", retry=True).attempt == 2
    assert ds.ids() == [7]
    assert ds.get(attempt=1).rows == 2


@pytest.mark.parametrize("at", ["PASSED", "PUBLISHED"])
def test_retry_does_not_reopen_a_batch_that_passed(ds, at):
    reach(ds, at)
    with refused("WRONG_STATE"):
        ds.stage(lines("id", 3), part="late", retry=True)


def test_parts_sent_with_retry_share_one_new_attempt(ds):
    reach(ds, "REJECTED")
    ds.stage(lines("id", 1), part="a", retry=True)
    ds.stage(lines("id", 2), part="b", retry=True)
    batch = ds.get()
    assert (batch.attempt, batch.rows) == (2, 2)


@pytest.mark.parametrize(("at", "number"), [("PASSED", 2), ("REJECTED", 2), ("PUBLISHED", 1)])
def test_audit_runs_again_until_the_batch_is_published(ds, at, number):
    reach(ds, at)
    batch = ds.audit()
    assert (state(batch), batch.audit.number) == (at, number)


@pytest.mark.parametrize("at", ["ROLLED_BACK", "DISCARDED"])
def test_a_finished_batch_cannot_be_audited(ds, at):
    reach(ds, at)
    with refused("WRONG_STATE"):
        ds.audit()


@pytest.mark.parametrize("at", ["STAGING", "REJECTED", "ROLLED_BACK", "DISCARDED"])
def test_publish_needs_a_passing_audit(ds, at):
    reach(ds, at)
    with refused("WRONG_STATE"):
        ds.publish()
    assert ds.ids() == []


def test_publishing_twice_writes_once(ds):
    ds.check(GOOD, "b")
    first, second = ds.call("Publish", batch_id="b"), ds.call("Publish", batch_id="b")
    assert (first.repeated, second.repeated) == (False, True)
    assert first.batch.publication == second.batch.publication
    assert ds.ids() == [1, 2]


@pytest.mark.parametrize("at", ["STAGING", "PASSED", "REJECTED"])
def test_discard_keeps_the_record_and_drops_the_rows(ds, at):
    reach(ds, at)
    assert [ds.call("Discard", batch_id="b").repeated for _ in range(2)] == [False, True]
    assert state(ds.get()) == "DISCARDED"
    with refused("ROWS_GONE"):
        ds.failed_rows(all=True)


def test_a_published_batch_cannot_be_discarded(ds):
    reach(ds, "PUBLISHED")
    with refused("WRONG_STATE"):
        ds.discard()


def test_a_rejected_batch_can_pass_under_a_corrected_contract(ds):
    reach(ds, "REJECTED")
    ds.apply(ds.table("t", "range: {column: id, min: -5}"))
    assert ds.audit().audit.contract_version == 2
    ds.publish()
    assert ds.ids() == [-2, 1]


def test_a_changed_contract_asks_for_a_new_audit(ds):
    reach(ds, "PASSED")
    ds.apply(ds.table("t", "row_count: {min: 3}"))
    with refused("AUDIT_OUTDATED"):
        ds.publish()
    assert blockers(ds.audit()) == ["row_count"]


def test_an_audit_older_than_its_ttl_cannot_be_published(ds):
    ds.apply(ds.table("t"), audit_ttl="1s")
    audited = ds.check(GOOD, "b").audit.audited_at.ToDatetime(UTC)
    until(lambda: ds.db.value("SELECT now() - %s > '1.1s'", [audited]), "the audit to age")
    with refused("AUDIT_OUTDATED"):
        ds.publish()


def test_publish_may_name_only_the_latest_audit(ds):
    reach(ds, "PASSED")
    ds.audit()
    with refused("AUDIT_OUTDATED"):
        ds.publish(audit_number=1)
    assert ds.publish(audit_number=2).publication.audit_number == 2


def test_as_of_is_fixed_when_the_batch_is_created(ds):
    monday = datetime(2024, 1, 1, tzinfo=UTC)
    ds.stage(GOOD, as_of=monday)
    assert ds.stage(GOOD, part="2").as_of.ToDatetime(UTC) == monday
    with refused("PART_CONFLICT"):
        ds.stage(GOOD, part="3", as_of=datetime(2024, 1, 2, tzinfo=UTC))


@pytest.mark.parametrize("method", ["Audit", "Publish", "Rollback", "Discard", "GetBatch"])
def test_an_unknown_dataset_or_batch_is_named(ds, method):
    with refused("BATCH_NOT_FOUND", "nowhere"):
        ds.call(method, batch_id="nowhere")
    with refused("DATASET_NOT_FOUND", "nowhere"):
        ds.client.call(method, dataset="nowhere", batch_id="b")


@pytest.mark.parametrize("batch_id", ["", "x" * 201, "line\nbreak"])
def test_a_malformed_batch_id_is_refused(ds, batch_id):
    with refused("INVALID_REQUEST"):
        ds.stage(GOOD, batch_id)


def test_ids_that_differ_only_after_63_bytes_are_different_batches(ds):
    stem = 'it\'s "März"; 100% ' + "x" * 100
    ds.stage(lines("id", 1), stem + "a")
    ds.check(lines("id", 2), stem + "b")
    ds.discard(stem + "a")
    ds.publish(stem + "b")
    assert ds.ids() == [2]


def test_batches_are_listed_newest_first_in_pages(ds):
    for number in range(5):
        ds.check(BAD if number == 3 else GOOD, str(number))
    pages = [[b.batch_id for b in page.batches] for page in ds.pages("ListBatches", page_size=2)]
    assert pages == [["4", "3"], ["2", "1"], ["0"]]
    (rejected,) = ds.call("ListBatches", state=pb.BATCH_STATE_REJECTED).batches
    assert (rejected.batch_id, blockers(rejected), len(rejected.parts)) == ("3", ["range_id"], 0)


def test_offending_rows_are_listed_in_pages_and_by_check(ds):
    ds.apply(ds.table("t", POSITIVE, "name: even, expression: {sql: id % 2 = 0}"))
    ds.check(numbered(25, start=-10), "b")
    found = {int(cells(row)[0]): set(row.checks) for row in ds.failed_rows(page_size=4)}
    assert sorted(found) == [*range(-10, 0), *range(1, 15, 2)]
    assert (found[-1], found[-2], found[1]) == ({"range_id", "even"}, {"range_id"}, {"even"})
    assert len(ds.failed_rows(check="range_id", page_size=3)) == 10
    assert len(ds.failed_rows(all=True, page_size=7)) == 25
    with refused("CHECK_NOT_FOUND"):
        ds.failed_rows(check="odd")


def test_a_contract_with_a_field_from_a_newer_version_is_refused(ds):
    contract = ds.call("GetContract").stored.contract
    contract.tables[0].checks[0].MergeFromString(b"\xf8\x3e\x01")  # Field 1007, the number 1.
    with pytest.raises(GateError) as caught:
        ds.client.call("ApplyContract", contract=contract)
    assert caught.value.reason in ("INVALID_CONTRACT", "SERVER_TOO_OLD")
