"""A real OpenID provider on loopback: `oidc-provider`, which need_oidc_provider installs."""

import base64
import hashlib
import json
import os
import secrets
import subprocess
import urllib.error
import urllib.request
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlencode, urlsplit

from harness.paths import BUILD, ROOT

_REDIRECT = "http://127.0.0.1/callback"  # Never called.


class _Stay(urllib.request.HTTPRedirectHandler):
    """Follows a redirect only within the provider."""

    def redirect_request(self, request: Any, *rest: Any) -> Any:
        within = urlsplit(rest[-1]).netloc == request.host
        return super().redirect_request(request, *rest) if within else None


def _browser() -> urllib.request.OpenerDirector:
    return urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(), _Stay()
    )


class Provider(AbstractContextManager["Provider"]):
    """`url` is its issuer. It demands PKCE, and has the public client `wapgate` from the start.

    Its login page has a field `login`, for a user's `sub`, and a button "Log in".
    """

    def __init__(self, client_auth: str | None = None) -> None:
        """`client_auth` is the only way in which it takes a client's secret."""
        folders = (build / "tools/oidc-provider" for build in (BUILD, ROOT / "build"))
        installed = next((folder for folder in folders if folder.exists()), None)
        assert installed, "oidc-provider is not installed; run: scripts/test sign-in"
        self.process = subprocess.Popen(
            ["node", Path(__file__).parent / "oidc_provider/provider.js", installed],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            env={"PATH": os.environ["PATH"]},
            text=True,
        )
        assert self.process.stdout
        self.url: str = self.process.stdout.readline().strip()
        assert self.url, "the provider did not start"
        self._settings: dict[str, Any] = {
            "clients": [],
            "users": {},
            "keys": ["rsa-1"],
            "lifetimes": {},
            "clientAuth": client_auth,
        }
        self.add_client("wapgate")

    def add_client(
        self,
        client_id: str,
        redirect_uri: str = _REDIRECT,
        *,
        secret: str | None = None,
        refresh: bool = False,
        lifetime: int = 3600,
        **metadata: Any,
    ) -> None:
        """`lifetime` is that of its ID tokens, in seconds. `metadata` is as in RFC 7591."""
        client = {
            "client_id": client_id,
            "redirect_uris": [redirect_uri],
            "grant_types": ["authorization_code", *(["refresh_token"] if refresh else [])],
        } | ({"client_secret": secret} if secret else {"token_endpoint_auth_method": "none"})
        others = [each for each in self._settings["clients"] if each["client_id"] != client_id]
        lifetimes = self._settings["lifetimes"] | {client_id: lifetime}
        self._change(clients=[*others, client | metadata], lifetimes=lifetimes)

    def add_user(self, sub: str, *groups: str, **claims: Any) -> None:
        """Or replaces one. Unless `claims` says otherwise, SUB@example.com is verified."""
        usual = {"email": f"{sub}@example.com", "email_verified": True, "groups": groups}
        self._change(users=self._settings["users"] | {sub: usual | claims})

    def remove_user(self, sub: str) -> None:
        del self._settings["users"][sub]
        self._change()

    def use_keys(self, *names: str) -> None:
        """Publishes only these, and signs with the first that fits. `ec...` is P-256, else RSA."""
        self._change(keys=names)

    def requests(self) -> list[str]:
        """The path of each request so far."""
        paths: list[str] = self._json("/test/requests")
        return paths

    def log_in(self, authorization_url: str, sub: str) -> str:
        """Does a browser's part, and returns the address that the provider then sends it to."""
        browser = _browser()
        try:
            with browser.open(authorization_url, timeout=30) as form:
                browser.open(form.url, urlencode({"login": sub}).encode(), timeout=30).close()
        except urllib.error.HTTPError as answer:
            with answer:
                assert answer.headers["location"], answer.read().decode()
                return str(answer.headers["location"])
        raise AssertionError("the provider did not send the browser back")

    def token(self, sub: str, client_id: str = "wapgate") -> str:
        """An ID token, by the code flow, for a public client with the default redirect."""
        verifier = secrets.token_urlsafe(32)
        challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest())
        client = {"client_id": client_id, "redirect_uri": _REDIRECT}
        query = client | {
            "response_type": "code",
            "scope": "openid email profile groups",
            "code_challenge": challenge.decode().rstrip("="),
            "code_challenge_method": "S256",
        }
        back = self.log_in(f"{self.url}/auth?{urlencode(query)}", sub)
        code = parse_qs(urlsplit(back).query)["code"][0]
        form = client | {
            "grant_type": "authorization_code",
            "code": code,
            "code_verifier": verifier,
        }
        return str(self._json("/token", urlencode(form))["id_token"])

    def _change(self, **settings: Any) -> None:
        self._settings |= settings
        self._json("/test/settings", json.dumps(self._settings))

    def _json(self, path: str, body: str | None = None) -> Any:
        with _browser().open(self.url + path, body.encode() if body else None, 30) as answer:
            return json.load(answer)

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()
