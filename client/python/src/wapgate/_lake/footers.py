"""Totals and notes at the end of a text file for a lake, which the server never sees."""

import csv
import math
import re
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from wapgate._lake.patterns import all_match, any_match

ADVICE = "set format.footer_lines to the number of lines to leave out"

_TOTAL = r"(?i)\b(totals?|totaal|total[et]|subtotal|sum|summ[ea]|suma|(ins)?gesamt(summe)?)\b"
_NOTE_MARK = r"^(\*|# |©)|:( |$)"
_DATE = r"^(\d{4}-\d\d-\d\d|\d\d[./]\d\d[./]\d{4})"
_NUMBER = r"^[+-]?[0-9]+(\.[0-9]+)?$"
_NULL_WORDS = {"", "na", "n/a", "#n/a", "null", "none", "nan", "\\n", "-"}
_ROWS_COMPARED = 3
_UNLIKELY = 2e-3


def without_footer(text: str, count: int, delimiter: str) -> tuple[str, list[str]]:
    """The text above its last `count` lines, and those lines. Empty rows below do not count."""
    filled = len(text.rstrip(f'{delimiter}" \t\r\n'))
    rest = text[:filled] + re.split("[\r\n]", text[filled:], maxsplit=1)[0]
    footer: list[str] = []
    while len(footer) < count:
        start = max(rest.rfind("\n"), rest.rfind("\r")) + 1
        if not start:
            raise ValueError(f"format.footer_lines is {count}, but the file has too few lines")
        footer.insert(0, rest[start:])
        rest = rest[:start].removesuffix("\n").removesuffix("\r")
    return rest, footer


def require_no_row(line: str, table: Any, delimiter: str) -> None:
    """`line` is the first that was left out. A date or an id, and more, make it a row."""
    first, *rest = next(csv.reader([line], delimiter=delimiter)) or [""]
    if not len(table) or not any(map(str.strip, rest)) or re.search(_TOTAL, line):
        return
    column = table.column(0)
    is_id = re.match(_NUMBER, first) and all_match(column, _NUMBER)
    if is_id or (re.match(_DATE, first) and all_match(column, _DATE)):
        raise ValueError(
            f"{line!r:.100} is like the rows above it, but format.footer_lines would leave it "
            "out; the file may be cut short. Send it with its whole footer, or lower the key. "
            "If this is no row, put a blank line above it and raise the key by 1"
        )


def require_no_footer(table: Any, decimal_mark: str) -> None:
    """Compares each of the last rows with those above it. The columns are text."""
    for at in range(max(len(table) - _ROWS_COMPARED, 2), len(table)):
        row = [(column[at].as_py() or "").strip() for column in table.columns]
        cells = {i: cell for i, cell in enumerate(row) if cell.lower() not in _NULL_WORDS}
        above = table.slice(0, at).columns
        is_last = at == len(table) - 1
        if cells and (_adds_up(cells, above, decimal_mark) or (is_last and _is_note(cells, above))):
            raise ValueError(
                f"row {at + 1}, {row!r:.100}, seems to be part of a footer; {ADVICE}, "
                "or to 0 if every line is a row"
            )


def _adds_up(cells: dict[int, str], above: list[Any], decimal_mark: str) -> bool:
    named = any(len(cell) <= 40 and re.search(_TOTAL, cell) for cell in cells.values())
    if not named and _is_dated(cells, above):
        return False
    pointed = {i: cell.replace(decimal_mark, ".") for i, cell in cells.items()}
    numbers = {i: cell for i, cell in pointed.items() if re.match(_NUMBER, cell) and float(cell)}
    chances = []
    for i, number in numbers.items():
        addends = _addends(above[i], decimal_mark)
        unit = 10.0 ** -len(number.partition(".")[2])
        slack = 0.01 if named else 1e-12  # Rounded rows miss their total a little.
        if len(addends) > (1 if named else 2) and math.isclose(
            pc.sum(addends).as_py(), float(number), rel_tol=slack, abs_tol=unit / 2
        ):
            chances.append(_chance(number, pc.max(pc.abs(addends)).as_py()))
        elif not named:
            return False
    if named or not chances:
        return 0 < len(numbers) <= 4 * len(chances)
    if min(cells) > 0 and not above[0].null_count:
        return True
    label = min(cells)
    has_own_label = label not in numbers and cells[label] != above[label][-1].as_py()
    return math.prod(chances) <= (_UNLIKELY if has_own_label else _UNLIKELY**2)


def _addends(column: Any, decimal_mark: str) -> Any:
    text = pc.replace_substring(pc.utf8_trim_whitespace(column), decimal_mark, ".")
    numbers = text.filter(pc.match_substring_regex(text, _NUMBER)).cast(pa.float64())
    return numbers.filter(pc.not_equal(numbers, 0))


def _chance(total: str, largest: float) -> float:
    """Roughly how often a value is a sum by accident: it must dwarf the rest and hit each digit."""
    size = abs(float(total))
    if size == largest:
        return 1
    digits = total.rstrip("0") if "." in total else total
    return min((largest / size) ** 2 / abs(float(digits.replace(".", ""))), 1)


def _is_note(cells: dict[int, str], above: list[Any]) -> bool:
    """Words below dates, or a note or a time stamp alone in its row."""
    first = min(cells)
    label, column = cells[first], above[first].drop_null()
    if not len(column) or _is_dated(cells, above):
        return False
    if len(column) > 2 and not re.search(r"\d", label) and all_match(column, _DATE):
        return True
    if len(cells) > 1 or all(each.null_count for i, each in enumerate(above) if i != first):
        return False
    return (
        any(re.search(mark, label) and not any_match(column, mark) for mark in (_NOTE_MARK, _DATE))
        or (label.count(" ") > 2 and len(label) > 2 * pc.max(pc.utf8_length(column)).as_py())
        or (" " in label and (all_match(column, _DATE) or all_match(column, _NUMBER)))
    )


def _is_dated(cells: dict[int, str], above: list[Any]) -> bool:
    return any(re.match(_DATE, cell) and any_match(above[i], _DATE) for i, cell in cells.items())
