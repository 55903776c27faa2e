"""A Debian that has only what debootstrap's smallest variant installs."""

import ssl
import subprocess
from collections.abc import Mapping
from pathlib import Path

from harness.paths import BUILD

START = """wapgate-server >out 2>log &
           until grep -qs ^listening out; do kill -0 $! || { cat log; exit 1; }; sleep 0.1; done
        """
"""Starts the server in a script, and waits for it."""


class BareRoot:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        subprocess.run(["cp", "-a", BUILD / "bare", folder], check=True)
        # As in a container image, a package starts no service.
        policy = folder / "usr/sbin/policy-rc.d"
        policy.write_text("#!/bin/sh\nexit 101\n")
        policy.chmod(0o755)
        # pip trusts whom the host trusts.
        (folder / "trusted.pem").write_text(Path(ssl.get_default_verify_paths().cafile).read_text())
        (folder / "etc/pip.conf").write_text("[global]\ncert = /trusted.pem\n")

    def run(self, script: str, mounts: Mapping[str, Path] = {}, network: bool = False) -> str:
        """What a script prints, which must succeed. Its processes end with it.

        `mounts` maps its paths to the host's. Without `network` it has a loopback of its own.
        """
        command = ["bwrap", "--bind", str(self.folder), "/", "--chdir", "/root"]
        command += ["--proc", "/proc", "--dev", "/dev", "--perms", "1777", "--tmpfs", "/dev/shm"]
        command += ["--unshare-pid", "--die-with-parent", *([] if network else ["--unshare-net"])]
        for inside, outside in mounts.items():
            command += ["--bind", str(outside), inside]
        done = subprocess.run(
            [*command, "bash", "-euc", script],
            env={"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
        return done.stdout

    def install(self, *arguments: str) -> None:
        """With apt, which finds the project's packages in /packages."""
        command = "apt-get update; DEBIAN_FRONTEND=noninteractive apt-get install -y "
        self.run(command + " ".join(arguments), {"/packages": BUILD / "packages"}, network=True)
