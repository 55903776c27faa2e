"""A feed gives the same table however it is cut into batches, and in whatever order they come."""

import json
import random

import pytest

from harness import background, blockers, cells, lines, refused, result, state, until

FEED = {
    "mode": "upsert",
    "key": ["id"],
    "newer_by": "at",
    "changes": {"column": "op", "delete": ["d"]},
}
JSON = {"format": "DATA_FORMAT_JSON_LINES"}
UNAVAILABLE = "__debezium_unavailable_value"


def feed(*rows, header="op,id,at,v"):
    return lines(header, *rows)


def records(*changes):
    return lines(*map(json.dumps, changes))


def deleted(ds, columns="id int PRIMARY KEY, at int, v text", **keys):
    """Key 1 was written at 1, and deleted at 2 by batch `b`."""
    ds.create(columns, **(FEED | keys))
    ds.run(feed("c,1,1,a"))
    ds.run(feed("d,1,2,"), "b")


def in_order(changes):
    """The rows (id, at, v, w, n) that the changes leave when they are applied one by one."""
    rows = {}
    for change in sorted(changes, key=lambda change: change["at"]):
        row = rows.pop(change["id"], {"v": None, "w": None, "n": 7})
        if change["op"] != "d":
            rows[change["id"]] = row | {k: v for k, v in change.items() if v != UNAVAILABLE}
    return [tuple(rows[key][name] for name in ("id", "at", "v", "w", "n")) for key in sorted(rows)]


@pytest.mark.parametrize("seed", range(3))
def test_any_cut_order_repeat_and_rollback_gives_the_changes_in_their_own_order(ds, seed):
    ds.create("id int PRIMARY KEY, at int, v text, w text, n int DEFAULT 7", **FEED)
    dice = random.Random(seed)
    changes = []
    for at in range(240):
        values = {"v": f"v{at}", "w": dice.choice([f"w{at}", None, UNAVAILABLE]), "n": at}
        given = {name: value for name, value in values.items() if dice.random() < 0.6}
        changes.append({"op": dice.choice("cuud"), "id": dice.randrange(40), "at": at} | given)
    sent = []
    for number in range(8):
        batch = dice.sample(changes, 50)
        ds.run(records(*batch), str(number), **JSON)
        assert ds.rows() == in_order(sent + batch)
        if number % 3 == 1:
            ds.rollback(str(number))
            assert ds.rows() == in_order(sent)
        else:
            sent += batch


@pytest.mark.parametrize("old", ["c,1,1,a", "u,1,2,b", "u,1,,c"])
def test_a_change_that_is_no_newer_than_its_delete_is_held_back(ds, old):
    deleted(ds)
    batch = ds.run(feed(old))
    (table,) = batch.publication.tables
    assert (batch.audit.tables[0].rows, table.rows, table.rows_outdated) == (1, 1, 1)
    assert ds.rows() == []
    ds.run(feed("c,1,3,d"))
    assert ds.rows() == [(1, 3, "d")]


def test_an_older_delete_does_not_shorten_a_tombstone(ds):
    deleted(ds)
    ds.run(feed("d,1,0,", "d,2,5,"))
    ds.run(feed("c,1,1,a", "c,2,4,b"))
    assert ds.rows() == []


def test_a_delete_that_is_published_after_the_audit_holds_the_row_back(ds):
    ds.create("id int PRIMARY KEY, at int, v text", **FEED)
    ds.check(feed("c,1,1,a", "c,2,1,b"), "b")
    ds.run(feed("d,1,2,"))
    assert ds.publish().publication.tables[0].rows_outdated == 1
    assert ds.ids() == [2]


def test_checks_and_trials_do_not_count_on_a_row_that_is_held_back(ds):
    ds.sql("CREATE TABLE t (id int PRIMARY KEY, at int, v text); CREATE TABLE kid (t_id int)")
    link = "relationships: {columns: [t_id], to: t, to_columns: [id]}"
    tables = ds.table("t", **FEED), ds.table("kid", link, optional=True)
    ds.apply(*tables)
    ds.run({"t": feed("d,1,2,")})
    late = {"t": feed("c,1,1,a"), "kid": lines("t_id", 1)}
    assert blockers(ds.check(late)) == ["relationships_t_id"]
    assert blockers(ds.trial(ds.contract(*tables), late)) == ["relationships_t_id"]


@pytest.mark.parametrize(
    ("key", "first", "second"),
    [("numeric", "1.0", "1.00"), ("interval", "1 day", "24 hours"), ("text", "é", "é")],
)
def test_a_tombstone_is_for_every_spelling_of_its_key(ds, key, first, second):
    ds.create(f"id {key} PRIMARY KEY, at int, v text", **FEED)
    ds.run(feed(f"d,{first},2,"))
    ds.run(feed(f"d,{second},4,"))
    ds.run(feed(f"c,{first},3,a"))
    assert ds.rows() == []


def test_tombstones_follow_renames_and_new_types(ds):
    deleted(ds)
    ds.sql("ALTER TABLE t RENAME id TO k; ALTER TABLE t RENAME at TO lsn")
    ds.sql("ALTER TABLE t ALTER k TYPE bigint, ALTER lsn TYPE numeric, ADD more int DEFAULT 0")
    ds.sql("ALTER TABLE t RENAME TO u")
    old_name, ds.name = ds.name, ds.name + "_new"
    ds.apply(ds.table("u", **FEED | {"key": ["k"], "newer_by": "lsn"}), renamed_from=old_name)
    ds.run(feed("c,1,1,a", "c,2,1,b", header="op,k,lsn,v"))
    assert ds.ids("u") == [2]


def test_a_tombstone_says_nothing_of_another_key(ds):
    deleted(ds, "id int, at int, v text")
    ds.apply(ds.table("t", **FEED | {"key": ["v"]}))
    ds.run(feed("c,5,1,1"))
    assert ds.rows() == [(5, 1, "1")]


def test_dropping_the_dataset_forgets_its_tombstones(ds):
    deleted(ds)
    ds.call("DropDataset")
    ds.apply(ds.table("t", **FEED))
    ds.run(feed("c,1,1,a"))
    assert ds.ids() == [1]


def test_a_quarantined_row_leaves_its_tombstone(ds):
    short = {"length": {"column": "v", "max": 1}, "on_fail": "quarantine"}
    deleted(ds, checks=[short], max_quarantined="100%")
    ds.run(feed("c,1,3,long", "c,2,3,b"))
    ds.run(feed("c,1,1,a"))
    assert ds.ids() == [2]


def test_a_new_row_gets_nothing_from_the_deleted_one(ds):
    columns = [{"name": "card", "optional": True}]
    table = "id int PRIMARY KEY, at int, v text, card text, n int GENERATED ALWAYS AS IDENTITY"
    ds.sql(f"CREATE TABLE t ({table})")
    ds.apply(ds.table("t", columns=columns, **FEED))
    ds.run(feed("c,1,1,ann,4111", "c,2,1,cy,4222", header="op,id,at,v,card"))
    ds.run(feed("d,1,2,", "c,1,3,bob", "u,2,3,di"))
    assert [row[:4] for row in ds.rows()] == [(1, 3, "bob", None), (2, 3, "di", "4222")]


@pytest.mark.parametrize("newer_by", ["at", ""])
@pytest.mark.parametrize(
    ("kind", "value"),
    [("text", "a"), ("varchar(3)", "a"), ("jsonb", "{}"), ("int[]", "{1}"), ("word", "a")],
)
def test_an_unavailable_value_leaves_the_served_one(ds, kind, value, newer_by):
    ds.sql("CREATE DOMAIN word AS text NOT NULL")
    ds.create(f"id int PRIMARY KEY, at int, v {kind}", **FEED | {"newer_by": newer_by})
    ds.run(feed(f"c,1,1,{value}"))
    ds.run(feed(f"u,1,2,{UNAVAILABLE}"))
    assert ds.sql("SELECT at, v::text FROM t") == [(2, value)]


def test_a_json_update_may_leave_columns_out_but_not_its_version(ds):
    ds.create("id int PRIMARY KEY, at int, v text NOT NULL", "not_null: {column: v}", **FEED)
    ds.run(feed("c,1,1,a"))
    batch = ds.run(records({"op": "u", "id": 1, "at": 2}, None), **JSON)
    assert (ds.rows(), batch.audit.tables[0].empty_rows) == ([(1, 2, "a")], 1)
    undated = records({"op": "u", "id": 1, "at": 3}, {"op": "u", "id": 1, "v": "b"})
    assert 'lacks "at"' in result(ds.check(undated, **JSON)).message


def test_a_downloaded_batch_still_leaves_its_columns_out(ds, cli):
    ds.create("id int PRIMARY KEY, at int, v text", "range: {column: at, max: 9}", **FEED)
    ds.run(feed("c,1,1,a"))
    ds.check(records({"op": "u", "id": 1, "at": 77}), "b", **JSON)
    rows = cli("rows", ds.name, "b", "--all", "--csv").stdout
    cli("run", ds.name, cli.file("fixed.csv", rows.replace("77", "7")))
    assert ds.rows() == [(1, 7, "a")]


def test_a_value_that_is_edited_during_the_publication_is_not_lost(ds):
    ds.create("id int PRIMARY KEY, at int, v text", **FEED)
    ds.run(feed("c,1,1,a"))
    ds.check(feed(f"u,1,2,{UNAVAILABLE}"), "b")
    waits = "SELECT count(*) FROM pg_locks WHERE relation = 't'::regclass AND NOT granted"
    with ds.db.transaction("UPDATE t SET v = 'by hand'") as editor:
        publishing = background(ds.publish)
        until(lambda: ds.db.value(waits), "the publication to wait")
        editor.commit()
    with refused("BUSY"):
        publishing.result()
    ds.publish()
    assert ds.rows() == [(1, 2, "by hand")]


def test_older_rows_may_not_tie_where_the_newest_leaves_a_value_to_them(ds):
    ds.create("id int PRIMARY KEY, at int, v text", **FEED)
    assert blockers(ds.check(feed("u,1,1,a", "u,1,1,b", f"u,1,2,{UNAVAILABLE}"))) == ["changes"]


def test_a_tie_with_the_served_row_needs_an_override(ds):
    ds.create("id int PRIMARY KEY, at int, v text", **FEED)
    ds.run(feed("c,1,1,a", "c,2,1,b", "c,3,1,"))
    assert blockers(ds.check(feed("u,1,1,x", "u,2,1,b", "u,3,1,c"), "b")) == ["ties"]
    assert [cells(row)[0] for row in ds.failed_rows()] == ["1"]
    ds.publish(override_reason="corrected")
    assert ds.rows() == [(1, 1, "x"), (2, 1, "b"), (3, 1, "c")]


@pytest.mark.parametrize(
    ("older", "newer", "sure"),
    [
        ("F/FFFFFFF0", "10/8", False),
        ("9", "10", False),
        ("31/01/2026", "01/02/2026", False),
        ("2026-03-01T12:00:00+02:00", "2026-03-01T11:00:00+00:00", False),
        ("2026-02-28T12:00:00Z", "2026-03-01T11:00:00Z", True),
        ("00000027:0000075f:0005", "00000027:00000760:0001", True),
    ],
)
def test_text_whose_order_is_in_doubt_is_refused(ds, older, newer, sure):
    ds.create("id int PRIMARY KEY, at text, v text", **FEED)
    ds.run(feed(f"c,1,{older},a", f"d,2,{older},"))
    within = [f"c,3,{older},a", f"u,3,{newer},b"]
    for rows in ([f"u,1,{newer},b"], [f"c,2,{newer},b"], within):
        assert blockers(ds.check(feed(*rows))) == ([] if sure else ["changes"])
    ds.apply(ds.table("t", mode="upsert", key=["id"], newer_by="at"))
    assert blockers(ds.check(lines("id,at,v", f"1,{newer},b"))) == ([] if sure else ["upsert_key"])


def test_text_that_comes_to_be_in_doubt_after_the_audit_is_refused(ds):
    ds.create("id int PRIMARY KEY, at text", mode="upsert", key=["id"], newer_by="at")
    assert state(ds.check(lines("id,at", "1,9"), "b")) == "PASSED"
    ds.run(lines("id,at", "1,10"))
    with refused("BATCH_REJECTED", "in doubt"):
        ds.publish()


def test_a_position_in_the_log_is_drafted_as_one(cli):
    rows = lines("at,share,invoice", "F/FFFFFFF0,1/2,2026/123456", "10/8,3/4,2026/123457")
    draft = cli("init", cli.file("feed.csv", rows)).stdout
    assert "at, type: pg_lsn" in draft and draft.count("pg_lsn") == 1


def with_cards(ds, *checks):
    """Ann is served with a card, and the value `bad` is quarantined."""
    ds.create(
        "id int PRIMARY KEY, at int, v text, card text DEFAULT 'none'",
        "rejected_values: {column: v, values: [bad]}, on_fail: quarantine",
        *checks,
        max_quarantined="100%",
        **FEED,
    )
    ds.run(feed("c,1,1,ann,4111", header="op,id,at,v,card"))


def test_a_quarantined_row_leaves_its_key_to_the_newest_delete(ds):
    with_cards(ds)
    ds.run(feed("d,1,2,", "c,1,3,bad", "c,2,1,z"), "b")
    assert ds.ids() == [2]
    ds.rollback()
    assert ds.rows() == [(1, 1, "ann", "4111")]
    ds.run(feed("d,1,2,", "c,1,3,bad"))
    ds.run(feed("c,1,1,ann"))
    assert ds.rows() == []
    ds.run(feed("c,1,3,bob"))
    assert ds.rows() == [(1, 3, "bob", "none")]


def test_a_late_delete_behind_a_quarantined_row_resets_older_columns(ds):
    with_cards(ds)
    ds.run(feed("c,1,3,bob"))
    ds.run(feed("d,1,2,", "u,1,4,bad"))
    assert ds.rows() == [(1, 3, "bob", "none")]


def test_a_late_delete_is_remembered_if_the_row_that_it_resets_is_quarantined(ds):
    with_cards(ds, "rejected_values: {column: card, values: [none]}, on_fail: quarantine")
    ds.run(feed("c,1,3,bob"))
    ds.run(feed("d,1,2,"))
    ds.apply(ds.table("t", **FEED))
    ds.run(feed("u,1,4,bo"))
    assert ds.rows() == [(1, 4, "bo", "none")]
