"""The accidents. Each strikes one column, drawn at random, or the rows as a whole."""

import itertools
from collections.abc import Callable, Iterator
from decimal import Decimal
from random import Random

from benchmarks.accidents.batches import Batch, rows_of

PART = 0.4
"""The share of rows that an accident strikes if it strikes only some."""

LEAST_CHANGE = 0.2
"""An accident must change this share of the rows: zeros that become zeros are none."""

Change = Callable[[list[str]], list[str]]


def _each(change: Callable[[str], str]) -> Change:
    return lambda cells: [cell and change(cell) for cell in cells]


def _all(value: str) -> Change:
    return lambda cells: [value] * len(cells)


def _partly(value: str, random: Random) -> Change:
    def change(cells: list[str]) -> list[str]:
        struck = set(random.sample(range(len(cells)), round(PART * len(cells))))
        return [value if i in struck else cell for i, cell in enumerate(cells)]

    return change


def _stick(cells: list[str]) -> list[str]:
    return [next(filter(None, cells), "")] * len(cells)


def _change_case(cells: list[str]) -> list[str]:
    lower = sum(map(str.islower, "".join(cells))) > sum(map(str.isupper, "".join(cells)))
    return [cell.upper() if lower else cell.lower() for cell in cells]


def _cut(cells: list[str]) -> list[str]:
    lengths = [len(cell) for cell in cells if cell] or [0]
    return [cell[: max(1, sum(lengths) // len(lengths) // 2)] for cell in cells]


def accidents(
    batch: Batch, previous: Batch, kinds: dict[str, str], random: Random
) -> Iterator[tuple[str, Batch]]:
    """Each accident that this batch can have, by name."""
    rows = len(rows_of(batch))
    kept = sorted(random.sample(range(rows), max(1, rows // 4)))
    yield "missing rows", {name: [cells[i] for i in kept] for name, cells in batch.items()}
    yield "doubled rows", {name: cells * 2 for name, cells in batch.items()}
    yield "resent rows", previous

    numbers = [name for name, kind in kinds.items() if kind == "number"]
    texts = [name for name, kind in kinds.items() if kind == "text"]
    categories = [name for name in texts if len({*batch[name], *previous[name]}) <= 10]

    def strike(names: list[str], change: Change) -> list[Batch]:
        return [{name: change(batch[name])} for name in names]

    choices = {
        "changed unit": strike(numbers, _each(lambda cell: f"{Decimal(cell) * 100:f}")),
        "all NULL": strike(list(batch), _all("")),
        "partly NULL": strike(list(batch), _partly("", random)),
        "all zero": strike(numbers, _all("0")),
        "partly zero": strike(numbers, _partly("0", random)),
        "constant": strike(numbers + texts, _stick),
        "all placeholder": strike(numbers, _all("-999")) + strike(texts, _all("unknown")),
        "partly placeholder": strike(numbers, _partly("9999", random))
        + strike(texts, _partly("TBD", random)),
        "changed case": strike(texts, _change_case),
        "cut text": strike(texts, _cut),
        "swapped columns": [
            {one: batch[other], other: batch[one]}
            for names in (numbers, texts)
            for one, other in itertools.combinations(names, 2)
        ],
        "new category": strike(
            categories, _each(lambda cell: cell[::-1] if random.random() < PART else cell)
        ),
    }
    for name, changes in choices.items():
        random.shuffle(changes)
        for change in changes:
            column, cells = next(iter(change.items()))
            if sum(map(str.__ne__, cells, batch[column])) >= LEAST_CHANGE * rows:
                yield name, batch | change
                break
