"""A process confined as its container would be, with the built programs in place of the image."""

import errno
import platform
import socket
import struct
import subprocess
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from harness.paths import BUILD

_SYSTEM = ["/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/etc/ssl"]


def _filter_without_ipv6() -> bytes:
    """A seccomp program, under which socket() answers as it does on a kernel without IPv6."""
    load, skip_unless, answer = 0x20, 0x15, 0x06
    steps = [
        (load, 0, 0, 0),  # the call's number
        (skip_unless, 0, 3, {"x86_64": 41, "aarch64": 198}[platform.machine()]),
        (load, 0, 0, 16),  # its first argument
        (skip_unless, 0, 1, socket.AF_INET6),
        (answer, 0, 0, 0x0005_0000 | errno.EAFNOSUPPORT),
        (answer, 0, 0, 0x7FFF_0000),  # allowed
    ]
    return b"".join(struct.pack("HBBI", *step) for step in steps)


class Container(AbstractContextManager["Container"]):
    """Not root, on a read-only file system, with nothing of the checkout but the programs.

    `mounts` maps its paths to the host's. Each of `hosts` resolves to `loopback`.
    """

    def __init__(
        self,
        command: Sequence[str],
        env: Mapping[str, str],
        mounts: Mapping[str, Path | str],
        hosts: Iterable[str],
        scratch: str | None = None,
        loopback: str = "127.0.0.1",
        has_ipv6: bool = True,
    ) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="wapgate-container-")
        self._log = Path(self._folder.name) / "log"
        names = Path(self._folder.name) / "hosts"
        names.write_text(f"127.0.0.1 localhost\n{loopback} container {' '.join(hosts)}\n")

        # With --as-pid-1, the program is the first process, as in a container.
        launcher = """/usr/bin/bwrap --unshare-user --uid 10001 --gid 10001 --unshare-pid --as-pid-1
                      --die-with-parent --proc /proc --dev /dev --chdir /""".split()  # noqa: SIM905
        own = {path: path for path in _SYSTEM if Path(path).exists()}
        own |= {"/usr/local/bin": BUILD / "bin", "/etc/hosts": names}
        for inside, outside in {**own, **mounts}.items():
            launcher += ["--ro-bind", str(outside), inside]
        if scratch:
            launcher += ["--tmpfs", scratch]
        with self._log.open("ab") as log, tempfile.TemporaryFile(buffering=0) as calls:
            if not has_ipv6:
                calls.write(_filter_without_ipv6())
                calls.seek(0)
                launcher += ["--seccomp", str(calls.fileno())]
            self._process = subprocess.Popen(
                [*launcher, "--remount-ro", "/", "--", *command],
                # No DNS server is here, and gRPC's own resolver would wait for one on every start.
                env={"PATH": "/usr/local/bin:/usr/bin:/bin", "GRPC_DNS_RESOLVER": "native", **env},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[] if has_ipv6 else [calls.fileno()],
            )

    def log(self) -> str:
        """All that it has printed."""
        return self._log.read_text(errors="replace")

    def running(self) -> bool:
        return self._process.poll() is None

    def wait(self) -> int:
        """Its exit code."""
        return self._process.wait(timeout=90)

    def first_process(self) -> int:
        """The id by which the host knows the program."""
        launcher = self._process.pid
        return int(Path(f"/proc/{launcher}/task/{launcher}/children").read_text())

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
        print(self.log()[-2000:])
        self._folder.cleanup()
