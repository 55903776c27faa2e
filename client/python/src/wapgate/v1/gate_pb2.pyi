from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from wapgate.v1 import batch_pb2 as _batch_pb2
from wapgate.v1 import contract_pb2 as _contract_pb2
from wapgate.v1 import table_facts_pb2 as _table_facts_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DataFormat(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DATA_FORMAT_UNSPECIFIED: _ClassVar[DataFormat]
    DATA_FORMAT_CSV: _ClassVar[DataFormat]
    DATA_FORMAT_TSV: _ClassVar[DataFormat]
    DATA_FORMAT_JSON_LINES: _ClassVar[DataFormat]
    DATA_FORMAT_ROWS: _ClassVar[DataFormat]

class DifferenceKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DIFFERENCE_KIND_UNSPECIFIED: _ClassVar[DifferenceKind]
    DIFFERENCE_KIND_ADDED: _ClassVar[DifferenceKind]
    DIFFERENCE_KIND_REMOVED: _ClassVar[DifferenceKind]
    DIFFERENCE_KIND_CHANGED: _ClassVar[DifferenceKind]

class EventKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EVENT_KIND_UNSPECIFIED: _ClassVar[EventKind]
    EVENT_KIND_APPLIED: _ClassVar[EventKind]
    EVENT_KIND_DROPPED: _ClassVar[EventKind]
    EVENT_KIND_OPENED: _ClassVar[EventKind]
    EVENT_KIND_PASSED: _ClassVar[EventKind]
    EVENT_KIND_REJECTED: _ClassVar[EventKind]
    EVENT_KIND_OVERRIDDEN: _ClassVar[EventKind]
    EVENT_KIND_PUBLISHED: _ClassVar[EventKind]
    EVENT_KIND_ROLLED_BACK: _ClassVar[EventKind]
    EVENT_KIND_DISCARDED: _ClassVar[EventKind]
    EVENT_KIND_WAITING: _ClassVar[EventKind]
    EVENT_KIND_APPROVED: _ClassVar[EventKind]
    EVENT_KIND_OUTSIDE_WRITE: _ClassVar[EventKind]
    EVENT_KIND_TRIED: _ClassVar[EventKind]
    EVENT_KIND_ERASED: _ClassVar[EventKind]
    EVENT_KIND_REVEALED: _ClassVar[EventKind]
DATA_FORMAT_UNSPECIFIED: DataFormat
DATA_FORMAT_CSV: DataFormat
DATA_FORMAT_TSV: DataFormat
DATA_FORMAT_JSON_LINES: DataFormat
DATA_FORMAT_ROWS: DataFormat
DIFFERENCE_KIND_UNSPECIFIED: DifferenceKind
DIFFERENCE_KIND_ADDED: DifferenceKind
DIFFERENCE_KIND_REMOVED: DifferenceKind
DIFFERENCE_KIND_CHANGED: DifferenceKind
EVENT_KIND_UNSPECIFIED: EventKind
EVENT_KIND_APPLIED: EventKind
EVENT_KIND_DROPPED: EventKind
EVENT_KIND_OPENED: EventKind
EVENT_KIND_PASSED: EventKind
EVENT_KIND_REJECTED: EventKind
EVENT_KIND_OVERRIDDEN: EventKind
EVENT_KIND_PUBLISHED: EventKind
EVENT_KIND_ROLLED_BACK: EventKind
EVENT_KIND_DISCARDED: EventKind
EVENT_KIND_WAITING: EventKind
EVENT_KIND_APPROVED: EventKind
EVENT_KIND_OUTSIDE_WRITE: EventKind
EVENT_KIND_TRIED: EventKind
EVENT_KIND_ERASED: EventKind
EVENT_KIND_REVEALED: EventKind

class PartHeader(_message.Message):
    __slots__ = ("dataset", "batch_id", "table", "part", "format", "as_of", "retry", "source", "open_schema", "expected_parts", "wap_id", "keep_tables", "create_if_empty", "request_id", "folder_values")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    PART_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    AS_OF_FIELD_NUMBER: _ClassVar[int]
    RETRY_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    OPEN_SCHEMA_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_PARTS_FIELD_NUMBER: _ClassVar[int]
    WAP_ID_FIELD_NUMBER: _ClassVar[int]
    KEEP_TABLES_FIELD_NUMBER: _ClassVar[int]
    CREATE_IF_EMPTY_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    FOLDER_VALUES_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    batch_id: str
    table: str
    part: str
    format: DataFormat
    as_of: _timestamp_pb2.Timestamp
    retry: bool
    source: str
    open_schema: bool
    expected_parts: _containers.RepeatedCompositeFieldContainer[PartName]
    wap_id: str
    keep_tables: _containers.RepeatedScalarFieldContainer[str]
    create_if_empty: _containers.RepeatedScalarFieldContainer[str]
    request_id: str
    folder_values: _containers.RepeatedCompositeFieldContainer[_batch_pb2.FolderValue]
    def __init__(self, dataset: _Optional[str] = ..., batch_id: _Optional[str] = ..., table: _Optional[str] = ..., part: _Optional[str] = ..., format: _Optional[_Union[DataFormat, str]] = ..., as_of: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., retry: bool = ..., source: _Optional[str] = ..., open_schema: bool = ..., expected_parts: _Optional[_Iterable[_Union[PartName, _Mapping]]] = ..., wap_id: _Optional[str] = ..., keep_tables: _Optional[_Iterable[str]] = ..., create_if_empty: _Optional[_Iterable[str]] = ..., request_id: _Optional[str] = ..., folder_values: _Optional[_Iterable[_Union[_batch_pb2.FolderValue, _Mapping]]] = ...) -> None: ...

class PartName(_message.Message):
    __slots__ = ("table", "part")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    PART_FIELD_NUMBER: _ClassVar[int]
    table: str
    part: str
    def __init__(self, table: _Optional[str] = ..., part: _Optional[str] = ...) -> None: ...

class StageBatchRequest(_message.Message):
    __slots__ = ("header", "data", "rows", "last")
    HEADER_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    LAST_FIELD_NUMBER: _ClassVar[int]
    header: PartHeader
    data: bytes
    rows: _batch_pb2.RowBlock
    last: bool
    def __init__(self, header: _Optional[_Union[PartHeader, _Mapping]] = ..., data: _Optional[bytes] = ..., rows: _Optional[_Union[_batch_pb2.RowBlock, _Mapping]] = ..., last: bool = ...) -> None: ...

class StageBatchResponse(_message.Message):
    __slots__ = ("batch", "repeated")
    BATCH_FIELD_NUMBER: _ClassVar[int]
    REPEATED_FIELD_NUMBER: _ClassVar[int]
    batch: _batch_pb2.Batch
    repeated: bool
    def __init__(self, batch: _Optional[_Union[_batch_pb2.Batch, _Mapping]] = ..., repeated: bool = ...) -> None: ...

class AuditRequest(_message.Message):
    __slots__ = ("dataset", "batch_id", "expect_parts", "expect_rows", "attempt")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    EXPECT_PARTS_FIELD_NUMBER: _ClassVar[int]
    EXPECT_ROWS_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    batch_id: str
    expect_parts: int
    expect_rows: int
    attempt: int
    def __init__(self, dataset: _Optional[str] = ..., batch_id: _Optional[str] = ..., expect_parts: _Optional[int] = ..., expect_rows: _Optional[int] = ..., attempt: _Optional[int] = ...) -> None: ...

class AuditResponse(_message.Message):
    __slots__ = ("batch",)
    BATCH_FIELD_NUMBER: _ClassVar[int]
    batch: _batch_pb2.Batch
    def __init__(self, batch: _Optional[_Union[_batch_pb2.Batch, _Mapping]] = ...) -> None: ...

class PublishRequest(_message.Message):
    __slots__ = ("dataset", "batch_id", "audit_number", "rebase", "override_reason", "reset_baseline", "attempt", "as_audited", "diff_digest")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    AUDIT_NUMBER_FIELD_NUMBER: _ClassVar[int]
    REBASE_FIELD_NUMBER: _ClassVar[int]
    OVERRIDE_REASON_FIELD_NUMBER: _ClassVar[int]
    RESET_BASELINE_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    AS_AUDITED_FIELD_NUMBER: _ClassVar[int]
    DIFF_DIGEST_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    batch_id: str
    audit_number: int
    rebase: bool
    override_reason: str
    reset_baseline: bool
    attempt: int
    as_audited: bool
    diff_digest: str
    def __init__(self, dataset: _Optional[str] = ..., batch_id: _Optional[str] = ..., audit_number: _Optional[int] = ..., rebase: bool = ..., override_reason: _Optional[str] = ..., reset_baseline: bool = ..., attempt: _Optional[int] = ..., as_audited: bool = ..., diff_digest: _Optional[str] = ...) -> None: ...

class PublishResponse(_message.Message):
    __slots__ = ("batch", "repeated")
    BATCH_FIELD_NUMBER: _ClassVar[int]
    REPEATED_FIELD_NUMBER: _ClassVar[int]
    batch: _batch_pb2.Batch
    repeated: bool
    def __init__(self, batch: _Optional[_Union[_batch_pb2.Batch, _Mapping]] = ..., repeated: bool = ...) -> None: ...

class ApproveRequest(_message.Message):
    __slots__ = ("dataset", "batch_id", "attempt", "audit_number", "diff_digest", "rebase", "comment")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    AUDIT_NUMBER_FIELD_NUMBER: _ClassVar[int]
    DIFF_DIGEST_FIELD_NUMBER: _ClassVar[int]
    REBASE_FIELD_NUMBER: _ClassVar[int]
    COMMENT_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    batch_id: str
    attempt: int
    audit_number: int
    diff_digest: str
    rebase: bool
    comment: str
    def __init__(self, dataset: _Optional[str] = ..., batch_id: _Optional[str] = ..., attempt: _Optional[int] = ..., audit_number: _Optional[int] = ..., diff_digest: _Optional[str] = ..., rebase: bool = ..., comment: _Optional[str] = ...) -> None: ...

class ApproveResponse(_message.Message):
    __slots__ = ("batch", "repeated")
    BATCH_FIELD_NUMBER: _ClassVar[int]
    REPEATED_FIELD_NUMBER: _ClassVar[int]
    batch: _batch_pb2.Batch
    repeated: bool
    def __init__(self, batch: _Optional[_Union[_batch_pb2.Batch, _Mapping]] = ..., repeated: bool = ...) -> None: ...

class LoadRequest(_message.Message):
    __slots__ = ("header", "data", "rows", "last", "rebase")
    HEADER_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    LAST_FIELD_NUMBER: _ClassVar[int]
    REBASE_FIELD_NUMBER: _ClassVar[int]
    header: PartHeader
    data: bytes
    rows: _batch_pb2.RowBlock
    last: bool
    rebase: bool
    def __init__(self, header: _Optional[_Union[PartHeader, _Mapping]] = ..., data: _Optional[bytes] = ..., rows: _Optional[_Union[_batch_pb2.RowBlock, _Mapping]] = ..., last: bool = ..., rebase: bool = ...) -> None: ...

class LoadResponse(_message.Message):
    __slots__ = ("batch", "repeated")
    BATCH_FIELD_NUMBER: _ClassVar[int]
    REPEATED_FIELD_NUMBER: _ClassVar[int]
    batch: _batch_pb2.Batch
    repeated: bool
    def __init__(self, batch: _Optional[_Union[_batch_pb2.Batch, _Mapping]] = ..., repeated: bool = ...) -> None: ...

class RollbackRequest(_message.Message):
    __slots__ = ("dataset", "batch_id", "attempt")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    batch_id: str
    attempt: int
    def __init__(self, dataset: _Optional[str] = ..., batch_id: _Optional[str] = ..., attempt: _Optional[int] = ...) -> None: ...

class RollbackResponse(_message.Message):
    __slots__ = ("batch", "repeated")
    BATCH_FIELD_NUMBER: _ClassVar[int]
    REPEATED_FIELD_NUMBER: _ClassVar[int]
    batch: _batch_pb2.Batch
    repeated: bool
    def __init__(self, batch: _Optional[_Union[_batch_pb2.Batch, _Mapping]] = ..., repeated: bool = ...) -> None: ...

class DiscardRequest(_message.Message):
    __slots__ = ("dataset", "batch_id", "attempt")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    batch_id: str
    attempt: int
    def __init__(self, dataset: _Optional[str] = ..., batch_id: _Optional[str] = ..., attempt: _Optional[int] = ...) -> None: ...

class DiscardResponse(_message.Message):
    __slots__ = ("batch", "repeated")
    BATCH_FIELD_NUMBER: _ClassVar[int]
    REPEATED_FIELD_NUMBER: _ClassVar[int]
    batch: _batch_pb2.Batch
    repeated: bool
    def __init__(self, batch: _Optional[_Union[_batch_pb2.Batch, _Mapping]] = ..., repeated: bool = ...) -> None: ...

class GetBatchRequest(_message.Message):
    __slots__ = ("dataset", "batch_id", "attempt")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    batch_id: str
    attempt: int
    def __init__(self, dataset: _Optional[str] = ..., batch_id: _Optional[str] = ..., attempt: _Optional[int] = ...) -> None: ...

class GetBatchResponse(_message.Message):
    __slots__ = ("batch",)
    BATCH_FIELD_NUMBER: _ClassVar[int]
    batch: _batch_pb2.Batch
    def __init__(self, batch: _Optional[_Union[_batch_pb2.Batch, _Mapping]] = ...) -> None: ...

class ListBatchesRequest(_message.Message):
    __slots__ = ("dataset", "state", "page_size", "page_token", "as_of", "id_contains", "history")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    AS_OF_FIELD_NUMBER: _ClassVar[int]
    ID_CONTAINS_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    state: _batch_pb2.BatchState
    page_size: int
    page_token: str
    as_of: TimeSpan
    id_contains: str
    history: bool
    def __init__(self, dataset: _Optional[str] = ..., state: _Optional[_Union[_batch_pb2.BatchState, str]] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., as_of: _Optional[_Union[TimeSpan, _Mapping]] = ..., id_contains: _Optional[str] = ..., history: bool = ...) -> None: ...

class TimeSpan(_message.Message):
    __slots__ = ("start", "end")
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    start: _timestamp_pb2.Timestamp
    end: _timestamp_pb2.Timestamp
    def __init__(self, start: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., end: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class ListBatchesResponse(_message.Message):
    __slots__ = ("batches", "next_page_token")
    BATCHES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    batches: _containers.RepeatedCompositeFieldContainer[_batch_pb2.Batch]
    next_page_token: str
    def __init__(self, batches: _Optional[_Iterable[_Union[_batch_pb2.Batch, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListFailedRowsRequest(_message.Message):
    __slots__ = ("dataset", "batch_id", "check", "all", "table", "page_size", "page_token", "reveal")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    CHECK_FIELD_NUMBER: _ClassVar[int]
    ALL_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    REVEAL_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    batch_id: str
    check: str
    all: bool
    table: str
    page_size: int
    page_token: str
    reveal: bool
    def __init__(self, dataset: _Optional[str] = ..., batch_id: _Optional[str] = ..., check: _Optional[str] = ..., all: bool = ..., table: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., reveal: bool = ...) -> None: ...

class ListFailedRowsResponse(_message.Message):
    __slots__ = ("table", "columns", "rows", "next_page_token", "format", "masked")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    MASKED_FIELD_NUMBER: _ClassVar[int]
    table: str
    columns: _containers.RepeatedScalarFieldContainer[str]
    rows: _containers.RepeatedCompositeFieldContainer[FailedRow]
    next_page_token: str
    format: _contract_pb2.Format
    masked: bool
    def __init__(self, table: _Optional[str] = ..., columns: _Optional[_Iterable[str]] = ..., rows: _Optional[_Iterable[_Union[FailedRow, _Mapping]]] = ..., next_page_token: _Optional[str] = ..., format: _Optional[_Union[_contract_pb2.Format, _Mapping]] = ..., masked: bool = ...) -> None: ...

class FailedRow(_message.Message):
    __slots__ = ("values", "checks", "reason", "quarantined", "part", "line")
    VALUES_FIELD_NUMBER: _ClassVar[int]
    CHECKS_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    QUARANTINED_FIELD_NUMBER: _ClassVar[int]
    PART_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    values: _containers.RepeatedCompositeFieldContainer[_batch_pb2.Value]
    checks: _containers.RepeatedScalarFieldContainer[str]
    reason: str
    quarantined: bool
    part: str
    line: int
    def __init__(self, values: _Optional[_Iterable[_Union[_batch_pb2.Value, _Mapping]]] = ..., checks: _Optional[_Iterable[str]] = ..., reason: _Optional[str] = ..., quarantined: bool = ..., part: _Optional[str] = ..., line: _Optional[int] = ...) -> None: ...

class DiffRequest(_message.Message):
    __slots__ = ("dataset", "batch_id", "attempt", "rollback", "table", "all_rows", "page_size", "page_token", "reveal")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    ROLLBACK_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    ALL_ROWS_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    REVEAL_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    batch_id: str
    attempt: int
    rollback: bool
    table: str
    all_rows: bool
    page_size: int
    page_token: str
    reveal: bool
    def __init__(self, dataset: _Optional[str] = ..., batch_id: _Optional[str] = ..., attempt: _Optional[int] = ..., rollback: bool = ..., table: _Optional[str] = ..., all_rows: bool = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., reveal: bool = ...) -> None: ...

class DiffResponse(_message.Message):
    __slots__ = ("tables", "next_page_token", "digest", "served", "attempt", "audit_number", "masked")
    TABLES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    DIGEST_FIELD_NUMBER: _ClassVar[int]
    SERVED_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    AUDIT_NUMBER_FIELD_NUMBER: _ClassVar[int]
    MASKED_FIELD_NUMBER: _ClassVar[int]
    tables: _containers.RepeatedCompositeFieldContainer[TableDiff]
    next_page_token: str
    digest: str
    served: bool
    attempt: int
    audit_number: int
    masked: bool
    def __init__(self, tables: _Optional[_Iterable[_Union[TableDiff, _Mapping]]] = ..., next_page_token: _Optional[str] = ..., digest: _Optional[str] = ..., served: bool = ..., attempt: _Optional[int] = ..., audit_number: _Optional[int] = ..., masked: bool = ...) -> None: ...

class TableDiff(_message.Message):
    __slots__ = ("table", "target", "key", "columns", "added", "changed", "unchanged", "removed", "rows")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    ADDED_FIELD_NUMBER: _ClassVar[int]
    CHANGED_FIELD_NUMBER: _ClassVar[int]
    UNCHANGED_FIELD_NUMBER: _ClassVar[int]
    REMOVED_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    table: str
    target: str
    key: _containers.RepeatedScalarFieldContainer[str]
    columns: _containers.RepeatedCompositeFieldContainer[DiffColumn]
    added: int
    changed: int
    unchanged: int
    removed: int
    rows: _containers.RepeatedCompositeFieldContainer[RowDiff]
    def __init__(self, table: _Optional[str] = ..., target: _Optional[str] = ..., key: _Optional[_Iterable[str]] = ..., columns: _Optional[_Iterable[_Union[DiffColumn, _Mapping]]] = ..., added: _Optional[int] = ..., changed: _Optional[int] = ..., unchanged: _Optional[int] = ..., removed: _Optional[int] = ..., rows: _Optional[_Iterable[_Union[RowDiff, _Mapping]]] = ...) -> None: ...

class DiffColumn(_message.Message):
    __slots__ = ("name", "changed")
    NAME_FIELD_NUMBER: _ClassVar[int]
    CHANGED_FIELD_NUMBER: _ClassVar[int]
    name: str
    changed: int
    def __init__(self, name: _Optional[str] = ..., changed: _Optional[int] = ...) -> None: ...

class RowDiff(_message.Message):
    __slots__ = ("before", "after", "changed_columns")
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    CHANGED_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    before: _containers.RepeatedCompositeFieldContainer[_batch_pb2.Value]
    after: _containers.RepeatedCompositeFieldContainer[_batch_pb2.Value]
    changed_columns: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, before: _Optional[_Iterable[_Union[_batch_pb2.Value, _Mapping]]] = ..., after: _Optional[_Iterable[_Union[_batch_pb2.Value, _Mapping]]] = ..., changed_columns: _Optional[_Iterable[int]] = ...) -> None: ...

class WaitForSignalRequest(_message.Message):
    __slots__ = ("dataset", "after_generation", "timeout")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    AFTER_GENERATION_FIELD_NUMBER: _ClassVar[int]
    TIMEOUT_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    after_generation: int
    timeout: _duration_pb2.Duration
    def __init__(self, dataset: _Optional[str] = ..., after_generation: _Optional[int] = ..., timeout: _Optional[_Union[_duration_pb2.Duration, _Mapping]] = ...) -> None: ...

class WaitForSignalResponse(_message.Message):
    __slots__ = ("signal", "cursor")
    SIGNAL_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    signal: _batch_pb2.Signal
    cursor: int
    def __init__(self, signal: _Optional[_Union[_batch_pb2.Signal, _Mapping]] = ..., cursor: _Optional[int] = ...) -> None: ...

class ApplyContractRequest(_message.Message):
    __slots__ = ("contract", "yaml", "expected_version", "dry_run", "label")
    CONTRACT_FIELD_NUMBER: _ClassVar[int]
    YAML_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_VERSION_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    contract: _contract_pb2.Contract
    yaml: str
    expected_version: int
    dry_run: bool
    label: str
    def __init__(self, contract: _Optional[_Union[_contract_pb2.Contract, _Mapping]] = ..., yaml: _Optional[str] = ..., expected_version: _Optional[int] = ..., dry_run: bool = ..., label: _Optional[str] = ...) -> None: ...

class ApplyContractResponse(_message.Message):
    __slots__ = ("stored", "changed", "actions", "advice", "differences", "statements", "stranded")
    STORED_FIELD_NUMBER: _ClassVar[int]
    CHANGED_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    ADVICE_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    STATEMENTS_FIELD_NUMBER: _ClassVar[int]
    STRANDED_FIELD_NUMBER: _ClassVar[int]
    stored: StoredContract
    changed: bool
    actions: _containers.RepeatedScalarFieldContainer[str]
    advice: _containers.RepeatedScalarFieldContainer[str]
    differences: _containers.RepeatedCompositeFieldContainer[Difference]
    statements: _containers.RepeatedScalarFieldContainer[str]
    stranded: _containers.RepeatedCompositeFieldContainer[StrandedBatch]
    def __init__(self, stored: _Optional[_Union[StoredContract, _Mapping]] = ..., changed: bool = ..., actions: _Optional[_Iterable[str]] = ..., advice: _Optional[_Iterable[str]] = ..., differences: _Optional[_Iterable[_Union[Difference, _Mapping]]] = ..., statements: _Optional[_Iterable[str]] = ..., stranded: _Optional[_Iterable[_Union[StrandedBatch, _Mapping]]] = ...) -> None: ...

class Difference(_message.Message):
    __slots__ = ("kind", "subject", "table", "name", "before", "after")
    KIND_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    kind: DifferenceKind
    subject: str
    table: str
    name: str
    before: str
    after: str
    def __init__(self, kind: _Optional[_Union[DifferenceKind, str]] = ..., subject: _Optional[str] = ..., table: _Optional[str] = ..., name: _Optional[str] = ..., before: _Optional[str] = ..., after: _Optional[str] = ...) -> None: ...

class StrandedBatch(_message.Message):
    __slots__ = ("batch_id", "state", "stage_again")
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    STAGE_AGAIN_FIELD_NUMBER: _ClassVar[int]
    batch_id: str
    state: _batch_pb2.BatchState
    stage_again: bool
    def __init__(self, batch_id: _Optional[str] = ..., state: _Optional[_Union[_batch_pb2.BatchState, str]] = ..., stage_again: bool = ...) -> None: ...

class ApplyContractsRequest(_message.Message):
    __slots__ = ("contracts", "dry_run")
    CONTRACTS_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    contracts: _containers.RepeatedCompositeFieldContainer[ApplyContractRequest]
    dry_run: bool
    def __init__(self, contracts: _Optional[_Iterable[_Union[ApplyContractRequest, _Mapping]]] = ..., dry_run: bool = ...) -> None: ...

class ApplyContractsResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[ApplyContractResponse]
    def __init__(self, results: _Optional[_Iterable[_Union[ApplyContractResponse, _Mapping]]] = ...) -> None: ...

class CheckContractRequest(_message.Message):
    __slots__ = ("header", "data", "rows", "last", "trial")
    HEADER_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    LAST_FIELD_NUMBER: _ClassVar[int]
    TRIAL_FIELD_NUMBER: _ClassVar[int]
    header: PartHeader
    data: bytes
    rows: _batch_pb2.RowBlock
    last: bool
    trial: Trial
    def __init__(self, header: _Optional[_Union[PartHeader, _Mapping]] = ..., data: _Optional[bytes] = ..., rows: _Optional[_Union[_batch_pb2.RowBlock, _Mapping]] = ..., last: bool = ..., trial: _Optional[_Union[Trial, _Mapping]] = ...) -> None: ...

class Trial(_message.Message):
    __slots__ = ("contract", "yaml", "batch_id", "served", "as_of", "replay")
    CONTRACT_FIELD_NUMBER: _ClassVar[int]
    YAML_FIELD_NUMBER: _ClassVar[int]
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    SERVED_FIELD_NUMBER: _ClassVar[int]
    AS_OF_FIELD_NUMBER: _ClassVar[int]
    REPLAY_FIELD_NUMBER: _ClassVar[int]
    contract: _contract_pb2.Contract
    yaml: str
    batch_id: str
    served: bool
    as_of: _timestamp_pb2.Timestamp
    replay: Replay
    def __init__(self, contract: _Optional[_Union[_contract_pb2.Contract, _Mapping]] = ..., yaml: _Optional[str] = ..., batch_id: _Optional[str] = ..., served: bool = ..., as_of: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., replay: _Optional[_Union[Replay, _Mapping]] = ...) -> None: ...

class Replay(_message.Message):
    __slots__ = ("earlier", "name")
    EARLIER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    earlier: _containers.RepeatedScalarFieldContainer[bytes]
    name: str
    def __init__(self, earlier: _Optional[_Iterable[bytes]] = ..., name: _Optional[str] = ...) -> None: ...

class CheckContractResponse(_message.Message):
    __slots__ = ("batch", "memory")
    BATCH_FIELD_NUMBER: _ClassVar[int]
    MEMORY_FIELD_NUMBER: _ClassVar[int]
    batch: _batch_pb2.Batch
    memory: bytes
    def __init__(self, batch: _Optional[_Union[_batch_pb2.Batch, _Mapping]] = ..., memory: _Optional[bytes] = ...) -> None: ...

class DropDatasetRequest(_message.Message):
    __slots__ = ("dataset",)
    DATASET_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    def __init__(self, dataset: _Optional[str] = ...) -> None: ...

class DropDatasetResponse(_message.Message):
    __slots__ = ("stored", "repeated", "discarded")
    STORED_FIELD_NUMBER: _ClassVar[int]
    REPEATED_FIELD_NUMBER: _ClassVar[int]
    DISCARDED_FIELD_NUMBER: _ClassVar[int]
    stored: StoredContract
    repeated: bool
    discarded: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, stored: _Optional[_Union[StoredContract, _Mapping]] = ..., repeated: bool = ..., discarded: _Optional[_Iterable[str]] = ...) -> None: ...

class DescribeTableRequest(_message.Message):
    __slots__ = ("dataset", "table", "lake")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    LAKE_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    table: str
    lake: str
    def __init__(self, dataset: _Optional[str] = ..., table: _Optional[str] = ..., lake: _Optional[str] = ...) -> None: ...

class DescribeTableResponse(_message.Message):
    __slots__ = ("facts",)
    FACTS_FIELD_NUMBER: _ClassVar[int]
    facts: _table_facts_pb2.TableFacts
    def __init__(self, facts: _Optional[_Union[_table_facts_pb2.TableFacts, _Mapping]] = ...) -> None: ...

class ListTablesRequest(_message.Message):
    __slots__ = ("dataset", "schema")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    SCHEMA_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    schema: str
    def __init__(self, dataset: _Optional[str] = ..., schema: _Optional[str] = ...) -> None: ...

class ListTablesResponse(_message.Message):
    __slots__ = ("tables",)
    TABLES_FIELD_NUMBER: _ClassVar[int]
    tables: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, tables: _Optional[_Iterable[str]] = ...) -> None: ...

class StoredContract(_message.Message):
    __slots__ = ("contract", "version", "applied_at", "yaml", "generation", "applied_by", "dropped", "wall")
    CONTRACT_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    APPLIED_AT_FIELD_NUMBER: _ClassVar[int]
    YAML_FIELD_NUMBER: _ClassVar[int]
    GENERATION_FIELD_NUMBER: _ClassVar[int]
    APPLIED_BY_FIELD_NUMBER: _ClassVar[int]
    DROPPED_FIELD_NUMBER: _ClassVar[int]
    WALL_FIELD_NUMBER: _ClassVar[int]
    contract: _contract_pb2.Contract
    version: int
    applied_at: _timestamp_pb2.Timestamp
    yaml: str
    generation: int
    applied_by: str
    dropped: bool
    wall: Wall
    def __init__(self, contract: _Optional[_Union[_contract_pb2.Contract, _Mapping]] = ..., version: _Optional[int] = ..., applied_at: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., yaml: _Optional[str] = ..., generation: _Optional[int] = ..., applied_by: _Optional[str] = ..., dropped: bool = ..., wall: _Optional[_Union[Wall, _Mapping]] = ...) -> None: ...

class Wall(_message.Message):
    __slots__ = ("schemas", "tables")
    SCHEMAS_FIELD_NUMBER: _ClassVar[int]
    TABLES_FIELD_NUMBER: _ClassVar[int]
    schemas: _containers.RepeatedCompositeFieldContainer[WallPart]
    tables: _containers.RepeatedCompositeFieldContainer[WallPart]
    def __init__(self, schemas: _Optional[_Iterable[_Union[WallPart, _Mapping]]] = ..., tables: _Optional[_Iterable[_Union[WallPart, _Mapping]]] = ...) -> None: ...

class WallPart(_message.Message):
    __slots__ = ("schema", "table", "writable")
    SCHEMA_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    WRITABLE_FIELD_NUMBER: _ClassVar[int]
    schema: str
    table: str
    writable: bool
    def __init__(self, schema: _Optional[str] = ..., table: _Optional[str] = ..., writable: bool = ...) -> None: ...

class GetContractRequest(_message.Message):
    __slots__ = ("dataset", "version")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    version: int
    def __init__(self, dataset: _Optional[str] = ..., version: _Optional[int] = ...) -> None: ...

class GetContractResponse(_message.Message):
    __slots__ = ("stored",)
    STORED_FIELD_NUMBER: _ClassVar[int]
    stored: StoredContract
    def __init__(self, stored: _Optional[_Union[StoredContract, _Mapping]] = ...) -> None: ...

class ListContractsRequest(_message.Message):
    __slots__ = ("page_size", "page_token")
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    page_size: int
    page_token: str
    def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListContractsResponse(_message.Message):
    __slots__ = ("contracts", "next_page_token")
    CONTRACTS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    contracts: _containers.RepeatedCompositeFieldContainer[StoredContract]
    next_page_token: str
    def __init__(self, contracts: _Optional[_Iterable[_Union[StoredContract, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListDatasetsRequest(_message.Message):
    __slots__ = ("page_size", "page_token", "dataset")
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    DATASET_FIELD_NUMBER: _ClassVar[int]
    page_size: int
    page_token: str
    dataset: str
    def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., dataset: _Optional[str] = ...) -> None: ...

class ListDatasetsResponse(_message.Message):
    __slots__ = ("datasets", "next_page_token")
    DATASETS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    datasets: _containers.RepeatedCompositeFieldContainer[DatasetStatus]
    next_page_token: str
    def __init__(self, datasets: _Optional[_Iterable[_Union[DatasetStatus, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class DatasetStatus(_message.Message):
    __slots__ = ("dataset", "generation", "last_published_at", "expect_every", "stale", "rejected_batches", "staging_batches", "passed_batches", "publishing_batches", "oldest_staging", "oldest_passed", "served_rejected_batches", "waiting_batches", "oldest_waiting", "outside_writes", "last_outside_write_at", "latest_batch_id", "latest_batch_state", "latest_batch_created_at")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    GENERATION_FIELD_NUMBER: _ClassVar[int]
    LAST_PUBLISHED_AT_FIELD_NUMBER: _ClassVar[int]
    EXPECT_EVERY_FIELD_NUMBER: _ClassVar[int]
    STALE_FIELD_NUMBER: _ClassVar[int]
    REJECTED_BATCHES_FIELD_NUMBER: _ClassVar[int]
    STAGING_BATCHES_FIELD_NUMBER: _ClassVar[int]
    PASSED_BATCHES_FIELD_NUMBER: _ClassVar[int]
    PUBLISHING_BATCHES_FIELD_NUMBER: _ClassVar[int]
    OLDEST_STAGING_FIELD_NUMBER: _ClassVar[int]
    OLDEST_PASSED_FIELD_NUMBER: _ClassVar[int]
    SERVED_REJECTED_BATCHES_FIELD_NUMBER: _ClassVar[int]
    WAITING_BATCHES_FIELD_NUMBER: _ClassVar[int]
    OLDEST_WAITING_FIELD_NUMBER: _ClassVar[int]
    OUTSIDE_WRITES_FIELD_NUMBER: _ClassVar[int]
    LAST_OUTSIDE_WRITE_AT_FIELD_NUMBER: _ClassVar[int]
    LATEST_BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    LATEST_BATCH_STATE_FIELD_NUMBER: _ClassVar[int]
    LATEST_BATCH_CREATED_AT_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    generation: int
    last_published_at: _timestamp_pb2.Timestamp
    expect_every: _duration_pb2.Duration
    stale: bool
    rejected_batches: int
    staging_batches: int
    passed_batches: int
    publishing_batches: int
    oldest_staging: _duration_pb2.Duration
    oldest_passed: _duration_pb2.Duration
    served_rejected_batches: int
    waiting_batches: int
    oldest_waiting: _duration_pb2.Duration
    outside_writes: int
    last_outside_write_at: _timestamp_pb2.Timestamp
    latest_batch_id: str
    latest_batch_state: _batch_pb2.BatchState
    latest_batch_created_at: _timestamp_pb2.Timestamp
    def __init__(self, dataset: _Optional[str] = ..., generation: _Optional[int] = ..., last_published_at: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., expect_every: _Optional[_Union[_duration_pb2.Duration, _Mapping]] = ..., stale: bool = ..., rejected_batches: _Optional[int] = ..., staging_batches: _Optional[int] = ..., passed_batches: _Optional[int] = ..., publishing_batches: _Optional[int] = ..., oldest_staging: _Optional[_Union[_duration_pb2.Duration, _Mapping]] = ..., oldest_passed: _Optional[_Union[_duration_pb2.Duration, _Mapping]] = ..., served_rejected_batches: _Optional[int] = ..., waiting_batches: _Optional[int] = ..., oldest_waiting: _Optional[_Union[_duration_pb2.Duration, _Mapping]] = ..., outside_writes: _Optional[int] = ..., last_outside_write_at: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., latest_batch_id: _Optional[str] = ..., latest_batch_state: _Optional[_Union[_batch_pb2.BatchState, str]] = ..., latest_batch_created_at: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class ListEventsRequest(_message.Message):
    __slots__ = ("dataset", "batch_id", "page_size", "page_token", "kind", "actor", "happened_at", "contract_version")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    HAPPENED_AT_FIELD_NUMBER: _ClassVar[int]
    CONTRACT_VERSION_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    batch_id: str
    page_size: int
    page_token: str
    kind: EventKind
    actor: str
    happened_at: TimeSpan
    contract_version: int
    def __init__(self, dataset: _Optional[str] = ..., batch_id: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., kind: _Optional[_Union[EventKind, str]] = ..., actor: _Optional[str] = ..., happened_at: _Optional[_Union[TimeSpan, _Mapping]] = ..., contract_version: _Optional[int] = ...) -> None: ...

class ListEventsResponse(_message.Message):
    __slots__ = ("events", "next_page_token")
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    events: _containers.RepeatedCompositeFieldContainer[Event]
    next_page_token: str
    def __init__(self, events: _Optional[_Iterable[_Union[Event, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class Event(_message.Message):
    __slots__ = ("id", "dataset", "kind", "happened_at", "actor", "summary", "batch_id", "attempt", "contract_version", "audit_number", "failed_checks", "override_reason", "differences", "generation", "changed_checks", "served", "signal_held", "review_checks", "outside_write", "erased_by_column")
    ID_FIELD_NUMBER: _ClassVar[int]
    DATASET_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    HAPPENED_AT_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    BATCH_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    CONTRACT_VERSION_FIELD_NUMBER: _ClassVar[int]
    AUDIT_NUMBER_FIELD_NUMBER: _ClassVar[int]
    FAILED_CHECKS_FIELD_NUMBER: _ClassVar[int]
    OVERRIDE_REASON_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    GENERATION_FIELD_NUMBER: _ClassVar[int]
    CHANGED_CHECKS_FIELD_NUMBER: _ClassVar[int]
    SERVED_FIELD_NUMBER: _ClassVar[int]
    SIGNAL_HELD_FIELD_NUMBER: _ClassVar[int]
    REVIEW_CHECKS_FIELD_NUMBER: _ClassVar[int]
    OUTSIDE_WRITE_FIELD_NUMBER: _ClassVar[int]
    ERASED_BY_COLUMN_FIELD_NUMBER: _ClassVar[int]
    id: int
    dataset: str
    kind: EventKind
    happened_at: _timestamp_pb2.Timestamp
    actor: str
    summary: str
    batch_id: str
    attempt: int
    contract_version: int
    audit_number: int
    failed_checks: _containers.RepeatedCompositeFieldContainer[CheckName]
    override_reason: str
    differences: _containers.RepeatedCompositeFieldContainer[Difference]
    generation: int
    changed_checks: _containers.RepeatedCompositeFieldContainer[_batch_pb2.ChangedCheck]
    served: bool
    signal_held: bool
    review_checks: _containers.RepeatedCompositeFieldContainer[CheckName]
    outside_write: OutsideWrite
    erased_by_column: str
    def __init__(self, id: _Optional[int] = ..., dataset: _Optional[str] = ..., kind: _Optional[_Union[EventKind, str]] = ..., happened_at: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., actor: _Optional[str] = ..., summary: _Optional[str] = ..., batch_id: _Optional[str] = ..., attempt: _Optional[int] = ..., contract_version: _Optional[int] = ..., audit_number: _Optional[int] = ..., failed_checks: _Optional[_Iterable[_Union[CheckName, _Mapping]]] = ..., override_reason: _Optional[str] = ..., differences: _Optional[_Iterable[_Union[Difference, _Mapping]]] = ..., generation: _Optional[int] = ..., changed_checks: _Optional[_Iterable[_Union[_batch_pb2.ChangedCheck, _Mapping]]] = ..., served: bool = ..., signal_held: bool = ..., review_checks: _Optional[_Iterable[_Union[CheckName, _Mapping]]] = ..., outside_write: _Optional[_Union[OutsideWrite, _Mapping]] = ..., erased_by_column: _Optional[str] = ...) -> None: ...

class OutsideWrite(_message.Message):
    __slots__ = ("target", "snapshot_id", "description", "only_adds")
    TARGET_FIELD_NUMBER: _ClassVar[int]
    SNAPSHOT_ID_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    ONLY_ADDS_FIELD_NUMBER: _ClassVar[int]
    target: str
    snapshot_id: int
    description: str
    only_adds: bool
    def __init__(self, target: _Optional[str] = ..., snapshot_id: _Optional[int] = ..., description: _Optional[str] = ..., only_adds: bool = ...) -> None: ...

class CheckName(_message.Message):
    __slots__ = ("table", "name")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    table: str
    name: str
    def __init__(self, table: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...

class EraseRequest(_message.Message):
    __slots__ = ("dataset", "column", "value")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    column: str
    value: str
    def __init__(self, dataset: _Optional[str] = ..., column: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...

class EraseResponse(_message.Message):
    __slots__ = ("staged_rows", "quarantined_rows", "unreadable_rows", "undo_rows", "feed_keys", "reports", "audited_batches", "discarded_batches", "final_batches", "served_rows", "out_of_reach", "notes")
    STAGED_ROWS_FIELD_NUMBER: _ClassVar[int]
    QUARANTINED_ROWS_FIELD_NUMBER: _ClassVar[int]
    UNREADABLE_ROWS_FIELD_NUMBER: _ClassVar[int]
    UNDO_ROWS_FIELD_NUMBER: _ClassVar[int]
    FEED_KEYS_FIELD_NUMBER: _ClassVar[int]
    REPORTS_FIELD_NUMBER: _ClassVar[int]
    AUDITED_BATCHES_FIELD_NUMBER: _ClassVar[int]
    DISCARDED_BATCHES_FIELD_NUMBER: _ClassVar[int]
    FINAL_BATCHES_FIELD_NUMBER: _ClassVar[int]
    SERVED_ROWS_FIELD_NUMBER: _ClassVar[int]
    OUT_OF_REACH_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    staged_rows: int
    quarantined_rows: int
    unreadable_rows: int
    undo_rows: int
    feed_keys: int
    reports: int
    audited_batches: _containers.RepeatedScalarFieldContainer[str]
    discarded_batches: _containers.RepeatedScalarFieldContainer[str]
    final_batches: _containers.RepeatedScalarFieldContainer[str]
    served_rows: int
    out_of_reach: _containers.RepeatedScalarFieldContainer[str]
    notes: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, staged_rows: _Optional[int] = ..., quarantined_rows: _Optional[int] = ..., unreadable_rows: _Optional[int] = ..., undo_rows: _Optional[int] = ..., feed_keys: _Optional[int] = ..., reports: _Optional[int] = ..., audited_batches: _Optional[_Iterable[str]] = ..., discarded_batches: _Optional[_Iterable[str]] = ..., final_batches: _Optional[_Iterable[str]] = ..., served_rows: _Optional[int] = ..., out_of_reach: _Optional[_Iterable[str]] = ..., notes: _Optional[_Iterable[str]] = ...) -> None: ...

class GetCallerRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetCallerResponse(_message.Message):
    __slots__ = ("name", "role", "datasets", "only_uid", "schemas", "other_grants")
    NAME_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    DATASETS_FIELD_NUMBER: _ClassVar[int]
    ONLY_UID_FIELD_NUMBER: _ClassVar[int]
    SCHEMAS_FIELD_NUMBER: _ClassVar[int]
    OTHER_GRANTS_FIELD_NUMBER: _ClassVar[int]
    name: str
    role: str
    datasets: _containers.RepeatedScalarFieldContainer[str]
    only_uid: int
    schemas: _containers.RepeatedScalarFieldContainer[str]
    other_grants: _containers.RepeatedCompositeFieldContainer[GetCallerResponse]
    def __init__(self, name: _Optional[str] = ..., role: _Optional[str] = ..., datasets: _Optional[_Iterable[str]] = ..., only_uid: _Optional[int] = ..., schemas: _Optional[_Iterable[str]] = ..., other_grants: _Optional[_Iterable[_Union[GetCallerResponse, _Mapping]]] = ...) -> None: ...
