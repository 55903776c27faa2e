"""`pip install`, of the Linux wheel and of the repository's URL."""

import re
import shutil

import pytest
from bare_root import START

from harness.paths import ROOT
from harness.readme import commands

USE = f"""{START}
    {commands("Your own file")}
    wapgate ui >ui & until grep -qs ^listening ui; do kill -0 $!; sleep 0.1; done
    wapgate init ids.parquet > ids.yaml; wapgate apply ids.yaml; wapgate run ids ids.parquet
    python -c 'import wapgate; print(wapgate.Client().run("ids", [{{"id": 4}}]))'
    psql -XAt "$(sed -n 's/^database: //p' out)" \\
        -c 'SELECT count(*), (SELECT sum(id) FROM ids) FROM orders'"""


@pytest.fixture
def home(root, parquet):
    shutil.copy(ROOT / "examples/orders/good.csv", root.folder / "root/orders.csv")
    (root.folder / "root/ids.parquet").write_bytes(parquet)
    return root.folder / "root"


def test_the_readmes_first_screen_gates_a_file_with_no_compiler(root, home, wheel):
    shutil.copy(wheel, home)
    root.install("sudo")
    (root.folder / "etc/apt/apt.conf.d/yes").write_text('APT::Get::Assume-Yes "true";')
    root.run(commands("wapgate"), network=True)
    printed = root.run(f"test ! -e /usr/bin/cc; . gate/bin/activate\n{USE}")
    assert printed.splitlines()[-1] == "8|10"


def test_without_postgresql_the_server_gives_the_command_that_installs_it(root, wheel):
    root.install("python3-venv")
    script = f"python3 -m venv gate; gate/bin/pip install /packages/{wheel.name}"
    root.run(script, {"/packages": wheel.parent}, network=True)
    message = root.run("! gate/bin/wapgate-server 2>&1")
    root.run(
        f"yes | DEBIAN_FRONTEND=noninteractive {re.search('`(.+?)`', message)[1]}", network=True
    )
    root.run(f". gate/bin/activate\n{START}")


def test_a_git_url_names_the_packages_that_it_lacks_and_then_builds_the_same(root, home, cache):
    root.install("--no-install-recommends", "ccache git postgresql python3-venv")
    mounts = {"/origin": ROOT / ".git", "/cache": cache}
    install = """export CCACHE_DIR=/cache CMAKE_CXX_COMPILER_LAUNCHER=ccache
                 export CMAKE_BUILD_PARALLEL_LEVEL=$(nproc)
                 git config --global safe.directory '*'; python3 -m venv gate; . gate/bin/activate
                 {} pip install git+file:///origin 2>&1"""
    failure = root.run(install.format("!"), mounts, network=True)
    packages = re.search(r"sudo apt-get install ((?:.*\\\n)*.*)", failure)[1]
    root.install("--no-install-recommends", packages)
    root.run(install.format(""), mounts, network=True)
    assert root.run(f". gate/bin/activate\n{USE}").splitlines()[-1] == "8|10"
