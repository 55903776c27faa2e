"""Stand-ins for AWS on loopback. botocore checks each signature."""

import hashlib
import json
import re
import secrets
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl

from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials

from lake.proxy import Reply, Request, reply

REGION = "eu-west-1"
ROLE = "arn:aws:iam::123456789012:role/gate"
_AUTHORIZATION = r"AWS4-HMAC-SHA256 Credential=(\w+)/(\S+), SignedHeaders=(\S+), Signature=(\w+)"
_ROLES = "/latest/meta-data/iam/security-credentials/"


class Aws:
    """Issues keys, each under the name of its source, and knows who has signed a request.

    `issue` is the rule of a proxy that stands in for STS, a container's endpoint and the instance
    metadata. `signers` has the source of each good signature.
    """

    def __init__(self) -> None:
        self.identity_token = "identity-" + secrets.token_hex(8)
        self.lifetime = timedelta(hours=1)
        self.keys: dict[str, tuple[str, Credentials, datetime]] = {}
        self.signers: list[str] = []
        self.refused = 0

    def new_keys(self, source: str, temporary: bool = True) -> Credentials:
        token = secrets.token_hex(20) + "/+=" if temporary else None
        keys = Credentials(f"ASIA{len(self.keys)}", secrets.token_hex(20) + "/+", token)
        self.keys[keys.access_key] = (source, keys, datetime.now(UTC) + self.lifetime)
        return keys

    def secrets(self) -> list[str]:
        issued = [each for _, it, _ in self.keys.values() for each in (it.secret_key, it.token)]
        return [self.identity_token, *filter(None, issued)]

    def demand(self, request: Request, service: str) -> Reply | None:
        """Nothing if the request is well signed. Otherwise a refusal that quotes it, like AWS."""
        if source := self._signer(request, service):
            self.signers.append(source)
            return None
        self.refused += 1
        token = request.headers.get("x-amz-security-token")
        return reply({"message": f"The signature with {token} does not match.\n{request}"}, 403)

    def _signer(self, request: Request, service: str) -> str | None:
        match = re.fullmatch(_AUTHORIZATION, request.headers.get("authorization", ""))
        if not match or match[1] not in self.keys:
            return None
        source, keys, expires = self.keys[match[1]]
        headers = {name: request.headers[name] for name in match[3].split(";")}
        url = f"http://{headers['host']}{request.path}"
        copy = AWSRequest(request.method, url, headers, request.body)
        time = copy.context["timestamp"] = headers["x-amz-date"]
        auth = SigV4Auth(keys, service, REGION)
        sound = (
            match[4]
            == auth.signature(auth.string_to_sign(copy, auth.canonical_request(copy)), copy)
            and match[2] == auth.credential_scope(copy)
            and headers["x-amz-content-sha256"] == hashlib.sha256(request.body).hexdigest()
            and headers.get("x-amz-security-token") == keys.token
            and abs(datetime.now(UTC) - datetime.fromisoformat(time)) < timedelta(minutes=5)
            and datetime.now(UTC) < expires
        )
        return source if sound else None

    def issue(self, request: Request) -> Reply:
        asked = request.method, request.path
        if asked == ("POST", "/"):
            return self._assume_role(request)
        if asked == ("GET", "/pod") and request.headers.get("authorization") == self.identity_token:
            return self._as_json("container")
        if asked == ("PUT", "/latest/api/token"):
            has_ttl = "x-aws-ec2-metadata-token-ttl-seconds" in request.headers
            return Reply(200, b"session") if has_ttl else Reply(400)
        if request.headers.get("x-aws-ec2-metadata-token") == "session":
            if asked == ("GET", _ROLES):
                return Reply(200, b"gate")
            if asked == ("GET", _ROLES + "gate"):
                return self._as_json("instance")
        return Reply(401, json.dumps(request.headers).encode())

    def _fields(self, source: str, token_name: str) -> dict[str, str]:
        keys = self.new_keys(source)
        return {
            "AccessKeyId": keys.access_key,
            "SecretAccessKey": keys.secret_key,
            token_name: keys.token,
            "Expiration": self.keys[keys.access_key][2].strftime("%Y-%m-%dT%H:%M:%S.%fZ"),
        }

    def _as_json(self, source: str) -> Reply:
        return reply(self._fields(source, "Token"))

    def _assume_role(self, request: Request) -> Reply:
        form = dict(parse_qsl(request.body.decode()))
        source = None
        if form["Action"] == "AssumeRoleWithWebIdentity":
            source = form["WebIdentityToken"] == self.identity_token and "web identity"
        elif caller := self._signer(request, "sts"):
            source = form.get("ExternalId") == "x y" and f"role of {caller}"
        if not source or (form["RoleArn"], form["Version"]) != (ROLE, "2011-06-15"):
            error = f"<Error><Code>AccessDenied</Code><Message>{form}</Message></Error>"
            return Reply(403, error.encode())
        fields = self._fields(source, "SessionToken").items()
        xml = "".join(f"\n  <{name}>{value}</{name}>" for name, value in fields)
        return Reply(200, f"<Response><Credentials>{xml}</Credentials></Response>".encode())
