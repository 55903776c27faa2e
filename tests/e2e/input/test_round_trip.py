"""Random tables, written in random dialects and cut into random chunks, come back exactly."""

import json
import random
import uuid
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pytest

from harness import pb

PIECES = [*"ab ,;|\t\"'\\\néß€", "\r\n", "\\.", "\\N", "NULL", "NA", '""']
GENERATORS = {
    "bigint": lambda r: r.randint(-(2**63), 2**63 - 1) >> r.randrange(64),
    "numeric(20,4)": lambda r: Decimal(r.randint(-(10**19), 10**19) >> r.randrange(64)).scaleb(-4),
    "float8": lambda r: r.uniform(-1, 1) * 10.0 ** r.randint(-30, 30),
    "boolean": lambda r: r.random() < 0.5,
    "date": lambda r: date(1900, 1, 1) + timedelta(r.randrange(70_000)),
    "timestamptz": lambda r: datetime(1970, 1, 1, tzinfo=UTC) + timedelta(0, 0, r.getrandbits(51)),
    "uuid": lambda r: uuid.UUID(int=r.getrandbits(128)),
    "text": lambda r: "".join(r.choices(PIECES, k=r.randrange(8))),
}
CODECS = {"utf-8": "UTF-8", "utf-8-sig": "UTF-8", "utf-16": "UTF-16", "cp1252": "windows-1252"}
DATES = {"dmy": "%d/%m/%Y", "mdy": "%m/%d/%Y", None: "%Y-%m-%d"}


class Dialect:
    def __init__(self, r):
        self.r = r
        self.delimiter = r.choice(",;\t|")
        self.line_ends = r.choice([["\n"], ["\r\n"], ["\r"], ["\n", "\r\n", "\r"]])
        self.codec = r.choice(list(CODECS))
        self.date_order = r.choice(list(DATES))
        self.decimal, self.thousands = r.choice([(".", ""), (".", ","), (",", ""), (",", ".")])
        self.null = r.choice(["", "NA", "\\N"])
        self.quoting = r.choice([0, 0.3, 1])

    def format(self):
        settings = {
            "encoding": CODECS[self.codec],
            "date_order": self.date_order,
            "decimal": self.decimal,
            "thousands": self.thousands,
            "null_values": [self.null] if self.null else None,
        }
        return {key: value for key, value in settings.items() if value}

    def spell(self, value):
        marks = str.maketrans({".": self.decimal, ",": self.thousands})
        match value:
            case bool():
                return self.r.choice([str.lower, str.upper])(str(value))
            case int() | Decimal():
                return f"{Decimal(value):,f}".translate(marks)
            case float():
                return repr(value).translate(marks)
            case datetime():
                return value.isoformat(self.r.choice("T "))
            case date():
                return value.strftime(DATES[self.date_order])
        return str(value)

    def cell(self, value):
        if value is None:
            return self.null
        text = self.spell(value)
        special = any(mark in text for mark in (self.delimiter, "\r", "\n"))
        special |= text in ("", self.null) or text != text.strip() or text.startswith('"')
        if special or self.r.random() < self.quoting:
            return '"' + text.replace('"', '""') + '"'
        return text

    def write(self, names, rows):
        order = self.r.sample(range(len(names)), len(names))
        header = [self.r.choice([str.upper, str.lower, " {} ".format])(name) for name in names]
        records = [header, *([self.cell(value) for value in row] for row in rows)]
        body = [self.delimiter.join(record[at] for at in order) for record in records]
        titles = ["An export"] * self.r.randrange(3)
        text = "".join(line + self.r.choice(self.line_ends) for line in titles + body)
        return text.encode(self.codec)


def json_lines(r, names, rows):
    objects = (dict(zip(names, row, strict=True)) for row in rows)
    escaped = r.random() < 0.5
    return "\n".join(json.dumps(o, default=str, ensure_ascii=escaped) for o in objects).encode()


def chunks(r, data):
    cuts = sorted(r.sample(range(len(data)), min(len(data), r.choice([0, 3, 100]))))
    return [data[start:end] for start, end in zip([0, *cuts], [*cuts, len(data)], strict=True)]


@pytest.mark.parametrize(
    "seed", [*range(20), *(pytest.param(n, marks=pytest.mark.long) for n in range(20, 50))]
)
def test_a_random_table_comes_back_exactly(ds, seed):
    r = random.Random(seed)
    types = r.choices([*GENERATORS, "text", "text"], k=r.randint(1, 8))
    names = ["id", *(f"c{n}" for n in range(len(types)))]
    columns = ", ".join(f"{n} {t}" for n, t in zip(names, ["int", *types], strict=True))
    rows = [
        (n, *(None if r.random() < 0.15 else GENERATORS[t](r) for t in types))
        for n in range(r.randint(1, 80))
    ]
    if seed % 5:
        dialect = Dialect(r)
        ds.create(columns, format=dialect.format())
        ds.run(chunks(r, dialect.write(names, rows)))
    else:
        ds.create(columns)
        ds.run(chunks(r, json_lines(r, names, rows)), format=pb.DATA_FORMAT_JSON_LINES)
    assert ds.rows() == rows
