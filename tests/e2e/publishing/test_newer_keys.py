"""Foreign keys that PostgreSQL 18 added: those that are not enforced, and those with a period."""

import pytest

from harness import lines, refused

YEAR = "[2024-01-01,2025-01-01)"
FIRST_HALF, SECOND_HALF = "[2024-01-01,2024-07-01)", "[2024-07-01,2025-01-01)"


@pytest.fixture(autouse=True)
def newer_postgres(ds):
    ds.db.skip_before(18)


def test_a_key_that_is_not_enforced_holds_no_row_back(ds):
    ds.create("id int PRIMARY KEY", mode="replace")
    ds.sql("""INSERT INTO t VALUES (1), (2);
              CREATE TABLE child (id int REFERENCES t NOT ENFORCED);
              INSERT INTO child VALUES (1)""")
    ds.run(lines("id", 2))
    assert (ds.ids(), ds.ids("child")) == ([2], [1])


@pytest.mark.parametrize(
    "keys", [{"mode": "replace"}, {"mode": "replace_partitions", "partition_by": ["id"]}]
)
def test_a_period_that_is_referred_to_gives_way_to_its_halves(ds, admin, keys):
    def prices(*periods):
        return lines("id,valid", *(f'1,"{period}"' for period in periods))

    def served():
        return ds.db.column("SELECT valid::text FROM t ORDER BY valid")

    admin.sql("CREATE EXTENSION IF NOT EXISTS btree_gist SCHEMA public")
    ds.create("id int, valid daterange, PRIMARY KEY (id, valid WITHOUT OVERLAPS)", **keys)
    ds.sql(f"""INSERT INTO t VALUES (1, '{YEAR}');
               CREATE TABLE child (id int, valid daterange,
                                   FOREIGN KEY (id, PERIOD valid) REFERENCES t);
               INSERT INTO child VALUES (1, '[2024-06-01,2024-08-01)')""")
    ds.run(prices(FIRST_HALF, SECOND_HALF), "halves")
    assert served() == [FIRST_HALF, SECOND_HALF]

    ds.check(prices(FIRST_HALF), "gap")
    with refused("BATCH_REJECTED", "child"):
        ds.publish("gap")
    ds.rollback("halves")
    assert served() == [YEAR]
