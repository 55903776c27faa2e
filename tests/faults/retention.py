"""Nothing is left behind after retention."""

from contextlib import suppress

from faults.server import Disposable
from harness import Database, until

_LEFTOVERS = r"""
    WITH undo AS (SELECT batch::text FROM wapgate.publications WHERE undo_kept)
    SELECT 'schema ' || nspname FROM pg_namespace
    WHERE nspname ~ '^wapgate_batch_\d' AND substring(nspname, '\d+') NOT IN (TABLE undo)
       OR nspname ~ '^wapgate_writer'
    UNION ALL
    SELECT 'table ' || oid::regclass FROM pg_class
    WHERE relkind = 'r' AND relname ~ '^wapgate_b\d'
      AND (substring(relname, '\d+') NOT IN (TABLE undo)
           OR relnamespace::regnamespace::text !~ '^wapgate_batch')
    UNION ALL
    SELECT DISTINCT 'quarantined rows of batch ' || batch FROM wapgate.quarantined
    UNION ALL
    SELECT 'unpublished batch ' || batch_id FROM wapgate.batches
    WHERE latest AND state IN ('staging', 'passed', 'rejected')
      AND id NOT IN (SELECT batch FROM wapgate.publications)
    UNION ALL
    SELECT 'too much undo data in ' || dataset FROM wapgate.publications
    WHERE undo_kept AND NOT held GROUP BY dataset HAVING count(*) > %s
    UNION ALL
    SELECT 'a sweep of batch ' || batch FROM wapgate.sweeps"""


def check_nothing_is_left(database: Database, rollback_depth: int = 1) -> None:
    """Ends every retention period now. Only the undo data within the depth may then remain."""

    def leftovers() -> list[str]:
        database.sql("UPDATE wapgate.batches SET expires_at = now() WHERE expires_at > now()")
        database.sql("UPDATE wapgate.sweeps SET due_at = now() WHERE due_at > now()")
        return database.column(_LEFTOVERS, [rollback_depth])

    def shrank() -> bool:
        return len(leftovers()) < len(left)

    with Disposable(database_url=database.url, sweep_interval="1s"), suppress(TimeoutError):
        while left := leftovers():
            until(shrank, "the sweep to make progress")
    assert left == []
