"""A table that is renamed in the database keeps its protections."""

import copy

import pytest

from harness import background, blockers, lines, numbered, refused, until

ID = [{"name": "id", "type": "int"}]
RENAME = "ALTER TABLE t RENAME TO u"
VIEW = RENAME + "; CREATE VIEW t AS TABLE u"
COPY = RENAME + "; CREATE TABLE t AS TABLE u"
FEED = {
    "mode": "upsert",
    "key": ["id"],
    "newer_by": "at",
    "changes": {"column": "op", "delete": ["d"]},
}


def day(number):
    return {"as_of": {"seconds": 1_700_000_000 + 86_400 * number}}


def another(ds):
    other = copy.copy(ds)
    other.name += "o"
    return other


def refuses_monday(ds, data=None):
    ds.check(data or lines("id", 9), "monday", **day(9))
    with refused("NOT_FAST_FORWARD", "batch 'tuesday'"):
        ds.publish("monday")


def child(ds, parent):
    return ds.table("kid", f"relationships: {{columns: [id], to: $schema.{parent}}}", columns=ID)


@pytest.mark.parametrize(
    ("change", "name", "strategy"),
    [(RENAME, "u", "copy"), (RENAME, "u", "swap"), (VIEW, "t", "copy"), (COPY, "u", "copy")],
)
def test_older_data_stays_out(ds, change, name, strategy):
    ds.create("id int", mode="replace", dataset={"strategy": strategy})
    ds.run(lines("id", 10), "tuesday", **day(10))
    ds.sql(change)
    ds.apply(ds.table(name, mode="replace", target="$schema.u"))
    refuses_monday(ds)
    assert ds.ids("u") == [10]


def test_two_datasets_follow_tables_that_swap_their_names(ds):
    other = another(ds)
    ds.create("id int", mode="replace")
    other.apply(ds.table("u", columns=ID))
    ds.run(lines("id", 10), "tuesday", **day(10))
    other.run(numbered(2))
    ds.sql("ALTER TABLE t RENAME TO x; ALTER TABLE u RENAME TO t; ALTER TABLE x RENAME TO u")
    contracts = [ds.contract(ds.table("u", mode="replace")), other.contract(ds.table("t"))]
    ds.client.call("ApplyContracts", contracts=[{"yaml": each} for each in contracts])
    refuses_monday(ds)
    assert blockers(other.check(numbered(2))) == ["repeat"]


def test_the_oids_of_another_database_are_not_followed(ds):
    ds.apply(ds.table("t", columns=ID))
    ds.run(numbered(2))
    ds.sql("CREATE TABLE u (id int)")
    ds.sql(
        "UPDATE wapgate.relations SET relation = 'u'::regclass, noted_in = '1/1'"
        " WHERE schema_name = %s",
        [ds.schema],
    )
    ds.apply(ds.table("t"), ds.table("u"))
    ds.apply(ds.table("t"))
    assert blockers(ds.check(numbered(2))) == ["repeat"]


def test_a_copy_is_followed_by_its_name_in_the_contract(ds):
    ds.create("id int", mode="replace")
    ds.run(lines("id", 10), "tuesday", **day(10))
    ds.sql("CREATE TABLE u AS TABLE t; DROP TABLE t; CREATE VIEW t AS TABLE u")
    ds.apply(ds.table("t", mode="replace", target="$schema.u"))
    refuses_monday(ds)


@pytest.mark.parametrize("change", [VIEW, COPY])
def test_a_deleted_row_stays_deleted(ds, change):
    ds.create("id int PRIMARY KEY, at int, v text", **FEED)
    ds.run(lines("op,id,at,v", "c,1,1,a"))
    ds.run(lines("op,id,at,v", "d,1,2,"))
    ds.sql(change)
    ds.apply(ds.table("u", **FEED))
    ds.run(lines("op,id,at,v", "c,1,1,a"))
    assert ds.rows("u") == []


@pytest.mark.parametrize("way", ["together", "child first", "view"])
def test_a_parent_stays_protected(ds, way):
    kids = another(ds)
    ds.create("id int", mode="replace")
    ds.run(lines("id", 1, 2))
    kids.apply(child(ds, "t"))
    kids.run(lines("id", 1))
    ds.sql(RENAME)
    parent = ds.table("u", mode="replace")
    with refused("INVALID_CONTRACT", f"dataset '{kids.name}' has a relationships check"):
        ds.apply(parent)
    contracts = [ds.contract(parent)]
    if way == "together":
        contracts.append(kids.contract(child(ds, "u")))
    elif way == "child first":
        kids.apply(child(ds, "u"))
    else:
        ds.sql("CREATE VIEW t AS TABLE u")
    ds.client.call("ApplyContracts", contracts=[{"yaml": each} for each in contracts])
    batch = ds.check(lines("id", 2, 3), "b")
    if way == "view":
        with refused("BATCH_REJECTED", "would lose 1 parent"):
            ds.publish()
    else:
        assert blockers(batch) == ["orphans"]
    assert ds.ids("u") == [1, 2]


@pytest.mark.parametrize("mode", ["append", "replace"])
@pytest.mark.parametrize("copied", [False, True])
def test_a_rollback_waits_for_the_table_to_have_its_name_again(ds, mode, copied):
    ds.create("id int", mode=mode)
    ds.run(numbered(2), "b")
    ds.sql(RENAME)
    with refused("ROLLBACK_REFUSED", "renamed or dropped since; publish a corrected batch"):
        ds.rollback()
    ds.apply(ds.table("t", mode=mode, target="$schema.u"))
    if copied:
        ds.sql("CREATE TABLE t AS TABLE u")
    with refused("ROLLBACK_REFUSED", f"renamed to {ds.schema}.u since; publish a corrected batch"):
        ds.rollback()
    assert ds.ids("t" if copied else "u") == [1, 2]
    ds.sql("DROP TABLE IF EXISTS t; ALTER TABLE u RENAME TO t")
    ds.apply(ds.table("t", mode=mode))
    ds.rollback()
    assert ds.ids() == []


def test_a_rollback_leaves_a_copy_of_an_ungated_table_alone(ds):
    ds.create("id int")
    ds.run(numbered(2), "b")
    ds.apply(ds.table("other", columns=ID))
    ds.sql(COPY)
    with refused("ROLLBACK_REFUSED", "replaced by another table"):
        ds.rollback()
    assert ds.ids() == [1, 2]


def test_the_proof_of_a_rollback_counts_batches_from_before_the_rename(ds):
    ds.create("id int")
    ds.run(numbered(2))
    ds.sql(RENAME)
    ds.apply(ds.table("u"))
    ds.run(numbered(2, 3), "b")
    ds.sql("ALTER TABLE u ALTER id TYPE bigint")
    ds.rollback()
    assert ds.ids("u") == [1, 2]


def test_two_calls_can_create_the_same_schema(ds):
    def waiting():
        return ds.db.value("SELECT count(DISTINCT pid) FROM pg_locks WHERE NOT granted")

    def apply(dataset):
        return dataset.apply(ds.table("t", target=f"{ds.schema}_new.{dataset.name}", columns=ID))

    with ds.db.but() as holder:
        holder.sql("BEGIN; LOCK wapgate.written_keys")  # Creating a table needs it.
        first = background(apply, ds)
        until(lambda: waiting() == 1, "the first call to have created the schema")
        second = background(apply, another(ds))
        until(lambda: waiting() == 2, "the second call to wait for it")
        holder.sql("COMMIT")
    assert f"create schema {ds.schema}_new" in first.result().actions
    assert f"create table {ds.schema}_new.{ds.name}o" in second.result().actions
