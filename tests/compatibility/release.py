"""A released version: its source, its view of the API, and the files that its server wrote."""

import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, json_format, message_factory
from google.protobuf.message import Message

from harness.paths import ROOT

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Release:
    version: str
    commit: str

    def __str__(self) -> str:
        """Its commit in short, since two releases have the same version."""
        return self.commit[:7]

    @property
    def folder(self) -> Path:
        """Where the database that it wrote is kept."""
        return _HERE / "releases" / str(self)

    def extract(self, folder: Path, *paths: str) -> Path:
        """Puts these paths of its source, or all of it, into the folder, and returns that."""
        archive = subprocess.run(
            ["git", "-C", ROOT, "archive", self.commit, *paths], capture_output=True
        )
        if archive.returncode != 0:
            raise RuntimeError(
                f"release {self.version} is read from commit {self.commit}, which needs a clone "
                f"with the whole history: {archive.stderr.decode().strip()}"
            )
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        return folder

    def view(self, message: Message) -> dict[str, Any]:
        """The message as this release's clients read it: without the fields added since."""
        descriptor = self._api.FindMessageTypeByName(message.DESCRIPTOR.full_name)
        known = message_factory.GetMessageClass(descriptor).FromString(message.SerializeToString())
        return json_format.MessageToDict(known, preserving_proto_field_name=True)

    @cached_property
    def _api(self) -> descriptor_pool.DescriptorPool:
        with tempfile.TemporaryDirectory() as scratch:
            protos = self.extract(Path(scratch), "proto") / "proto"
            image = Path(scratch) / "image"
            protoc = [sys.executable, "-m", "grpc_tools.protoc", f"-I{protos}", "--include_imports"]
            subprocess.run([*protoc, f"-o{image}", *protos.rglob("*.proto")], check=True)
            files = descriptor_pb2.FileDescriptorSet.FromString(image.read_bytes()).file
        pool = descriptor_pool.DescriptorPool()
        for file in files:
            pool.Add(file)
        return pool


RELEASES = [
    Release(*line.split())
    for line in (_HERE / "releases.txt").read_text().splitlines()
    if line and not line.startswith("#")
]
"""Oldest first."""
