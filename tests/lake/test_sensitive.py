"""Sensitive columns in a lake."""

import pytest
import wapgate

from harness import GateError, blockers, result
from harness.report import cells

SECRET = "7654321"
MASK = "[wapgate:masked]"


def test_values_are_masked_and_masks_are_not_loaded(ds, server, tmp_path):
    columns = [{"name": "id", "type": "long"}, {"name": "v", "type": "string", "sensitive": True}]
    checks = [
        "name: listed, accepted_values: {column: v, values: [a]}",
        "name: cast, expression: {sql: 'CAST(v AS integer) > 0'}",
        "name: groups, row_count: {min: 2}, group_by: [v]",
    ]
    keys = {"mode": "replace_partitions", "partition_by": ["v"]}
    ds.adopt(ds.table("t", *checks, columns=columns, **keys))
    batch = ds.check([(1, f"x{SECRET}"), (2, MASK)], "b")
    assert sorted(blockers(batch)) == ["cast", "groups", "input", "listed"]
    assert "--reveal" in result(batch, "input").message
    assert "INVALID_CAST_ARGUMENT" in result(batch, "cast").message
    assert sorted(map(cells, result(batch, "listed").sample.rows)) == [("1", MASK), ("2", MASK)]
    with wapgate.Client(server.address) as gate:
        told = [batch, list(gate.failed_rows(ds.name, "b")), gate.diff(ds.name, "b")]
        assert SECRET in str(list(gate.failed_rows(ds.name, "b", check="listed", reveal=True)))
        assert SECRET in str(list(gate.diff_rows(ds.name, "b", reveal=True)))
        for row, words in [
            (f"x{SECRET},a", "'id'.*row 1"),
            (SECRET, "masked"),
            (f"1,{MASK}", "reveal"),
        ]:
            (tmp_path / "a.csv").write_text(f"id,v\n{row}\n")
            with pytest.raises(ValueError, match=words) as raised:
                gate.run(ds.name, tmp_path / "a.csv")
            told += [raised.value, raised.value.__context__]
    told += [ds.call("DescribeTable", table=ds.target(), lake="local"), ds.events(), server.log()]
    assert SECRET not in str(told)


def test_a_replay_sees_through_rewritten_manifests_and_names_no_partition(ds):
    columns = [{"name": "id", "type": "long"}, {"name": "v", "type": "string", "sensitive": True}]
    ds.adopt(ds.table("t", columns=columns, mode="replace_partitions", partition_by=["v"]))
    for batch, rows in [("a", [(1, "a"), (2, "b")]), ("c", [(6, "c")])]:
        ds.check(rows, batch)
        ds.publish(batch)
    for batch, row in [("first", (3, SECRET)), ("second", (4, SECRET))]:
        ds.check([row], batch)
    ds.overwrite([(5, "a")], ds.open("again"), "v = 'a'")
    ds.audit("again")
    before = ds.main()
    ds.sql("ALTER TABLE $schema.t EXECUTE optimize_manifests")
    assert ds.main() != before
    ds.publish("first")
    ds.publish("again")
    assert ds.ids() == [2, 3, 5, 6]
    with pytest.raises(GateError, match="NOT_FAST_FORWARD.*wapgate:masked") as raised:
        ds.publish("second")
    assert SECRET not in str(raised.value)
