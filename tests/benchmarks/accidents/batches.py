"""A batch as columns of text, in which the empty text is NULL."""

import csv
import re
from pathlib import Path

Batch = dict[str, list[str]]

_KINDS = {
    "number": re.compile(r"-?[\d.]+(e[-+]?\d+)?"),
    "date": re.compile(r"\d{4}-\d\d-\d\d.*"),
    "boolean": re.compile(r"true|false|yes|no", re.IGNORECASE),
}


def read(file: Path) -> Batch:
    with file.open(newline="") as lines:
        return {name: cells for name, *cells in zip(*csv.reader(lines), strict=True)}


def write(batch: Batch, file: Path) -> None:
    with file.open("w", newline="") as lines:
        csv.writer(lines).writerows([list(batch), *rows_of(batch)])


def rows_of(batch: Batch) -> list[tuple[str, ...]]:
    return list(zip(*batch.values(), strict=True))


def kinds_of(batches: list[Batch]) -> dict[str, str]:
    """Whether each column is a number, a date, a boolean, text, or always empty."""
    kinds = {}
    for name in batches[0]:
        values = {cell for batch in batches for cell in batch[name]} - {""}
        fitting = (kind for kind, form in _KINDS.items() if all(map(form.fullmatch, values)))
        kinds[name] = next(fitting, "text") if values else "empty"
    return kinds
