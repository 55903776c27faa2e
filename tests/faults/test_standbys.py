"""A standby's reader with an old snapshot sees the old rows or the new, whatever is swapped."""

from contextlib import contextmanager
from datetime import date

import pytest

from faults.server import Disposable
from faults.standby import archive_pair, streaming_pair
from harness import Dataset, lines, numbered, state, strategy

COLUMNS = "day date, id int, PRIMARY KEY (day, id)"
JANUARY, FEBRUARY, MARCH, APRIL, MAY = (date(2024, month, 15) for month in range(1, 6))
OLD = [(JANUARY, 1), (JANUARY, 2), (FEBRUARY, 3)]
QUARANTINE = "range: {column: id, min: 1}, on_fail: quarantine"
LENIENT = {"bad_rows": "quarantine", "max_quarantined": "100%"}
BY_DAY = {"mode": "replace_partitions", "partition_by": ["day"]}
MONTHLY = {"partitions": {"column": "day", "every": "month"}}
LARGE = 50_000

only_unseen = pytest.mark.parametrize("site", ["unseen"], indirect=True)
only_streaming = pytest.mark.parametrize("site", ["streaming"], indirect=True)


@pytest.fixture(scope="module")
def unseen():
    # The standby cannot tell the primary which dead rows its readers need, and replaying their
    # removal would end those readers. An open transaction in another database keeps the rows.
    with (
        archive_pair("autovacuum = off") as (primary, standby),
        primary.admin.transaction("SELECT pg_current_xact_id()"),
        primary.create_database() as database,
        Disposable(database_url=database.url) as server,
    ):
        yield server, database, standby


@pytest.fixture(scope="module")
def streaming():
    with (
        streaming_pair("hot_standby_feedback = on") as (primary, standby),
        primary.create_database() as database,
        Disposable(database_url=database.url) as server,
    ):
        yield server, database, standby


@pytest.fixture(params=["unseen", "streaming"])
def site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def ds(site):
    server, database, _ = site
    with Dataset(server.client, database) as dataset:
        yield dataset


@pytest.fixture
def old_snapshot(site, ds):
    """Takes a snapshot on the standby, and first reads the tables once the block is replayed."""
    *_, standby = site

    @contextmanager
    def across(**new):
        def read(sql):
            return {table: sorted(sql(f"TABLE {table}")) for table in new}

        old = read(ds.sql)
        standby.catch_up()
        with ds.db.but(host=standby.admin.settings["host"]) as reader:
            reader.sql("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT")
            yield
            assert read(ds.sql) == new
            standby.catch_up()
            seen = read(reader.sql)
            whole = seen in (old, new)
            assert whole, f"the reader saw {str(seen)[:500]}"
            reader.sql("COMMIT")
            assert read(reader.sql) == new

    return across


def rows(*days):
    return [(day, day.month * 10 + number) for day in days for number in range(3)]


def csv(content):
    return lines("day,id", *(f"{day},{number}" for day, number in content))


def fill(ds, table="t"):
    for row in OLD:
        ds.sql(f"INSERT INTO {table} VALUES (%s, %s)", row)


def create(ds, *checks, dataset=None, **keys):
    dataset = {"strategy": "swap", **(dataset or {})}
    ds.create(COLUMNS, *checks, mode="replace", dataset=dataset, **keys)
    fill(ds)


def create_partitioned(ds, *checks, **keys):
    """January and February have rows, March is empty, and later months have no partition."""
    ds.sql(f"CREATE TABLE t ({COLUMNS}) PARTITION BY RANGE (day)")
    for month in (1, 2, 3):
        ds.sql(f"""CREATE TABLE month_{month} PARTITION OF t
                   FOR VALUES FROM ('2024-{month}-1') TO ('2024-{month + 1}-1')""")
    fill(ds)
    ds.apply(ds.table("t", *checks, **keys), strategy="swap")


def swap(ds):
    assert state(ds.audit()) == "PASSED"
    assert strategy(ds.publish()) == "SWAP"


@pytest.mark.parametrize("parts", [1, 3])
def test_a_swap(ds, old_snapshot, parts):
    create(ds, "unique: {columns: [day, id]}")
    new = rows(MARCH, APRIL)
    with old_snapshot(t=new):
        for part in range(parts):
            ds.stage(csv(new[part::parts]), part=f"part-{part}")
        swap(ds)


def test_a_swap_with_quarantine(ds, old_snapshot):
    create(ds, QUARANTINE, **LENIENT)
    with old_snapshot(t=rows(MARCH)):
        ds.stage(csv([*rows(MARCH), (MARCH, -1), (MARCH, "x")]))
        swap(ds)


def test_a_swap_of_transformed_rows(ds, old_snapshot):
    columns = [{"name": "id", "type": "int"}]
    transform = f"SELECT date '{MARCH}' AS day, id + 29 AS id FROM {{{{ input }}}}"
    create(ds, input={"columns": columns, "transform": transform})
    with old_snapshot(t=rows(MARCH)):
        ds.stage(numbered(3))
        swap(ds)


def test_a_swap_of_an_outside_writers_rows(ds, old_snapshot):
    create(ds, dataset={"writer_role": "gate"})
    with old_snapshot(t=rows(MARCH)):
        schema = ds.send([], open_schema=True).batch.writer_schema
        ds.sql(f"""CREATE TABLE {schema}.t AS
                   SELECT date '{MARCH}' AS day, generate_series(30, 32) AS id""")
        swap(ds)


def test_a_swap_of_two_tables(ds, old_snapshot):
    for table in "tu":
        ds.sql(f"CREATE TABLE {table} ({COLUMNS})")
        fill(ds, table)
    ds.apply(*(ds.table(table, mode="replace") for table in "tu"), strategy="swap")
    with old_snapshot(t=rows(MARCH), u=rows(APRIL)):
        ds.stage({"t": csv(rows(MARCH)), "u": csv(rows(APRIL))})
        swap(ds)


@pytest.mark.parametrize(
    ("keys", "days"),
    [
        pytest.param(BY_DAY, [JANUARY], id="replace one"),
        pytest.param(BY_DAY, [JANUARY, FEBRUARY], id="replace two"),
        pytest.param(BY_DAY | MONTHLY, [JANUARY, APRIL], id="replace one and add one"),
        pytest.param({}, [MARCH], id="append to an empty one"),
        pytest.param(MONTHLY, [APRIL], id="append a new one"),
        pytest.param(MONTHLY, [MARCH, APRIL, MAY], id="append to an empty one and two new ones"),
    ],
)
def test_an_exchange_of_partitions(ds, old_snapshot, keys, days):
    create_partitioned(ds, **keys)
    with old_snapshot(t=sorted([row for row in OLD if row[0] not in days] + rows(*days))):
        ds.stage(csv(rows(*days)))
        swap(ds)


def test_an_exchange_of_a_partition_in_parts_with_quarantine(ds, old_snapshot):
    create_partitioned(ds, QUARANTINE, **BY_DAY, **LENIENT)
    first, *others = rows(JANUARY)
    with old_snapshot(t=[first, *others, (FEBRUARY, 3)]):
        ds.stage(csv([first, (JANUARY, -1)]), part="first")
        ds.stage(csv(others), part="others")
        swap(ds)


@only_unseen
def test_auto_swaps_safely_beside_a_standby_that_it_cannot_see(ds, old_snapshot):
    ds.create("id int", mode="replace")
    ds.sql("INSERT INTO t VALUES (0)")
    with old_snapshot(t=[(number,) for number in range(1, LARGE + 1)]):
        ds.stage(numbered(LARGE))
        swap(ds)


@only_streaming
def test_auto_copies_beside_a_standby_and_says_how_to_opt_in(ds):
    ds.create("id int", mode="replace")
    published = ds.run(numbered(LARGE))
    assert strategy(published) == "COPY"
    assert "strategy: swap" in published.publication.strategy_reason
    assert "max_standby_streaming_delay" in published.publication.strategy_reason
