"""The latest release's Python client, with its own tests, against the present server."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from compatibility.release import RELEASES
from harness.paths import BUILD, environment

TESTED_RELEASES = RELEASES[-1:]


@pytest.mark.timeout(600)
def test_the_released_client_passes_its_own_tests(release, tmp_path):
    source = release.extract(tmp_path / "source")
    package = source / "client/python/src"

    def python(*arguments):
        env = environment(PYTHONPATH=str(package), WAPGATE_BUILD_DIR=str(BUILD))
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=source, env=env, stdout=subprocess.PIPE, text=True)

    # The present client is installed too, and must not be the one that is tested.
    assert python("-c", "import wapgate; print(wapgate.__file__)").stdout.startswith(str(package))
    shutil.copy(Path(__file__).with_name("upgraded_contracts.py"), source)
    # test_packaging.py is about pip, not about the server.
    tests = ["tests/python", "--ignore=tests/python/test_packaging.py"]
    run = python("-m", "pytest", "-q", "-p", "upgraded_contracts", *tests)
    print(run.stdout)
    assert run.returncode == 0, "the released client's tests failed"
