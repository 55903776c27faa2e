"""A replica of the latest release and a present one, on one database."""

import os
import secrets
from pathlib import Path

import pytest

from compatibility.gate import Gate
from compatibility.history import SECRETS, orders
from compatibility.kinds import KINDS, served
from harness import blockers, cells, kinds, refused, result, state, strategy, until

RELEASED = os.environ.get("WAPGATE_RELEASED_SERVER")

pytestmark = pytest.mark.skipif(
    not RELEASED,
    reason="WAPGATE_RELEASED_SERVER names no released wapgate-server; "
    "scripts/test-compatibility --build-released builds one",
)


def released_gate(database):
    return Gate(database, program=Path(RELEASED).resolve())


@pytest.fixture(scope="module")
def gates(cluster):
    """The released server makes the database, and is running when the present one arrives."""
    database = cluster.create_database()
    with released_gate(database) as released, Gate(database) as present:
        yield {"released": released, "present": present}


@pytest.fixture(params=["released-present", "present-released"])
def pair(request, gates):
    """One new dataset, through the one server and through the other."""
    one, other = (gates[name] for name in request.param.split("-"))
    name = "d" + secrets.token_hex(5)
    return one.new_dataset(name), other.dataset(name)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_each_finishes_publishes_and_undoes_the_others_batches(pair, kind):
    one, other = pair
    kind.create(one)
    kind.stage_half(one, "begun", 0, 0)
    kind.stage_half(other, "begun", 0, 1)
    other.audit("begun", expect_parts=2)
    assert strategy(one.publish("begun")) == kind.strategy.upper()
    assert one.db.column("SELECT id FROM recent ORDER BY 1") == kind.ids(0)
    before = served(one)

    kind.stage(one, "audited", 1)
    one.audit("audited")
    assert strategy(other.publish("audited")) == kind.strategy.upper()
    assert one.db.column("SELECT id FROM recent WHERE round = 1 ORDER BY 1") == kind.ids(1)
    one.rollback("audited")
    assert served(one) == before
    assert [signal[0] for signal in other.signals()] == [1, 2, 3]


def test_each_keeps_to_the_others_verdicts(pair):
    one, other = pair
    one.create(
        "id int, region text, amount int",
        "unique: {columns: [id]}",
        "range: {column: amount, min: 0}",
        "not_null: {column: region}, on_fail: quarantine",
        max_quarantined="1",
    )
    one.check(orders("1,north,1", "2,,1"), "first")
    one.check(orders("1,south,1"), "same-key")
    one.check(orders("3,north,-1"), "overridden")
    one.check(orders("4,north,-1"), "retried")

    other.publish("first")
    assert [cells(row)[0] for row in other.failed_rows("first")] == ["2"]
    with refused("BATCH_REJECTED"):
        other.publish("same-key")
    assert blockers(one.get("same-key")) == ["unique_id"]
    with refused("WRONG_STATE"):
        other.publish("overridden")
    other.publish("overridden", override_reason="a refund")
    other.stage(orders("4,north,1"), "retried", retry=True)
    one.audit("retried")
    other.publish("retried")
    assert one.ids() == [1, 3, 4]


def test_neither_shows_a_reader_the_groups_that_the_other_recorded(gates, pair):
    one, _ = pair
    one.create("id int, region text, amount int", "row_count: {min: 2}, group_by: [region]")
    assert SECRETS[0] in result(one.check(orders(f"1,{SECRETS[0]},1"), "b")).message
    for gate in gates.values():
        assert SECRETS[0] not in str(one.through(gate.reader).get())


def test_the_release_starts_again_after_the_present_server_has_run(cluster):
    database = cluster.create_database()
    with released_gate(database) as gate:
        for kind in KINDS:
            kind.create(gate.new_dataset(kind.name))

    earlier = {}
    with Gate(database) as gate:
        for kind in KINDS:
            ds = gate.dataset(kind.name)
            for number, batch in enumerate(["older", "latest"]):
                earlier[kind.name] = served(ds)
                kind.stage(ds, batch, number)
                ds.audit(batch)
                ds.publish(batch)

    with released_gate(database) as gate:
        for kind in KINDS:
            ds = gate.dataset(kind.name)
            ds.rollback("latest")
            assert served(ds) == earlier[kind.name]
            kind.stage(ds, "next", 2)
            ds.audit("next")
            assert state(ds.publish("next")) == "PUBLISHED"


def test_the_log_catches_up_with_what_a_released_replica_does(cluster):
    database = cluster.create_database()
    with Gate(database) as present, released_gate(database) as released:
        old = released.new_dataset("logged")
        new = present.dataset("logged")
        old.create("id int, region text, amount int", "name: paid, range: {column: amount, min: 0}")
        old.check(orders("1,north,-1"), "b")
        old.apply(old.table("t"))
        old.audit()
        old.publish()
        new.rollback()
        life = ["applied", "opened", "rejected", "applied", "passed", "published", "rolled_back"]
        until(lambda: kinds(new.events()) == life, "the log to be whole")
        assert [check.name for check in new.get().audit.changed_checks] == ["paid"]
