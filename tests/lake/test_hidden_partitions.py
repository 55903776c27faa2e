"""`partition_by` can name the hour, day, month or year of a column."""

from datetime import UTC, date, datetime

import pytest
import wapgate
from pyiceberg.transforms import DayTransform

from harness import blockers, cells, refused, result, state

REPLACES = {"mode": "replace_partitions"}
LAST = (23, 59, 59, 999999)


@pytest.fixture
def gate(server):
    with wapgate.Client(server.address) as client:
        yield client


def timed(*rows):
    return [{"id": id, "ts": ts} for id, ts in rows]


def partitions(batch):
    [table] = batch.audit.tables
    return {each.label: (each.rows_removed, each.rows) for each in table.partitions}


def test_days_are_replaced_whole_in_any_order_and_judged_by_the_rules(ds, gate, lake):
    def at(day, *time):
        return datetime(2026, 3, day, *time, tzinfo=UTC)

    keys = REPLACES | {"partition_by": ["day(ts)"]}
    ds.create("id long, ts timestamptz", "unique: {columns: [id]}", **keys)
    [field] = lake.metadata(ds.target())["partition-specs"][-1]["fields"]
    assert field["transform"] == "day"
    many = [(100 + n, at(12, n)) for n in range(20)]
    gate.run(ds.name, timed((1, at(10)), (2, at(10, *LAST)), (3, at(11)), (4, None), *many))

    ds.overwrite([(5, at(11, 8))], ds.open("other"), "id = 3")
    ds.overwrite([(6, at(10, 8))], ds.open("older"), "id < 3")
    resent = gate.run(ds.name, timed((1, "2026-03-11T01:00:00+02:00"), (7, None)), batch_id="new")
    assert partitions(resent.batch) == {"(2026-03-10)": (2, 1), "()": (1, 1)}
    ds.audit("other")
    ds.publish("other")
    with refused("NOT_FAST_FORWARD", "batch 'new' has changed partition (2026-03-10)"):
        ds.audit("older")
    assert ds.ids()[:4] == [1, 5, 7, 100]

    assert blockers(ds.check([(8, at(11, 9))], "stale")) == ["mode"]
    ds.overwrite([(9, at(12, 1))], ds.open("small"), "id >= 100")
    assert (
        "(2026-03-12) would go from 20 to 1" in result(ds.audit("small"), "partition_loss").message
    )
    ds.apply(ds.table("t", "name: few, shrink: {max: 0.1}", **keys))
    assert "(2026-03-12) would go from 20 to 1" in result(ds.audit("small"), "few").message


@pytest.mark.parametrize(
    ("unit", "type", "first", "last", "next", "label"),
    [
        (
            "hour",
            "timestamp",
            datetime(1969, 12, 31, 23),
            datetime(1969, 12, 31, *LAST),
            datetime(1970, 1, 1),
            "1969-12-31-23",
        ),
        ("month", "date", date(2024, 2, 1), date(2024, 2, 29), date(2024, 3, 1), "2024-02"),
        (
            "year",
            "timestamp",
            datetime(2025, 1, 1),
            datetime(2025, 12, 31, *LAST),
            datetime(2026, 1, 1),
            "2025",
        ),
    ],
    ids=["hour", "month", "year"],
)
def test_a_period_is_replaced_in_files_of_earlier_partitionings(
    ds, gate, lake, unit, type, first, last, next, label
):
    lake.create_table(ds.target(), f"id long, ts {type}")
    ds.append([(1, first), (2, last), (3, next), (4, None)])
    with lake.catalog.load_table(ds.target()).update_spec() as spec:
        spec.add_field("ts", DayTransform())
    ds.append([(5, last), (6, next)])
    ds.apply(ds.table("t", partition_by=[f"{unit}(ts)"], **REPLACES))
    batch = gate.run(ds.name, timed((7, first), (8, last))).batch
    assert (state(batch), partitions(batch)) == ("PUBLISHED", {f"({label})": (3, 2)})
    assert ds.ids() == [3, 4, 6, 7, 8]
    [table] = ds.call("WaitForSignal", after_generation=0).signal.tables
    assert (table.partition_by, [*map(cells, table.partitions)]) == ([f"{unit}(ts)"], [(label,)])


def test_terms_that_name_no_partition_are_refused(ds, lake):
    ds.serve([], columns="id long, ts timestamp, d date")
    exact = ds.table("t", partition_by=["ts"], **REPLACES)
    ds.apply(exact)
    with lake.catalog.load_table(ds.target()).update_spec() as spec:
        spec.add_field("ts", DayTransform())
    advice = 'write partition_by: ["day(ts)"]'
    with refused("LAKE_REFUSED", advice):
        ds.open()
    for terms, words in (
        (["ts"], advice),
        (["hour(d)"], "needs a timestamp, and 'd' is date"),
        (["day(id)"], "needs a timestamp or a date"),
        (["day(when)"], "there is no column 'when'"),
        (["days(ts)"], "A period is year(COLUMN)"),
        (["day(ts)", "month(ts)"], "twice"),
    ):
        with refused("INVALID_CONTRACT", words):
            ds.apply(exact | {"partition_by": terms})
