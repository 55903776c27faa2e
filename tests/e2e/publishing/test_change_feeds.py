"""Under `changes`, a file's rows are upserts and deletes, and the newest of each key wins."""

import json

import pytest

from harness import blockers, cells, lines, refused, result, state, statuses

COLUMNS = "id int PRIMARY KEY, name text NOT NULL, at int"
FEED = {
    "mode": "upsert",
    "key": ["id"],
    "newer_by": "at",
    "changes": {"column": "op", "delete": ["d"]},
}
SERVED = [(1, "a", 5), (2, "b", 5), (3, "c", 5), (4, "d", 5)]


def feed(*rows):
    return lines("op,id,name,at", *rows)


def create(ds, *checks, columns=COLUMNS, **keys):
    ds.create(columns, *checks, **(FEED | keys))
    ds.sql("INSERT INTO t (id, name, at) VALUES (1,'a',5), (2,'b',5), (3,'c',5), (4,'d',5)")


def test_the_newest_row_of_each_key_wins_and_a_rollback_undoes_it_all(ds):
    create(ds, "not_null: {column: name}", "length: {column: name, max: 3}")
    first = feed("u,1,new,7", "u,1,far too long,6", "d,2,,5", "d,3,,4", "c,5,e,1", "d,9,,1")
    ds.stage(first, part="1")
    ds.stage(feed("d,5,,2", "d,4,,6", "c,4,re,7", "u,4,re,7", ",6,f,"), part="2")
    counts = ds.audit().audit.tables[0]
    assert (counts.rows_in, counts.rows, counts.deletes, counts.rows_superseded) == (11, 3, 4, 4)
    assert counts.rows_removed == 1 == ds.publish().publication.tables[0].rows_removed
    assert ds.rows() == [(1, "new", 7), (3, "c", 5), (4, "re", 7), (6, "f", None)]
    ds.rollback()
    assert ds.rows() == SERVED


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["u,1,x,6", "u,1,y,6"], "2 rows have the key and the greatest at"),
        (["u,1,x,6", "d,1,x,6"], "2 rows have the key and the greatest at"),
        (["u,1,x,", "u,1,y,"], "2 rows have the key"),
        (["d,,,6"], "1 row has a NULL in the key"),
        (["d,1,,"], "1 row has a delete without at"),
        (["D,1,a,6"], "looks like a delete"),
        (["delete,1,,6"], "1 row has an unknown operation"),
    ],
)
def test_a_feed_in_doubt_is_rejected_for_good(ds, rows, words):
    create(ds)
    batch = ds.check(feed("u,2,p,6", "u,2,q,6", "u,2,r,7", *rows), "b")
    assert blockers(batch) == ["changes"] and words in result(batch, "changes").message
    assert [cells(row)[3] for row in ds.failed_rows()] == [row.split(",")[0] for row in rows]
    with refused("WRONG_STATE", "rule changes"):
        ds.publish(override_reason="please")


def test_a_delete_needs_only_its_key_and_newer_by(ds):
    ds.sql("CREATE DOMAIN word AS text NOT NULL")
    create(ds, "row_count: {min: 1}", columns="id int, name word, at int, n int DEFAULT 0")
    ds.stage(lines("op,id,at", "d,1,6"), part="1")
    ds.stage(lines("op,id,name,at,n", "d,2,,6,not read"), part="2")
    records = [{"op": "d", "id": 3, "at": 6}, {"op": "u", "id": 4, "name": "x", "at": 6}]
    ds.stage(lines(*map(json.dumps, records * 2)), part="3", format="DATA_FORMAT_JSON_LINES")
    assert state(ds.audit()) == "PASSED"
    ds.publish()
    assert ds.rows() == [(4, "x", 6, 0)]
    assert statuses(ds.run(lines("op,id,at", "d,4,7"))) == {"row_count": "SKIPPED"}
    assert ds.rows() == []
    assert "line 3 is no delete" in result(ds.check(lines("op,id,at", "d,1,6", "u,2,6"))).message
    assert "'op'" in result(ds.check(lines("id,name,at", "1,a,6"))).message.replace('"', "'")
    assert "refused by the database" in result(ds.check(feed("u,1,,9"))).message


def test_measures_shrink_and_unique_see_the_deletes(ds):
    create(
        ds,
        "shrink: {max: 0.25}",
        "row_count: {min: 3}, scope: result",
        "unique: {columns: [name]}",
        "name: by_age, shrink: {max: 0.5}, group_by: [at]",
    )
    assert blockers(ds.check(feed("d,1,,6", "d,2,,6"))) == ["shrink", "row_count"]
    assert blockers(ds.check(feed("d,1,,4", "c,5,a,6"))) == ["unique_name"]
    batch = ds.run(feed("d,1,,6", "d,2,,6", "c,5,a,6"))
    assert result(batch, "shrink").message == "the table would go from 4 to 3 rows"
    assert blockers(ds.check(feed("d,5,,7", "c,6,x,5"))) == ["by_age"]


@pytest.mark.parametrize(("most", "verdict"), [("0.00001", "REJECTED"), ("0.00002", "PASSED")])
def test_shrink_is_exact_on_a_table_that_it_does_not_count_whole(ds, most, verdict):
    ds.create(COLUMNS, f"shrink: {{max: {most}}}", **FEED)
    ds.sql("INSERT INTO t SELECT n, '', 1 FROM generate_series(1, 150000) n")
    assert state(ds.check(feed("d,1,,6", "d,2,,6", "d,3,,6"))) == verdict


@pytest.mark.parametrize("on_fail", ["block", "quarantine"])
def test_a_delete_may_not_orphan_a_served_row(ds, on_fail):
    ds.sql(f"CREATE TABLE t ({COLUMNS}); CREATE TABLE kid (id int, t_id int)")
    link = f"relationships: {{columns: [t_id], to: t, to_columns: [id]}}, on_fail: {on_fail}"
    ds.apply(ds.table("t", **FEED), ds.table("kid", link, optional=True, max_quarantined="100%"))
    ds.run({"t": feed("c,1,a,5", "c,2,b,5", "c,3,c,5"), "kid": lines("id,t_id", "10,1")})
    for kids in ({}, {"kid": lines("id,t_id", "11,2")}):
        batch = ds.check({"t": feed("d,1,,6"), **kids})
        assert blockers(batch) == ["relationships_t_id"]
        assert [cells(row)[-2:] for row in ds.failed_rows(batch.batch_id)] == [("10", "1")]
    late = ds.check({"t": feed("d,2,,6"), "kid": lines("id,t_id", "11,2", "12,3")})
    assert state(late) == {"block": "REJECTED", "quarantine": "PASSED"}[on_fail]

    assert state(ds.check({"t": feed("d,3,,6")}, "b")) == "PASSED"
    ds.run({"t": feed("u,1,a,6"), "kid": lines("id,t_id", "13,3")})
    with refused("BATCH_REJECTED"):
        ds.publish()
    assert ds.ids() == [1, 2, 3]


def test_a_foreign_key_holds_a_delete_back_even_if_it_would_cascade(ds):
    create(ds)
    ds.sql("CREATE TABLE kid (id int REFERENCES t ON DELETE CASCADE); INSERT INTO kid VALUES (1)")
    ds.check(feed("d,1,,6"), "b")
    with refused("BATCH_REJECTED"):
        ds.publish()
    ds.run(feed("d,2,,6"))
    assert (ds.ids(), ds.ids("kid")) == ([1, 3, 4], [1])


def test_a_row_that_became_newer_since_the_audit_stays(ds):
    create(ds)
    ds.check(feed("d,1,,6", "d,2,,6"), "b")
    ds.run(feed("u,1,x,7"))
    assert ds.publish().publication.tables[0].rows_removed == 1
    assert ds.ids() == [1, 3, 4]


def test_a_rollback_is_refused_if_a_deleted_key_is_back(ds):
    create(ds, columns="id int, name text, at int")
    ds.run(feed("d,1,,6"), "b")
    ds.sql("INSERT INTO t VALUES (1, 'by hand', 9)")
    with refused("ROLLBACK_REFUSED", "outside the gate"):
        ds.rollback()


def test_deletes_reach_other_partitions_than_the_rows_do(ds):
    ds.sql("CREATE TABLE t (id int PRIMARY KEY, name text, at int) PARTITION BY RANGE (id)")
    ds.sql("CREATE TABLE low PARTITION OF t FOR VALUES FROM (0) TO (3)")
    ds.sql("CREATE TABLE high PARTITION OF t DEFAULT")
    ds.apply(ds.table("t", **FEED))
    ds.run(feed(*(f"c,{n},{name},{at}" for n, name, at in SERVED)))
    ds.run(feed("d,1,,6", "u,4,x,6"), "b")
    assert ds.ids() == [2, 3, 4]
    ds.rollback()
    assert ds.rows() == SERVED


def test_quarantined_rows_can_be_sent_again(ds, cli):
    check = "length: {column: name, max: 1}, on_fail: quarantine"
    create(ds, check, bad_rows="quarantine", max_quarantined="100%")
    ds.run(feed("u,1,long,6", "d,two,,6", "d,3,,6"), "b")
    assert ds.rows() == [SERVED[0], SERVED[1], SERVED[3]]
    fixed = cli("rows", ds.name, "b", "--csv").stdout.replace("long", "l").replace("two", "2")
    assert "1 row and 1 delete" in cli("run", ds.name, cli.file("fix.csv", fixed)).stdout
    assert ds.rows() == [(1, "l", 6), SERVED[3]]


def test_another_spelling_of_a_boolean_mark_is_in_doubt(ds):
    create(ds, changes={"column": "op", "delete": ["true"]})
    assert result(ds.check(feed("t,1,a,6", "true,2,,6", "f,3,c,6")), "changes").failures == 1


def test_a_row_that_cannot_be_parsed_is_as_if_still_to_come(ds):
    create(ds, bad_rows="quarantine", max_quarantined="100%")
    ds.run(feed("d,1,,6", "c,1,back,seven"))
    assert ds.ids() == [2, 3, 4]
    ds.run(feed("c,1,back,7"))
    assert ds.rows()[0] == (1, "back", 7)


@pytest.mark.parametrize("transform", ["", "TABLE {{ input }}"])
def test_input_checks_pass_over_deletes_and_can_judge_the_operation(ds, transform):
    checks = [
        {"not_null": {"column": "name"}},
        {"sql": {"query": "SELECT * FROM {{ input }} WHERE name IS NULL"}},
        {"accepted_values": {"column": "op", "values": ["c", "u", "d"]}},
    ]
    create(ds, input={"checks": checks, "transform": transform})
    assert blockers(ds.check(feed("d,1,,6", "t,2,b,6"))) == ["accepted_values_op"]


def test_a_transform_can_make_the_feed_from_what_is_served(ds):
    query = """SELECT 'u' AS op, id, name, 6 AS at FROM {{ input }} UNION ALL
        SELECT 'd', id, NULL, 6 FROM {{ served }} WHERE id NOT IN (SELECT id FROM {{ input }})"""
    create(ds, input={"columns": [{"name": "id"}, {"name": "name"}], "transform": query})
    ds.check(lines("id,name", "1,x"), "b")
    ds.sql("INSERT INTO t VALUES (5, 'e', 5)")
    ds.publish()
    assert ds.rows() == [(1, "x", 6)]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"mode": "append", "newer_by": ""}, "changes is for mode: upsert"),
        ({"changes": {"column": "name", "delete": ["d"]}}, "is not stored"),
        ({"changes": {"column": "id", "delete": ["d"]}}, "cannot be in key"),
        ({"changes": {"column": "op"}}, "list the values"),
        ({"changes": {"column": "op", "delete": ["d"], "upsert": ["d"]}}, "in delete too"),
        ({"format": {"header_line": 0}}, "list 'op' in columns"),
    ],
)
def test_a_feed_that_cannot_work_is_refused(ds, keys, words):
    with refused("INVALID_CONTRACT", words):
        ds.create(COLUMNS, **(FEED | keys))


def test_the_listed_column_is_read_and_never_created(ds):
    columns = [{"name": "op", "type": "text"}, {"name": "id", "type": "int"}]
    keys = FEED | {"newer_by": "", "columns": columns, "format": {"header_line": 0}}
    ds.apply(ds.table("t", **keys))
    ds.run(lines("c,1", "c,2"))
    ds.run(lines("d,1"))
    assert ds.rows() == [(2,)]


def test_the_other_operations_can_be_listed(ds):
    create(ds, changes={"column": "op", "delete": ["1"], "upsert": ["2", "4"]})
    assert result(ds.check(feed("3,1,old,6", "u,2,x,6", "4,3,x,6")), "changes").failures == 2
    ds.run(feed("1,1,,6", "4,2,x,6", "2,5,e,6"))
    assert ds.ids() == [2, 3, 4, 5]


def test_the_report_counts_what_was_held_back_and_what_was_unchanged(ds, cli):
    create(ds)
    ds.run(feed("d,4,,6"))
    changes = feed("d,1,,4", "u,2,b,5", "u,3,x,6", "u,4,x,5")
    report = " ".join(cli("run", ds.name, cli.file("feed.csv", changes)).stdout.split())
    assert "1 update, 1 unchanged, 1 older than the served row or its delete" in report
    assert "1 delete (1 held back" in report
    assert ds.rows() == [(1, "a", 5), (2, "b", 5), (3, "x", 6)]
