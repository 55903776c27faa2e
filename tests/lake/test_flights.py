"""A real year has the faults that plain SQL counts: nycflights13 by Hadley Wickham (CC0)."""

import sys
import zipfile
from pathlib import Path

import pyarrow.csv
import pytest

from harness import blockers, state

COLUMNS = {
    "flights": "year long, month long, day long, carrier string, flight long, tailnum string, "
    "dest string",
    "weather": "origin string, year long, month long, day long, hour long, wind_speed double",
    "airports": "faa string",
    "planes": "tailnum string",
}
CHECKS = {
    "flights": [
        "name: null_plane, not_null: {column: tailnum}",
        "name: unknown_dest, relationships: {columns: [dest], to: airports, to_columns: [faa]}",
        "name: stray_plane, relationships: {columns: [tailnum], to: planes, to_columns: [tailnum]}",
        "name: repeated_flight, unique: {columns: [year, month, day, carrier, flight]}",
    ],
    "weather": [
        "name: repeated_hour, unique: {columns: [origin, year, month, day, hour]}",
        "name: storm, range: {column: wind_speed, max: 200}",
    ],
}
FAULTS = {
    "null_plane": 2_512,
    "unknown_dest": 7_602,
    "stray_plane": 50_094,
    "repeated_flight": 48,
    "repeated_hour": 6,
    "storm": 1,
}


def read(name):
    (folder,) = Path(sys.prefix).parent.glob("flights/lib/*/site-packages/nycflights13/data")
    options = pyarrow.csv.ConvertOptions(
        include_columns=[column.split()[0] for column in COLUMNS[name].split(", ")],
        null_values=["NA"],
        strings_can_be_null=True,
    )
    if name != "flights":
        return pyarrow.csv.read_csv(folder / f"{name}.csv", convert_options=options)
    with (
        zipfile.ZipFile(folder / "flights.csv.zip") as archive,
        archive.open("flights.csv") as file,
    ):
        return pyarrow.csv.read_csv(file, convert_options=options)


@pytest.mark.timeout(600)
def test_the_gate_counts_the_known_faults(ds):
    ds.adopt(*(ds.table(it, *CHECKS.get(it, []), columns=COLUMNS[it]) for it in COLUMNS))
    batch = ds.check({name: read(name) for name in COLUMNS}, "b")
    assert {check.name: check.failures for check in batch.audit.results} == FAULTS
    assert (blockers(batch), batch.audit.tables[0].rows) == ([*FAULTS], 336_776)
    assert len(ds.failed_rows(check="repeated_flight")) == 48
    assert state(ds.publish(override_reason="known faults")) == "PUBLISHED"
    assert ds.sql("SELECT count(*) FROM $schema.flights") == [(336_776,)]
