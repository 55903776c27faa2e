"""In a lake, Erase cleans the gate's records, and says that the rows are out of its reach."""

from harness import refused

SECRET = "canary-in-a-lake"


def test_reports_and_labels_lose_their_values_and_the_batch_still_rolls_back(ds):
    keys = {"mode": "replace_partitions", "partition_by": ["grp"]}
    short = "pattern: {column: grp, regex: '^.$'}, on_fail: warn"
    ds.serve([(1, "a")], short, columns="id long, grp string", **keys)
    assert SECRET in str(ds.run([(7, SECRET)], "b"))
    with refused("INVALID_REQUEST", "has a column 'customer'"):
        ds.call("Erase", column="customer", value="7")

    erased = ds.call("Erase", column="id", value="7")
    assert not erased.HasField("served_rows")
    assert any("snapshots" in line for line in erased.out_of_reach)
    for table in ds.db.column("SELECT tablename FROM pg_tables WHERE schemaname = 'wapgate'"):
        query = f"SELECT FROM wapgate.{table} whole WHERE whole::text ~ %s"
        # The paths of the lake's files stay, and those name their partitions.
        no_path = f"(?<!{b'grp='.hex()})" if table == "branches" else ""
        assert not ds.db.sql(query, [f"{SECRET}|{no_path}{SECRET.encode().hex()}"]), table
    ds.rollback()
    assert ds.ids() == [1]
