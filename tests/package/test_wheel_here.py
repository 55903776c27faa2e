"""The Linux wheel in a new environment on this system, which needs no bare root."""

import re
import shutil
import subprocess
import zipfile

import pytest

from harness import Database, Server
from harness.cluster import short_folder
from harness.paths import ROOT, environment
from harness.readme import commands

MORE = """
    wapgate init ids.parquet > ids.yaml; wapgate apply ids.yaml; wapgate run ids ids.parquet
    python -c 'import wapgate; print(wapgate.Client().run("ids", [{"id": 4}]))'"""


@pytest.mark.timeout(600)
def test_the_readmes_first_steps_gate_a_file(wheel, parquet, stack):
    home = stack.enter_context(short_folder())
    shutil.copy(wheel, home)
    shutil.copy(ROOT / "examples/orders/good.csv", home / "orders.csv")
    (home / "ids.parquet").write_bytes(parquet)

    def shell(script, **settings):
        env = environment(PYTHONPATH="", **settings)
        return subprocess.check_output(["bash", "-ec", script], cwd=home, env=env, text=True)

    shell(re.sub(r"^sudo apt-get .*", "", commands("wapgate"), flags=re.MULTILINE))
    program = home / "gate/bin/wapgate-server"
    server = stack.enter_context(Server(program=program, data_dir=home / "data"))
    steps = f". gate/bin/activate\n{commands('Your own file')}{MORE}"
    shell(steps, WAPGATE_SERVER=server.address)
    warehouse = stack.enter_context(Database(server.database_url))
    assert warehouse.sql("SELECT count(*), (SELECT sum(id) FROM ids) FROM orders") == [(8, 10)]

    # This system has the libraries too, so the server would also run from a wheel that lacks them.
    loaded = set(re.findall(r"/\S+\.so\S*", shell(f"cat /proc/{server.process.pid}/maps")))
    needed = [path for path in loaded if re.search("lib(grpc|protobuf|pq|curl|yaml)", path)]
    assert len(needed) >= 5 and all(path.startswith(str(home)) for path in needed), needed


def test_every_bundled_library_has_its_licence(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    licences = " ".join(name for name in names if "/licenses/" in name).lower()
    bundled = {
        re.search(r"/lib([a-z]+)", name)[1] for name in names if re.search(r"/lib.*\.so", name)
    }
    # These come in a package of another name.
    packages = {
        "parquet": "arrow",
        "brotlicommon": "brotli",
        "brotlidec": "brotli",
        "brotlienc": "brotli",
        "crypto": "ssl",
        "gpr": "grpc",
        "upb": "grpc",
        "address": "grpc",
        "lber": "ldap",
        "cares": "c-ares",
        "com": "com-err",
    }
    assert len(bundled) > 20
    assert [name for name in bundled if packages.get(name, name) not in licences] == []
