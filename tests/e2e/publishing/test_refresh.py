"""Materialized views change with the publication and its rollback."""

import pytest

from harness import at_once, lines, numbered, refused, state, strategy

TOTAL = "CREATE MATERIALIZED VIEW total AS SELECT count(*) AS n FROM t"
KEY = "CREATE UNIQUE INDEX ON total (n)"


def refreshing(ds, views, *names, table="(id int)", dataset=None, **keys):
    ds.sql(f"CREATE TABLE t {table}; {views}")
    refresh = [f"$schema.{name}" for name in names]
    return ds.apply(ds.table("t", **keys), refresh=refresh, **(dataset or {}))


@pytest.mark.parametrize("key", ["", KEY], ids=["plain", "keyed"])
def test_views_follow_a_publication_and_its_rollback_in_their_order(ds, key):
    views = f"{TOTAL}; {key}; CREATE MATERIALIZED VIEW twice AS SELECT 2 * n FROM total"
    advice = refreshing(ds, views, "twice", "total").advice
    assert any(".total will wait" in line for line in advice) == (not key)
    ds.run(numbered(2), "b")
    assert (ds.ids("total"), ds.ids("twice")) == ([2], [4])
    ds.rollback()
    assert (ds.ids("total"), ds.ids("twice")) == ([0], [0])


def test_a_view_follows_an_exchange_of_partitions(ds):
    keys = {"partitions": {"column": "id", "every": "value"}, "dataset": {"strategy": "swap"}}
    refreshing(ds, TOTAL, "total", table="(id int) PARTITION BY LIST (id)", **keys)
    assert (strategy(ds.run(numbered(2))), ds.ids("total")) == ("SWAP", [2])


def test_a_reader_of_a_keyed_view_keeps_its_snapshot_and_is_in_no_ones_way(ds):
    refreshing(ds, f"{TOTAL}; {KEY}", "total", dataset={"pattern": "tap"})
    with ds.db.transaction("TABLE total", "REPEATABLE READ") as old:
        ds.load(numbered(2))
        assert old.execute("SELECT n, (SELECT count(*) FROM t) FROM total").fetchone() == (0, 0)
    assert ds.ids("total") == [2]


def test_rows_that_a_view_cannot_be_made_of_are_not_served(ds):
    refreshing(ds, "CREATE MATERIALIZED VIEW share AS SELECT 1 / id FROM t", "share")
    with refused("BATCH_REJECTED", "share", "division by zero"):
        ds.run(lines("id", 0), "b")
    assert (state(ds.get()), ds.ids(), ds.signals()) == ("REJECTED", [], [])


def test_two_datasets_that_refresh_one_view_both_show_in_it(ds):
    view = "CREATE MATERIALIZED VIEW total AS SELECT count(*) FROM (TABLE t UNION ALL TABLE u) r"
    refreshing(ds, f"CREATE TABLE u (id int); {view}", "total")
    other = ds.through(ds.client)
    other.name += "u"
    other.apply(other.table("u"), refresh=["$schema.total"])
    for turn in range(1, 6):
        for each in (ds, other):
            each.check(numbered(1, turn), f"b{turn}")
        for call in at_once(*(lambda d=d, n=turn: d.publish(f"b{n}") for d in (ds, other))):
            call.result()
        assert ds.ids("total") == [2 * turn]


def test_apply_refuses_what_it_could_not_refresh(ds, admin):
    with refused("INVALID_CONTRACT", "refresh[0]", "no such materialized view"):
        refreshing(ds, "CREATE VIEW total AS TABLE t", "total")
    admin.sql("CREATE MATERIALIZED VIEW theirs AS TABLE t")
    with refused("INVALID_CONTRACT", "owner"):
        ds.apply(ds.table("t"), refresh=["$schema.theirs"])


def test_a_view_is_refreshed_in_the_usual_time_zone(ds, replica):
    view = "CREATE MATERIALIZED VIEW days AS SELECT extract(day FROM at) FROM t"
    refreshing(ds, view, "days", table="(at timestamptz)")
    server = replica(database_url=ds.db.but(options="-c TimeZone=America/New_York").url)
    ds.through(server.client).run(lines("at", "2024-01-02 01:00"))
    assert ds.ids("days") == [1]
    assert ds.db.value("SELECT at = '2024-01-02 01:00+00' FROM t")
