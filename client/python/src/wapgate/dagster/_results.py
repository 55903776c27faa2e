"""A batch's audit as Dagster's results."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import isfinite
from typing import Any

from dagster import AssetCheckResult, AssetCheckSeverity, AssetCheckSpec, MaterializeResult

from wapgate._report import render, state_name
from wapgate.dagster._specs import CHECK, RULES_OF, TABLE
from wapgate.v1.batch_pb2 import (
    BATCH_STATE_PUBLISHED,
    CHECK_STATUS_ERRORED,
    CHECK_STATUS_FAILED,
    CHECK_STATUS_PASSED,
    CHECK_STATUS_WARNED,
    Batch,
    CheckResult,
    CheckStatus,
)
from wapgate.v1.contract_pb2 import ON_FAIL_BLOCK, ON_FAIL_WARN

_NOT_HOLDING = (CHECK_STATUS_WARNED, CHECK_STATUS_FAILED, CHECK_STATUS_ERRORED)


def report(batch: Batch) -> str:
    """Without sample rows, which Dagster would keep where `wapgate erase` cannot reach them."""
    bare = Batch()
    bare.CopyFrom(batch)
    for result in bare.audit.results:
        result.ClearField("sample")
    return render(bare)


def batch_metadata(batch: Batch) -> dict[str, Any]:
    return {
        "dataset": batch.dataset,
        "batch_id": batch.batch_id,
        "attempt": batch.attempt,
        "state": state_name(batch),
        "contract_version": batch.audit.contract_version,
    }


class Results:
    """Pairs an audit's results with the specs. A check that did not run gets no result."""

    def __init__(self, batch: Batch, specs: Sequence[AssetCheckSpec]) -> None:
        self._batch = batch
        self._rule_specs = {spec.asset_key: spec for spec in specs if RULES_OF in spec.metadata}
        self._others = {(result.table, result.name): result for result in batch.audit.results}
        self._ran: list[tuple[AssetCheckSpec, CheckResult]] = []
        self.not_run: list[tuple[AssetCheckSpec, str]] = []
        for spec in specs:
            if CHECK not in spec.metadata:
                continue
            result = self._others.pop((spec.metadata[TABLE], spec.metadata[CHECK]), None)
            if result is None:
                self.not_run.append((spec, "the audit has no such check"))
            elif result.status in (CHECK_STATUS_PASSED, *_NOT_HOLDING):
                self._ran.append((spec, result))
            else:
                self.not_run.append((spec, result.message))

    def checks(self) -> Iterator[AssetCheckResult]:
        for spec, result in self._ran:
            passed = result.status == CHECK_STATUS_PASSED
            yield self._result(spec, passed, _is_error(result), result.message, _figures(result))
        for spec in self._rule_specs.values():
            broken = [
                result
                for result in self._batch.audit.results
                if (result.table, result.name) in self._others
                and result.status in _NOT_HOLDING
                and (not result.table or result.table in spec.metadata[RULES_OF])
            ]
            # The rules report only failures, and the last of them run at the publication.
            if broken or self._batch.state == BATCH_STATE_PUBLISHED:
                text = "\n".join(f"{each.table}.{each.name}: {each.message}" for each in broken)
                error = not broken or any(map(_is_error, broken))
                names = {"not_passed": [each.name for each in broken]}
                yield self._result(spec, not broken, error, text, names)

    def materialization(self, key: Any) -> "MaterializeResult[Any]":
        tables = self._rule_specs[key].metadata[RULES_OF]
        publication = self._batch.publication
        published = [each for each in publication.tables if each.table in tables]
        audited = [each for each in self._batch.audit.tables if each.table in tables]
        metadata = batch_metadata(self._batch) | {
            "generation": publication.generation,
            "rows": sum(each.rows for each in published),
            "rows_removed": sum(each.rows_removed for each in published),
            "rows_quarantined": sum(each.rows_quarantined for each in audited),
            "checks_not_run": {s.name: why for s, why in self.not_run if s.asset_key == key},
        }
        if publication.override_reason:
            metadata["override_reason"] = publication.override_reason
        if publication.approved:
            metadata["approved_by"] = publication.published_by
        return MaterializeResult(asset_key=key, metadata=metadata)

    def _result(
        self, spec: AssetCheckSpec, passed: bool, error: bool, text: str, metadata: dict[str, Any]
    ) -> AssetCheckResult:
        return AssetCheckResult(
            asset_key=spec.asset_key,
            check_name=spec.name,
            passed=passed,
            severity=AssetCheckSeverity.ERROR if error else AssetCheckSeverity.WARN,
            description=text or None,
            metadata=batch_metadata(self._batch) | metadata,
        )


def _is_error(result: CheckResult) -> bool:
    """Whether it rejects the batch or, if it has passed, whether a failure would."""
    if result.status == CHECK_STATUS_PASSED:
        return result.on_fail == ON_FAIL_BLOCK
    if result.status == CHECK_STATUS_ERRORED:
        return result.on_fail != ON_FAIL_WARN
    return result.status == CHECK_STATUS_FAILED


def _figures(result: CheckResult) -> dict[str, Any]:
    figures: dict[str, Any] = {
        "status": CheckStatus.Name(result.status).removeprefix("CHECK_STATUS_"),
        "expected": result.expected,
    }
    if result.status != CHECK_STATUS_ERRORED:
        figures |= {"failures": result.failures, "rows_checked": result.rows_checked}
    if result.observed:
        figures["observed"] = result.observed
        with suppress(ValueError):  # Dagster plots a number. Anything else stays text.
            if isfinite(number := float(result.observed)):
                figures["observed"] = number
    return figures
