"""A real kube-apiserver and etcd on loopback, and helm."""

import json
import secrets
import ssl
import subprocess
import urllib.error
import urllib.request
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path
from typing import Any

from harness import make_certificate, until
from harness.paths import ROOT

CHART = ROOT / "helm/wapgate"
Object = dict[str, Any]

_SERVER = "https://127.0.0.1:6443"
ISSUER = _SERVER  # of its service accounts' tokens
_PATHS = {
    "ConfigMap": "api/v1/namespaces/{}/configmaps",
    "Pod": "api/v1/namespaces/{}/pods",
    "Secret": "api/v1/namespaces/{}/secrets",
    "Service": "api/v1/namespaces/{}/services",
    "Deployment": "apis/apps/v1/namespaces/{}/deployments",
    "Job": "apis/batch/v1/namespaces/{}/jobs",
    "HorizontalPodAutoscaler": "apis/autoscaling/v2/namespaces/{}/horizontalpodautoscalers",
    "NetworkPolicy": "apis/networking.k8s.io/v1/namespaces/{}/networkpolicies",
    "PodDisruptionBudget": "apis/policy/v1/namespaces/{}/poddisruptionbudgets",
    "PrometheusRule": "apis/monitoring.coreos.com/v1/namespaces/{}/prometheusrules",
    "ServiceMonitor": "apis/monitoring.coreos.com/v1/namespaces/{}/servicemonitors",
}


def helm(*args: str, values: Object | None = None) -> subprocess.CompletedProcess[str]:
    """Runs helm, which may fail."""
    command = ["helm", *args, *([] if values is None else ["--values", "-"])]
    return subprocess.run(command, input=json.dumps(values), capture_output=True, text=True)


class ApiServer(AbstractContextManager["ApiServer"]):
    """Stores and validates objects. No controller acts on them, and no kubelet runs them."""

    def __init__(self, folder: Path) -> None:
        certificate, key = make_certificate(folder, "api")
        self.certificate = certificate
        self._token = secrets.token_hex()
        (folder / "tokens").write_text(f"{self._token},admin,1,system:masters\n")
        self._web = urllib.request.build_opener(
            urllib.request.ProxyHandler({}),
            urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile=certificate)),
        )
        self.config = folder / "config"
        cluster = {"server": _SERVER, "certificate-authority": str(certificate)}
        config = {
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "test", "user": {"token": self._token}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
            "current-context": "test",
        }
        self.config.write_text(json.dumps(config))
        self.config.chmod(0o600)

        commands = [
            """etcd --data-dir etcd --listen-peer-urls http://127.0.0.1:2380
               --listen-client-urls http://127.0.0.1:2379
               --advertise-client-urls http://127.0.0.1:2379""",
            f"""kube-apiserver --etcd-servers http://127.0.0.1:2379 --bind-address 127.0.0.1
               --advertise-address 127.0.0.1 --endpoint-reconciler-type none
               --tls-cert-file api.crt --tls-private-key-file api.key --token-auth-file tokens
               --service-account-key-file api.crt --service-account-signing-key-file api.key
               --service-account-issuer {ISSUER} --service-cluster-ip-range 10.0.0.0/24
               --disable-admission-plugins ServiceAccount""",
        ]
        with ExitStack() as stack, (folder / "log").open("ab") as log:
            for command in commands:
                process = subprocess.Popen(command.split(), cwd=folder, stdout=log, stderr=log)
                stack.callback(process.wait)
                stack.callback(process.kill)
            until(self._ready, f"kube-apiserver, whose log is in {folder}", timeout=100)
            for kind in ("PrometheusRule", "ServiceMonitor"):
                self._define(kind)
            self._stack = stack.pop_all()

    def call(self, method: str, path: str, body: Object | None = None) -> Object:
        """Fails with the server's own words."""
        media = "merge-patch+json" if method == "PATCH" else "json"
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": f"application/{media}"}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{_SERVER}/{path}", data, headers, method=method)
        try:
            with self._web.open(request, timeout=30) as response:
                text = response.read()
        except urllib.error.HTTPError as refusal:
            raise OSError(refusal.read().decode()) from None
        return {} if text == b"ok" else json.loads(text)

    def _ready(self) -> bool:
        try:
            self.call("GET", "readyz")
        except OSError:
            return False
        return True

    def _define(self, kind: str) -> None:
        """A kind of the Prometheus Operator's, with any content: operator_types checks that."""
        group, plural = "monitoring.coreos.com", f"{kind.lower()}s"
        schema = {
            "openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
        }
        spec = {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
        }
        path, name = "apis/apiextensions.k8s.io/v1/customresourcedefinitions", f"{plural}.{group}"
        self.call("POST", path, {"metadata": {"name": name}, "spec": spec})
        until(lambda: self.call("GET", f"{path}/{name}")["status"]["acceptedNames"]["kind"], name)

    def __exit__(self, *_: object) -> None:
        self._stack.close()


class Namespace:
    """A new one, which admits only pods that meet the "restricted" standard."""

    def __init__(self, api: ApiServer) -> None:
        self.api = api
        labels = {"pod-security.kubernetes.io/enforce": "restricted"}
        metadata = {"generateName": "data-", "labels": labels}
        made = api.call("POST", "api/v1/namespaces", {"metadata": metadata})
        self.name: str = made["metadata"]["name"]

    def call(self, method: str, kind: str, rest: str = "", body: Object | None = None) -> Object:
        return self.api.call(method, _PATHS[kind].format(self.name) + rest, body)

    def all(self, kind: str) -> list[Object]:
        return self.call("GET", kind)["items"]

    def inventory(self) -> set[str]:
        """KIND/NAME of every object."""
        return {f"{kind}/{each['metadata']['name']}" for kind in _PATHS for each in self.all(kind)}

    def secret(self, name: str, data: dict[str, str]) -> str:
        self.call("POST", "Secret", body={"metadata": {"name": name}, "stringData": data})
        return name

    def helm(self, *args: str, values: Object | None = None) -> subprocess.CompletedProcess[str]:
        where = ["--kubeconfig", str(self.api.config), "--namespace", self.name]
        return helm(*args, *where, values=values)
