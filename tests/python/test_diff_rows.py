"""The diff, and what a signal says has changed."""

from wapgate import RowDiff


def test_a_diff_has_counts_and_rows_and_a_signal_its_partitions(ds, gate):
    ds.create(
        "id int PRIMARY KEY, grp text, v int", mode="replace_partitions", partition_by=["grp"]
    )
    ds.sql("INSERT INTO t VALUES (1, 'a', 1), (2, 'a', 2)")
    gate.run(ds.name, [{"id": 1, "grp": "a", "v": None}], batch_id="b")
    diff = gate.diff(ds.name, "b")
    assert (diff.changed, diff.removed, diff.tables["t"].columns) == (1, 1, {"v": 1})
    row = {"id": "1", "grp": "a"}
    assert diff.tables["t"].examples == [
        RowDiff("t", "changed", row | {"v": "1"}, row | {"v": None}, ["v"]),
        RowDiff("t", "removed", {"id": "2", "grp": "a", "v": "2"}, None, []),
    ]
    assert list(gate.diff_rows(ds.name, "b")) == diff.tables["t"].examples
    assert [it.change for it in gate.diff_rows(ds.name, "b", rollback=True)] == ["changed", "added"]
    (changed,) = gate.wait_for_signal(ds.name, after=0).tables
    assert (changed.partition_by, changed.partitions[0].values[0].text_value) == (["grp"], "a")
