"""The package, installed as users install it, with neither pyarrow nor the newest protobuf."""

import shutil
import subprocess
import sys
import tomllib

import pytest

from harness.paths import ROOT, environment

pytestmark = pytest.mark.timeout(600)

OLDEST = ["grpcio==1.51.3", "protobuf==4.21.12", "googleapis-common-protos==1.57.1"]
USE = """
import importlib.resources, sys, wapgate
assert wapgate.__file__.startswith(sys.prefix)
assert (importlib.resources.files("wapgate") / "py.typed").is_file()
with wapgate.Client() as gate:
    gate.run(sys.argv[1], [{"id": 1}])
    assert next(gate.list_batches(sys.argv[1], state="PUBLISHED"))
    try:
        gate.get_batch(sys.argv[1], "none")
    except wapgate.GateError as error:
        print(error.reason)
"""


def pip(*arguments, python=sys.executable):
    command = [sys.executable, "-m", "pip", "--python", python, "--quiet", *arguments]
    subprocess.run(command, check=True, env=environment(PIP_DISABLE_PIP_VERSION_CHECK="1"))


def wheel(folder):
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT / "client/python")
    # The oldest gRPC has no wheel for later versions of Python.
    return [*folder.glob("*.whl"), *(OLDEST if sys.version_info < (3, 12) else [])]


def git_url(folder):
    """A repository of the working tree's package, so that uncommitted changes are tested."""
    shutil.copytree(ROOT / "client/python", folder / "repository/client/python")
    shutil.copy(ROOT / ".gitignore", folder / "repository")
    git = ["git", "-C", folder / "repository", "-c", "user.name=test", "-c", "user.email=test"]
    for command in ("init -q", "add .", "commit -q --no-gpg-sign -m package"):
        subprocess.run([*git, *command.split()], check=True)
    return [f"git+{(folder / 'repository').as_uri()}#subdirectory=client/python"]


@pytest.mark.parametrize("origin", [wheel, git_url])
def test_it_installs_and_works(ds, server, tmp_path, origin):
    ds.create("id int")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    python = tmp_path / "venv/bin/python"
    pip("install", "--no-compile", *origin(tmp_path), python=python)
    out = subprocess.check_output(
        [python, "-c", USE, ds.name], text=True, env=environment(WAPGATE_SERVER=server.address)
    )
    assert (out, ds.ids()) == ("BATCH_NOT_FOUND\n", [1])


def test_the_two_wheels_describe_one_package():
    linux, pure = (
        tomllib.loads((ROOT / folder / "pyproject.toml").read_text())
        for folder in (".", "client/python")
    )
    for key in ("name", "version", "requires-python", "dependencies", "optional-dependencies"):
        assert linux["project"][key] == pure["project"][key]
    arrow = (ROOT / "client/parquet/requirements.txt").read_text().strip()
    assert arrow in linux["build-system"]["requires"]
