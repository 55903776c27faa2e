"""Folders of data files, as Hive, Spark, Impala, DuckDB and pandas write them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple
from urllib.parse import unquote

_DATA_NAME = re.compile(r".+\.(csv|tsv|tab|psv|txt|jsonl|ndjson|json|parquet|parq|pq)", re.I | re.S)
# Spark's part-00000..., or Hive's 000000_0...
_TASKS_OUTPUT = re.compile(r"part-\d{5}.*|\d{6}_\d[^.]*")
# Tables whose log, and not their folder, says which files count.
_LOGGED_TABLES = {
    "_delta_log": "a Delta table",
    ".hoodie": "a Hudi table",
    "_spark_metadata": "the output of a Spark stream",
}


class NamedFolder(NamedTuple):
    """A folder named COLUMN=VALUE. None stands for NULL."""

    path: Path
    column: str
    value: str | None

    @property
    def says_null(self) -> bool:
        """DuckDB names a folder so for NULL, and the others for the text."""
        return self.value == "NULL" and self.path.name.endswith("=NULL")


def named_folders(folder: Path) -> list[NamedFolder]:
    """The folder and those around it, as far up as all are named COLUMN=VALUE. Outermost first."""
    folder = Path(os.path.abspath(folder))
    named = _parse(folder)
    return [*named_folders(folder.parent), named] if named else []


def starts_as_parquet(file: IO[bytes]) -> bool:
    """A page's header follows the magic, or in a file with no rows the footer."""
    return file.read(5) == b"PAR1\x15"


def data_files(folder: Path) -> list[Path]:
    """Its files and those of its folders named COLUMN=VALUE, without markers and hidden files."""
    around = named_folders(folder)
    root = around[0].path.parent if around else folder
    _require_no_log(root)
    if (root / "_temporary").exists() and not (root / "_SUCCESS").exists():
        raise ValueError(f"{root} has _temporary and no _SUCCESS, so it is still being written")
    files = list(_collect(folder))
    if not files:
        raise ValueError(f"the folder {folder} holds no data files")
    return files


def _parse(folder: Path) -> NamedFolder | None:
    column, equals, value = folder.name.partition("=")
    try:
        unquote(folder.name, errors="strict").encode()
    except UnicodeError:
        return None
    if not column or not equals:
        return None
    value = unquote(value)
    return NamedFolder(
        folder, unquote(column), None if value == "__HIVE_DEFAULT_PARTITION__" else value
    )


def _collect(folder: Path) -> Iterator[Path]:
    _require_no_log(folder)
    for entry in sorted(folder.iterdir(), key=_name_order):
        name = entry.name
        named = entry.is_dir() and _parse(entry)
        if name[0] == "." or (name[0] == "_" and not named) or name.endswith("_$folder$"):
            continue
        if named:
            yield from _collect(entry)
        elif entry.is_dir():
            raise ValueError(
                f"{entry} is a folder within a folder, and is not named COLUMN=VALUE; "
                "name the files or folders that you mean"
            )
        elif entry.stat().st_size or not (name.startswith("part-") or _TASKS_OUTPUT.match(name)):
            _require_data_name(entry)
            yield entry


def _name_order(path: Path) -> tuple[list[tuple[int, int]], bytes]:
    """By bytes, except that numbers go by their values."""
    name = os.fsencode(path.name)
    pieces = re.findall(rb"\d+|\D", name)
    return [(ord("0"), int(each)) if each.isdigit() else (each[0], 0) for each in pieces], name


def _require_no_log(folder: Path) -> None:
    for log, what in _LOGGED_TABLES.items():
        if (folder / log).exists():
            raise ValueError(
                f"{folder} is {what}, whose files can include deleted or uncommitted rows; "
                "export it as Parquet first"
            )


def _require_data_name(path: Path) -> None:
    name = re.sub(r"(?i)\.gz$", "", path.name)
    if _DATA_NAME.fullmatch(name):
        return
    if "." not in name:  # Hive, Trino and Athena write files with no extension.
        with path.open("rb") as file:
            if _TASKS_OUTPUT.fullmatch(name) or starts_as_parquet(file):
                return
    raise ValueError(
        f"{path} may not belong to the batch: it has no data file's extension; "
        "move it away, or name the files that you mean"
    )
