"""A Prometheus process."""

import json
import socket
import subprocess
import urllib.error
import urllib.request
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

import yaml

from harness import Server, until

Labels = dict[str, str]


def promtool(*args: Any) -> None:
    """Runs promtool, which must succeed."""
    done = subprocess.run(["promtool", *args], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def _free_address() -> str:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{probe.getsockname()[1]}"


class Prometheus(AbstractContextManager["Prometheus"]):
    """Scrapes and evaluates every second, on loopback, until its `with` block ends.

    `gates` gives the replicas in each namespace, all as the job `wapgate`. "" is no namespace.
    """

    def __init__(self, folder: Path, rules: Path, gates: dict[str, list[Server]]) -> None:
        targets = [
            {
                "targets": [urlsplit(replica.metrics_url).netloc for replica in replicas],
                "labels": {"namespace": namespace} if namespace else {},
            }
            for namespace, replicas in gates.items()
        ]
        config = {
            "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
            "rule_files": [str(rules)],
            "scrape_configs": [{"job_name": "wapgate", "static_configs": targets}],
        }
        (folder / "prometheus.yaml").write_text(yaml.safe_dump(config))
        self._address = _free_address()
        self._log = folder / "log"
        command = [
            "prometheus",
            f"--config.file={folder / 'prometheus.yaml'}",
            f"--storage.tsdb.path={folder / 'data'}",
            f"--web.listen-address={self._address}",
        ]
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log)
        try:
            until(self._is_ready, "Prometheus to start", timeout=60)
        except BaseException:
            self.__exit__()
            raise

    def _is_ready(self) -> bool:
        log = self._log.read_text()
        if self._process.poll() is not None:
            raise RuntimeError(f"Prometheus exited with {self._process.returncode}:\n{log}")
        return "Server is ready to receive web requests" in log

    def get(self, path: str, **params: Any) -> Any:
        """The `data` of a call to its HTTP API."""
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        url = f"http://{self._address}/api/v1/{path}?{urlencode(params)}"
        try:
            with direct.open(url, timeout=60) as page:
                return json.load(page)["data"]
        except urllib.error.HTTPError as error:
            raise AssertionError(f"{params} was refused: {error.read().decode()}") from None

    def query(self, query: str) -> list[tuple[Labels, float]]:
        """The present value of each series."""
        found = self.get("query", query=query)["result"]
        return [(series["metric"], float(series["value"][1])) for series in found]

    def alerts(self, name: str) -> list[dict[str, Any]]:
        """The pending and firing alerts of one rule."""
        active = self.get("alerts")["alerts"]
        return [alert for alert in active if alert["labels"]["alertname"] == name]

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
