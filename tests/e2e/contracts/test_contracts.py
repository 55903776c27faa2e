"""Contracts are validated against the catalog when they are applied, and versioned."""

import pytest
import yaml

from harness import Dataset, GateError, lines, numbered, pb, refused

COLUMNS = [{"name": "id", "type": "bigint"}, {"name": "amount", "type": "numeric(12,2)"}]
VALID = [
    "dataset: $schema",
    "expect_every: 24h",
    "tables:",
    "  - name: t",
    "    target: $schema.t",
    "    mode: append",
    "    max_quarantined: 1%",
    "    columns:",
    "      - {name: id, type: bigint}",
    "      - {name: flag, type: boolean}",
    "      - {name: doc, type: json}",
    "    checks:",
    "      - {name: first, not_null: {column: id}}",
    "      - row_count: {min: 1}",
]


def with_line(ds, number, text):
    contract = [*VALID[: number - 1], text, *VALID[number:]]
    return lines(*contract).replace("$schema", ds.schema)


def assert_refused_at(ds, number, text, word):
    with pytest.raises(GateError) as caught:
        ds.client.call("ApplyContract", yaml=with_line(ds, number, text))
    error = caught.value
    assert (error.reason, error.code) == ("INVALID_CONTRACT", "INVALID_ARGUMENT")
    assert error.message.startswith(f"line {number}: ")
    assert word in error.message
    assert ds.db.value("SELECT to_regclass('t')") is None


def shape(ds):
    return ds.sql("""SELECT attname, format_type(atttypid, atttypmod) FROM pg_attribute
                     WHERE attrelid = 't'::regclass AND attnum > 0 ORDER BY attnum""")


def test_the_contract_that_the_faults_start_from_is_valid(ds):
    text = with_line(ds, 1, VALID[0])
    assert ds.client.call("ApplyContract", yaml=text).stored.yaml == text


@pytest.mark.parametrize(
    ("number", "text", "word"),
    [
        (1, "dataset: two words", "dataset"),
        (2, "expect_evry: 24h", "expect_evry"),
        (2, "expect_every: soon", "soon"),
        (2, "strategy: teleport", "teleport"),
        (2, "rollback_depth: -1", "-1"),
        (5, "    target: a.b.c", "a.b.c"),
        (6, "    mode: merge", "merge"),
        (7, "    mode: replace", "mode"),
        (7, "    max_quarantined: lots", "lots"),
        (7, "    key: [nope]", "nope"),
        (7, "    indexes: [[nope]]", "nope"),
        (7, "    format: {encoding: klingon}", "klingon"),
        (7, "    format: {time_zone: Mars/Olympus}", "Mars/Olympus"),
        (10, "      - {name: flag, type: bolean}", "bolean"),
        (10, "      - {name: id, type: bigint}", "id"),
        (10, "      - {name: flag}", "flag"),
        (10, f"      - {{name: {'x' * 64}, type: int}}", "63"),
    ],
)
def test_a_fault_is_refused_with_its_line(ds, number, text, word):
    assert_refused_at(ds, number, text, word)


@pytest.mark.parametrize(
    ("check", "word"),
    [
        ("not_nul: {column: id}", "not_nul"),
        ("not_null: {colum: id}", "colum"),
        ("not_null: {column: nope}", "nope"),
        ("name: first, row_count: {min: 1}", "first"),
        ("name: kindless", ""),
        ("not_null: {column: id}, row_count: {min: 1}", ""),
        ("not_null: {column: id}, where: nope > 1", "nope"),
        ("not_null: {column: id}, tolerate: some", "some"),
        ("not_null: {column: id}, tolerate: 1, on_fail: quarantine", "tolerate"),
        ("row_count: {min: 1}, on_fail: quarantine", "quarantine"),
        ("range: {column: id}", "min"),
        ("range: {column: id, min: abc}", "abc"),
        ("accepted_values: {column: id, values: [1, abc]}", "abc"),
        ("unique: {columns: [doc]}", "json"),
        ("aggregate: {function: max, column: flag, max: 1}", "boolean"),
        ("freshness: {column: id, max_age: 1h}", "id"),
        ("null_rate: {column: id, max: 20}", "max"),
        ("relationships: {columns: [id], to: nowhere}", "nowhere"),
        ("expression: {sql: 'id >'}", "syntax"),
        ("expression: {sql: 'id > 1) and (false'}", ""),
        ("not_null: {column: id}, where: 'id > 1) and (false'", ""),
        ("sql: {query: 'SELECT 1; SELECT 2'}", ""),
        ("sql: {query: 'DELETE FROM {{ served }} RETURNING *'}", ""),
        ("sql: {query: 'SELECT * FROM {{ nowhere }}'}", "nowhere"),
    ],
)
def test_a_faulty_check_is_refused_with_its_line(ds, check, word):
    assert_refused_at(ds, len(VALID), f"      - {{{check}}}", word)


def test_a_right_that_the_gate_lacks_is_refused_at_once(ds, admin):
    admin.sql("CREATE TABLE private (id int)")
    check = "      - relationships: {columns: [id], to: $schema.private}"
    assert_refused_at(ds, len(VALID), check, "private")


def test_broken_yaml_is_refused_with_a_line(ds):
    with refused("INVALID_CONTRACT", "line "):
        ds.client.call("ApplyContract", yaml="dataset: [a\ntables: }")


@pytest.mark.parametrize(
    ("table", "dataset", "word"),
    [
        ({"mode": "upsert"}, {}, "key"),
        ({"mode": "replace_partitions"}, {}, "partition_by"),
        ({"mode": "append", "newer_by": "id"}, {}, "newer_by"),
        ({"mode": "replace"}, {"pattern": "signal"}, "append"),
        ({"mode": "append"}, {"strategy": "swap"}, "replace"),
    ],
)
def test_keys_must_suit_the_mode(ds, table, dataset, word):
    with refused("INVALID_CONTRACT", word):
        ds.apply(ds.table("t", columns=COLUMNS, **table), **dataset)


def test_apply_creates_the_target_with_its_key_and_indexes(ds):
    ds.sql(f"DROP SCHEMA {ds.schema}")
    applied = ds.apply(ds.table("t", columns=COLUMNS, key=["id"], indexes=[["amount", "id"]]))
    assert f"create table {ds.schema}.t" in applied.actions
    assert shape(ds) == [("id", "bigint"), ("amount", "numeric(12,2)")]
    indexes = "SELECT indisprimary, indkey::text FROM pg_index WHERE indrelid = 't'::regclass"
    assert sorted(ds.sql(indexes)) == [(False, "2 1"), (True, "1")]


def test_apply_adds_columns_and_never_drops_or_retypes(ds):
    ds.sql("CREATE TABLE t (id bigint, note text)")
    ds.apply(ds.table("t", columns=COLUMNS))
    with refused("INVALID_CONTRACT", "id"):
        ds.apply(ds.table("t", columns=[{"name": "id", "type": "text"}]))
    assert shape(ds) == [("id", "bigint"), ("note", "text"), ("amount", "numeric(12,2)")]


def test_only_a_changed_contract_makes_a_version(ds):
    table = ds.table("t", columns=COLUMNS, indexes=[["id"]])
    first, same = ds.apply(table), ds.apply(table)
    changed = ds.apply(table, expect_every="1h")
    outcomes = [(each.changed, each.stored.version) for each in (first, same, changed)]
    assert outcomes == [(True, 1), (False, 1), (True, 2)]
    assert list(same.actions) == []
    assert ds.call("GetContract").stored.contract.expect_every == "1h"
    assert ds.call("GetContract", version=1).stored.contract.expect_every == ""
    with refused("DATASET_NOT_FOUND"):
        ds.call("GetContract", version=3)


def test_a_contract_read_back_applies_as_a_message_unchanged(ds):
    ds.create("id int", "not_null: {column: id}")
    contract = ds.call("GetContract").stored.contract
    assert contract.tables[0].mode == pb.MODE_APPEND
    assert not ds.client.call("ApplyContract", contract=contract).changed


def test_a_dry_run_reports_and_changes_nothing(ds):
    text = ds.contract(ds.table("t", columns=COLUMNS))
    assert ds.client.call("ApplyContract", yaml=text, dry_run=True).actions
    assert ds.db.value("SELECT to_regclass('t')") is None
    with refused("DATASET_NOT_FOUND"):
        ds.call("GetContract")


def test_an_expected_version_guards_against_a_lost_update(ds):
    first, second = (
        ds.contract(ds.table("t", columns=COLUMNS), expect_every=every) for every in ("1h", "2h")
    )
    ds.client.call("ApplyContract", yaml=first, expected_version=0)
    with refused("VERSION_CONFLICT"):
        ds.client.call("ApplyContract", yaml=second, expected_version=0)
    assert ds.client.call("ApplyContract", yaml=second, expected_version=1).stored.version == 2


def test_a_table_belongs_to_one_dataset(ds, database):
    ds.create("id int")
    with Dataset(ds.client, database) as other, refused("INVALID_CONTRACT", ds.name):
        other.apply(other.table("t", target=f"{ds.schema}.t"))


def test_checks_are_named_after_their_kind_and_columns(ds):
    checks = {
        "not_null_a": "not_null: {column: a}",
        "unique_a_b": "unique: {columns: [a, b]}",
        "row_count": "row_count: {min: 1}",
        "expression": "expression: {sql: a > 0}",
        "expression_2": "expression: {sql: b > 0}",
        "aggregate_avg_b": "aggregate: {function: avg, column: b, min: 0}",
        "mine": "name: mine, not_null: {column: b}",
    }
    ds.create("a int, b int", *checks.values())
    stored = ds.call("GetContract").stored.contract
    assert [check.name for check in stored.tables[0].checks] == list(checks)


def test_contracts_are_listed_by_dataset_in_pages(cluster, replica):
    client = replica(database_url=cluster.create_database().url).client
    for name in "cab":
        table = {"name": "t", "target": f"{name}.t", "mode": "append", "columns": COLUMNS}
        client.call("ApplyContract", yaml=yaml.safe_dump({"dataset": name, "tables": [table]}))
    first = client.call("ListContracts", page_size=2)
    last = client.call("ListContracts", page_size=2, page_token=first.next_page_token)
    names = [[each.contract.dataset for each in page.contracts] for page in (first, last)]
    assert (names, last.next_page_token) == ([["a", "b"], ["c"]], "")


def test_the_stored_contract_reports_the_generation(ds):
    ds.create("id int")
    assert ds.call("GetContract").stored.generation == 0
    ds.rollback(ds.run(numbered(1)).batch_id)
    assert ds.call("GetContract").stored.generation == 2
