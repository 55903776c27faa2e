"""CheckContract audits rows against a contract that is not stored, and leaves nothing behind."""

import signal
from pathlib import Path
from xml.etree import ElementTree

import pytest

from harness import (
    Upload,
    blockers,
    lines,
    numbered,
    refused,
    result,
    state,
    statuses,
    until,
)

POSITIVE = "range: {column: id, min: 1}"
ID = [{"name": "id", "type": "int"}]


def traces(ds):
    """All that a trial could leave in the database, beside its event."""
    records = [
        ds.db.value(f"SELECT count(*) FROM wapgate.{table}")
        for table in ("datasets", "contracts", "targets", "batches", "audits", "signal_log")
    ]
    sequences = """SELECT sequencename, last_value FROM pg_sequences
        WHERE sequencename !~ 'sweeps|event_log' ORDER BY schemaname, sequencename"""
    made = "SELECT relname FROM pg_class WHERE relname ~ '^wapgate_b1000000'"
    return records, ds.sql(sequences), ds.sql(made), ds.db.dump(ds.schema)


def test_a_trial_gives_the_audits_verdict_and_leaves_nothing(ds, server):
    ds.create("id int, n serial, m int GENERATED ALWAYS AS IDENTITY")
    ds.run(numbered(2))
    note = {"name": "note", "type": "text"}
    contract = ds.contract(
        ds.table(
            "t",
            POSITIVE + ", on_fail: quarantine",
            "unique: {columns: [id]}",
            "unique: {columns: [n]}",
            "null_rate: {column: note, max: 0.4}, scope: result",
            columns=[note],
            bad_rows="quarantine",
            max_quarantined="100%",
        ),
        ds.table("fresh", "relationships: {columns: [id], to: t}", columns=ID),
    )
    data = {"t": lines("id,note", "2,a", "3,b", "0,c", "x,d"), "fresh": lines("id", 1, 3, 7)}
    before = traces(ds)
    tried = ds.trial(contract, data)
    assert traces(ds) == before
    assert server.metric("wapgate_audits_total", dataset=ds.name) == 1
    assert tried.trial and blockers(tried) == ["unique_id", "null_rate_note", "relationships_id"]
    ds.client.call("ApplyContract", yaml=contract)
    assert list(ds.check(data).audit.results) == list(tried.audit.results)


def test_under_the_signal_pattern_the_rows_count_as_served(ds):
    cap = "name: cap, sql: {query: 'SELECT FROM {{ served }} HAVING count(*) > 2'}"
    checks = [cap, "unique: {columns: [id]}", "row_count: {max: 3}, scope: result"]
    ds.create("id int", *checks, dataset={"pattern": "signal"})
    ds.load(numbered(1), "first")
    tried = ds.trial(ds.contract(ds.table("t", *checks), pattern="signal"), numbered(2))
    assert blockers(tried) == ["cap", "unique_id"] and not tried.HasField("publication")
    assert list(ds.load(numbered(2)).batch.audit.results) == list(tried.audit.results)


def test_a_trial_holds_up_no_reader_or_writer(ds, stack):
    ds.create("id int")
    contract = ds.contract(ds.table("t", columns=[{"name": "more", "type": "int"}]))
    first = {"trial": {"yaml": contract}, "header": {}, "data": b"id,more\n1,1\n"}
    upload = stack.enter_context(Upload(ds.client, "CheckContract", **first))
    held = "SELECT count(*) FROM pg_locks WHERE relation = 't'::regclass"
    until(lambda: ds.db.value(held), "the trial to read the table")
    ds.run(numbered(1))
    assert state(upload.finish().batch) == "PASSED"


def test_what_would_step_another_sequence_is_refused(ds):
    ds.sql("CREATE SEQUENCE s")
    ds.create("id int, code text DEFAULT 'n' || nextval('s')")
    plain = ds.contract(ds.table("t"))
    assert state(ds.trial(plain, lines("id,code", "1,a"))) == "PASSED"
    with refused("DATABASE_REFUSED", "default of column 'code'"):
        ds.trial(plain, numbered(1))
    query = f"SELECT id, nextval('{ds.schema}.s')::text AS code FROM {{{{ input }}}}"
    shaped = ds.contract(ds.table("t", input={"columns": ID, "transform": query}))
    assert "writes" in result(ds.trial(shaped, numbered(1)), "transform").message
    assert ds.db.value("SELECT is_called FROM s") is False


def test_a_waiting_batch_is_tried_and_left_as_it_was(ds):
    ds.create("id int", POSITIVE, bad_rows="quarantine", max_quarantined="100%")
    rejected = ds.check(lines("id", 0, 1, "x"), "b")
    keys = {"bad_rows": "quarantine", "max_quarantined": "100%"}
    more = {"name": "more", "type": "int"}
    looser = ds.table("t", "range: {column: id, min: 0}", **keys)
    looser["columns"] = [more | {"optional": True}]
    tried = ds.trial(ds.contract(looser), batch_id="b")
    assert statuses(tried) == {"bad_rows": "WARNED", "range_id": "PASSED"}
    assert result(tried, "bad_rows") == result(rejected, "bad_rows")
    assert tried.as_of == rejected.as_of and ds.get() == rejected
    with refused("COLUMNS_CHANGED", "'more'"):
        ds.trial(ds.contract(ds.table("t", columns=[more], **keys)), batch_id="b")
    ds.run(numbered(1), "served")
    with refused("WRONG_STATE", "served"):
        ds.trial(ds.contract(ds.table("t")), batch_id="served")


def test_an_outside_writers_tables_are_tried_as_they_are(ds):
    ds.create("id int", dataset={"writer_role": "gate"})
    schema = ds.send([], open_schema=True).batch.writer_schema
    ds.sql(f"CREATE TABLE {schema}.t AS SELECT 0 AS id, 1 AS more")
    wider = ds.table("t", POSITIVE, columns=[{"name": "more", "type": "int"}])
    assert blockers(ds.trial(ds.contract(wider), batch_id="b")) == ["range_id"]
    assert state(ds.get()) == "STAGING"


def test_served_rows_are_tried_as_a_first_batch(ds):
    ds.create("id int")
    for rows in ([1, 2], [3], [0, 0]):
        ds.run(lines("id", *rows))
    table = ds.table("t", POSITIVE, "unique: {columns: [id]}", "volume: {max_ratio: 1}")
    table["input"] = {"columns": ID, "transform": "SELECT 9 AS id FROM {{ input }}"}
    tried = ds.trial(ds.contract(table), served=True)
    assert statuses(tried) == {"range_id": "FAILED", "unique_id": "FAILED", "volume": "SKIPPED"}
    assert [each.failures for each in tried.audit.results[:2]] == [2, 2]
    table.pop("input")
    assert "volume" in blockers(ds.trial(ds.contract(table), numbered(3, 10)))


def test_a_contract_that_apply_would_refuse_is_refused(ds):
    ds.create("id int")
    with refused("INVALID_CONTRACT", "line ", "'nope'"):
        ds.trial(ds.contract(ds.table("t", "not_null: {column: nope}")), numbered(1))
    with refused("INVALID_CONTRACT", "belongs to dataset"):
        ds.trial(ds.contract(ds.table("t"), dataset="other"), served=True)
    with refused("BATCH_INCOMPLETE", "no part for table u"):
        ds.trial(ds.contract(ds.table("t"), ds.table("u", columns=ID)), {"t": numbered(1)})


def test_the_command_has_the_usual_report_and_exit_codes(ds, cli):
    contract = cli.file("c.yaml", ds.contract(ds.table("t", POSITIVE, columns=ID)))
    assert cli("check", contract, "-", stdin=b"id\n1\n").stdout.startswith("PASSED")
    bad = cli("check", contract, cli.file("bad.csv", "id\n0\n"), "--junit", "out.xml", code=1)
    assert "range_id" in bad.stdout and "Next:" not in bad.stdout
    assert ElementTree.parse(cli.folder / "out.xml").getroot().get("failures") == "1"
    assert "line 2" in cli("check", contract, cli.file("x.csv", "id\nx\n"), code=1).stdout
    assert "c.yaml: line" in cli("check", cli.file("c.yaml", "tables: 1"), "x.csv", code=2).stderr


@pytest.fixture
def offline(ds, cli):
    """Settings that a throw-away server must not follow."""
    cli.env |= {"WAPGATE_SERVER": "127.0.0.1:1", "WAPGATE_DATABASE_URL": ds.db.url}
    link = "relationships: {columns: [id], to: public.parent}"
    cli.file("c.yaml", ds.contract(ds.table("t", link, columns=ID)))
    return ["check", "c.yaml", cli.file("t.csv", numbered(2)), "--local", "--setup", "setup.sql"]


def test_local_starts_a_server_of_its_own(cli, offline):
    cli.file("setup.sql", "CREATE TABLE parent (id int);\nCOPY parent FROM stdin;\n1\n\\.\n")
    assert "1 of 2 rows offends" in cli(*offline, code=1).stdout
    cli.file("setup.sql", "SELECT 1;\nCREATE TABEL parent ();")
    assert "setup.sql:2" in cli(*offline, code=2).stderr


def test_a_killed_command_leaves_no_server(cli, offline):
    cli.file("setup.sql", "\\echo :HOST\nSELECT pg_sleep(60);")
    with cli.start(*offline) as command:
        folder = Path(command.stderr.readline().decode().strip())
        assert (folder / "PG_VERSION").exists()
        command.send_signal(signal.SIGKILL)
    until(lambda: not folder.parent.exists(), "the folder to go")
