"""A batch that takes most of a table or a partition away is rejected."""

import pytest

from harness import blockers, days, lines, numbered, refused, result, state, statuses

BY_DAY = {"mode": "replace_partitions", "partition_by": ["day"]}
FEED = {
    "mode": "upsert",
    "key": ["id"],
    "newer_by": "at",
    "changes": {"column": "op", "delete": ["d"]},
}


def feed(at, **ids):
    return lines("op,id,at", *(f"{op},{id},{at}" for op, some in ids.items() for id in some))


@pytest.mark.parametrize(
    ("served", "sent", "blocked"),
    [(1000, 1, True), (20, 10, False), (21, 10, True), (11, 1, True), (10, 1, False)],
)
def test_a_replace_must_leave_half_or_lose_fewer_than_ten(ds, served, sent, blocked):
    ds.create("id int", mode="replace")
    ds.run(numbered(served))
    assert blockers(ds.check(numbered(sent))) == (["loss"] if blocked else [])


@pytest.mark.parametrize("strategy", ["copy", "swap"])
def test_an_override_waives_a_loss(ds, strategy):
    ds.create("id int", mode="replace", dataset={"strategy": strategy})
    ds.run(numbered(100))
    assert "from 100 to 1 row" in result(ds.check(numbered(1), "b"), "loss").message
    ds.publish(override_reason="the shop has closed")
    assert ds.ids() == [1]


def test_one_call_and_a_trial_are_held_to_it(ds):
    ds.create("id int", mode="replace", dataset={"pattern": "tap"})
    ds.load(numbered(100), "full")
    assert blockers(ds.load(numbered(1)).batch) == ["loss"]
    assert blockers(ds.trial(ds.contract(ds.table("t", mode="replace")), numbered(1))) == ["loss"]
    assert len(ds.ids()) == 100


@pytest.mark.parametrize(
    ("checks", "keys", "wanted"),
    [
        ([], {"allow_empty": True}, []),
        (["shrink: {max: 1}"], {}, []),
        (["shrink: {max: 1}, where: id > 5"], {}, ["loss"]),
    ],
)
def test_a_contract_can_say_what_it_wants_instead(ds, checks, keys, wanted):
    ds.create("id int", *checks, mode="replace", **keys)
    ds.run(numbered(100))
    assert blockers(ds.check(numbered(1))) == wanted


def test_a_stray_row_does_not_wipe_its_day(ds):
    ds.create("day int, id int", **BY_DAY)
    ds.run(days(d1=50, d2=4, d3=500))
    rejected = ds.check(days(d1=1, d2=1, d4=50), "b")
    assert statuses(rejected) == {"partition_loss": "FAILED"}
    assert result(rejected).message.startswith("partition (1) would go from 50 to 1 row; if")
    ds.publish(override_reason="that day was wrong")
    assert len(ds.ids()) == 552


def test_many_small_partitions_add_up(ds):
    ds.create("day int, id int", **BY_DAY)
    ds.run(days(**{f"d{day}": 5 for day in range(10)}))
    assert blockers(ds.check(days(**{f"d{day}": 1 for day in range(10)}))) == ["loss"]
    assert blockers(ds.check(days(**{f"d{day}": 1 for day in range(6)}))) == []


def test_a_feeds_deletes_count_less_its_inserts(ds):
    ds.create("id int PRIMARY KEY, at int", **FEED)
    ds.run(feed(1, c=range(40)))
    assert blockers(ds.check(feed(2, d=range(30), u=range(30, 40)))) == ["loss"]
    assert blockers(ds.check(feed(2, d=range(30), c=range(40, 50)))) == []


def test_two_feeds_that_pass_alone_cannot_add_up_to_a_loss(ds):
    ds.create("id int PRIMARY KEY, at int", **FEED)
    ds.run(feed(1, c=range(100)))
    assert state(ds.check(feed(2, d=range(40)), "b")) == "PASSED"
    ds.run(feed(2, d=range(40, 80)))
    with refused("BATCH_REJECTED", "from 60 to 20 rows"):
        ds.publish()
    assert len(ds.ids()) == 60


@pytest.mark.parametrize("strategy", ["copy", "swap"])
def test_rows_written_by_hand_since_the_audit_count(ds, strategy):
    ds.create("id int", mode="replace", dataset={"strategy": strategy})
    ds.check(numbered(1), "b")
    ds.sql("INSERT INTO t SELECT generate_series(1, 100)")
    with refused("BATCH_REJECTED", "from 100 to 1 row"):
        ds.publish()
    assert len(ds.ids()) == 100
