"""A value is planted wherever data can reach. No reader, log or scrape may then show it."""

import http.client
import json

import pytest

from harness import (
    Cli,
    Client,
    GateError,
    blockers,
    lines,
    numbered,
    pb,
    refused,
    result,
    state,
)

SECRET = "7654321"
ROW = lines("id,v", f"{SECRET},x{SECRET}")
RAISES = """
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN RAISE 'no %', coalesce(NEW.v, OLD.v) USING ERRCODE = '{}'; END $$;
    CREATE TRIGGER refuse BEFORE {} ON t FOR EACH ROW EXECUTE FUNCTION refuse()"""
LARGEST = "name: largest, aggregate: {function: max, column: id, min: 0}"


@pytest.fixture
def ds(team):
    return team.dataset()


@pytest.fixture
def search(team, cluster, ds, stack):
    """Takes what a writer was told, which must have the value, and looks for it everywhere else."""
    client = Client(team.server.address, team.tokens["reader"])
    stack.callback(client.close)
    reader = ds.through(client)
    database_log_start = len(cluster.log.read_bytes())

    def search(told):
        assert SECRET in str(told)
        batches = reader.call("ListBatches").batches
        assert batches
        visitor = team.visitor("reader")
        places = {
            "lists": [batches, client.call("ListDatasets"), reader.events()],
            "contract": reader.call("GetContract"),
            "signal": reader.call("WaitForSignal", after_generation=0, timeout={"nanos": 1}),
            "batches": [reader.get(each.batch_id) for each in batches],
            "pages": [visitor.get("/batch", dataset=ds.name, id=b.batch_id).text for b in batches],
            "metrics": [x for x in team.server.scrape().splitlines() if ds.name in x],
            "logs": team.server.log() + team.console.log(),
            "database's log": cluster.log.read_bytes()[database_log_start:],
        }
        # Prometheus may spell a number with an exponent.
        return [name for name, shown in places.items() if SECRET in str(shown).replace(".", "")]

    return search


@pytest.mark.parametrize(
    "check",
    [
        "range: {column: id, max: 0}",
        "range: {column: id, max: 0}, on_fail: quarantine",
        "accepted_values: {column: v, values: [a]}",
        "expression: {sql: 'v::int > 0'}",
        "sql: {query: 'SELECT v FROM {{ table }}'}",
        "aggregate: {function: max, column: id, max: 5}",
        "row_count: {min: 2}, group_by: [v]",
        "volume: {min_ratio: 1, baseline_query: 'SELECT max(id) FROM {{ table }}'}",
        "reconcile: {query: SELECT 1, other_query: 'SELECT id FROM {{ table }}'}",
    ],
    ids=lambda check: check.split(":")[0],
)
def test_in_a_checks_result(ds, search, check):
    ds.create("id int, v text", check)
    assert search(ds.check(ROW, "b")) == []


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (lines("id,v", f"x{SECRET},a"), {}),
        (lines("id,v", f"x{SECRET},a"), {"bad_rows": "quarantine"}),
        (lines(f"Account {SECRET}", "id,v", "1,a"), {}),
        (lines(f"id,v,{SECRET}", "1,a,b"), {"format": {"extra_columns": "warn"}}),
        (ROW, {"input": {"transform": "SELECT v::int AS id, v FROM {{ input }}"}}),
        (ROW + f"{SECRET},b\n", {"mode": "upsert", "key": ["id"]}),
    ],
    ids=["refusal", "bad row", "title", "header", "transform", "key"],
)
def test_in_what_the_gate_finds_by_itself(ds, search, data, keys):
    ds.create("id int PRIMARY KEY, v text", **keys)
    assert search(ds.check(data, "b")) == []


def test_in_an_anomaly(ds, search):
    ds.create("id int, v text", "anomaly: {min_history: 3}")
    for day in range(4):
        ds.run(lines("id,v", *(f"{day * 7 + n},{'ab'[n % 2]}" for n in range(100, 200))))
    batch = ds.check(lines("id,v", *[f"{SECRET},{SECRET}"] * 100), "b")
    assert search(result(batch, "anomaly").message) == []


def test_in_a_feeds_tie(ds, search):
    feed = {"key": ["id"], "newer_by": "at", "changes": {"column": "op", "delete": ["d"]}}
    ds.create("id int PRIMARY KEY, v text, at int", mode="upsert", **feed)
    ds.run(lines("op,id,v,at", f"c,{SECRET},a,{SECRET}"))
    batch = ds.check(lines("op,id,v,at", f"u,{SECRET},b,{SECRET}"), "b")
    assert search(result(batch, "ties")) == []


def test_in_a_folders_name(team, ds, search, tmp_path):
    ds.create("id int, v text")
    (tmp_path / f"export/v={SECRET}").mkdir(parents=True)
    (tmp_path / f"export/v={SECRET}/part-0.csv").write_text(lines("id,v", "1,a"))
    cli = Cli(team.server.address, tmp_path)
    cli.env["WAPGATE_TOKEN"] = team.tokens["writer"]
    cli("run", ds.name, f"export/v={SECRET}/part-0.csv", "--batch", "b")
    assert search(ds.get()) == []


@pytest.mark.parametrize("checks", [[], ["shrink: {max: 0.1}"]], ids=["rule", "check"])
def test_in_a_partition_that_shrinks(ds, search, checks):
    ds.create("id int, v text", *checks, mode="replace_partitions", partition_by=["v"])
    ds.run(lines("id,v", *[f"1,{SECRET}"] * 12))
    assert search(ds.check(lines("id,v", f"2,{SECRET}"), "b")) == []
    assert search(ds.publish(override_reason="meant")) == []


def test_in_rows_that_are_lost_or_repeated(ds, search):
    ds.sql("CREATE TABLE t (id int, v text); CREATE TABLE u (LIKE t)")
    ds.apply(ds.table("t"), ds.table("u", mode="replace"))
    ds.run({"t": ROW, "u": lines("id,v", *[f"{SECRET},a"] * 12)})
    assert sorted(blockers(ds.check({"t": ROW, "u": ROW}, "b"))) == ["loss", "repeat"]
    assert search(ds.rows()) == []


def test_in_a_parent_that_would_go(ds, search):
    ds.sql("CREATE TABLE t (id int, v text); CREATE TABLE child (id int)")
    ds.apply(
        ds.table("child", "relationships: {columns: [id], to: t}"), ds.table("t", mode="replace")
    )
    ds.run({"t": ROW, "child": lines("id", SECRET)})
    batch = ds.check({"t": lines("id,v", "1,a"), "child": lines("id", 1)}, "b")
    assert search(result(batch, "orphans")) == []


@pytest.mark.parametrize(
    "keys",
    [{"mode": "replace_partitions", "partition_by": ["id"]}, {"mode": "upsert", "key": ["id"]}],
    ids=["partition", "key"],
)
def test_in_older_data(ds, search, keys):
    ds.create("id int PRIMARY KEY, v text", **keys)
    ds.check(ROW, "b")
    ds.run(ROW + "1,a\n")
    with refused("NOT_FAST_FORWARD"):
        ds.publish()
    assert search(ds.rows()) == []


def test_in_the_reason_for_a_strategy(ds, search):
    ds.sql("CREATE TABLE t (id int, v text) PARTITION BY LIST (v)")
    ds.sql(f"CREATE TABLE t_{SECRET} PARTITION OF t FOR VALUES IN ('{SECRET}')")
    ds.sql(f"CREATE STATISTICS s ON id, v FROM t_{SECRET}")
    ds.apply(ds.table("t", mode="replace_partitions", partition_by=["v"]))
    published = ds.run(lines("id,v", *[f"1,{SECRET}"] * 50_000))
    assert search(published.publication.strategy_reason) == []


@pytest.mark.parametrize(
    "obstacle",
    [
        f"INSERT INTO t VALUES ({SECRET}, 'a')",
        *(RAISES.format(code, "INSERT") for code in ("P0001", "42501", "53100", "08000")),
    ],
    ids=["unique", "raised", "denied", "full", "broken"],
)
def test_in_the_databases_refusal_of_a_publication(ds, search, obstacle):
    ds.create("id int PRIMARY KEY, v text")
    ds.check(ROW, "b")
    ds.sql(obstacle)
    with pytest.raises(GateError) as raised:
        ds.publish()
    assert search(raised.value) == []


def test_in_the_refusal_of_an_override_and_of_a_rollback(ds, search):
    ds.create("id int, v text")
    ds.run(ROW, "b")
    ds.sql(RAISES.format("P0001", "DELETE").replace("BEFORE", "AFTER"))
    with pytest.raises(GateError) as raised:
        ds.rollback()
    ds.check(lines("id,v", f"x{SECRET},a"), "misfit")
    with refused("WRONG_STATE", SECRET):
        ds.publish("misfit", override_reason="why not")
    assert search(raised.value) == []


def test_in_a_download_that_breaks_off(team, ds, search):
    ds.create("id int, v text", "range: {column: id, max: 0}", format={"quote": "none"})
    rows = [(n, "v" * 300) for n in range(1, 2000)] + [(2000, f"{SECRET},")]
    block = [{"values": [{"int_value": n}, {"text_value": v}]} for n, v in rows]
    ds.check(pb.RowBlock(columns=["id", "v"], rows=block), "b")
    with pytest.raises(http.client.IncompleteRead):
        team.visitor("reviewer").get("/rows.csv", dataset=ds.name, id="b")
    assert "a download was broken off" in team.console.log()
    assert search(ds.failed_rows()) == []


def test_a_reader_still_gets_counts_and_what_the_contract_expects(team, ds, stack):
    ds.create("id int", "name: small, range: {column: id, max: 1}", LARGEST)
    whole = ds.check(numbered(3), "b")
    client = Client(team.server.address, team.tokens["reader"])
    stack.callback(client.close)
    seen = ds.through(client).get()
    assert (state(seen), seen.audit.tables) == ("REJECTED", whole.audit.tables)
    assert result(seen, "small").message == result(whole, "small").message
    assert result(seen, "largest").expected == result(whole, "largest").expected
    assert team.server.metric("wapgate_check_value", dataset=ds.name, check="small") == 2


def test_metrics_show_a_value_only_while_its_own_check_exports_it(team, ds):
    def scraped():
        return team.server.metric("wapgate_check_value", dataset=ds.name, check="largest")

    ds.create("id int", LARGEST)
    ds.check(numbered(3))
    assert scraped() is None
    ds.apply(ds.table("t", LARGEST + ", export_value: true"))
    assert scraped() == 3
    ds.apply(ds.table("t", LARGEST.replace("max", "min") + ", export_value: true"))
    assert scraped() is None
    ds.check(numbered(3, 2))
    assert scraped() == 2
    ds.apply(ds.table("t", LARGEST.replace("max", "min")))
    assert scraped() is None


def test_the_log_still_says_what_kind_of_error_it_was(team, ds):
    ds.create("id int, v text")
    ds.check(ROW, "b")
    ds.sql(RAISES.format("53100", "INSERT"))
    with refused("DATABASE_UNAVAILABLE"):
        ds.publish()
    last = json.loads([line for line in team.server.log().splitlines() if ds.name in line][-1])
    assert (last["reason"], last["sqlstate"]) == ("DATABASE_UNAVAILABLE", "53100")
