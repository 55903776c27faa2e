"""Releases of the chart in a real API server, with their pods run as they were stored."""

import os
import re
import signal
import socket
from contextlib import suppress

import pytest
import yaml

from deploy.container import Container
from deploy.kubernetes import CHART, ISSUER, Namespace
from deploy.node import Node
from harness import Cli, Visitor, make_certificate, until
from harness.paths import ROOT
from harness.web import get

EXAMPLES = ROOT / "examples/orders"
ORDERS = (EXAMPLES / "contract.yaml").read_text()
# Its template markers and its exact number must come through Helm as they are.
LEDGER = """dataset: ledger
tables:
  - name: ledger
    target: analytics.ledger
    mode: append
    columns: [{name: id, type: numeric}]
    checks:
      - sql: {query: "SELECT * FROM {{ table }} WHERE id::text = '$(HOME) é'"}
      - range: {column: id, max: 9007199254740993.10}
"""


@pytest.fixture
def namespace(api):
    return Namespace(api)


@pytest.fixture
def node(namespace, tmp_path):
    with Node(namespace, tmp_path) as node:
        yield node


@pytest.fixture
def warehouse(postgres):
    with postgres.create_database() as database:
        yield database


@pytest.fixture
def token(tmp_path):
    return Cli("", tmp_path).json("token", "helm", "--role", "admin", "--datasets", "*")


@pytest.fixture
def values(namespace, warehouse, database_certificate, token, tmp_path):
    """The least that a secure release needs, and a database whose certificate is verified."""
    ca, _ = make_certificate(tmp_path, "ca")
    host = f"DNS:gate-wapgate.{namespace.name}.svc"
    certificate, key = make_certificate(tmp_path, "gate", "ca", host)
    pems = {
        "tls.crt": certificate.read_text(),
        "tls.key": key.read_text(),
        "ca.crt": ca.read_text(),
    }
    url = f"postgresql://gate@postgres/{warehouse.settings['dbname']}?sslmode=verify-full"
    return {
        "image": {"repository": "wapgate"},
        "database": {
            "existingSecret": namespace.secret("database", {"url": url + "\n"}),
            "caSecret": namespace.secret("ca", {"ca.crt": database_certificate.read_text()}),
        },
        "tls": {"existingSecret": namespace.secret("tls", pems)},
        "tokens": {"existingSecret": namespace.secret("tokens", {"tokens": token["entry"]})},
        "client": {"tokenSecret": namespace.secret("admin", {"token": token["token"] + "\n"})},
    }


def succeeds(done):
    assert done.returncode == 0, done.stderr
    assert "Warning" not in done.stderr
    return done.stdout


def deploy(node, values):
    return node.helm("upgrade", "--install", "gate", str(CHART), values=values)


def versions(warehouse):
    return dict(warehouse.sql("SELECT name, version FROM wapgate.datasets"))


def test_install_test_upgrade_roll_back_and_uninstall(namespace, node, values, warehouse):
    secrets = namespace.inventory()
    notes = succeeds(deploy(node, values | {"contracts": {"orders": ORDERS}}))
    assert f"gate-wapgate.{namespace.name}.svc:50051, with TLS and with a token" in notes
    assert versions(warehouse) == {"orders": 1}
    assert namespace.all("Deployment")[0]["spec"]["replicas"] == 2
    installed = namespace.inventory()
    assert {each for each in installed if not each.startswith("Secret")} == {
        "ConfigMap/gate-wapgate-contracts",
        "Deployment/gate-wapgate",
        "PodDisruptionBudget/gate-wapgate",
        "Service/gate-wapgate",
        "Service/gate-wapgate-metrics",
    }
    succeeds(node.helm("test", "gate"))
    assert "orders" in node.logs[-1]
    kept_for_its_log = {"Pod/gate-wapgate-test"}
    installed |= kept_for_its_log

    on = {"enabled": True}
    peers = [{"namespaceSelector": {"matchLabels": {"team": "data"}}}]
    everything = {
        "contracts": {"orders": ORDERS.replace("0.2", "0.3"), "ledger.yaml": LEDGER},
        "autoscaling": on,
        "networkPolicy": on | {"clients": peers, "scrapers": peers, "egress": [{"to": peers}]},
        "serviceMonitor": on,
        "prometheusRule": on,
        "dashboard": on,
        "extraArgs": ["--max-uploads=8"],
    }
    first = node.server
    succeeds(deploy(node, values | everything))
    assert node.server is not first
    assert versions(warehouse) == {"orders": 2, "ledger": 1}
    stored = bytes(warehouse.value("SELECT record FROM wapgate.contracts WHERE dataset = 'ledger'"))
    for text in ("{{ table }}", "$(HOME) é", "9007199254740993.10"):
        assert text.encode() in stored
    assert {each.split("/")[0] for each in namespace.inventory() - installed} == {
        "ConfigMap",
        "HorizontalPodAutoscaler",
        "NetworkPolicy",
        "PrometheusRule",
        "Secret",
        "ServiceMonitor",
    }

    succeeds(node.helm("rollback", "gate", "1"))
    assert versions(warehouse) == {"orders": 3, "ledger": 1}
    succeeds(node.helm("uninstall", "gate"))
    assert namespace.inventory() == secrets | kept_for_its_log
    assert versions(warehouse) == {"orders": 3, "ledger": 1}


def test_the_pod_passes_its_probes_gates_a_batch_and_drains(
    namespace, node, values, token, postgres, warehouse, tmp_path
):
    succeeds(deploy(node, values | {"contracts": {"orders": ORDERS}}))
    assert all(map(node.probe, ["startupProbe", "livenessProbe", "readinessProbe"]))

    host = f"gate-wapgate.{namespace.name}.svc"
    run = f"wapgate run orders /in/good.csv --as-of 2025-03-11 --server {host}:50051 --tls-ca /ca"
    mounts = {"/in": EXAMPLES, "/ca": tmp_path / "ca.crt"}
    for env, code in [({}, 3), ({"WAPGATE_TOKEN": token["token"]}, 0)]:
        with Container(run.split(), env, mounts, [host]) as pipeline:
            assert pipeline.wait() == code
    assert warehouse.value("SELECT count(*) FROM analytics.orders") == 8

    postgres.crash()
    try:
        assert (node.probe("livenessProbe"), node.probe("readinessProbe")) == (True, False)
    finally:
        postgres.start()
    assert node.probe("readinessProbe")

    os.kill(node.server.first_process(), signal.SIGTERM)
    assert node.server.wait() == 0


def test_a_wrong_contract_fails_the_release_and_names_its_line(node, values):
    wrong = ORDERS.replace("column: user_id", "column: user")
    assert deploy(node, values | {"contracts": {"orders": wrong}}).returncode != 0
    assert "./orders: " in node.logs[-1] and "line 22" in node.logs[-1]


def test_the_job_and_the_test_connect_under_mutual_tls(
    namespace, node, values, warehouse, tmp_path
):
    certificate, key = make_certificate(tmp_path, "client", "ca")
    pems = {"tls.crt": certificate.read_text(), "tls.key": key.read_text()}
    values["tls"]["clientCaSecret"] = "tls"
    succeeds(deploy(node, values))
    until(lambda: node.probe("readinessProbe"), "the replica")
    assert node.helm("test", "gate").returncode != 0

    values["client"]["tlsSecret"] = namespace.secret("client", pems)
    succeeds(deploy(node, values | {"contracts": {"orders": ORDERS}}))
    succeeds(node.helm("test", "gate"))
    assert versions(warehouse) == {"orders": 1}


@pytest.mark.parametrize(
    "without", [["client"], ["tls"], ["tls", "tokens", "client"]], ids="-".join
)
def test_helm_test_passes_only_while_the_gate_answers(node, values, without):
    values = {key: value for key, value in values.items() if key not in without}
    succeeds(deploy(node, values | {"allowInsecure": "tls" in without}))
    until(lambda: node.probe("readinessProbe"), "the replica")
    succeeds(node.helm("test", "gate"))
    os.kill(node.server.first_process(), signal.SIGKILL)
    assert node.helm("test", "gate").returncode != 0


@pytest.mark.parametrize("network", ["both", "ipv6", "no_ipv6"])
def test_the_gate_and_its_console_serve_on_each_kind_of_network(
    namespace, node, values, token, tmp_path, network
):
    node.has_ipv6 = network != "no_ipv6"
    node.loopback, host = ("::1", "[::1]") if network == "ipv6" else ("127.0.0.1", "127.0.0.1")
    if network == "ipv6":
        values["extraEnv"] = [{"name": "PGHOSTADDR", "value": "127.0.0.1"}]
    certificate, key = make_certificate(tmp_path, "console", host=f"IP:{node.loopback}")
    pems = {"tls.crt": certificate.read_text(), "tls.key": key.read_text()}
    console = {"enabled": True, "tlsSecret": namespace.secret("console", pems)}
    notes = succeeds(deploy(node, values | {"console": console, "contracts": {"orders": ORDERS}}))
    assert node.probe("livenessProbe") and node.probe("readinessProbe")
    assert "wapgate_pool_size" in get(f"http://{host}:9464/metrics")[1]
    with socket.socket(socket.AF_INET6) as caller:
        assert (caller.connect_ex(("::1", 9464)) == 0) == node.has_ipv6
    assert "gate-wapgate-console, on port 8470" in notes
    (container,) = namespace.all("Deployment")[1]["spec"]["template"]["spec"]["containers"]
    probe = container["readinessProbe"]["httpGet"]
    (port,) = [each["containerPort"] for each in container["ports"]]
    visitor = Visitor(f"{probe['scheme'].lower()}://{host}:{port}", certificate)

    def is_ready():
        with suppress(OSError):
            return visitor.get(probe["path"]).status == 200

    replica = node.console()
    until(is_ready, "the console")
    assert visitor.get("/").title == "Sign in"
    assert "orders" in visitor.sign_in(token["token"]).text
    os.kill(replica.first_process(), signal.SIGTERM)
    assert replica.wait() == 0


def test_with_the_clusters_own_tokens_a_proxy_and_a_schema_of_its_own(
    api, namespace, node, values, warehouse
):
    for account in "gate", "deployer":
        path = f"api/v1/namespaces/{namespace.name}/serviceaccounts"
        api.call("POST", path, {"metadata": {"name": account}})
    # A controller would publish this.
    root = {
        "metadata": {"name": "kube-root-ca.crt"},
        "data": {"ca.crt": api.certificate.read_text()},
    }
    namespace.call("POST", "ConfigMap", body=root)

    page = (ROOT / "docs/deployment.md").read_text()
    for example in re.findall(r"```yaml\n(.*?)```", page.split("## Helm")[1], re.DOTALL):
        values |= yaml.safe_load(example.replace(":data:", f":{namespace.name}:"))
    values["oidc"]["issuers"] = [values["oidc"]["issuers"][-1] | {"url": ISSUER}]
    values["database"]["schema"] = "sales_gate"
    del values["tokens"], values["console"]
    extra = {
        "name": "shipper",
        "image": "shipper",
        "volumeMounts": [{"name": "a", "mountPath": "/a"}],
    }
    values |= {"extraContainers": [extra], "extraVolumes": [{"name": "a", "emptyDir": {}}]}
    values["service"] = {"ipFamilyPolicy": "PreferDualStack"}

    assert "with a token" in succeeds(deploy(node, values | {"contracts": {"orders": ORDERS}}))
    succeeds(node.helm("test", "gate"))
    actor = warehouse.value("SELECT actor FROM sales_gate.events WHERE kind = 'applied'")
    assert actor == f"system:serviceaccount:{namespace.name}:deployer (cluster)"

    (deployment,) = namespace.all("Deployment")
    pod = deployment["spec"]["template"]["spec"]
    assert (pod["serviceAccountName"], pod["automountServiceAccountToken"]) == ("gate", False)
    assert pod["initContainers"][0]["restartPolicy"] == "Always"
    assert [each["name"] for each in pod["containers"]] == ["wapgate", "shipper"]
    assert pod["topologySpreadConstraints"][0]["labelSelector"] == deployment["spec"]["selector"]
    policies = [each["spec"]["ipFamilyPolicy"] for each in namespace.all("Service")]
    assert policies == ["PreferDualStack", "SingleStack"]
