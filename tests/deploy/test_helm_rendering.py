"""What the chart renders, and the values that it refuses."""

import json
import re
import subprocess

import pytest
import yaml

from deploy.kubernetes import CHART, helm
from harness import Cli
from harness.paths import BUILD

LEAST = {
    "image": {"repository": "wapgate"},
    "database": {"existingSecret": "database"},
    "tls": {"existingSecret": "tls"},
    "tokens": {"existingSecret": "tokens"},
}
ON = {"enabled": True}
MONITORED = LEAST | {"serviceMonitor": ON, "prometheusRule": ON, "dashboard": ON}
WITH_JOB = {"contracts": {"a": "dataset: a"}, "client": {"tokenSecret": "admin"}}
CONSOLE = ON | {"tlsSecret": "console-tls"}
ISSUER = {
    "name": "company",
    "url": "https://login.example.com",
    "audience": ["other", "console"],
    "rules": [{"groups": ["data"], "role": "reader", "datasets": ["*"]}],
}
OIDC = {"oidc": {"issuers": [ISSUER]}}
SIGN_IN = {"issuer": ISSUER["url"], "clientId": "console"}
PUBLIC_CONSOLE = CONSOLE | {"url": "https://gate.example.com"}


def render(values, release="gate"):
    done = helm("template", release, str(CHART), "--namespace", "data", values=values)
    assert done.returncode == 0, done.stderr
    return list(filter(None, yaml.safe_load_all(done.stdout)))


def only(objects, kind, name="gate-wapgate"):
    (found,) = [
        each for each in objects if (each["kind"], each["metadata"]["name"]) == (kind, name)
    ]
    return found


def test_it_passes_helm_lint():
    done = helm("lint", "--strict", str(CHART), values=MONITORED | WITH_JOB | {"console": CONSOLE})
    assert done.returncode == 0, done.stdout


def test_it_runs_the_image_of_this_version(tmp_path):
    version = Cli("", tmp_path)("--version").stdout.split()[-1]
    (container,) = only(render(LEAST), "Deployment")["spec"]["template"]["spec"]["containers"]
    assert container["image"] == f"wapgate:{version}"
    assert "--max-connection-age=5m" in container["args"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"image": {}}, "image.repository"),
        ({"database": {}}, "database.existingSecret"),
        ({"tls": {}}, "allowInsecure"),
        ({"tokens": {}}, "allowInsecure"),
        ({"tls": {"clientCaSecret": "ca"}, "allowInsecure": True}, "need tls.existingSecret"),
        ({"contracts": {"a": "dataset: a"}}, "client.tokenSecret"),
        (WITH_JOB | {"tls": {"existingSecret": "a", "clientCaSecret": "b"}}, "client.tlsSecret"),
        ({"prometheusRule": ON}, "serviceMonitor.enabled"),
        ({"serviceMonitor": ON, "networkPolicy": ON}, "networkPolicy.scrapers"),
        ({"lakes": {"existingSecret": "lakes", "key": ""}}, "lakes"),
        ({"console": ON}, "console.tlsSecret"),
        ({"console": ON | {"allowHttp": True}}, "console.url"),
        ({"console": CONSOLE | {"url": "https://example.com/gate"}}, "url"),
        ({"console": CONSOLE | {"service": {"port": 0}}}, "port"),
        ({"console": CONSOLE, "tokens": {}, "allowInsecure": True}, "console.allowAnonymous"),
        (
            {"console": CONSOLE, "tls": {"existingSecret": "a", "clientCaSecret": "b"}},
            "client.tlsSecret",
        ),
        ({"webhooks": {"existingSecret": "hooks", "key": ""}}, "webhooks"),
        ({"webhooks": {"consoleUrl": "wapgate.example.com"}}, "consoleUrl"),
        (OIDC | {"console": CONSOLE | {"oidc": SIGN_IN}}, "console.url"),
        (OIDC | {"console": PUBLIC_CONSOLE | {"oidc": SIGN_IN | {"clientId": "c"}}}, "audience"),
        (OIDC | {"tokens": {}, "contracts": {"a": "dataset: a"}}, "client.tokenAudience"),
        (OIDC | {"client": {"tokenAudience": "wapgate"}}, "client.serviceAccountName"),
        ({"database": {"existingSecret": "database", "schema": "Sales"}}, "schema"),
        ({"initContainers": [{"name": "proxy"}]}, "image"),
        ({"replicas": 3}, "replicas"),
        ({"autoscaling": ON | {"minReplicas": 5}}, "autoscaling.maxReplicas"),
        ({"serviceMonitor": ON | {"interval": "10m"}}, "interval"),
        ({"maxConnectionAge": "5"}, "maxConnectionAge"),
        ({"database": {"existingSecret": "database", "poolSize": 1}}, "poolSize"),
        (WITH_JOB | {"contracts": {"a": {"dataset": "a"}}}, "string"),
        (WITH_JOB | {"contracts": {".a": "dataset: a"}}, ".a"),
    ],
)
def test_values_that_cannot_work_are_refused_by_name(change, words):
    done = helm("template", "gate", str(CHART), values=LEAST | change)
    assert done.returncode != 0 and words in done.stderr, done.stderr


@pytest.mark.parametrize(("asked", "run"), [(0, 0), (3, 1)])
def test_the_console_runs_at_most_once(asked, run):
    objects = render(LEAST | {"console": CONSOLE | {"replicaCount": asked}})
    assert only(objects, "Deployment", "gate-wapgate-console")["spec"]["replicas"] == run


@pytest.mark.parametrize("release", ["2gate", "my.gate"])
def test_a_release_whose_name_no_service_can_have_is_refused(release):
    done = helm("template", release, str(CHART), values=LEAST)
    assert done.returncode != 0 and "fullnameOverride" in done.stderr, done.stderr
    assert only(render(LEAST | {"fullnameOverride": "gate"}, release), "Service", "gate")


def test_a_replica_writes_no_file_and_has_time_to_drain():
    pod = only(render(LEAST | {"drainSeconds": 90}), "Deployment")["spec"]["template"]["spec"]
    (container,) = pod["containers"]
    assert container["securityContext"]["readOnlyRootFilesystem"] is True
    assert pod["securityContext"]["runAsUser"] == 10001
    assert "--drain-timeout=90s" in container["args"]
    program, seconds = container["lifecycle"]["preStop"]["exec"]["command"]
    assert program == "sleep" and pod["terminationGracePeriodSeconds"] > int(seconds) + 90


def test_the_lakes_file_comes_from_a_secret_that_only_the_replicas_mount():
    assert "lakes" not in json.dumps(only(render(LEAST), "Deployment"))
    objects = render(LEAST | WITH_JOB | {"lakes": {"existingSecret": "our-lakes", "key": "prod"}})
    pod = only(objects, "Deployment")["spec"]["template"]["spec"]
    (container,), (volume,) = pod["containers"], pod["volumes"]
    (mount,) = container["volumeMounts"]
    assert f"--lakes-file={mount['mountPath']}/lakes.yaml" in container["args"]
    secret = {"name": "our-lakes", "items": [{"key": "prod", "path": "lakes.yaml"}]}
    assert {"secret": secret} in volume["projected"]["sources"]
    assert [each["kind"] for each in objects if "our-lakes" in json.dumps(each)] == ["Deployment"]


def test_the_webhooks_secret_is_mounted_whole_and_only_by_the_replicas():
    plain = json.dumps(only(render(LEAST), "Deployment"))
    assert "webhooks" not in plain and "--console-url" not in plain
    values = {"existingSecret": "our-hooks", "key": "prod", "consoleUrl": "https://example.com/ui"}
    objects = render(LEAST | WITH_JOB | {"webhooks": values})
    pod = only(objects, "Deployment")["spec"]["template"]["spec"]
    (container,) = pod["containers"]
    (mount,) = (each for each in container["volumeMounts"] if each["name"] == "webhooks")
    assert f"--webhooks-file={mount['mountPath']}/prod" in container["args"]
    assert "--console-url=https://example.com/ui" in container["args"]
    volume = {"name": "webhooks", "projected": {"sources": [{"secret": {"name": "our-hooks"}}]}}
    assert volume in pod["volumes"]
    assert [each["kind"] for each in objects if "our-hooks" in json.dumps(each)] == ["Deployment"]


def test_the_charts_own_clients_take_labels_and_annotations():
    client = WITH_JOB["client"] | {"podLabels": {"a": "1"}, "podAnnotations": {"b": "2"}}
    objects = render(LEAST | WITH_JOB | {"client": client})
    for pod in (
        only(objects, "Job", "gate-wapgate-contracts")["spec"]["template"],
        only(objects, "Pod", "gate-wapgate-test"),
    ):
        assert (pod["metadata"]["labels"]["a"], pod["metadata"]["annotations"]["b"]) == ("1", "2")


def test_selectors_take_the_replicas_and_not_the_charts_own_clients():
    labels = {"team": "data", "app.kubernetes.io/name": "other"}
    objects = render(LEAST | WITH_JOB | {"networkPolicy": ON, "podLabels": labels})
    pods = {
        "replica": only(objects, "Deployment")["spec"]["template"],
        "job": only(objects, "Job", "gate-wapgate-contracts")["spec"]["template"],
        "test": only(objects, "Pod", "gate-wapgate-test"),
    }

    def taken(selector):
        return {
            n for n, pod in pods.items() if selector.items() <= pod["metadata"]["labels"].items()
        }

    policy = only(objects, "NetworkPolicy")["spec"]
    for selector in (
        only(objects, "Service")["spec"]["selector"],
        only(objects, "Service", "gate-wapgate-metrics")["spec"]["selector"],
        only(objects, "PodDisruptionBudget")["spec"]["selector"]["matchLabels"],
        policy["podSelector"]["matchLabels"],
    ):
        assert taken(selector) == {"replica"}
    ((peer,),) = [rule["from"] for rule in policy["ingress"]]
    assert taken(peer["podSelector"]["matchLabels"]) == {"job", "test"}
    assert pods["replica"]["metadata"]["labels"]["team"] == "data"


def test_the_console_is_off_by_default_and_never_gets_a_token():
    assert [each for each in render(LEAST) if "console" in each["metadata"]["name"]] == []
    objects = render(LEAST | WITH_JOB | {"console": CONSOLE, "networkPolicy": ON})
    pod = only(objects, "Deployment", "gate-wapgate-console")["spec"]["template"]
    assert "admin" not in json.dumps(pod) and "WAPGATE_TOKEN" not in json.dumps(pod)

    def takes(selector):
        return selector.items() <= pod["metadata"]["labels"].items()

    services = [each for each in objects if each["kind"] == "Service"]
    assert [s["metadata"]["name"] for s in services if takes(s["spec"]["selector"])] == [
        "gate-wapgate-console"
    ]
    (rule,) = only(objects, "NetworkPolicy")["spec"]["ingress"]
    assert any(takes(peer["podSelector"]["matchLabels"]) for peer in rule["from"])


def test_behind_an_ingress_the_console_serves_http_under_its_public_name():
    console = ON | {"allowHttp": True, "url": "https://gate.example.com"}
    deployment = only(render(LEAST | {"console": console}), "Deployment", "gate-wapgate-console")
    (container,) = deployment["spec"]["template"]["spec"]["containers"]
    assert container["args"][1:] == ["--url=https://gate.example.com", "--allow-http"]
    assert container["readinessProbe"]["httpGet"]["scheme"] == "HTTP"
    gate = only(render(LEAST | {"console": console}), "Deployment")
    assert "--console-url=https://gate.example.com" in json.dumps(gate)


def test_the_autoscaler_alone_sets_the_number_of_replicas():
    assert "replicas" not in only(render(LEAST | {"autoscaling": ON}), "Deployment")["spec"]


def test_long_release_names_give_valid_and_distinct_names():
    names = [
        (each["kind"], each["metadata"]["name"])
        for release in ("a" * 52 + "1", "a" * 52 + "2")
        for each in render(MONITORED | WITH_JOB, release)
    ]
    assert len(set(names)) == len(names)
    assert all(re.fullmatch(r"[a-z][-a-z0-9]{0,61}[a-z0-9]", name) for _, name in names)


def test_the_rules_select_what_the_service_monitor_scrapes(tmp_path):
    objects = render(MONITORED)
    monitor, service = (
        only(objects, "ServiceMonitor"),
        only(objects, "Service", "gate-wapgate-metrics"),
    )
    selector, (endpoint,) = monitor["spec"]["selector"]["matchLabels"], monitor["spec"]["endpoints"]
    services = [each for each in objects if each["kind"] == "Service"]
    assert [s for s in services if selector.items() <= s["metadata"]["labels"].items()] == [service]
    assert endpoint["port"] == service["spec"]["ports"][0]["name"]

    rules = only(objects, "PrometheusRule")["spec"]
    wanted = f'job="{endpoint["relabelings"][0]["replacement"]}", namespace="data"'
    queries = [rule["expr"] for group in rules["groups"] for rule in group["rules"]]
    assert len(queries) >= 6
    assert all(wanted in query and 'job="wapgate"' not in query for query in queries)
    (tmp_path / "rules").write_text(yaml.safe_dump(rules))
    subprocess.run(["promtool", "check", "rules", tmp_path / "rules"], check=True)


@pytest.mark.parametrize("kind", ["ServiceMonitor", "PrometheusRule"])
def test_the_prometheus_operators_own_types_take_its_objects(kind):
    def decodes(each):
        text = json.dumps(each).encode()
        return (
            subprocess.run([BUILD / "tools/bin/operator-types", kind], input=text).returncode == 0
        )

    rendered = only(render(MONITORED), kind)
    assert decodes(rendered)
    assert not decodes(rendered | {"spec": rendered["spec"] | {"misspelt": 1}})


def test_the_config_map_holds_the_dashboard_unchanged():
    config = only(render(MONITORED), "ConfigMap", "gate-wapgate-dashboard")
    assert config["data"] == {"wapgate.json": (CHART / "files/dashboard.json").read_text()}
    assert config["metadata"]["labels"]["grafana_dashboard"] == "1"


def test_a_native_sidecar_is_refused_where_it_would_keep_the_gate_from_starting():
    values = LEAST | {"initContainers": [{"name": "a", "image": "a", "restartPolicy": "Always"}]}
    done = helm("template", "gate", str(CHART), "--kube-version", "1.28.0", values=values)
    assert done.returncode != 0 and "Kubernetes 1.29" in done.stderr, done.stderr


def test_sign_in_reaches_both_programs_and_a_new_rule_replaces_the_replicas():
    secret = {"existingSecret": "our-client", "scopes": ["email", "groups"], "caSecret": "our-ca"}
    objects = render(
        LEAST | OIDC | {"tokens": {}, "console": PUBLIC_CONSOLE | {"oidc": SIGN_IN | secret}}
    )
    config = only(objects, "ConfigMap", "gate-wapgate-oidc")
    assert yaml.safe_load(config["data"]["oidc.yaml"]) == OIDC["oidc"]
    console = only(objects, "Deployment", "gate-wapgate-console")["spec"]["template"]["spec"]
    assert console["containers"][0]["args"][-5:] == [
        "--oidc-issuer=https://login.example.com",
        "--oidc-client-id=console",
        "--oidc-client-secret-file=/etc/wapgate/client-secret",
        "--oidc-scopes=email,groups",
        "--oidc-ca=/etc/wapgate/oidc-ca.crt",
    ]
    files = {
        source["secret"]["items"][0]["path"]: source["secret"]["name"]
        for source in console["volumes"][0]["projected"]["sources"]
    }
    assert (files["client-secret"], files["oidc-ca.crt"]) == ("our-client", "our-ca")

    gate = only(objects, "Deployment")["spec"]["template"]
    assert "serviceAccountToken" not in json.dumps(objects) and "our-client" not in json.dumps(gate)
    changed = render(LEAST | {"oidc": {"issuers": [ISSUER | {"audience": "new"}]}})
    assert only(changed, "Deployment")["spec"]["template"]["metadata"] != gate["metadata"]
