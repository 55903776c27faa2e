"""Whole partitions are published by exchange, and the table stays as its owner made it."""

import pytest

from harness import background, days, lines, refused, state, strategy

BY_DAY = {"mode": "replace_partitions", "partition_by": ["day"]}
DAYS = """CREATE TABLE t (day int NOT NULL, id int CHECK (id >= 0), note text DEFAULT 'none',
                          PRIMARY KEY (day, id)) PARTITION BY LIST (day);
          CREATE INDEX ON t (note);
          CREATE TABLE d1 PARTITION OF t FOR VALUES IN (1);
          CREATE TABLE d2 PARTITION OF t FOR VALUES IN (2) WITH (fillfactor = 70);
          CREATE TABLE d34 PARTITION OF t FOR VALUES IN (3, 4)"""


def counts(ds, table="t"):
    return dict(ds.sql(f"SELECT day, count(*) FROM {table} GROUP BY day"))


def oid(ds, table):
    return ds.db.value("SELECT %s::regclass::oid", [table])


def swapping(ds, table=DAYS, *checks, dataset=None, **keys):
    ds.sql(table)
    ds.apply(ds.table("t", *checks, **(keys or BY_DAY)), strategy="swap", **(dataset or {}))


def test_a_large_batch_becomes_the_partition_without_a_second_copy(ds, reader):
    ds.sql(DAYS)
    ds.sql(f"""CREATE VIEW v AS TABLE t; CREATE MATERIALIZED VIEW m AS TABLE t;
               GRANT SELECT ON t TO {reader.settings["user"]}""")
    ds.apply(ds.table("t", "unique: {columns: [day, id]}", **BY_DAY))
    ds.run(days(d1=3, d2=2))
    staged = oid(ds, ds.check(days(d1=50_000), "b").audit.tables[0].relation)
    assert (strategy(ds.publish()), oid(ds, "d1")) == ("SWAP", staged)
    assert counts(ds, "v") == {1: 50_000, 2: 2}
    assert reader.value("SELECT count(*) FROM t") == 50_002
    ds.rollback()
    assert counts(ds) == {1: 3, 2: 2}


@pytest.mark.parametrize("depth", [1, 3])
def test_the_schema_is_as_before_after_each_exchange_and_its_rollback(ds, reader, depth):
    swapping(ds, dataset={"rollback_depth": depth})
    ds.sql(f"""CREATE TABLE notes (note text PRIMARY KEY); INSERT INTO notes VALUES ('none');
               ALTER TABLE t ADD FOREIGN KEY (note) REFERENCES notes;
               CREATE INDEX own ON d2 (id) WHERE id > 0; COMMENT ON TABLE d2 IS 'the second';
               CREATE VIEW second AS TABLE d2; GRANT SELECT ON d2 TO {reader.settings["user"]}""")
    schema = ds.db.dump(ds.schema)
    for batch, rows in [("a", {"d1": 2, "d2": 2, "d3": 1}), ("b", {"d1": 1, "d2": 3})]:
        assert strategy(ds.run(days(**rows), batch)) == "SWAP"
        assert ds.db.dump(ds.schema) == schema
    assert (counts(ds), counts(ds, "second")) == ({1: 1, 2: 3, 3: 1}, {2: 3})
    ds.rollback("b")
    assert (counts(ds), ds.db.dump(ds.schema)) == ({1: 2, 2: 2, 3: 1}, schema)


def test_a_partition_that_holds_other_rows_too_is_not_exchanged(ds):
    swapping(ds)
    ds.run(days(d3=1, d4=1))
    with refused("SWAP_REFUSED", "d34", "does not replace"):
        ds.run(days(d3=2), "b")
    ds.apply(ds.table("t", **BY_DAY))
    assert strategy(ds.run(days(d3=50_000))) == "COPY"
    assert counts(ds) == {3: 50_000, 4: 1}


def test_a_row_that_is_written_during_the_wait_is_not_lost(ds, replica):
    swapping(ds)
    ds.check(days(d3=1), "b")
    with ds.db.transaction("INSERT INTO t VALUES (4, 0)"):
        publishing = background(ds.through(replica(swap_wait="60s").client).publish)
        ds.db.wait_for_blocked()
    with refused("SWAP_REFUSED", "does not replace"):
        publishing.result()
    assert counts(ds) == {4: 1}


def test_rows_to_replace_in_a_partition_that_the_batch_does_not_fill_prevent_it(ds):
    swapping(ds, mode="replace_partitions", partition_by=["id"])
    ds.run(days(d1=1, d2=1))
    with refused("SWAP_REFUSED", "does not fill"):
        ds.run(days(d1=1))


def test_an_append_fills_an_empty_partition_and_is_undone_among_later_rows(ds):
    swapping(ds, mode="append")
    ds.apply(ds.table("t"), strategy="swap", rollback_depth=3)
    assert strategy(ds.run(days(d1=2, d3=1), "a")) == "SWAP"
    with refused("SWAP_REFUSED", "d34"):
        ds.run(days(d4=1))
    ds.apply(ds.table("t"), rollback_depth=3)
    ds.run(days(d4=1))
    ds.rollback("a")
    assert counts(ds) == {4: 1}


@pytest.mark.parametrize("keys", [BY_DAY, {"mode": "append"}], ids=["replace", "append"])
def test_a_change_from_outside_stops_the_rollback_only_in_its_own_partitions(ds, keys):
    swapping(ds, **keys)
    ds.run(days(d1=2), "a")
    ds.sql("INSERT INTO t VALUES (2, 0)")
    ds.rollback("a")
    ds.run(days(d1=2), "b")
    ds.sql("UPDATE t SET note = 'edited' WHERE (day, id) = (1, 0)")
    with refused("ROLLBACK_REFUSED", "outside"):
        ds.rollback("b")
    assert counts(ds) == {1: 2, 2: 1}


def test_a_replace_empties_the_partitions_that_it_has_no_rows_for(ds):
    swapping(ds, mode="replace")
    ds.run(days(d1=1, d2=2))
    published = ds.run(days(d3=1), "b").publication
    assert (counts(ds), published.tables[0].rows_removed) == ({3: 1}, 3)
    ds.rollback()
    assert counts(ds) == {1: 1, 2: 2}


def test_partitions_of_partitions_and_a_default_partition(ds):
    table = """CREATE TABLE t (day int, id int) PARTITION BY RANGE (day);
               CREATE TABLE early PARTITION OF t FOR VALUES FROM (1) TO (2) PARTITION BY HASH (id);
               CREATE TABLE e0 PARTITION OF early FOR VALUES WITH (MODULUS 2, REMAINDER 0);
               CREATE TABLE e1 PARTITION OF early FOR VALUES WITH (MODULUS 2, REMAINDER 1);
               CREATE TABLE rest PARTITION OF t DEFAULT"""
    swapping(ds, table)
    schema = ds.db.dump(ds.schema)
    assert strategy(ds.run(days(d1=20))) == "SWAP"
    assert (counts(ds), ds.db.dump(ds.schema)) == ({1: 20}, schema)
    assert counts(ds, "e0")[1] + counts(ds, "e1")[1] == 20
    with refused("SWAP_REFUSED", "default partition"):
        ds.run(days(d7=1))


def test_quarantined_rows_and_several_parts_and_tables(ds):
    ds.sql(DAYS + "; CREATE TABLE totals (n int)")
    checked = ds.table("t", "range: {column: id, max: 1}, on_fail: quarantine", **BY_DAY)
    ds.apply(checked | {"max_quarantined": 1}, ds.table("totals", mode="replace"), strategy="swap")
    ds.send(days(d1=3), table="t", part="1")
    ds.send(days(d2=1), table="t", part="2")
    ds.send(lines("n", 3), table="totals")
    ds.audit()
    assert (strategy(ds.publish()), counts(ds), ds.ids("totals")) == ("SWAP", {1: 2, 2: 1}, [3])


def test_every_value_survives_the_copy_into_several_partitions(ds):
    table = """CREATE TABLE t (day int, a text, b float8, c bytea, d int[], e jsonb,
                               f int GENERATED ALWAYS AS (day * 2) STORED)
               PARTITION BY LIST (day)"""
    swapping(ds, table, **BY_DAY, partitions={"column": "day", "every": "value"})
    data = lines(
        "day,a,b,c,d,e",
        '1,"tab\there\nand \\N \\.",0.30000000000000004,\\x00ff,"{1,NULL}","{""k"": 1.50}"',
        '2,"",NaN,,{},null',
    )
    staged = ds.check(data, "b").audit.tables[0].relation
    audited = ds.sql(f"SELECT r::text FROM {staged} r ORDER BY 1")
    ds.publish()
    assert ds.sql("SELECT r::text FROM t r ORDER BY 1") == audited


@pytest.mark.parametrize(
    ("obstacle", "word"),
    [
        (
            "CREATE TRIGGER x BEFORE UPDATE ON t "
            "EXECUTE FUNCTION suppress_redundant_updates_trigger()",
            "trigger",
        ),
        ("CREATE RULE x AS ON INSERT TO t DO ALSO NOTIFY x", "rule"),
        ("CREATE TABLE x (day int, id int, FOREIGN KEY (day, id) REFERENCES t)", "foreign key"),
        ("CREATE PUBLICATION $schema FOR TABLE t", "publication"),
        ("CREATE MATERIALIZED VIEW x AS TABLE d1", "depends on it"),
    ],
)
def test_what_an_exchange_would_get_past_prevents_it(ds, obstacle, word):
    swapping(ds)
    ds.sql(obstacle.replace("$schema", ds.schema))
    with refused("SWAP_REFUSED", word):
        ds.run(days(d1=1))


def test_the_tables_constraints_still_refuse_rows(ds):
    swapping(ds)
    with refused("BATCH_REJECTED", "(1, 0)"):
        ds.run(lines("day,id", "1,0", "1,0"), "b")
    assert (state(ds.get()), counts(ds)) == ("REJECTED", {})


def test_a_readers_count_does_not_change_within_its_snapshot(ds):
    swapping(ds, DAYS, **BY_DAY, partitions={"column": "day", "every": "value"})
    ds.check(days(d7=1), "b")
    with ds.db.transaction("SELECT FROM t WHERE day = 1", "REPEATABLE READ") as old:
        with refused("SWAP_REFUSED", "lock", "AccessShareLock"):
            ds.publish()
        assert old.execute("SELECT count(*) FROM t").fetchone() == (0,)
    assert (strategy(ds.publish()), counts(ds)) == ("SWAP", {7: 1})


@pytest.mark.parametrize("keys", [BY_DAY, {}], ids=["replace_partitions", "append"])
@pytest.mark.parametrize("hidden", [False, True], ids=["owner", "schema"])
def test_a_partition_on_which_the_gate_has_no_right_is_filled_by_copy(ds, admin, keys, hidden):
    ds.sql("CREATE TABLE t (day int, id int) PARTITION BY LIST (day)")
    schema = f"{ds.schema}_old" if hidden else ds.schema
    admin.sql(f"""CREATE SCHEMA IF NOT EXISTS {schema};
                  CREATE TABLE {schema}.d1 PARTITION OF t FOR VALUES IN (1)""")
    try:
        ds.apply(ds.table("t", partitions={"column": "day", "every": "value"}, **keys))
        assert (strategy(ds.run(days(d1=50_000), "b")), counts(ds)) == ("COPY", {1: 50_000})
        ds.rollback()
        assert counts(ds) == {}
    finally:
        admin.sql(f"DROP TABLE {schema}.d1")
