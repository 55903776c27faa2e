"""SigV4 and AWS's sources of credentials, with stand-ins for AWS in front of the real catalog."""

import os
from dataclasses import replace
from datetime import timedelta
from urllib.parse import quote

import pytest
import yaml

from harness import GateError, lines, state, until
from lake.aws import REGION, ROLE, Aws
from lake.proxy import Proxy, Reply, reply

BUCKET = f"arn:aws:s3tables:{REGION}:123456789012:bucket/trips"


class Signed:
    """A dataset behind a catalog that acts as S3 Tables does, and servers to reach it through."""

    def __init__(self, proxied, folder):
        self.proxied, self.folder, self.aws = proxied, folder, Aws()
        self.issuer = proxied.stack.enter_context(Proxy("http://127.0.0.1:1"))
        self.issuer.rule = self.aws.issue
        self.token_file = folder / "token"
        self.token_file.write_text(self.aws.identity_token + "\n")
        self.ds = proxied.dataset()
        self.ds.serve([1])
        proxied.catalog.rule = self._catalog
        self.servers = []

    def _catalog(self, request):
        prefix = quote(BUCKET, safe="")
        if refusal := self.aws.demand(request, "s3tables"):
            return refusal
        if request.path == f"/v1/config?warehouse={prefix}":
            return reply({"defaults": {"prefix": prefix}, "overrides": {}})
        assert request.path.startswith(f"/v1/{prefix}/")
        path = request.path.replace(f"/{prefix}", "")
        return self.proxied.catalog.forward(replace(request, path=path))

    def through(self, sigv4=None, **env):
        """A new server, for which every address of AWS's is the stand-in's."""
        own = {
            "HOME": str(self.folder),
            "AWS_REGION": REGION,
            "AWS_ENDPOINT_URL_STS": self.issuer.url,
            "AWS_EC2_METADATA_SERVICE_ENDPOINT": self.issuer.url,
        }
        catalog = {
            "warehouse": BUCKET,
            "sigv4": {"service": "s3tables"} | (sigv4 or {}),
            "headers": {"X-Team": "data  platform"},
        }
        lakes_file = self.proxied.lakes_file(catalog=catalog)
        self.servers.append(self.proxied.start(lakes_file=lakes_file, env=own | env))
        return self.ds.through(self.servers[-1].client)

    def web_identity(self):
        return {"AWS_WEB_IDENTITY_TOKEN_FILE": str(self.token_file), "AWS_ROLE_ARN": ROLE}

    def container(self):
        return {
            "AWS_CONTAINER_CREDENTIALS_FULL_URI": self.issuer.url + "/pod",
            "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE": str(self.token_file),
        }

    def write(self, name, *text):
        (self.folder / ".aws").mkdir(exist_ok=True)
        (self.folder / ".aws" / name).write_text(lines(*text))

    def refusal(self, ds):
        with pytest.raises(GateError, match="LAKE_REFUSED") as caught:
            ds.open()
        shown = caught.value.message + "".join(server.log() for server in self.servers)
        assert not [secret for secret in self.aws.secrets() if secret in shown]
        return caught.value.message


@pytest.fixture
def signed(proxied, tmp_path):
    return Signed(proxied, tmp_path)


def test_the_first_source_that_is_set_up_signs(signed):
    aws = signed.aws

    def signer(sigv4=None, **env):
        aws.signers.clear()
        assert signed.through(sigv4, **env).open(f"b{len(signed.servers)}") in signed.ds.refs()
        signed.servers[-1].kill()
        (source,) = set(aws.signers)
        return source

    env = {"AWS_EC2_METADATA_DISABLED": "false"}
    assert signer(**env) == "instance"
    env |= signed.container()
    assert signer(**env) == "container"

    keys = aws.new_keys("file", temporary=False)
    signed.write(
        "credentials",
        "# for the gate",
        "[default]",
        f"aws_access_key_id={keys.access_key}\r",
        f"aws_secret_access_key = {keys.secret_key}",
    )
    signed.write(
        "config",
        "[profile lake]",
        f"role_arn = {ROLE}",
        "s3 =",
        "  role_arn = of another service",
        "source_profile = default",
        "external_id = x y",
    )
    assert signer(**env) == "file"
    assert signer(**env, AWS_PROFILE="lake") == "role of file"
    env |= signed.web_identity()
    assert signer(**env) == "web identity"

    keys = aws.new_keys("environment")
    env |= {
        "AWS_ACCESS_KEY_ID": keys.access_key,
        "AWS_SECRET_ACCESS_KEY": keys.secret_key,
        "AWS_SESSION_TOKEN": keys.token,
    }
    assert signer(**env) == "environment"
    assert signer({"profile": "lake"}, **env) == "role of file"
    assert aws.refused == 0


def test_credentials_are_kept_and_renewed_before_they_expire(signed):
    aws, ds = signed.aws, signed.through(**signed.web_identity())
    assert (state(ds.run([2])), ds.ids(), len(aws.keys)) == ("PUBLISHED", [1, 2], 1)

    # The keys are revoked, and the token that gets new ones is renewed.
    aws.keys = {"revoked": aws.keys.popitem()[1]}
    aws.identity_token, aws.lifetime = "renewed-identity", timedelta(seconds=4)
    signed.token_file.write_text(aws.identity_token)
    ds.open("a")
    issued, refused = len(aws.keys), aws.refused
    assert issued > 1

    # While STS is down, the keys that still hold are used.
    asked, signed.issuer.rule = len(signed.issuer.requests), lambda _: Reply(503)
    until(lambda: ds.open("a") and len(signed.issuer.requests) > asked, "an early renewal")
    assert "not renewed yet" in signed.servers[0].log()
    signed.issuer.rule = aws.issue
    until(lambda: ds.open("a") and len(aws.keys) > issued, "new keys")
    assert aws.refused == refused


def test_a_source_that_fails_is_named_and_no_other_is_tried(signed):
    assert "AWS_EC2_METADATA_DISABLED" in signed.refusal(signed.through())
    assert "'absent'" in signed.refusal(signed.through({"region": REGION}, AWS_PROFILE="absent"))
    assert signed.issuer.requests == []

    wrong_role = signed.web_identity() | {"AWS_ROLE_ARN": ROLE + "s"}
    assert "AccessDenied" in signed.refusal(signed.through(**wrong_role, **signed.container()))
    assert [request.path for request in signed.issuer.requests] == ["/"]

    elsewhere = signed.through({"region": "us-east-2"}, **signed.container())
    assert "The signature with [hidden] does not match" in signed.refusal(elsewhere)

    signed.write("config", "[default]", "sso_session = company")
    assert "SSO" in signed.refusal(signed.through(**signed.container()))


def test_the_same_sources_open_the_storage(proxied, tmp_path):
    """A first snapshot shows it: the gate writes that one's manifest list itself."""
    path = proxied.lakes_file()
    settings = yaml.safe_load(path.read_text())
    settings["local"]["storage"] = {"credentials": "aws"}
    path.write_text(yaml.safe_dump(settings))
    env = {
        "HOME": str(tmp_path),
        "AWS_ENDPOINT_URL_S3": os.environ["WAPGATE_LAKE_S3_URL"],
        "AWS_ACCESS_KEY_ID": os.environ["PYICEBERG_CATALOG__LOCAL__S3__ACCESS_KEY_ID"],
        "AWS_SECRET_ACCESS_KEY": os.environ["PYICEBERG_CATALOG__LOCAL__S3__SECRET_ACCESS_KEY"],
    }
    ds = proxied.dataset(proxied.start(lakes_file=path, env=env))
    proxied.lake.create_table(ds.target(), "id long")
    ds.apply(ds.table("t"))
    metadata = proxied.lake.metadata(ds.target())
    (snapshot,) = metadata["snapshots"]
    assert snapshot["manifest-list"].startswith(metadata["location"] + "/metadata/snap-")
    assert not [sql for sql in proxied.trino.statements() if "CREATE" in sql]
    assert (ds.sql("SELECT * FROM $schema.t"), ds.ids()) == ([], [])
    assert (state(ds.run([2])), ds.ids()) == ("PUBLISHED", [2])
