"""The same delivery is not appended twice."""

import pytest

from harness import blockers, lines, numbered, refused, result, state


def test_a_file_sent_twice_is_rejected_with_the_first_batchs_name(ds):
    ds.create("id int")
    ds.run(numbered(3), "first")
    again = ds.check(numbered(3), "b")
    assert "batch 'first' has appended these rows already" in result(again, "repeat").message
    ds.publish(override_reason="sold twice")
    assert ds.ids() == [1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(
    ("second", "wanted"),
    [
        ("v,id\r\n-2.0,02\r\n5,1\r\n", ["repeat"]),
        (lines("id,v", "1,-2", "2,5"), []),
        (lines("id,v", "1,-5", "2,2"), []),
        (lines("id,v", "1,5", "2,-2", "2,-2"), []),
        (lines("id,v", "1,5"), []),
    ],
    ids=["saved otherwise", "values swapped", "signs reversed", "one more", "one less"],
)
def test_the_rows_count_and_not_their_order_or_their_defaults(ds, second, wanted):
    ds.create("id int, v numeric(5, 2), n serial, at timestamptz DEFAULT clock_timestamp()")
    ds.run(lines("id,v", "1,5", "2,-2"))
    assert blockers(ds.check(second)) == wanted


@pytest.mark.parametrize(
    ("kind", "first", "second"),
    [
        ("bigint", "1,2", "2,1"),
        ("bigint", "1,1", "2,2"),
        ("bigint", "1,0", "4294967296,0"),
        ("bigint", "0,1", ",1"),
        ("bigint", "1,", ",1"),
        ("text", "a,a", "b,b"),
        ("text", "ab,c", "a,bc"),
        ("text", '"",a', ",a"),
        ("text", "w,x\ny,z", "w,z\ny,x"),
        ("numeric", "0.5,1", "-0.5,1"),
        ("numeric", "1e30,NaN", "2e30,NaN"),
        ("double precision", "9223372036854775808,1", "Infinity,1"),
        ("double precision", "0.1,1", "0.10000000000000002,1"),
        ("date", "2026-01-01,", ",2026-01-01"),
    ],
)
def test_rows_that_a_weak_hash_would_confuse_are_no_repeat(ds, kind, first, second):
    ds.create(f"a {kind}, b {kind}")
    ds.run(lines("a,b", first))
    assert blockers(ds.check(lines("a,b", second))) == []
    assert blockers(ds.check(lines('"a","b"', first))) == ["repeat"]


@pytest.mark.parametrize(
    ("narrow", "wide", "value"),
    [
        ("smallint", "bigint", "-5"),
        ("bigint", "numeric(30, 2)", "-9000000000000000001"),
        ("integer", "double precision", "5"),
        ("numeric(5, 2)", "numeric(9, 4)", "1.5"),
        ("varchar(3)", "text", "abc"),
        ("char(5)", "text", "abc"),
    ],
)
def test_a_widened_column_does_not_hide_it(ds, narrow, wide, value):
    ds.create(f"id int, v {narrow}")
    ds.run(lines("id,v", f"1,{value}", "2,"))
    ds.sql(f"ALTER TABLE t ALTER v TYPE {wide}")
    assert blockers(ds.check(lines("id,v", "2,", f"1,{value}"))) == ["repeat"]


def test_an_old_file_among_new_ones_is_named(ds):
    ds.create("id int")
    ds.run(numbered(3), "first")
    ds.send(numbered(3), part="monday")
    ds.send(numbered(3, start=4), part="tuesday")
    assert "the rows of part 'monday'" in result(ds.audit(), "repeat").message


def test_a_file_that_is_twice_in_one_batch_is_named(ds):
    ds.create("id int")
    for part, content in {"a": numbered(3), "b": numbered(3), "c": "id\n", "d": "id\n"}.items():
        ds.send(content, part=part)
    found = result(ds.audit(), "repeat")
    assert "part 'b' is a copy of another part" in found.message and found.failures == 3


def test_a_transform_that_adds_the_time_does_not_hide_it(ds):
    columns = [{"name": "n", "type": "int"}]
    transform = "SELECT n AS id, clock_timestamp() AS at FROM {{ input }}"
    ds.create("id int, at timestamptz", input={"columns": columns, "transform": transform})
    ds.run(lines("n", 1, 2))
    assert blockers(ds.check(lines("n", 2, 1))) == ["repeat"]


def test_of_two_that_passed_side_by_side_only_one_is_published(ds):
    ds.create("id int")
    ds.check(numbered(3), "b")
    ds.run(numbered(3), "quicker")
    with refused("BATCH_REJECTED", "'quicker'"):
        ds.publish()
    assert ds.ids() == [1, 2, 3]


@pytest.mark.parametrize("pattern", ["tap", "signal"])
def test_one_call_serves_no_repeat(ds, pattern):
    ds.create("id int", dataset={"pattern": pattern})
    ds.load(numbered(2), "first")
    assert blockers(ds.load(numbered(2)).batch) == ["repeat"]
    assert ds.ids() == [1, 2]


def test_a_trial_finds_it_in_files_and_not_in_the_served_rows(ds):
    ds.create("id int")
    ds.run(numbered(2))
    contract = ds.contract(ds.table("t"))
    assert blockers(ds.trial(contract, numbered(2))) == ["repeat"]
    assert state(ds.trial(contract, served=True)) == "PASSED"


def test_what_is_not_served_does_not_count(ds):
    ds.create("id int", allow_empty=True)
    ds.run(numbered(1, start=9))
    ds.run(numbered(0))
    ds.run(numbered(0))
    ds.run(numbered(2), "b")
    ds.rollback()
    ds.run(numbered(2))
    ds.sql("TRUNCATE t")
    ds.run(numbered(2))
    assert ds.ids() == [1, 2]


def test_allow_repeats_turns_it_off(ds):
    ds.create("id int", allow_repeats=True)
    ds.run(numbered(1))
    ds.run(numbered(1))
    assert ds.ids() == [1, 1]


def test_it_follows_the_table_and_not_its_names(ds):
    ds.create("id int")
    ds.run(numbered(2))
    ds.apply(ds.table("renamed", target="$schema.t"))
    assert blockers(ds.check(numbered(2))) == ["repeat"]
    ds.sql("ALTER TABLE t RENAME TO moved")
    ds.apply(ds.table("renamed", target="$schema.moved"))
    assert blockers(ds.check(numbered(2))) == ["repeat"]


def test_a_table_that_is_made_anew_has_had_nothing(ds):
    table = ds.table("t", columns=[{"name": "id", "type": "int"}])
    ds.apply(table)
    for again in (False, True):
        if again:
            ds.sql("DROP TABLE t")
            ds.apply(table)
        ds.run(numbered(1))
        ds.run(numbered(1, start=2))
    assert ds.ids() == [1, 2]
