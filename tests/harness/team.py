"""A gate with a token for each role, and its console."""

import hashlib
import secrets
from contextlib import AbstractContextManager, ExitStack, closing
from pathlib import Path

from harness.client import Client
from harness.console import Console, Visitor
from harness.database import Database
from harness.dataset import Dataset
from harness.server import Server

NAMES = {"reader": "dashboards", "reviewer": "analytics", "writer": "pipeline", "admin": "platform"}


class Team(AbstractContextManager["Team"]):
    """Each token covers `datasets`, after which a space and its schemas may follow."""

    def __init__(self, database: Database, folder: Path, datasets: str = "*") -> None:
        self.database = database
        self.tokens = {role: f"wapgate_token_{secrets.token_hex(16)}" for role in NAMES}
        self.tokens_file = folder / "tokens"
        self.tokens_file.touch()
        for role, token in self.tokens.items():
            self.admit(NAMES[role], role, datasets, token)
        with ExitStack() as stack:
            self.server = stack.enter_context(
                Server(database_url=database.url, tokens_file=self.tokens_file)
            )
            self.console = stack.enter_context(Console(self.server.address))
            admin = Client(self.server.address, self.tokens["admin"])
            self.admin = stack.enter_context(closing(admin))
            self._stack = stack.pop_all()

    def admit(self, name: str, role: str, datasets: str, token: str) -> None:
        """The server notices in a moment."""
        with self.tokens_file.open("a") as file:
            file.write(f"{name} {role} {datasets} sha256:")
            file.write(f"{hashlib.sha256(token.encode()).hexdigest()}\n")

    def revoke(self, name: str) -> None:
        entries = self.tokens_file.read_text().splitlines(keepends=True)
        fresh = self.tokens_file.with_name("fresh")
        fresh.write_text("".join(entry for entry in entries if entry.split()[0] != name))
        fresh.replace(self.tokens_file)

    def dataset(self) -> Dataset:
        """A new one, through the admin's token."""
        return self._stack.enter_context(Dataset(self.admin, self.database))

    def visitor(self, role: str) -> Visitor:
        """Signed in."""
        visitor = Visitor(self.console.url)
        visitor.ask("/sign-in", {"token": self.tokens[role]}, Origin=visitor.url)
        assert visitor.cookie
        return visitor

    def __exit__(self, *_: object) -> None:
        self._stack.close()
