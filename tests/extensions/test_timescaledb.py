"""A hypertable stays one, and takes every mode, rollback and foreign key that a table does."""

from datetime import date
from itertools import product

import pytest
import yaml

from harness import blockers, lines, numbered, refused, state, strategy

JAN, FEB, MAR = (date(2024, month, 15) for month in (1, 2, 3))
OLD = [(JAN, 1, "a"), (FEB, 2, "b"), (FEB, 3, "c")]
MODES = {
    "append": ({}, [(FEB, 4, "d"), (MAR, 5, "e")], OLD),
    "replace": ({}, [(FEB, 2, "x"), (MAR, 5, "e")], []),
    "replace_partitions": ({"partition_by": ["day"]}, [(FEB, 2, "x"), (MAR, 5, "e")], OLD[:1]),
    "upsert": ({"key": ["day", "id"]}, [(FEB, 2, "x"), (MAR, 5, "e")], [OLD[0], OLD[2]]),
}


def csv(rows, header="day,id,v"):
    return lines(header, *(",".join(map(str, row)) for row in rows))


def hypertable(ds, columns="day date, id int, v text, PRIMARY KEY (day, id)", rows=OLD):
    ds.sql(f"CREATE TABLE t ({columns})")
    ds.sql("SELECT public.create_hypertable('t', 'day')")
    for row in rows:
        ds.sql("INSERT INTO t VALUES (%s, %s, %s)", row)


def assert_in_chunks(ds, rows):
    assert sorted(ds.rows()) == sorted(rows)
    assert ds.db.value("SELECT count(*) FROM ONLY t") == 0
    listed = "SELECT FROM timescaledb_information.hypertables WHERE hypertable_schema = %s"
    assert ds.db.value(f"SELECT EXISTS ({listed})", [ds.schema])


@pytest.mark.parametrize(
    ("mode", "pattern"), [*product(MODES, ["wap", "tap"]), ("append", "signal")]
)
def test_each_mode_is_published_and_rolled_back(ds, mode, pattern):
    keys, sent, kept = MODES[mode]
    hypertable(ds)
    ds.apply(ds.table("t", mode=mode, **keys), pattern=pattern)
    batch = ds.run(csv(sent), "b") if pattern == "wap" else ds.load(csv(sent)).batch
    assert state(batch) == "PUBLISHED"
    assert_in_chunks(ds, kept + sent)
    ds.rollback()
    assert_in_chunks(ds, OLD)


def test_an_empty_hypertable_is_not_swapped(ds):
    hypertable(ds, rows=[])
    large = [(JAN, number, "v") for number in range(50_000)]
    ds.apply(ds.table("t", mode="replace"), strategy="swap")
    ds.check(csv(large), "b")
    with refused("SWAP_REFUSED"):
        ds.publish()
    ds.apply(ds.table("t", mode="replace"))
    ds.audit()
    batch = ds.publish()
    assert strategy(batch) == "COPY"
    assert "timescaledb manages it" in batch.publication.strategy_reason
    assert_in_chunks(ds, large)
    ds.rollback()
    assert_in_chunks(ds, [])


def test_a_plain_table_beside_the_extensions_is_swapped(ds):
    ds.create("id int PRIMARY KEY", mode="replace", dataset={"strategy": "swap"})
    assert strategy(ds.run(numbered(3))) == "SWAP"


def test_a_rollback_takes_one_copy_of_a_repeated_row(ds):
    hypertable(ds, "day date, id int, v text")
    ds.apply(ds.table("t"))
    ds.run(csv(OLD[:2]), "b")
    ds.rollback()
    assert_in_chunks(ds, OLD)


def test_a_rollback_with_a_trigger(ds):
    hypertable(ds)
    ds.sql("""CREATE FUNCTION shout() RETURNS trigger LANGUAGE plpgsql
              AS 'BEGIN NEW.v := upper(NEW.v); RETURN NEW; END';
              UPDATE t SET v = upper(v);
              CREATE TRIGGER shout BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION shout()""")
    ds.apply(ds.table("t", mode="replace"))
    ds.run(csv([(MAR, 5, "e")]), "b")
    ds.rollback()
    assert_in_chunks(ds, [(day, number, v.upper()) for day, number, v in OLD])


@pytest.mark.parametrize("mode", ["append", "replace"])
def test_rows_that_refer_to_a_hypertable(ds, mode):
    hypertable(ds)
    ds.sql("CREATE TABLE notes (day date, id int, FOREIGN KEY (day, id) REFERENCES t)")
    ds.apply(ds.table("notes", mode=mode))
    ds.run(csv([(JAN, 1), (FEB, 3)], "day,id"))
    assert ds.rows("notes") == [(JAN, 1), (FEB, 3)]
    assert blockers(ds.check(csv([(JAN, 2)], "day,id"))) == ["constraints"]


@pytest.mark.parametrize("mode", ["replace", "replace_partitions", "upsert"])
def test_a_row_that_is_referred_to_is_changed_without_a_cascade(ds, mode):
    keys, sent, kept = MODES[mode]
    hypertable(ds)
    ds.sql(f"""CREATE TABLE notes (day date, id int,
                                   FOREIGN KEY (day, id) REFERENCES t ON DELETE CASCADE);
               INSERT INTO notes VALUES ('{FEB}', 2)""")
    ds.apply(ds.table("t", mode=mode, **keys))
    ds.run(csv(sent), "b")
    assert_in_chunks(ds, kept + sent)
    ds.rollback()
    assert_in_chunks(ds, OLD)
    if mode != "upsert":
        ds.check(csv([(FEB, 3, "c")]), "c")
        with refused("BATCH_REJECTED"):
            ds.publish("c")
    assert ds.rows("notes") == [(FEB, 2)]


def test_a_hypertable_and_its_parent_in_one_batch(ds):
    ds.sql("CREATE TABLE things (id int PRIMARY KEY); INSERT INTO things VALUES (1), (2), (3)")
    hypertable(ds, "day date, id int REFERENCES things ON DELETE CASCADE, v text")
    ds.apply(ds.table("t", mode="replace"), ds.table("things", mode="replace"))
    sent = [(FEB, 2, "x"), (MAR, 5, "e")]
    ds.run({"t": csv(sent), "things": lines("id", 2, 5)}, "b")
    assert_in_chunks(ds, sent)
    assert ds.ids("things") == [2, 5]
    ds.rollback()
    assert_in_chunks(ds, OLD)
    assert ds.ids("things") == [1, 2, 3]


def test_a_draft_trusts_the_keys(ds, cli):
    hypertable(ds)
    ds.sql("CREATE TABLE notes (day date, id int, FOREIGN KEY (day, id) REFERENCES t)")
    (table,) = yaml.safe_load(cli("init", "--table", f"{ds.schema}.t").stdout)["tables"]
    assert (table["mode"], table["key"]) == ("upsert", ["day", "id"])
    (notes,) = yaml.safe_load(cli("init", "--table", f"{ds.schema}.notes").stdout)["tables"]
    assert any("relationships" in check for check in notes["checks"])
