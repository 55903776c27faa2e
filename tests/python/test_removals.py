"""What results say about the served rows that a batch removes."""

import wapgate
from wapgate.v1 import batch_pb2, contract_pb2


def rejected() -> batch_pb2.Batch:
    batch = batch_pb2.Batch(dataset="d", batch_id="b", state=batch_pb2.BATCH_STATE_REJECTED)
    batch.audit.tables.add(table="appended", rows_removed=0)
    batch.audit.tables.add(table="uncounted")
    table = batch.audit.tables.add(table="t", rows_removed=1215)
    for label, removed in [("(a\nb)", 1200), ("", 5), ("(c)", 4), ("(d)", 3), ("(e)", 2), ("f", 1)]:
        table.partitions.add(label=label, rows_removed=removed, rows=7)
    return batch


def test_an_audit_says_what_would_be_removed() -> None:
    error = wapgate.Rejected(rejected())
    assert [(r.table, r.rows, len(r.partitions)) for r in error.removals] == [("t", 1215, 6)]
    assert error.report.splitlines()[1:] == [
        "  would remove 1,215 served rows of t",
        "    partition (a\\nb): 1,200 rows, replaced by 7",
        "    partition (values withheld): 5 rows, replaced by 7",
        "    partition (c): 4 rows, replaced by 7",
        "    partition (d): 3 rows, replaced by 7",
        "    partition (e): 2 rows, replaced by 7",
        "    other partitions: 1 row",
    ]


def test_a_publication_outranks_the_audit() -> None:
    batch = rejected()
    batch.state = batch_pb2.BATCH_STATE_PUBLISHED
    batch.publication.tables.add(table="appended", mode=contract_pb2.MODE_APPEND, rows_removed=0)
    batch.publication.tables.add(table="uncounted", mode=contract_pb2.MODE_REPLACE)
    batch.publication.tables.add(table="t", mode=contract_pb2.MODE_REPLACE, rows_removed=0)
    outcome = wapgate.Outcome(batch)
    assert outcome.removals == [wapgate.Removal("t", 0, [])]
    assert str(outcome).splitlines()[1:] == ["  removed 0 served rows of t"]
