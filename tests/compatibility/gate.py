"""A server with tokens, and datasets with fixed names, so that a later process finds them."""

import hashlib
import itertools
import tempfile
from contextlib import AbstractContextManager, ExitStack, closing
from pathlib import Path
from typing import Any

from harness import Client, Database, Dataset, Server

WRITER_ROLE = "transformer"


def _entry(name: str, role: str) -> str:
    """A line of the tokens file. The token is the role's name."""
    return f"{name} {role} * sha256:{hashlib.sha256(role.encode()).hexdigest()}\n"


class NamedDataset(Dataset):
    """Unlike its base, it does not create its schema."""

    def __init__(self, client: Client, database: Database, name: str) -> None:
        self.client = client
        self.name = self.schema = name
        self.db = database.but(options=f"-c search_path={name} -c TimeZone=UTC")
        self.sql = self.db.sql
        self._ids = itertools.count(1)


class Gate(AbstractContextManager["Gate"]):
    """Runs until its `with` block ends. Keywords go to the Server."""

    def __init__(self, database: Database, **flags: Any) -> None:
        self.database = database
        with ExitStack() as stack:
            tokens = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "tokens"
            tokens.write_text(_entry("ana", "admin") + _entry("rui", "reader"))
            self.server = stack.enter_context(
                Server(database_url=database.url, tokens_file=tokens, sweep_interval="1s", **flags)
            )
            self.admin = stack.enter_context(closing(Client(self.server.address, "admin")))
            self.reader = stack.enter_context(closing(Client(self.server.address, "reader")))
            self._stack = stack.pop_all()

    def dataset(self, name: str) -> Dataset:
        """The dataset of that name, with the admin's token."""
        dataset = NamedDataset(self.admin, self.database, name)
        self._stack.enter_context(dataset.db)
        return dataset

    def new_dataset(self, name: str) -> Dataset:
        """The same, with a new schema and no contract yet."""
        self.database.sql(f"CREATE SCHEMA {name}")
        return self.dataset(name)

    def has_swept(self) -> bool:
        """Whether all that is due to be dropped has gone."""
        return not self.database.value("""
            SELECT EXISTS (SELECT FROM wapgate.sweeps WHERE due_at <= now())
                OR EXISTS (SELECT FROM wapgate.batches WHERE expires_at <= now())""")

    def __exit__(self, *_: object) -> None:
        self._stack.close()
