"""Stands in for the controllers and the kubelet: runs what the API server holds, as containers."""

import base64
import subprocess
import tempfile
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path

from deploy.container import Container
from deploy.kubernetes import Namespace, Object
from harness import background, until
from harness.web import get

_TIME = "2025-01-01T00:00:00Z"


class Node(AbstractContextManager["Node"]):
    """Runs one replica of the Deployment, as all pods share one address here."""

    def __init__(self, namespace: Namespace, folder: Path) -> None:
        self._namespace = namespace
        self._folder = folder
        self._running = ExitStack()
        self._template: Object | None = None
        self._seen: set[str] = set()
        self.server: Container | None = None
        self.loopback = "127.0.0.1"
        """The pods' address, which the Services' names resolve to."""
        self.has_ipv6 = True
        self.logs: list[str] = []
        """Of the pods that have ended."""

    def helm(self, *args: str, values: Object | None = None) -> subprocess.CompletedProcess[str]:
        """Runs helm, and meanwhile what it asks for."""
        done = background(self._namespace.helm, *args, "--timeout", "90s", values=values)
        until(lambda: (done.done(), self._reconcile())[0], "helm", timeout=100)
        return done.result()

    def probe(self, name: str) -> bool:
        """Whether the replica passes this probe of its container's."""
        assert self._template and self.server and self.server.running()
        container = self._template["spec"]["containers"][0]
        host = f"[{self.loopback}]" if ":" in self.loopback else self.loopback
        ports = {port["name"]: port["containerPort"] for port in container["ports"]}
        request = container[name]["httpGet"]
        with suppress(OSError):
            return get(f"http://{host}:{ports[request['port']]}{request['path']}")[0] == 200
        return False

    def console(self) -> Container:
        """Starts a replica of the console, which ends with the gate's."""
        _, deployment = self._namespace.all("Deployment")
        return self._running.enter_context(self._start(deployment["spec"]["template"]["spec"]))

    def _reconcile(self) -> None:
        # A hook is made after the Deployment, so these are never ahead of it.
        jobs, pods = self._namespace.all("Job"), self._namespace.all("Pod")
        deployments = self._namespace.all("Deployment")
        template = deployments[0]["spec"]["template"] if deployments else None
        if template != self._template:
            self._running.close()
            self._template, self.server = template, None
            if template:
                until(self._is_port_free, "the old replica to end")
                self.server = self._running.enter_context(self._start(template["spec"]))
        for job in filter(self._is_new, jobs):
            passed = self._run(job["spec"]["template"]["spec"])
            kinds = ("SuccessCriteriaMet", "Complete") if passed else ("FailureTarget", "Failed")
            status = {"succeeded": 1, "completionTime": _TIME} if passed else {"failed": 1}
            conditions = [{"type": kind, "status": "True"} for kind in kinds]
            self._report("Job", job, status | {"startTime": _TIME, "conditions": conditions})
        for pod in filter(self._is_new, pods):
            self._report("Pod", pod, {"phase": "Succeeded" if self._run(pod["spec"]) else "Failed"})

    @staticmethod
    def _is_port_free() -> bool:
        with suppress(OSError):
            return not get("http://127.0.0.1:9464/livez")
        return True

    def _is_new(self, each: Object) -> bool:
        known = each["metadata"]["uid"] in self._seen
        self._seen.add(each["metadata"]["uid"])
        return not known

    def _report(self, kind: str, each: Object, status: Object) -> None:
        path = f"/{each['metadata']['name']}/status"
        self._namespace.call("PATCH", kind, path, {"status": status})

    def _run(self, spec: Object) -> bool:
        with self._start(spec) as container:
            passed = container.wait() == 0
            self.logs.append(container.log())
        return passed

    def _start(self, spec: Object) -> Container:
        pod = {"metadata": {"name": "admitted"}, "spec": spec}
        self._namespace.call("POST", "Pod", "?dryRun=All", pod)
        container = spec["containers"][0]  # The others are the user's, from other images.
        volumes = {volume["name"]: volume for volume in spec["volumes"]}
        services = [each["metadata"]["name"] for each in self._namespace.all("Service")]
        return Container(
            container["command"] + container.get("args", []),
            env={each["name"]: self._value(each) for each in container["env"]},
            mounts={
                each["mountPath"]: self._fill(volumes[each["name"]], spec)
                for each in container["volumeMounts"]
            },
            hosts=["postgres", *(f"{name}.{self._namespace.name}.svc" for name in services)],
            loopback=self.loopback,
            has_ipv6=self.has_ipv6,
        )

    def _secret(self, name: str, key: str) -> str:
        data = self._namespace.call("GET", "Secret", f"/{name}")["data"]
        return base64.b64decode(data[key]).decode()

    def _value(self, variable: Object) -> str:
        return variable.get("value") or self._secret(**variable["valueFrom"]["secretKeyRef"])

    def _files(self, source: Object, pod: Object) -> dict[str, str]:
        if "secret" in source:
            name, items = source["secret"]["name"], source["secret"]["items"]
            return {item["path"]: self._secret(name, item["key"]) for item in items}
        if "configMap" in source:
            config = source["configMap"]
            data = self._namespace.call("GET", "ConfigMap", f"/{config['name']}")["data"]
            return {item["path"]: data[item["key"]] for item in config.get("items", [])} or data
        token = source["serviceAccountToken"]
        account = pod["serviceAccountName"]
        path = f"api/v1/namespaces/{self._namespace.name}/serviceaccounts/{account}/token"
        request = {"spec": {"audiences": [token["audience"]] if "audience" in token else []}}
        return {token["path"]: self._namespace.api.call("POST", path, request)["status"]["token"]}

    def _fill(self, volume: Object, pod: Object) -> Path:
        files = {}
        for source in volume["projected"]["sources"] or [] if "projected" in volume else [volume]:
            files |= self._files(source, pod)
        folder = Path(tempfile.mkdtemp(dir=self._folder))
        (folder / "..data").mkdir()
        for name, text in files.items():
            (folder / "..data" / name).write_text(text)
            (folder / name).symlink_to(f"..data/{name}")
        return folder

    def __exit__(self, *_: object) -> None:
        self._running.close()
        until(self._is_port_free, "the replica to end")
