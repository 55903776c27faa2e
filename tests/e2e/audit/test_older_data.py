"""Older data never overwrites newer: in a table, a partition or a key."""

import pytest

from harness import blockers, cells, lines, numbered, refused, until

BY_DAY = {"mode": "replace_partitions", "partition_by": ["day"]}
UPSERT = {"mode": "upsert", "key": ["id"]}


def day(number):
    return {"as_of": {"seconds": 1_700_000_000 + 86_400 * number}}


def values(**by_id):
    return lines("id,v", *(f"{id[1:]},{value}" for id, value in by_id.items()))


def late(newer):
    return refused("NOT_FAST_FORWARD", f"batch '{newer}'")


def test_a_late_file_does_not_replace_a_later_one(ds):
    ds.create("id int", mode="replace")
    ds.run(lines("id", 10), "tenth", **day(10))
    ds.check(lines("id", 9), "b", **day(9))
    with late("tenth"):
        ds.publish()
    assert ds.ids() == [10]
    ds.publish(rebase=True)
    ds.run(lines("id", 9, 9), **day(9))
    assert ds.ids() == [9, 9]


def test_one_call_is_refused_in_the_same_way(ds):
    ds.create("id int", mode="replace", dataset={"pattern": "tap"})
    ds.load(lines("id", 10), "tenth", **day(10))
    with late("tenth"):
        ds.load(lines("id", 9), **day(9))


def test_the_later_as_of_wins_although_it_was_created_first(ds):
    ds.create("id int", mode="replace")
    ds.check(lines("id", 10), "b", **day(10))
    ds.run(lines("id", 9), **day(9))
    ds.publish()
    assert ds.ids() == [10]


@pytest.mark.parametrize(("first", "second"), [({}, {}), (day(9), {}), ({}, day(1)), (day(1),) * 2])
def test_without_two_times_that_differ_creation_decides(ds, first, second):
    ds.create("id int", mode="replace")
    for number, header in enumerate([first, first, second]):
        ds.check(lines("id", number), f"b{number}", **header)
    ds.publish("b0")
    ds.publish("b2")
    with late("b2"):
        ds.publish("b1")


def test_a_batch_that_was_rolled_back_is_in_nobodys_way(ds):
    ds.create("id int", mode="replace")
    ds.run(lines("id", 10), "b", **day(10))
    ds.rollback()
    ds.run(lines("id", 9), **day(9))
    assert ds.ids() == [9]


def test_a_backfill_of_other_partitions_goes_through(ds):
    ds.create("day int, v text", **BY_DAY)
    ds.run(lines("day,v", "2,new"), "newer", **day(10))
    ds.run(lines("day,v", "1,old"), **day(9))
    ds.check(lines("day,v", "1,old", "2,old"), "b", **day(9))
    with late("newer"):
        ds.publish()
    assert ds.rows() == [(1, "old"), (2, "new")]


@pytest.mark.parametrize("way", ["retry", "override"])
def test_mondays_keys_do_not_overwrite_tuesdays(ds, way):
    ds.create("id int PRIMARY KEY, v text", "rejected_values: {column: v, values: [x]}", **UPSERT)
    ds.check(values(k1="x", k2="monday"), "b")
    ds.run(values(k2="tuesday"), "tuesday")
    if way == "retry":
        ds.check(values(k1="monday", k2="monday"), "b", retry=True)
    with late("tuesday"):
        ds.publish(override_reason="x is right" if way == "override" else "")
    assert ds.rows() == [(2, "tuesday")]


def test_an_older_upsert_of_other_keys_goes_through(ds):
    ds.create("id int PRIMARY KEY, v text", **UPSERT)
    ds.check(values(k1="monday"), "b")
    ds.run(values(k2="tuesday"))
    ds.publish()
    assert ds.rows() == [(1, "monday"), (2, "tuesday")]


def test_a_key_counts_although_the_newer_batch_left_its_row_unchanged(ds):
    ds.create("id int PRIMARY KEY, v text", **UPSERT)
    ds.run(values(k1="a"), **day(1))
    ds.run(values(k1="a"), "third", **day(3))
    ds.check(values(k1="b"), "b", **day(2))
    with late("third"):
        ds.publish()


@pytest.mark.parametrize(
    ("type", "newer", "older"),
    [("numeric", "1.0", "1.00"), ("float8", "0", "-0"), ("interval", "24 hours", "1 day")],
)
def test_a_key_is_the_same_however_it_is_spelt(ds, type, newer, older):
    ds.create(f"id {type} PRIMARY KEY, v text", **UPSERT)
    ds.check(lines("id,v", f"{older},old"), "b")
    ds.run(lines("id,v", f"{newer},new"), "newer")
    with late("newer"):
        ds.publish()


def test_after_a_rebase_a_key_goes_by_the_batch_that_wrote_it_last(ds):
    ds.create("id int PRIMARY KEY, v text", **UPSERT)
    ds.run(values(k1="typo", k2="typo"), "future", **day(9000))
    ds.check(values(k1="first"), "b", **day(1))
    ds.publish(rebase=True)
    ds.run(values(k1="second"), **day(2))
    ds.check(values(k2="second"), "c", **day(2))
    with late("future"):
        ds.publish("c")


def test_with_newer_by_the_rows_decide(ds):
    ds.create("id int PRIMARY KEY, v int", newer_by="v", **UPSERT)
    ds.run(values(k1=5, k2=5), **day(2))
    ds.run(values(k1=4, k2=6), **day(1))
    assert ds.rows() == [(1, 5), (2, 6)]


def test_a_new_name_in_the_contract_changes_nothing(ds):
    ds.create("id int", mode="replace")
    ds.check(lines("id", 1), "b")
    ds.run(lines("id", 2), "newer")
    ds.apply(ds.table("renamed", target="$schema.t", mode="replace"))
    ds.discard()
    ds.check(lines("id", 1), "b", retry=True)
    with late("newer"):
        ds.publish()


def test_keys_that_were_written_again_are_kept_once(ds):
    ds.create("id int PRIMARY KEY", dataset={"rollback_depth": 0}, **UPSERT)
    ds.check(numbered(1), "b")
    for name in ("first", "second", "third"):
        ds.run(numbered(600), name)
    kept = f"SELECT sum(size) FROM wapgate.written_keys WHERE target = '{ds.schema}.t'"
    until(lambda: ds.sql(kept)[0][0] <= 1200, "the keys to be compacted")
    with late("third"):
        ds.publish()


def dated(*rows):
    return lines("id,at,v", *rows)


def test_an_older_upsert_does_not_win_a_tie(ds):
    ds.create("id int PRIMARY KEY, at int, v text", newer_by="at", **UPSERT)
    monday = dated("1,1,mon", "2,,mon", "3,1,mon", "4,1,same", "5,2,mon")
    assert blockers(ds.check(monday, "waiting", **day(9))) == []
    ds.run(dated("1,1,tue", "2,,tue", "3,1,", "4,1,same", "5,1,tue"), **day(10))
    with refused("BATCH_REJECTED"):
        ds.publish("waiting")
    assert blockers(ds.check(monday, "b", **day(9))) == ["ties"]
    assert sorted(cells(row)[0] for row in ds.failed_rows()) == ["1", "2", "3"]
    ds.run(dated("4,1,same", "5,2,mon"), **day(9))
    ds.run(dated("1,1,wed", "2,,wed"), **day(11))
    assert [row[2] for row in ds.rows()] == ["wed", "wed", None, "same", "mon"]
    ds.publish(override_reason="it is right")
    assert [row[2] for row in ds.rows()] == ["mon", "mon", "mon", "same", "mon"]


@pytest.mark.parametrize("flags", [[], ["--spreadsheet"]])
def test_corrected_rows_are_as_old_as_their_batch(ds, cli, flags):
    check = "rejected_values: {column: v, values: [bad]}, on_fail: quarantine"
    ds.create("id int PRIMARY KEY, v text", check, max_quarantined="100%", **UPSERT)
    ds.run(values(_1="bad", _2="mon"), "mon", **day(9))
    ds.run(values(_1="tue"), "tue", **day(10))
    exported = cli("rows", ds.name, "mon", "--csv", *flags).stdout
    fix = cli.file("fix.csv", exported.replace("1,bad", "1,mon"))
    assert "batch 'tue'" in cli("run", ds.name, fix, code=3).stderr
    assert ds.rows() == [(1, "tue"), (2, "mon")]
    ds.rollback("tue")
    cli("run", ds.name, fix)
    assert ds.rows() == [(1, "mon"), (2, "mon")]
