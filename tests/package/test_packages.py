"""The Debian packages and `cmake --install`, away from any checkout."""

import subprocess

from bare_root import START

from harness import Cli, make_certificate
from harness.paths import BUILD, ROOT
from harness.readme import commands

EXAMPLE = "/usr/share/wapgate/examples/orders"


def test_an_ordinary_user_gates_a_file_on_the_servers_own_database(root, parquet):
    (root.folder / "f.parquet").write_bytes(parquet)
    root.install("/packages/wapgate_*.deb")
    script = f"""{START}
        cp {EXAMPLE}/good.csv orders.csv
        {commands("Your own file")}
        sed 's/^1001,/,/' orders.csv | wapgate run orders - || echo "exit $?"
        wapgate init /f.parquet | grep -q 'type: bigint'
        psql -XAt "$(sed -n 's/^database: //p' out)" -c 'SELECT count(*) FROM orders'"""
    (root.folder / "job").write_text(script)
    printed = root.run("useradd -m user; runuser --login user -c 'bash -eu /job'")
    assert printed.splitlines()[-2:] == ["exit 1", "8"]

    root.run("apt-get purge -y wapgate")
    assert list((root.folder / "usr").rglob("*wapgate*")) == []


def test_its_dependencies_alone_are_enough_beside_a_database(root, postgres):
    root.install("--no-install-recommends", "/packages/wapgate_*.deb")
    assert not (root.folder / "usr/lib/postgresql").exists()
    warehouse = postgres.create_database()
    (root.folder / "root/c.yaml").write_text(
        """{dataset: d, tables: [{name: t, target: s.t, mode: append,
                                  format: {time_zone: Asia/Tokyo},
                                  columns: [{name: at, type: timestamptz}]}]}"""
    )
    script = f"""export WAPGATE_DATABASE_URL="{warehouse.but(host="/db").url}"
                 {START}
                 wapgate apply c.yaml
                 printf 'at\\n2025-03-10 09:00\\n' | gzip | wapgate run d -"""
    root.run(script, {"/db/.s.PGSQL.5432": postgres.socket})
    assert warehouse.value("SELECT at = '2025-03-10 00:00Z' FROM s.t")


def test_the_console_has_its_tls_without_any_development_package(root):
    root.install("--no-install-recommends", "/packages/wapgate_*.deb", "openssl")
    make_certificate(root.folder, "console")
    script = """timeout 60 wapgate ui --https-cert /console.crt --https-key /console.key >out &
                 until grep -q listening out; do kill -0 $!; sleep 0.1; done
                 printf 'GET /livez HTTP/1.1\\r\\n\\r\\n' |
                     openssl s_client -quiet -connect 127.0.0.1:8470
                 kill $!"""
    assert root.run(script).splitlines()[-1] == "ok"


def test_the_development_package_brings_all_that_a_client_needs_to_build(root):
    root.install("--no-install-recommends", "/packages/libwapgate-dev_*.deb", "g++ cmake make")
    script = "cmake -S /example -B b && cmake --build b && b/gate-cpp 2>&1 || true"
    assert "usage" in root.run(script, {"/example": ROOT / "examples/cpp"}).lower()


def test_another_project_finds_the_client_under_any_prefix(cluster, replica, tmp_path):
    def run(*command, **options):
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout

    run("cmake", "--install", BUILD, "--prefix", tmp_path / "first")
    prefix = (tmp_path / "first").rename(tmp_path / "moved")
    assert not [file for file in prefix.rglob("*.cmake") if str(ROOT) in file.read_text()]
    run("cmake", "-S", ROOT / "examples/cpp", "-B", tmp_path / "b", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", tmp_path / "b")

    warehouse = cluster.create_database()
    server = replica(program=prefix / "bin/wapgate-server", database_url=warehouse.url)
    where = {
        "cwd": prefix / "share/wapgate/examples/orders",
        "env": Cli(server.address, prefix).env,
    }
    run(prefix / "bin/wapgate", "apply", "contract.yaml", **where)
    assert b"tuesday: rejected" in run(tmp_path / "b/gate-cpp", "good.csv", "bad.csv", **where)
    assert warehouse.value("SELECT count(*) FROM analytics.orders") == 8
