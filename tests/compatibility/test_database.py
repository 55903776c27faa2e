"""The present server opens a database that a release wrote, and carries on.

history.py says what is in it. Each test has a copy of its own.
"""

import json
from decimal import Decimal

import pytest

from compatibility.answers import ask
from compatibility.gate import WRITER_ROLE, Gate
from compatibility.history import GROUPS, PUBLISHED, SECRETS, january, orders, visits
from compatibility.kinds import KINDS, served
from harness import (
    blockers,
    kinds,
    lines,
    refused,
    result,
    state,
    statuses,
    strategy,
    until,
)

EVERY_KIND = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)


def added_by(ds, batch, **fields):
    """Publishes, and returns the ids that the table has gained."""
    before = ds.ids()
    assert state(ds.publish(batch, **fields)) == "PUBLISHED"
    after = ds.ids()
    for each in before:
        after.remove(each)
    return after


def without_the_generated_column(pages):
    """All rows of an upsert are now listed in the columns that it supplied."""
    for page in pages:
        if "twice" in page.get("columns", []):
            at = page["columns"].index("twice")
            for values in [page["columns"], *(row["values"] for row in page["rows"])]:
                del values[at]


def test_every_read_gives_the_released_servers_answer(release, restored, gate):
    until(gate.has_swept, "the sweeps")  # They must take nothing that is still needed.
    methods = set()
    for each in restored.answers:
        answer = ask(gate.admin, release, each["method"], each["request"])
        request, listed = each["request"], isinstance(each["answer"], list)
        if request.get("all") and request["dataset"] == "upsert" and listed:
            without_the_generated_column(each["answer"])
        assert answer == each["answer"], (each["method"], each["request"])
        methods.add(each["method"])
    assert methods >= {"GetBatch", "ListBatches", "ListFailedRows", "GetContract", "WaitForSignal"}


def test_the_summaries_start_with_what_the_release_stored(gate):
    db = gate.database
    ended = """SELECT dataset, state, count(*) FROM wapgate.batches WHERE latest
               AND state IN ('published', 'rolled_back', 'discarded') GROUP BY 1, 2 ORDER BY 1, 2"""
    kept = """SELECT dataset, state, sum(count) FROM wapgate.ended_batches
              GROUP BY 1, 2 HAVING sum(count) <> 0 ORDER BY 1, 2"""
    until(gate.has_swept, "the sweeps")
    assert db.sql(kept) == db.sql(ended) != []
    named = db.sql("""SELECT format('"%s"."%s"', schema_name, table_name), dataset, is_parent
                      FROM wapgate.named_tables""")
    assert {(*row, False) for row in db.sql("TABLE wapgate.targets")} <= set(named)
    assert any(table.endswith('"parents"') and is_parent for table, _, is_parent in named)


def test_the_log_has_the_releases_history(gate):
    seen = set()
    for stored in gate.admin.call("ListContracts").contracts:
        ds = gate.dataset(stored.contract.dataset)
        versions = [event.contract_version for event in ds.events() if not event.batch_id]
        assert versions == list(range(1, stored.version + 1))
        for batch in ds.call("ListBatches").batches:
            log = [each for each in ds.events(batch_id=batch.batch_id) if each.batch_id]
            seen |= set(kinds(log))
            assert kinds(log).count("opened") == batch.attempt
            assert kinds(log)[-1] == state(batch).lower().replace("staging", "opened")
            latest = [each for each in log if each.attempt == batch.attempt]
            audits = [each for each in latest if kinds([each])[0] in ("passed", "rejected")]
            assert len(audits) == batch.audit.number
            if audits:
                assert [check.name for check in audits[-1].failed_checks] == blockers(batch)
                assert audits[-1].actor == batch.audit.audited_by
            assert {each.override_reason for each in latest} == {
                "",
                batch.publication.override_reason,
            }
    assert seen >= {"rejected", "overridden", "published", "rolled_back", "discarded"}


def test_a_reader_sees_verdicts_and_no_value(restored, gate):
    reads = [each for each in restored.answers if each["method"] in ("GetBatch", "ListBatches")]
    assert all(secret in json.dumps(reads) for secret in SECRETS)
    for each in reads:
        seen = str(gate.reader.call(each["method"], **each["request"]))
        assert not any(secret in seen for secret in SECRETS), seen

    ds = gate.dataset("regions")
    whole, redacted = ds.get("rejected"), ds.through(gate.reader).get("rejected")
    assert all("Atlantis" in result(whole, name).message for name in blockers(whole))
    assert statuses(redacted) == statuses(whole)


def test_the_same_contract_makes_no_new_version(gate):
    contracts = gate.admin.call("ListContracts").contracts
    assert len(contracts) > len(KINDS)
    for each in contracts:
        text = gate.admin.call("GetContract", dataset=each.contract.dataset).stored.yaml
        applied = gate.admin.call("ApplyContract", yaml=text)
        assert (applied.changed, applied.stored.version) == (False, each.version), text


@EVERY_KIND
def test_undo_restores_exactly_the_earlier_rows(restored, gate, kind):
    ds, rows = gate.dataset(kind.name), restored.served[kind.name]
    batches = PUBLISHED[::-1]
    assert served(ds) == rows["latest"]
    for batch, earlier in zip(batches[: kind.depth], batches[1:], strict=False):
        assert state(ds.rollback(batch)) == "ROLLED_BACK"
        assert served(ds) == rows[earlier] != rows[batch]
    with refused("ROLLBACK_REFUSED"):
        ds.rollback(batches[kind.depth])


@EVERY_KIND
def test_undo_still_notices_a_change_from_outside(gate, kind):
    ds = gate.dataset(kind.name)
    ds.sql("UPDATE t SET note = 'by hand' WHERE id = %s", [kind.ids(PUBLISHED.index("latest"))[0]])
    changed = served(ds)
    with refused("ROLLBACK_REFUSED", "outside"):
        ds.rollback("latest")
    assert served(ds) == changed


@EVERY_KIND
def test_a_passed_batch_is_published_as_the_release_would_have(restored, gate, kind):
    ds, rows = gate.dataset(kind.name), restored.served[kind.name]
    assert strategy(ds.publish("passed")) == kind.strategy.upper()
    assert served(ds) == rows["passed"]
    ds.rollback("passed")
    assert served(ds) == rows["latest"]
    if kind.depth > 1:
        ds.rollback("latest")
        assert served(ds) == rows["older"]


def test_unfinished_batches_are_finished(gate):
    ds = gate.dataset("orders")
    assert ds.send(orders("50,north,1", "51,north,one"), "staging", part="a").repeated
    with refused("PART_CONFLICT"):
        ds.send(orders("50,south,1"), "staging", part="a")
    ds.stage(orders("52,north,1"), "staging", part="b")
    assert ds.audit("staging", expect_parts=2, expect_rows=3).audit.tables[0].rows_quarantined == 1
    assert added_by(ds, "staging") == [50, 52]

    with refused("BATCH_INCOMPLETE"):
        ds.audit("open-part")
    ds.check(orders("61,north,1"), "open-part", part="b")
    assert added_by(ds, "open-part") == [60, 61]

    assert ds.audit("retrying").attempt == 2
    assert added_by(ds, "retrying") == [95]


def test_a_passed_batch_keeps_its_quarantine_and_is_checked_against_later_rows(gate):
    ds = gate.dataset("orders")
    set_aside = ds.failed_rows("passed")
    assert [row.quarantined for row in set_aside] == [True, True]
    assert added_by(ds, "passed", audit_number=ds.get("passed").audit.number) == [70]
    assert ds.failed_rows("passed") == set_aside
    with refused("BATCH_REJECTED"):
        ds.publish("passed-with-the-same-key")
    assert blockers(ds.get("passed-with-the-same-key")) == ["unique_id"]


def test_rejected_batches_stay_out_unless_overridden(gate):
    ds = gate.dataset("orders")
    for batch in ("rejected", "refused-part", "refused-by-the-table", "rolled-back", "discarded"):
        with refused("WRONG_STATE"):
            ds.publish(batch)
    assert added_by(ds, "rejected", override_reason="a refund") == [80, 81]
    assert state(ds.discard("refused-by-the-table")) == "DISCARDED"


def test_ended_batches_are_retried(gate):
    ds = gate.dataset("orders")
    for number, batch in enumerate(["rejected", "refused-part", "rolled-back", "discarded"], 200):
        assert ds.check(orders(f"{number},north,1"), batch, retry=True).attempt == 2
        assert added_by(ds, batch) == [number]


def test_a_repeated_call_has_no_second_effect(gate):
    ds, ticks = gate.dataset("orders"), gate.dataset("ticks")
    before = ds.rows(), ds.signals()
    assert ds.call("Publish", batch_id="published").repeated
    assert ds.call("Rollback", batch_id="rolled-back").repeated
    assert ds.call("Discard", batch_id="discarded").repeated
    assert (ds.rows(), ds.signals()) == before
    assert ticks.load(lines("id", 1), "published").repeated
    assert state(ticks.load(lines("id", 2), "rejected", retry=True).batch) == "PUBLISHED"
    assert ticks.ids() == [1, 2]


def test_appends_are_undone_in_any_order_and_signals_go_on(gate):
    ds = gate.dataset("orders")
    signals = ds.signals()
    cursor = signals[-1][0]
    ds.rollback("published")
    ds.rollback("overridden")
    ds.publish("passed")
    assert ds.ids() == [40, 70]
    assert ds.signals() == [
        *signals,
        (cursor + 1, "rolled_back", "published"),
        (cursor + 2, "rolled_back", "overridden"),
        (cursor + 3, "published", "passed"),
    ]
    assert ds.call("WaitForSignal", after_generation=cursor).signal.batch_id == "published"


def test_volume_is_judged_against_the_released_history(gate):
    ds = gate.dataset("visits")
    earlier = ds.get("passed")
    usual = ds.check(visits(GROUPS, 8), as_of=january(8))
    assert statuses(usual) == dict.fromkeys(["whole", "filtered", "grouped"], "PASSED")
    for name in ("whole", "filtered"):
        now, then = result(usual, name), result(earlier, name)
        assert (now.min, now.max) == (then.min, then.max) != ("", "")
    for region, count in GROUPS.items():
        grouped = result(
            ds.check(visits(GROUPS | {region: count // 2}), as_of=january(8)), "grouped"
        )
        assert grouped.failures == 1, region

    with refused("BATCH_REJECTED", "repeat"):  # It has the bytes of the day before.
        ds.publish("passed")
    ds.publish("passed", override_reason="the same visits again")
    ds.rollback("passed")
    assert statuses(ds.check(visits(GROUPS, 9), as_of=january(9))) == statuses(usual)


def test_a_partition_that_was_replaced_since_needs_a_rebase(gate):
    ds = gate.dataset("regions")
    assert added_by(ds, "beside") == [3, 4]
    with refused("NOT_FAST_FORWARD"):
        ds.publish("overtaken")
    ds.publish("overtaken", rebase=True)
    assert ds.ids() == [1, 2, 3, 4]


def test_a_transform_follows_the_served_rows(gate):
    ds = gate.dataset("payments")
    ds.publish("passed")
    ds.publish("overlapping")
    ds.audit("staging")
    ds.publish("staging")
    amounts = {1: "1.50", 4: "2.50", 7: "3.50", 8: "4.50"}
    assert ds.rows() == [(key, Decimal(amount)) for key, amount in amounts.items()]
    assert [row.quarantined for row in ds.failed_rows("passed")] == [True, True]


def test_tables_with_a_foreign_key_move_together(gate):
    ds = gate.dataset("shop")
    ds.publish("passed")
    assert (ds.ids("parents"), ds.rows("children")) == ([3, 4], [(30, 3)])
    ds.rollback("passed")
    ds.rollback("latest")
    assert (ds.ids("parents"), ds.rows("children")) == ([1, 2], [(10, 1)])


@pytest.mark.parametrize("way", ["rollback", "override", "corrected contract"])
def test_a_held_batch_holds_signals_back_until_it_is_settled(gate, way):
    ds = gate.dataset("events")
    ds.load(lines("id", 4), "new")
    assert [batch for _, _, batch in ds.signals()] == ["signalled"]
    if way == "rollback":
        ds.rollback("held")
    elif way == "override":
        ds.publish("held", override_reason="a correction")
    else:
        ds.apply(ds.table("t", "range: {column: id, min: -2}"), pattern="signal")
        ds.audit("held")
        ds.publish("held")
    published = [batch for _, kind, batch in ds.signals() if kind == "published"]
    if way == "rollback":
        assert (published, ds.ids()) == (["signalled", "behind", "new"], [1, 3, 4])
    else:
        assert (published, ds.ids()) == (["signalled", "held", "behind", "new"], [-2, 1, 3, 4])


def test_an_outside_writer_carries_on(gate):
    ds = gate.dataset("marts")
    schemas = {batch: ds.get(batch).writer_schema for batch in ("passed", "staging", "rejected")}
    with ds.db.but(user=WRITER_ROLE) as writer:
        writer.sql(f"UPDATE {schemas['passed']}.t SET id = 999")  # Too late: it has been audited.
        writer.sql(f"INSERT INTO {schemas['staging']}.t VALUES (30)")
        writer.sql(f"UPDATE {schemas['rejected']}.t SET id = -id")
    assert added_by(ds, "passed") == [2]
    ds.audit("staging")
    assert added_by(ds, "staging") == [3, 30]
    ds.audit("rejected")
    assert added_by(ds, "rejected") == [4]
    left = "SELECT nspname FROM pg_namespace WHERE nspname = ANY (%s)"
    until(lambda: not ds.sql(left, [list(schemas.values())]), "the writer's schemas to go")


def test_an_audit_that_has_aged_must_be_repeated(gate):
    ds = gate.dataset("outdated")
    with refused("AUDIT_OUTDATED"):
        ds.publish("passed")
    ds.audit("passed")
    assert added_by(ds, "passed") == [1]


def test_what_has_expired_since_is_dropped(restored, stack):
    database = stack.enter_context(restored.copy())
    quarantined = """SELECT count(*) FROM wapgate.quarantined q
                     JOIN wapgate.batches b ON b.id = q.batch WHERE dataset = 'expiring'"""
    schema = database.value("""SELECT 'wapgate_batch_' || id FROM wapgate.batches
                               WHERE dataset = 'expiring' AND state = 'passed'""")
    exists = f"SELECT to_regnamespace('{schema}') IS NOT NULL"
    assert database.value(quarantined) == 1 and database.value(exists)

    ds = stack.enter_context(Gate(database)).dataset("expiring")
    until(lambda: database.value(quarantined) == 0, "the quarantined row to go")
    until(lambda: not database.value(exists), "the staged rows to go")
    assert (state(ds.get("passed")), ds.ids()) == ("DISCARDED", [1])
