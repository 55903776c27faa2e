"""`wapgate exec`: a command writes the batch, and the gate audits and publishes it."""

import json
import signal
import sys

import pytest

from harness import pb, state, until

WRITER = """
import os, pathlib, signal, sys, time
import psycopg

url, sql, ending = sys.argv[1:]
if ending == "wait":
    signal.signal(signal.SIGINT, lambda *_: sys.exit(0))
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
with psycopg.connect(url, options="-c search_path=" + os.environ["WAPGATE_SCHEMA"]) as db:
    db.execute(sql)
print("the writer's output", flush=True)
with open("runs", "a") as runs:
    print(os.environ["WAPGATE_BATCH"], file=runs)
while ending == "wait" and not pathlib.Path("go").exists():
    time.sleep(0.02)
if ending == "crash":
    os.kill(os.getpid(), signal.SIGKILL)
sys.exit(7 if ending == "fail" else 0)
"""

GOOD = "CREATE TABLE IF NOT EXISTS t (id int); INSERT INTO t VALUES (1), (2)"
BAD = "CREATE TABLE t (id int); INSERT INTO t VALUES (1), (NULL)"


@pytest.fixture
def writer(cluster, ds, stack):
    role = cluster.create_role()
    cluster.admin.sql(f"GRANT {role} TO gate")
    ds.create("id int", "not_null: {column: id}", dataset={"writer_role": role})
    return stack.enter_context(ds.db.but(user=role))


@pytest.fixture
def line(ds, cli, writer):
    """Makes the arguments of an `exec` of batch b, whose command runs some SQL."""
    cli.file("writer.py", WRITER)
    command = [sys.executable, "writer.py", writer.url]

    def make(sql, *flags, ending="ok"):
        return ["exec", ds.name, "--batch", "b", *flags, "--", *command, sql, ending]

    yield make
    cli.file("go", "")


def runs(cli):
    path = cli.folder / "runs"
    return path.read_text().split() if path.exists() else []


def start_waiting(cli, line):
    process = cli.start(*line(GOOD, ending="wait"))
    until(lambda: runs(cli), "the command to have written")
    return process


def test_what_the_command_writes_is_published(ds, cli, line):
    output = cli(*line(GOOD + "; CREATE TABLE scratch ()", "--as-of", "2026-03-10")).stdout
    assert output.startswith("the writer's output\nPUBLISHED")
    assert "scratch: not in the contract" in output
    assert (ds.ids(), runs(cli)) == ([1, 2], ["b"])
    assert ds.get().as_of.ToJsonString() == "2026-03-10T00:00:00Z"


def test_json_is_alone_on_standard_output(cli, line):
    done = cli(*line(GOOD, "--json"))
    assert json.loads(done.stdout)["state"] == "BATCH_STATE_PUBLISHED"
    assert "the writer's output" in done.stderr


def test_the_command_gets_its_arguments_and_input_untouched(ds, cli, writer):
    words = ["$HOME", "a b", "", "[x,y]", "--json", "--", "*", "--help"]
    echo = "import sys; print(sys.argv[1:], sys.stdin.read()); sys.exit(1)"
    done = cli("exec", ds.name, "--", sys.executable, "-c", echo, *words, stdin=b"input", code=6)
    assert done.stdout == f"{words} input\n"


@pytest.mark.parametrize("flags", [[], ["--retry"]])
def test_a_published_batch_is_not_written_again(ds, cli, line, flags):
    cli(*line(GOOD))
    assert "a repeat" in cli(*line(GOOD, *flags)).stdout
    assert (ds.ids(), runs(cli)) == ([1, 2], ["b"])


def test_a_rejected_batch_needs_retry(ds, cli, line):
    assert f"wapgate exec {ds.name} --batch b --retry -- " in cli(*line(BAD), code=1).stdout
    assert "not_null_id" in cli(*line(GOOD), code=1).stdout
    assert (ds.ids(), len(runs(cli))) == ([], 1)
    cli(*line(GOOD, "--retry"))
    assert (ds.ids(), ds.get().attempt) == ([1, 2], 2)


def test_a_rejected_batch_can_be_corrected_in_its_schema(ds, cli, line, writer):
    report = cli(*line(BAD), code=1).stdout
    schema = ds.get().writer_schema
    assert schema in report
    writer.sql(f"UPDATE {schema}.t SET id = 5 WHERE id IS NULL")
    cli("audit", ds.name, "b")
    cli(*line(BAD))  # It has passed, so this only publishes it.
    assert (ds.ids(), len(runs(cli))) == ([1, 5], 1)


@pytest.mark.parametrize(
    ("ending", "cause"), [("fail", "exited with 7"), ("crash", "ended by signal 9")]
)
def test_a_failed_command_publishes_nothing(ds, cli, line, ending, cause):
    done = cli(*line(GOOD, "--json", ending=ending), code=6)
    assert cause in done.stderr and "Nothing was published" in done.stderr
    assert json.loads(done.stdout)["state"] == "BATCH_STATE_DISCARDED"
    assert "--retry" in cli(*line(GOOD), code=3).stderr
    assert (ds.ids(), len(runs(cli))) == ([], 1)
    cli(*line(GOOD, "--retry"))
    assert ds.ids() == [1, 2]


def test_a_command_that_does_not_exist(ds, cli, writer):
    done = cli("exec", ds.name, "--batch", "b", "--", "./no-such-program", code=6)
    assert "could not be started" in done.stderr
    assert state(ds.get()) == "DISCARDED"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interruption_discards_even_if_the_command_then_succeeds(ds, cli, line, number):
    if signal.getsignal(number) == signal.SIG_IGN:
        pytest.skip("the tests were started with this signal ignored")
    process = start_waiting(cli, line)
    process.send_signal(number)
    assert b"interrupted" in process.communicate()[1]
    assert (process.returncode, state(ds.get()), ds.ids()) == (6, "DISCARDED", [])


def test_a_repeat_takes_over_from_a_run_that_did_not_finish(ds, cli, line):
    first = start_waiting(cli, line)
    assert ds.get().writer_schema in cli("show", ds.name, "b").stdout
    cli(*line(GOOD))
    cli.file("go", "")
    assert b"taken over" in first.communicate()[1]
    assert (first.returncode, ds.ids(), ds.get().state) == (3, [1, 2], pb.BATCH_STATE_PUBLISHED)


def test_a_missing_table_is_refused(ds, cli, line):
    cli(*line("CREATE TABLE misnamed AS SELECT 1 AS id"), code=3)
    assert (state(ds.get()), ds.ids()) == ("STAGING", [])


def test_only_names_the_tables_that_the_command_writes(ds, cli, line, writer):
    ds.sql("CREATE TABLE u AS SELECT 5 AS id")
    tables = [ds.table("t", "not_null: {column: id}"), ds.table("u", mode="replace")]
    ds.apply(*tables, writer_role=writer.settings["user"])
    assert "no table 'v'" in cli(*line(GOOD, "--only", "t,v"), code=2).stderr
    assert "--retry --only t -- " in cli(*line(BAD, "--only", "t"), code=1).stdout
    report = cli(*line("CREATE TABLE t AS TABLE u", "--only", "t", "--retry")).stdout
    assert "u: as served" in report
    assert (ds.ids(), ds.ids("u")) == ([5], [5])


def test_the_contract_must_name_a_writer(ds, cli):
    ds.create("id int")
    assert "writer_role" in cli("exec", ds.name, "--", "touch", "ran", code=3).stderr
    assert not (cli.folder / "ran").exists()


@pytest.mark.parametrize("rest", [[], ["--"], ["true"]])
def test_the_command_follows_two_dashes(cli, rest):
    assert "wapgate exec --help" in cli("exec", "shop", *rest, code=2).stderr
