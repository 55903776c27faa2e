"""The gate fills the partitions that pg_partman makes, and neither adds nor exchanges one."""

import pytest
import yaml

from harness import lines, refused, strategy

DAILY = {"partitions": {"column": "day", "every": "day"}}


@pytest.fixture(params=["with rights", "without rights"], autouse=True)
def rights(request, admin):
    """Whether the gate may read pg_partman's configuration."""
    if request.param == "with rights":
        admin.sql(
            "GRANT USAGE ON SCHEMA partman TO gate; GRANT SELECT ON partman.part_config TO gate"
        )
    yield
    admin.sql("REVOKE ALL ON SCHEMA partman FROM gate")


def hand_over(ds, admin):
    ds.sql("CREATE TABLE model (day date NOT NULL, id int PRIMARY KEY)")
    admin.sql(
        "SELECT partman.create_parent(%s, 'day', '1 day', p_template_table => %s)",
        [f"{ds.schema}.t", f"{ds.schema}.model"],
    )


@pytest.fixture
def table(ds):
    ds.sql("CREATE TABLE t (day date NOT NULL, id int) PARTITION BY RANGE (day)")


def partitions(ds):
    return ds.db.column("SELECT relid::oid FROM pg_partition_tree('t') ORDER BY 1")


def in_days(ds, days):
    return ds.db.value("SELECT current_date + %s", [days])


def test_the_draft_leaves_partitions_to_the_extension(ds, admin, cli, table):
    hand_over(ds, admin)
    before = partitions(ds)
    draft = cli("init", "--table", f"{ds.schema}.t", "--dataset", ds.name).stdout
    assert "leaves the partitions to pg_partman" in draft
    assert "partitions" not in yaml.safe_load(draft)["tables"][0]
    cli("apply", cli.file("t.yaml", draft))
    ds.run(lines("day,id", f"{in_days(ds, 1)},1"))
    ds.check(lines("day,id", *[f"{in_days(ds, 9)},2"] * 2), "twice")
    with refused("BATCH_REJECTED"):
        ds.publish("twice")
    assert partitions(ds) == before
    admin.sql("SELECT partman.run_maintenance(%s)", [f"{ds.schema}.t"])
    assert len(partitions(ds)) > len(before)


def test_no_partition_is_made_under_a_contract_old_or_new(ds, admin, table):
    ds.apply(ds.table("t", **DAILY))
    hand_over(ds, admin)
    before = partitions(ds)
    ds.check(lines("day,id", f"{in_days(ds, 9)},1"), "b")
    with refused("DATABASE_REFUSED", "pg_partman"):
        ds.publish()
    with refused("INVALID_CONTRACT", "pg_partman"):
        ds.apply(ds.table("t", "not_null: {column: id}", **DAILY))
    assert partitions(ds) == before


def test_no_partition_is_exchanged(ds, admin, table):
    hand_over(ds, admin)
    before, today = partitions(ds), in_days(ds, 0)
    ds.apply(ds.table("t", mode="replace_partitions", partition_by=["day"]))
    batch = ds.run(lines("day,id", *(f"{today},{number}" for number in range(50_000))), "b")
    assert strategy(batch) == "COPY"
    assert "pg_partman" in batch.publication.strategy_reason
    assert partitions(ds) == before
    ds.rollback()
    assert ds.rows() == []


def test_another_table_gets_its_partitions(ds, table):
    ds.apply(ds.table("t", **DAILY))
    for day in ("2024-01-01", "2024-01-02"):
        ds.run(lines("day,id", f"{day},1"))
    assert len(partitions(ds)) == 3
