"""What the client's messages say, and that their advice works."""

import os
from datetime import UTC, datetime
from pathlib import Path

import pytest
import wapgate

from harness import Dataset, numbered


def test_retry_is_advised_only_where_it_opens_a_schema(ds: Dataset, gate: wapgate.Client) -> None:
    ds.create("id int", dataset={"writer_role": ds.db.settings["user"]})
    gate.open_schema(ds.name, "b")
    gate.discard(ds.name, "b")
    with pytest.raises(wapgate.GateError, match="retry=True"):
        gate.open_schema(ds.name, "b")
    ds.sql(f"CREATE TABLE {gate.open_schema(ds.name, 'b', retry=True)}.t AS SELECT 1 AS id")
    gate.audit_and_publish(ds.name, "b")
    with pytest.raises(wapgate.GateError, match=r"use a new id$"):
        gate.open_schema(ds.name, "b", retry=True)
    assert gate.open_schema(ds.name, "c")


def test_records_with_new_keys_go_through_with_columns(ds: Dataset, gate: wapgate.Client) -> None:
    ds.create("id int, v text DEFAULT ''")
    records = [{"id": 1}, {"id": 2, "v": "a"}]
    with pytest.raises(ValueError, match=r"wapgate.Rows\(records, columns="):
        gate.run(ds.name, iter(records))
    gate.run(ds.name, wapgate.Rows(iter(records), columns=["id", "v"]))
    assert ds.ids() == [1, 2]


def test_a_spent_stream_goes_through_as_a_function(ds: Dataset, gate: wapgate.Client) -> None:
    ds.create("id int", allow_repeats=True)
    stream = wapgate.Rows(iter([{"id": 1}]))
    gate.run(ds.name, stream)
    with pytest.raises(ValueError, match="give a function"):
        gate.run(ds.name, stream)
    maker = wapgate.Rows(lambda: iter([{"id": 2}]))
    for _ in range(2):
        gate.run(ds.name, maker)
    assert ds.ids() == [1, 2, 2]


def test_a_text_file_goes_through_in_binary_mode(
    ds: Dataset, gate: wapgate.Client, tmp_path: Path
) -> None:
    ds.create("id int")
    path = tmp_path / "a.csv"
    path.write_text(numbered(1))
    with path.open() as text, pytest.raises(TypeError, match="binary mode"):
        gate.run(ds.name, text)
    with path.open("rb") as binary:
        assert gate.run(ds.name, binary).state == "PUBLISHED"


def test_a_time_goes_through_with_a_zone(ds: Dataset, gate: wapgate.Client) -> None:
    ds.create("id int")
    with pytest.raises(ValueError, match=r"tzinfo=datetime\.UTC"):
        gate.run(ds.name, [{"id": 1}], as_of=datetime(2024, 1, 1))
    assert gate.run(ds.name, [{"id": 1}], as_of=datetime(2024, 1, 1, tzinfo=UTC)).batch.rows == 1


def test_bad_bytes_are_shown_as_they_are(ds: Dataset, gate: wapgate.Client, tmp_path: Path) -> None:
    ds.create("v text")
    path = tmp_path / os.fsdecode(b"caf\xe9.csv")
    path.write_bytes(b"v\nth\xe9 vert\n")
    with pytest.raises(wapgate.Rejected, match=r"caf\\xe9.csv.*th\\xe9 vert"):
        gate.run(ds.name, path)


def test_a_pass_with_unknown_rows_is_in_the_report(ds: Dataset, gate: wapgate.Client) -> None:
    ds.create("a int, b int", "name: ordered, expression: {sql: b > a}")
    assert "ordered" not in str(gate.run(ds.name, [{"a": 1, "b": 2}]))
    assert "PASSED t.ordered" in str(gate.run(ds.name, [{"a": 1, "b": None}]))
