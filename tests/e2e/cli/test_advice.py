"""Each command that the command line suggests is taken from its output, and run in a shell."""

import gzip
import os
import re
import socket
import subprocess
import sys

import pytest

from harness import Cli, background, lines, make_certificate, numbered, pb, state, until
from harness.paths import CLI

POSITIVE = "name: positive, range: {column: id, min: 0}"

WRITER = """
import os, sys, psycopg

url, table = sys.argv[1:]
with psycopg.connect(url, options="-c search_path=" + os.environ["WAPGATE_SCHEMA"]) as db:
    db.execute(f"CREATE TABLE {table} AS SELECT {open('value').read()} AS id")
"""


@pytest.fixture(autouse=True)
def contract(ds, cli):
    ds.create("id int", POSITIVE)
    cli.file("good.csv", numbered(2))
    cli.file("other.csv", numbered(1, start=7))
    cli.file("bad.csv", lines("id", 1, -42))
    cli.file("misfit.csv", lines("id", "seven"))


def steps(done):
    """The purpose and the command of each suggestion."""
    _, _, suggested = (done.stdout + done.stderr).partition("Next:\n")
    return re.findall(r"^  (.*?) *(wapgate .*)$", suggested, re.MULTILINE)


def follow(cli, done, purpose, code=0, **words):
    """Runs the first suggestion with this purpose and those that go on from it, filling in `words`.

    The last must exit with `code`.
    """
    suggested = steps(done)
    starts = [at for at, (said, _) in enumerate(suggested) if purpose in said]
    assert starts, f"nothing is suggested for {purpose!r}:\n{done.stdout}{done.stderr}"
    chain = [suggested[starts[0]][1]]
    for said, command in suggested[starts[0] + 1 :]:
        if not said.startswith("then"):
            break
        chain.append(command)
    script = "\n".join(chain)
    for word, value in words.items():
        assert word in script
        script = re.sub(rf"\b{word}\b(\.\.\.)?", value, script)
    env = cli.env | {"PATH": f"{CLI.parent}:{cli.env['PATH']}"}
    ran = subprocess.run(
        ["bash", "-ec", script], cwd=cli.folder, env=env, capture_output=True, text=True
    )
    assert ran.returncode == code, f"{script}\n{ran.stdout}{ran.stderr}"
    return ran


def offers(done, text):
    return any(text in command for _, command in steps(done))


def two_tables(ds, **keys):
    ds.sql("CREATE TABLE u (id int)")
    ds.apply(ds.table("t", POSITIVE), ds.table("u"), **keys)


# From a contract to a publication.


def test_a_missing_dataset_leads_to_its_first_batch(ds, cli):
    name = ds.name + "_new"
    ds.sql("CREATE TABLE u (id int)")
    cli.file("c.yaml", ds.contract(ds.table("u"), dataset=name))
    missing = cli("run", name, "good.csv", code=3)
    assert ds.name in follow(cli, missing, "see the datasets").stdout
    follow(cli, follow(cli, missing, "add one", CONTRACT="c.yaml"), "", FILE="good.csv")
    assert ds.ids("u") == [1, 2]


def test_show_suggests_a_file_for_each_table(ds, cli):
    two_tables(ds)
    follow(cli, cli("show", ds.name), "", FILE="good.csv")
    assert ds.ids() == ds.ids("u") == [1, 2]


@pytest.mark.parametrize("batch", ["b", "-it's $a day"])
def test_each_step_leads_to_the_next(ds, cli, batch):
    staged = cli("stage", ds.name, "good.csv", f"--batch={batch}")
    follow(cli, follow(cli, staged, "check it"), "publish it")
    assert state(ds.get(batch)) == "PUBLISHED"


def test_publishing_too_early_leads_to_the_audit(ds, cli):
    ds.stage(numbered(1))
    follow(cli, cli("publish", ds.name, "b", code=3), "check it")


def test_what_is_not_found_leads_to_a_list(ds, cli):
    ds.check(numbered(1), "monday")
    assert "monday" in follow(cli, cli("show", ds.name, "x", code=3), "see the batches").stdout
    no_check = cli("rows", ds.name, "monday", "x", code=3)
    assert "positive" in follow(cli, no_check, "see the checks").stdout


def test_a_generation_is_explained_wherever_it_is_printed(ds, cli):
    explained = "generation 1 (counts the dataset's publications and rollbacks)"
    assert explained in cli("run", ds.name, "good.csv").stdout
    assert explained in cli("show", ds.name).stdout.splitlines()[0]
    assert explained in cli("wait", ds.name, "--after", "0").stdout
    assert "GENERATION counts" in cli("list", "--help").stdout


def test_tap_is_spelt_out(ds, cli):
    ds.apply(ds.table("t"), pattern="tap")
    assert "pattern tap (Transform-Audit-Publish)" in cli("show", ds.name).stdout
    assert "tap (Transform-Audit-Publish" in cli("list", "--help").stdout


def test_wrong_usage_leads_to_the_help(cli):
    (command,) = re.findall(r"`wapgate (.*)`", cli("run", code=2).stderr)
    assert "Examples" in cli(*command.split()).stdout


def test_suggestions_reach_the_server_as_the_command_did(ds, cli, replica):
    certificate, key = make_certificate(cli.folder, "gate")
    made = cli.json("token", "etl", "--role", "writer", "--datasets", ds.name)
    cli.file("token", made["token"])
    tokens = cli.folder / cli.file("tokens", made["entry"])
    guarded = replica(tokens_file=tokens, tls_cert=certificate, tls_key=key)
    remote = Cli("", cli.folder)
    stage = ["stage", ds.name, "good.csv", "--server", guarded.address, "--tls-ca", "gate.crt"]
    assert "--token-file" in remote(*stage, code=3).stderr
    follow(remote, follow(remote, remote(*stage, "--token-file", "token"), "check"), "publish")
    assert ds.ids() == [1, 2]


def test_a_run_that_found_no_server_is_repeated_with_its_id(ds, cli, server):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        cli.env["WAPGATE_SERVER"] = f"127.0.0.1:{unused.getsockname()[1]}"
        failed = cli("run", ds.name, "good.csv", "--batch=-b", code=4)
    cli.env["WAPGATE_SERVER"] = server.address
    follow(cli, failed, "repeat it safely")
    assert state(ds.get("-b")) == "PUBLISHED"


def test_a_run_that_met_a_busy_server_is_repeated_with_its_id(ds, cli, replica):
    busy = replica(max_uploads=1)
    remote = Cli(busy.address, cli.folder)
    with ds.through(busy.client).begin_upload("id\n", "slow") as slow:
        failed = remote("run", ds.name, "good.csv", code=4)
        slow.finish(b"9\n")
    assert "It is safe to repeat the command" in failed.stderr
    (batch,) = re.findall(r"^batch (\S+)$", failed.stderr, re.MULTILINE)
    follow(remote, failed, "with the same id")
    assert "a repeat" in follow(remote, failed, "with the same id").stdout
    assert (state(ds.get(batch)), ds.ids()) == ("PUBLISHED", [1, 2])


def test_a_wait_goes_on_where_it_timed_out(ds, cli):
    timed_out = cli("wait", ds.name, "--timeout", "1s", code=4)
    ds.run(numbered(1), "monday")
    (command,) = re.findall(r": wapgate (.*)", timed_out.stderr)
    assert "monday" in cli(*command.split()).stdout


# Rejections.


def test_a_rejected_batch_is_inspected_and_corrected(ds, cli):
    rejected = cli("run", ds.name, "bad.csv", "--as-of", "2024-01-02", code=1)
    assert "-42" in follow(cli, rejected, "see the rows").stdout
    cli.file("bad.csv", numbered(2))
    follow(cli, rejected, "once corrected")
    (batch,) = ds.call("ListBatches").batches
    assert (batch.attempt, batch.as_of.ToJsonString()) == (2, "2024-01-02T00:00:00Z")


def test_a_report_suggests_every_table_and_part_again(ds, cli):
    two_tables(ds)
    cli("run", ds.name, "t=good.csv", "t=bad.csv", "u=good.csv", "--batch", "b", code=1)
    shown = cli("show", ds.name, "b")
    assert offers(shown, "t=FILE... u=FILE")
    follow(cli, shown, "once corrected", FILE="good.csv")
    assert ds.ids() == ds.ids("u") == [1, 2]


@pytest.mark.parametrize("stage", ["input", "output"])
def test_a_failed_check_is_overridden(ds, cli, stage):
    if stage == "input":
        ds.apply(ds.table("t", input={"max_bytes": 1}))
    follow(cli, cli("run", ds.name, "bad.csv", code=1), "false alarm", REASON="known")
    assert ds.ids() == [-42, 1]


@pytest.mark.parametrize(
    ("rule", "keys", "data"),
    [
        ("input", {}, lines("id", "seven")),
        ("upsert_key", {"mode": "upsert", "key": ["id"]}, lines("id", 1, 1)),
        ("constraints", {}, lines("id", 500)),
    ],
)
def test_no_override_is_offered_for_a_rule_that_none_waives(ds, cli, rule, keys, data):
    ds.sql("ALTER TABLE t ADD PRIMARY KEY (id), ADD CHECK (id < 100)")
    ds.apply(ds.table("t", **keys))
    rejected = cli("run", ds.name, cli.file("f.csv", data), "--batch", "b", code=1)
    assert f"FAILED   {rule}" in rejected.stdout
    overridden = cli("publish", ds.name, "b", "--override", "known", code=3)
    assert not offers(rejected, "--override") and not offers(overridden, "--override")
    follow(cli, overridden, "corrected", FILE="good.csv")
    assert ds.ids() == [1, 2]


@pytest.mark.parametrize(
    ("table", "mend"),
    [
        ("(id int) PARTITION BY RANGE (id)", "CREATE TABLE rest PARTITION OF u DEFAULT"),
        ("(id int REFERENCES parents)", "INSERT INTO parents VALUES (1), (2)"),
    ],
    ids=["partition", "parent"],
)
def test_rows_that_only_the_table_refused_are_published_once_it_is_mended(ds, cli, table, mend):
    ds.sql(f"CREATE TABLE parents (id int PRIMARY KEY); CREATE TABLE u {table}")
    ds.apply(ds.table("u"))
    rejected = cli("run", ds.name, "good.csv", "--batch", "b", code=1)
    ds.sql(mend)
    follow(cli, rejected, "served table is mended")
    assert (ds.ids("u"), ds.get().attempt) == ([1, 2], 1)


def test_the_rows_that_the_table_refuses_are_listed(ds, cli):
    ds.sql("ALTER TABLE t ADD CHECK (id <> 7)")
    assert "7" in follow(cli, cli("run", ds.name, "other.csv", code=1), "see the rows").stdout


def test_no_rows_are_offered_for_groups_that_fail(ds, cli):
    ds.apply(ds.table("t", "row_count: {min: 2}, group_by: [id]"))
    assert not offers(cli("run", ds.name, "good.csv", code=1), "wapgate rows")


def test_quarantined_rows_are_listed(ds, cli):
    ds.apply(ds.table("t", POSITIVE + ", on_fail: quarantine", max_quarantined="50%"))
    ds.stage(lines("id", 1, -42))
    passed = cli("audit", ds.name, "b")
    assert "-42" in follow(cli, passed, "see the rows").stdout
    assert "-42" in follow(cli, follow(cli, passed, "publish it"), "quarantined rows").stdout


def test_every_row_is_offered_only_while_it_is_staged(ds, cli):
    ds.check(lines("id", 4711), "b")
    assert "4711" in follow(cli, cli("rows", ds.name, "b"), "every staged row").stdout
    ds.publish()
    assert not steps(cli("rows", ds.name, "b"))


# The patterns that load in one call.


@pytest.mark.parametrize(
    ("pattern", "keys"), [("tap", {}), ("signal", {"input": {"max_bytes": 7}})]
)
def test_a_load_that_left_only_its_report_can_only_be_sent_again(ds, cli, pattern, keys):
    ds.apply(ds.table("t", POSITIVE, **keys), pattern=pattern)
    ran = cli("run", ds.name, "bad.csv", "--batch", "b", code=1)
    audited = cli("audit", ds.name, "b", code=1)
    for done in (ran, audited, cli("show", ds.name)):
        assert [purpose for purpose, _ in steps(done)] == ["once corrected"]
    follow(cli, audited, "once corrected", FILE="good.csv")


@pytest.mark.parametrize("way", ["take it out", "false alarm"])
def test_a_served_rejection_is_found_and_settled(ds, cli, way):
    ds.apply(ds.table("t", POSITIVE), pattern="signal")
    cli("run", ds.name, "bad.csv", "--batch", "monday", code=1)
    assert "monday" in follow(cli, cli("run", ds.name, "other.csv"), "holds the signal").stdout
    shown = cli("show", ds.name, "monday")
    assert "-42" in follow(cli, shown, "see the rows").stdout
    follow(cli, shown, way, **({"FILE": "good.csv"} if way == "take it out" else {"REASON": "ok"}))
    assert ds.ids() == ([1, 2, 7] if way == "take it out" else [-42, 1, 7])


def test_a_served_rejection_is_rolled_back_before_its_retry(ds, cli):
    ds.apply(ds.table("t", POSITIVE), pattern="signal")
    cli("run", ds.name, "bad.csv", "--batch", "b", code=1)
    follow(cli, cli("run", ds.name, "good.csv", "--batch", "b", "--retry", code=3), "replaces")
    assert ds.ids() == [1, 2]


def test_stage_gives_way_to_run(ds, cli):
    ds.apply(ds.table("t"), pattern="tap")
    follow(cli, cli("stage", ds.name, "good.csv", "--part", "p", code=3), "pattern")
    assert ds.ids() == [1, 2]


def test_a_load_that_lacks_a_table_is_run_with_all(ds, cli):
    two_tables(ds, pattern="tap")
    follow(cli, cli("run", ds.name, "t=good.csv", code=3), "every table", FILE="good.csv")
    assert ds.ids("u") == [1, 2]


# An id that is in use.


@pytest.mark.parametrize("flags", [[], ["--retry"]])
def test_a_published_id_gives_way_to_a_new_one(ds, cli, flags):
    ds.run(numbered(2), "b")
    refusal = cli("run", ds.name, "other.csv", "--batch", "b", *flags, code=3)
    assert "--retry" not in refusal.stderr
    assert "PUBLISHED" in follow(cli, refusal, "see the batch").stdout
    follow(cli, refusal, "new data", NEW_ID="c")
    assert ds.ids() == [1, 2, 7]


@pytest.mark.parametrize("held", ["STAGING", "PASSED", "REJECTED", "DISCARDED", "ROLLED_BACK"])
def test_an_unpublished_batch_is_replaced(ds, cli, held):
    ds.stage(lines("id", -1 if held == "REJECTED" else 1))
    taken = {"STAGING": [], "DISCARDED": [ds.discard]}
    taken["ROLLED_BACK"] = [ds.audit, ds.publish, ds.rollback]
    for step in taken.get(held, [ds.audit]):
        step()
    assert state(ds.get()) == held
    follow(cli, cli("run", ds.name, "other.csv", "--batch", "b", code=3), "replaces")
    assert ds.ids() == [7]


@pytest.mark.parametrize("flags", [[], ["--part", "2", "--as-of", "2024-01-02"]])
def test_a_conflicting_part_is_added_under_another_name(ds, cli, flags):
    ds.stage(numbered(2))
    conflict = cli("stage", ds.name, "other.csv", "--batch", "b", *flags, code=3)
    follow(cli, conflict, "another part", NEW_NAME="late")
    assert ds.get().rows == 3


def test_a_published_batch_is_taken_out_and_sent_again(ds, cli):
    ds.run(numbered(2), "b")
    follow(cli, cli("discard", ds.name, "b", code=3), "take it out")
    follow(cli, cli("publish", ds.name, "b", code=3), "send it again", FILE="other.csv")
    assert ds.ids() == [7]


# A batch that has been overtaken.


def test_an_outdated_audit_is_repeated(ds, cli):
    ds.check(numbered(2), "b")
    ds.apply(ds.table("t"))
    follow(cli, follow(cli, cli("publish", ds.name, "b", code=3), "check it again"), "publish it")


def test_a_batch_with_outdated_columns_is_staged_again(ds, cli):
    ds.stage(numbered(2))
    ds.sql("ALTER TABLE t ALTER id TYPE bigint")
    follow(cli, cli("audit", ds.name, "b", code=3), "stage it again", FILE="good.csv")
    assert ds.ids() == [1, 2]


@pytest.mark.parametrize(("late", "flags"), [(5, []), (-5, ["--override", "it's known"])])
def test_a_late_replace_is_rebased(ds, cli, late, flags):
    ds.apply(ds.table("t", POSITIVE, mode="replace"))
    ds.check(lines("id", late), "b")
    ds.run(numbered(2))
    follow(cli, cli("publish", ds.name, "b", *flags, code=3), "all the same")
    assert ds.ids() == [late]


def test_a_late_load_is_rebased(ds, cli):
    ds.apply(ds.table("t", mode="replace"), pattern="tap")
    uploading = """SELECT count(*) FROM pg_stat_activity JOIN pg_locks USING (pid)
                   WHERE relation = 'wapgate.batches'::regclass AND mode = 'RowExclusiveLock'
                   AND xact_start < clock_timestamp() - interval '0.3 s'"""
    late = cli.folder / "late.csv"
    os.mkfifo(late)
    overtaken = background(cli, "run", ds.name, "late.csv", "--batch", "b", code=3)
    with late.open("w") as pipe:
        print("id\n5", file=pipe, flush=True)
        until(lambda: ds.db.value(uploading), "the late load to begin")
        ds.load(numbered(2), "newer")
    refusal = overtaken.result()
    assert offers(refusal, "--rebase") and not offers(refusal, "wapgate publish")
    assert ds.ids() == [1, 2]

    late.unlink()
    cli.file("late.csv", lines("id", 5))
    follow(cli, refusal, "all the same")
    assert ds.ids() == [5]


# A batch that is not whole.


@pytest.mark.parametrize("way", ["repeat", "send the part", "start over"])
def test_a_file_that_is_cut_short_keeps_its_batch_from_the_table(ds, cli, way):
    ds.apply(ds.table("t", mode="replace"))
    ds.run(numbered(1, start=99))
    whole = gzip.compress(numbered(1, start=3).encode())
    cut = cli("run", ds.name, "good.csv", cli.file("b.csv.gz", whole[:-9]), "--batch", "b", code=1)
    incomplete = cli("audit", ds.name, "b", code=3)
    cli("publish", ds.name, "b", code=3)
    assert ds.ids() == [99]
    assert "waiting for 1 part" in cli("show", ds.name, "b").stdout

    cli.file("b.csv.gz", whole)
    if way == "repeat":
        follow(cli, cut, "whole copy")
    elif way == "start over":
        follow(cli, incomplete, "start over", FILE="good.csv b.csv.gz")
    else:
        follow(cli, incomplete, "part 2", FILE="b.csv.gz")
        follow(cli, follow(cli, incomplete, "all parts are whole"), "publish it")
    assert ds.ids() == [1, 2, 3]


@pytest.mark.parametrize("rows", [1, 300_000], ids=["small", "large"])
def test_a_part_whose_file_is_cut_short_stays_open(ds, cli, rows):
    ds.apply(ds.table("t", mode="replace"))
    ds.run(numbered(1, start=0))
    whole = gzip.compress(numbered(rows, start=3).encode(), 1)
    cli("stage", ds.name, "good.csv", "--batch", "b", "--part", "p1")
    cli.file("cut.csv.gz", whole[:-9])
    cut = cli("stage", ds.name, "cut.csv.gz", "--batch", "b", "--part", "p2", code=1)
    assert "not a whole gzip file" in cut.stderr
    assert "p2" in cli("audit", ds.name, "b", code=3).stderr
    cli("publish", ds.name, "b", code=3)
    assert ds.ids() == [0]

    cli.file("cut.csv.gz", whole)
    follow(cli, follow(cli, follow(cli, cut, "whole copy"), "check it"), "publish it")
    assert ds.ids() == list(range(1, rows + 3))


def test_a_first_file_that_is_cut_short_is_run_again_under_its_id(ds, cli):
    whole = gzip.compress(numbered(1, start=3).encode())
    cut = cli("run", ds.name, cli.file("a.csv.gz", whole[:-9]), "good.csv", "--batch", "b", code=1)
    assert "waiting for 2 parts" in cli("show", ds.name, "b").stdout
    cli.file("a.csv.gz", whole)
    follow(cli, cut, "whole copy")
    assert ds.ids() == [1, 2, 3]


def test_a_file_that_cannot_be_opened_leaves_no_part(ds, cli):
    cli("stage", ds.name, "good.csv", "--batch", "b", "--part", "p1")
    cli("stage", ds.name, "missing.csv", "--batch", "b", "--part", "p2", code=2)
    assert [part.name for part in ds.get().parts] == ["p1"]


def test_parts_behind_a_refused_one_never_arrived(ds, cli):
    rejected = cli("run", ds.name, "misfit.csv", "good.csv", "--batch", "b", code=1)
    shown = cli("show", ds.name, "b").stdout
    assert "in flight" not in shown and "wapgate stage" not in shown
    cli.file("misfit.csv", numbered(1, start=7))
    follow(cli, rejected, "once corrected")
    assert ds.ids() == [1, 2, 7]


def test_a_missing_table_is_sent(ds, cli):
    two_tables(ds)
    incomplete = cli("run", ds.name, "t=good.csv", code=3)
    follow(cli, follow(cli, incomplete, "send u", FILE="other.csv"), "publish it")
    assert (ds.ids(), ds.ids("u")) == ([1, 2], [7])


@pytest.mark.parametrize("whole", [True, False])
def test_a_retry_that_lacks_a_part_is_completed_or_counted(ds, cli, whole):
    cli("stage", ds.name, "other.csv", "--batch", "b", "--part", "p1")
    refusal = cli("stage", ds.name, "misfit.csv", "--batch", "b", "--part", "p2", code=1)
    cli.file("misfit.csv", numbered(2))
    incomplete = follow(cli, follow(cli, refusal, "once corrected"), "check it", code=3)
    if whole:
        assert offers(incomplete, "--expect-parts 1")
        passed = follow(cli, incomplete, "whole as it is")
    else:
        added = follow(cli, incomplete, "missing part", FILE="other.csv", NAME="p1")
        passed = follow(cli, added, "check it")
    follow(cli, passed, "publish it")
    assert ds.ids() == ([1, 2] if whole else [1, 2, 7])


# Hints that name a flag.


@pytest.mark.parametrize("listed", ["datasets", "batches"])
def test_a_higher_limit_lists_the_rest(ds, cli, listed):
    if listed == "datasets":
        ds.sql("CREATE TABLE u (id int)")
        ds.apply(ds.table("u"), dataset=ds.name + "_b")
        command, names = ["list"], [ds.name + " ", ds.name + "_b"]
    else:
        command, names = ["list", ds.name], ["monday", "tuesday"]
        for name in names:
            ds.stage(numbered(1), name)
    cut = cli(*command, "--limit", "1").stdout
    assert "raise --limit" in cut and not all(name in cut for name in names)
    whole = cli(*command, "--limit", "10000").stdout
    assert "raise --limit" not in whole and all(name in whole for name in names)


@pytest.mark.parametrize(
    ("hint", "flags"), [("raise --limit", ["--limit", "101"]), ("get all with --csv", ["--csv"])]
)
def test_rows_past_the_limit_are_reached(ds, cli, hint, flags):
    offenders = range(-1101, -1000)
    ds.check(lines("id", *offenders), "b")
    assert hint in cli("rows", ds.name, "b").stderr
    whole = cli("rows", ds.name, "b", *flags)
    assert whole.stderr == "" and all(str(value) in whole.stdout for value in offenders)


def test_json_gives_the_rows_that_the_contracts_encoding_cannot_spell(ds, cli):
    ds.sql("ALTER TABLE t ADD city text")
    ds.apply(ds.table("t", POSITIVE, format={"encoding": "latin1"}))
    row = {"values": [{"int_value": -1}, {"text_value": "東京"}]}
    ds.check(pb.RowBlock(columns=["id", "city"], rows=[row]), "b")
    assert "Try --json" in cli("rows", ds.name, "b", "--csv", code=3).stderr
    (listed,) = cli.json("rows", ds.name, "b")["rows"]
    assert listed["values"][1] == {"text_value": "東京"}


# Commands that write SQL.


@pytest.fixture
def write(ds, cli):
    """Runs an `exec` of batch b, whose command creates a table with one value."""
    ds.apply(ds.table("t", POSITIVE), writer_role=ds.db.settings["user"])
    cli.file("writer.py", WRITER)

    def run(value, code, table="t"):
        cli.file("value", value)
        command = [sys.executable, "writer.py", ds.db.url, table]
        return cli("exec", ds.name, "--batch", "b", "--", *command, code=code)

    return run


@pytest.mark.parametrize(("value", "code", "purpose"), [("-1", 1, "afresh"), ("(", 6, "id again")])
def test_a_writer_runs_again(ds, cli, write, value, code, purpose):
    failed = write(value, code)
    cli.file("value", "1")
    follow(cli, failed, purpose)
    assert ds.ids() == [1]


@pytest.mark.parametrize(
    ("table", "code", "mend"),
    [("t", 1, "UPDATE {}.t SET id = 1"), ("x", 3, "CREATE TABLE {}.t AS SELECT 1 AS id")],
)
def test_a_writers_schema_is_corrected_in_place(ds, cli, write, table, code, mend):
    failed = write("-1", code, table)
    ds.sql(mend.format(ds.get().writer_schema))
    follow(cli, follow(cli, failed, "its schema"), "publish it")
    assert ds.ids() == [1]


def test_exec_without_a_writer_role_gives_way_to_files(ds, cli):
    follow(cli, cli("exec", ds.name, "--", "true", code=3), "files instead", FILE="good.csv")
    assert ds.ids() == [1, 2]
