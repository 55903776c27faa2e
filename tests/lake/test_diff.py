"""The diff, `churn` and a rollback's dry run in a lake. test_verdicts.py covers every mode."""

from datetime import UTC, datetime

from harness import blockers, refused

NAN = float("nan")


def counts(ds, batch, **fields):
    (table,) = ds.call("Diff", batch_id=batch, **fields).tables
    return table.added, table.changed, table.unchanged, table.removed


def test_a_diff_follows_main_and_outlasts_later_batches(ds):
    served = [(1, "a", 1.0), (2, "a", NAN), (3, "a", 0.0), (4, "b", 1.0)]
    keys = {"mode": "replace_partitions", "partition_by": ["grp"], "key": ["id"]}
    churn = "churn: {max: 0.3, column: v}"
    ds.serve(
        served,
        churn,
        columns="id long, grp string, v double",
        dataset={"rollback_depth": 2},
        **keys,
    )
    ds.overwrite(
        [(1, "a", 100.0), (2, "a", NAN), (3, "a", -0.0), (5, "a", None)], ds.open("a"), "grp = 'a'"
    )
    ds.overwrite([(4, "b", 2.0)], ds.open("b"), "grp = 'b'")
    ds.overwrite([(1, "a", 1.0)], ds.open("late"), "grp = 'a'")
    assert [blockers(ds.audit(it)) for it in ("a", "b", "late")] == [[], [], ["churn_v"]]
    first = ds.call("Diff", batch_id="a")
    row = first.tables[0].rows[0]
    assert (row.before[2].text_value, row.after[2].text_value, row.changed_columns) == (
        "1.0",
        "100.0",
        [2],
    )
    ds.publish("a")
    assert counts(ds, "b") == (0, 1, 0, 0)
    with refused("NOT_FAST_FORWARD"):
        counts(ds, "late")
    ds.publish("b")
    assert ds.call("Diff", batch_id="a").digest == first.digest
    assert counts(ds, "b") == (0, 1, 0, 0)
    snapshots = ds.lake.catalog.load_table(ds.target()).snapshots()
    assert counts(ds, "a", rollback=True) == (0, 1, 2, 1)
    assert ds.lake.catalog.load_table(ds.target()).snapshots() == snapshots
    (changed,) = ds.call("WaitForSignal", after_generation=1).signal.tables
    assert [it.values[0].text_value for it in changed.partitions] == ["b"]


def test_nested_values_are_compared(ds):
    columns = "id long, tags map<string,int>, seen list<timestamptz>, file struct<bytes:binary>"
    noon, one = (datetime(2026, 1, 1, hour, tzinfo=UTC) for hour in (12, 13))
    served = [(n, {"a": 1, "b": 2}, [noon, None], {"bytes": b"x"}) for n in (1, 2)]
    ds.create(columns, mode="replace", key=["id"])
    ds.append(served)
    rows = [
        (1, {"b": 2, "a": 1}, [noon, None], {"bytes": b"x"}),
        (2, {"a": 1}, [one], {"bytes": None}),
    ]
    ds.overwrite(rows, ds.open())
    ds.audit()
    (table,) = ds.call("Diff", batch_id="b").tables
    assert (table.unchanged, [it.changed for it in table.columns]) == (1, [0, 1, 1, 1])


def test_an_older_upsert_is_rolled_back_unless_a_later_batch_had_its_keys(ds):
    ds.serve(
        [(1, 0)],
        columns="id long, v long",
        mode="upsert",
        key=["id"],
        dataset={"rollback_depth": 3},
    )
    for batch, row in {"a": (2, 1), "b": (3, 1), "c": (3, 2)}.items():
        ds.overwrite([row], ds.open(batch), f"id = {row[0]}")
        ds.audit(batch)
        ds.publish(batch)
    with refused("ROLLBACK_REFUSED", "'c' was published later"):
        counts(ds, "b", rollback=True)
    ds.rollback("a")
    assert ds.rows() == [(1, 0), (3, 2)]
