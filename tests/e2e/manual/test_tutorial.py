"""Follows docs/tutorial.md: runs its blocks in order, and checks what the page says of them.

An `sh` block must exit with 0, or as its comment says, and print the `text` block that follows it.
The tests start from the state that the whole tutorial leaves, and run in any order.
"""

import datetime
import os
import re
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from harness import Database, Server
from harness.cluster import short_folder
from harness.paths import BUILD, ROOT, environment, postgres_program
from harness.wait import until

PAGE = (ROOT / "docs/tutorial.md").read_text()
BLOCKS = re.findall(r"^```(\w*)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


class Terminal:
    """The reader's shell, which keeps its folder and variables from one block to the next."""

    def __init__(self, home: Path, admin: Database, stack: ExitStack) -> None:
        self._stack = stack
        self._saved = home / "environment"
        checkout = home / "checkout"
        checkout.mkdir()
        (checkout / "build").symlink_to(BUILD)
        (checkout / "examples").symlink_to(ROOT / "examples")
        self.env = environment(
            HOME=str(home),
            PWD=str(checkout),
            PATH=f"{Path(postgres_program('psql')).parent}:{os.environ['PATH']}",
            **{f"PG{key.upper()}": admin.settings[key] for key in ("host", "port", "user")},
            WAPGATE_LISTEN="127.0.0.1:0",
            WAPGATE_METRICS_LISTEN="127.0.0.1:0",
            no_grpc_proxy="127.0.0.1",
        )

    @property
    def folder(self) -> Path:
        return Path(self.env["PWD"])

    def run(self, commands: str, code: int = 0) -> str:
        """What the commands print on both streams. They must exit with `code`."""
        script = f"trap 'env -0 >{self._saved}' EXIT\n{commands}"
        done = subprocess.run(
            ["bash", "-ec", script],
            cwd=self.folder,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert done.returncode == code, f"{commands}\n{done.stdout}"
        self.env = dict(pair.split("=", 1) for pair in self._saved.read_text().split("\0")[:-1])
        return done.stdout

    def start_server(self, command: str) -> None:
        """Runs the page's command on a free port, and points later commands at it."""
        printed = self.folder / "gate.out"
        with printed.open("w") as stdout:
            process = subprocess.Popen(
                ["bash", "-c", f"exec env {command}"], cwd=self.folder, env=self.env, stdout=stdout
            )
        self._stack.callback(process.wait, timeout=60)
        self._stack.callback(process.terminate)

        def listening():
            assert process.poll() is None, (self.folder / "gate.log").read_text()
            return re.search(r"^listening: (.*)\n", printed.read_text(), re.MULTILINE)

        self.env["WAPGATE_SERVER"] = until(listening, "the server to listen", timeout=90)[1]

    def load(self, rows: list[str], day: str, code: int = 0) -> str:
        """Sends these rows as the day's batch, as step 4 does."""
        self.write_day(rows, day)
        return self.run(f"wapgate run orders in/{day}.csv --batch {day} --as-of {day}", code)

    def write_day(self, rows: list[str], day: str) -> None:
        (self.folder / f"in/{day}.csv").write_text("\n".join(["id,day,status,amount", *rows, ""]))


def shows(printed: str, shown: str) -> bool:
    """Whether these lines occur together. `...` stands for any text, or alone for any lines."""
    pattern = "".join(
        r"(?:.*\n)*?"
        if line.strip() == "..."
        else ".*".join(map(re.escape, line.split("..."))) + r" *\n"
        for line in shown.splitlines()
    )
    return re.search(f"^{pattern}", printed, re.MULTILINE) is not None


def orders(first_id: int, count: int, day: str) -> list[str]:
    return [f"{first_id + n},{day},placed,10.00" for n in range(count)]


@pytest.fixture(scope="module")
def warehouse():
    """The tutorial's database, not yet created. Its names are fixed, so the cluster is private."""
    with (
        short_folder() as folder,
        Server(data_dir=folder / "data") as host,
        Database(host.database_url, dbname="warehouse") as warehouse,
    ):
        yield warehouse


@pytest.fixture(scope="module")
def terminal(warehouse, tmp_path_factory):
    """The reader's shell at the end of the page."""
    with ExitStack() as stack:
        terminal = Terminal(tmp_path_factory.mktemp("home"), warehouse, stack)
        printed = ""
        for language, block in BLOCKS:
            if language == "yaml":
                (terminal.folder / "orders.yaml").write_text(block)
            elif language == "text":
                assert shows(printed, block), f"The page shows:\n{block}\nPrinted:\n{printed}"
            elif language == "sh" and block.endswith("&\n"):
                terminal.start_server(block.removesuffix("&\n"))
            elif language == "sh":
                code = re.search(r"# exits with (\d)", block)
                printed = terminal.run(block, int(code[1]) if code else 0)
            else:
                assert language == "crontab"
        yield terminal


def test_the_table_ends_with_the_old_rows_and_the_good_days(terminal, warehouse):
    ids = warehouse.column("SELECT id FROM shop.orders WHERE day <= '2025-03-12' ORDER BY id")
    assert ids == list(range(101, 118))
    signals = "SELECT kind, batch_id FROM wapgate.signals WHERE generation <= 5 ORDER BY generation"
    assert warehouse.sql(signals) == [
        ("published", "2025-03-10"),
        ("published", "2025-03-11"),
        ("published", "2025-03-10-v2"),
        ("rolled_back", "2025-03-10-v2"),
        ("published", "2025-03-12"),
    ]


@pytest.mark.parametrize(
    ("check", "day", "rows"),
    [
        ("unique", "2025-03-13", [*orders(200, 3, "2025-03-13"), *orders(101, 1, "2025-03-13")]),
        ("freshness", "2025-03-14", orders(200, 4, "2025-03-13")),
        ("volume", "2025-03-15", orders(200, 1, "2025-03-15")),
        ("shrink", "2025-03-16", [*orders(200, 3, "2025-03-16"), *orders(203, 1, "2025-03-10")]),
    ],
)
def test_each_check_stops_what_the_page_says_it_does(terminal, check, day, rows):
    printed = terminal.load(rows, day, code=1)
    assert "1 check failed" in printed and f"FAILED   {check}" in printed


def test_only_the_latest_publication_can_be_undone(terminal):
    assert "rollback_depth" in terminal.run("wapgate rollback orders 2025-03-11", code=3)


def test_only_retry_brings_a_rolled_back_batch_back(terminal):
    day = "2025-03-20"
    terminal.load(orders(300, 4, day), day)
    terminal.run(f"wapgate rollback orders {day}")
    command = f"wapgate run orders in/{day}.csv --batch {day} --as-of {day}"
    terminal.run(command, code=3)
    assert terminal.run(f"{command} --retry").startswith("PUBLISHED")


def test_the_crontab_line_loads_yesterdays_file(terminal):
    # Today's file is there in case midnight passes during the test.
    for days_ago in (0, 1):
        day = str(datetime.date.today() - datetime.timedelta(days_ago))
        terminal.write_day(orders(400, 4, day), day)
    command = dict(BLOCKS)["crontab"].split(maxsplit=5)[5].replace(r"\%", "%")
    assert terminal.run(f"sh <<'CRON'\n{command}CRON").startswith("PUBLISHED")
