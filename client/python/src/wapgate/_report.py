"""A batch in words."""

from collections.abc import Iterator

from wapgate.v1.batch_pb2 import CHECK_STATUS_PASSED, Batch, BatchState, CheckResult, CheckStatus


def state_name(batch: Batch) -> str:
    return BatchState.Name(batch.state).removeprefix("BATCH_STATE_")


def render(batch: Batch) -> str:
    rows = "1 row" if batch.rows == 1 else f"{batch.rows:,} rows"
    lines = [f"{batch.dataset}/{batch.batch_id}: {state_name(batch)}, {rows}"]
    for result in batch.audit.results:
        if result.status != CHECK_STATUS_PASSED or result.rows_unknown:
            lines += _describe(result)
    return "\n".join(lines)


def _describe(result: CheckResult) -> Iterator[str]:
    status = CheckStatus.Name(result.status).removeprefix("CHECK_STATUS_")
    name = ".".join(filter(None, [result.table, result.name]))
    expected = f" (expected: {result.expected})" if result.expected else ""
    yield f"  {status} {name}: {result.message}{expected}"
    for row in result.sample.rows:
        cells = (repr(v.text_value) if v.HasField("text_value") else "NULL" for v in row.values)
        pairs = zip(result.sample.columns, cells, strict=False)
        yield "    " + ", ".join(f"{column}={cell}" for column, cell in pairs)
