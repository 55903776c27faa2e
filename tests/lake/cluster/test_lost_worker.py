"""Kills a worker of the lake that `scripts/test lake-cluster` has started, and so runs last."""

import os
import signal
from pathlib import Path

from harness import background, result, state, until

# Finds the multiples of 7 by comparing each row with all of them, which takes seconds.
SLOW = "SELECT a.id FROM {{ table }} a, {{ table }} b GROUP BY a.id HAVING sum(a.id * b.id % 7) = 0"
IS_SLOW = "q.user = 'wapgate' AND q.query LIKE '%HAVING sum(a.id%'"
TASKS = f"""SELECT 1 FROM system.runtime.tasks t JOIN system.runtime.queries q USING (query_id)
            WHERE t.node_id = 'worker-2' AND t.state = 'RUNNING' AND {IS_SLOW}"""
FAILED = f"SELECT 1 FROM system.runtime.queries q WHERE q.state = 'FAILED' AND {IS_SLOW}"
WORKERS = "SELECT node_id FROM system.runtime.nodes WHERE state = 'active' AND NOT coordinator"


def test_an_audit_that_loses_a_worker_starts_again_and_counts_every_row(ds, lake):
    assert sorted(lake.sql(WORKERS)) == [("worker-1",), ("worker-2",)]
    worker = int(Path(os.environ["WAPGATE_LAKE_DIR"], "worker-2.pid").read_text())
    ds.serve([], f"sql: {{query: '{SLOW}'}}, on_fail: warn")
    ds.stage(range(10_000))

    # Trino waits a minute for a silent worker before it fails the query.
    audit = background(ds.audit, deadline=400)
    until(lambda: lake.sql(TASKS), "the check to run on the worker")
    os.kill(worker, signal.SIGKILL)
    audited = audit.result()

    assert lake.sql(FAILED), "the check had ended before the worker was killed"
    assert (audited.audit.number, result(audited).failures) == (1, len(range(0, 10_000, 7)))
    assert (state(ds.publish()), len(ds.ids())) == ("PUBLISHED", 10_000)
