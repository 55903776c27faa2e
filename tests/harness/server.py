"""A wapgate-server process."""

import os
import re
import resource
import subprocess
import tempfile
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from prometheus_client.parser import text_string_to_metric_families

from harness.client import Client
from harness.paths import SERVER, environment
from harness.wait import until
from harness.web import get


class Server(AbstractContextManager["Server"]):
    """Starts a server on free loopback ports and waits until it listens.

    Keywords become flags: `pool_size=2` is `--pool-size 2`. As a context manager it stops on exit.
    """

    def __init__(
        self,
        *,
        program: Path = SERVER,
        env: dict[str, str] | None = None,
        user: int | None = None,
        **flags: Any,
    ) -> None:
        flags = {"listen": "127.0.0.1:0", "metrics_listen": "127.0.0.1:0"} | flags
        command = [str(program)]
        for name, value in flags.items():
            command += ["--" + name.replace("_", "-"), str(value)]
        self._folder = tempfile.TemporaryDirectory(prefix="wapgate-log-")
        self._stdout = Path(self._folder.name) / "stdout"
        self._stderr = Path(self._folder.name) / "stderr"
        with self._stdout.open("ab") as stdout, self._stderr.open("ab") as stderr:
            self.process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                cwd="/",
                env=environment(**(env or {})),
                user=user,
                group=user,
                extra_groups=None if user is None else [],
            )
        try:
            announced = until(self._announcements, "the server to listen", timeout=90)
        except BaseException:
            self.kill()
            self._folder.cleanup()
            raise
        self.address: str = announced["listening"]
        self.metrics_url: str = announced["metrics"]
        self.database_url: str | None = announced.get("database")
        self.client = Client(self.address)

    def _announcements(self) -> dict[str, str] | None:
        if self.process.poll() is not None:
            raise RuntimeError(f"the server exited with {self.process.returncode}:\n{self.log()}")
        found = dict(re.findall(r"^(\w+): (.*)\n", self._stdout.read_text(), re.MULTILINE))
        return found if "listening" in found else None

    def log(self) -> str:
        """All of its standard error so far."""
        return self._stderr.read_text(errors="replace")

    def scrape(self) -> str:
        """The metrics page."""
        code, page = get(self.metrics_url)
        assert code == 200, page
        return page

    def probe(self, path: str) -> tuple[int, str]:
        """The status and text of a page beside the metrics."""
        return get(self.metrics_url.removesuffix("/metrics") + path)

    def metric(self, name: str, **labels: str) -> float | None:
        """The sum of the samples with this name and these labels, or None if there are none."""
        page = "\n".join(line for line in self.scrape().splitlines() if line.startswith(name))
        values = [
            sample.value
            for family in text_string_to_metric_families(page)
            for sample in family.samples
            if sample.name == name and labels.items() <= sample.labels.items()
        ]
        return sum(values) if values else None

    def peak_memory(self) -> int:
        """The most bytes that it has ever had resident."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024

    def cap_memory(self, growth: int) -> None:
        """Makes allocations fail past so many more bytes. Not under ASan, which maps terabytes."""
        if "ASAN_OPTIONS" not in os.environ:
            status = Path(f"/proc/{self.process.pid}/status").read_text()
            limit = int(status.split("VmData:")[1].split()[0]) * 1024 + growth
            resource.prlimit(self.process.pid, resource.RLIMIT_DATA, (limit, limit))

    def kill(self) -> None:
        """Ends it without warning."""
        self.process.kill()
        self.process.wait()

    def stop(self) -> int:
        """Asks it to drain, and returns its exit code."""
        self.process.terminate()
        try:
            return self.process.wait(timeout=60)
        finally:
            self.kill()

    def __exit__(self, *_: object) -> None:
        self.client.close()
        self.stop()
        self._folder.cleanup()
