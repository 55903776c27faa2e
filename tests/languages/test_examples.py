"""One scenario in five languages, and in grpcurl. scripts/test languages builds the programs."""

import re
import subprocess

import pytest

from harness import background, lines, make_certificate
from harness.paths import BUILD, ROOT

DOCS = (ROOT / "docs/clients.md").read_text()
GOOD, BAD = ROOT / "examples/orders/good.csv", ROOT / "examples/orders/bad.csv"
GOOD_IDS = list(range(1001, 1009))

BUILT = BUILD / "languages"
JARS = BUILT / "examples/java/target"
PROGRAMS = {
    "cpp": [BUILD / "bin/gate-cpp"],
    "go": [BUILT / "bin/gate-go"],
    "java": ["java", "-cp", f"{JARS}/gate.jar:{JARS}/dependency/*", "example.Gate"],
    "python": [BUILT / "python/bin/python", ROOT / "tests/languages/scenario.py"],
    "typescript": ["node", BUILT / "examples/typescript/dist/gate.js"],
}


@pytest.fixture(params=PROGRAMS)
def example(request):
    def run(cli, good=GOOD, bad=BAD, code=0):
        command = [*PROGRAMS[request.param], good, bad]
        done = subprocess.run(command, env=cli.env, capture_output=True, text=True)
        assert done.returncode == code, done.stdout + done.stderr
        return done

    return run


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", DOCS, re.MULTILINE | re.DOTALL)


def served_ids(warehouse):
    return warehouse.column("SELECT id FROM analytics.orders ORDER BY id")


def many_orders(path, header, count):
    rows = (f"{number},2025-03-10T12:00:00Z,7,paid,0.10" for number in range(count))
    path.write_text(lines(header, *rows))
    return path


def test_the_scenario_prints_what_the_docs_show_while_its_token_is_renewed(
    example, start_gate, warehouse, tmp_path
):
    cli = start_gate()
    cli.env["WAPGATE_TOKEN_FILE"] = str(tmp_path / cli.file("token", cli.env.pop("WAPGATE_TOKEN")))
    with warehouse.transaction("LOCK analytics.orders"):
        running = background(example, cli)
        warehouse.wait_for_blocked()
        (tmp_path / "owner-token").replace(tmp_path / "token")
    assert [running.result().stdout] == blocks("text")
    assert served_ids(warehouse) == GOOD_IDS
    monday, tuesday = (cli.json("show", "orders", batch) for batch in ("monday", "tuesday"))
    assert monday["as_of"] == "2025-03-11T00:00:00Z"
    assert (monday["created_by"], tuesday["created_by"]) == ("pipeline", "owner")
    assert tuesday["state"] == "BATCH_STATE_REJECTED"


def test_large_files_travel_over_tls_and_a_misfit_is_a_rejection(
    example, start_gate, warehouse, tmp_path
):
    certificate, key = make_certificate(tmp_path, "gate")
    cli = start_gate(tls_cert=certificate, tls_key=key)
    # The first exceeds gRPC's usual limit for a message. The second is answered while it is sent.
    good = many_orders(tmp_path / "good.csv", "id,updated_at,user_id,status,amount", 150_000)
    bad = many_orders(tmp_path / "bad.csv", "id,updated_at,user_id,status,price", 1_000_000)

    printed = example(cli, good, bad).stdout
    assert re.search(r"already published as generation 1\ntuesday: rejected\n  .*price", printed)
    assert warehouse.sql("SELECT count(*), sum(amount) FROM analytics.orders") == [(150000, 15000)]


def test_an_unknown_token_stages_nothing(example, start_gate):
    cli = start_gate()
    token, cli.env["WAPGATE_TOKEN"] = cli.env["WAPGATE_TOKEN"], "unknown"
    done = example(cli, code=1)
    assert (done.stdout, "UNAUTHENTICATED: " in done.stderr) == ("", True), done.stderr
    cli.env["WAPGATE_TOKEN"] = token
    assert "monday" in cli("show", "orders", "monday", code=3).stderr


def test_the_grpcurl_commands_print_what_the_docs_show(start_gate, warehouse):
    session = "".join(blocks("console")).splitlines(keepends=True)
    script = "".join(line[2:] for line in session if line.startswith(("$ ", "> ")))
    shown = "".join(line for line in session if not line.startswith(("$ ", "> ")))
    env = start_gate().env
    done = subprocess.run(
        ["bash", "-ec", script], cwd=ROOT, env=env, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr, done.returncode) == (shown, "", 0)
    assert served_ids(warehouse) == GOOD_IDS
