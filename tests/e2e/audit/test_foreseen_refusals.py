"""The audit finds every row that the served table's constraints would refuse."""

import pytest

from harness import blockers, cells, lines, numbered, refused, result, state, statuses


def listed(ds):
    return sorted(cells(row)[0] for row in ds.failed_rows())


def test_all_the_rows_are_counted_and_listed_with_their_constraints(ds):
    ds.sql("CREATE TABLE parent (id int PRIMARY KEY); INSERT INTO parent VALUES (1)")
    ds.create("id int, up int REFERENCES parent, n int NOT NULL CHECK (n > 0)")
    batch = ds.check(lines("id,up,n", "1,1,1", "2,9,1", "3,,0", "4,9,", "5,,1"), "b")
    assert (blockers(batch), result(batch).failures) == (["constraints"], 3)
    rows = {cells(row)[0]: row for row in ds.failed_rows(check="constraints")}
    assert {key: list(row.checks) for key, row in rows.items()} == dict.fromkeys(
        "234", ["constraints"]
    )
    assert "t_up_fkey" in rows["2"].reason and "t_n_check" in rows["3"].reason
    assert "t_up_fkey" in rows["4"].reason and "not-null" in rows["4"].reason
    with refused("WRONG_STATE", "audit again"):
        ds.publish(override_reason="please")


def test_the_batch_passes_once_the_table_is_mended(ds):
    ds.sql("CREATE TABLE parent (id int PRIMARY KEY)")
    ds.create("id int REFERENCES parent")
    assert state(ds.check(numbered(1), "b")) == "REJECTED"
    ds.sql("INSERT INTO parent VALUES (1)")
    assert (state(ds.audit()), state(ds.publish())) == ("PASSED", "PUBLISHED")


def test_a_refusal_that_comes_about_after_the_audit_lists_all_its_rows_too(ds):
    ds.create("id int")
    ds.check(numbered(3), "b")
    ds.sql("ALTER TABLE t ADD CHECK (id > 2)")
    with refused("BATCH_REJECTED", "t_id_check"):
        ds.publish()
    assert listed(ds) == ["1", "2"]


def set_aside_a_parent_that_is_served(ds, constraint):
    ds.sql(f"""CREATE TABLE parent (id int PRIMARY KEY); INSERT INTO parent VALUES (1);
               CREATE TABLE child (id int {constraint})""")
    parent = ds.table("parent", "unique: {columns: [id]}, on_fail: quarantine", max_quarantined=1)
    ds.apply(parent, ds.table("child"))
    assert state(ds.check({"parent": numbered(2), "child": numbered(1)}, "b")) == "PASSED"


def test_a_parent_that_was_set_aside_and_is_sound_by_now_is_published_with_its_child(ds):
    set_aside_a_parent_that_is_served(ds, "REFERENCES parent")
    ds.sql("DELETE FROM parent")
    assert state(ds.publish()) == "PUBLISHED"
    assert (ds.rows("parent"), ds.rows("child")) == ([(1,), (2,)], [(1,)])


def test_so_is_one_that_the_child_finds_through_a_view(ds):
    ds.sql("""CREATE TABLE parent AS SELECT 1 id; CREATE VIEW parents AS TABLE parent;
              CREATE TABLE banned AS SELECT 1 id; CREATE TABLE child (id int)""")
    allowed = "expression: {sql: id NOT IN (TABLE $schema.banned)}, on_fail: quarantine"
    ds.apply(
        ds.table("parent", allowed, mode="replace", max_quarantined=1),
        ds.table("child", "relationships: {columns: [id], to: $schema.parents}"),
    )
    assert state(ds.check({"parent": numbered(2), "child": numbered(1)}, "b")) == "PASSED"
    ds.sql("DELETE FROM banned")
    assert state(ds.publish()) == "PUBLISHED"
    assert (ds.rows("parent"), ds.rows("child")) == ([(1,), (2,)], [(1,)])


def test_a_refusal_that_no_other_choice_of_rows_avoids_still_rejects(ds):
    set_aside_a_parent_that_is_served(ds, "UNIQUE")
    ds.sql("INSERT INTO child VALUES (1)")
    with refused("BATCH_REJECTED", "child_id_key"):
        ds.publish()
    assert ds.rows("parent") == [(1,)]


def test_a_parent_in_the_dataset_counts_as_it_would_be(ds):
    ds.sql("""CREATE TABLE parent (id int PRIMARY KEY); INSERT INTO parent VALUES (1);
              CREATE TABLE child (id int REFERENCES parent)""")
    ds.apply(ds.table("parent", mode="replace"), ds.table("child"))
    ds.check({"parent": lines("id", 2), "child": numbered(2)}, "b")
    assert listed(ds) == ["1"]


@pytest.mark.parametrize(("match", "rows"), [("SIMPLE", []), ("FULL", ["1"])])
def test_a_key_that_is_partly_null(ds, match, rows):
    ds.sql("CREATE TABLE parent (a int, b int, PRIMARY KEY (a, b))")
    ds.create(f"id int, a int, b int, FOREIGN KEY (a, b) REFERENCES parent MATCH {match}")
    ds.check(lines("id,a,b", "1,1,", "2,,"), "b")
    assert listed(ds) == rows


def test_a_partitions_own_constraint_holds_for_its_rows_alone(ds):
    ds.sql("""CREATE TABLE t (id int, n int) PARTITION BY LIST (id);
              CREATE TABLE one PARTITION OF t (n NOT NULL, CHECK (n > 0)) FOR VALUES IN (1);
              CREATE TABLE rest PARTITION OF t DEFAULT""")
    ds.apply(ds.table("t"))
    ds.check(lines("id,n", "1,0", "1,", "1,1", "2,0", "2,"), "b")
    assert listed(ds) == ["1", "1"]


def test_a_row_that_a_trigger_mends_is_not_refused(ds):
    ds.create("id int, n int NOT NULL")
    ds.sql("""CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN NEW.n = 7; RETURN NEW; END';
              CREATE TRIGGER fill BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION fill()""")
    ds.run(lines("id,n", "1,"))
    assert ds.rows() == [(1, 7)]


def test_rows_that_are_outdated_or_set_aside_are_not_refused(ds):
    keys = {"mode": "upsert", "key": ["id"], "newer_by": "at", "max_quarantined": 1}
    check = "range: {column: id, min: 0}, on_fail: quarantine"
    ds.create("id int, at int, n int NOT NULL", check, **keys)
    ds.run(lines("id,at,n", "1,5,1"))
    ds.run(lines("id,at,n", "1,4,", "-1,1,", "2,1,2"))
    assert ds.rows() == [(1, 5, 1), (2, 1, 2)]


def test_a_constraint_that_raises_an_error_is_reported_and_left_to_publish(ds):
    ds.create("id int CHECK (1 / id > 0)")
    assert statuses(ds.check(lines("id", 0), "b")) == {"constraints": "ERRORED"}
    with refused("BATCH_REJECTED", "division by zero"):
        ds.publish()


@pytest.mark.parametrize("pattern", ["tap", "signal"])
def test_load_counts_them_too(ds, pattern):
    ds.create("id int CHECK (id > 2)", dataset={"pattern": pattern})
    assert (result(ds.load(numbered(3)).batch).failures, ds.ids()) == (2, [])
