"""With `partitions`, apply makes a partitioned table, and Publish the partitions that it needs."""

import pytest

from harness import at_once, lines, numbered, refused, strategy

MONTHLY = {"partitions": {"column": "day", "every": "month"}}


def columns(**types):
    return [{"name": name, "type": type_} for name, type_ in types.items()]


def partitions(ds):
    query = """SELECT relname::text, pg_get_expr(relpartbound, oid) FROM pg_class
               WHERE oid IN (SELECT inhrelid FROM pg_inherits WHERE inhparent = 't'::regclass)"""
    return dict(ds.sql(query))


def between(start, end):
    return f"FOR VALUES FROM ('{start}') TO ('{end}')"


@pytest.mark.parametrize("how", ["copy", "swap"])
@pytest.mark.parametrize(
    ("type_", "every", "values", "wanted"),
    [
        ("date", "day", ["2024-02-29"], {"t_20240229": between("2024-02-29", "2024-03-01")}),
        (
            "timestamptz",
            "month",
            ["2024-01-01T00:30:00+01:00", "2023-12-05T00:00:00Z"],
            {"t_202312": between("2023-12-01 00:00:00+00", "2024-01-01 00:00:00+00")},
        ),
        (
            "timestamp",
            "year",
            ["2024-12-31 23:59:59.999"],
            {"t_2024": between("2024-01-01 00:00:00", "2025-01-01 00:00:00")},
        ),
        (
            "text",
            "value",
            ["de", ""],
            {"t_de": "FOR VALUES IN ('de')", "t_null": "FOR VALUES IN (NULL)"},
        ),
    ],
)
def test_each_period_or_value_gets_its_partition(ds, how, type_, every, values, wanted):
    table = ds.table("t", columns=columns(id="int", at=type_), indexes=[["id"]])
    ds.apply(table | {"partitions": {"column": "at", "every": every}}, strategy=how)
    published = ds.run(lines("id,at", *(f"1,{value}" for value in values)), "b")
    assert (strategy(published), partitions(ds)) == (how.upper(), wanted)
    assert len(ds.rows()) == len(values)
    assert ds.db.value("SELECT bool_and(indisvalid) FROM pg_index WHERE indrelid = 't'::regclass")
    ds.rollback()
    assert ds.rows() == []


@pytest.mark.parametrize("how", ["copy", "swap"])
def test_values_that_look_alike_or_like_sql_get_partitions_of_their_own(ds, how):
    name = "t" * 63
    table = ds.table(name, columns=columns(v="text"), partitions={"column": "v", "every": "value"})
    ds.apply(table, strategy=how)
    values = ["A", "a", "a!", "null", "'); DROP TABLE t; --", "é" * 300, "\\"]
    ds.run(lines("v", *values))
    assert sorted(ds.ids(name)) == sorted(values)
    assert ds.db.value(f"SELECT count(DISTINCT tableoid) FROM {name}") == len(values)


@pytest.mark.parametrize("keys", [{}, {"pattern": "tap"}, {"pattern": "signal"}], ids=str)
def test_an_existing_table_gets_only_the_missing_ones(ds, keys):
    ds.sql("""CREATE TABLE t (day date) PARTITION BY RANGE (day);
              CREATE TABLE old PARTITION OF t FOR VALUES FROM (MINVALUE) TO ('2024-01-01')""")
    ds.apply(ds.table("t", **MONTHLY), **keys)
    (ds.load if keys else ds.run)(lines("day", "1999-01-01", "2024-01-31"))
    assert (set(partitions(ds)), len(ds.rows())) == ({"old", "t_202401"}, 2)


def test_rows_stay_with_their_like_in_a_default_partition(ds):
    ds.sql("""CREATE TABLE t (day date) PARTITION BY RANGE (day);
              CREATE TABLE rest PARTITION OF t DEFAULT; INSERT INTO t VALUES ('2024-01-01')""")
    ds.apply(ds.table("t", **MONTHLY))
    ds.run(lines("day", "2024-01-02", "2024-02-02"))
    assert (set(partitions(ds)), len(ds.rows("rest"))) == ({"rest", "t_202402"}, 2)


def test_an_upsert_moves_a_row_to_a_new_partition(ds):
    table = ds.table("t", mode="upsert", key=["id"], columns=columns(id="int", day="date"))
    assert f"create index on {ds.schema}.t (id)" in ds.apply(table | MONTHLY).actions
    ds.run(lines("id,day", "1,2024-01-01"))
    ds.run(lines("id,day", "1,2024-02-01"), "b")
    assert (ds.ids("t_202401"), ds.ids("t_202402")) == ([], [1])
    ds.rollback()
    assert (ds.ids("t_202401"), ds.ids("t_202402")) == ([1], [])


def test_two_batches_that_need_the_same_partition(ds):
    ds.apply(ds.table("t", columns=columns(day="date"), **MONTHLY))
    ds.check(lines("day", "2024-01-01"), "a")
    ds.check(lines("day", "2024-01-02"), "b")
    for publishing in at_once(lambda: ds.publish("a"), lambda: ds.publish("b")):
        publishing.result()
    assert len(ds.rows("t_202401")) == 2


def test_a_rejected_batch_leaves_no_partition(ds):
    ds.apply(ds.table("t", columns=columns(id="int", day="date"), **MONTHLY))
    with refused("BATCH_REJECTED", "no partition"):
        ds.run(lines("id,day", "1,2024-01-01", "2,"))
    assert partitions(ds) == {}


def test_a_batch_may_not_flood_the_table_with_partitions(ds):
    ds.apply(
        ds.table("t", columns=columns(id="int"), partitions={"column": "id", "every": "value"})
    )
    with refused("BATCH_REJECTED", "over 400 new partitions"):
        ds.run(numbered(401))


@pytest.mark.parametrize("how", ["copy", "swap"])
def test_a_new_partition_is_read_only_through_its_table(ds, reader, how):
    role = reader.settings["user"]
    table = ds.table("t", columns=columns(day="date"), **MONTHLY)
    ds.sql(f"ALTER DEFAULT PRIVILEGES IN SCHEMA {ds.schema} GRANT SELECT ON TABLES TO {role}")
    ds.apply(table, strategy=how, inspector_role=role)
    ds.run(lines("day", "2024-01-01"))
    assert reader.value("SELECT count(*) FROM t") == 1
    assert not reader.value("SELECT has_table_privilege('t_202401', 'SELECT')")


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("(day date)", "is not partitioned"),
        ("(day date) PARTITION BY LIST (day)", "is partitioned by LIST (day)"),
        ("(day date, id int) PARTITION BY RANGE (id)", "is partitioned by RANGE (id)"),
        ("(day int) PARTITION BY RANGE (day)", "every: value"),
        ("(id int) PARTITION BY RANGE (id)", "no column 'day'"),
    ],
)
def test_apply_refuses_a_table_that_is_partitioned_otherwise(ds, table, words):
    ds.sql(f"CREATE TABLE t {table}")
    with refused("INVALID_CONTRACT", "partitions", words):
        ds.apply(ds.table("t", **MONTHLY))


def test_no_partition_is_made_that_a_subscriber_would_not_know(ds):
    ds.apply(ds.table("t", columns=columns(day="date"), **MONTHLY))
    ds.sql(f"CREATE PUBLICATION {ds.schema} FOR TABLE t")
    with refused("DATABASE_REFUSED", "publish_via_partition_root"):
        ds.run(lines("day", "2024-01-01"), "b")
    ds.sql(f"ALTER PUBLICATION {ds.schema} SET (publish_via_partition_root)")
    ds.publish()
    assert len(ds.rows()) == 1


def test_apply_says_when_a_key_cannot_be_the_primary_key(ds):
    columns = [{"name": "id", "type": "int"}, {"name": "day", "type": "date"}]
    partitions = {"column": "day", "every": "day"}
    (advice,) = ds.apply(ds.table("t", columns=columns, key=["id"], partitions=partitions)).advice
    assert "has no primary key, since PostgreSQL wants day in it" in advice
