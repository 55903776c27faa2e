"""Under a publication FOR ALL TABLES a subscriber keeps running, and a crash loses no row unseen.

A subscriber stops at a change to a table that it does not have. So staged rows and undo data are
unlogged there, and PostgreSQL empties unlogged tables when it recovers from a crash.
"""

import itertools

import pytest

from faults.dumps import dump, restore
from faults.postgres import Postgres
from faults.retention import check_nothing_is_left
from harness import Dataset, lines, numbered, refused, state, until

COLUMNS = "id int PRIMARY KEY, day int"
POSITIVE = "range: {column: id, min: 1}"
LARGE = 50_000
MODES = {
    "append": {},
    "replace": {"mode": "replace"},
    "replace_partitions": {"mode": "replace_partitions", "partition_by": ["day"]},
    "upsert": {"mode": "upsert", "key": ["id"]},
}
TAP = {"dataset": {"pattern": "tap"}}

_TABLES = """SELECT oid::regclass::text FROM pg_class WHERE relkind = 'r'
             AND relnamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema')"""


@pytest.fixture(scope="module")
def postgres():
    with Postgres("wal_level = logical\nwal_retrieve_retry_interval = 20ms\n") as postgres:
        yield postgres


@pytest.fixture
def publication(database):
    with database.but(user="admin") as admin:
        admin.sql("CREATE PUBLICATION everything FOR ALL TABLES")


@pytest.fixture
def server(replica):
    return replica(sweep_interval="1s")


@pytest.fixture
def new_dataset(server, database, stack):
    def make():
        return stack.enter_context(Dataset(server.client, database))

    return make


@pytest.fixture
def crash(postgres, server, replica):
    """Crashes PostgreSQL, and points the datasets at a new server once it has recovered."""

    def run(*datasets):
        server.kill()
        postgres.crash()
        postgres.start()
        client = replica().client
        for ds in datasets:
            ds.db.close()
            ds.client = client

    return run


class Subscriber:
    """Another database, which is given the publisher's schema once."""

    def __init__(self, postgres, publisher, stack):
        self._postgres = postgres
        self._publisher = stack.enter_context(publisher.but(user="admin"))
        self._publisher.sql("CREATE TABLE heartbeats (number int PRIMARY KEY)")
        self._beats = itertools.count()
        self.db = stack.enter_context(postgres.create_database().but(user="admin"))
        restore(self.db, dump(publisher, "--schema-only", "--no-publications"))
        self._tables = self.db.column(_TABLES)
        # A subscription to its own cluster would wait for itself while it made the slot.
        slot = self.db.settings["dbname"]
        self._publisher.sql("SELECT pg_create_logical_replication_slot(%s, 'pgoutput')", [slot])
        self.db.sql(f"""CREATE SUBSCRIPTION follower CONNECTION '{self._publisher.url}'
                        PUBLICATION everything WITH (create_slot = false, slot_name = {slot})""")
        stack.callback(self.db.sql, "ALTER SUBSCRIPTION follower DISABLE")
        self._wait("SELECT bool_and(srsubstate = 'r') FROM pg_subscription_rel")

    def _wait(self, query):
        def reached():
            errors = [line for line in self._postgres.log().splitlines() if "ERROR:" in line]
            assert [line for line in errors if "logical replication" in line] == []
            return self.db.value(query)

        until(reached, "the subscriber")

    def catch_up(self):
        beat = next(self._beats)
        self._publisher.sql("INSERT INTO heartbeats VALUES (%s)", [beat])
        self._wait(f"SELECT count(*) FROM heartbeats WHERE number = {beat}")

    def check(self, ds, ids):
        """Both sides serve the same rows, which have these ids, and no new table is published."""
        self.catch_up()
        published = "SELECT format('%I.%I', schemaname, tablename)::regclass::text"
        published += " FROM pg_publication_tables"
        assert set(self._publisher.column(published)) == set(self._tables)
        assert ds.ids() == list(ids)
        assert self.db.sql(f"TABLE {ds.schema}.t ORDER BY id") == ds.rows()

    def differences(self):
        """The tables that it has, the gate's records too, whose rows are not the publisher's."""
        self.catch_up()
        query = "SELECT count(*), sum(hashtextextended(whole::text, 0)) FROM {} whole"
        queries = {table: query.format(table) for table in self._tables}
        return [table for table, q in queries.items() if self.db.sql(q) != self._publisher.sql(q)]


def rows(day, *ids):
    return lines("id,day", *(f"{number},{day}" for number in ids))


def messages(batch):
    return " ".join(check.message for check in batch.audit.results)


@pytest.mark.usefixtures("publication")
def test_a_subscriber_gets_the_published_rows_and_no_others(postgres, database, new_dataset, stack):
    def create(*checks, **keys):
        ds = new_dataset()
        ds.create(COLUMNS, *checks, **keys)
        return ds

    by_mode = {mode: create(POSITIVE, **keys) for mode, keys in MODES.items()}
    lenient = {"bad_rows": "quarantine", "max_quarantined": "100%"}
    quarantine = create(f"{POSITIVE}, on_fail: quarantine", **lenient)
    columns = [{"name": "id", "type": "int"}]
    doubling = "SELECT 2 * id AS id, 1 AS day FROM {{ input }}"
    transform = create(input={"columns": columns, "transform": doubling})
    tap = create(POSITIVE, **TAP)
    signal = create(POSITIVE, dataset={"pattern": "signal"})
    partitioned = new_dataset()
    partitioned.sql("""CREATE TABLE t (id int, day int, PRIMARY KEY (id, day))
                       PARTITION BY LIST (day);
                       CREATE TABLE first_day PARTITION OF t FOR VALUES IN (1)""")
    partitioned.apply(partitioned.table("t", **MODES["replace_partitions"]))
    subscriber = Subscriber(postgres, database, stack)

    for mode, second, served in (
        ("append", rows(2, 3), [1, 2, 3]),
        ("replace", rows(2, 2, 3), [2, 3]),
        ("replace_partitions", rows(1, 3), [3]),
        ("upsert", rows(2, 2, 3), [1, 2, 3]),
    ):
        ds = by_mode[mode]
        ds.run(rows(1, 1, 2))
        assert state(ds.check(rows(1, -1))) == "REJECTED"
        assert state(ds.check(second, "b")) == "PASSED"
        subscriber.check(ds, [1, 2])
        ds.publish()
        subscriber.check(ds, served)
        ds.rollback()
        subscriber.check(ds, [1, 2])

    # At this size, `auto` would swap if nobody followed the table.
    for ds in (by_mode["replace"], partitioned):
        ds.run(rows(1, *range(1, LARGE + 1)))
        subscriber.check(ds, range(1, LARGE + 1))

    quarantine.check(rows(1, 1, -1, "x", 2), "b")
    assert (state(quarantine.audit()), len(quarantine.failed_rows())) == ("PASSED", 2)
    quarantine.publish()
    transform.run(numbered(2), "b")
    assert state(tap.load(rows(1, -1), "rejected").batch) == "REJECTED"
    for ds in (tap, signal):
        assert state(ds.load(rows(1, 1, 2)).batch) == "PUBLISHED"
    for ds, served in ((quarantine, [1, 2]), (transform, [2, 4]), (tap, [1, 2]), (signal, [1, 2])):
        subscriber.check(ds, served)
        ds.rollback()
        subscriber.check(ds, [])

    check_nothing_is_left(database)
    assert subscriber.differences() == []


@pytest.mark.usefixtures("publication")
def test_a_batch_that_a_crash_emptied_is_rejected_and_can_be_retried(new_dataset, crash):
    staged, between_parts, passed = datasets = [new_dataset() for _ in range(3)]
    for ds in datasets:
        # With no check and no rule against empty batches, only noticing the crash can help.
        ds.create(COLUMNS, mode="replace", allow_empty=True)
        ds.run(rows(1, 1))
        ds.stage(rows(2, 2, 3), part="first")
    assert state(passed.audit()) == "PASSED"
    crash(*datasets)

    for batch in (staged.audit(), between_parts.check(rows(2, 4), "b", part="second")):
        assert state(batch) == "REJECTED"
        assert "crash" in messages(batch)
    with refused("BATCH_REJECTED", "crash"):
        passed.publish()
    for ds in datasets:
        with refused("WRONG_STATE"):
            ds.publish()
        assert (state(ds.get()), ds.ids(), len(ds.signals())) == ("REJECTED", [1], 1)
        ds.stage(rows(2, 2, 3), part="first", retry=True)
        ds.run(rows(2, 4), "b", part="second")
        assert ds.ids() == [2, 3, 4]


@pytest.mark.usefixtures("publication")
def test_after_a_crash_a_rollback_is_refused_unless_it_undoes_an_append(new_dataset, crash):
    datasets = {mode: new_dataset() for mode in MODES}
    for mode, ds in datasets.items():
        ds.create(COLUMNS, **MODES[mode])
        ds.run(rows(1, 1, 2))
        ds.run(rows(1, 3) + ("" if mode == "append" else "2,2\n"), "b")
    served = {mode: ds.rows() for mode, ds in datasets.items()}
    crash(*datasets.values())

    append = datasets.pop("append")
    append.rollback()
    assert append.ids() == [1, 2]
    for mode, ds in datasets.items():
        with refused("ROLLBACK_REFUSED", "crash"):
            ds.rollback()
        assert (ds.rows(), state(ds.get()), len(ds.signals())) == (served[mode], "PUBLISHED", 2)


def test_with_no_publication_a_streamed_tap_append_is_rolled_back_after_a_crash(new_dataset, crash):
    ds = new_dataset()
    ds.create(COLUMNS, POSITIVE, **TAP)
    ds.load(rows(1, 1), "first")
    assert state(ds.load([rows(2, 2), "3,2\n", "4,2\n"]).batch) == "PUBLISHED"
    crash(ds)
    assert ds.ids() == [1, 2, 3, 4]
    ds.rollback()
    assert ds.ids() == [1]


@pytest.mark.usefixtures("publication")
def test_a_table_without_a_key_sends_whole_rows_only_if_they_can_be_compared(
    new_dataset, postgres, database, stack
):
    plain, with_json = new_dataset(), new_dataset()
    for ds, kind, word in ((plain, "jsonb", "read all of it"), (with_json, "json", "refuse")):
        columns = [{"name": "id", "type": "int"}, {"name": "v", "type": kind}]
        (advice,) = ds.apply(ds.table("t", mode="replace", columns=columns)).advice
        assert word in advice
        assert "FULL" not in advice
    subscriber = Subscriber(postgres, database, stack)
    with refused("DATABASE_REFUSED", "replica identity"):
        with_json.run(lines("id,v", "1,{}"))
    for number in (1, 2):
        plain.run(lines("id,v", f"{number},{{}}"))
    subscriber.check(plain, [2])


def test_a_subscriber_can_join_a_gate_that_has_undo_data_and_an_open_batch(
    new_dataset, postgres, database, stack
):
    ds = new_dataset()
    ds.create(COLUMNS, dataset={"rollback_depth": 3})
    ds.run(rows(1, 1), "old")
    ds.stage(rows(1, 2), part="first")
    with database.but(user="admin") as admin:
        admin.sql("CREATE PUBLICATION everything FOR ALL TABLES")
    subscriber = Subscriber(postgres, database, stack)
    ds.run(rows(1, 3), "b", part="second")
    ds.run(rows(1, 4))
    ds.rollback("old")
    subscriber.catch_up()
    assert subscriber.db.column(f"SELECT id FROM {ds.schema}.t ORDER BY id") == [2, 3, 4]
