"""A batch is published after `main` has moved, or taken out after later ones, by its files."""

from datetime import date, datetime
from functools import partial

from pyiceberg.manifest import ManifestEntryStatus
from pyiceberg.transforms import DayTransform, IdentityTransform
from pyiceberg.types import StringType

from harness import at_once, blockers, refused, state

BY_DAY = {"columns": "id long, day int", "mode": "replace_partitions", "partition_by": ["day"]}
BY_KEY = {"columns": "id long, v string", "mode": "upsert", "key": ["id"]}
DEEP = {"rollback_depth": 5}


def served(ds, table="t"):
    """The ids on `main`. PyIceberg and Trino must agree on them."""
    ids = ds.ids(table)
    assert ds.sql(f"SELECT id FROM $schema.{table} ORDER BY id") == [(each,) for each in ids]
    return ids


def loaded(ds):
    return ds.lake.catalog.load_table(ds.target())


def files(ds, snapshot=None):
    return {task.file.file_path for task in loaded(ds).scan(snapshot_id=snapshot).plan_files()}


def compact(ds):
    before = ds.main()
    ds.sql("ALTER TABLE $schema.t EXECUTE optimize")
    assert ds.main() != before


def resend(ds, batch, day, *ids):
    ds.overwrite([(each, day) for each in ids], ds.open(batch), f"day = {day}")
    assert state(ds.audit(batch)) == "PASSED"


def test_appends_are_published_in_any_order_and_no_row_is_copied(ds, lake):
    ds.serve([1], dataset={"rollback_depth": 0})
    branches = {batch: ds.stage([row], batch).branch for row, batch in enumerate("abc", 2)}
    ds.append([5], branches["c"])
    written = set().union(*(files(ds, ds.refs()[branch]) for branch in branches.values()))
    ds.audit("a")
    ds.audit("b")
    assert "audited snapshot" in ds.publish("b").publication.strategy_reason
    before = ds.main()
    assert "has moved" in ds.publish("a").publication.strategy_reason

    # What an incremental reader goes by.
    table = loaded(ds)
    snapshot = table.current_snapshot()
    summary = snapshot.summary
    assert (snapshot.parent_snapshot_id, summary.operation.value) == (before, "append")
    assert (summary["added-records"], summary["total-records"]) == ("1", "3")
    changes = f"iceberg.system.table_changes('$schema', 't', {before}, {ds.main()})"
    assert ds.sql(f"SELECT id, _change_type FROM TABLE({changes})") == [(2, "insert")]

    ds.audit("c")
    ds.publish("c")
    ds.wait_for_refs()
    lake.expire(ds.target())
    orphans = "ALTER TABLE $schema.t EXECUTE remove_orphan_files(retention_threshold => '0s')"
    lake.sql(orphans.replace("$schema", ds.schema), "iceberg.remove_orphan_files_min_retention=0s")
    assert (served(ds), files(ds)) == ([1, 2, 3, 4, 5], written)


def test_batches_that_are_published_at_once_are_each_served_once_in_all_their_tables(ds):
    ds.adopt(*(ds.table(name, columns="id long") for name in "tu"))
    for row in range(4):
        ds.check({"t": [row], "u": [-row]}, f"b{row}")
    for each in at_once(*(partial(ds.publish, f"b{row}") for row in range(4))):
        assert state(each.result()) == "PUBLISHED"
    assert (served(ds), served(ds, "u")) == ([0, 1, 2, 3], [-3, -2, -1, 0])


def test_checks_and_rules_judge_what_will_be_served(ds):
    ds.serve([1], "name: once, unique: {columns: [id]}")
    for batch, rows in {"first": [2], "clash": [2, 3], "repeat": [2]}.items():
        assert state(ds.check(rows, batch)) == "PASSED"
    ds.stage([2, 4], "late")
    ds.publish("first")
    with refused("BATCH_REJECTED", "once"):
        ds.publish("clash")
    assert blockers(ds.audit("late")) == ["once"]
    assert len(ds.failed_rows("late")) == 1

    ds.apply(ds.table("t"))
    assert state(ds.check([7], "original")) == state(ds.check([7], "copy")) == "PASSED"
    ds.publish("original")
    with refused("BATCH_REJECTED", "repeat"):
        ds.publish("copy")
    assert served(ds) == [1, 2, 7]


def test_days_are_replaced_side_by_side_and_across_a_compaction_but_not_twice(ds, lake):
    ds.serve([(10, 1), (20, 2), (30, 3)], **BY_DAY)
    ds.append([(11, 1), (21, 2), (31, 3)])
    for batch, day, row in (("one", 1, 12), ("two", 2, 22), ("rival", 2, 23), ("three", 3, 32)):
        resend(ds, batch, day, row)
    ds.check([(40, 4)], "new")
    ds.check([(41, 4)], "new too")
    ds.publish("two")
    before = ds.main()
    assert ds.publish("one").publication.tables[0].rows_removed == 2
    assert served(ds) == [12, 22, 30, 31]

    table = loaded(ds)
    changed = [
        entry.status
        for manifest in table.current_snapshot().manifests(table.io)
        for entry in manifest.fetch_manifest_entry(table.io, discard_deleted=False)
        if entry.snapshot_id == ds.main()
    ]
    assert sorted(changed) == [ManifestEntryStatus.ADDED, *[ManifestEntryStatus.DELETED] * 2]
    assert table.current_snapshot().parent_snapshot_id == before

    compact(ds)
    lake.expire(ds.target())
    ds.publish("three")
    ds.publish("new")
    for batch, words in (("rival", "'two' has changed partition (2) "), ("new too", "'new' has")):
        with refused("NOT_FAST_FORWARD", words):
            ds.publish(batch, rebase=True)
    lake.expire(ds.target())
    assert served(ds) == [12, 22, 32, 40]
    assert ds.sql("SELECT id FROM $schema.t WHERE day = 3") == [(32,)]
    resend(ds, "on new", 4, 42)
    ds.rollback("new")
    with refused("NOT_FAST_FORWARD", "the rollback of batch 'new' has changed partition (4) "):
        ds.publish("on new")


def test_a_conflict_goes_by_rows_however_the_files_are_partitioned(ds, lake):
    """The files are first not partitioned, then by another column, and then by `day`."""
    lake.create_table(ds.target(), "id long, day int, at timestamp")
    ds.append([(10, 1), (20, 2)])
    ds.apply(ds.table("t", mode="replace_partitions", partition_by=["day"]))
    resend(ds, "copies day 2", 1, 11)
    resend(ds, "copies day 1", 2, 21)
    ds.check([(30, 3)], "new")
    with loaded(ds).update_spec() as update:
        update.add_field("at", DayTransform(), "at_day")
    ds.append([(40, 4, datetime(2026, 1, 1))], ds.open("early"))
    ds.append([(41, 4, datetime(2026, 1, 2))], ds.open("late"))
    with loaded(ds).update_spec() as update:
        update.add_field("day", IdentityTransform(), "day")
    ds.check([(50, 5)], "newest")
    ds.audit("early")
    for batch in ("newest", "copies day 2", "early", "new"):
        ds.publish(batch)
    with refused("NOT_FAST_FORWARD", "'early' has changed partition (4) "):
        ds.audit("late")
    with refused("NOT_FAST_FORWARD", "share a file"):
        ds.publish("copies day 1")
    assert served(ds) == [11, 20, 30, 40, 50]


def test_upserts_of_other_keys_are_replayed_with_their_delete_files(ds):
    ds.serve([(row, "old") for row in range(1, 5)], **BY_KEY)
    for batch, key in (("a", 1), ("b", 2), ("rival", 1), ("stays", 3)):
        ds.sql_on(ds.open(batch), f"UPDATE $schema.t SET v = '{batch}' WHERE id = {key}")
        ds.audit(batch)
    ds.overwrite([(4, "copy")], ds.open("copies"), "id = 4")
    ds.check([(5, "new")], "new")
    ds.check([(5, "too")], "new too")
    ds.check([(6, "last")], "last")
    for batch in ("b", "a", "new"):
        ds.publish(batch)
    for batch in ("rival", "new too"):
        with refused("NOT_FAST_FORWARD", "with 1 of the batch's keys"):
            ds.publish(batch, rebase=True)
    with refused("NOT_FAST_FORWARD", "cannot replay"):
        ds.audit("copies")
    rows = [(1, "a"), (2, "b"), (3, "old"), (4, "old"), (5, "new")]
    assert ds.rows() == ds.sql("SELECT * FROM $schema.t ORDER BY id") == rows

    compact(ds)
    with refused("NOT_FAST_FORWARD", "cannot replay"):
        ds.publish("stays")
    ds.publish("last")
    assert ds.rows() == [*rows, (6, "last")]


def test_a_row_that_another_has_only_moved_is_not_served_twice(ds):
    ds.serve([(1, "old"), (2, "old")], **BY_KEY)
    ds.sql_on(ds.open(), "UPDATE $schema.t SET v = 'new' WHERE id = 1")
    ds.audit()
    ds.sql("UPDATE $schema.t SET v = v")
    with refused("NOT_FAST_FORWARD", "cannot replay"):
        ds.publish()
    assert ds.rows() == [(1, "old"), (2, "old")]


def test_a_whole_table_is_replaced_across_a_compaction_but_no_other_write(ds):
    ds.serve([1], mode="replace")
    ds.append([2])
    ds.check([3], "keeps")
    ds.overwrite([4], ds.open("rival"))
    compact(ds)
    ds.publish("keeps")
    with refused("NOT_FAST_FORWARD", "batch 'keeps' has changed"):
        ds.audit("rival")
    assert served(ds) == [1, 2, 3]


def test_a_staged_snapshot_is_replayed_once(ds, lake):
    ds.serve([1], allow_repeats=True)
    lake.append(ds.target(), [2], None, **{"wap.id": "job"})
    ds.run([3], "between")
    ds.open(wap_id="job")
    ds.audit()
    ds.publish()
    ds.open("again", wap_id="job")
    with refused("NOT_FAST_FORWARD", "on main already"):
        ds.audit("again")
    assert served(ds) == [1, 2, 3]


def test_an_older_append_is_rolled_back_until_a_compaction_mixes_its_rows(ds, lake):
    ds.serve([0], dataset=DEEP)
    ds.check([2], "replayed")
    ds.run([1], "first")
    ds.publish("replayed")
    ds.run([3], "third")
    ds.run([4], "fourth")
    ds.append([5])
    lake.expire(ds.target())
    for batch in ("first", "replayed"):
        assert state(ds.rollback(batch)) == "ROLLED_BACK"
    assert served(ds) == [0, 3, 4, 5]
    compact(ds)
    with refused("ROLLBACK_REFUSED", "share a file"):
        ds.rollback("third")
    assert served(ds) == [0, 3, 4, 5]


def test_a_delete_by_hand_stops_only_the_rollback_of_the_append_that_it_touched(ds):
    ds.serve([0], dataset=DEEP)
    ds.run([1, 2], "touched")
    ds.run([3], "whole")
    ds.sql("UPDATE $schema.t SET id = 9 WHERE id = 1")
    with refused("ROLLBACK_REFUSED", "lost rows"):
        ds.rollback("touched")
    ds.rollback("whole")
    assert served(ds) == [0, 2, 9]


def test_an_older_upsert_is_rolled_back_beside_the_delete_files_of_other_keys(ds):
    ds.serve([(1, "old"), (2, "old")], dataset=DEEP, **BY_KEY)
    for batch, key in (("a", 1), ("b", 2)):
        ds.sql_on(ds.open(batch), f"UPDATE $schema.t SET v = '{batch}' WHERE id = {key}")
        ds.audit(batch)
        ds.publish(batch)
    ds.rollback("a")
    assert ds.rows() == ds.sql("SELECT * FROM $schema.t ORDER BY id") == [(1, "old"), (2, "b")]


def test_an_older_rollback_may_not_break_a_check_further(ds):
    unique = "name: once, unique: {columns: [id]}"
    ds.serve([(1, 1), (7, 8), (7, 9)], unique, dataset=DEEP, **BY_DAY)
    resend(ds, "frees", 1, 2)
    ds.publish("frees")
    ds.run([(1, 2)], "takes")
    ds.run([(3, 3)], "last")
    for call in (ds.rollback, lambda batch: ds.call("Diff", batch_id=batch, rollback=True)):
        with refused("ROLLBACK_REFUSED", "would break check t.once"):
            call("frees")
    ds.apply(ds.table("t", "name: some, row_count: {min: 5}, scope: result", **BY_DAY), **DEEP)
    with refused("ROLLBACK_REFUSED", "would break check t.some"):
        ds.rollback("takes")
    ds.apply(ds.table("t", unique, **BY_DAY), **DEEP)
    ds.rollback("takes")  # The two rows with id 7 are not its doing.
    assert served(ds) == [2, 3, 7, 7]


def test_an_older_day_is_rolled_back_across_a_compaction_and_outlasts_expiry(ds, lake):
    days = [date(2026, 1, day) for day in (1, 2, 3)]
    keys = BY_DAY | {"columns": "id long, day date"}
    ds.serve([(10, days[0]), (20, days[1]), (30, days[2])], dataset=DEEP, **keys)
    for number, day in enumerate(days, 1):
        branch = ds.open(f"day {number}")
        ds.overwrite([(number * 10 + 1, day)], branch, f"day = '{day}'")
        ds.append([(number * 10 + 2, day)], branch)
        ds.audit(f"day {number}")
        ds.publish(f"day {number}")
    ds.rollback("day 1")
    compact(ds)
    ds.rollback("day 2")
    ds.append([(33, days[2])])
    with refused("ROLLBACK_REFUSED", "partition (2026-01-03)"):
        ds.rollback("day 3")
    ds.apply(ds.table("t", **keys), rollback_depth=0)
    ds.wait_for_refs()
    lake.expire(ds.target())
    assert served(ds) == [10, 20, 31, 32, 33]


def test_an_older_rollback_leaves_no_orphan_in_a_table_that_goes_back_with_its_parent(ds):
    known = "name: known, relationships: {columns: [id], to: p, to_columns: [id]}"
    child = ds.table("t", known, columns="id long", allow_repeats=True)
    ds.adopt(child, ds.table("p", columns="id long", optional=True), **DEEP)
    both = ds.run({"p": [1], "t": [1]}, "both").branch
    later = ds.run({"t": [1]}, "later").branch
    with refused("ROLLBACK_REFUSED", "t.known"):
        ds.rollback("both")
    ds.wait_for_refs(f"{both}_undo", f"{later}_undo")


def test_a_new_optional_column_leaves_open_batches_alive(ds):
    ds.serve([1])
    ds.check([2], "audited")
    ds.stage([3], "staged")
    with loaded(ds).update_schema() as update:
        update.add_column("note", StringType())
    ds.publish("audited")
    applied = ds.apply(ds.table("t", columns="id long, note string, more int"))
    assert not [each for each in applied.stranded if each.stage_again]
    ds.audit("staged")
    ds.publish("staged")
    assert ds.rows() == [(row, None, None) for row in (1, 2, 3)]

    branch = ds.open("sees it go")
    ds.sql("ALTER TABLE $schema.t ADD COLUMN brief int")
    ds.append([(4, None, None, 4)], branch)
    ds.audit("sees it go")
    ds.sql("ALTER TABLE $schema.t DROP COLUMN brief")
    with refused("COLUMNS_CHANGED"):
        ds.publish("sees it go")
