"""TLS, one-way and mutual."""

from contextlib import closing

import grpc
import pytest

from harness import Cli, Client, Server, at_once, make_certificate, numbered


@pytest.fixture(scope="module")
def pem(tmp_path_factory):
    """A folder with NAME.crt and NAME.key: `ca` signed `server` and `client`, but not `rogue`."""
    folder = tmp_path_factory.mktemp("pem")
    for name, issuer in [("ca", None), ("rogue", None), ("server", "ca"), ("client", "ca")]:
        make_certificate(folder, name, issuer)
    return folder


def identity(pem, name):
    return {"tls_cert": pem / f"{name}.crt", "tls_key": pem / f"{name}.key"}


def serves(server, pem, ca, name=None):
    files = [f"{ca}.crt", *([f"{name}.key", f"{name}.crt"] if name else [])]
    tls = grpc.ssl_channel_credentials(*((pem / file).read_bytes() for file in files))
    with closing(Client(server.address, tls=tls)) as client:
        return client.serving()


def test_a_batch_and_its_token_travel_over_tls(ds, replica, pem, tmp_path):
    ds.create("id int")
    made = Cli("", tmp_path).json("token", "etl", "--role", "writer", "--datasets", ds.name)
    (tmp_path / "tokens").write_text(made["entry"])
    server = replica(tokens_file=tmp_path / "tokens", **identity(pem, "server"))
    cli = Cli(server.address, tmp_path)
    cli.env["WAPGATE_TOKEN"] = made["token"]
    cli("run", ds.name, cli.file("f.csv", numbered(2)), "--tls-ca", f"{pem}/ca.crt")
    assert ds.ids() == [1, 2]

    assert (serves(server, pem, "ca"), server.client.serving()) == (True, False)
    wrong = [[], ["--tls"], ["--tls-ca", f"{pem}/rogue.crt"]]
    for outcome in at_once(*(lambda flags=flags: cli("list", *flags, code=4) for flags in wrong)):
        assert "--tls-ca" in outcome.result().stderr
    assert (pem / "server.key").read_text().splitlines()[1] not in server.log()


def test_mutual_tls_admits_only_the_authoritys_clients(replica, pem, tmp_path):
    server = replica(tls_client_ca=pem / "ca.crt", **identity(pem, "server"))
    admitted = [name for name in (None, "rogue", "client") if serves(server, pem, "ca", name)]
    assert admitted == ["client"]
    cli = Cli(server.address, tmp_path)
    cli.env |= {"WAPGATE_TLS_CA": f"{pem}/ca.crt", "WAPGATE_TLS_CERT": f"{pem}/client.crt"}
    assert "--tls-key" in cli("list", code=2).stderr
    cli("list", "--limit", "1", "--tls-key", f"{pem}/client.key")


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"tls_cert": "server.crt"}, "both"),
        ({"tls_client_ca": "ca.crt"}, "both"),
        ({"tls_cert": "server.crt", "tls_key": "client.key"}, "not the key"),
        ({"tls_cert": "server.key", "tls_key": "server.key"}, "no PEM certificate"),
        ({"tls_cert": "server.crt", "tls_key": "server.key", "tls_client_ca": "ca.key"}, "no PEM"),
    ],
)
def test_unsound_files_stop_the_start(database, pem, files, words):
    with pytest.raises(RuntimeError, match=words):
        Server(database_url=database.url, **{flag: pem / name for flag, name in files.items()})
