"""examples/dlt, with the real dlt."""

import json
import subprocess
import sys
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from harness import state
from harness.paths import ROOT, environment

pytestmark = pytest.mark.timeout(600)

EXAMPLE = ROOT / "examples/dlt"


@pytest.fixture
def db(cluster, stack):
    return stack.enter_context(cluster.create_database())


@pytest.fixture
def gate(replica, db):
    return replica(database_url=db.url)


@pytest.fixture
def pipeline(gate, tmp_path):
    def run(export):
        env = environment(
            WAPGATE_SERVER=gate.address,
            RUNTIME__DLTHUB_TELEMETRY="false",
            DLT_DATA_DIR=str(tmp_path),
            NORMALIZE__DATA_WRITER__FILE_MAX_ITEMS="2",  # Several files for one table.
        )
        if isinstance(export, dict):
            (tmp_path / "export.json").write_text(json.dumps(export))
            export = tmp_path / "export.json"
        command = [sys.executable, EXAMPLE / "store_pipeline.py", export]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        print(done.stdout, done.stderr[-3000:])
        return done

    return run


def states(gate):
    return [state(each) for each in reversed(gate.client.call("ListBatches").batches)]


def test_a_package_is_published_whole_or_not_at_all(pipeline, gate, db):
    assert pipeline(EXAMPLE / "good.json").returncode == 0
    rejected = pipeline(EXAMPLE / "bad.json")
    assert rejected.returncode == 1 and "FAILED purchases.known_customer" in rejected.stdout
    changed = pipeline({"customers": [{"id": 5, "name": "West Shop", "surprise": 1}]})
    assert changed.returncode == 1 and "surprise" in changed.stdout

    assert states(gate) == ["PUBLISHED", "DISCARDED", "REJECTED"]
    assert db.sql("SELECT * FROM store.customers ORDER BY id") == [
        (1, "North Shop", {"city": "Oslo"}),
        (2, "South Shop", None),
    ]
    assert db.sql("SELECT bought_at, amount FROM store.purchases ORDER BY id") == [
        (datetime(2025, 3, 10, 8, tzinfo=UTC), Decimal("42.50")),
        (datetime(2025, 3, 10, 10, 30, tzinfo=UTC), Decimal("0.10")),
        (datetime(2025, 3, 10, 16, 45, tzinfo=UTC), Decimal("310.00")),
    ]


def test_a_rejected_packages_rows_are_extracted_again(pipeline, db):
    def export(*customers):
        sale = {"bought_at": "2025-03-10T08:00:00Z", "amount": 1}
        purchases = [sale | {"id": n, "customer_id": of} for n, of in enumerate(customers, 1)]
        shop = {"id": 1, "name": "North Shop", "address": {"city": "Oslo"}}
        return {"customers": [shop], "purchases": purchases}

    assert pipeline(export(1)).returncode == 0
    assert pipeline(export(1, 1, 9)).returncode == 1
    assert pipeline(export(1, 1, 1, 1)).returncode == 0
    assert db.column("SELECT id FROM store.purchases ORDER BY id") == [1, 2, 3, 4]


def test_the_next_run_publishes_a_package_that_was_staged_and_left(pipeline, gate, db):
    gate.client.call("ApplyContract", yaml=(EXAMPLE / "contract.yaml").read_text())
    db.sql("""CREATE FUNCTION store.fail() RETURNS trigger LANGUAGE plpgsql
              AS 'BEGIN RAISE insufficient_privilege; END';
              CREATE TRIGGER fail BEFORE INSERT ON store.purchases
              FOR EACH ROW EXECUTE FUNCTION store.fail()""")
    assert pipeline(EXAMPLE / "good.json").returncode != 0
    assert states(gate) == ["PASSED"]

    db.sql("DROP TRIGGER fail ON store.purchases")
    assert pipeline({"customers": [{"id": 3, "name": "East Shop"}]}).returncode == 0
    assert states(gate) == ["PUBLISHED", "PUBLISHED"]
    assert db.column("SELECT id FROM store.purchases ORDER BY id") == [1, 2, 3]
