"""The client of wapgate, a Write-Audit-Publish gate for PostgreSQL and Iceberg.

with wapgate.Client() as gate:
    gate.run("orders", frame, batch_id="2025-03-10")
"""

from wapgate._client import Client
from wapgate._delivery import Delivery
from wapgate._diff import Diff, RowDiff, TableDiff
from wapgate._errors import ApprovalRequired, GateError, Rejected
from wapgate._failed_rows import FailedRow
from wapgate._file import File
from wapgate._outcome import Outcome
from wapgate._removals import Removal
from wapgate._retry import RetryPolicy
from wapgate._rows import Rows

__all__ = [
    "ApprovalRequired",
    "Client",
    "Delivery",
    "Diff",
    "FailedRow",
    "File",
    "GateError",
    "Outcome",
    "Rejected",
    "Removal",
    "RetryPolicy",
    "RowDiff",
    "Rows",
    "TableDiff",
]
