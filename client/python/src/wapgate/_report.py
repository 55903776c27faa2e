"""A batch in words."""

from collections.abc import Iterator

from wapgate._removals import Removal, removals_of
from wapgate.v1.batch_pb2 import (
    BATCH_STATE_PUBLISHING,
    BATCH_STATE_ROLLED_BACK,
    BATCH_STATE_WAITING,
    CHECK_STATUS_PASSED,
    CHECK_STATUS_WARNED,
    Batch,
    BatchState,
    CheckResult,
    CheckStatus,
)
from wapgate.v1.contract_pb2 import ON_FAIL_REVIEW

_FEW_PARTITIONS = 5


def state_name(batch: Batch) -> str:
    return BatchState.Name(batch.state).removeprefix("BATCH_STATE_")


def render(batch: Batch) -> str:
    name = f"{batch.dataset}/{batch.batch_id}" if batch.batch_id else batch.dataset
    lines = [
        f"{name}{' (trial)' if batch.trial else ''}: {state_name(batch)}, {_count(batch.rows)}"
    ]
    if batch.state == BATCH_STATE_WAITING:
        lines.append("  it needs the approval of a reviewer or an admin who did not stage it")
    for result in batch.audit.results:
        if result.status != CHECK_STATUS_PASSED or result.rows_unknown:
            lines += _describe(result)
    for check in batch.audit.changed_checks:
        lines.append(
            f"  {check.table}.{check.name} failed in audit {check.failed_audit} of attempt "
            f"{check.failed_attempt}, and was {'changed' if check.after else 'removed'} "
            f"in contract version {check.changed_in_version}"
        )
    if batch.pruned:
        lines.append("  its details are no longer kept")
    for removal in removals_of(batch):
        lines += _describe_removal(batch, removal)
    return "\n".join(lines)


def _count(number: int, noun: str = "row") -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def _describe_removal(batch: Batch, removal: Removal) -> Iterator[str]:
    verb = "removed" if batch.HasField("publication") else "would remove"
    if batch.state == BATCH_STATE_PUBLISHING:
        verb = "removes"
    restored = batch.state == BATCH_STATE_ROLLED_BACK and removal.rows > 0
    ending = ", restored by the rollback" if restored else ""
    yield f"  {verb} {_count(removal.rows, 'served row')} of {removal.table}{ending}"
    shown = removal.partitions[:_FEW_PARTITIONS]
    for each in shown:
        label = "".join(c if c.isprintable() else repr(c)[1:-1] for c in each.label)
        counts = f"{_count(each.rows_removed)}, replaced by {each.rows:,}"
        yield f"    partition {label or '(values withheld)'}: {counts}"
    if len(removal.partitions) > len(shown):
        rest = removal.rows - sum(each.rows_removed for each in shown)
        yield f"    other partitions: {_count(rest)}"


def _describe(result: CheckResult) -> Iterator[str]:
    status = CheckStatus.Name(result.status).removeprefix("CHECK_STATUS_")
    if result.status == CHECK_STATUS_WARNED and result.on_fail == ON_FAIL_REVIEW:
        status = "REVIEW"
    name = ".".join(filter(None, [result.table, result.name]))
    expected = f" (expected: {result.expected})" if result.expected else ""
    yield f"  {status} {name}: {result.message}{expected}"
    for row in result.sample.rows:
        cells = (repr(v.text_value) if v.HasField("text_value") else "NULL" for v in row.values)
        pairs = zip(result.sample.columns, cells, strict=False)
        yield "    " + ", ".join(f"{column}={cell}" for column, cell in pairs)
