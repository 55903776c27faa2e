"""Kills a worker of the lake that `scripts/test-lake --cluster` has started, and so runs last."""

import os
import signal
from pathlib import Path

from harness import background, refused, state, statuses, until

# Each worker compares its share of the rows with all of them, which takes seconds.
SLOW = "SELECT a.id FROM {{ table }} a, {{ table }} b GROUP BY a.id HAVING sum(a.id * b.id % 7) < 0"
TASKS = """SELECT 1 FROM system.runtime.tasks t JOIN system.runtime.queries q USING (query_id)
           WHERE t.node_id = 'worker-2' AND t.state = 'RUNNING'
             AND q.user = 'wapgate' AND q.query LIKE '%HAVING sum(a.id%'"""
WORKERS = "SELECT node_id FROM system.runtime.nodes WHERE state = 'active' AND NOT coordinator"


def test_an_audit_that_loses_a_worker_gives_no_verdict_and_can_be_repeated(ds, lake, replica):
    assert sorted(lake.sql(WORKERS)) == [("worker-1",), ("worker-2",)]
    worker = int(Path(os.environ["WAPGATE_LAKE_DIR"], "worker-2.pid").read_text())
    ds = ds.through(replica(check_timeout="45s").client)
    ds.serve([], f"sql: {{query: '{SLOW}'}}, on_fail: warn")
    ds.stage(range(10_000))

    audit = background(ds.audit)
    until(lambda: lake.sql(TASKS), "the check to run on the worker")
    os.kill(worker, signal.SIGKILL)
    with refused("LAKE_UNAVAILABLE"):
        audit.result()
    assert (state(ds.get()), ds.get().HasField("audit")) == ("STAGING", False)

    until(lambda: lake.sql(WORKERS) == [("worker-1",)], "Trino to miss the worker", timeout=120)
    assert statuses(ds.audit()) == {"sql": "PASSED"}
    assert (state(ds.publish()), len(ds.ids())) == ("PUBLISHED", 10_000)
