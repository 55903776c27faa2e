"""Settles the spaces and quotes of delimited text, which Arrow's reader would take as they come."""

import re
from collections.abc import Collection, Iterator

import pyarrow as pa

from wapgate._lake.patterns import all_match
from wapgate.v1.contract_pb2 import QUOTE_NONE, Format


def as_strict_csv(text: str, format: Format, delimiter: str, text_columns: Collection[str]) -> str:
    """The same rows, with no doubt left. `text_columns` has names in folded case."""
    mark = re.escape(delimiter)
    edge = f'[^{mark}\r\n" ]'
    quoted = "" if format.quote == QUOTE_NONE else '("[^"\r\n]*")+|'
    plain = f"({quoted}{edge}([^{mark}\r\n]*{edge})?)?"
    if all_match(pa.array([text], pa.large_string()), f"^{plain}([{mark}\r\n]{plain})*$"):
        return text

    lines: list[str] = []
    header: list[str] = []
    for start, row in _rows(text, format, delimiter):
        if not header and "".join(row).strip():
            header = row
        if not format.quote and _seems_several_rows(row, delimiter):
            raise _refusal(
                text,
                start,
                "a quoted cell spans lines that each look like a row; set format.quote: none if "
                "the file never quotes, or format.quote: double if that is one cell",
            )
        cells = []
        for at, cell in enumerate(row):
            name = header[at] if at < len(header) else ""
            if format.trim or (not format.HasField("trim") and name != name.strip(" ")):
                cell = cell.strip(" ")
            elif cell != cell.strip(" ") and not format.HasField("trim"):
                if name.strip('" ').casefold() in text_columns and "".join(row).strip():
                    raise _refusal(
                        text,
                        start,
                        f"{cell!r:.100} has spaces around it and no quotes; set format.trim: true "
                        "to drop such spaces, or format.trim: false to keep them",
                    )
                cell = cell.strip(" ")
            if '"' in cell and (format.quote == QUOTE_NONE or not cell.startswith('"')):
                cell = '"' + cell.replace('"', '""') + '"'
            cells.append(cell)
        lines.append(delimiter.join(cells))
    return "\n".join(lines)


def _rows(text: str, format: Format, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's offset, and its cells as they are spelt, less the blanks around quotes."""
    mark = re.escape(delimiter)
    blanks = " \t".replace(delimiter, "")
    opening = " *" if delimiter != " " and (format.trim or not format.HasField("trim")) else ""
    if format.quote == QUOTE_NONE:
        opening = "(?!)"
    pattern = re.compile(
        f'(?:{opening}((?:"[^"]*+")++)[{blanks}]*|(?!{opening}")([^{mark}\r\n]*))'
        f"({mark}|\r\n?|\n|\\Z)"
    )
    start = at = 0
    row: list[str] = []
    while at < len(text) or row:
        found = pattern.match(text, at)
        if not found:
            raise _refusal(
                text,
                at,
                "a quote is never closed, or has text after it; write a quote within a quoted cell "
                "twice, or if the file never quotes set format.quote: none",
            )
        row.append(found[1] or found[2])
        at = found.end()
        if found[3] != delimiter:
            yield start, row
            start, row = at, []


def _seems_several_rows(row: list[str], delimiter: str) -> bool:
    """Commas are common within a cell, so with those each line must also start with a digit."""
    lines = [line for line in re.split("[\r\n]", delimiter.join(row)) if line]
    if len(lines) < 2 or len(row) < 2:
        return False
    if delimiter in "\t|":
        return all(line.count(delimiter) >= len(row) - 1 for line in lines)
    return all(line.count(delimiter) == len(row) - 1 and line[0].isdigit() for line in lines)


def _refusal(text: str, offset: int, problem: str) -> ValueError:
    line = len(re.findall("\r\n?|\n", text[:offset])) + 1
    return ValueError(f"line {line}: {problem}")
