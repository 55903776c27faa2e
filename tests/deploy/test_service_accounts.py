"""A job signs in with its service account's token, which a real kube-apiserver issues."""

import re

import yaml

from deploy.kubernetes import ISSUER, Namespace
from harness import Cli, numbered, until
from harness.paths import ROOT


def test_a_job_needs_no_stored_secret(api, ds, replica, tmp_path):
    sales, other = Namespace(api), Namespace(api)
    for namespace, account in (sales, "loader"), (sales, "gate"), (other, "loader"):
        path = f"api/v1/namespaces/{namespace.name}/serviceaccounts"
        api.call("POST", path, {"metadata": {"name": account}})

    def token(namespace, account, *audiences):
        path = f"api/v1/namespaces/{namespace.name}/serviceaccounts/{account}/token"
        spec = {"audiences": audiences, "expirationSeconds": 600}
        return api.call("POST", path, {"spec": spec})["status"]["token"]

    # The gate's pod has its own token, and the cluster's authority.
    (tmp_path / "own").write_text(token(sales, "gate"))
    page = (ROOT / "docs/sign-in.md").read_text()
    (issuer,) = yaml.safe_load(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)[1])["issuers"]
    issuer |= {"url": ISSUER, "ca_file": str(api.certificate), "token_file": "own"}
    issuer["rules"][0]["claims"]["/kubernetes.io/namespace"] = sales.name
    issuer["rules"][0]["datasets"] = [ds.name]

    def start(without=None):
        kept = {key: value for key, value in issuer.items() if key != without}
        (tmp_path / "oidc.yaml").write_text(yaml.safe_dump({"issuers": [kept]}))
        return replica(oidc_file=tmp_path / "oidc.yaml")

    for key in "ca_file", "token_file":
        gate = start(without=key)
        until(lambda gate=gate, key=key: f"give the issuer a {key}" in gate.log(), "the advice")

    ds.create("id int")
    cli = Cli(start().address, tmp_path)
    cli.env["WAPGATE_TOKEN_FILE"] = "token"
    run = ("run", ds.name, cli.file("rows.csv", numbered(3)), "--batch", "b")
    for refused, why in [
        (token(sales, "loader"), "its audience"),
        (token(other, "loader", "wapgate"), "no rule"),
        (token(sales, "gate", "wapgate"), "no rule"),
    ]:
        cli.file("token", refused)
        assert why in cli(*run, code=3).stderr
    cli.file("token", token(sales, "loader", "wapgate"))
    cli(*run)
    assert ds.ids() == [1, 2, 3]
    name = f"system:serviceaccount:{sales.name}:loader (cluster)"
    assert ds.get().publication.published_by == name
