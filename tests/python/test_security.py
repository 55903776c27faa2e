"""Tokens and TLS."""

import hashlib
import subprocess
import sys

import pytest
import wapgate

from harness import make_certificate
from harness.paths import environment


@pytest.fixture
def tokens(tmp_path):
    path = tmp_path / "tokens"
    path.write_text(f"etl writer * sha256:{hashlib.sha256(b'secret').hexdigest()}\n")
    return path


def test_a_token_from_the_environment_or_a_file(ds, replica, tokens, tmp_path, monkeypatch):
    ds.create("id int", allow_repeats=True)
    monkeypatch.setenv("WAPGATE_SERVER", replica(tokens_file=tokens).address)
    with wapgate.Client() as gate, pytest.raises(wapgate.GateError, match="UNAUTHENTICATED"):
        gate.stage(ds.name, "b", [{"id": 1}])
    (tmp_path / "token").write_text("secret\r\n", "utf-8-sig")
    for name, value in [("WAPGATE_TOKEN_FILE", tmp_path / "token"), ("WAPGATE_TOKEN", "secret")]:
        with monkeypatch.context() as patch:
            patch.setenv(name, str(value))
            with wapgate.Client() as gate:
                assert gate.run(ds.name, [{"id": 1}]).batch.created_by == "etl"


def test_a_token_file_is_read_again_for_each_call(replica, tokens, tmp_path, monkeypatch):
    with tokens.open("a") as file:
        file.write(f"renewed writer * sha256:{hashlib.sha256(b'fresh').hexdigest()}\n")
    path = tmp_path / "token"
    path.write_text("secret\n")
    monkeypatch.chdir(tmp_path)
    with wapgate.Client(replica(tokens_file=tokens).address, token_file="token") as gate:
        monkeypatch.chdir("/")
        assert gate.get_caller().name == "etl"
        path.write_text("")
        assert gate.get_caller().name == "etl"
        path.write_text("fresh\n")
        assert gate.get_caller().name == "renewed"
        path.unlink()
        assert gate.get_caller().name == "renewed"


def test_mutual_tls(ds, replica, tokens, tmp_path):
    ds.create("id int")
    cert, key = make_certificate(tmp_path, "gate")
    address = replica(tokens_file=tokens, tls_cert=cert, tls_key=key, tls_client_ca=cert).address
    with wapgate.Client(address, token="secret", tls_ca=cert, tls_cert=cert, tls_key=key) as gate:
        assert gate.run(ds.name, [{"id": 1}]).state == "PUBLISHED"
    once = wapgate.RetryPolicy(attempts=1)
    for settings in ({}, {"tls": True}, {"tls_ca": cert}):
        with (
            wapgate.Client(address, token="secret", retries=once, **settings) as gate,
            pytest.raises(wapgate.GateError, match="UNAVAILABLE"),
        ):
            gate.get_contract(ds.name)


@pytest.mark.parametrize("advised", ["tls", "tls_ca", "allow_insecure"])
def test_each_advised_setting_lets_the_token_travel(ds, replica, tokens, tmp_path, advised):
    ds.create("id int")
    cert, key = make_certificate(tmp_path, "gate")
    tls = {} if advised == "allow_insecure" else {"tls_cert": cert, "tls_key": key}
    # Loopback, but spelt in a way that the client does not take on trust.
    address = "ipv4:" + replica(tokens_file=tokens, **tls).address
    with pytest.raises(ValueError, match="give tls or tls_ca, or allow_insecure"):
        wapgate.Client(address, token="secret")

    # gRPC reads the system's authorities once, so `tls` needs a process of its own.
    settings = {advised: str(cert) if advised == "tls_ca" else True}
    script = f"""
import wapgate
with wapgate.Client({address!r}, token="secret", **{settings!r}) as gate:
    gate.run({ds.name!r}, [{{"id": 1}}])
"""
    env = {name: value for name, value in environment().items() if "proxy" not in name.lower()}
    if advised == "tls":
        env["GRPC_DEFAULT_SSL_ROOTS_FILE_PATH"] = str(cert)
    subprocess.run([sys.executable, "-c", script], env=env, check=True)
    assert ds.ids() == [1]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        # Loopback, but spelt in a way that the client does not take on trust.
        ({"server": "ipv4:127.0.0.1:1", "token": "secret"}, "in clear"),
        ({"token": "two secret words"}, "one word"),
        ({"token": "secret" * 3000}, "fewer groups"),
        ({"token_file": "secret"}, "token_file names is missing"),
        ({"tls_cert": __file__}, "both"),
        ({"tls_ca": __file__}, "PEM"),
    ],
)
def test_unsound_settings_are_refused_without_showing_the_secret(settings, words):
    with pytest.raises(ValueError, match=words) as caught:
        wapgate.Client(**settings)
    assert "secret" not in str(caught.value)
