"""The dashboard's queries, in a real Prometheus that scrapes two replicas under traffic."""

import math
import re
import subprocess
from contextlib import ExitStack
from string import Template
from types import SimpleNamespace

import pytest
from outage import shut_out
from prometheus import Prometheus
from shipped import DASHBOARD, PANELS, RULES_FILE, columns

from harness import Dataset, Receiver, Server, lines, numbered, refused, until, write_webhooks
from harness.paths import ROOT

CHECKS = [
    "name: usual_size, volume: {min_ratio: 0.5, max_ratio: 1.5, min_history: 1}",
    "name: volume, row_count: {min: 1}",
    "range: {column: id, min: 0}, on_fail: quarantine",
]


def fill(query, namespace="", dataset=".+"):
    """With the variables replaced as Grafana replaces them."""
    values = {"job": "wapgate", "namespace": namespace, "dataset": dataset, "__rate_interval": "5m"}
    return Template(query).substitute(values)


def fail_two_calls(ds, replica, cluster, database):
    """One by the client's fault, and one for want of a database."""
    with refused("BATCH_NOT_FOUND"):
        ds.through(replica.client).get("no-such-batch")
    with shut_out(cluster, database), refused("DATABASE_UNAVAILABLE"):
        ds.through(replica.client).get("no-such-batch")


@pytest.fixture(scope="module")
def scene(cluster, tmp_path_factory):
    """`orders` was last rejected, `healthy` has a batch waiting, and `unused` has no batch.

    A gate in the namespace `other` has the same job name, and an `orders` that passed.
    """
    with ExitStack() as stack:
        database, elsewhere = cluster.create_database(), cluster.create_database()
        folder = tmp_path_factory.mktemp("prometheus")
        hooks = write_webhooks(folder, chat={"url": stack.enter_context(Receiver()).url})
        a, b, c = (
            stack.enter_context(Server(database_url=each.url, webhooks_file=hooks))
            for each in (database, database, elsewhere)
        )
        prometheus = stack.enter_context(Prometheus(folder, RULES_FILE, {"": [a, b], "other": [c]}))

        def create(name, replica, database):
            ds = stack.enter_context(Dataset(replica.client, database))
            ds.name = name
            ds.create(
                "id int",
                *CHECKS,
                max_quarantined="50%",
                allow_repeats=True,
                dataset={"expect_every": "1h"},
            )
            return ds

        def scraped():
            """Waits for a scrape of each replica that begins after now."""
            now = float(prometheus.get("query", query="time()")["result"][1])
            query = f"count(timestamp(wapgate_state_collector_up) > {now}) == 3"
            until(lambda: prometheus.query(query), "a scrape of each replica")

        orders, healthy = create("orders", a, database), create("healthy", a, database)
        create("unused", b, database)
        create("orders", c, elsewhere).run(numbered(1000))
        # A counter has no rate until it has risen between two scrapes.
        for _ in range(2):
            for replica in (a, b):
                healthy.through(replica.client).run(numbered(4))
                orders.through(replica.client).run(numbered(10))
                orders.through(replica.client).check(numbered(20) + lines(-1, -2, -3))
            fail_two_calls(orders, b, cluster, database)
            scraped()
        healthy.stage(numbered(1))
        scraped()
        yield SimpleNamespace(prometheus=prometheus, replicas=(a, b))


def table(scene, title, **variables):
    """A table's rows, by dataset, with the columns' own names."""
    names, rows = columns(PANELS[title]), {}
    for target in PANELS[title]["targets"]:
        found = scene.prometheus.query(fill(target["expr"], **variables))
        assert len(found) == len({labels["dataset"] for labels, _ in found}), found
        for labels, value in found:
            fields = labels | {f"Value #{target['refId']}": value}
            shown = {names[field]: cell for field, cell in fields.items() if field in names}
            rows.setdefault(labels["dataset"], {}).update(shown)
    return rows


def graph(scene, title):
    """A graph's present values, by their names in its legend."""
    return {
        re.sub(r"\{\{(\w+)\}\}", r"{\1}", target["legendFormat"]).format(**labels): value
        for target in PANELS[title]["targets"]
        for labels, value in scene.prometheus.query(fill(target["expr"]))
    }


@pytest.mark.parametrize(
    "query",
    [
        pytest.param(target["expr"], id=f"{title} {target['refId']}")
        for title, panel in PANELS.items()
        for target in panel["targets"]
    ],
)
def test_every_query_has_data_and_no_series_for_each_replica(scene, query):
    found = scene.prometheus.query(fill(query))
    assert any(math.isfinite(value) for _, value in found)
    assert not any("instance" in labels for labels, _ in found)


def test_the_variables_offer_the_gates_and_their_datasets(scene):
    def options(name, **variables):
        (variable,) = (each for each in DASHBOARD["templating"]["list"] if each["name"] == name)
        query = fill(variable["query"], **variables)
        selector, label = re.fullmatch(r"label_values\((.*), (\w+)\)", query).groups()
        return scene.prometheus.get(f"label/{label}/values", **{"match[]": selector})

    assert options("job") == ["wapgate"]
    assert options("namespace") == ["other"]
    assert sorted(options("dataset")) == ["healthy", "orders", "unused"]
    assert options("dataset", namespace="other") == ["orders"]


def test_the_state_is_not_doubled_by_the_second_replica(scene):
    state = table(scene, "State")
    names = ["Last verdict", "Unresolved", "Failing checks", "Warnings", "Rows", "Volume"]
    names += ["Quarantined", "Expect every"]
    assert {dataset: [row.get(name) for name in names] for dataset, row in state.items()} == {
        "orders": [0, 4, 1, 1, 20, 2, 3, 3600],
        "healthy": [1, 0, 0, 0, 4, 1, 0, 3600],
        "unused": [-1, 0, None, None, None, None, None, 3600],
    }
    for row in state.values():
        assert 0 < row["Age"] < 600
        assert row["Age / expected"] == pytest.approx(row["Age"] / 3600, abs=0.01)
    assert state["healthy"]["Waiting"] > state["orders"]["Waiting"] == 0


def test_the_variables_select_one_gate_and_some_datasets(scene):
    (other,) = table(scene, "State", namespace="other").values()
    assert [other[name] for name in ("Last verdict", "Rows", "Volume")] == [1, 1000, 0]
    assert table(scene, "State", dataset="(orders|unused)").keys() == {"orders", "unused"}


def test_the_band_is_that_of_volume_checks_whatever_their_names(scene):
    band = table(scene, "Rows against the volume band")
    names = ["Check", "Status", "Rows", "Min", "Max"]
    assert {dataset: [row[name] for name in names] for dataset, row in band.items()} == {
        "orders": ["usual_size", "failed", 20, 5, 15],
        "healthy": ["usual_size", "passed", 4, 2, 6],
    }


def test_the_failing_checks_are_listed_with_what_they_observed(scene):
    listed, observed = (
        scene.prometheus.query(fill(target["expr"]))
        for target in PANELS["Failing checks"]["targets"][:2]
    )
    assert sorted((each["dataset"], each["check"], each["status"]) for each, _ in listed) == [
        ("orders", "range_id", "warned"),
        ("orders", "usual_size", "failed"),
    ]
    assert {each["check"]: value for each, value in observed} == {"range_id": 3, "usual_size": 20}


def test_the_server_is_the_sum_of_its_replicas(scene):
    assert graph(scene, "Replicas") == {"up": 2, "reading facts": 2}
    assert graph(scene, "Connection pool")["size"] == 32
    assert graph(scene, "Failed calls").keys() == {"server: UNAVAILABLE", "client: NOT_FOUND"}
    assert 0 < graph(scene, "Server errors")["share of calls"] < 0.2
    assert graph(scene, "Webhook attempts").keys() == {"chat: delivered", "chat: failed"}
    assert graph(scene, "Webhook delay").keys() == {"chat"}


def test_every_metric_is_well_formed_and_documented(scene):
    page = scene.replicas[0].scrape()
    own = "".join(line + "\n" for line in page.splitlines() if "wapgate_" in line)
    linted = subprocess.run(["promtool", "check", "metrics"], input=own, text=True)
    assert linted.returncode == 0
    manual = (ROOT / "docs/monitoring.md").read_text()
    served = set(re.findall(r"^# TYPE (wapgate_\w+)", own, re.MULTILINE))
    assert served == set(re.findall(r"`(wapgate_\w+)`", manual))
