// A contract's values with their defaults filled in. The contract must be valid.
#pragma once

#include <string>
#include <string_view>

#include <absl/time/time.h>

#include "checks/exact_number.h"
#include "checks/sql.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::checks {

absl::Duration AuditTtl(const v1::Contract& contract);
absl::Duration KeepUnpublished(const v1::Contract& contract);
int RollbackDepth(const v1::Contract& contract);
std::string MaxQuarantined(const v1::Table& table);
TableName TargetOf(const v1::Table& table);

// Whether a schema is the gate's or PostgreSQL's own, and so holds no served table.
bool IsPrivateSchema(std::string_view schema);

// Whether the dataset takes Load.
bool IsLoaded(const v1::Contract& contract);
// Whether publishing removes rows because the batch lacks them.
bool Replaces(v1::Mode mode);

// For a `unique` among the table's checks: whether a served row that outlives a publication could
// have the same key as one of its rows, and the check is to find that.
bool ComparesWithServedKeys(const v1::Check& unique, const v1::Table& table);

// Each is null if there is none such.
const v1::Table* FindTable(const v1::Contract& contract, std::string_view name);
const v1::Check* FindCheck(const v1::Contract& contract, std::string_view table,
                           std::string_view name);

// The check's key in YAML, such as "not_null". Empty if it has no kind.
std::string KindOf(const v1::Check& check);

// An enum value as YAML spells it: MODE_REPLACE_PARTITIONS is "replace_partitions".
std::string YamlName(const google::protobuf::EnumValueDescriptor& value);
template <typename Enum>
std::string YamlName(Enum value) {
  return YamlName(*google::protobuf::GetEnumDescriptor<Enum>()->FindValueByNumber(value));
}

}  // namespace wapgate::checks
