"""A file as a part's data."""

import gzip
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePath
from typing import IO, Any, Literal

from wapgate import _folders
from wapgate._encoding import wire
from wapgate._rows import as_payloads, require_arrow
from wapgate._source import Source
from wapgate.v1 import gate_pb2
from wapgate.v1.batch_pb2 import FolderValue

FileFormat = Literal["csv", "tsv", "jsonl", "parquet"]

_FORMATS = {
    "csv": gate_pb2.DATA_FORMAT_CSV,
    "tsv": gate_pb2.DATA_FORMAT_TSV,
    "jsonl": gate_pb2.DATA_FORMAT_JSON_LINES,
    "parquet": gate_pb2.DATA_FORMAT_ROWS,
}
_SUFFIXES = {
    ".tsv": "tsv",
    ".tab": "tsv",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
    ".parquet": "parquet",
    ".pq": "parquet",
}
_GZIP = b"\x1f\x8b"


class File(Source):
    """A path, or a file opened in binary mode, which is read from where it stands and left open.

    Without `format`, the name's suffix decides, and failing that it is CSV. Gzip, and Parquet at a
    path, are told from the content.
    Text goes as it is, and is read as the contract's `format` says; Parquet as typed rows.
    """

    def __init__(
        self,
        file: str | os.PathLike[str] | IO[bytes],
        format: FileFormat | None = None,
        *,
        label: str = "",
    ) -> None:
        self._file = file
        if isinstance(file, str | os.PathLike):
            name = os.fspath(file)
            self.repeatable = os.path.isfile(file)
        else:
            name = given if isinstance(given := getattr(file, "name", ""), str) else ""
            self.repeatable = hasattr(file, "seekable") and file.seekable()
            self._start = file.tell() if self.repeatable else 0
        on_disk = isinstance(file, str | os.PathLike) or os.path.exists(name)
        self._folders = _folders.named_folders(Path(name).parent) if on_disk else []
        self._folders_given = len(self._folders)
        self.label = label or os.fsencode(PurePath(name).name).decode(errors="backslashreplace")
        suffix = PurePath(name.lower().removesuffix(".gz")).suffix
        self.format = format or _SUFFIXES.get(suffix, "csv")
        if not format and isinstance(file, str | os.PathLike) and self.repeatable:
            with suppress(OSError), open(file, "rb") as start:  # Reading it says what is wrong.
                self.format = "parquet" if _folders.starts_as_parquet(start) else self.format
        if self.format not in _FORMATS:
            raise ValueError(f"format must be one of {', '.join(_FORMATS)}, not {format!r}")

    @classmethod
    def in_folder(cls, folder: Path) -> list["File"]:
        """The data files that a folder stands for."""
        files = [cls(path) for path in _folders.data_files(folder)]
        for file in files:
            file._folders_given = len(_folders.named_folders(folder))
        return files

    def folder_values(self) -> list[FolderValue]:
        return [
            FolderValue(
                column=folder.column,
                text=None if folder.says_null and self._by_duckdb(folder.path) else folder.value,
                may_be_unknown=depth < self._folders_given,
            )
            for depth, folder in enumerate(self._folders)
        ]

    def _by_duckdb(self, folder: Path) -> bool:
        if self.format != "parquet":
            raise ValueError(
                f"{folder} stands for NULL if DuckDB wrote it, and otherwise for the text; rename "
                "it, with =__HIVE_DEFAULT_PARTITION__ for NULL or =%4EULL for the text"
            )
        require_arrow()
        from wapgate._encoding import parquet

        with self.opened() as file:
            return parquet.writer_of(file).startswith("DuckDB")

    def payloads(self) -> tuple[gate_pb2.DataFormat, Iterator[bytes]]:
        return _FORMATS[self.format], self._read()

    @contextmanager
    def opened(self) -> Iterator[IO[bytes]]:
        """The file, at the start of its data."""
        with ExitStack() as stack:
            if isinstance(self._file, str | os.PathLike):
                self.unopened = True
                file: IO[bytes] = stack.enter_context(open(self._file, "rb"))
                self.unopened = False
            else:
                file = self._file
                if self.repeatable:
                    file.seek(self._start)
            yield file

    def _read(self) -> Iterator[bytes]:
        with self.opened() as file:
            yield from _parquet(file) if self.format == "parquet" else _text(file)


def _parquet(file: IO[bytes]) -> Iterator[bytes]:
    require_arrow()
    from wapgate._encoding import parquet

    return as_payloads(parquet.Reader(file).blocks())


def _text(file: IO[bytes]) -> Iterator[bytes]:
    head = file.read(len(_GZIP))
    if isinstance(head, str):
        raise TypeError("open the file in binary mode: the gate decodes it")
    stream: Any = _Rejoined(head, file)
    if head == _GZIP:
        stream = gzip.GzipFile(fileobj=stream, mode="rb")
    while data := stream.read(wire.MESSAGE_BYTES):
        yield wire.field(wire.DATA, data)


class _Rejoined:
    """A stream whose first bytes have been looked at. A pipe cannot seek back."""

    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self._head = head
        self._rest = rest

    def read(self, size: int) -> bytes:
        head, self._head = self._head[:size], self._head[size:]
        return head + self._rest.read(size - len(head))
