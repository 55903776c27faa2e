"""Applying several contracts, the plan of a change, and printing a stored contract."""

import copy

import pytest
import yaml
from google.protobuf.json_format import ParseDict

from harness import numbered, pb, refused

ID = [{"name": "id", "type": "int"}]


@pytest.fixture
def folder(ds, cli):
    """A child's contract, which sorts before its parent's."""
    (cli.folder / "all/.hidden").mkdir(parents=True)
    cli.file("all/.hidden/skipped.yaml", "not a contract")
    link = f"relationships: {{columns: [id], to: {ds.schema}.parent}}"
    cli.file("all/a.yaml", ds.contract(ds.table("t", link, columns=ID)))
    cli.file("all/b.yml", ds.contract(ds.table("parent", columns=ID), dataset=ds.name + "p"))
    return "all"


def test_a_folder_is_stored_whole_or_not_at_all(ds, cli, folder):
    broken = ds.table("u", "not_null: {column: nope}", columns=ID)
    cli.file("c.yaml", ds.contract(broken, dataset=ds.name + "u"))
    assert "c.yaml: line" in cli("apply", folder, "c.yaml", code=2).stderr
    assert "is for" in cli("apply", folder, "all/a.yaml", code=2).stderr
    assert cli("apply", folder, "--dry-run").stdout.count("CREATE TABLE") == 2
    assert ds.db.value("SELECT to_regclass('parent')") is None
    with refused("DATASET_NOT_FOUND"):
        ds.call("GetContract")
    assert [each["changed"] for each in cli.json("apply", folder)["results"]] == [True, True]
    assert cli("apply", folder).stdout.count("UNCHANGED") == 2


def test_two_datasets_can_swap_their_tables(ds, cli, folder):
    cli("apply", folder)
    cli.file("all/a.yaml", ds.contract(ds.table("parent")))
    cli.file("all/b.yml", ds.contract(ds.table("t"), dataset=ds.name + "p"))
    assert "no longer gated" not in cli("apply", folder).stdout
    ds.run(numbered(1))
    assert ds.ids("parent") == [1]


def test_a_table_that_has_moved_is_not_rolled_back_by_its_former_dataset(ds):
    keys = {"mode": "upsert", "key": ["id"], "columns": ID}
    other = copy.copy(ds)
    other.name += "o"
    ds.apply(ds.table("t", **keys))
    ds.run(numbered(2), "b")
    ds.apply(ds.table("u", **keys))
    other.apply(ds.table("t", **keys))
    with refused("ROLLBACK_REFUSED", f"now belongs to dataset '{other.name}'"):
        ds.rollback()
    other.run(numbered(3))
    other.call("DropDataset")
    ds.apply(ds.table("t", **keys))
    with refused("ROLLBACK_REFUSED", f"'{other.name}' has published"):
        ds.rollback()
    assert ds.ids() == [1, 2, 3]


def test_the_plan_has_the_checks_the_sql_and_the_waiting_batches(ds, cli):
    ds.create("id int", "not_null: {column: id}", "range: {column: id, min: 0}")
    ds.check(numbered(1), "passed")
    ds.stage(numbered(1), "staging")
    table = ds.table("t", "range: {column: id, min: 1}", "unique: {columns: [id]}")

    def plan(table):
        return cli("apply", cli.file("c.yaml", ds.contract(table)), "--dry-run").stdout

    text = plan(table)
    assert "- removed check t.not_null_id" in text and "+ added check t.unique_id" in text
    assert "~ changed check t.range_id\n      from {range: {column: id, min: 0}}\n" in text
    assert "batch passed (passed) would have to be audited again" in text
    assert "staging" not in text and "SQL:" not in text

    text = plan(table | {"columns": [{"name": "n", "type": "text"}], "indexes": [["n"]]})
    assert f'SQL: ALTER TABLE "{ds.schema}"."t" ADD "n" text;' in text
    assert f'SQL: CREATE INDEX ON "{ds.schema}"."t" ("n");' in text
    assert text.count("staged again") == 2
    assert ds.publish("passed").publication.generation == 1


def test_the_sql_for_a_change_that_the_gate_will_not_make_works(ds, cli):
    columns = [*ID, {"name": "b", "type": "text"}, {"name": "old", "type": "int"}]
    before = ds.table("t", columns=columns, key=["id"], indexes=[["b"]])
    ds.apply(before, ds.table("gone", columns=ID))
    wider = [{"name": "id", "type": "bigint"}, {"name": "b", "type": "int"}]
    after = ds.table("t", columns=wider, key=["id", "b"])
    refusal = cli("apply", cli.file("c.yaml", ds.contract(after)), "--dry-run", code=2).stderr
    ds.sql(refusal.split(" run ")[1].split(" (at ")[0])
    for advice in ds.apply(after).advice:
        ds.sql(advice.split(", run ")[1])
    left = ds.db.dump(ds.schema)
    assert "PRIMARY KEY (id, b)" in left and "id bigint" in left
    assert not any(word in left for word in ("gone", "old integer", "CREATE INDEX"))


def test_a_stored_contract_is_printed_as_it_was_applied(ds, cli):
    first = "# Why.\n" + ds.contract(ds.table("t", columns=ID))
    cli("apply", cli.file("c.yaml", first))
    ds.apply(ds.table("t", "not_null: {column: id}"))
    assert cli("contract", ds.name, "--version", "1").stdout == first
    assert "not_null" in cli("contract", ds.name).stdout
    cli("contract", ds.name, "--version", "3", code=3)


def test_a_contract_that_was_sent_as_a_message_is_printed_as_yaml(ds, cli):
    odd = ["null", "~", "", "no", "1e3", "a: b", "# c", "'\"\\\n\t", " é\u2028", "[x]", "..."]
    table = ds.table("t", columns=[{"name": "null", "type": "text"}], mode="MODE_APPEND")
    table["checks"] = [{"accepted_values": {"column": "null", "values": odd}}]
    table |= {"indexes": [{"columns": ["null"]}], "input": {}, "format": {"trim": False}}
    message = ParseDict(yaml.safe_load(ds.contract(table, rollback_depth=0)), pb.Contract())
    ds.client.call("ApplyContract", contract=message)
    printed = cli.file("c.yaml", cli("contract", ds.name).stdout)
    assert cli("apply", printed).stdout.startswith("UNCHANGED")
