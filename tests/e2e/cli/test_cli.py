"""The command line: its verbs, its reports and its exit codes."""

import gzip
import os
import pty
import socket
from contextlib import suppress

import pytest

from harness import cells, lines, numbered, pb, refused, state, until
from harness.paths import ROOT

GOOD = lines("id,v", "1,a", "2,b")
BAD = lines("id,v", "1,a", "-42,offender")


@pytest.fixture(autouse=True)
def contract(ds, cli):
    ds.create("id int, v text", "name: positive, range: {column: id, min: 0}")
    cli.file("good.csv", GOOD)
    cli.file("bad.csv", BAD)


def test_run_publishes_and_can_be_repeated(ds, cli):
    for _ in range(2):
        assert "published" in cli("run", ds.name, "good.csv", "--batch", "b").stdout.lower()
    assert ds.ids() == [1, 2]


def test_run_makes_an_id_and_prints_it(ds, cli):
    done = cli("run", ds.name, "good.csv")
    (batch,) = ds.call("ListBatches").batches
    assert batch.batch_id in done.stderr
    assert "\x1b" not in done.stdout + done.stderr


def test_a_rejection_shows_the_check_and_offending_rows(ds, cli):
    report = cli("run", ds.name, "bad.csv", code=1).stdout
    assert all(word in report for word in ("positive", "-42", "offender"))
    assert ds.ids() == []


def test_a_corrected_file_is_run_again_with_retry(ds, cli):
    cli("run", ds.name, "bad.csv", "--batch", "b", code=1)
    cli("run", ds.name, "bad.csv", "--batch", "b", code=1)
    cli("run", ds.name, "good.csv", "--batch", "b", code=3)
    cli("run", ds.name, "good.csv", "--batch", "b", "--retry")
    assert ds.ids() == [1, 2]


def test_every_report_tells_of_rows_that_passed_as_unknown(ds, cli):
    ds.apply(ds.table("t", "name: early, expression: {sql: v < 'x'}"))
    told = "1 row passed because the condition was NULL"
    assert told not in cli("run", ds.name, "good.csv").stdout
    ran = cli("run", ds.name, cli.file("f.csv", lines("id,v", "1,a", "2,")), "--junit", "r.xml")
    assert f"PASSED   early: {told}" in ran.stdout
    cli("show", ds.name, "--html", "r.html")
    assert all(told in (cli.folder / name).read_text() for name in ("r.xml", "r.html"))


def test_a_bad_byte_is_shown_as_itself(ds, cli):
    cli.file("f.csv", b"id,v\n1,a\n2,caf\xe9 noir\n")
    assert r'"caf\xe9 noir"' in cli("run", ds.name, "f.csv", code=1).stdout
    assert r'"caf\xe9 noir"' in cli("init", "f.csv", code=2).stderr
    ds.apply(ds.table("t", bad_rows="quarantine", max_quarantined="50%"))
    cli("run", ds.name, "f.csv", "--batch", "b")
    listed = cli("rows", ds.name, "b").stdout
    assert listed.count(r"caf\xe9 noir") == 2 and "part 1, line 3, column" in listed


def test_a_warning_exits_with_zero(ds, cli):
    ds.apply(ds.table("t", "name: positive, range: {column: id, min: 0}, on_fail: warn"))
    assert "positive" in cli("run", ds.name, "bad.csv").stdout


def test_the_steps_can_be_taken_one_by_one(ds, cli):
    cli(
        "stage",
        ds.name,
        "good.csv",
        "--batch",
        "b",
        "--part",
        "x",
        "--as-of",
        "2024-01-02T03:04:05Z",
    )
    cli("audit", ds.name, "b", "--expect-parts", "2", code=3)
    cli("stage", ds.name, cli.file("more.csv", "id,v\n3,c\n4,d\n"), "--batch", "b", "--part", "y")
    cli("publish", ds.name, "b", code=3)
    cli("audit", ds.name, "b", "--expect-parts", "2", "--expect-rows", "4")
    assert cli.json("publish", ds.name, "b")["as_of"] == "2024-01-02T03:04:05Z"
    assert ds.ids() == [1, 2, 3, 4]
    cli("rollback", ds.name, "b")
    assert ds.ids() == []


def test_files_go_to_the_tables_named_in_parts_named_by_position(ds, cli):
    ds.sql("CREATE TABLE u (id int)")
    ds.apply(ds.table("t"), ds.table("u"))
    cli(
        "run",
        ds.name,
        "t=good.csv",
        "t=bad.csv",
        "u=" + cli.file("u.csv", numbered(1)),
        "--batch",
        "b",
    )
    assert sorted(part.name for part in ds.get().parts if part.table == "t") == ["1", "2"]
    assert (ds.ids(), ds.ids("u")) == ([-42, 1, 1, 2], [1])


def test_json_is_one_batch_with_proto_names_and_zero_values(ds, cli):
    batch = cli.json("run", ds.name, "good.csv", "--batch", "b")
    assert (batch["batch_id"], batch["state"]) == ("b", "BATCH_STATE_PUBLISHED")
    (check,) = batch["audit"]["results"]
    assert (check["name"], check["status"]) == ("positive", "CHECK_STATUS_PASSED")
    assert (int(check["failures"]), check["observed"]) == (0, "0")
    assert int(batch["publication"]["generation"]) == 1
    assert cli.json("show", ds.name, "b")["publication"] == batch["publication"]


@pytest.mark.parametrize("output", [[], ["--json"]])
@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("run DATASET bad.csv", 1),
        ("run DATASET misfit.csv", 1),
        ("stage DATASET misfit.csv", 1),
        ("run DATASET", 2),
        ("run DATASET missing.csv", 2),
        ("run DATASET good.csv --as-of yesterday", 2),
        ("frobnicate", 2),
        ("apply invalid.yaml", 2),
        ("run nowhere good.csv", 3),
        ("publish DATASET nowhere", 3),
    ],
)
def test_the_exit_code_does_not_depend_on_the_output_format(ds, cli, command, code, output):
    cli.file("misfit.csv", lines("other", 1))
    cli.file("invalid.yaml", "datset: x\n")
    done = cli(*command.replace("DATASET", ds.name).split(), *output, code=code)
    assert done.stdout if code == 1 else done.stderr


def test_a_server_out_of_reach_is_a_temporary_failure(ds, cli):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        assert address in cli("show", ds.name, "--server", address, code=4).stderr


def test_a_batch_that_publish_rejects_exits_with_one(ds, cli):
    ds.sql("ALTER TABLE t ADD CONSTRAINT small CHECK (id < 2)")
    assert "small" in cli("run", ds.name, "good.csv", code=1).stdout


def test_apply_has_a_dry_run_and_gives_the_line_of_a_fault(ds, cli):
    cli.file("c.yaml", ds.contract(ds.table("t")))
    cli("apply", "c.yaml", "--dry-run")
    assert ds.call("GetContract").stored.version == 1
    cli("apply", "c.yaml")
    assert ds.call("GetContract").stored.version == 2
    cli.file("c.yaml", lines(f"dataset: {ds.name}", "tabels: []"))
    assert "line 2" in cli("apply", "c.yaml", code=2).stderr


def test_a_rejected_batch_can_be_shown_listed_inspected_and_discarded(ds, cli):
    ds.check(BAD, "tuesday")
    assert "positive" in cli("show", ds.name, "tuesday").stdout
    assert "positive" in cli("show", ds.name).stdout
    assert "tuesday" in cli("list", ds.name).stdout
    assert ds.name in cli("list").stdout
    offending = cli("rows", ds.name, "tuesday", "positive").stdout
    assert "offender" in offending
    assert cli("rows", ds.name, "tuesday", "--all").stdout.count("\n") > offending.count("\n")
    cli("discard", ds.name, "tuesday")
    assert state(ds.get("tuesday")) == "DISCARDED"


def test_a_surplus_cell_survives_an_export_that_is_run_again_uncorrected(ds, cli):
    ds.apply(ds.table("t", bad_rows="quarantine", max_quarantined="100%", allow_empty=True))
    ds.run(lines("id,v", "1,a", "2,Smith,John"), "b")
    exported = cli("rows", ds.name, "b", "--csv").stdout
    cli("run", ds.name, cli.file("fix.csv", exported), "--batch", "fix")
    (row,) = ds.failed_rows("fix")
    assert (cells(row), ds.ids()) == (("2", "Smith", "John"), [1])


def test_publish_takes_an_override(ds, cli):
    ds.check(BAD, "b")
    cli("publish", ds.name, "b", "--override", "a known refund", "--reset-baseline")
    publication = ds.get().publication
    assert (publication.override_reason, publication.reset_baseline) == ("a known refund", True)


def test_rebase_lets_a_late_replace_through(ds, cli):
    ds.apply(ds.table("t", mode="replace"))
    ds.check(BAD, "late")
    ds.run(GOOD)
    cli("publish", ds.name, "late", code=3)
    cli("publish", ds.name, "late", "--rebase")
    assert ds.ids() == [-42, 1]


@pytest.mark.parametrize("pattern", ["tap", "signal"])
def test_run_follows_the_contracts_pattern(ds, cli, pattern):
    ds.apply(ds.table("t", "range: {column: id, min: 0}"), pattern=pattern)
    cli("run", ds.name, "good.csv")
    cli("run", ds.name, "bad.csv", code=1)
    assert ds.ids() == ([1, 2] if pattern == "tap" else [-42, 1, 1, 2])


def test_wait_ends_with_a_signal_or_a_temporary_failure(ds, cli):
    cli("wait", ds.name, "--timeout", "1s", code=4)
    with cli.start("wait", ds.name, "--after", "0", "--timeout", "60s") as waiting:
        ds.run(GOOD, "monday")
        output, _ = waiting.communicate()
    assert (waiting.returncode, b"monday" in output) == (0, True)


JSON_LINES = lines('{"id": 1, "v": "a"}', '{"id": 2, "v": "b"}').encode()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("f.tsv", GOOD.replace(",", "\t")),
        ("f.jsonl", JSON_LINES),
        ("f.csv.gz", gzip.compress(GOOD.encode())),
        ("f.jsonl.gz", gzip.compress(JSON_LINES)),
        ("members.csv.gz", gzip.compress(b"id,v\n1,a\n") + gzip.compress(b"2,b\n")),
    ],
    ids=lambda value: value if isinstance(value, str) and "." in value else "",
)
def test_each_kind_of_file_is_read(ds, cli, name, content):
    cli("run", ds.name, cli.file(name, content))
    assert ds.rows() == [(1, "a"), (2, "b")]


@pytest.mark.parametrize(
    ("content", "flags"), [(GOOD.encode(), []), (JSON_LINES, ["--format", "jsonl"])]
)
def test_standard_input_is_read(ds, cli, content, flags):
    cli("run", ds.name, "-", *flags, stdin=content)
    assert ds.rows() == [(1, "a"), (2, "b")]


def test_a_truncated_gzip_file_publishes_nothing(ds, cli):
    whole = gzip.compress(lines("id,v", *(f"{n},a" for n in range(50_000))).encode())
    with cli.start("run", ds.name, cli.file("f.csv.gz", whole[: len(whole) // 2])) as running:
        output = b"".join(running.communicate())
    assert running.returncode in (1, 2)
    assert b"f.csv.gz" in output
    assert ds.ids() == []


@pytest.mark.parametrize(
    ("name", "content", "word"),
    [
        ("f.parquet", b"PAR1\x15\x04\x15\x00", b"Parquet"),
        ("f.xlsx", b"PK\x03\x04\x14\x00\x06\x00", b"Excel"),
        ("f.csv", b'[{"id": 1, "v": "a"}]', b"JSON array"),
    ],
)
def test_another_kind_of_file_is_refused_by_name(ds, cli, name, content, word):
    with cli.start("run", ds.name, cli.file(name, content)) as running:
        output = b"".join(running.communicate())
    assert running.returncode in (1, 2)
    assert word in output


def test_a_killed_client_leaves_its_part_open(ds, cli):
    with cli.start("run", ds.name, "-", "--batch", "b") as running:
        running.stdin.write(lines("id,v", *["1," + "x" * 100] * 30_000).encode())
        running.stdin.flush()
        until(lambda: ds.has_open_part("b"), "the upload to begin")
        running.kill()
    assert [part.state for part in ds.get().parts] == [pb.PART_STATE_OPEN]
    with refused("BATCH_INCOMPLETE"):
        ds.audit()


def test_a_terminal_shows_progress(ds, cli):
    cli.file("large.csv", lines("id,v", *["1," + "x" * 100] * 100_000))
    cli.env["TERM"] = "xterm"
    screen, terminal = pty.openpty()
    shown = b""
    with cli.start("run", ds.name, "large.csv", stderr=terminal) as running:
        os.close(terminal)
        with suppress(OSError):  # How Linux reports that the other end has closed.
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        report, _ = running.communicate()
    assert running.returncode == 0
    assert b"\r" in shown.replace(b"\r\n", b"")
    assert b"\r" not in report


def test_the_orders_example_publishes_its_good_file_and_stops_its_bad_one(ds, cli):
    example = ROOT / "examples/orders"
    cli("apply", str(example / "contract.yaml"))
    cli("run", "orders", str(example / "good.csv"), "--as-of", "2025-03-11T00:00:00Z")
    bad = cli.json(
        "run", "orders", str(example / "bad.csv"), "--as-of", "2025-03-12T00:00:00Z", code=1
    )
    failed = [each["name"] for each in bad["audit"]["results"] if each["status"].endswith("FAILED")]
    assert failed == ["unique_id", "accepted_values_status", "null_rate_user_id"]
    assert ds.db.value("SELECT count(*) FROM analytics.orders") == 8
