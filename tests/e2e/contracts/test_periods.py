"""A period in `partition_by` is for a lake."""

from harness import lines, refused


def test_a_period_is_refused_unless_a_column_has_that_name(ds):
    keys = {"mode": "replace_partitions", "partition_by": ["day(ts)"]}
    with refused("INVALID_CONTRACT", "day(ts) is for a table in a lake"):
        ds.create("id int, ts timestamp", **keys)
    ds.sql('ALTER TABLE t ADD "day(ts)" int')
    ds.apply(ds.table("t", **keys))
    ds.run(lines("id,ts,day(ts)", "1,,1", "2,,2"))
    ds.run(lines("id,ts,day(ts)", "3,,1"))
    assert ds.ids() == [2, 3]
