"""`apply` prepares a lake's tables, and refuses what cannot work there."""

import pytest

from harness import Dataset, GateError, lines, refused, result, state
from lake.dataset import LakeDataset

TYPES = {
    "boolean": "boolean",
    "int": "int",
    "long": "long",
    "float": "float",
    "double": "double",
    "decimal(10,2)": "decimal(10, 2)",
    "date": "date",
    "time": "time",
    "timestamp": "timestamp",
    "timestamptz": "timestamptz",
    "string": "string",
    "uuid": "uuid",
    "binary": "binary",
    "list<long>": "list<long>",
    "map<string,list<int>>": "map<string, list<int>>",
}
VALID = [
    "dataset: $schema",
    "lake: local",
    "rollback_depth: 1",
    "tables:",
    "  - name: t",
    "    target: $schema.t",
    "    mode: append",
    "    allow_empty: false",
    "    columns:",
    "      - {name: id, type: long}",
    "      - {name: code, type: string}",
    "    checks:",
    "      - not_null: {column: id}",
]


def with_line(ds, number, text):
    return lines(*VALID[: number - 1], text, *VALID[number:]).replace("$schema", ds.schema)


def test_it_creates_the_namespace_and_a_table_of_every_type(ds, lake):
    columns = [{"name": f"c{number}", "type": type} for number, type in enumerate(TYPES)]
    columns.append({"name": "nested", "type": "struct<a:int,b:string>"})
    table = ds.table("t", columns=columns, mode="replace_partitions", partition_by=["c6", "c10"])
    first = ds.apply(table)
    assert any(ds.target() in action for action in first.actions)

    created = lake.catalog.load_table(ds.target())
    *plain, nested = [field.field_type for field in created.schema().fields]
    assert [str(type) for type in plain] == list(TYPES.values())
    assert [(it.name, str(it.field_type)) for it in nested.fields] == [
        ("a", "int"),
        ("b", "string"),
    ]
    assert [field.name for field in created.spec().fields] == ["c6", "c10"]
    assert (created.format_version, created.properties["write.wap.enabled"]) == (2, "true")
    assert [*ds.refs()] == ["main"]

    before, again = lake.metadata(ds.target()), ds.apply(table)
    assert (again.changed, again.stored.version, [*again.actions]) == (False, 1, [])
    assert lake.metadata(ds.target()) == before


def test_a_dry_run_creates_nothing(ds, lake):
    planned = ds.client.call("ApplyContract", yaml=with_line(ds, 1, VALID[0]), dry_run=True)
    assert any(ds.target() in action for action in planned.actions)
    assert not lake.catalog.namespace_exists(ds.schema)
    with refused("DATASET_NOT_FOUND"):
        ds.call("GetContract")


def test_a_table_that_exists_needs_no_columns_and_is_made_ready_for_branches(ds, lake):
    lake.create_table(ds.target(), "id long", **{"write.wap.enabled": "false"})
    before, table = lake.metadata(ds.target()), ds.table("t", "not_null: {column: id}")
    ds.client.call("ApplyContract", yaml=ds.contract(table), dry_run=True)
    assert lake.metadata(ds.target()) == before

    ds.apply(table)
    assert lake.metadata(ds.target())["properties"]["write.wap.enabled"] == "true"
    assert (state(ds.run([1])), ds.ids()) == ("PUBLISHED", [1])


def test_a_column_is_added_between_batches(ds):
    ds.serve([1])
    checks = "not_null: {column: note}", "null_rate: {column: note, max: 0.5}, scope: result"
    table = ds.table(
        "t", *checks, "drift: {column: note, max_psi: 99}", columns="id long, note string"
    )
    assert any("note" in action for action in ds.apply(table).actions)
    assert float(result(ds.run([(2, "new")]), "null_rate_note").observed) == 0.5
    assert ds.rows() == [(1, None), (2, "new")]


@pytest.mark.parametrize(
    ("number", "text", "word"),
    [
        (3, "pattern: tap", "pattern"),
        (3, "pattern: signal", "pattern"),
        (3, "strategy: swap", "strategy"),
        (3, "strategy: copy", "strategy"),
        (3, "strategy: fast_forward", "strategy"),
        (3, "writer_role: etl", "writer_role"),
        (3, "inspector_role: analyst", "inspector_role"),
        (6, "    target: $schema.Trips", "capitals"),
        (8, "    bad_rows: quarantine", "quarantine"),
        (8, "    input: {transform: 'SELECT * FROM {{ input }}'}", "input"),
        (8, "    indexes: [[id]]", "indexes"),
        (8, "    prefill: true", "prefill"),
        (11, "      - {name: code, type: text}", "text"),
        (11, "      - {name: code, type: 'decimal(39,0)'}", "decimal"),
        (11, "      - {name: code, type: 'list<'}", "list<"),
        (13, "      - {not_null: {column: id}, on_fail: quarantine}", "quarantine"),
        (13, "      - not_null: {column: nope}", "nope"),
        (13, "      - expression: {sql: 'nope > 0'}", "nope"),
        (13, "      - expression: {sql: 'id::text = code'}", ":"),
        (13, "      - {not_null: {column: id}, where: 'code > 1'}", "varchar"),
        (13, "      - pattern: {column: code, regex: '(a'}", "parenthes"),
        (13, "      - sql: {query: 'SELECT * FROM $schema.nowhere'}", "exist"),
        (13, "      - relationships: {columns: [id], to: $schema.no, to_columns: [id]}", ".no"),
    ],
)
def test_a_fault_is_refused_with_its_line_and_nothing_is_created(ds, lake, number, text, word):
    with pytest.raises(GateError) as caught:
        ds.client.call("ApplyContract", yaml=with_line(ds, number, text))
    assert caught.value.reason == "INVALID_CONTRACT", caught.value
    assert caught.value.message.startswith(f"line {number}: ")
    assert word in caught.value.message
    assert not lake.catalog.namespace_exists(ds.schema)


def test_a_lake_that_the_server_does_not_know_is_refused(ds):
    with refused("INVALID_CONTRACT", "line 2: ", "elsewhere", "--lakes-file"):
        ds.client.call("ApplyContract", yaml=with_line(ds, 2, "lake: elsewhere"))


def test_a_missing_table_needs_columns(ds):
    with refused("INVALID_CONTRACT", ds.target(), "columns"):
        ds.apply(ds.table("t"))


def test_an_applied_table_keeps_its_rows_its_types_and_its_dataset(ds, lake, database):
    ds.serve([1])
    with refused("INVALID_CONTRACT", "id", "long", "string"):
        ds.apply(ds.table("t", columns="id string"))
    with refused("INVALID_CONTRACT"):
        ds.apply(ds.table("t", "sql: {query: DELETE FROM $schema.t}"))
    other = LakeDataset(ds.client, database, lake)
    with other.db, refused("INVALID_CONTRACT", ds.name):
        other.apply(other.table("t", target=ds.target()))
    assert ds.ids() == [1]


def test_a_table_in_postgresql_may_have_the_same_name(ds, database):
    ds.serve([1])
    plain = Dataset(ds.client, database)
    with plain.db:
        plain.apply(plain.table("t", target=ds.target(), columns=[{"name": "id", "type": "int"}]))
        plain.run(lines("id", 2))
        assert (plain.ids(ds.target()), ds.ids()) == ([2], [1])


def test_a_parent_cannot_be_a_view(ds, lake):
    lake.create_table(ds.target(), "id long")
    ds.sql("CREATE VIEW $schema.v AS SELECT id FROM $schema.t")
    check = "relationships: {columns: [id], to: $schema.v, to_columns: [id]}"
    with refused("INVALID_CONTRACT", ds.target("v")):
        ds.apply(ds.table("t", check))
