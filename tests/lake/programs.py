"""The lake's catalog and Trino, as any other user of theirs sees them."""

import json
import os
import secrets
import urllib.request
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import pyarrow as pa
import yaml
from pyiceberg.catalog import load_catalog

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
_TRINO_HEADERS = {
    "X-Trino-User": "tests",
    "X-Trino-Catalog": "iceberg",
    "X-Trino-Time-Zone": "UTC",
    "X-Trino-Client-Capabilities": "PARAMETRIC_DATETIME",
}

Rows = Any
"""An Arrow table, or rows: each a dict, a tuple of the first columns, or the first one's value."""


def _http(url: str, body: str | None, headers: dict[str, str]) -> Any:
    request = urllib.request.Request(url, body and body.encode(), headers)
    with _DIRECT.open(request, timeout=100) as answer:
        return json.loads(answer.read() or "null")


def columns_of(text: str) -> list[dict[str, str]]:
    """A contract's columns, from such as `id long, fare decimal(10,2)`."""
    pairs = (column.split(" ", 1) for column in text.split(", "))
    return [{"name": name, "type": type} for name, type in pairs]


def arrow(rows: Rows, schema: pa.Schema) -> pa.Table:
    if isinstance(rows, pa.Table):
        return rows

    def named(row: Any) -> dict[str, Any]:
        if isinstance(row, dict):
            return row
        return dict(zip(schema.names, row if isinstance(row, tuple) else [row], strict=False))

    return pa.Table.from_pylist([named(row) for row in rows], schema)


class Lake:
    """The lake `local` of $WAPGATE_LAKES_FILE. A `target` is `namespace.table`.

    Its `with` block drops the namespaces that it claimed, unless the whole lake is about to go.
    """

    def __init__(self) -> None:
        self.file = Path(os.environ["WAPGATE_LAKES_FILE"])
        self.settings = yaml.safe_load(self.file.read_text())["local"]
        self.catalog_url: str = self.settings["catalog"]["url"]
        self.trino_url: str = self.settings["trino"]["url"]
        self.catalog = load_catalog("local")
        self._namespaces: list[str] = []

    def claim(self, namespace: str | None = None) -> str:
        """Notes a namespace, by default a new one, as ours to drop. Does not create it."""
        self._namespaces.append(namespace or "d" + secrets.token_hex(5))
        return self._namespaces[-1]

    def write_file(self, path: Path, **changes: dict[str, Any]) -> Path:
        """Writes a lakes file for this lake, with other keys under `catalog` or `trino`."""
        lake = {part: keys | changes.get(part, {}) for part, keys in self.settings.items()}
        path.write_text(yaml.safe_dump({"local": lake}))
        return path

    def sql(self, query: str, session: str = "") -> list[tuple[Any, ...]]:
        """Runs a statement on Trino, with a session property if one is given as NAME=VALUE."""
        headers = _TRINO_HEADERS | ({"X-Trino-Session": session} if session else {})
        page, rows = _http(f"{self.trino_url}/v1/statement", query, headers), []
        while True:
            if "error" in page:
                raise RuntimeError(f"{page['error']['message']}\n{query}")
            rows += map(tuple, page.get("data", []))
            if "nextUri" not in page:
                return rows
            page = _http(page["nextUri"], None, _TRINO_HEADERS)

    def rest(self, path: str, body: Any = None) -> Any:
        """A GET of the catalog's, or with a body a POST."""
        text = None if body is None else json.dumps(body)
        return _http(f"{self.catalog_url}/v1/{path}", text, {"Content-Type": "application/json"})

    def create_table(
        self, target: str, columns: str, partition_by: Sequence[str] = (), **properties: str
    ) -> None:
        """Creates a table of primitive columns, with no snapshot, and its namespace if need be."""
        namespace, name = target.rsplit(".", 1)
        self.catalog.create_namespace_if_not_exists(namespace)
        fields = [
            column | {"id": id, "required": False}
            for id, column in enumerate(columns_of(columns), 1)
        ]
        ids = {field["name"]: field["id"] for field in fields}
        partitions = [
            {"name": column, "source-id": ids[column], "field-id": id, "transform": "identity"}
            for id, column in enumerate(partition_by, 1000)
        ]
        table = {
            "name": name,
            "schema": {"type": "struct", "fields": fields},
            "partition-spec": {"spec-id": 0, "fields": partitions},
            "properties": properties,
        }
        self.rest(f"namespaces/{namespace}/tables", table)

    def metadata(self, target: str) -> dict[str, Any]:
        return self.rest(_path(target))["metadata"]

    def refs(self, target: str) -> dict[str, int]:
        """The snapshot of each branch and tag."""
        return {name: ref["snapshot-id"] for name, ref in self.metadata(target)["refs"].items()}

    def commit(self, target: str, *updates: dict[str, Any]) -> None:
        self.rest(_path(target), {"requirements": [], "updates": updates})

    def point(self, target: str, **branches: int | None) -> None:
        """Moves each branch to a snapshot, or with None removes it."""
        updates = [
            {"action": "remove-snapshot-ref", "ref-name": name}
            if to is None
            else {
                "action": "set-snapshot-ref",
                "ref-name": name,
                "type": "branch",
                "snapshot-id": to,
            }
            for name, to in branches.items()
        ]
        self.commit(target, *updates)

    def append(self, target: str, rows: Rows, branch: str | None = "main", **summary: str) -> None:
        """With None for the branch, the snapshot is staged: a child of `main` that no ref has."""
        table = self.catalog.load_table(target)
        table.append(arrow(rows, table.schema().as_arrow()), summary, branch=branch)

    def read(self, target: str) -> list[tuple[Any, ...]]:
        """The rows on `main`, in any order."""
        table = self.catalog.load_table(target).scan().to_arrow()
        return [tuple(row.values()) for row in table.to_pylist()]

    def expire(self, target: str) -> None:
        """Has Trino expire every snapshot that no ref is at, and delete its files."""
        query = f"ALTER TABLE {target} EXECUTE expire_snapshots(retention_threshold => '0s')"
        self.sql(query, "iceberg.expire_snapshots_min_retention=0s")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if os.environ.get("WAPGATE_LAKE_IS_TEMPORARY"):
            return
        for namespace in reversed(self._namespaces):
            if self.catalog.namespace_exists(namespace):
                for view in self.catalog.list_views(namespace):
                    self.catalog.drop_view(view)
                for table in self.catalog.list_tables(namespace):
                    self.catalog.drop_table(table)
                self.catalog.drop_namespace(namespace)


def _path(target: str) -> str:
    return "namespaces/{}/tables/{}".format(*target.rsplit(".", 1))
