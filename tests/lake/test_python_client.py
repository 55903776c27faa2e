"""The Python client writes a batch to its branch, as the mode says."""

import sys
from datetime import date
from decimal import Decimal

import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet
import pytest
import wapgate
from pyiceberg.catalog import load_catalog
from wapgate._lake.branch import Branch

DAY, NEXT_DAY = date(2025, 3, 10), date(2025, 3, 11)


@pytest.fixture
def gate(server):
    with wapgate.Client(server.address) as client:
        yield client


def records(names, *rows):
    return [dict(zip(names.split(), row, strict=True)) for row in rows]


def ids(*values):
    return [{"id": value} for value in values]


def optional(**types):
    return [{"name": name, "type": type, "optional": True} for name, type in types.items()]


def test_every_kind_of_data_is_published(ds, gate, tmp_path):
    ds.create("id long, fare decimal(10,2)")
    pyarrow.parquet.write_table(pa.table({"id": [5], "fare": [0.1]}), tmp_path / "a.parquet")
    (tmp_path / "a.csv").write_text("fare,id\n0.10,6\n")
    (tmp_path / "a.jsonl").write_text('{"id": 7, "fare": 0.1}\n')
    typed = [
        pd.DataFrame({"id": [1], "fare": [0.1]}),
        pl.DataFrame({"id": [2], "fare": [0.1]}),
        pa.table({"id": [3], "fare": [0.1]}).to_reader(),
        [{"id": 4, "fare": Decimal("0.1")}],
    ]
    outcome = gate.run(ds.name, [*map(wapgate.Rows, typed), *tmp_path.glob("a.*")])
    assert (outcome.state, outcome.batch.rows, outcome.repeated) == ("PUBLISHED", 7, False)
    assert ds.rows() == [(id, Decimal("0.10")) for id in range(1, 8)]


def test_trino_reads_what_was_written_in_every_type(ds, gate):
    cells = {
        "boolean": (True, "true"),
        "float": (0.5, "REAL '0.5'"),
        "date": (DAY, "DATE '2025-03-10'"),
        "time": ("13:45:00.25", "TIME '13:45:00.25'"),
        "timestamp": ("2025-03-10 12:00", "TIMESTAMP '2025-03-10 12:00:00'"),
        "timestamptz": ("2025-03-10 13:00+01", "TIMESTAMP '2025-03-10 12:00:00 UTC'"),
        "uuid": ("0" * 31 + "1", "UUID '00000000-0000-0000-0000-000000000001'"),
        "binary": (b"\1", "X'01'"),
        "list<int>": ([1], "ARRAY[1]"),
        "map<string,long>": ({"a": 1}, "MAP(ARRAY['a'], ARRAY[1])"),
        "struct<a:int>": ({"a": 1}, "ROW(1)"),
    }
    columns = ", ".join(f"c{at} {type}" for at, type in enumerate(cells))
    ds.create(f"id long, {columns}", mode="upsert", key=["id"])
    row = {f"c{at}": value for at, (value, _) in enumerate(cells.values())}
    nulls = dict.fromkeys(row)
    gate.run(ds.name, [row | {"id": 1}, row | {"id": 2}, nulls | {"id": 4}])
    gate.run(ds.name, [nulls | {"id": 2}, row | {"id": 3}])  # Rewrites the file of rows 1 and 4.
    same = " AND ".join(f"c{at} = {sql}" for at, (_, sql) in enumerate(cells.values()))
    assert ds.sql(f"SELECT id FROM $schema.t WHERE {same} ORDER BY id") == [(1,), (3,)]
    assert ds.sql("SELECT * FROM $schema.t WHERE id = 4") == [(4, *[None] * len(cells))]


@pytest.mark.parametrize(
    ("type", "value"),
    [("list<struct<a:int>>", [{"a": 1}]), ("map<string,struct<a:int>>", {"k": {"a": 1}})],
)
def test_a_null_collection_of_structs_is_never_made_empty(ds, gate, type, value):
    ds.create(f"id long, v {type}", mode="upsert", key=["id"])
    gate.run(ds.name, records("id v", (1, value), (2, value)))
    gate.run(ds.name, records("id v", (2, value)))
    with pytest.raises(ValueError, match="column 'v'.* as an empty one"):
        gate.run(ds.name, records("id v", (3, None)))
    ds.sql("INSERT INTO $schema.t (id) VALUES 3, 4")
    with pytest.raises(ValueError, match="column 'v'.* empty or NULL"):
        gate.run(ds.name, records("id v", (3, value)))


def test_a_rejected_batch_stays_off_main_until_it_is_retried(ds, gate):
    ds.create("id long", "range: {column: id, min: 0}")
    for data in (ids(1, -1), ids(1)):
        with pytest.raises(wapgate.Rejected, match="range_id"):
            gate.run(ds.name, data, batch_id="b")
    assert ds.rows() == []
    assert gate.run(ds.name, ids(1), batch_id="b", retry=True).state == "PUBLISHED"
    assert gate.run(ds.name, ids(1), batch_id="b").repeated
    assert ds.rows() == [(1,)]


def test_a_repeat_drops_unaudited_rows_and_keeps_audited_ones(ds, gate):
    ds.create("id long")
    ds.stage([1], "cut-off")
    gate.run(ds.name, ids(1), batch_id="cut-off")
    ds.stage([2], "passed")
    gate.audit(ds.name, "passed")
    gate.run(ds.name, ids(2), batch_id="passed")
    assert ds.rows() == [(1,), (2,)]


def test_other_data_under_a_published_id_is_refused(ds, gate):
    ds.create("id long, note string")
    rows = records("id note", (1, "a"), (2, None), (3, "bc"))
    gate.run(ds.name, rows, batch_id="b")
    in_pieces = [pa.Table.from_pylist(rows).slice(start, 2) for start in (0, 2)]
    assert gate.run(ds.name, in_pieces, batch_id="b").repeated
    with pytest.raises(wapgate.GateError, match="PART_CONFLICT"):
        gate.run(ds.name, records("id note", (1, "ab"), (2, None), (3, "c")), batch_id="b")
    assert ds.rows() == [(1, "a"), (2, None), (3, "bc")]


def test_several_tables_are_published_together(ds, gate):
    ds.apply(ds.table("a", columns="id long"), ds.table("b", columns="id long"))
    gate.run(ds.name, {"a": ids(1), "b": ids(2)})
    with gate.batch(ds.name) as batch:
        batch.stage(ids(3), table="a")
        batch.stage(ids(4), table="b")
        batch.stage(ids(5), table="a")
    assert batch.outcome.batch.rows == 3
    assert (ds.rows("a"), ds.rows("b")) == ([(1,), (3,), (5,)], [(2,), (4,)])
    with pytest.raises(ValueError, match="name one of: a, b"):
        gate.run(ds.name, ids(1))


def test_replace_leaves_the_batch_alone_even_if_it_is_empty(ds, gate):
    ds.create("id long", mode="replace", allow_empty=True)
    for values in ([1, 2], [3], []):
        assert gate.run(ds.name, ids(*values)).batch.rows == len(values)
        assert ds.rows() == [(value,) for value in values]


@pytest.mark.parametrize("partitioned", [True, False])
def test_replace_partitions_takes_null_for_a_value(ds, gate, lake, partitioned):
    columns = "id long, day date, shop string"
    if not partitioned:
        lake.create_table(ds.target(), columns)
    ds.create(columns, mode="replace_partitions", partition_by=["day", "shop"])
    kept = [(1, None, "a"), (2, DAY, "b"), (3, NEXT_DAY, None)]
    gate.run(ds.name, records("id day shop", *kept, (4, DAY, "a"), (5, None, "b")))
    new = [(6, DAY, "a"), (7, None, "b")]
    assert gate.run(ds.name, records("id day shop", *new)).batch.rows == 2
    assert ds.rows() == kept + new


def test_upsert_leaves_out_outdated_rows_and_keeps_columns_that_it_lacks(ds, gate):
    columns = optional(id="long", at="int", note="string")
    ds.create(columns, mode="upsert", key=["id"], newer_by="at")
    served = [(1, 5, "a"), (2, 5, "b"), (3, 5, "c"), (4, None, "d"), (5, 5, "e")]
    gate.run(ds.name, records("id at note", *served))
    gate.run(ds.name, records("id at", (1, 6), (2, 4), (3, None), (4, 1), (6, 1)))
    assert ds.rows() == [(1, 6, "a"), *served[1:3], (4, 1, "d"), served[4], (6, 1, None)]
    with pytest.raises(ValueError, match="'at' is missing"):
        gate.run(ds.name, ids(1))

    before = ds.rows()
    batch = gate.run(ds.name, records("id at", (1, 2), (2, 2))).batch
    (table,) = batch.publication.tables
    assert (batch.rows, table.rows_updated, table.rows_unchanged) == (2, 0, 2)
    assert ds.rows() == before


def test_text_whose_order_is_in_doubt_reaches_the_gate(ds, gate):
    ds.create("id long, at string", mode="upsert", key=["id"], newer_by="at")
    served = [(1, "F/FFFFFFF0"), (2, "2026-03-02")]
    gate.run(ds.name, records("id at", *served))
    with pytest.raises(wapgate.Rejected, match="upsert_key"):
        gate.run(ds.name, records("id at", (1, "10/8")))
    gate.run(ds.name, records("id at", (2, "2026-03-01")))
    assert ds.rows() == served


def test_a_table_in_a_format_that_pyiceberg_cannot_write_is_named(ds, gate):
    ds.create("id long")
    ds.sql("ALTER TABLE $schema.t SET PROPERTIES format = 'ORC'")
    with pytest.raises(ValueError, match=f"{ds.target()} is written as ORC.*Spark"):
        gate.run(ds.name, ids(1))


@pytest.mark.parametrize("rows", [[(1, 4), (1, 6)], [(None, 6)]], ids=["repeated", "null"])
def test_a_bad_key_reaches_the_gate(ds, gate, rows):
    ds.create("id long, at int", mode="upsert", key=["id"], newer_by="at")
    gate.run(ds.name, records("id at", (1, 5)))
    with pytest.raises(wapgate.Rejected, match="upsert_key"):
        gate.run(ds.name, records("id at", *rows))


def test_an_upsert_of_many_keys_of_two_columns(ds, gate):
    def frame(numbers, value):
        return pa.table(
            {"a": [n // 300 for n in numbers], "b": [str(n % 300) for n in numbers]}
        ).append_column("v", pa.repeat(value, len(numbers)))

    ds.create("a long, b string, v int", mode="upsert", key=["a", "b"])
    gate.run(ds.name, frame(range(100_000), 1))
    assert gate.run(ds.name, frame(range(0, 120_000, 2), 2)).batch.rows == 60_000
    counts = ds.sql("SELECT v, count(*) FROM $schema.t GROUP BY v ORDER BY v")
    assert counts == [(1, 50_000), (2, 60_000)]


def test_a_rewritten_file_keeps_its_deletes_and_gains_new_columns(ds, gate):
    ds.create("id long", mode="upsert", key=["id"])
    gate.run(ds.name, ids(1, 2, 3))
    ds.sql("DELETE FROM $schema.t WHERE id = 2")
    ds.create("id long, note string", mode="upsert", key=["id"])
    gate.run(ds.name, records("id note", (3, "new")))
    assert ds.rows() == [(1, None), (3, "new")]


def test_data_that_does_not_fit_leaves_the_id_free(ds, gate):
    ds.create("id long")
    with pytest.raises(ValueError, match="column 'id'"):
        gate.run(ds.name, ids(1.5), batch_id="b")
    assert list(gate.list_batches(ds.name)) == []


def test_a_failed_write_discards_the_batch(ds, gate):
    ds.create("id long, x double", mode="replace_partitions", partition_by=["x"])
    with pytest.raises(ValueError, match="column 'x'.* NaN"):
        gate.run(ds.name, records("id x", (1, 1.0), (2, float("nan"))), batch_id="b")
    assert wapgate.Outcome(gate.get_batch(ds.name, "b")).state == "DISCARDED"
    ds.wait_for_refs()


def test_a_batch_that_main_has_left_behind_is_discarded_so_that_a_retry_writes_it(ds, gate):
    ds.create("id long", mode="replace")
    ds.stage([1], "b")
    gate.audit(ds.name, "b")
    gate.run(ds.name, ids(2))
    with pytest.raises(wapgate.GateError, match="NOT_FAST_FORWARD"):
        gate.run(ds.name, ids(1), batch_id="b")
    gate.run(ds.name, ids(1), batch_id="b", retry=True, rebase=True)
    assert ds.rows() == [(1,)]


def test_nothing_is_written_to_main_or_to_a_missing_branch(ds, lake):
    ds.create("id long")
    for name in ("main", "", "gone"):
        with pytest.raises(ValueError, match="lacks the batch's branch"):
            Branch(lake.catalog.load_table(ds.target()), name)


def test_the_catalog_can_be_given(ds, gate, monkeypatch):
    ds.create("id long")
    catalog = load_catalog("local")
    monkeypatch.setattr("wapgate._lake.writer.load_catalog", lambda _: load_catalog("unknown"))
    with pytest.raises(ValueError, match="give catalog="):
        gate.run(ds.name, ids(1))
    assert gate.run(ds.name, ids(1), catalog=catalog).state == "PUBLISHED"


def test_a_missing_extra_is_named(ds, gate, monkeypatch):
    ds.create("id long")
    monkeypatch.setitem(sys.modules, "pyiceberg", None)
    with pytest.raises(ImportError, match=r"wapgate\[iceberg\]"):
        gate.run(ds.name, ids(1))


def test_an_opened_branch_is_fresh_and_closes_with_the_audit(ds, gate):
    ds.create("id long")
    ds.append([1], gate.open_branch(ds.name, "b"))
    with gate.batch(ds.name, "b") as batch:
        ds.append([2], batch.open_branch())
    assert ds.rows() == [(2,)]
    with pytest.raises(wapgate.GateError, match="PUBLISHED, and no longer open"):
        gate.open_branch(ds.name, "b")


def test_a_snapshot_staged_with_a_wap_id_is_gated(ds, gate, lake):
    ds.create("id long")
    lake.append(ds.target(), [1], None, **{"wap.id": "job-1"})
    first, again = (gate.open_branch(ds.name, "b", wap_id="job-1") for _ in range(2))
    gate.audit_and_publish(ds.name, "b")
    assert (first, ds.rows()) == (again, [(1,)])
