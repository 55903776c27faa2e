"""What a released server is made to do before its database is dumped.

A batch's id says how it is left. The tests in test_database.py take it from there.
"""

from datetime import UTC, datetime
from typing import Any

from compatibility.gate import WRITER_ROLE, Gate
from compatibility.kinds import Kind, served
from harness import Dataset, blockers, lines, refused, state, strategy

# The dump is restored years later with its times untouched, so nothing in it may expire, except
# in the datasets that are there to do so.
LASTING = {"audit_ttl": "36500d", "keep_unpublished": "36500d"}

PUBLISHED = ["oldest", "older", "latest"]
"""The published batches of each Kind's dataset. After them comes `passed`."""

GROUPS = {"Atlantis": 4, 'Mu, "the lost"': 6, "": 2}
"""The usual rows of each region in `visits`. The empty one is NULL."""

SECRETS = ["Atlantis", "the lost", "Lemuria"]
"""Values that occur in rows alone, and in no contract."""


def orders(*rows: str) -> str:
    return lines("id,region,amount", *rows)


def visits(groups: dict[str, int], seconds: int = 7) -> str:
    quoted = {name: '"' + name.replace('"', '""') + '"' if name else "" for name in groups}
    regions = [quoted[name] for name, count in groups.items() for _ in range(count)]
    return lines("region,season,seconds", *(f"{each},2024-01-01,{seconds}" for each in regions))


def january(day: int) -> datetime:
    return datetime(2024, 1, day, tzinfo=UTC)


def _expect(batch: Any, expected: str, *blocking: str) -> None:
    assert (state(batch), blockers(batch)) == (expected, list(blocking)), batch


def write_kind(ds: Dataset, kind: Kind) -> dict[str, list[str]]:
    """Returns the served rows after each publication."""
    kind.create(ds, **LASTING)
    rows = {}
    for number, batch in enumerate(PUBLISHED):
        kind.stage(ds, batch, number)
        ds.audit(batch)
        assert strategy(ds.publish(batch)) == kind.strategy.upper()
        rows[batch] = served(ds)
    kind.stage(ds, "passed", len(PUBLISHED))
    _expect(ds.audit("passed"), "PASSED")
    return rows


def _orders(ds: Dataset) -> None:
    """Every state of the life cycle, and rows that are set aside."""
    ds.sql("CREATE TABLE t (id int, region text, amount numeric(8,2) CHECK (amount <> 13))")
    checks = ["unique: {columns: [id]}", "not_null: {column: region}, on_fail: quarantine"]
    keys = {"bad_rows": "quarantine", "max_quarantined": "2"}
    ds.apply(ds.table("t", *checks, **keys), **LASTING)
    checks += ["range: {column: amount, min: 0}", "length: {column: region, max: 5}, on_fail: warn"]
    ds.apply(ds.table("t", *checks, **keys), rollback_depth=5, expect_every="24h", **LASTING)

    ds.run(orders("1,north,1", "2,,2", "3,north,three", "4,Lemuria,4"), "published")
    _expect(ds.check(orders("10,north,-1"), "overridden"), "REJECTED", "range_amount")
    ds.publish("overridden", override_reason="a refund")
    ds.run(orders("20,north,1"), "rolled-back")
    ds.rollback("rolled-back")
    ds.check(orders("30,north,1"), "discarded")
    ds.discard("discarded")
    ds.check(orders("40,north,-1"), "retried")
    ds.run(orders("40,north,1"), "retried", retry=True)

    ds.stage(orders("50,north,1", "51,north,one"), "staging", part="a", source="a.csv")
    ds.stage(orders("60,north,1"), "open-part", part="a")
    ds.begin_upload(orders("61,north,1"), "open-part", part="b").cancel()
    _expect(ds.check(orders("70,north,1", "71,,1", "72,north,one"), "passed"), "PASSED")
    _expect(ds.check(orders("70,south,1"), "passed-with-the-same-key"), "PASSED")
    _expect(
        ds.check(orders("80,Atlantis,-1", "81,north,1"), "rejected"), "REJECTED", "range_amount"
    )
    for batch in ("refused-part", "retrying"):
        _expect(ds.check(lines("id,Lemuria", "90,1"), batch), "REJECTED", "input")
    ds.stage(orders("95,north,1"), "retrying", retry=True)
    if state(ds.check(orders("100,north,13"), "refused-by-the-table")) == "PASSED":
        with refused("BATCH_REJECTED"):
            ds.publish("refused-by-the-table")


def _visits(ds: Dataset) -> None:
    """Volume history: whole, filtered and by group. It starts anew at a baseline."""
    volume = "volume: {min_ratio: 0.8, max_ratio: 1.2}"
    ds.create(
        "region text, season date, seconds int",
        f"name: whole, {volume}",
        f"name: filtered, {volume}, where: region IS NOT NULL",
        f"name: grouped, {volume}, group_by: [region, season]",
        dataset=LASTING,
    )
    for day in range(1, 5):
        ds.run(visits({"Atlantis": 30}), f"day-{day}", as_of=january(day))
    assert state(ds.check(visits(GROUPS), "baseline", as_of=january(5))) == "REJECTED"
    ds.publish("baseline", override_reason="a new source", reset_baseline=True)
    for day in (6, 7):
        ds.run(visits(GROUPS), f"day-{day}", as_of=january(day))
    lopsided = visits(GROUPS | {"Atlantis": 3})
    _expect(ds.check(lopsided, "rejected", as_of=january(8)), "REJECTED", "grouped")
    _expect(ds.check(visits(GROUPS), "passed", as_of=january(8)), "PASSED")


def _regions(ds: Dataset) -> None:
    """Results that name a group or a partition, and batches that a later one has overtaken."""
    by_region = "group_by: [region]"
    ds.create(
        "id int, region text, amount int",
        f"row_count: {{min: 2}}, {by_region}",
        f"name: few, row_count: {{max: 1}}, {by_region}, on_fail: warn",
        f"null_rate: {{column: amount, max: 0}}, {by_region}",
        f"aggregate: {{function: sum, column: id, max: 100}}, {by_region}",
        f"""reconcile: {{query: 'SELECT region, count(*) FROM {{{{ table }}}} GROUP BY 1',
            other_query: 'SELECT region, count(amount) FROM {{{{ table }}}} GROUP BY 1'}},
            {by_region}""",
        "shrink: {max: 0.1}",
        mode="replace_partitions",
        partition_by=["region"],
        dataset=LASTING,
    )
    _expect(ds.check(orders("1,Atlantis,1", "2,Atlantis,1"), "overtaken"), "PASSED")
    _expect(ds.check(orders("3,Lemuria,1", "4,Lemuria,1"), "beside"), "PASSED")
    ds.run(orders("5,Atlantis,1", "6,Atlantis,1"), "published")
    assert len(blockers(ds.check(orders("700,Atlantis,"), "rejected"))) == 5


def _payments(ds: Dataset) -> None:
    """An input audit, and a transform that reads the served rows."""
    delivered = {
        "columns": [{"name": "id", "type": "int"}, {"name": "cents", "type": "bigint"}],
        "checks": [
            {"not_null": {"column": "id"}},
            {"not_null": {"column": "cents"}, "on_fail": "quarantine"},
        ],
        "transform": "SELECT id, cents / 100.0 AS amount FROM {{ input }} "
        "WHERE id NOT IN (SELECT id FROM $schema.t)",
    }
    ds.create(
        "id int, amount numeric(8,2)",
        "range: {column: amount, min: 0}, on_fail: quarantine",
        input=delivered,
        max_quarantined="1",
        dataset=LASTING,
    )
    ds.run(lines("id,cents", "1,150", "2,", "3,-5"), "published")
    _expect(ds.check(lines("id,cents", "1,999", "4,250", "5,", "6,-5"), "passed"), "PASSED")
    _expect(ds.check(lines("id,cents", "4,999", "7,350"), "overlapping"), "PASSED")
    _expect(ds.check(lines("id,cents", ",1"), "rejected"), "REJECTED", "not_null_id")
    ds.stage(lines("id,cents", "8,450"), "staging")


def _shop(ds: Dataset) -> None:
    """Two tables with a foreign key, published together."""
    ds.sql("""CREATE TABLE parents (id serial PRIMARY KEY);
              CREATE TABLE children (id int, parent int REFERENCES parents)""")
    related = "relationships: {columns: [parent], to: parents, to_columns: [id]}"
    tables = ds.table("parents", mode="replace"), ds.table("children", related, mode="replace")
    ds.apply(*tables, rollback_depth=2, **LASTING)

    def family(first: int) -> dict[str, str]:
        children = lines("id,parent", f"{first}0,{first}")
        return {"parents": lines("id", first, first + 1), "children": children}

    ds.run(family(1), "older")
    ds.run(family(2), "latest")
    _expect(ds.check(family(3), "passed"), "PASSED")


def _events(ds: Dataset) -> None:
    """The signal pattern: a rejected batch is served, and holds back a later one's signal."""
    ds.create("id int", "range: {column: id, min: 1}", dataset={"pattern": "signal", **LASTING})
    _expect(ds.load(lines("id", 1), "signalled").batch, "PUBLISHED")
    _expect(ds.load(lines("id", -2), "held").batch, "REJECTED", "range_id")
    assert not ds.load(lines("id", 3), "behind").batch.publication.signalled


def _ticks(ds: Dataset) -> None:
    """The TAP pattern."""
    ds.create("id int", "range: {column: id, min: 1}", dataset={"pattern": "tap", **LASTING})
    _expect(ds.load(lines("id", 1), "published").batch, "PUBLISHED")
    _expect(ds.load(lines("id", -2), "rejected").batch, "REJECTED", "range_id")


def _marts(ds: Dataset) -> None:
    """An outside writer."""
    with ds.db.but(user=WRITER_ROLE) as writer:
        writer.sql("ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO gate")
        dataset = {"writer_role": WRITER_ROLE, **LASTING}
        ds.create("id int", "range: {column: id, min: 1}", dataset=dataset)
        for batch, value in {"published": 1, "passed": 2, "staging": 3, "rejected": -4}.items():
            schema = ds.send([], batch, open_schema=True).batch.writer_schema
            writer.sql(f"CREATE TABLE {schema}.t AS SELECT {value} AS id")
    ds.audit("published")
    ds.publish("published")
    _expect(ds.audit("passed"), "PASSED")
    _expect(ds.audit("rejected"), "REJECTED", "range_id")


def _outdated(ds: Dataset) -> None:
    """An audit that is too old by the time of any restore."""
    ds.create("id int", dataset=LASTING | {"audit_ttl": "1s"})
    _expect(ds.check(lines("id", 1), "passed"), "PASSED")


def write_lasting(gate: Gate) -> None:
    """The datasets, other than the Kinds', whose reports do not change with time."""
    for write in (_orders, _visits, _regions, _payments, _shop, _events, _ticks, _marts, _outdated):
        write(gate.new_dataset(write.__name__.lstrip("_")))


def write_expiring(ds: Dataset) -> None:
    """Rows whose retention ends just after the dump, so that the next server must drop them."""
    check = "not_null: {column: region}, on_fail: quarantine"
    columns = "id int, region text, amount int"
    ds.create(columns, check, max_quarantined="1", dataset={"keep_unpublished": "10s"})
    ds.run(orders("1,north,1", "2,,1"), "published")
    _expect(ds.check(orders("3,north,1"), "passed"), "PASSED")
