"""The writer does what the mode says, and the audit proves that it did."""

import pytest

from harness import GateError, blockers, refused, result, state, statuses

SERVED = [(1, "a", 5), (2, "a", 5), (3, "b", 5), (4, None, 5)]
COUNT = "row_count: {min: 0}"


def serve(ds, mode, **keys):
    ds.serve(SERVED, COUNT, columns="id long, grp string, version long", mode=mode, **keys)


def assert_published(ds, rows, served, batch="b"):
    """The batch has this many rows of its own, and the table then serves these."""
    audited = ds.audit(batch)
    assert blockers(audited) == []
    assert (audited.audit.tables[0].rows, result(audited).observed) == (rows, str(rows))
    assert ds.publish(batch).publication.tables[0].rows == rows
    assert ds.rows() == served


def assert_broken(ds, batch, rule):
    assert rule in blockers(ds.audit(batch)), batch
    with pytest.raises(GateError) as caught:
        ds.publish(batch, override_reason="it does not matter")
    assert caught.value.reason in ("WRONG_STATE", "BATCH_REJECTED")
    assert (state(ds.get(batch)), ds.rows()) == ("REJECTED", SERVED)


def test_an_append_is_the_rows_of_all_its_commits(ds):
    serve(ds, "append")
    branch = ds.open()
    ds.append([SERVED[0]], branch)
    ds.append([(5, "c", 1), (6, "c", 1)], branch)
    assert_published(ds, 3, [SERVED[0], *SERVED, (5, "c", 1), (6, "c", 1)])


def test_an_append_may_not_remove_or_change_a_row(ds):
    serve(ds, "append")
    ds.overwrite([(5, "c", 1)], ds.open("rewritten"), "id = 1")
    ds.overwrite([(5, "c", 1)], ds.open("emptied"))
    ds.sql_on(ds.open("updated"), "UPDATE $schema.t SET version = 6 WHERE id = 1")
    for batch in ("rewritten", "emptied", "updated"):
        assert_broken(ds, batch, "mode")


def test_an_append_may_take_back_a_row_of_its_own(ds):
    serve(ds, "append")
    branch = ds.open()
    ds.append([(5, "c", 1), (6, "c", 1)], branch)
    ds.overwrite([], branch, "id = 6")
    assert_published(ds, 1, [*SERVED, (5, "c", 1)])


def test_a_replacement_is_all_rows_on_the_branch(ds):
    serve(ds, "replace")
    ds.overwrite([], ds.open("empty"))
    assert blockers(ds.audit("empty")) == ["not_empty"]
    ds.overwrite([(5, "c", 1)], ds.open(), "id > 1")
    assert_published(ds, 2, [SERVED[0], (5, "c", 1)])


def test_replaced_partitions_are_the_rows_written_even_if_they_are_the_same(ds):
    serve(ds, "replace_partitions", partition_by=["grp"])
    rows = [SERVED[0], (5, None, 1), (6, "c", 1)]
    ds.overwrite(rows, ds.open(), "grp = 'a' OR grp IS NULL")
    assert_published(ds, 3, [SERVED[0], SERVED[2], *rows[1:]])


def test_removed_rows_are_counted_by_partition_and_a_check_can_name_the_batchs_time(ds):
    dated = """expression: {sql: "year({{ as_of }}) = 2020 + version"}"""
    columns = "id long, grp string, version long"
    served = [*SERVED, (9, "a", 5)]
    ds.serve(served, dated, columns=columns, mode="replace_partitions", partition_by=["grp"])
    branch = ds.open(as_of={"seconds": 1_610_000_000})
    ds.overwrite([(5, "a", 1), (6, "b", 1)], branch, "grp IN ('a', 'b')")
    audited = ds.audit()
    assert (state(audited), statuses(audited)["partition_loss"]) == ("PASSED", "WARNED")
    for (table,) in (audited.audit.tables, ds.publish().publication.tables):
        counts = [(each.label, each.rows_removed, each.rows) for each in table.partitions]
        assert (table.rows_removed, counts) == (4, [("(a)", 3, 1), ("(b)", 1, 1)])


def test_partitions_are_replaced_whole_and_no_others_change(ds):
    serve(ds, "replace_partitions", partition_by=["grp"])
    ds.append([(5, "a", 1)], ds.open("old rows stay"))
    ds.append([(5, None, 1)], ds.open("old rows stay under NULL"))
    ds.overwrite([(5, "a", 1)], ds.open("another is gone"), "grp IN ('a', 'b')")
    branch = ds.open("another has lost a row")
    ds.sql_on(branch, "DELETE FROM $schema.t WHERE id = 1")
    ds.overwrite([(5, "b", 1)], branch, "grp = 'b'")
    branch = ds.open("another has lost a row afterwards")
    ds.append([(5, "c", 1)], branch)
    ds.delete("id = 1", branch)
    with ds.writing(ds.open("old rows stay, and are compacted")):
        ds.append(SERVED[:2])
        ds.sql("ALTER TABLE $schema.t EXECUTE optimize")
    for batch in ds.call("ListBatches").batches:
        assert_broken(ds, batch.batch_id, "mode")


@pytest.mark.parametrize("layout", ["partitioned", "one file", "compacted afterwards"])
def test_partitions_that_are_replaced_in_turn_are_the_rows_written_and_no_others(ds, layout):
    columns, keys = "id long, grp string, version long", {"partition_by": ["grp"]}
    ds.lake.create_table(ds.target(), columns, ["grp"] if layout == "partitioned" else [])
    ds.append(SERVED)
    ds.create(columns, COUNT, mode="replace_partitions", **keys)
    with ds.writing(ds.open()):
        ds.overwrite(SERVED[:2], "main", "grp = 'a'")
        ds.overwrite([(5, "b", 1)], "main", "grp = 'b'")
        if layout == "compacted afterwards":
            ds.sql("ALTER TABLE $schema.t EXECUTE optimize")
    assert_published(ds, 3, [*SERVED[:2], SERVED[3], (5, "b", 1)])


def test_an_upsert_in_several_steps_counts_the_rows_that_it_wrote_again_unchanged(ds):
    serve(ds, "upsert", key=["id"])
    branch = ds.open()
    ds.overwrite([SERVED[0], (5, "z", 1)], branch, "id = 1")
    ds.overwrite([(2, "z", 6), (5, "z", 2)], branch, "id IN (2, 5)")
    assert_published(ds, 3, [SERVED[0], (2, "z", 6), *SERVED[2:], (5, "z", 2)])


@pytest.mark.parametrize("writer", ["copy-on-write", "merge-on-read"])
def test_an_upsert_is_the_rows_that_changed(ds, writer):
    serve(ds, "upsert", key=["id"], newer_by="version")
    if writer == "copy-on-write":
        ds.overwrite([(2, "z", 6), (5, "z", 1)], ds.open(), "id = 2")
    else:
        merge = """MERGE INTO $schema.t t USING (VALUES (2, 6), (5, 1)) s (id, version)
                   ON t.id = s.id WHEN MATCHED THEN UPDATE SET grp = 'z', version = s.version
                   WHEN NOT MATCHED THEN INSERT VALUES (s.id, 'z', s.version)"""
        ds.sql_on(ds.open(), merge)
    assert_published(ds, 2, [SERVED[0], (2, "z", 6), *SERVED[2:], (5, "z", 1)])
    assert ds.get().publication.tables[0].rows_updated == 1


def test_an_upsert_leaves_each_key_once(ds):
    serve(ds, "upsert", key=["id"])
    batches = {"served": [(1, "z", 6)], "twice": [(5, "y", 1), (5, "z", 1)], "null": [(None, "z")]}
    for batch, rows in batches.items():
        ds.stage(rows, batch)
        assert_broken(ds, batch, "upsert_key")


def test_an_upsert_loses_no_other_row_and_no_newer_one(ds):
    serve(ds, "upsert", key=["id"], newer_by="version")
    ds.overwrite([(1, "z", 6)], ds.open("lost"), "id <= 2")
    ds.overwrite([(1, "z", 4)], ds.open("older"), "id = 1")
    ds.overwrite([(1, "z", None)], ds.open("ageless"), "id = 1")
    for batch in ("lost", "older", "ageless"):
        assert_broken(ds, batch, "mode")


def test_several_tables_are_judged_and_published_together(ds):
    orphans = "name: orphans, relationships: {columns: [id], to: p, to_columns: [id]}"
    ds.adopt(
        ds.table("t", orphans, columns="id long"),
        ds.table("p", columns="id long", optional=True),
        served={"p": [1]},
    )
    ds.stage({"p": [2]})
    with refused("BATCH_INCOMPLETE", ds.target()):
        ds.audit()
    branch = ds.open()
    assert branch in ds.refs("t") and branch in ds.refs("p")
    ds.append([1, 2], branch)
    assert blockers(ds.audit()) == []
    assert [table.table for table in ds.publish().publication.tables] == ["t", "p"]
    assert (ds.ids("t"), ds.ids("p")) == ([1, 2], [1, 2])

    parents = ds.main("p")
    assert [table.table for table in ds.run([2], "alone").publication.tables] == ["t"]
    assert (ds.ids("t"), ds.main("p")) == ([1, 2, 2], parents)
    assert blockers(ds.check({"t": [4], "p": [3]})) == ["orphans"]


def test_rows_are_compared_whole_whatever_they_hold_and_however_often(ds):
    columns = "id long, m map<string,long>, l list<long>, s struct<a:int>"
    ds.create(columns, COUNT, "range: {column: id, min: 2}, on_fail: warn")
    odd = "MAP(ARRAY['a', 'b'], ARRAY[1, NULL]), ARRAY[NULL, 1], CAST(ROW(NULL) AS ROW(a int))"
    ds.sql(f"INSERT INTO $schema.t VALUES (1, {odd}), (1, {odd})")
    copies = f"SELECT 1, {odd} FROM UNNEST(sequence(1, 7000)) a (a), UNNEST(ARRAY[1, 2, 3]) b (b)"
    with ds.writing(ds.open()):
        ds.sql(f"INSERT INTO $schema.t {copies} UNION ALL SELECT 2, {odd}")
        ds.sql("DELETE FROM $schema.t WHERE id = 2")
        ds.sql("ALTER TABLE $schema.t EXECUTE optimize")
    audited = ds.audit()
    assert (blockers(audited), audited.audit.tables[0].rows) == ([], 21_000)
    assert result(audited, "range_id").failures == 21_000
    assert len(ds.call("ListFailedRows", batch_id="b", page_size=3).rows) == 3

    ds.sql_on(ds.open("changed"), "UPDATE $schema.t SET m = MAP(ARRAY['a', 'b'], ARRAY[1, 2])")
    assert result(ds.audit("changed"), "mode").message.endswith("append, in 2 rows")


@pytest.mark.parametrize("mode", ["upsert", "replace_partitions"])
def test_a_column_may_have_the_name_of_its_table_or_a_short_one(ds, mode):
    keys = {"key": ["t", "s"], "newer_by": "b"} if mode == "upsert" else {"partition_by": ["t"]}
    checks = [
        "name: once, unique: {columns: [t, b]}, on_fail: warn",
        "name: known, relationships: {columns: [b], to: t, to_columns: [t]}, on_fail: warn",
        "name: own, relationships: {columns: [t], to: t, to_columns: [b]}, on_fail: warn",
    ]
    if mode == "replace_partitions":
        checks.append("name: kept, shrink: {max: 0.1}, on_fail: warn")
    served = [(1, 1, 1), (1, 2, 1), (1, 3, 1), (2, 1, 1)]
    ds.serve(served, *checks, columns="t long, s long, b long", mode=mode, **keys)
    written = "t = 1 and s < 3" if mode == "upsert" else "t = 1"
    ds.overwrite([(1, 1, 9), (1, 2, 9)], ds.open(), written)
    audited = ds.audit()
    assert blockers(audited) == []
    assert [result(audited, name).failures for name in ("once", "known", "own")] == [2, 2, 0]
    if mode == "replace_partitions":
        assert statuses(audited)["kept"] == "WARNED"
