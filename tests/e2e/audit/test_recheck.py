"""Whatever is not proven to read the batch alone runs again at Publish."""

import pytest

from harness import (
    Dataset,
    background,
    blockers,
    lines,
    numbered,
    refused,
    result,
    state,
    statuses,
    strategy,
)

HELPERS = """
    CREATE TABLE t (id int); CREATE VIEW seen AS SELECT id FROM t;
    CREATE FUNCTION is_new(int) RETURNS boolean IMMUTABLE LANGUAGE plpgsql
      AS 'BEGIN RETURN NOT EXISTS (SELECT FROM {0}.t WHERE id = $1); END';
    CREATE OPERATOR !! (RIGHTARG = int, FUNCTION = is_new);
    CREATE DOMAIN fresh AS int CHECK (is_new(VALUE))"""
NEW_ONLY = "SELECT * FROM {{ input }} WHERE id NOT IN (TABLE $schema.seen)"


@pytest.fixture
def helpers(ds):
    ds.sql(HELPERS.format(ds.schema))


@pytest.fixture
def parents(ds, database, stack):
    """Another dataset, whose table `t` holds the ids 1 and 2."""
    other = stack.enter_context(Dataset(ds.client, database))
    other.create("id int", mode="replace", dataset={"rollback_depth": 5})
    other.run(numbered(2))
    return other


def expression(sql):
    return {"expression": {"sql": sql}}


@pytest.mark.parametrize(
    "check",
    [
        expression("$schema.is_new(id)"),
        expression("OPERATOR($schema.!!) id"),
        expression("id::$schema.fresh > 0"),
        expression("id NOT IN (TABLE $schema.seen)"),
        expression("query_to_xml('TABLE $schema.t', false, true, '')::text = ''"),
        expression("false") | {"where": "NOT $schema.is_new(id)"},
        {"sql": {"query": "WITH t AS (TABLE $schema.t) SELECT FROM t JOIN {{ table }} USING (id)"}},
    ],
    ids=["function", "operator", "domain", "view", "built-in", "where", "common table"],
)
@pytest.mark.parametrize("stage", ["checks", "input"])
def test_of_two_batches_with_one_new_id_only_the_first_is_published(ds, helpers, check, stage):
    keys = {"checks": [check]}
    ds.apply(ds.table("t", **(keys if stage == "checks" else {"input": keys})))
    assert [state(ds.check(numbered(1), name)) for name in "ab"] == ["PASSED", "PASSED"]
    ds.publish("a")
    with refused("BATCH_REJECTED"):
        ds.publish("b")
    assert ds.ids() == [1]


def test_a_transform_that_reads_a_view_runs_again(ds, helpers):
    ds.apply(ds.table("t", input={"transform": NEW_ONLY}))
    ds.check(numbered(1), "a")
    ds.check(numbered(2), "b")
    assert [ds.publish(name).audit.number for name in "ab"] == [1, 2]
    assert ds.ids() == [1, 2]


@pytest.mark.parametrize("how", ["copy", "swap"])
def test_a_transform_that_never_gives_the_same_rows_can_be_published(ds, how):
    ds.sql("CREATE TABLE known AS SELECT 1 id")
    transform = "SELECT id, random() AS r FROM {{ input }} JOIN $schema.known USING (id)"
    keys = {"mode": "replace", "input": {"columns": [{"name": "id"}], "transform": transform}}
    ds.create("id int, r float8", dataset={"strategy": how}, **keys)
    assert (strategy(ds.run(numbered(2))), ds.ids()) == (how.upper(), [1])


def test_a_transform_may_take_the_time_once(ds):
    transform = "SELECT id, now() AS at FROM {{ input }}"
    ds.create("id int, at timestamptz", input={"columns": [{"name": "id"}], "transform": transform})
    assert ds.run(numbered(1)).audit.number == 1


def test_a_check_that_reads_the_clock_runs_again(ds):
    ds.create("id timestamptz", "expression: {sql: id > now()}")
    soon = ds.db.value("SELECT now() + '1 s'")
    assert state(ds.check(lines("id", soon.isoformat()), "b")) == "PASSED"
    ds.sql("SELECT pg_sleep_until(%s)", [soon])
    with refused("BATCH_REJECTED"):
        ds.publish()


def test_a_write_from_outside_between_audit_and_publish_is_noticed(ds):
    ds.create("id int", "unique: {columns: [id]}")
    ds.check(numbered(1), "b")
    ds.sql("INSERT INTO t VALUES (1)")
    with refused("BATCH_REJECTED", "unique_id"):
        ds.publish()


def test_a_warning_that_has_come_about_is_in_the_published_report(ds):
    ds.create("id int", "unique: {columns: [id]}, on_fail: warn", allow_repeats=True)
    ds.check(numbered(1), "b")
    ds.run(numbered(1))
    assert statuses(ds.publish()) == {"unique_id": "WARNED"}


def test_volume_is_judged_against_the_batches_published_meanwhile(ds):
    ds.create("id int", "volume: {min_ratio: 0.5, min_history: 1}")
    ds.check(numbered(10), "a")
    assert statuses(ds.check(numbered(1), "b")) == {"volume": "SKIPPED"}
    ds.publish("a")
    with refused("BATCH_REJECTED", "volume"):
        ds.publish()


def test_the_volume_history_has_the_size_that_the_table_really_had(ds):
    ds.create("id int", "volume: {max_ratio: 1.5, window: 1}, scope: result", allow_repeats=True)
    ds.run(numbered(10))
    ds.check(numbered(4), "a")
    ds.check(numbered(5), "b")
    ds.publish("a")
    ds.publish("b")
    assert "24 rows, against 19" in result(ds.check(numbered(5))).message


def test_a_parent_that_another_dataset_removes_rejects_the_child(ds, parents):
    ds.create("id int", f"relationships: {{columns: [id], to: {parents.schema}.t}}")
    ds.check(numbered(2), "b")
    parents.run(numbered(1))
    with refused("BATCH_REJECTED", "relationships_id"):
        ds.publish()


@pytest.mark.parametrize("through", ["table", "view", "function"])
@pytest.mark.parametrize("pattern", ["wap", "tap"])
def test_a_dataset_that_a_check_reads_waits_for_the_commit(ds, parents, through, pattern):
    ds.sql(f"""CREATE VIEW v AS TABLE {parents.schema}.t;
               CREATE FUNCTION f() RETURNS SETOF int LANGUAGE sql AS 'TABLE {parents.schema}.t'""")
    source = {"table": f"{parents.schema}.t", "view": "$schema.v", "function": "$schema.f()"}
    check = f"expression: {{sql: 'id IN (SELECT * FROM {source[through]})'}}"
    ds.create("id int", check, dataset={"pattern": pattern})
    parents.check(numbered(1), "smaller")
    if pattern == "wap":
        ds.check(numbered(2), "b")
    with ds.db.transaction("LOCK t IN SHARE MODE"):
        child = background(ds.publish) if pattern == "wap" else background(ds.load, numbered(2))
        ds.db.wait_for_blocked(1)
        parent = background(parents.publish, "smaller")
        ds.db.wait_for_blocked(2)
    child.result()
    assert (state(parent.result()), ds.ids()) == ("PUBLISHED", [1, 2])


@pytest.mark.parametrize(
    "sql",
    [
        "lower(id::text) <> 'select' AND extract(day FROM now()) > 0",
        "id IN (WITH t AS (SELECT 1 AS n) SELECT n FROM t)",
    ],
)
def test_sql_that_reads_no_table_holds_up_no_other_dataset(ds, parents, sql):
    ds.sql("CREATE TABLE t (id int)")
    ds.apply(ds.table("t") | {"checks": [expression(sql)]})
    ds.check(numbered(1), "b")
    with ds.db.transaction("LOCK t IN SHARE MODE"):
        child = background(ds.publish)
        ds.db.wait_for_blocked(1)
        assert state(parents.run(numbered(1))) == "PUBLISHED"
    assert state(child.result()) == "PUBLISHED"


def test_syntax_that_is_newer_than_the_gates_parser_works_and_runs_again(ds):
    ds.db.skip_before(16)
    query = "SELECT FROM {{ table }} JOIN (TABLE $schema.t) USING (id) WHERE id < 1_000"
    ds.create("id int", f"sql: {{query: '{query}'}}")
    ds.check(numbered(1), "b")
    ds.run(numbered(1))
    with refused("BATCH_REJECTED"):
        ds.publish()


def test_a_query_may_hold_any_literal_and_end_in_a_comment(ds):
    query = "SELECT FROM {{ table }} WHERE v IN ($$it's {{ x }}$$, E'\\'') ; -- isn't"
    ds.sql("CREATE TABLE t (v text)")
    ds.apply(ds.table("t") | {"checks": [{"sql": {"query": query}}]})
    assert result(ds.check(lines("v", "it's {{ x }}", "'", "a"))).failures == 2


def test_a_rollback_does_not_orphan_a_later_batch(ds):
    ds.sql(
        "CREATE TABLE parent (id int); CREATE TABLE child (id int); INSERT INTO child VALUES (9)"
    )
    link = "name: has_parent, relationships: {columns: [id], to: parent}, where: id < 5"
    tables = ds.table("parent", optional=True), ds.table("child", link, optional=True)
    ds.apply(*tables, rollback_depth=5)
    ds.run({"parent": numbered(1)}, "needed")
    ds.run({"parent": numbered(1, start=2)}, "spare")
    ds.run({"child": numbered(1)}, "child")
    with refused("ROLLBACK_REFUSED", "child.has_parent"):
        ds.rollback("needed")
    for batch in ("spare", "child", "needed"):
        ds.rollback(batch)
    assert (ds.ids("parent"), ds.ids("child")) == ([], [9])


def test_an_orphan_that_a_rollback_removes_does_not_hide_one_that_it_makes(ds):
    link = "relationships: {columns: [up], to: t, to_columns: [id]}"
    ds.create("id int, up int", link, dataset={"rollback_depth": 5})
    assert blockers(ds.check(lines("id,up", "1,9"), "a")) == ["relationships_up"]
    ds.publish("a", override_reason="known")
    ds.run(lines("id,up", "2,1"))
    with refused("ROLLBACK_REFUSED", "relationships_up"):
        ds.rollback("a")


def test_a_rollback_does_not_orphan_another_datasets_rows(ds, parents):
    ds.create("id int", f"relationships: {{columns: [id], to: {parents.schema}.t}}")
    parents.run(numbered(3), "three")
    parents.run(numbered(4), "four")
    ds.run(numbered(3))
    parents.rollback("four")
    with refused("ROLLBACK_REFUSED", "relationships_id", ds.name):
        parents.rollback("three")
    assert parents.ids() == [1, 2, 3]


@pytest.mark.parametrize("strategy", ["copy", "swap"])
def test_a_parent_that_is_a_view_of_a_sibling_is_judged_as_it_gets_served(ds, strategy):
    ds.sql("""CREATE TABLE parent (id int); CREATE TABLE child (id int);
              CREATE VIEW parents AS TABLE parent; INSERT INTO parent VALUES (1), (2)""")
    link = "name: has_parent, relationships: {columns: [id], to: $schema.parents}"
    tables = ds.table("parent", mode="replace"), ds.table("child", link, mode="replace")
    ds.apply(*tables, strategy=strategy)
    with refused("BATCH_REJECTED", "child.has_parent"):
        ds.run({"parent": numbered(1), "child": numbered(2)}, "b")
    assert (blockers(ds.get()), ds.ids("parent")) == (["has_parent"], [1, 2])
    ds.run({"parent": numbered(1), "child": numbered(1)})
    assert (ds.ids("parent"), ds.ids("child")) == ([1], [1])


def test_a_rollback_does_not_orphan_the_children_of_a_view(ds, parents):
    ds.sql(f"CREATE VIEW parents AS TABLE {parents.schema}.t")
    ds.create("id int", "relationships: {columns: [id], to: $schema.parents}")
    parents.run(numbered(3), "three")
    ds.run(numbered(3))
    with refused("ROLLBACK_REFUSED", "relationships_id", ds.name):
        parents.rollback("three")


def test_a_broken_check_stops_a_rollback_only_if_it_has_rows_to_protect(ds, parents):
    ds.create("id int", f"relationships: {{columns: [id], to: {parents.schema}.t}}")
    parents.run(numbered(3), "three")
    ds.sql("ALTER TABLE t RENAME id TO other; INSERT INTO t VALUES (1)")
    with refused("ROLLBACK_REFUSED", "t.relationships_id", ds.name, "cannot be run"):
        parents.rollback("three")
    ds.sql("TRUNCATE t")
    parents.rollback("three")
    assert parents.ids() == [1, 2]


def test_a_query_that_compares_the_batch_with_served_rows_does_not_judge_a_rollback(ds):
    query = "SELECT * FROM {{ table }} WHERE id > (SELECT count(*) + 1 FROM {{ served }})"
    ds.create("id int", f"sql: {{query: '{query}'}}", dataset={"rollback_depth": 5})
    for id in (1, 2, 3):
        ds.run(lines("id", id), str(id))
    ds.rollback("1")
    ds.rollback("2")
    assert ds.ids() == [3]


def test_an_offender_of_a_query_that_a_rollback_removes_does_not_hide_one_that_it_makes(ds):
    query = "SELECT * FROM {{ table }} WHERE up NOT IN (SELECT id FROM {{ table }})"
    ds.create("id int, up int", f"sql: {{query: '{query}'}}", dataset={"rollback_depth": 5})
    for batch, row in (("a", "1,9"), ("b", "2,1")):
        ds.check(lines("id,up", row), batch)
        ds.publish(batch, override_reason="known")
    with refused("ROLLBACK_REFUSED", "t.sql"):
        ds.rollback("a")


def test_a_swap_is_not_refused_for_rows_that_a_new_audit_sets_aside(ds, parents):
    link = f"relationships: {{columns: [up], to: {parents.schema}.t, to_columns: [id]}}"
    keys = {"mode": "replace", "max_quarantined": "100%", "dataset": {"strategy": "swap"}}
    ds.create("id int PRIMARY KEY, up int", f"{link}, on_fail: quarantine", **keys)
    ds.check(lines("id,up", "1,1", "1,2"), "b")
    parents.run(numbered(1))
    ds.publish()
    assert ds.rows() == [(1, 1)]


def test_a_warning_that_has_gained_offenders_is_recorded_anew(ds):
    ds.create("id int", "unique: {columns: [id]}, on_fail: warn")
    ds.run(numbered(1))
    ds.check(numbered(3), "b")
    ds.run(numbered(2, start=2))
    assert result(ds.publish()).failures == 3
