"""A PostgreSQL that no gate hosts, so that a test can crash and start it."""

import itertools
import os
import signal
import subprocess
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

import psycopg

from harness import Database, until
from harness.cluster import short_folder
from harness.paths import environment, postgres_program

# The operating system outlives every crash here, so nothing need be safe from a power cut.
_SETTINGS = """
listen_addresses = ''
fsync = off
full_page_writes = off
max_wal_size = 64MB
"""

_NOBODY = 65534
_IS_ROOT = os.geteuid() == 0

# PostgreSQL refuses to run as root, and must not outlive a test run that is killed.
_LAUNCHER = ["setpriv", "--pdeathsig=QUIT"]
if _IS_ROOT:
    _LAUNCHER += [f"--reuid={_NOBODY}", f"--regid={_NOBODY}", "--clear-groups"]


def hand_over(folder: Path) -> None:
    """Makes a folder PostgreSQL's own."""
    folder.chmod(0o700)
    if _IS_ROOT:
        os.chown(folder, _NOBODY, _NOBODY)


class Postgres(AbstractContextManager["Postgres"]):
    """Lasts until its `with` block ends. `admin` is its superuser.

    It listens on `socket` alone, unless `more_settings`, lines of postgresql.conf, say otherwise.
    """

    def __init__(self, more_settings: str = "", segment_megabytes: int = 16) -> None:
        self._numbers = itertools.count(1)
        self._segment_megabytes = segment_megabytes
        with ExitStack() as stack:
            folder = stack.enter_context(short_folder())
            self._log = folder / "log"
            self._data = folder / "data"
            self._data.mkdir()
            hand_over(self._data)
            self.socket = self._data / ".s.PGSQL.5432"
            self.admin = Database(f"host={self._data} port=5432 user=admin dbname=postgres")
            self._create(more_settings)
            stack.callback(self.crash)
            self.start()
            if not self.admin.value("SELECT pg_is_in_recovery()"):
                self.admin.sql("CREATE ROLE gate LOGIN")
            self._stack = stack.pop_all()

    def _create(self, more_settings: str) -> None:
        options = ["-U", "admin", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]
        self._run("initdb", *options, f"--wal-segsize={self._segment_megabytes}")
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(_SETTINGS + more_settings)

    def log(self) -> str:
        """All that it has logged so far."""
        return self._log.read_text(errors="replace")

    def _spawn(self, program: str, *args: str) -> subprocess.Popen[bytes]:
        command = [*_LAUNCHER, postgres_program(program), "-D", str(self._data), *args]
        with self._log.open("ab") as log:
            return subprocess.Popen(command, stdout=log, stderr=log, cwd="/", env=environment())

    def _run(self, program: str, *args: str) -> None:
        if self._spawn(program, *args).wait() != 0:
            raise RuntimeError(f"{program} failed:\n{self.log()[-2000:]}")

    def _answers(self) -> bool:
        if self._process.poll() is not None:
            raise RuntimeError(f"PostgreSQL exited:\n{self.log()[-2000:]}")
        try:
            self.admin.connect().close()
        except psycopg.OperationalError:
            return False
        return True

    def start(self) -> None:
        """Returns once it has recovered."""
        self._process = self._spawn("postgres", "-k", str(self._data), "-p", "5432")
        until(self._answers, "PostgreSQL to start", timeout=90)

    def crash(self) -> None:
        """Stops it with no checkpoint, and no transaction finished."""
        self.admin.close()
        if self._process.poll() is None:
            self._run("pg_ctl", "stop", "-m", "immediate", "--no-wait")
        self._process.wait()

    def create_database(self, options: str = "") -> Database:
        """An empty database, as the role `gate`, which may create schemas there and no more."""
        name = f"db{next(self._numbers)}"
        self.admin.sql(f"CREATE DATABASE {name} {options}")
        self.admin.sql(f"GRANT CREATE ON DATABASE {name} TO gate")
        return self.admin.but(dbname=name, user="gate")

    @contextmanager
    def silent(self, *, new_connections_work: bool = False) -> Iterator[None]:
        """Neither answers nor closes the gate's connections, as behind a broken network."""
        pids = self.admin.column(
            "SELECT pid FROM pg_stat_activity WHERE application_name = 'wapgate-server'"
        )
        if not new_connections_work:
            pids.append(self._process.pid)

        def send(number: int) -> None:
            for pid in pids:
                with suppress(ProcessLookupError):
                    os.kill(pid, number)

        send(signal.SIGSTOP)
        try:
            yield
        finally:
            send(signal.SIGCONT)

    @contextmanager
    def read_only(self) -> Iterator[None]:
        """Refuses writes on open connections too, as a hosted database does over its quota."""
        self._set_read_only("on")
        try:
            yield
        finally:
            self._set_read_only("off")

    def _set_read_only(self, value: str) -> None:
        self.admin.sql(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
        self.admin.sql("SELECT pg_reload_conf()")

        def applies() -> bool:
            with self.admin.but() as fresh:
                return fresh.value("SHOW default_transaction_read_only") == value

        until(applies, "the setting to apply")

    def __exit__(self, *_: object) -> None:
        self._stack.close()
