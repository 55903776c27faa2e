from wapgate.v1 import contract_pb2 as _contract_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class TypeFamily(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TYPE_FAMILY_UNSPECIFIED: _ClassVar[TypeFamily]
    TYPE_FAMILY_INTEGER: _ClassVar[TypeFamily]
    TYPE_FAMILY_UUID: _ClassVar[TypeFamily]
    TYPE_FAMILY_TEXT: _ClassVar[TypeFamily]
    TYPE_FAMILY_DATE: _ClassVar[TypeFamily]
    TYPE_FAMILY_TIMESTAMP: _ClassVar[TypeFamily]
TYPE_FAMILY_UNSPECIFIED: TypeFamily
TYPE_FAMILY_INTEGER: TypeFamily
TYPE_FAMILY_UUID: TypeFamily
TYPE_FAMILY_TEXT: TypeFamily
TYPE_FAMILY_DATE: TypeFamily
TYPE_FAMILY_TIMESTAMP: TypeFamily

class TableFacts(_message.Message):
    __slots__ = ("target", "columns", "constraints", "partitioning", "rows", "omissions", "row_security", "missing_rights", "dataset")
    TARGET_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    CONSTRAINTS_FIELD_NUMBER: _ClassVar[int]
    PARTITIONING_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    OMISSIONS_FIELD_NUMBER: _ClassVar[int]
    ROW_SECURITY_FIELD_NUMBER: _ClassVar[int]
    MISSING_RIGHTS_FIELD_NUMBER: _ClassVar[int]
    DATASET_FIELD_NUMBER: _ClassVar[int]
    target: str
    columns: _containers.RepeatedCompositeFieldContainer[ColumnFacts]
    constraints: _containers.RepeatedCompositeFieldContainer[ConstraintFacts]
    partitioning: PartitionFacts
    rows: RowFacts
    omissions: _containers.RepeatedCompositeFieldContainer[Omission]
    row_security: bool
    missing_rights: _containers.RepeatedScalarFieldContainer[str]
    dataset: str
    def __init__(self, target: _Optional[str] = ..., columns: _Optional[_Iterable[_Union[ColumnFacts, _Mapping]]] = ..., constraints: _Optional[_Iterable[_Union[ConstraintFacts, _Mapping]]] = ..., partitioning: _Optional[_Union[PartitionFacts, _Mapping]] = ..., rows: _Optional[_Union[RowFacts, _Mapping]] = ..., omissions: _Optional[_Iterable[_Union[Omission, _Mapping]]] = ..., row_security: bool = ..., missing_rights: _Optional[_Iterable[str]] = ..., dataset: _Optional[str] = ...) -> None: ...

class ColumnFacts(_message.Message):
    __slots__ = ("name", "type", "family", "not_null", "default_sql", "identity", "generated_sql", "values", "sensitive")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    FAMILY_FIELD_NUMBER: _ClassVar[int]
    NOT_NULL_FIELD_NUMBER: _ClassVar[int]
    DEFAULT_SQL_FIELD_NUMBER: _ClassVar[int]
    IDENTITY_FIELD_NUMBER: _ClassVar[int]
    GENERATED_SQL_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    SENSITIVE_FIELD_NUMBER: _ClassVar[int]
    name: str
    type: str
    family: TypeFamily
    not_null: bool
    default_sql: str
    identity: bool
    generated_sql: str
    values: ValueFacts
    sensitive: bool
    def __init__(self, name: _Optional[str] = ..., type: _Optional[str] = ..., family: _Optional[_Union[TypeFamily, str]] = ..., not_null: bool = ..., default_sql: _Optional[str] = ..., identity: bool = ..., generated_sql: _Optional[str] = ..., values: _Optional[_Union[ValueFacts, _Mapping]] = ..., sensitive: bool = ...) -> None: ...

class ValueFacts(_message.Message):
    __slots__ = ("count", "all_different", "few", "newest", "has_future")
    COUNT_FIELD_NUMBER: _ClassVar[int]
    ALL_DIFFERENT_FIELD_NUMBER: _ClassVar[int]
    FEW_FIELD_NUMBER: _ClassVar[int]
    NEWEST_FIELD_NUMBER: _ClassVar[int]
    HAS_FUTURE_FIELD_NUMBER: _ClassVar[int]
    count: int
    all_different: bool
    few: _containers.RepeatedScalarFieldContainer[str]
    newest: int
    has_future: bool
    def __init__(self, count: _Optional[int] = ..., all_different: bool = ..., few: _Optional[_Iterable[str]] = ..., newest: _Optional[int] = ..., has_future: bool = ...) -> None: ...

class RowFacts(_message.Message):
    __slots__ = ("count", "sampled", "unread_because")
    COUNT_FIELD_NUMBER: _ClassVar[int]
    SAMPLED_FIELD_NUMBER: _ClassVar[int]
    UNREAD_BECAUSE_FIELD_NUMBER: _ClassVar[int]
    count: int
    sampled: bool
    unread_because: str
    def __init__(self, count: _Optional[int] = ..., sampled: bool = ..., unread_because: _Optional[str] = ...) -> None: ...

class ConstraintFacts(_message.Message):
    __slots__ = ("name", "columns", "doubt", "unique", "check_sql", "foreign_key")
    NAME_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    DOUBT_FIELD_NUMBER: _ClassVar[int]
    UNIQUE_FIELD_NUMBER: _ClassVar[int]
    CHECK_SQL_FIELD_NUMBER: _ClassVar[int]
    FOREIGN_KEY_FIELD_NUMBER: _ClassVar[int]
    name: str
    columns: _containers.RepeatedScalarFieldContainer[str]
    doubt: str
    unique: UniqueFacts
    check_sql: str
    foreign_key: ForeignKeyFacts
    def __init__(self, name: _Optional[str] = ..., columns: _Optional[_Iterable[str]] = ..., doubt: _Optional[str] = ..., unique: _Optional[_Union[UniqueFacts, _Mapping]] = ..., check_sql: _Optional[str] = ..., foreign_key: _Optional[_Union[ForeignKeyFacts, _Mapping]] = ...) -> None: ...

class UniqueFacts(_message.Message):
    __slots__ = ("primary", "nulls_equal", "where", "expressions")
    PRIMARY_FIELD_NUMBER: _ClassVar[int]
    NULLS_EQUAL_FIELD_NUMBER: _ClassVar[int]
    WHERE_FIELD_NUMBER: _ClassVar[int]
    EXPRESSIONS_FIELD_NUMBER: _ClassVar[int]
    primary: bool
    nulls_equal: bool
    where: str
    expressions: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, primary: bool = ..., nulls_equal: bool = ..., where: _Optional[str] = ..., expressions: _Optional[_Iterable[str]] = ...) -> None: ...

class ForeignKeyFacts(_message.Message):
    __slots__ = ("to", "to_columns", "match_full")
    TO_FIELD_NUMBER: _ClassVar[int]
    TO_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    MATCH_FULL_FIELD_NUMBER: _ClassVar[int]
    to: str
    to_columns: _containers.RepeatedScalarFieldContainer[str]
    match_full: bool
    def __init__(self, to: _Optional[str] = ..., to_columns: _Optional[_Iterable[str]] = ..., match_full: bool = ...) -> None: ...

class PartitionFacts(_message.Message):
    __slots__ = ("definition", "column", "every", "may_create", "managed_by")
    DEFINITION_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    EVERY_FIELD_NUMBER: _ClassVar[int]
    MAY_CREATE_FIELD_NUMBER: _ClassVar[int]
    MANAGED_BY_FIELD_NUMBER: _ClassVar[int]
    definition: str
    column: str
    every: _contract_pb2.Every
    may_create: bool
    managed_by: str
    def __init__(self, definition: _Optional[str] = ..., column: _Optional[str] = ..., every: _Optional[_Union[_contract_pb2.Every, str]] = ..., may_create: bool = ..., managed_by: _Optional[str] = ...) -> None: ...

class Omission(_message.Message):
    __slots__ = ("kind", "name", "reason")
    KIND_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    kind: str
    name: str
    reason: str
    def __init__(self, kind: _Optional[str] = ..., name: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...
