"""`buf breaking`, for the API and for the messages that the gate stores."""

import shutil
import subprocess

import pytest

from harness.paths import ROOT


def module(source, folder):
    """The API's protos, with records.proto at their root wherever the server keeps it."""
    shutil.copytree(source / "proto", folder)
    (records,) = (source / "server").rglob("records.proto")
    shutil.copy(records, folder)
    return folder


@pytest.fixture
def released(release, tmp_path):
    return module(release.extract(tmp_path / "source", "proto", "server"), tmp_path / "released")


@pytest.fixture
def present(tmp_path):
    return module(ROOT, tmp_path / "present")


def breaks(present, released):
    """What buf objects to, by the release's rules, which no later change can loosen."""
    command = ["buf", "breaking", present, "--against", released, "--config", released / "buf.yaml"]
    buf = subprocess.run(command, capture_output=True, text=True)
    assert buf.returncode == (100 if buf.stdout else 0), buf.stderr
    return buf.stdout


def test_nothing_that_was_released_has_changed(present, released):
    assert breaks(present, released) == ""


@pytest.mark.parametrize(
    ("file", "field", "changed"),
    [
        ("wapgate/v1/batch.proto", "uint32 attempt = 3;", "string attempt = 3;"),
        ("records.proto", "bool by_authorship = 11;", "bool by_authorship = 1011;"),
    ],
    ids=["api", "records"],
)
def test_a_changed_field_is_noticed(present, released, file, field, changed):
    path = present / file
    path.write_text(path.read_text().replace(field, changed))
    assert field.split()[1] in breaks(present, released)
