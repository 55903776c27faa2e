from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Approval(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    APPROVAL_UNSPECIFIED: _ClassVar[Approval]
    APPROVAL_NONE: _ClassVar[Approval]
    APPROVAL_REQUIRED: _ClassVar[Approval]

class Pattern(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PATTERN_UNSPECIFIED: _ClassVar[Pattern]
    PATTERN_WAP: _ClassVar[Pattern]
    PATTERN_TAP: _ClassVar[Pattern]
    PATTERN_SIGNAL: _ClassVar[Pattern]

class Strategy(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STRATEGY_UNSPECIFIED: _ClassVar[Strategy]
    STRATEGY_AUTO: _ClassVar[Strategy]
    STRATEGY_COPY: _ClassVar[Strategy]
    STRATEGY_SWAP: _ClassVar[Strategy]
    STRATEGY_FAST_FORWARD: _ClassVar[Strategy]
    STRATEGY_REPLAY: _ClassVar[Strategy]

class Mode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MODE_UNSPECIFIED: _ClassVar[Mode]
    MODE_APPEND: _ClassVar[Mode]
    MODE_REPLACE: _ClassVar[Mode]
    MODE_REPLACE_PARTITIONS: _ClassVar[Mode]
    MODE_UPSERT: _ClassVar[Mode]

class Every(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EVERY_UNSPECIFIED: _ClassVar[Every]
    EVERY_DAY: _ClassVar[Every]
    EVERY_MONTH: _ClassVar[Every]
    EVERY_YEAR: _ClassVar[Every]
    EVERY_VALUE: _ClassVar[Every]

class BadRows(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BAD_ROWS_UNSPECIFIED: _ClassVar[BadRows]
    BAD_ROWS_REJECT: _ClassVar[BadRows]
    BAD_ROWS_QUARANTINE: _ClassVar[BadRows]

class Quote(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    QUOTE_UNSPECIFIED: _ClassVar[Quote]
    QUOTE_DOUBLE: _ClassVar[Quote]
    QUOTE_NONE: _ClassVar[Quote]

class DateOrder(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DATE_ORDER_UNSPECIFIED: _ClassVar[DateOrder]
    DATE_ORDER_DMY: _ClassVar[DateOrder]
    DATE_ORDER_MDY: _ClassVar[DateOrder]

class ExtraColumns(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EXTRA_COLUMNS_UNSPECIFIED: _ClassVar[ExtraColumns]
    EXTRA_COLUMNS_REJECT: _ClassVar[ExtraColumns]
    EXTRA_COLUMNS_WARN: _ClassVar[ExtraColumns]
    EXTRA_COLUMNS_IGNORE: _ClassVar[ExtraColumns]

class OnFail(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ON_FAIL_UNSPECIFIED: _ClassVar[OnFail]
    ON_FAIL_BLOCK: _ClassVar[OnFail]
    ON_FAIL_WARN: _ClassVar[OnFail]
    ON_FAIL_QUARANTINE: _ClassVar[OnFail]
    ON_FAIL_REVIEW: _ClassVar[OnFail]

class Scope(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SCOPE_UNSPECIFIED: _ClassVar[Scope]
    SCOPE_BATCH: _ClassVar[Scope]
    SCOPE_RESULT: _ClassVar[Scope]

class Function(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FUNCTION_UNSPECIFIED: _ClassVar[Function]
    FUNCTION_MIN: _ClassVar[Function]
    FUNCTION_MAX: _ClassVar[Function]
    FUNCTION_SUM: _ClassVar[Function]
    FUNCTION_AVG: _ClassVar[Function]
    FUNCTION_STDDEV: _ClassVar[Function]
    FUNCTION_MEDIAN: _ClassVar[Function]
    FUNCTION_DISTINCT_COUNT: _ClassVar[Function]

class Sensitivity(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SENSITIVITY_UNSPECIFIED: _ClassVar[Sensitivity]
    SENSITIVITY_LOW: _ClassVar[Sensitivity]
    SENSITIVITY_NORMAL: _ClassVar[Sensitivity]
    SENSITIVITY_HIGH: _ClassVar[Sensitivity]
APPROVAL_UNSPECIFIED: Approval
APPROVAL_NONE: Approval
APPROVAL_REQUIRED: Approval
PATTERN_UNSPECIFIED: Pattern
PATTERN_WAP: Pattern
PATTERN_TAP: Pattern
PATTERN_SIGNAL: Pattern
STRATEGY_UNSPECIFIED: Strategy
STRATEGY_AUTO: Strategy
STRATEGY_COPY: Strategy
STRATEGY_SWAP: Strategy
STRATEGY_FAST_FORWARD: Strategy
STRATEGY_REPLAY: Strategy
MODE_UNSPECIFIED: Mode
MODE_APPEND: Mode
MODE_REPLACE: Mode
MODE_REPLACE_PARTITIONS: Mode
MODE_UPSERT: Mode
EVERY_UNSPECIFIED: Every
EVERY_DAY: Every
EVERY_MONTH: Every
EVERY_YEAR: Every
EVERY_VALUE: Every
BAD_ROWS_UNSPECIFIED: BadRows
BAD_ROWS_REJECT: BadRows
BAD_ROWS_QUARANTINE: BadRows
QUOTE_UNSPECIFIED: Quote
QUOTE_DOUBLE: Quote
QUOTE_NONE: Quote
DATE_ORDER_UNSPECIFIED: DateOrder
DATE_ORDER_DMY: DateOrder
DATE_ORDER_MDY: DateOrder
EXTRA_COLUMNS_UNSPECIFIED: ExtraColumns
EXTRA_COLUMNS_REJECT: ExtraColumns
EXTRA_COLUMNS_WARN: ExtraColumns
EXTRA_COLUMNS_IGNORE: ExtraColumns
ON_FAIL_UNSPECIFIED: OnFail
ON_FAIL_BLOCK: OnFail
ON_FAIL_WARN: OnFail
ON_FAIL_QUARANTINE: OnFail
ON_FAIL_REVIEW: OnFail
SCOPE_UNSPECIFIED: Scope
SCOPE_BATCH: Scope
SCOPE_RESULT: Scope
FUNCTION_UNSPECIFIED: Function
FUNCTION_MIN: Function
FUNCTION_MAX: Function
FUNCTION_SUM: Function
FUNCTION_AVG: Function
FUNCTION_STDDEV: Function
FUNCTION_MEDIAN: Function
FUNCTION_DISTINCT_COUNT: Function
SENSITIVITY_UNSPECIFIED: Sensitivity
SENSITIVITY_LOW: Sensitivity
SENSITIVITY_NORMAL: Sensitivity
SENSITIVITY_HIGH: Sensitivity

class Contract(_message.Message):
    __slots__ = ("dataset", "tables", "expect_every", "pattern", "strategy", "audit_ttl", "keep_unpublished", "rollback_depth", "writer_role", "inspector_role", "lake", "refresh", "renamed_from", "keep_records", "approval")
    DATASET_FIELD_NUMBER: _ClassVar[int]
    TABLES_FIELD_NUMBER: _ClassVar[int]
    EXPECT_EVERY_FIELD_NUMBER: _ClassVar[int]
    PATTERN_FIELD_NUMBER: _ClassVar[int]
    STRATEGY_FIELD_NUMBER: _ClassVar[int]
    AUDIT_TTL_FIELD_NUMBER: _ClassVar[int]
    KEEP_UNPUBLISHED_FIELD_NUMBER: _ClassVar[int]
    ROLLBACK_DEPTH_FIELD_NUMBER: _ClassVar[int]
    WRITER_ROLE_FIELD_NUMBER: _ClassVar[int]
    INSPECTOR_ROLE_FIELD_NUMBER: _ClassVar[int]
    LAKE_FIELD_NUMBER: _ClassVar[int]
    REFRESH_FIELD_NUMBER: _ClassVar[int]
    RENAMED_FROM_FIELD_NUMBER: _ClassVar[int]
    KEEP_RECORDS_FIELD_NUMBER: _ClassVar[int]
    APPROVAL_FIELD_NUMBER: _ClassVar[int]
    dataset: str
    tables: _containers.RepeatedCompositeFieldContainer[Table]
    expect_every: str
    pattern: Pattern
    strategy: Strategy
    audit_ttl: str
    keep_unpublished: str
    rollback_depth: int
    writer_role: str
    inspector_role: str
    lake: str
    refresh: _containers.RepeatedScalarFieldContainer[str]
    renamed_from: str
    keep_records: str
    approval: Approval
    def __init__(self, dataset: _Optional[str] = ..., tables: _Optional[_Iterable[_Union[Table, _Mapping]]] = ..., expect_every: _Optional[str] = ..., pattern: _Optional[_Union[Pattern, str]] = ..., strategy: _Optional[_Union[Strategy, str]] = ..., audit_ttl: _Optional[str] = ..., keep_unpublished: _Optional[str] = ..., rollback_depth: _Optional[int] = ..., writer_role: _Optional[str] = ..., inspector_role: _Optional[str] = ..., lake: _Optional[str] = ..., refresh: _Optional[_Iterable[str]] = ..., renamed_from: _Optional[str] = ..., keep_records: _Optional[str] = ..., approval: _Optional[_Union[Approval, str]] = ...) -> None: ...

class Table(_message.Message):
    __slots__ = ("name", "target", "mode", "columns", "checks", "key", "newer_by", "partition_by", "indexes", "optional", "allow_empty", "bad_rows", "max_quarantined", "format", "input", "prefill", "partitions", "changes", "allow_repeats")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    CHECKS_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    NEWER_BY_FIELD_NUMBER: _ClassVar[int]
    PARTITION_BY_FIELD_NUMBER: _ClassVar[int]
    INDEXES_FIELD_NUMBER: _ClassVar[int]
    OPTIONAL_FIELD_NUMBER: _ClassVar[int]
    ALLOW_EMPTY_FIELD_NUMBER: _ClassVar[int]
    BAD_ROWS_FIELD_NUMBER: _ClassVar[int]
    MAX_QUARANTINED_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    INPUT_FIELD_NUMBER: _ClassVar[int]
    PREFILL_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    ALLOW_REPEATS_FIELD_NUMBER: _ClassVar[int]
    name: str
    target: str
    mode: Mode
    columns: _containers.RepeatedCompositeFieldContainer[Column]
    checks: _containers.RepeatedCompositeFieldContainer[Check]
    key: _containers.RepeatedScalarFieldContainer[str]
    newer_by: str
    partition_by: _containers.RepeatedScalarFieldContainer[str]
    indexes: _containers.RepeatedCompositeFieldContainer[Index]
    optional: bool
    allow_empty: bool
    bad_rows: BadRows
    max_quarantined: str
    format: Format
    input: Input
    prefill: bool
    partitions: Partitions
    changes: Changes
    allow_repeats: bool
    def __init__(self, name: _Optional[str] = ..., target: _Optional[str] = ..., mode: _Optional[_Union[Mode, str]] = ..., columns: _Optional[_Iterable[_Union[Column, _Mapping]]] = ..., checks: _Optional[_Iterable[_Union[Check, _Mapping]]] = ..., key: _Optional[_Iterable[str]] = ..., newer_by: _Optional[str] = ..., partition_by: _Optional[_Iterable[str]] = ..., indexes: _Optional[_Iterable[_Union[Index, _Mapping]]] = ..., optional: bool = ..., allow_empty: bool = ..., bad_rows: _Optional[_Union[BadRows, str]] = ..., max_quarantined: _Optional[str] = ..., format: _Optional[_Union[Format, _Mapping]] = ..., input: _Optional[_Union[Input, _Mapping]] = ..., prefill: bool = ..., partitions: _Optional[_Union[Partitions, _Mapping]] = ..., changes: _Optional[_Union[Changes, _Mapping]] = ..., allow_repeats: bool = ...) -> None: ...

class Changes(_message.Message):
    __slots__ = ("column", "delete", "upsert")
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    DELETE_FIELD_NUMBER: _ClassVar[int]
    UPSERT_FIELD_NUMBER: _ClassVar[int]
    column: str
    delete: _containers.RepeatedScalarFieldContainer[str]
    upsert: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, column: _Optional[str] = ..., delete: _Optional[_Iterable[str]] = ..., upsert: _Optional[_Iterable[str]] = ...) -> None: ...

class Partitions(_message.Message):
    __slots__ = ("column", "every")
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    EVERY_FIELD_NUMBER: _ClassVar[int]
    column: str
    every: Every
    def __init__(self, column: _Optional[str] = ..., every: _Optional[_Union[Every, str]] = ...) -> None: ...

class Column(_message.Message):
    __slots__ = ("name", "type", "optional", "sensitive")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    OPTIONAL_FIELD_NUMBER: _ClassVar[int]
    FROM_FIELD_NUMBER: _ClassVar[int]
    SENSITIVE_FIELD_NUMBER: _ClassVar[int]
    name: str
    type: str
    optional: bool
    sensitive: bool
    def __init__(self, name: _Optional[str] = ..., type: _Optional[str] = ..., optional: bool = ..., sensitive: bool = ..., **kwargs) -> None: ...

class Index(_message.Message):
    __slots__ = ("columns",)
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    columns: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, columns: _Optional[_Iterable[str]] = ...) -> None: ...

class Format(_message.Message):
    __slots__ = ("encoding", "delimiter", "null_values", "date_order", "decimal", "thousands", "time_zone", "extra_columns", "header_line", "quote", "trim", "footer_lines")
    ENCODING_FIELD_NUMBER: _ClassVar[int]
    DELIMITER_FIELD_NUMBER: _ClassVar[int]
    NULL_VALUES_FIELD_NUMBER: _ClassVar[int]
    DATE_ORDER_FIELD_NUMBER: _ClassVar[int]
    DECIMAL_FIELD_NUMBER: _ClassVar[int]
    THOUSANDS_FIELD_NUMBER: _ClassVar[int]
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    EXTRA_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    HEADER_LINE_FIELD_NUMBER: _ClassVar[int]
    QUOTE_FIELD_NUMBER: _ClassVar[int]
    TRIM_FIELD_NUMBER: _ClassVar[int]
    FOOTER_LINES_FIELD_NUMBER: _ClassVar[int]
    encoding: str
    delimiter: str
    null_values: _containers.RepeatedScalarFieldContainer[str]
    date_order: DateOrder
    decimal: str
    thousands: str
    time_zone: str
    extra_columns: ExtraColumns
    header_line: int
    quote: Quote
    trim: bool
    footer_lines: int
    def __init__(self, encoding: _Optional[str] = ..., delimiter: _Optional[str] = ..., null_values: _Optional[_Iterable[str]] = ..., date_order: _Optional[_Union[DateOrder, str]] = ..., decimal: _Optional[str] = ..., thousands: _Optional[str] = ..., time_zone: _Optional[str] = ..., extra_columns: _Optional[_Union[ExtraColumns, str]] = ..., header_line: _Optional[int] = ..., quote: _Optional[_Union[Quote, str]] = ..., trim: bool = ..., footer_lines: _Optional[int] = ...) -> None: ...

class Input(_message.Message):
    __slots__ = ("columns", "checks", "min_bytes", "max_bytes", "transform")
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    CHECKS_FIELD_NUMBER: _ClassVar[int]
    MIN_BYTES_FIELD_NUMBER: _ClassVar[int]
    MAX_BYTES_FIELD_NUMBER: _ClassVar[int]
    TRANSFORM_FIELD_NUMBER: _ClassVar[int]
    columns: _containers.RepeatedCompositeFieldContainer[Column]
    checks: _containers.RepeatedCompositeFieldContainer[Check]
    min_bytes: int
    max_bytes: int
    transform: str
    def __init__(self, columns: _Optional[_Iterable[_Union[Column, _Mapping]]] = ..., checks: _Optional[_Iterable[_Union[Check, _Mapping]]] = ..., min_bytes: _Optional[int] = ..., max_bytes: _Optional[int] = ..., transform: _Optional[str] = ...) -> None: ...

class Check(_message.Message):
    __slots__ = ("name", "where", "on_fail", "tolerate", "scope", "group_by", "export_value", "not_null", "unique", "accepted_values", "relationships", "range", "expression", "sql", "rejected_values", "length", "pattern", "freshness", "volume", "null_rate", "row_count", "aggregate", "shrink", "drift", "reconcile", "anomaly", "churn")
    NAME_FIELD_NUMBER: _ClassVar[int]
    WHERE_FIELD_NUMBER: _ClassVar[int]
    ON_FAIL_FIELD_NUMBER: _ClassVar[int]
    TOLERATE_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    GROUP_BY_FIELD_NUMBER: _ClassVar[int]
    EXPORT_VALUE_FIELD_NUMBER: _ClassVar[int]
    NOT_NULL_FIELD_NUMBER: _ClassVar[int]
    UNIQUE_FIELD_NUMBER: _ClassVar[int]
    ACCEPTED_VALUES_FIELD_NUMBER: _ClassVar[int]
    RELATIONSHIPS_FIELD_NUMBER: _ClassVar[int]
    RANGE_FIELD_NUMBER: _ClassVar[int]
    EXPRESSION_FIELD_NUMBER: _ClassVar[int]
    SQL_FIELD_NUMBER: _ClassVar[int]
    REJECTED_VALUES_FIELD_NUMBER: _ClassVar[int]
    LENGTH_FIELD_NUMBER: _ClassVar[int]
    PATTERN_FIELD_NUMBER: _ClassVar[int]
    FRESHNESS_FIELD_NUMBER: _ClassVar[int]
    VOLUME_FIELD_NUMBER: _ClassVar[int]
    NULL_RATE_FIELD_NUMBER: _ClassVar[int]
    ROW_COUNT_FIELD_NUMBER: _ClassVar[int]
    AGGREGATE_FIELD_NUMBER: _ClassVar[int]
    SHRINK_FIELD_NUMBER: _ClassVar[int]
    DRIFT_FIELD_NUMBER: _ClassVar[int]
    RECONCILE_FIELD_NUMBER: _ClassVar[int]
    ANOMALY_FIELD_NUMBER: _ClassVar[int]
    CHURN_FIELD_NUMBER: _ClassVar[int]
    name: str
    where: str
    on_fail: OnFail
    tolerate: str
    scope: Scope
    group_by: _containers.RepeatedScalarFieldContainer[str]
    export_value: bool
    not_null: NotNull
    unique: Unique
    accepted_values: ValueList
    relationships: Relationships
    range: Range
    expression: Expression
    sql: Sql
    rejected_values: ValueList
    length: Length
    pattern: Regex
    freshness: Freshness
    volume: Volume
    null_rate: NullRate
    row_count: RowCount
    aggregate: Aggregate
    shrink: Shrink
    drift: Drift
    reconcile: Reconcile
    anomaly: Anomaly
    churn: Churn
    def __init__(self, name: _Optional[str] = ..., where: _Optional[str] = ..., on_fail: _Optional[_Union[OnFail, str]] = ..., tolerate: _Optional[str] = ..., scope: _Optional[_Union[Scope, str]] = ..., group_by: _Optional[_Iterable[str]] = ..., export_value: bool = ..., not_null: _Optional[_Union[NotNull, _Mapping]] = ..., unique: _Optional[_Union[Unique, _Mapping]] = ..., accepted_values: _Optional[_Union[ValueList, _Mapping]] = ..., relationships: _Optional[_Union[Relationships, _Mapping]] = ..., range: _Optional[_Union[Range, _Mapping]] = ..., expression: _Optional[_Union[Expression, _Mapping]] = ..., sql: _Optional[_Union[Sql, _Mapping]] = ..., rejected_values: _Optional[_Union[ValueList, _Mapping]] = ..., length: _Optional[_Union[Length, _Mapping]] = ..., pattern: _Optional[_Union[Regex, _Mapping]] = ..., freshness: _Optional[_Union[Freshness, _Mapping]] = ..., volume: _Optional[_Union[Volume, _Mapping]] = ..., null_rate: _Optional[_Union[NullRate, _Mapping]] = ..., row_count: _Optional[_Union[RowCount, _Mapping]] = ..., aggregate: _Optional[_Union[Aggregate, _Mapping]] = ..., shrink: _Optional[_Union[Shrink, _Mapping]] = ..., drift: _Optional[_Union[Drift, _Mapping]] = ..., reconcile: _Optional[_Union[Reconcile, _Mapping]] = ..., anomaly: _Optional[_Union[Anomaly, _Mapping]] = ..., churn: _Optional[_Union[Churn, _Mapping]] = ...) -> None: ...

class NotNull(_message.Message):
    __slots__ = ("column",)
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    column: str
    def __init__(self, column: _Optional[str] = ...) -> None: ...

class Unique(_message.Message):
    __slots__ = ("columns", "nulls_equal")
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    NULLS_EQUAL_FIELD_NUMBER: _ClassVar[int]
    columns: _containers.RepeatedScalarFieldContainer[str]
    nulls_equal: bool
    def __init__(self, columns: _Optional[_Iterable[str]] = ..., nulls_equal: bool = ...) -> None: ...

class ValueList(_message.Message):
    __slots__ = ("column", "values")
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    column: str
    values: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, column: _Optional[str] = ..., values: _Optional[_Iterable[str]] = ...) -> None: ...

class Relationships(_message.Message):
    __slots__ = ("columns", "to", "to_columns")
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    TO_FIELD_NUMBER: _ClassVar[int]
    TO_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    columns: _containers.RepeatedScalarFieldContainer[str]
    to: str
    to_columns: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, columns: _Optional[_Iterable[str]] = ..., to: _Optional[str] = ..., to_columns: _Optional[_Iterable[str]] = ...) -> None: ...

class Range(_message.Message):
    __slots__ = ("column", "min", "max", "exclusive_min", "exclusive_max")
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    EXCLUSIVE_MIN_FIELD_NUMBER: _ClassVar[int]
    EXCLUSIVE_MAX_FIELD_NUMBER: _ClassVar[int]
    column: str
    min: str
    max: str
    exclusive_min: bool
    exclusive_max: bool
    def __init__(self, column: _Optional[str] = ..., min: _Optional[str] = ..., max: _Optional[str] = ..., exclusive_min: bool = ..., exclusive_max: bool = ...) -> None: ...

class Expression(_message.Message):
    __slots__ = ("sql",)
    SQL_FIELD_NUMBER: _ClassVar[int]
    sql: str
    def __init__(self, sql: _Optional[str] = ...) -> None: ...

class Sql(_message.Message):
    __slots__ = ("query",)
    QUERY_FIELD_NUMBER: _ClassVar[int]
    query: str
    def __init__(self, query: _Optional[str] = ...) -> None: ...

class Freshness(_message.Message):
    __slots__ = ("column", "max_age")
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    MAX_AGE_FIELD_NUMBER: _ClassVar[int]
    column: str
    max_age: str
    def __init__(self, column: _Optional[str] = ..., max_age: _Optional[str] = ...) -> None: ...

class Volume(_message.Message):
    __slots__ = ("min_ratio", "max_ratio", "window", "min_history", "baseline_query", "same_weekday")
    MIN_RATIO_FIELD_NUMBER: _ClassVar[int]
    MAX_RATIO_FIELD_NUMBER: _ClassVar[int]
    WINDOW_FIELD_NUMBER: _ClassVar[int]
    MIN_HISTORY_FIELD_NUMBER: _ClassVar[int]
    BASELINE_QUERY_FIELD_NUMBER: _ClassVar[int]
    SAME_WEEKDAY_FIELD_NUMBER: _ClassVar[int]
    min_ratio: str
    max_ratio: str
    window: int
    min_history: int
    baseline_query: str
    same_weekday: bool
    def __init__(self, min_ratio: _Optional[str] = ..., max_ratio: _Optional[str] = ..., window: _Optional[int] = ..., min_history: _Optional[int] = ..., baseline_query: _Optional[str] = ..., same_weekday: bool = ...) -> None: ...

class NullRate(_message.Message):
    __slots__ = ("column", "max")
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    column: str
    max: str
    def __init__(self, column: _Optional[str] = ..., max: _Optional[str] = ...) -> None: ...

class RowCount(_message.Message):
    __slots__ = ("min", "max")
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    min: str
    max: str
    def __init__(self, min: _Optional[str] = ..., max: _Optional[str] = ...) -> None: ...

class Aggregate(_message.Message):
    __slots__ = ("function", "column", "min", "max")
    FUNCTION_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    function: Function
    column: str
    min: str
    max: str
    def __init__(self, function: _Optional[_Union[Function, str]] = ..., column: _Optional[str] = ..., min: _Optional[str] = ..., max: _Optional[str] = ...) -> None: ...

class Shrink(_message.Message):
    __slots__ = ("max",)
    MAX_FIELD_NUMBER: _ClassVar[int]
    max: str
    def __init__(self, max: _Optional[str] = ...) -> None: ...

class Churn(_message.Message):
    __slots__ = ("max", "column")
    MAX_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    max: str
    column: str
    def __init__(self, max: _Optional[str] = ..., column: _Optional[str] = ...) -> None: ...

class Length(_message.Message):
    __slots__ = ("column", "min", "max")
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    column: str
    min: int
    max: int
    def __init__(self, column: _Optional[str] = ..., min: _Optional[int] = ..., max: _Optional[int] = ...) -> None: ...

class Regex(_message.Message):
    __slots__ = ("column", "regex")
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    REGEX_FIELD_NUMBER: _ClassVar[int]
    column: str
    regex: str
    def __init__(self, column: _Optional[str] = ..., regex: _Optional[str] = ...) -> None: ...

class Drift(_message.Message):
    __slots__ = ("column", "max_psi")
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    MAX_PSI_FIELD_NUMBER: _ClassVar[int]
    column: str
    max_psi: str
    def __init__(self, column: _Optional[str] = ..., max_psi: _Optional[str] = ...) -> None: ...

class Reconcile(_message.Message):
    __slots__ = ("query", "other_query", "tolerance")
    QUERY_FIELD_NUMBER: _ClassVar[int]
    OTHER_QUERY_FIELD_NUMBER: _ClassVar[int]
    TOLERANCE_FIELD_NUMBER: _ClassVar[int]
    query: str
    other_query: str
    tolerance: str
    def __init__(self, query: _Optional[str] = ..., other_query: _Optional[str] = ..., tolerance: _Optional[str] = ...) -> None: ...

class Anomaly(_message.Message):
    __slots__ = ("columns", "sensitivity", "min_history", "learn_from")
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    EXCEPT_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    MIN_HISTORY_FIELD_NUMBER: _ClassVar[int]
    LEARN_FROM_FIELD_NUMBER: _ClassVar[int]
    columns: _containers.RepeatedScalarFieldContainer[str]
    sensitivity: Sensitivity
    min_history: int
    learn_from: str
    def __init__(self, columns: _Optional[_Iterable[str]] = ..., sensitivity: _Optional[_Union[Sensitivity, str]] = ..., min_history: _Optional[int] = ..., learn_from: _Optional[str] = ..., **kwargs) -> None: ...
