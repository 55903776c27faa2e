"""`wapgate init` and `wapgate import avro` print contracts that work."""

import gzip
import json
from datetime import UTC, datetime, timedelta

import pytest
import yaml

from harness import lines, state
from harness.drafts import adopt


def kinds(table):
    return {key for check in table["checks"] for key in check}


def records(newest):
    return [
        {
            "id": n,
            "zip": f"{n * 7:05}",
            "status": ["new", "paid"][n % 2],
            "amount": n + 0.25,
            "updated_at": (newest - timedelta(minutes=n)).isoformat(timespec="seconds"),
            "note": None if n % 10 == 0 else f"note {n}",
        }
        for n in range(1, 201)
    ]


def as_csv(rows, delimiter=","):
    cells = (["" if value is None else str(value) for value in row.values()] for row in rows)
    return lines(delimiter.join(rows[0]), *map(delimiter.join, cells))


@pytest.mark.parametrize(
    ("name", "encode"),
    [
        ("orders.csv", as_csv),
        ("orders.csv", lambda rows: as_csv(rows, ";")),
        ("orders.tsv.gz", lambda rows: gzip.compress(as_csv(rows, "\t").encode())),
        ("orders.jsonl", lambda rows: lines(*map(json.dumps, rows))),
    ],
)
def test_a_file_passes_the_contract_drafted_from_it(ds, cli, name, encode):
    cli.file(name, encode(records(datetime.now(UTC))))
    text = cli("init", name).stdout
    table = adopt(ds, text)
    assert "#" in text
    assert {"unique", "accepted_values", "null_rate", "freshness", "volume"} <= kinds(table)
    cli("run", ds.name, name)
    types = "SELECT zip, pg_typeof(updated_at)::text, amount + id FROM t WHERE id = 1"
    assert ds.sql(types) == [("00007", "timestamp with time zone", 2.25)]


def test_an_old_file_passes_too_and_a_faulty_one_does_not(ds, cli):
    rows = records(datetime(2020, 1, 1, tzinfo=UTC))
    adopt(ds, cli("init", cli.file("orders.csv", as_csv(rows))).stdout)
    assert state(ds.check(as_csv(rows))) == "PASSED"
    assert state(ds.check(as_csv([*rows, rows[0]]))) == "REJECTED"


def test_a_draft_applies_as_it_is_printed(ds, cli, admin):
    admin.sql("GRANT CREATE ON SCHEMA public TO gate")
    name = cli.file(f"{ds.name}.csv", lines("Order ID,no,a: b", "1,yes,#1", "2,null,it's"))
    text = cli("init", name).stdout
    cli("apply", cli.file("c.yaml", text))
    batch = cli.json("run", yaml.safe_load(text)["dataset"], name)
    assert (batch["state"], int(batch["rows"])) == ("BATCH_STATE_PUBLISHED", 2)


def test_an_avro_schema_quarantines_the_records_that_break_it(ds, cli):
    fields = [
        {"name": "id", "type": "long"},
        {"name": "note", "type": ["null", "string"], "default": None},
        {"name": "status", "type": {"type": "enum", "name": "S", "symbols": ["NEW", "PAID"]}},
        {"name": "day", "type": {"type": "int", "logicalType": "date"}},
    ]
    schema = json.dumps({"type": "record", "name": "Order", "fields": fields})
    adopt(ds, cli("import", "avro", cli.file("order.avsc", schema)).stdout, max_quarantined="100%")
    good = {"id": 1, "note": None, "status": "NEW", "day": "2024-01-02"}
    broken = [good | {"id": None}, good | {"id": "x"}, good | {"status": "LOST"}]
    data = cli.file("f.jsonl", lines(*map(json.dumps, [good, *broken])))
    cli("run", ds.name, data, "--batch", "b")
    assert ds.ids() == [1]
    assert [row.quarantined for row in ds.failed_rows()] == [True] * 3


def test_what_is_no_avro_schema_is_wrong_usage(cli):
    assert "f.avsc" in cli("import", "avro", cli.file("f.avsc", "{"), code=2).stderr
