"""A private PostgreSQL, hosted by a server that is not under test."""

import itertools
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from harness.database import Database
from harness.server import Server


@contextmanager
def short_folder() -> Iterator[Path]:
    """A temporary folder that any user can enter, with a path short enough for a Unix socket."""
    with tempfile.TemporaryDirectory(prefix="wg", dir="/tmp") as name:
        Path(name).chmod(0o755)
        yield Path(name)


class Cluster(AbstractContextManager["Cluster"]):
    """Lasts until its `with` block ends. `admin` is its superuser; `gate` is an ordinary role."""

    def __init__(self) -> None:
        self._numbers = itertools.count(1)
        with ExitStack() as stack:
            folder = stack.enter_context(short_folder())
            host = stack.enter_context(Server(data_dir=folder / "data", sweep_interval="1h"))
            self.admin = stack.enter_context(Database(host.database_url))
            self.log = folder / "data" / "postgres.log"
            self.admin.sql("CREATE ROLE gate LOGIN")
            self._stack = stack.pop_all()

    def create_database(self) -> Database:
        """An empty database, as the role `gate`, which may create schemas there and no more."""
        name = f"db{next(self._numbers)}"
        self.admin.sql(f"CREATE DATABASE {name}")
        self.admin.sql(f"GRANT CREATE ON DATABASE {name} TO gate")
        return self._stack.enter_context(self.admin.but(dbname=name, user="gate"))

    def create_role(self) -> str:
        """The name of a new role that may log in."""
        name = f"role{next(self._numbers)}"
        self.admin.sql(f"CREATE ROLE {name} LOGIN")
        return name

    def __exit__(self, *_: object) -> None:
        self._stack.close()
