"""A gate that reaches the lake through proxies, and shares its records with no other test."""

import itertools
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from harness import Database, Server
from lake.dataset import LakeDataset
from lake.programs import Lake
from lake.proxy import Proxy


class Proxied:
    """`catalog` and `trino` are the proxies. All that it starts ends with the stack."""

    def __init__(
        self,
        lake: Lake,
        database: Database,
        folder: Path,
        stack: ExitStack,
        tls: tuple[Path, Path] | None = None,
    ) -> None:
        self.lake, self.database, self.stack, self._folder = lake, database, stack, folder
        self.catalog = stack.enter_context(Proxy(lake.catalog_url, tls))
        self.trino = stack.enter_context(Proxy(lake.trino_url, tls))
        self._numbers = itertools.count(1)

    def lakes_file(self, **keys: dict[str, Any]) -> Path:
        """A file that names the proxies, with more keys under `catalog` or `trino`."""
        return self.lake.write_file(
            self._folder / f"lakes-{next(self._numbers)}.yaml",
            catalog={"url": self.catalog.url} | keys.get("catalog", {}),
            trino={"url": self.trino.url} | keys.get("trino", {}),
        )

    def start(self, **flags: Any) -> Server:
        defaults = {"database_url": self.database.url, "lakes_file": self.lakes_file()}
        return self.stack.enter_context(Server(**(defaults | flags)))

    def dataset(self, server: Server | None = None) -> LakeDataset:
        """A new dataset, by default on a new server."""
        dataset = LakeDataset((server or self.start()).client, self.database, self.lake)
        self.stack.enter_context(dataset.db)
        return dataset
