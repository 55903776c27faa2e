"""One dataset for each kind of undo data, over a table with many column types."""

import csv
import io
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from harness import Dataset

_TYPES = """
    CREATE TYPE mood AS ENUM ('low', 'high');
    CREATE DOMAIN code AS varchar(8) CHECK (VALUE <> '')"""

# Each column's type, and the values that its rows take in turn. An empty one is NULL.
_COLUMNS = {
    "small": ("smallint", ["-32768", "0", ""]),
    "amount": ("numeric(12,2)", ["-0.01", "0", "", "9999999999.99"]),
    "exact": ("numeric", ["1.500", "NaN", "-12345678901234567890.123456789", ""]),
    "ratio": ("float8", ["0.1", "-Infinity", "", "NaN", "0"]),
    "rough": ("real", ["1.125", ""]),
    "flag": ("boolean", ["true", "false", ""]),
    "note": ("text", ['a,"b"\n\\N\t', "é🙂", ""]),
    "sorted": ('text COLLATE "C"', ["Z", "a"]),
    "padded": ("char(3)", ["ab", ""]),
    "code": ("code", ["A-1", ""]),
    "mood": ("mood", ["low", "high", ""]),
    "day": ("date", ["2024-02-29", "infinity", ""]),
    "instant": ("timestamptz", ["2024-10-27T02:30:00.000001+02:00", ""]),
    "wall": ("timestamp", ["1999-12-31 23:59:59", ""]),
    "clock": ("time", ["23:59:59.5", ""]),
    "span": ("interval", ["1 mon 2 days 03:00:00", "-24:00:00", ""]),
    "uid": ("uuid", ["123e4567-e89b-12d3-a456-426614174000", ""]),
    "blob": ("bytea", ["\\x00ff", ""]),
    "doc": ("jsonb", ['{"a": [1, 2.50, null]}', "null", ""]),
    "raw": ("json", ['{"b":1,  "a":2}', ""]),
    "tags": ("text[]", ['{a,"b c",NULL}', "{}", ""]),
    "counts": ("integer[]", ["{1,2}", ""]),
    "address": ("inet", ["192.0.2.1/24", "2001:db8::1", ""]),
    "slots": ("int4range", ["[1,5)", "empty", ""]),
    "price": ("money", ["12.50", ""]),
    "place": ("point", ["(1.5,2)", ""]),
}

_TRIGGER = """
    CREATE FUNCTION stamp() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      NEW.note := concat(NEW.note, ' (stamped)');
      RETURN NEW;
    END $$;
    CREATE TRIGGER stamp BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION stamp()"""


@dataclass(frozen=True)
class Kind:
    """A way to publish. Its `name` is also its dataset's."""

    name: str
    mode: str
    strategy: str = "copy"
    depth: int = 2
    keys: dict[str, Any] = field(default_factory=dict)
    setup: str = "SELECT"

    def create(self, ds: Dataset, **dataset: Any) -> None:
        """Creates the table `t`, and applies its contract."""
        columns = ", ".join(f"{name} {type_sql}" for name, (type_sql, _) in _COLUMNS.items())
        ds.sql(f"""{_TYPES};
            CREATE TABLE t (id bigint PRIMARY KEY, shard text, round integer, {columns},
                            twice bigint GENERATED ALWAYS AS (2 * id) STORED);
            CREATE INDEX ON t (shard);
            CREATE VIEW recent AS SELECT id, round FROM t;
            {self.setup}""")
        table = ds.table("t", "unique: {columns: [id]}", mode=self.mode, **self.keys)
        ds.apply(table, strategy=self.strategy, rollback_depth=self.depth, **dataset)

    def ids(self, number: int) -> list[int]:
        """The ids of the batch with that number, from 0. Except under append, batches overlap."""
        first = number * (6 if self.mode == "append" else 2) + 1
        ids = range(first, first + 6)
        if self.mode == "replace_partitions" and number > 0:
            return [each for each in ids if _shard(each) != "kept"]
        return list(ids)

    def stage(self, ds: Dataset, batch: str, number: int) -> None:
        """Stages the batch with that number, in two parts."""
        self.stage_half(ds, batch, number, 0)
        self.stage_half(ds, batch, number, 1)

    def stage_half(self, ds: Dataset, batch: str, number: int, half: int) -> None:
        ds.stage(_file(self.ids(number)[half::2], number), batch, part=f"half-{half}")


def _shard(row_id: int) -> str:
    return ["", "changed", "kept"][row_id % 3]


def _file(ids: Iterable[int], number: int) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["id", "shard", "round", *_COLUMNS])
    for row_id in ids:
        cells = [values[(row_id + number) % len(values)] for _, values in _COLUMNS.values()]
        writer.writerow([row_id, _shard(row_id), number, *cells])
    return text.getvalue()


def served(ds: Dataset) -> list[str]:
    """The rows of `t` as text, which tells 1.5 from 1.50 and lets NaN equal itself."""
    return ds.db.column("SELECT t::text FROM t ORDER BY id")


BY_AUTHORSHIP = Kind("swap_by_authorship", "replace", "swap", depth=1)

KINDS = [
    Kind("append", "append"),
    Kind("append_with_trigger", "append", setup=_TRIGGER),
    Kind("upsert", "upsert", keys={"key": ["id"], "newer_by": "round"}),
    Kind("replace_by_copy", "replace"),
    Kind("replace_with_trigger", "replace", setup=_TRIGGER),
    Kind("replace_partitions", "replace_partitions", keys={"partition_by": ["shard"]}),
    Kind("swap_by_hash", "replace", "swap"),
    BY_AUTHORSHIP,
]
