"""`wapgate import dbt` gives the verdicts of real dbt: built-in, singular and freshness tests."""

import json

import pytest
import yaml

pytestmark = pytest.mark.timeout(600)

LOGS = ["clicks", "visits", "pings"]


def loaded(ago):
    """The sources, last loaded so long ago. The filter hides one newer event."""
    at = f"now() - interval '{ago}'"
    events = f"INSERT INTO events VALUES (1, 1, {at}), (2, NULL, {at}), (0, 1, now());"
    return events + "".join(f"INSERT INTO {log} VALUES ({at});" for log in LOGS)


BASE = """
    INSERT INTO clients VALUES (1, NULL), (2, 1), (3, 2);
    INSERT INTO orders VALUES
        (1, 1, 'placed', 10, ''), (2, 2, 'shipped', 150, 'a'), (3, 3, NULL, 1000, 'b');
"""
GOOD = BASE + loaded("1 minute")
# One value three times, one NULL, and two orphans: below most thresholds, by dbt's way of counting.
DOUBTFUL = f"""{BASE} {loaded("2 hours")}
    INSERT INTO orders VALUES
        (4, NULL, 'lost', -5, ''), (4, 9, 'lost', 1, ''), (4, 9, 'lost', 1, '');
"""
BROKEN = f"""{BASE} {loaded("3 days")}
    INSERT INTO events VALUES (1, 77, now() - interval '3 days');
    INSERT INTO clients VALUES (4, 8);
    INSERT INTO orders VALUES
        (1, NULL, 'placed', -30, NULL), (2, NULL, 'shipped', 2000, ''), (NULL, NULL, 'lost', 1, ''),
        (5, 7, 'late', 1, ''), (6, 7, 'placed', 1, ''), (7, 7, 'placed', 1, '');
"""


@pytest.fixture(scope="module")
def project(open_project):
    project = open_project("project")
    project.ds.sql("CREATE TABLE events (id int, order_id int, at timestamptz)")
    for log in LOGS:
        project.ds.sql(f"CREATE TABLE {log} (at timestamp)")
    project.gate()
    return project


def imported(project, *flags, manifest="target/manifest.json", code=0):
    done = project.cli("import", "dbt", manifest, *flags, code=code)
    return yaml.safe_load(done.stdout), done.stderr


def edited(project, edit):
    """The path of a changed manifest, which has no catalog beside it."""
    manifest = json.loads((project.folder / "target/manifest.json").read_text())
    edit(manifest)
    return project.cli.file("manifest.json", json.dumps(manifest))


def test_good_data_passes_every_test(project):
    theirs, ours = project.verdicts(GOOD, served=BROKEN)
    assert ours == theirs
    assert set(ours.values()) == {"pass"}


def test_broken_data_trips_every_test(project):
    theirs, ours = project.verdicts(BROKEN, served=GOOD)
    assert ours == theirs
    assert set(ours.values()) == {"warn", "fail"}


def test_thresholds_count_as_dbt_does(project):
    theirs, ours = project.verdicts(DOUBTFUL, served=BROKEN)
    assert ours == theirs
    for name in ("unique_values", "unknown_values", "orphan_rows", "freshness of events"):
        assert ours[name] == "warn"


def test_empty_tables_are_stale_and_otherwise_pass(project):
    theirs, ours = project.verdicts("", served=GOOD)
    assert ours == theirs
    assert all((ours[name] != "pass") == name.startswith("freshness") for name in ours)


def test_an_empty_model_does_not_wipe_the_served_table(project):
    project.fill(GOOD)
    files = []
    for table in project.contract["tables"]:
        header = ",".join(column["name"] for column in table["columns"])
        files.append(project.cli.file(f"{table['name']}.csv", header + "\n"))
    batch = project.cli.json("run", project.ds.name, *files, code=1)
    rules = {(each["table"], each["name"]) for each in batch["audit"]["results"]}
    assert ("orders", "not_empty") in rules


def test_a_check_is_native_where_it_means_the_same(project):
    checks = project.checks()
    assert checks["unique_where"]["unique"] == {"columns": ["id"]}
    assert checks["not_null_orders__Note_"]["not_null"] == {"column": "Note"}
    assert checks["bare_values"]["accepted_values"] == {"column": "id", "values": ["1", "2", "3"]}
    assert checks["orphan_rows"]["relationships"]["to"] == "clients"
    assert checks["orphan_rows"]["tolerate"] == 2
    assert "sql" in checks["unique_values"] and "unique" in checks["unique_values_warn"]


def test_a_selection_leaves_other_tests_to_dbt(project):
    contract, notes = imported(project, "--select", "tag:people", "--writer-role", "builder")
    (table,) = contract["tables"]
    assert (contract["dataset"], contract["writer_role"]) == ("compared", "builder")
    assert table["target"] == f"{project.ds.schema}.clients"
    # A test of another table stays if the batch can break it.
    assert (
        "{{ table }}"
        in next(c for c in table["checks"] if c["name"] == "has_customer")["sql"]["query"]
    )
    assert "known_status" in notes and "freshness of raw.events" in notes


@pytest.mark.parametrize(
    ("flags", "names"),
    [
        (["--select", "path:models/", "--exclude", "cust*"], ["orders"]),
        (["--select", "orders", "source:raw.c*"], ["orders", "clicks"]),
        (["--select", "source:raw", "--exclude", "source:raw.events"], sorted(LOGS)),
    ],
)
def test_selectors(project, flags, names):
    assert [table["name"] for table in imported(project, *flags)[0]["tables"]] == names


def test_what_is_not_compiled_is_listed(project):
    def uncompile(manifest):
        for node in manifest["nodes"].values():
            node.pop("compiled_code", None)

    contract, notes = imported(project, manifest=edited(project, uncompile), code=1)
    kept = {check["name"] for table in contract["tables"] for check in table.get("checks", [])}
    assert "unique_orders_id" in kept
    assert "aliases: it is not compiled" in notes
    lost = {name.removesuffix("_warn") for name in project.checks().keys() - kept}
    assert all(f"  {name}: " in notes for name in lost)


def test_an_alias_that_exec_could_not_find_is_listed(project):
    def rename(manifest):
        orders = next(node for node in manifest["nodes"].values() if node["name"] == "orders")
        orders.update(alias="Orders X", relation_name=None)

    flags = ["--writer-role", "builder"]
    _, notes = imported(project, *flags, manifest=edited(project, rename), code=1)
    assert "builds it as 'Orders X'" in notes


def test_a_test_of_a_view_alone_is_listed(project):
    _, notes = imported(project, "--select", "customers", "large_orders", code=1)
    assert "through_a_view: it reads no table of the dataset" in notes


def test_a_redefined_test_is_not_taken_for_the_built_in(project):
    path = edited(project, lambda m: m["macros"].update({"macro.own.postgres__test_unique": {}}))
    contract, _ = imported(project, "--select", "orders", manifest=path)
    checks = {check["name"]: check for check in contract["tables"][0]["checks"]}
    assert "sql" in checks["unique_orders_id"] and "not_null" in checks["not_null_orders_id"]


def test_wrong_input_is_refused(project):
    def refusal(*flags, **path):
        return imported(project, *flags, **path, code=2)[1]

    assert "nothing matches" in refusal("--select", "odrers")
    assert "no table is selected" in refusal("--select", "large_orders")
    assert "not a manifest" in refusal(manifest="target/catalog.json")
    assert "the manifest" in refusal(manifest="dbt_project.yml")
    other = edited(project, lambda m: m["metadata"].update(adapter_type="duckdb"))
    assert "dbt-postgres" in refusal(manifest=other)


# --update


def without_tests(*names):
    def edit(manifest):
        for key, node in list(manifest["nodes"].items()):
            if node["name"] in names:
                del manifest["nodes"][key]

    return edit


def stricter_statuses(manifest):
    for node in manifest["nodes"].values():
        if node["name"] == "known_status":
            node["test_metadata"]["kwargs"]["values"] = ["placed"]


class ContractFile:
    """A new contract of the project's, and updates of it from changed artifacts."""

    def __init__(self, project, folder):
        self.project, self.folder, self.path = project, folder, folder / "contract.yaml"
        self.update()

    def update(self, manifest=None, catalog=None, code=0):
        for name, edit in (("manifest.json", manifest), ("catalog.json", catalog)):
            artifact = json.loads((self.project.folder / "target" / name).read_text())
            if edit:
                edit(artifact)
            (self.folder / name).write_text(json.dumps(artifact))
        line = ["import", "dbt", self.folder / "manifest.json", "--update", self.path]
        done = self.project.cli(*line, code=code)
        return done.stdout + done.stderr

    def edit(self, old, new):
        assert old in self.path.read_text()
        self.path.write_text(self.path.read_text().replace(old, new, 1))

    def orders(self, key):
        tables = yaml.safe_load(self.path.read_text())["tables"]
        (table,) = (table for table in tables if table["name"] == "orders")
        return {item["name"]: item for item in table[key]}

    def rewrite(self, edit, **style):
        """Edits it as data, and keeps the footer."""
        text = self.path.read_text()
        contract = yaml.safe_load(text)
        edit(contract["tables"])
        footer = text[text.index("# What dbt last gave") :]
        self.path.write_text(yaml.safe_dump(contract, sort_keys=False, **style) + footer)


@pytest.fixture
def file(project, tmp_path):
    return ContractFile(project, tmp_path)


def a_new_column(catalog):
    columns = catalog["nodes"]["model.compared.orders"]["columns"]
    columns["vat"] = {"name": "vat", "type": "numeric"}


def test_an_update_follows_dbt(project, file):
    before = file.path.read_text()
    assert yaml.safe_load(before) == imported(project)[0]
    assert "No change" in file.update() and file.path.read_text() == before

    file.update(stricter_statuses, a_new_column)
    assert file.orders("checks")["known_status"]["accepted_values"]["values"] == ["placed"]
    assert file.orders("columns")["vat"]["type"] == "numeric"

    assert "drop it from the served table" in file.update(without_tests("aliases"))
    assert "aliases" not in file.path.read_text() and "vat" not in file.orders("columns")


def test_edits_outlast_an_update(file):
    file.edit(
        "- name: known_status\n", "# Ask Ada.\n      - name: known_status\n        tolerate: 5\n"
    )
    file.edit("      - {name: status, type: text}\n", "")
    file.edit("tables:", "rollback_depth: 3\ntables:")
    edited_text = file.path.read_text()
    assert "No change" in file.update() and file.path.read_text() == edited_text

    output = file.update(stricter_statuses, a_new_column, code=1)
    assert "check orders.known_status differs from dbt's" in output and "[placed]" in output
    assert file.orders("checks")["known_status"]["tolerate"] == 5
    assert "vat" in file.orders("columns") and "status" not in file.orders("columns")
    assert "# Ask Ada." in file.path.read_text()


def test_a_table_that_was_removed_stays_out(file):
    file.rewrite(lambda tables: tables.remove(next(t for t in tables if t["name"] == "clients")))
    file.update()
    assert "clients" not in [t["name"] for t in yaml.safe_load(file.path.read_text())["tables"]]
    assert file.orders("checks")["orphan_rows"]["relationships"]["to"].endswith(".clients")


def test_a_list_is_started_where_there_is_none(file):
    def strip(tables):
        for table in tables:
            table.pop("columns")
            table["checks"] = []

    whole = yaml.safe_load(file.path.read_text())
    file.rewrite(strip)
    file.path.write_text(file.path.read_text().split("# What dbt last gave")[0])
    file.update()
    assert yaml.safe_load(file.path.read_text()) == whole


def test_a_file_that_cannot_be_edited_is_left_alone(file):
    file.rewrite(lambda _: None, default_flow_style=True)
    before = file.path.read_text()
    assert "cannot be edited" in file.update(catalog=a_new_column, code=2)
    assert file.path.read_text() == before
    file.edit("# imported: {", "# imported: {{")
    assert "damaged" in file.update(code=2)
