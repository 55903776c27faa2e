"""A real year, day by day: nycflights13 by Hadley Wickham (CC0)."""

import csv
import io
import sys
import zipfile
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path

import pytest

from harness import blockers, lines, result, state, statuses

COLUMNS = ["dep_time", "origin", "distance"]


def days():
    venvs = Path(sys.prefix).parent
    packaged = list(venvs.glob("flights/lib/*/site-packages/nycflights13/data/flights.csv.zip"))
    if not packaged:
        pytest.skip("scripts/test installs the flights")
    by_day = defaultdict(list)
    with zipfile.ZipFile(packaged[0]) as archive:
        for row in csv.DictReader(io.StringIO(archive.read("flights.csv").decode())):
            day = datetime(2013, int(row["month"]), int(row["day"]), tzinfo=UTC)
            by_day[day].append(",".join(row[column] for column in COLUMNS))
    return sorted(by_day.items())


@pytest.mark.timeout(400)
@pytest.mark.parametrize("length", [60, pytest.param(365, marks=pytest.mark.long)])
def test_the_storms_fail_null_rate_and_halved_or_doubled_days_fail_volume(ds, length):
    ds.create(
        "dep_time int, origin text, distance int",
        "null_rate: {column: dep_time, max: 0.2}",
        "volume: {min_ratio: 0.65, max_ratio: 1.3, same_weekday: true}",
        "drift: {column: origin, max_psi: 0.2}",
        "drift: {column: distance, max_psi: 0.2}",
        format={"null_values": ["NA"]},
    )
    header = ",".join(COLUMNS)
    rejected = {}
    for number, (day, flights) in enumerate(days()[:length]):
        if number % 30 == 29:
            assert "volume" in blockers(ds.check(lines(header, *flights[::2]), as_of=day))
            assert "volume" in blockers(ds.check(lines(header, *flights * 2), as_of=day))
            in_metres = [f"{row}000" for row in flights]
            assert "drift_distance" in blockers(ds.check(lines(header, *in_metres), as_of=day))
        batch = ds.check(lines(header, *flights), as_of=day)
        if number == 0:
            assert statuses(batch)["volume"] == statuses(batch)["drift_origin"] == "SKIPPED"
        if state(batch) == "PASSED":
            ds.publish(batch.batch_id)
        else:
            rejected[f"{day:%m-%d}"] = blockers(batch)
        # Drift reads all that is served: keep that to recent weeks.
        if number % 14 == 13:
            ds.sql(
                "DELETE FROM t WHERE ctid NOT IN (SELECT ctid FROM t ORDER BY age(xmin) LIMIT 7000)"
            )
    assert float(result(batch, "drift_distance").observed) < 0.2
    storms = ["02-08", "02-09", "05-23", "12-10"]
    known = {day: ["null_rate_dep_time"] for day in storms} | {"11-28": ["volume"]}
    assert rejected == {date: why for date, why in known.items() if date <= f"{day:%m-%d}"}
