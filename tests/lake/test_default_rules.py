"""What protects a table whose contract says nothing, in a lake."""

from harness import blockers, refused, result


def ids(*values):
    return [(value,) for value in values]


def day(number):
    return {"as_of": {"seconds": 1_700_000_000 + 86_400 * number}}


def test_a_large_loss_and_older_data_are_stopped(ds):
    ds.serve(ids(*range(20)), mode="replace")
    ds.overwrite(ids(1), ds.open(**day(10)))
    assert blockers(ds.audit()) == ["loss"]
    ds.publish(override_reason="one is left")
    ds.overwrite(ids(2), ds.open("late", **day(9)))
    ds.audit("late")
    with refused("NOT_FAST_FORWARD", "later as_of"):
        ds.publish("late")
    ds.publish("late", rebase=True)
    assert ds.rows() == ids(2)


def test_the_same_rows_are_not_appended_twice(ds):
    ds.serve([], columns="id long, v string")
    ds.run([(1, "a"), (2, "b")], "first")
    assert "'first'" in result(ds.check([(2, "b"), (1, "a")]), "repeat").message
    assert blockers(ds.check([(1, "b"), (2, "a")])) == []
    ds.apply(ds.table("t", columns="id long, v string, w string, tags list<int>"))
    assert blockers(ds.check([(1, "a"), (2, "b")])) == ["repeat"]
    assert blockers(ds.check([(1, None, "a"), (2, None, "b")])) == []


def test_an_older_upsert_is_refused_only_for_a_key_of_a_newer_one(ds):
    ds.serve([], columns="id long, v string", mode="upsert", key=["id"])
    ds.run([(1, "new")], "newer", **day(10))
    ds.run([(2, "old")], **day(9))
    ds.overwrite([(1, "old")], ds.open(**day(9)), "id = 1")
    ds.audit()
    with refused("NOT_FAST_FORWARD", "'newer'"):
        ds.publish()


def test_neither_a_publication_nor_a_rollback_leaves_an_orphan(ds):
    kids = type(ds)(ds.client, ds.db, ds.lake)
    with kids.db:
        ds.serve(ids(*range(8)), mode="replace")
        link = f"relationships: {{columns: [id], to: {ds.target()}}}"
        kids.serve(ids(*range(1, 8)), link, mode="replace")
        ds.overwrite(ids(0), ds.open())
        assert result(ds.audit(), "orphans").failures == 7

        kids.overwrite(ids(0), kids.open())
        kids.audit()
        kids.publish()
        assert blockers(ds.audit()) == []
        ds.publish()
        with refused("ROLLBACK_REFUSED", "would break"):
            kids.rollback()


def test_an_override_knows_its_offenders(ds):
    ds.lake.sql(f"CREATE SCHEMA IF NOT EXISTS {ds.schema}")
    ds.sql("CREATE TABLE $schema.p AS SELECT * FROM UNNEST(sequence(1, 6)) p (id)")
    ds.serve([], f"relationships: {{columns: [id], to: {ds.target('p')}}}")
    ds.check(ids(*range(1, 13)), "b")
    ds.sql("UPDATE $schema.p SET id = id + 6")
    with refused("BATCH_REJECTED"):
        ds.publish(override_reason="they come tomorrow")
    ds.sql("INSERT INTO $schema.p VALUES 1")
    ds.publish(override_reason="they come tomorrow", audit_number=2)
