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
    assert {"unique", "anomaly", "not_null", "accepted_values", "freshness"} <= kinds(table)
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


def blocking(table):
    return [check for check in table["checks"] if "on_fail" not in check]


def draft(cli, *arguments):
    return yaml.safe_load(cli("init", *arguments).stdout)


def test_what_was_true_of_one_day_does_not_stop_the_next(ds, cli):
    header = "station_id,rain,wind,sky,year"
    first = lines(header, *(f"{n},0,{n + 3},clear,2025" for n in range(1, 31)))
    table = adopt(ds, cli("init", cli.file("weather.csv", first)).stdout)
    assert [column["type"] for column in table["columns"]] == [
        *("bigint", "numeric", "numeric", "text", "bigint")
    ]
    ds.run(first)
    ds.run(lines(header, *(f"{n},0.25,{'' if n == 1 else n},hail,2025" for n in range(1, 31))))
    assert ds.db.value("SELECT sum(rain) FROM t") == 7.5


def test_a_point_among_semicolons_is_not_taken_for_a_fraction(ds, cli):
    adopt(ds, cli("init", cli.file("f.csv", lines("name;sum", "a;1", "a;900"))).stdout)
    assert state(ds.check(lines("name;sum", "a;1.200"))) == "REJECTED"


@pytest.mark.parametrize(
    ("name", "header", "files", "step", "key"),
    [
        ("orders", "order_id,customer_id", 1, -1, "order_id"),
        ("orders", "customer_id,order_id", 1, -1, "order_id"),
        ("sales", "store_id,n", 1, 1, None),
        ("sales", "customer_id,n", 3, -1, None),
        ("sales", "line_id,n", 3, 1, "line_id"),
        ("sales", "amount,n", 3, 1, None),
    ],
)
def test_a_key_blocks_if_it_names_the_rows_or_counts_on(cli, name, header, files, step, key):
    paths = [
        cli.file(
            f"{name}_2026-03-1{day}.csv",
            lines(header, *(f"{day}{n},{day}{n}" for n in range(10, 40)[::step])),
        )
        for day in range(1, files + 1)
    ]
    (table,) = draft(cli, *paths)["tables"]
    keys = [check for check in blocking(table) if "unique" in check]
    assert keys == ([{"unique": {"columns": [key]}}] if key else [])


@pytest.mark.parametrize(("quoted", "served"), [("a", "late"), ('" a"', " late")])
def test_a_stray_space_among_sentences_stops_no_later_file(ds, cli, quoted, served):
    first = lines("code,note", f"{quoted},it came in two boxes and one was wet")
    adopt(ds, cli("init", cli.file("f.csv", first)).stdout)
    ds.run(lines("code,note", "b, late"))
    assert ds.rows() == [("b", served)]


def test_a_postal_code_need_not_stay_a_number(ds, cli):
    adopt(ds, cli("init", cli.file("f.csv", lines("zip_code", 98109, 98110))).stdout)
    assert state(ds.run(lines("zip_code", "98109-3818"))) == "PUBLISHED"


def test_room_in_types_does_not_make_a_row_too_long(ds, cli):
    content = lines(",".join(f"c{n}" for n in range(1400)), ",".join(["12345"] * 1400))
    adopt(ds, cli("init", cli.file("f.csv", content)).stdout)
    assert state(ds.run(content)) == "PUBLISHED"


def test_many_batches_show_that_a_column_is_never_null_and_that_one_may_be_empty(cli):
    (cli.folder / "drops").mkdir()
    for number in range(90):
        cli.file(f"drops/{number}.csv", lines("v,w", "x,1", "x,") if number else lines("v,w"))
    (table,) = draft(cli, "drops")["tables"]
    assert blocking(table) == [{"anomaly": {}}, {"not_null": {"column": "v"}}]
    assert table["allow_empty"]
    (table,) = draft(cli, "drops/1.csv", "drops/2.csv")["tables"]
    assert blocking(table) == [{"anomaly": {}}] and "allow_empty" not in table


@pytest.mark.parametrize(
    ("files", "dataset"),
    [
        (["orders_2026-03-10.csv"], "orders"),
        (["20260310T061500Z-Orders.csv"], "orders"),
        (["orders20260310.csv"], "orders"),
        (["Umsatz 10.03.2026.csv"], "umsatz"),
        (["store_12_2026.03.10.csv"], "store_12"),
        (["market March 2026.csv"], "market"),
        (["sales_2026_Q1.csv"], "sales"),
        (["orders_2026-3-1.csv"], "orders"),
        (["orders_2026-03-10_06-15-00.123.csv"], "orders"),
        (["orders_260310.csv"], "orders"),
        (["orders_1773100800.csv"], "orders"),
        (["sales_2026-03-10_to_2026-03-16.csv"], "sales"),
        (["store_123456.csv"], "store_123456"),
        (["sp500.csv"], "sp500"),
        (["2026-03-10.csv"], "inbox"),
        (["sales_north.csv", "sales_south.csv"], "sales"),
    ],
)
def test_a_datasets_name_has_no_date(cli, files, dataset):
    (cli.folder / "inbox").mkdir()
    paths = [cli.file(f"inbox/{name}", lines("id", 1)) for name in files]
    assert draft(cli, *paths)["dataset"] == dataset
