"""The programs on IPv6's loopback. tests/deploy has them listen on every address."""

import gzip
import socket
import urllib.request

import pytest

from harness import Cli, numbered


def test_calls_metrics_and_probes(replica, ds, tmp_path):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    server = replica(listen="[::1]:0", metrics_listen="[::1]:0")
    ds.create("id int")
    cli = Cli(server.address, tmp_path)
    cli("run", ds.name, cli.file("a.csv", numbered(3)))
    assert server.metrics_url.startswith("http://[::1]:")
    assert server.metric("wapgate_published_rows_total", dataset=ds.name) == 3
    assert server.probe("/livez") == server.probe("/readyz") == (200, "ok\n")
    assert server.probe("/other")[0] == 404

    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    request = urllib.request.Request(server.metrics_url, headers={"Accept-Encoding": "br, gzip"})
    with direct.open(request) as page:
        assert b"wapgate_pool_size" in gzip.decompress(page.read())

    taken = server.metrics_url.split("/")[2]
    with pytest.raises(RuntimeError, match="already in use. Give another --metrics-listen"):
        replica(metrics_listen=taken)
