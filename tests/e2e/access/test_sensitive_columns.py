"""A value is planted in a sensitive column, and sent down every path. No output may show it."""

import csv
import io
import json
import re

import pytest

from harness import Cli, Client, GateError, blockers, lines, refused, result, state, strategy
from harness.receiver import Receiver, write_webhooks
from harness.report import cells

SECRET = "7654321"
MASK = "[wapgate:masked]"
COLUMNS = "id int, v text, pay int"
MARKS = [{"name": "v", "sensitive": True}, {"name": "pay", "sensitive": True}]
HEADER = "id,v,pay"
ROW = lines(HEADER, f"1,x{SECRET},{SECRET}")
CHECKS = [
    "name: small, range: {column: pay, max: 0}",
    "name: ids, range: {column: id, max: 0}",
    "name: listed, accepted_values: {column: v, values: [a]}",
    "name: cast, expression: {sql: 'v::int > 0'}",
    "name: named, expression: {sql: 'v::regclass IS NULL'}",
    "name: alias, sql: {query: 'SELECT upper(v) AS id, t FROM {{ table }} t'}",
    "name: most, aggregate: {function: max, column: pay, max: 5}, export_value: true",
    "name: first, aggregate: {function: max, column: id, max: 0}",
    "name: groups, row_count: {min: 2}, group_by: [v]",
    "name: usual, volume: {min_ratio: 1, baseline_query: 'SELECT max(pay) FROM {{ table }}'}",
    "name: same, reconcile: {query: SELECT 1, other_query: 'SELECT pay FROM {{ table }}'}",
]
RAISES = """
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN RAISE 'no %', coalesce(NEW.v, OLD.v) USING ERRCODE = '{}'; END $$;
    CREATE CONSTRAINT TRIGGER refuse AFTER {} ON t INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION refuse()"""


@pytest.fixture
def ds(team):
    return team.dataset()


@pytest.fixture
def cli(team, tmp_path):
    cli = Cli(team.server.address, tmp_path)
    cli.env["WAPGATE_TOKEN"] = team.tokens["admin"]
    return cli


def create(ds, definition, *checks, dataset=None, **keys):
    ds.sql(f"CREATE TABLE t ({definition})")
    ds.apply(ds.table("t", *checks, **keys), **(dataset or {}))


def leaks(places):
    # Prometheus may spell a number with an exponent, and a report with commas.
    plain = {name: re.sub("[.,]", "", str(shown)) for name, shown in places.items()}
    return {name: re.findall(f".*{SECRET}.*", it)[0] for name, it in plain.items() if SECRET in it}


def answer(call, *args, **fields):
    try:
        return call(*args, **fields)
    except GateError as error:
        return error


def stored(ds):
    query = """SELECT record FROM wapgate.audits WHERE dataset = %(name)s UNION ALL
               SELECT record FROM wapgate.parts JOIN wapgate.batches b ON b.id = batch
               WHERE dataset = %(name)s"""
    return [bytes(row[0]) for row in ds.sql(query, {"name": ds.name})]


@pytest.fixture
def search(team):
    """Looks for the value in what the caller was told, and in all that an admin can ask for."""
    visitor = team.visitor("admin")

    def search(ds, *told):
        batches = ds.call("ListBatches").batches
        assert batches
        places = {
            "told": told,
            "lists": [batches, ds.call("ListBatches", history=True), ds.events()],
            "signal": ds.call("WaitForSignal", after_generation=0, timeout={"nanos": 1}),
            "view": ds.sql("SELECT * FROM wapgate.signal_tables WHERE dataset = %s", [ds.name]),
            "metrics": [x for x in team.server.scrape().splitlines() if ds.name in x],
            "logs": team.server.log() + team.console.log(),
        }
        for name in (each.batch_id for each in batches):
            places |= {
                f"batch {name}": ds.get(name),
                f"rows {name}": answer(ds.failed_rows, name),
                f"all rows {name}": answer(ds.failed_rows, name, all=True),
                f"diff {name}": answer(ds.call, "Diff", batch_id=name),
                f"whole diff {name}": answer(ds.call, "Diff", batch_id=name, all_rows=True),
                f"page {name}": visitor.get("/batch", dataset=ds.name, id=name).body,
            }
        return leaks(places)

    return search


def test_no_command_or_page_shows_what_the_checks_found(team, ds, search, cli):
    create(ds, COLUMNS, *CHECKS, columns=MARKS)
    cli.file("a.csv", ROW)
    cli.file("contract.yaml", ds.contract(ds.table("t", *CHECKS)))  # A trial cannot unmark.
    reports = ["--junit", "a.xml"]
    done = [cli("run", ds.name, "a.csv", "--batch", "b", *reports, code=1)]
    done.append(cli("show", ds.name, "b", "--html", "a.html"))
    done += [cli("check", "contract.yaml", "a.csv", *form, code=1) for form in ([], ["--json"])]
    for form in ([], ["--json"]):
        done += [cli(verb, ds.name, "b", *form) for verb in ("rows", "diff", "show")]
        done.append(cli("log", ds.name, *form))
    done += [cli("rows", ds.name, "b", "--all", "--csv"), cli("diff", ds.name, "b", "--csv")]
    visitor = team.visitor("admin")
    pages = [
        visitor.get(page, dataset=ds.name, id="b", name=ds.name, table="t", check=check)
        for page in ("/rows", "/rows.csv", "/diff", "/diff.csv", "/dataset")
        for check in ("small", "alias")
    ]
    assert {page.status for page in pages} == {200}
    files = [(cli.folder / name).read_text() for name in ("a.xml", "a.html")]
    assert search(ds, done, [page.body for page in pages], files, stored(ds)) == {}

    batch = ds.get()
    assert len(blockers(batch)) == len(CHECKS)
    assert cells(result(batch, "small").sample.rows[0]) == ("1", MASK, MASK)
    assert result(batch, "small").message == "1 of 1 row offends"
    assert (result(batch, "first").observed, result(batch, "most").withheld) == ("1", True)
    assert "SQLSTATE 22P02" in result(batch, "cast").message


def test_what_the_gate_finds_in_a_file(ds, search):
    create(ds, COLUMNS, columns=MARKS)
    files = {
        "value": lines(HEADER, f"1,a,x{SECRET}"),
        "shifted": lines(HEADER, f"x{SECRET},1,1"),
        "cut": lines(HEADER, "1,a,1", f"1,x{SECRET}"),
        "surplus": lines(HEADER, f"1,a,1,x{SECRET}"),
        "headless": lines(f"1,x{SECRET},1"),
        "above": lines(f"Account {SECRET}", HEADER, "1,a,1"),
        "footer": lines(HEADER, "1,a,1", "", f"Printed for {SECRET}"),
    }
    told = {name: ds.check(data, name) for name, data in files.items()}
    told["json"] = ds.check(
        f'{{"id": 1, "v": "{SECRET}" 1}}\n', "json", format="DATA_FORMAT_JSON_LINES"
    )
    assert f'line 2, column "pay" (integer): {MASK} is' in result(told["value"]).message
    assert '"new"' in result(ds.check(lines(HEADER + ",new", "1,a,1,1"))).message
    ds.apply(ds.table("t", columns=MARKS, bad_rows="quarantine", max_quarantined="100%"))
    ds.check(lines(HEADER, "1,a,1", f"x{SECRET},1,1", f"1,a,1,{SECRET}", "2,b,2"), "aside")
    assert [row.line for row in ds.failed_rows("aside")] == [3, 4]
    assert search(ds, told, stored(ds)) == {}


def test_keys_partitions_and_signals(ds, search):
    by = {"mode": "replace_partitions", "partition_by": ["v"], "columns": MARKS}
    create(ds, COLUMNS, **by | {"columns": []})
    ds.run(lines(HEADER, *[f"1,x{SECRET},1"] * 12))
    ds.apply(ds.table("t", "shrink: {max: 0.1}", "churn: {max: 0}, group_by: [v]", **by))
    assert len(blockers(ds.check(ROW, "b"))) == 2
    published = ds.publish(override_reason="meant")
    assert published.publication.tables[0].rows_removed == 12
    assert search(ds, published, ds.call("Diff", batch_id="b", rollback=True)) == {}


def test_a_load_and_a_change_feed(team, ds, search):
    create(ds, COLUMNS, CHECKS[0], CHECKS[6], columns=MARKS, dataset={"pattern": "signal"})
    loaded = ds.load(ROW).batch
    assert blockers(loaded) == ["small", "most"]
    feed = team.dataset()
    keys = {"key": ["v"], "newer_by": "pay", "changes": {"column": "op", "delete": ["d"]}}
    create(feed, "id int, v text PRIMARY KEY, pay int", columns=MARKS, mode="upsert", **keys)
    feed.run(lines("op," + HEADER, f"c,1,x{SECRET},{SECRET}"))
    assert blockers(feed.check(lines("op," + HEADER, f"u,2,x{SECRET},{SECRET}"))) == ["ties"]
    assert search(ds, loaded) == search(feed) == {}


def test_an_override_still_knows_a_masked_figure(ds):
    check = "name: most, scope: result, aggregate: {function: max, column: pay, max: 5}"
    create(ds, COLUMNS, check, columns=MARKS)
    ds.check(lines(HEADER, "1,a,7"), "b")
    ds.check(lines(HEADER, "2,a,6"), "late")
    assert state(ds.publish(override_reason="meant")) == "PUBLISHED"
    with refused("BATCH_REJECTED"):
        ds.publish("late", override_reason="6 is fine, and 7 was not seen")
    assert state(ds.publish("late", override_reason="now it was")) == "PUBLISHED"


def test_the_databases_own_errors(ds, search):
    create(ds, "id int, v text UNIQUE, pay int", columns=MARKS)
    ds.check(ROW, "twice")
    ds.run(ROW + "2,a,1\n", "b")
    told = [answer(ds.publish, "twice")]
    ds.sql(RAISES.format("P0001", "DELETE"))
    told.append(answer(ds.rollback))
    for code in ("P0001", "42501", "53100"):
        ds.check(lines(HEADER, f"3,{code}-{SECRET},1"), code)
        ds.sql("DROP FUNCTION refuse CASCADE;" + RAISES.format(code, "INSERT"))
        told.append(answer(ds.publish, code))
    assert all(isinstance(each, GateError) for each in told)
    assert "t_v_key" in str(told[0])
    assert search(ds, told, stored(ds)) == {}


def test_a_domain_a_foreign_key_and_a_rounding(team, ds, search):
    ds.sql("CREATE DOMAIN small AS int CHECK (VALUE < 5)")
    create(ds, "id int, v inet, pay small", columns=MARKS)
    assert blockers(ds.check(ROW)) == blockers(ds.check(lines(HEADER, f"1,,{SECRET}"))) == ["input"]
    parent, rounded = team.dataset(), team.dataset()
    create(parent, "id int, v text UNIQUE, pay int", columns=MARKS, mode="replace")
    parent.run(ROW)
    parent.check(lines(HEADER, "1,a,1"), "b")
    parent.sql("CREATE TABLE child (v text REFERENCES t (v) ON DELETE CASCADE)")
    parent.sql("INSERT INTO child SELECT v FROM t")
    told = answer(parent.publish)
    assert "foreign key" in str(told)
    halves = {"transform": "SELECT id, v, pay + 0.5 AS pay FROM {{ input }}"}
    create(rounded, COLUMNS, columns=MARKS, input=halves)
    assert "would change it" in result(rounded.check(ROW)).message
    assert search(ds) == search(parent, told) == search(rounded) == {}


def test_what_is_made_from_a_sensitive_column(ds, search):
    ds.sql("CREATE TABLE t (id int, copy text, n int); CREATE TABLE child (id int, who text)")
    ds.sql("CREATE TABLE u (id int, v text, loud text GENERATED ALWAYS AS (upper(v)) STORED)")
    transform = {
        "columns": [
            {"name": "id", "type": "int"},
            {"name": "v", "type": "text", "sensitive": True},
        ],
        "transform": "SELECT id, v AS copy, CASE id WHEN 2 THEN v::int END AS n FROM {{ input }}",
    }
    small = "range: {column: id, max: 0}"
    ds.apply(
        ds.table("t", small, input=transform, columns=[{"name": "id", "sensitive": False}]),
        ds.table("u", small, columns=MARKS[:1]),
        ds.table("child", small, "relationships: {columns: [who], to: u, to_columns: [v]}"),
    )
    data = {
        "t": f"id,v\n1,x{SECRET}\n",
        "u": f"id,v\n1,x{SECRET}\n",
        "child": f"id,who\n1,x{SECRET}\n",
    }
    samples = [each.sample.rows for each in ds.check(data).audit.results if each.sample.rows]
    assert [cells(rows[0])[:2] for rows in samples] == [("1", MASK)] * 3
    assert blockers(ds.check(data | {"t": f"id,v\n2,x{SECRET}\n"})) == ["transform"]
    assert search(ds, stored(ds)) == {}


def test_an_anomaly(ds, search):
    create(ds, COLUMNS, "anomaly: {min_history: 3}", columns=MARKS)
    for day in range(4):
        ds.run(lines(HEADER, *(f"{day * 7 + n},{'ab'[n % 2]},{n}" for n in range(100, 200))))
    batch = ds.check(lines(HEADER, *(f"{n},{SECRET},{SECRET}" for n in range(100, 200))), "b")
    assert "pay has an unusual figure" in result(batch, "anomaly").message
    assert search(ds, batch, stored(ds)) == {}


def test_another_dataset_that_reads_the_column(team, ds, search, cli):
    create(ds, COLUMNS, columns=MARKS)
    ds.run(ROW)
    ds.sql("CREATE VIEW seen AS SELECT v AS name FROM t; CREATE TABLE open AS SELECT 'a' AS name")
    other, apart = team.dataset(), team.dataset()
    create(other, "id int", f"sql: {{query: 'SELECT name FROM {ds.schema}.seen'}}")
    create(apart, "id int", f"sql: {{query: 'SELECT name FROM {ds.schema}.open'}}")
    assert cells(result(apart.check("id\n1\n")).sample.rows[0]) == ("a",)
    batch = other.check("id\n1\n")
    assert cells(result(batch).sample.rows[0]) == (MASK,)
    trial = ds.trial(ds.contract(ds.table("t", *CHECKS)), served=True)
    assert len(blockers(trial)) > 5
    facts = ds.call("DescribeTable", table=f"{ds.schema}.t").facts
    assert [column.sensitive for column in facts.columns] == [False, True, True]
    assert search(other, batch, trial, facts) == {}


def test_a_later_mark_covers_old_reports_and_outlasts_a_rename(ds, search):
    named = [{"name": "v"}, {"name": "pay"}]
    create(ds, COLUMNS, *CHECKS, columns=named, bad_rows="quarantine", max_quarantined="100%")
    assert SECRET in str(ds.check(f"Account {SECRET}\n{ROW}x{SECRET},a,1\n2,a,2\n", "old"))
    ds.check(lines(f"1,x{SECRET},1"), "refused")
    ds.sql("ALTER TABLE t RENAME v TO mail")
    ds.apply(ds.table("t", CHECKS[1], columns=[{"name": "mail", "sensitive": True}, MARKS[1]]))
    assert search(ds, answer(ds.publish, "refused", override_reason="why not")) == {}

    advice = ds.apply(ds.table("t", CHECKS[1], columns=[{"name": "mail"}])).advice
    assert any("t.mail is masked" in each for each in advice)
    data = ROW.replace(",v,", ",mail,")
    assert cells(result(ds.check(data)).sample.rows[0]) == ("1", MASK, MASK)
    ds.apply(ds.table("t", CHECKS[1], columns=[{"name": "mail", "sensitive": False}]))
    assert cells(result(ds.check(data)).sample.rows[0]) == ("1", f"x{SECRET}", MASK)


@pytest.mark.parametrize("at_once", [True, False])
@pytest.mark.parametrize(
    ("change", "table", "column"), [("RENAME v TO mail", "t", "mail"), ("RENAME TO u", "u", "v")]
)
def test_a_later_mark_covers_batches_from_before_a_rename(ds, change, table, column, at_once):
    create(ds, "id int, v text, note text", CHECKS[1])
    assert SECRET in str(ds.check(lines("id,v,note", f"1,{SECRET},plain"), "old"))
    ds.sql(f"ALTER TABLE t {change}")
    if not at_once:
        ds.apply(ds.table(table, CHECKS[1]))
    ds.apply(ds.table(table, CHECKS[1], columns=[{"name": column, "sensitive": True}]))
    assert cells(result(ds.get("old")).sample.rows[0]) == ("1", MASK, "plain")
    assert SECRET not in str(answer(ds.failed_rows, "old"))


@pytest.mark.parametrize("column", ["v", "mail"])
def test_a_mark_holds_between_a_tables_rename_and_the_next_apply(team, ds, column):
    create(ds, "id int, v text", columns=MARKS[:1])
    ds.run(lines("id,v", f"1,{SECRET}"))
    ds.sql("ALTER TABLE t RENAME TO u" + "; ALTER TABLE u RENAME v TO mail" * (column == "mail"))
    facts = ds.call("DescribeTable", table=f"{ds.schema}.u").facts
    assert [each.sensitive for each in facts.columns] == [False, True]
    other = team.dataset()
    contract = other.contract(other.table("x", CHECKS[1], target=f"{ds.schema}.u"))
    tried = other.trial(contract, served=True)
    assert cells(result(tried).sample.rows[0]) == ("1", MASK)
    create(other, "id int", f"sql: {{query: 'SELECT * FROM {ds.schema}.u'}}")
    reading = other.check(lines("id", 1))
    assert blockers(reading) and SECRET not in str(reading)


@pytest.mark.parametrize(
    ("change", "table", "header"),
    [
        ("ALTER TABLE t RENAME v TO mail", "t", "id,mail,pay"),
        ("ALTER TABLE t RENAME pay TO old; ALTER TABLE t ADD pay int", "t", "id,v,old"),
        ("ALTER TABLE t RENAME TO u", "u", HEADER),
    ],
)
def test_a_mark_follows_a_rename_that_no_contract_mentions(ds, change, table, header):
    def sample():
        data = ROW.replace(HEADER, header)
        if "old" in header:
            data = lines(header + ",pay", f"1,x{SECRET},{SECRET},")
        return cells(result(ds.check(data)).sample.rows[0])[:3]

    create(ds, COLUMNS, CHECKS[1], columns=MARKS)
    ds.apply(ds.table("t", CHECKS[1]))
    ds.sql(change)
    if table == "t":
        assert sample() == ("1", MASK, MASK)
    ds.apply(ds.table(table, CHECKS[1]))
    assert sample() == ("1", MASK, MASK)


@pytest.mark.parametrize("swaps", ["never", "before", "after"])
def test_a_mark_follows_its_column_to_a_name_that_another_had(ds, swaps):
    def swap(when, data):
        if swaps == when:
            assert strategy(ds.run(data)) == "SWAP"

    ds.sql("CREATE TABLE t (gone int, id int, mail text, v text); ALTER TABLE t DROP gone")
    positive = "range: {column: id, min: 1}"
    for columns in (MARKS[:1], []):
        ds.apply(ds.table("t", positive, mode="replace", columns=columns), strategy="swap")
    swap("before", lines("id,mail,v", "1,a,b"))
    ds.sql("ALTER TABLE t DROP mail; ALTER TABLE t RENAME v TO mail")
    swap("after", lines("id,mail", "1,a"))
    for _ in range(2):
        assert cells(result(ds.check(lines("id,mail", f"0,{SECRET}"))).sample.rows[0])[1] == MASK
        ds.apply(ds.table("t", positive, mode="replace"))


@pytest.mark.parametrize("marked_first", [True, False])
def test_taking_a_renamed_columns_mark_off_ends_all_masking(ds, marked_first):
    create(ds, "id int, v text", columns=MARKS[:1] if marked_first else [])
    ds.sql("ALTER TABLE t RENAME v TO mail")
    for sensitive in (True, False):
        ds.apply(ds.table("t", columns=[{"name": "mail", "sensitive": sensitive}]))
        assert (SECRET in str(ds.check(lines("id,mail", f"1,a,{SECRET}")))) != sensitive


def test_only_an_admin_reveals_and_it_is_logged(team, ds, cli, stack):
    create(ds, COLUMNS, CHECKS[0], columns=MARKS)
    ds.check(ROW + f"2,y{SECRET},1\n", "b")
    for role in ("reviewer", "writer"):
        client = Client(team.server.address, team.tokens[role])
        stack.callback(client.close)
        for method in ("ListFailedRows", "Diff"):
            with refused("NOT_PERMITTED", "admin"):
                ds.through(client).call(method, batch_id="b", reveal=True)
    assert SECRET in cli("rows", ds.name, "b", "--reveal").stdout
    assert SECRET in cli("diff", ds.name, "b", "--reveal").stdout
    assert SECRET in str(ds.failed_rows(all=True, reveal=True, page_size=1)[1])
    visitor = team.visitor("admin")
    link = visitor.get("/batch", dataset=ds.name, id="b").links()["Reveal all of t"]
    assert SECRET in str(visitor.get(link).body)
    assert team.visitor("reviewer").get(link).status == 403
    ds.discard()
    reveals = ds.events(batch_id="b", kind="EVENT_KIND_REVEALED")
    assert [
        (each.actor, each.summary.removeprefix("the sensitive values in ")) for each in reveals
    ] == [
        ("platform", what)
        for what in ("the offending rows", "the diff", "all rows", "all rows of t")
    ]
    assert leaks({"log": [ds.events(), team.server.log(), team.console.log()]}) == {}


def test_a_masked_file_cannot_be_loaded(team, ds, cli):
    create(ds, COLUMNS, CHECKS[0], columns=MARKS[:1])
    ds.check(ROW, "b")
    plain = team.dataset()
    create(plain, COLUMNS, bad_rows="quarantine", max_quarantined="100%")
    masked = cli("rows", ds.name, "b", "--all", "--csv", "--spreadsheet")
    assert "--reveal" in masked.stderr
    # As a spreadsheet or a script might leave it: without the gate's own columns.
    header, row = (each[:3] for each in csv.reader(io.StringIO(masked.stdout.lstrip("\ufeff"))))
    for data, form in [
        (masked.stdout, "CSV"),
        (lines(";".join(header), ";".join(f'"{cell}"' for cell in row)), "CSV"),
        (json.dumps(dict(zip(header, row, strict=True))), "JSON_LINES"),
    ]:
        batch = plain.check(data, format=f"DATA_FORMAT_{form}")
        assert "--reveal" in result(batch, "input").message
    plain.run(cli("rows", ds.name, "b", "--all", "--csv", "--reveal").stdout)
    assert plain.rows() == [(1, f"x{SECRET}", int(SECRET))]


def test_a_writers_schema_cannot_bring_masks(cluster, ds):
    role, gate = cluster.create_role(), ds.db.settings["user"]
    cluster.admin.sql(f"GRANT {role} TO {gate}")
    create(ds, COLUMNS, columns=MARKS, dataset={"writer_role": role})
    schema = ds.send([], open_schema=True).batch.writer_schema
    with ds.db.but(user=role) as writer:
        writer.sql(f"CREATE TABLE {schema}.t AS SELECT 1 AS id, '{MASK}' AS v, 1 AS pay")
    assert "--reveal" in result(ds.audit(), "input").message


def test_a_webhook_and_metrics_without_tokens(replica, team, ds, stack, tmp_path):
    receiver = stack.enter_context(Receiver())
    hooks = write_webhooks(tmp_path, all={"url": receiver.url, "datasets": [ds.name]})
    server = replica(database_url=team.database.url, webhooks_file=hooks)
    create(ds, COLUMNS, *CHECKS)
    ds.check(ROW, "before")
    ds.apply(ds.table("t", *CHECKS, columns=MARKS))
    scraped = [x for x in server.scrape().splitlines() if ds.name in x]
    assert any('check="first"' in x and x.startswith("wapgate_check_value") for x in scraped)
    ds.through(server.client).check(ROW, "after")
    assert leaks({"posts": receiver.wait_for(2), "metrics": scraped, "log": server.log()}) == {}
