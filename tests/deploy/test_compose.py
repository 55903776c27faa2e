"""docker-compose.yml as Compose reads it, and its services with the system's own programs."""

import json
import subprocess
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import pytest
import yaml

from deploy.container import Container
from harness import until
from harness.paths import ROOT
from harness.web import get


@pytest.fixture(scope="module")
def services():
    config = subprocess.check_output(["docker-compose", "config", "--format", "json"], cwd=ROOT)
    return json.loads(config)["services"]


def binds(service):
    return {
        v["target"]: Path(v["source"]) for v in service.get("volumes", []) if v["type"] == "bind"
    }


def test_every_port_binds_to_loopback(services):
    ports = [port for service in services.values() for port in service.get("ports", [])]
    assert [port["host_ip"] for port in ports] == ["127.0.0.1"] * 5


def test_grafana_is_pointed_at_the_dashboard_and_at_prometheus(services):
    files = binds(services["grafana"])

    def provisioned(kind, key):
        text = files[f"/etc/grafana/provisioning/{kind}/wapgate.yml"].read_text()
        return yaml.safe_load(text)[key][0]

    home = services["grafana"]["environment"]["GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH"]
    assert json.loads(files[home].read_text())["uid"] == "wapgate"
    assert provisioned("dashboards", "providers")["options"]["path"] == str(Path(home).parent)
    port = services["prometheus"]["ports"][0]["target"]
    assert provisioned("datasources", "datasources")["url"] == f"http://prometheus:{port}"


def test_the_pipeline_brings_metrics_and_an_alert_to_life(services, postgres, stack):
    def start(name, command, scratch=None, **more):
        env = services[name].get("environment", {}) | more
        return stack.enter_context(
            Container(command, env, binds(services[name]), services, scratch)
        )

    def found(query):
        with suppress(OSError, ValueError):
            page = get(f"http://127.0.0.1:9090/api/v1/query?query={quote(query)}")[1]
            return json.loads(page)["data"]["result"]

    def first_page():
        with suppress(OSError):
            return get(f"http://127.0.0.1:{services['console']['ports'][0]['target']}")[1]

    def sales(rounds):
        command = services["pipeline"]["entrypoint"]
        assert start("pipeline", command, ROUNDS=str(rounds), PAUSE="0").wait() == 0
        query = "SELECT state, count(*) FROM wapgate.batches WHERE dataset = 'sales' GROUP BY 1"
        return dict(warehouse.sql(query.replace("GROUP", "AND latest GROUP")))

    name = services["postgres"]["environment"]["POSTGRES_DB"]
    postgres.admin.sql(f"CREATE DATABASE {name}")
    warehouse = stack.enter_context(postgres.admin.but(dbname=name))
    (script,) = binds(services["postgres"]).values()
    warehouse.sql(script.read_text())
    start("gate", ["wapgate-server"])
    healthy = services["gate"]["healthcheck"]["test"][1:]
    until(lambda: start("gate", healthy).wait() == 0, "the gate to be healthy")
    flags = "--config.file=/etc/prometheus/prometheus.yml --storage.tsdb.path=/prometheus"
    start("prometheus", ["prometheus", *flags.split()], scratch="/prometheus")

    assert sales(12) == {"published": 12}
    assert warehouse.value("SELECT count(*) FROM wapgate.batches WHERE state = 'rejected'") == 2
    assert sales(4) == {"published": 15, "rejected": 1}
    start("console", services["console"]["entrypoint"])
    assert "1 dataset needs attention" in until(first_page, "the console")
    assert warehouse.sql("SELECT count(*) > 5000, min(amount) > 0 FROM shop.sales") == [
        (True, True)
    ]
    until(lambda: found('ALERTS{dataset="sales"}'), "the rejection's alert", timeout=60)
    assert found('wapgate_last_audit_quarantined_rows{dataset="sales"} > 0')
    assert found('wapgate_last_audit_passed{dataset="prices"} == 1')
