"""A server without tokens admits its own user and root, and so does its console."""

import os
import socket
import stat
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from harness import Client, Console, Visitor, numbered, refused
from harness.relay import Relay

OTHER = 64_001

pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as another user")


@pytest.fixture
def as_other(stack):
    """Gives an address that leads to this one over connections that another user owns."""

    def through(address):
        return stack.enter_context(Relay(address, user=OTHER)).address

    return through


def call(address):
    with closing(Client(address)) as client:
        return client.call("GetCaller")


def has_ipv6():
    with socket.socket(socket.AF_INET6) as probe:
        try:
            probe.bind(("::1", 0))
        except OSError:
            return False
    return True


@pytest.mark.parametrize("host", ["127.0.0.1", "127.0.0.9", "localhost", "[::1]"])
def test_another_user_is_refused(replica, as_other, host):
    if host == "[::1]" and not has_ipv6():
        pytest.skip("this machine has no IPv6")
    server = replica(listen=f"{host}:0")
    assert call(server.address).role == "admin"
    with refused("NOT_PERMITTED", f"you are uid {OTHER}"):
        call(as_other(server.address))


@pytest.mark.skipif(not has_ipv6(), reason="this machine has no IPv6")
def test_a_socket_for_both_ip_versions_as_java_opens_it_is_known(server, stack):
    mapped = f"[::ffff:127.0.0.1]:{server.address.rpartition(':')[2]}"
    assert call(stack.enter_context(Relay(mapped)).address).role == "admin"


def test_the_console_lends_nobody_its_way_in(server, ds, as_other, stack):
    ds.create("id int")
    ds.check(numbered(1), "b")
    console = stack.enter_context(Console(server.address, "--allow-anonymous"))
    assert Visitor(console.url).get("/").status == 200
    other = Visitor("http://" + as_other(urlsplit(console.url).netloc))
    page = other.get("/batch", dataset=ds.name, id="b")
    assert page.status == 403 and f"you are uid {OTHER}" in page.text
    assert other.post(f"/publish?dataset={ds.name}&id=b&attempt=1&audit=1").status == 403
    assert ds.ids() == [] and other.get("/livez").status == 200


def test_allow_insecure_admits_everyone(replica, as_other, stack):
    server = replica(env={"WAPGATE_ALLOW_INSECURE": "true"})
    assert call(as_other(server.address)).role == "admin"
    console = stack.enter_context(Console(server.address))
    assert Visitor("http://" + as_other(urlsplit(console.url).netloc)).get("/").status == 200


def test_another_user_scrapes_no_value(server, ds, as_other):
    ds.create("id int", "aggregate: {function: max, column: id, min: 0}")
    ds.check(numbered(1, 4711))
    assert server.metric("wapgate_check_value", dataset=ds.name) == 4711
    page = Visitor("http://" + as_other(urlsplit(server.metrics_url).netloc)).get("/metrics").body
    own = [line.split("{")[0] for line in page.splitlines() if ds.name in line]
    assert "wapgate_check_status" in own and "wapgate_check_value" not in own


def test_a_unix_socket_is_closed_to_others(replica, tmp_path):
    path = tmp_path / "s"
    replica(listen=f"unix:{path}")
    assert call(f"unix:{path}").role == "admin"
    assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0
