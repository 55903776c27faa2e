"""A small batch reads only the served rows near it."""

import pytest

from harness import lines, numbered, until

ROWS = 40_000
BY_DAY = {"mode": "replace_partitions", "partition_by": ["day"]}
UPSERT = {"mode": "upsert", "key": ["day", "id"]}
COLUMNS = [{"name": name, "type": "int"} for name in ("id", "day", "v")]
NATIVE = {"partitions": {"column": "day", "every": "value"}}
SHRINK = "shrink: {max: 0.9}"


@pytest.fixture
def reads(ds, replica):
    """Runs a batch and its rollback, and returns how many rows of `t` were read for them."""

    def counted():
        return ds.db.value(
            """SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_user_tables
               WHERE schemaname = %s AND relname ~ '^t($|_)'""",
            [ds.schema],
        )

    # By default as with a far larger table, where the planner takes an index if one will serve.
    def measure(data, options="-c enable_hashjoin=off -c enable_mergejoin=off", undo=True):
        ds.sql(f"INSERT INTO t SELECT n, n % 100, n FROM generate_series(1, {ROWS}) n ORDER BY 2")
        ds.sql("ANALYZE t")
        before = counted()
        server = replica(database_url=ds.db.but(options=options).url)
        through = ds.through(server.client)
        through.run(data, "b")
        if undo:
            through.rollback()
        server.stop()  # A backend reports its statistics at the latest when it ends.
        return until(lambda: counted() - before, "the statistics")

    return measure


def create(ds, *checks, more=(), **keys):
    applied = ds.apply(ds.table("t", *checks, columns=COLUMNS, **keys), *more)
    if "partitions" in keys:
        ds.sql(
            ";".join(f"CREATE TABLE t_{n} PARTITION OF t FOR VALUES IN ({n})" for n in range(100))
        )
    return applied


@pytest.mark.parametrize(
    ("checks", "keys", "days"),
    [
        ([SHRINK], BY_DAY, [5]),
        ([SHRINK], BY_DAY, [5, ""]),
        ([SHRINK], BY_DAY | NATIVE, [5]),
        ([], UPSERT | NATIVE | {"newer_by": "v"}, [5]),
        (["unique: {columns: [day, id]}"], NATIVE | {"key": ["day", "id"]}, [5]),
        (["unique: {columns: [id], nulls_equal: true}"], {"key": ["id"]}, [5]),
        (["unique: {columns: [id, day], nulls_equal: true}"], {"key": ["id", "day"]}, [5]),
    ],
    ids=["made", "null", "native", "upsert", "append", "nulls-equal", "nulls-equal-pair"],
)
def test_a_batch_does_not_read_the_whole_table(ds, reads, checks, keys, days):
    create(ds, *checks, **keys)
    rows = (f"{-n},{days[n % len(days)]},0" for n in range(1, 101))
    assert reads(lines("id,day,v", *rows)) < ROWS / 4


def test_new_running_keys_are_not_joined_with_the_whole_table(ds, reads):
    create(ds, "unique: {columns: [id]}", key=["id"])
    rows = (f"{ROWS + n},0,0" for n in range(1000, 0, -1))
    assert reads(lines("id,day,v", *rows), options="", undo=False) < ROWS / 4


@pytest.mark.parametrize("column", ["id", "v"])
def test_children_do_not_read_the_whole_of_an_upserted_parent(ds, reads, column):
    link = f"relationships: {{columns: [id], to: t, to_columns: [{column}]}}"
    child = ds.table("child", link, columns=COLUMNS[:1])
    create(ds, more=[child], mode="upsert", key=["id"])
    assert reads({"t": lines("id,day,v", "1,1,1"), "child": numbered(50)}) < ROWS / 4


def test_apply_names_the_index_that_an_existing_table_lacks(ds):
    ds.sql("CREATE TABLE t (day int, id int, mail text)")
    table = ds.table("t", "unique: {columns: [mail]}", **BY_DAY)
    advice = ds.apply(table).advice
    assert len(advice) == 2
    assert ds.sql("SELECT FROM pg_index WHERE indrelid = 't'::regclass") == []
    for line in advice:
        ds.sql(line.partition("run ")[2])
    assert ds.apply(table).advice == []


def test_the_index_that_apply_makes_refuses_no_long_value(ds):
    ds.apply(ds.table("t", "unique: {columns: [v]}", columns=[{"name": "v", "type": "text"}]))
    long = ds.db.value("SELECT string_agg(md5(n::text), '') FROM generate_series(1, 500) n")
    ds.run(lines("v", long))
    assert ds.ids() == [long]
