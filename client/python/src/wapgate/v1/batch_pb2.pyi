from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from wapgate.v1 import contract_pb2 as _contract_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class BatchState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BATCH_STATE_UNSPECIFIED: _ClassVar[BatchState]
    BATCH_STATE_STAGING: _ClassVar[BatchState]
    BATCH_STATE_PASSED: _ClassVar[BatchState]
    BATCH_STATE_REJECTED: _ClassVar[BatchState]
    BATCH_STATE_PUBLISHED: _ClassVar[BatchState]
    BATCH_STATE_ROLLED_BACK: _ClassVar[BatchState]
    BATCH_STATE_DISCARDED: _ClassVar[BatchState]
    BATCH_STATE_PUBLISHING: _ClassVar[BatchState]
    BATCH_STATE_WAITING: _ClassVar[BatchState]

class PartState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PART_STATE_UNSPECIFIED: _ClassVar[PartState]
    PART_STATE_OPEN: _ClassVar[PartState]
    PART_STATE_STAGED: _ClassVar[PartState]
    PART_STATE_REFUSED: _ClassVar[PartState]

class ApprovalCause(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    APPROVAL_CAUSE_UNSPECIFIED: _ClassVar[ApprovalCause]
    APPROVAL_CAUSE_CONTRACT: _ClassVar[ApprovalCause]
    APPROVAL_CAUSE_CHECK: _ClassVar[ApprovalCause]
    APPROVAL_CAUSE_EARLIER_CONTRACT: _ClassVar[ApprovalCause]

class Stage(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STAGE_UNSPECIFIED: _ClassVar[Stage]
    STAGE_INPUT: _ClassVar[Stage]
    STAGE_TRANSFORM: _ClassVar[Stage]
    STAGE_OUTPUT: _ClassVar[Stage]
    STAGE_PUBLISH: _ClassVar[Stage]

class Statistic(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STATISTIC_UNSPECIFIED: _ClassVar[Statistic]
    STATISTIC_ROWS: _ClassVar[Statistic]
    STATISTIC_REPEATED_ROWS: _ClassVar[Statistic]
    STATISTIC_RESENT_ROWS: _ClassVar[Statistic]
    STATISTIC_NULLS: _ClassVar[Statistic]
    STATISTIC_COMMONEST: _ClassVar[Statistic]
    STATISTIC_NEW_VALUES: _ClassVar[Statistic]
    STATISTIC_ZEROS: _ClassVar[Statistic]
    STATISTIC_NEGATIVES: _ClassVar[Statistic]
    STATISTIC_NOT_FINITE: _ClassVar[Statistic]
    STATISTIC_MAGNITUDE: _ClassVar[Statistic]
    STATISTIC_RATIO: _ClassVar[Statistic]
    STATISTIC_BLANKS: _ClassVar[Statistic]
    STATISTIC_LENGTH: _ClassVar[Statistic]
    STATISTIC_LONGEST: _ClassVar[Statistic]
    STATISTIC_LOWER_CASE: _ClassVar[Statistic]
    STATISTIC_UPPER_CASE: _ClassVar[Statistic]
    STATISTIC_DIGITS: _ClassVar[Statistic]
    STATISTIC_AGE: _ClassVar[Statistic]
    STATISTIC_NEWEST_AGE: _ClassVar[Statistic]

class CheckStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CHECK_STATUS_UNSPECIFIED: _ClassVar[CheckStatus]
    CHECK_STATUS_PASSED: _ClassVar[CheckStatus]
    CHECK_STATUS_WARNED: _ClassVar[CheckStatus]
    CHECK_STATUS_FAILED: _ClassVar[CheckStatus]
    CHECK_STATUS_ERRORED: _ClassVar[CheckStatus]
    CHECK_STATUS_SKIPPED: _ClassVar[CheckStatus]

class SignalKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SIGNAL_KIND_UNSPECIFIED: _ClassVar[SignalKind]
    SIGNAL_KIND_PUBLISHED: _ClassVar[SignalKind]
    SIGNAL_KIND_ROLLED_BACK: _ClassVar[SignalKind]
BATCH_STATE_UNSPECIFIED: BatchState
BATCH_STATE_STAGING: BatchState
BATCH_STATE_PASSED: BatchState
BATCH_STATE_REJECTED: BatchState
BATCH_STATE_PUBLISHED: BatchState
BATCH_STATE_ROLLED_BACK: BatchState
BATCH_STATE_DISCARDED: BatchState
BATCH_STATE_PUBLISHING: BatchState
BATCH_STATE_WAITING: BatchState
PART_STATE_UNSPECIFIED: PartState
PART_STATE_OPEN: PartState
PART_STATE_STAGED: PartState
PART_STATE_REFUSED: PartState
APPROVAL_CAUSE_UNSPECIFIED: ApprovalCause
APPROVAL_CAUSE_CONTRACT: ApprovalCause
APPROVAL_CAUSE_CHECK: ApprovalCause
APPROVAL_CAUSE_EARLIER_CONTRACT: ApprovalCause
STAGE_UNSPECIFIED: Stage
STAGE_INPUT: Stage
STAGE_TRANSFORM: Stage
STAGE_OUTPUT: Stage
STAGE_PUBLISH: Stage
STATISTIC_UNSPECIFIED: Statistic
STATISTIC_ROWS: Statistic
STATISTIC_REPEATED_ROWS: Statistic
STATISTIC_RESENT_ROWS: Statistic
STATISTIC_NULLS: Statistic
STATISTIC_COMMONEST: Statistic
STATISTIC_NEW_VALUES: Statistic
STATISTIC_ZEROS: Statistic
STATISTIC_NEGATIVES: Statistic
STATISTIC_NOT_FINITE: Statistic
STATISTIC_MAGNITUDE: Statistic
STATISTIC_RATIO: Statistic
STATISTIC_BLANKS: Statistic
STATISTIC_LENGTH: Statistic
STATISTIC_LONGEST: Statistic
STATISTIC_LOWER_CASE: Statistic
STATISTIC_UPPER_CASE: Statistic
STATISTIC_DIGITS: Statistic
STATISTIC_AGE: Statistic
STATISTIC_NEWEST_AGE: Statistic
CHECK_STATUS_UNSPECIFIED: CheckStatus
CHECK_STATUS_PASSED: CheckStatus
CHECK_STATUS_WARNED: CheckStatus
CHECK_STATUS_FAILED: CheckStatus
CHECK_STATUS_ERRORED: CheckStatus
CHECK_STATUS_SKIPPED: CheckStatus
SIGNAL_KIND_UNSPECIFIED: SignalKind
SIGNAL_KIND_PUBLISHED: SignalKind
SIGNAL_KIND_ROLLED_BACK: SignalKind

class Batch(_message.Message):
    __slots__ = ("dataset", "batch_id", "attempt", "state", "as_of", "created_at", "parts", "audit", "publication", "expires_at", "rows", "created_by", "discarded_by", "writer_schema", "branch", "wap_id", "trial", "pruned")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    AS_OF_FIELD_NUMBER: _ClassVar[int]
    CREATED_AT_FIELD_NUMBER: _ClassVar[int]
    PARTS_FIELD_NUMBER: _ClassVar[int]
    AUDIT_FIELD_NUMBER: _ClassVar[int]
    PUBLICATION_FIELD_NUMBER: _ClassVar[int]
    EXPIRES_AT_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    CREATED_BY_FIELD_NUMBER: _ClassVar[int]
    DISCARDED_BY_FIELD_NUMBER: _ClassVar[int]
    WRITER_SCHEMA_FIELD_NUMBER: _ClassVar[int]
    BRANCH_FIELD_NUMBER: _ClassVar[int]
    WAP_ID_FIELD_NUMBER: _ClassVar[int]
    TRIAL_FIELD_NUMBER: _ClassVar[int]
    PRUNED_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    batch_id: str
    attempt: int
    state: BatchState
    as_of: _timestamp_pb2.Timestamp
    created_at: _timestamp_pb2.Timestamp
    parts: _containers.RepeatedCompositeFieldContainer[Part]
    audit: Audit
    publication: Publication
    expires_at: _timestamp_pb2.Timestamp
    rows: int
    created_by: str
    discarded_by: str
    writer_schema: str
    branch: str
    wap_id: str
    trial: bool
    pruned: bool
    def __init__(self, dataset: _Optional[str] = ..., batch_id: _Optional[str] = ..., attempt: _Optional[int] = ..., state: _Optional[_Union[BatchState, str]] = ..., as_of: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., created_at: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., parts: _Optional[_Iterable[_Union[Part, _Mapping]]] = ..., audit: _Optional[_Union[Audit, _Mapping]] = ..., publication: _Optional[_Union[Publication, _Mapping]] = ..., expires_at: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., rows: _Optional[int] = ..., created_by: _Optional[str] = ..., discarded_by: _Optional[str] = ..., writer_schema: _Optional[str] = ..., branch: _Optional[str] = ..., wap_id: _Optional[str] = ..., trial: bool = ..., pruned: bool = ...) -> None: ...

class Part(_message.Message):
    __slots__ = ("table", "name", "state", "rows", "bad_rows", "empty_rows", "bytes", "columns", "extra_columns", "refusal", "source", "staged_by", "skipped_lines", "doubts", "only_deletes", "folder_values", "masked")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    BAD_ROWS_FIELD_NUMBER: _ClassVar[int]
    EMPTY_ROWS_FIELD_NUMBER: _ClassVar[int]
    BYTES_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    EXTRA_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    STAGED_BY_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_LINES_FIELD_NUMBER: _ClassVar[int]
    DOUBTS_FIELD_NUMBER: _ClassVar[int]
    ONLY_DELETES_FIELD_NUMBER: _ClassVar[int]
    FOLDER_VALUES_FIELD_NUMBER: _ClassVar[int]
    MASKED_FIELD_NUMBER: _ClassVar[int]
    table: str
    name: str
    state: PartState
    rows: int
    bad_rows: int
    empty_rows: int
    bytes: int
    columns: _containers.RepeatedScalarFieldContainer[str]
    extra_columns: _containers.RepeatedScalarFieldContainer[str]
    refusal: str
    source: str
    staged_by: str
    skipped_lines: _containers.RepeatedCompositeFieldContainer[SkippedLine]
    doubts: _containers.RepeatedCompositeFieldContainer[Doubt]
    only_deletes: bool
    folder_values: _containers.RepeatedCompositeFieldContainer[FolderValue]
    masked: bool
    def __init__(self, table: _Optional[str] = ..., name: _Optional[str] = ..., state: _Optional[_Union[PartState, str]] = ..., rows: _Optional[int] = ..., bad_rows: _Optional[int] = ..., empty_rows: _Optional[int] = ..., bytes: _Optional[int] = ..., columns: _Optional[_Iterable[str]] = ..., extra_columns: _Optional[_Iterable[str]] = ..., refusal: _Optional[str] = ..., source: _Optional[str] = ..., staged_by: _Optional[str] = ..., skipped_lines: _Optional[_Iterable[_Union[SkippedLine, _Mapping]]] = ..., doubts: _Optional[_Iterable[_Union[Doubt, _Mapping]]] = ..., only_deletes: bool = ..., folder_values: _Optional[_Iterable[_Union[FolderValue, _Mapping]]] = ..., masked: bool = ...) -> None: ...

class FolderValue(_message.Message):
    __slots__ = ("column", "text", "may_be_unknown")
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    MAY_BE_UNKNOWN_FIELD_NUMBER: _ClassVar[int]
    column: str
    text: str
    may_be_unknown: bool
    def __init__(self, column: _Optional[str] = ..., text: _Optional[str] = ..., may_be_unknown: bool = ...) -> None: ...

class SkippedLine(_message.Message):
    __slots__ = ("line", "text")
    LINE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    line: int
    text: str
    def __init__(self, line: _Optional[int] = ..., text: _Optional[str] = ...) -> None: ...

class Doubt(_message.Message):
    __slots__ = ("rule", "column", "rows", "first_line")
    RULE_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    FIRST_LINE_FIELD_NUMBER: _ClassVar[int]
    rule: str
    column: str
    rows: int
    first_line: int
    def __init__(self, rule: _Optional[str] = ..., column: _Optional[str] = ..., rows: _Optional[int] = ..., first_line: _Optional[int] = ...) -> None: ...

class Audit(_message.Message):
    __slots__ = ("number", "passed", "results", "tables", "failed_stage", "contract_version", "generation", "audited_at", "duration", "audited_by", "other_relations", "kept_tables", "stale_views", "changed_checks", "approval_cause", "diff_digest", "masked")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    TABLES_FIELD_NUMBER: _ClassVar[int]
    FAILED_STAGE_FIELD_NUMBER: _ClassVar[int]
    CONTRACT_VERSION_FIELD_NUMBER: _ClassVar[int]
    GENERATION_FIELD_NUMBER: _ClassVar[int]
    AUDITED_AT_FIELD_NUMBER: _ClassVar[int]
    DURATION_FIELD_NUMBER: _ClassVar[int]
    AUDITED_BY_FIELD_NUMBER: _ClassVar[int]
    OTHER_RELATIONS_FIELD_NUMBER: _ClassVar[int]
    KEPT_TABLES_FIELD_NUMBER: _ClassVar[int]
    STALE_VIEWS_FIELD_NUMBER: _ClassVar[int]
    CHANGED_CHECKS_FIELD_NUMBER: _ClassVar[int]
    APPROVAL_CAUSE_FIELD_NUMBER: _ClassVar[int]
    DIFF_DIGEST_FIELD_NUMBER: _ClassVar[int]
    MASKED_FIELD_NUMBER: _ClassVar[int]
    number: int
    passed: bool
    results: _containers.RepeatedCompositeFieldContainer[CheckResult]
    tables: _containers.RepeatedCompositeFieldContainer[AuditedTable]
    failed_stage: Stage
    contract_version: int
    generation: int
    audited_at: _timestamp_pb2.Timestamp
    duration: _duration_pb2.Duration
    audited_by: str
    other_relations: _containers.RepeatedScalarFieldContainer[str]
    kept_tables: _containers.RepeatedScalarFieldContainer[str]
    stale_views: _containers.RepeatedCompositeFieldContainer[StaleView]
    changed_checks: _containers.RepeatedCompositeFieldContainer[ChangedCheck]
    approval_cause: ApprovalCause
    diff_digest: str
    masked: bool
    def __init__(self, number: _Optional[int] = ..., passed: bool = ..., results: _Optional[_Iterable[_Union[CheckResult, _Mapping]]] = ..., tables: _Optional[_Iterable[_Union[AuditedTable, _Mapping]]] = ..., failed_stage: _Optional[_Union[Stage, str]] = ..., contract_version: _Optional[int] = ..., generation: _Optional[int] = ..., audited_at: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., duration: _Optional[_Union[_duration_pb2.Duration, _Mapping]] = ..., audited_by: _Optional[str] = ..., other_relations: _Optional[_Iterable[str]] = ..., kept_tables: _Optional[_Iterable[str]] = ..., stale_views: _Optional[_Iterable[_Union[StaleView, _Mapping]]] = ..., changed_checks: _Optional[_Iterable[_Union[ChangedCheck, _Mapping]]] = ..., approval_cause: _Optional[_Union[ApprovalCause, str]] = ..., diff_digest: _Optional[str] = ..., masked: bool = ...) -> None: ...

class ChangedCheck(_message.Message):
    __slots__ = ("table", "name", "before", "after", "failed_attempt", "failed_audit", "changed_in_version", "changed_by")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    FAILED_ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    FAILED_AUDIT_FIELD_NUMBER: _ClassVar[int]
    CHANGED_IN_VERSION_FIELD_NUMBER: _ClassVar[int]
    CHANGED_BY_FIELD_NUMBER: _ClassVar[int]
    table: str
    name: str
    before: str
    after: str
    failed_attempt: int
    failed_audit: int
    changed_in_version: int
    changed_by: str
    def __init__(self, table: _Optional[str] = ..., name: _Optional[str] = ..., before: _Optional[str] = ..., after: _Optional[str] = ..., failed_attempt: _Optional[int] = ..., failed_audit: _Optional[int] = ..., changed_in_version: _Optional[int] = ..., changed_by: _Optional[str] = ...) -> None: ...

class StaleView(_message.Message):
    __slots__ = ("name", "served")
    NAME_FIELD_NUMBER: _ClassVar[int]
    SERVED_FIELD_NUMBER: _ClassVar[int]
    name: str
    served: str
    def __init__(self, name: _Optional[str] = ..., served: _Optional[str] = ...) -> None: ...

class AuditedTable(_message.Message):
    __slots__ = ("table", "rows_in", "rows", "rows_quarantined", "empty_rows", "relation", "snapshot_id", "rows_removed", "partitions", "deletes", "rows_superseded", "deletes_outdated", "refusing_index")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    ROWS_IN_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    ROWS_QUARANTINED_FIELD_NUMBER: _ClassVar[int]
    EMPTY_ROWS_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    SNAPSHOT_ID_FIELD_NUMBER: _ClassVar[int]
    ROWS_REMOVED_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    DELETES_FIELD_NUMBER: _ClassVar[int]
    ROWS_SUPERSEDED_FIELD_NUMBER: _ClassVar[int]
    DELETES_OUTDATED_FIELD_NUMBER: _ClassVar[int]
    REFUSING_INDEX_FIELD_NUMBER: _ClassVar[int]
    table: str
    rows_in: int
    rows: int
    rows_quarantined: int
    empty_rows: int
    relation: str
    snapshot_id: int
    rows_removed: int
    partitions: _containers.RepeatedCompositeFieldContainer[ReplacedPartition]
    deletes: int
    rows_superseded: int
    deletes_outdated: int
    refusing_index: str
    def __init__(self, table: _Optional[str] = ..., rows_in: _Optional[int] = ..., rows: _Optional[int] = ..., rows_quarantined: _Optional[int] = ..., empty_rows: _Optional[int] = ..., relation: _Optional[str] = ..., snapshot_id: _Optional[int] = ..., rows_removed: _Optional[int] = ..., partitions: _Optional[_Iterable[_Union[ReplacedPartition, _Mapping]]] = ..., deletes: _Optional[int] = ..., rows_superseded: _Optional[int] = ..., deletes_outdated: _Optional[int] = ..., refusing_index: _Optional[str] = ...) -> None: ...

class ReplacedPartition(_message.Message):
    __slots__ = ("label", "rows_removed", "rows")
    LABEL_FIELD_NUMBER: _ClassVar[int]
    ROWS_REMOVED_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    label: str
    rows_removed: int
    rows: int
    def __init__(self, label: _Optional[str] = ..., rows_removed: _Optional[int] = ..., rows: _Optional[int] = ...) -> None: ...

class CheckResult(_message.Message):
    __slots__ = ("name", "table", "kind", "status", "failures", "observed", "expected", "message", "min", "max", "rows_checked", "stage", "on_fail", "sample", "rows_unknown", "group_by", "offenders_digest", "measures", "bounds_from_query", "columns", "withheld", "observed_digest")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    FAILURES_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    ROWS_CHECKED_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    ON_FAIL_FIELD_NUMBER: _ClassVar[int]
    SAMPLE_FIELD_NUMBER: _ClassVar[int]
    ROWS_UNKNOWN_FIELD_NUMBER: _ClassVar[int]
    GROUP_BY_FIELD_NUMBER: _ClassVar[int]
    OFFENDERS_DIGEST_FIELD_NUMBER: _ClassVar[int]
    MEASURES_FIELD_NUMBER: _ClassVar[int]
    BOUNDS_FROM_QUERY_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    WITHHELD_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_DIGEST_FIELD_NUMBER: _ClassVar[int]
    name: str
    table: str
    kind: str
    status: CheckStatus
    failures: int
    observed: str
    expected: str
    message: str
    min: str
    max: str
    rows_checked: int
    stage: Stage
    on_fail: _contract_pb2.OnFail
    sample: RowBlock
    rows_unknown: int
    group_by: _containers.RepeatedScalarFieldContainer[str]
    offenders_digest: str
    measures: _containers.RepeatedCompositeFieldContainer[AnomalyMeasure]
    bounds_from_query: bool
    columns: _containers.RepeatedScalarFieldContainer[str]
    withheld: bool
    observed_digest: str
    def __init__(self, name: _Optional[str] = ..., table: _Optional[str] = ..., kind: _Optional[str] = ..., status: _Optional[_Union[CheckStatus, str]] = ..., failures: _Optional[int] = ..., observed: _Optional[str] = ..., expected: _Optional[str] = ..., message: _Optional[str] = ..., min: _Optional[str] = ..., max: _Optional[str] = ..., rows_checked: _Optional[int] = ..., stage: _Optional[_Union[Stage, str]] = ..., on_fail: _Optional[_Union[_contract_pb2.OnFail, str]] = ..., sample: _Optional[_Union[RowBlock, _Mapping]] = ..., rows_unknown: _Optional[int] = ..., group_by: _Optional[_Iterable[str]] = ..., offenders_digest: _Optional[str] = ..., measures: _Optional[_Iterable[_Union[AnomalyMeasure, _Mapping]]] = ..., bounds_from_query: bool = ..., columns: _Optional[_Iterable[str]] = ..., withheld: bool = ..., observed_digest: _Optional[str] = ...) -> None: ...

class AnomalyMeasure(_message.Message):
    __slots__ = ("statistic", "column", "observed", "min", "max", "moved", "message", "history", "other_column")
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    MOVED_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    OTHER_COLUMN_FIELD_NUMBER: _ClassVar[int]
    statistic: Statistic
    column: str
    observed: float
    min: float
    max: float
    moved: bool
    message: str
    history: _containers.RepeatedCompositeFieldContainer[PastFigure]
    other_column: str
    def __init__(self, statistic: _Optional[_Union[Statistic, str]] = ..., column: _Optional[str] = ..., observed: _Optional[float] = ..., min: _Optional[float] = ..., max: _Optional[float] = ..., moved: bool = ..., message: _Optional[str] = ..., history: _Optional[_Iterable[_Union[PastFigure, _Mapping]]] = ..., other_column: _Optional[str] = ...) -> None: ...

class PastFigure(_message.Message):
    __slots__ = ("as_of", "value")
    AS_OF_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    as_of: _timestamp_pb2.Timestamp
    value: float
    def __init__(self, as_of: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., value: _Optional[float] = ...) -> None: ...

class RowBlock(_message.Message):
    __slots__ = ("columns", "rows", "utc_columns")
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    UTC_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    columns: _containers.RepeatedScalarFieldContainer[str]
    rows: _containers.RepeatedCompositeFieldContainer[Row]
    utc_columns: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, columns: _Optional[_Iterable[str]] = ..., rows: _Optional[_Iterable[_Union[Row, _Mapping]]] = ..., utc_columns: _Optional[_Iterable[str]] = ...) -> None: ...

class Row(_message.Message):
    __slots__ = ("values",)
    VALUES_FIELD_NUMBER: _ClassVar[int]
    values: _containers.RepeatedCompositeFieldContainer[Value]
    def __init__(self, values: _Optional[_Iterable[_Union[Value, _Mapping]]] = ...) -> None: ...

class Value(_message.Message):
    __slots__ = ("text_value", "int_value", "double_value", "bool_value", "bytes_value", "decimal_value", "timestamp_value", "list_value", "float_value")
    TEXT_VALUE_FIELD_NUMBER: _ClassVar[int]
    INT_VALUE_FIELD_NUMBER: _ClassVar[int]
    DOUBLE_VALUE_FIELD_NUMBER: _ClassVar[int]
    BOOL_VALUE_FIELD_NUMBER: _ClassVar[int]
    BYTES_VALUE_FIELD_NUMBER: _ClassVar[int]
    DECIMAL_VALUE_FIELD_NUMBER: _ClassVar[int]
    TIMESTAMP_VALUE_FIELD_NUMBER: _ClassVar[int]
    LIST_VALUE_FIELD_NUMBER: _ClassVar[int]
    FLOAT_VALUE_FIELD_NUMBER: _ClassVar[int]
    text_value: str
    int_value: int
    double_value: float
    bool_value: bool
    bytes_value: bytes
    decimal_value: str
    timestamp_value: _timestamp_pb2.Timestamp
    list_value: Row
    float_value: float
    def __init__(self, text_value: _Optional[str] = ..., int_value: _Optional[int] = ..., double_value: _Optional[float] = ..., bool_value: bool = ..., bytes_value: _Optional[bytes] = ..., decimal_value: _Optional[str] = ..., timestamp_value: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., list_value: _Optional[_Union[Row, _Mapping]] = ..., float_value: _Optional[float] = ...) -> None: ...

class Publication(_message.Message):
    __slots__ = ("generation", "published_at", "strategy", "strategy_reason", "tables", "audit_number", "override_reason", "reset_baseline", "signalled", "undo_kept", "rolled_back_at", "rollback_generation", "published_by", "rolled_back_by", "approved", "approval_comment")
    GENERATION_FIELD_NUMBER: _ClassVar[int]
    PUBLISHED_AT_FIELD_NUMBER: _ClassVar[int]
    STRATEGY_FIELD_NUMBER: _ClassVar[int]
    STRATEGY_REASON_FIELD_NUMBER: _ClassVar[int]
    TABLES_FIELD_NUMBER: _ClassVar[int]
    AUDIT_NUMBER_FIELD_NUMBER: _ClassVar[int]
    OVERRIDE_REASON_FIELD_NUMBER: _ClassVar[int]
    RESET_BASELINE_FIELD_NUMBER: _ClassVar[int]
    SIGNALLED_FIELD_NUMBER: _ClassVar[int]
    UNDO_KEPT_FIELD_NUMBER: _ClassVar[int]
    ROLLED_BACK_AT_FIELD_NUMBER: _ClassVar[int]
    ROLLBACK_GENERATION_FIELD_NUMBER: _ClassVar[int]
    PUBLISHED_BY_FIELD_NUMBER: _ClassVar[int]
    ROLLED_BACK_BY_FIELD_NUMBER: _ClassVar[int]
    APPROVED_FIELD_NUMBER: _ClassVar[int]
    APPROVAL_COMMENT_FIELD_NUMBER: _ClassVar[int]
    generation: int
    published_at: _timestamp_pb2.Timestamp
    strategy: _contract_pb2.Strategy
    strategy_reason: str
    tables: _containers.RepeatedCompositeFieldContainer[PublishedTable]
    audit_number: int
    override_reason: str
    reset_baseline: bool
    signalled: bool
    undo_kept: bool
    rolled_back_at: _timestamp_pb2.Timestamp
    rollback_generation: int
    published_by: str
    rolled_back_by: str
    approved: bool
    approval_comment: str
    def __init__(self, generation: _Optional[int] = ..., published_at: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., strategy: _Optional[_Union[_contract_pb2.Strategy, str]] = ..., strategy_reason: _Optional[str] = ..., tables: _Optional[_Iterable[_Union[PublishedTable, _Mapping]]] = ..., audit_number: _Optional[int] = ..., override_reason: _Optional[str] = ..., reset_baseline: bool = ..., signalled: bool = ..., undo_kept: bool = ..., rolled_back_at: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., rollback_generation: _Optional[int] = ..., published_by: _Optional[str] = ..., rolled_back_by: _Optional[str] = ..., approved: bool = ..., approval_comment: _Optional[str] = ...) -> None: ...

class PublishedTable(_message.Message):
    __slots__ = ("table", "target", "mode", "rows", "rows_updated", "rows_outdated", "rows_removed", "partitions", "rows_unchanged", "deletes_outdated")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    ROWS_UPDATED_FIELD_NUMBER: _ClassVar[int]
    ROWS_OUTDATED_FIELD_NUMBER: _ClassVar[int]
    ROWS_REMOVED_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    ROWS_UNCHANGED_FIELD_NUMBER: _ClassVar[int]
    DELETES_OUTDATED_FIELD_NUMBER: _ClassVar[int]
    table: str
    target: str
    mode: _contract_pb2.Mode
    rows: int
    rows_updated: int
    rows_outdated: int
    rows_removed: int
    partitions: _containers.RepeatedCompositeFieldContainer[ReplacedPartition]
    rows_unchanged: int
    deletes_outdated: int
    def __init__(self, table: _Optional[str] = ..., target: _Optional[str] = ..., mode: _Optional[_Union[_contract_pb2.Mode, str]] = ..., rows: _Optional[int] = ..., rows_updated: _Optional[int] = ..., rows_outdated: _Optional[int] = ..., rows_removed: _Optional[int] = ..., partitions: _Optional[_Iterable[_Union[ReplacedPartition, _Mapping]]] = ..., rows_unchanged: _Optional[int] = ..., deletes_outdated: _Optional[int] = ...) -> None: ...

class Signal(_message.Message):
    __slots__ = ("dataset", "generation", "kind", "batch_id", "as_of", "signalled_at", "tables", "tables_unknown")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    GENERATION_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    AS_OF_FIELD_NUMBER: _ClassVar[int]
    SIGNALLED_AT_FIELD_NUMBER: _ClassVar[int]
    TABLES_FIELD_NUMBER: _ClassVar[int]
    TABLES_UNKNOWN_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    generation: int
    kind: SignalKind
    batch_id: str
    as_of: _timestamp_pb2.Timestamp
    signalled_at: _timestamp_pb2.Timestamp
    tables: _containers.RepeatedCompositeFieldContainer[ChangedTable]
    tables_unknown: bool
    def __init__(self, dataset: _Optional[str] = ..., generation: _Optional[int] = ..., kind: _Optional[_Union[SignalKind, str]] = ..., batch_id: _Optional[str] = ..., as_of: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., signalled_at: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., tables: _Optional[_Iterable[_Union[ChangedTable, _Mapping]]] = ..., tables_unknown: bool = ...) -> None: ...

class ChangedTable(_message.Message):
    __slots__ = ("table", "target", "partition_by", "partitions")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    PARTITION_BY_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    table: str
    target: str
    partition_by: _containers.RepeatedScalarFieldContainer[str]
    partitions: _containers.RepeatedCompositeFieldContainer[Row]
    def __init__(self, table: _Optional[str] = ..., target: _Optional[str] = ..., partition_by: _Optional[_Iterable[str]] = ..., partitions: _Optional[_Iterable[_Union[Row, _Mapping]]] = ...) -> None: ...
