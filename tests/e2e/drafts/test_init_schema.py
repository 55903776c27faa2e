"""`wapgate init --schema` drafts each table of a schema into a folder."""

import yaml

from harness import lines


def init(ds, cli, code=0):
    return cli("init", "--schema", ds.schema, "--output", "drafts", code=code).stdout


def drafts(cli):
    """Each draft's dataset, by its table."""
    contracts = [yaml.safe_load(path.read_text()) for path in (cli.folder / "drafts").iterdir()]
    return {each["tables"][0]["target"].split(".", 1)[1]: each["dataset"] for each in contracts}


def test_each_table_gets_a_dataset_of_its_own(ds, cli):
    long = "x" * 62
    ds.sql(f"""CREATE TABLE orders (id int PRIMARY KEY); CREATE TABLE "Orders" (id int);
               CREATE TABLE orders_2 (id int REFERENCES orders); CREATE TABLE "日" (id int);
               CREATE TABLE {long}a (id int); CREATE TABLE {long}b (id int);
               CREATE TABLE events (day date) PARTITION BY LIST (day);
               CREATE TABLE other_days PARTITION OF events DEFAULT;
               CREATE VIEW v AS TABLE orders""")
    ds.db.sql("CREATE TABLE gated (id int)")
    ds.apply(ds.table("gated"))
    assert f"belongs to dataset {ds.name}" in init(ds, cli)
    found = drafts(cli)
    assert len(found) == len(set(found.values())) == 7
    assert ds.name not in found.values()
    cli("apply", "drafts")
    cli("run", found["orders"], cli.file("f.csv", lines("id", 1)))
    assert ds.ids("orders") == [1]


def test_a_second_run_keeps_edits_and_adds_new_tables(ds, cli):
    ds.sql("CREATE TABLE a (id int)")
    init(ds, cli)
    (first,) = (cli.folder / "drafts").iterdir()
    first.write_text(edited := first.read_text() + "# mine\n")
    ds.sql('CREATE TABLE "A" (id int)')
    init(ds, cli)
    assert first.read_text() == edited
    assert len(set(drafts(cli).values())) == 2


def test_a_table_that_the_gate_may_not_read_stops_no_other(ds, cli, admin):
    admin.sql("CREATE TABLE a (id int)")
    ds.sql("CREATE TABLE b (id int)")
    assert "GRANT SELECT" in init(ds, cli, code=3)
    assert list(drafts(cli)) == ["b"]


def test_what_is_no_schema_to_serve(cli):
    for schema, code, words in [("nowhere", 3, "does not exist"), ("wapgate", 2, "private")]:
        assert words in cli("init", "--schema", schema, "--output", "d", code=code).stderr
    assert "--output" in cli("init", "--schema", "public", code=2).stderr
    assert not (cli.folder / "d").exists()
