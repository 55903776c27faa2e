#include "checks/contract/settings.h"

#include <absl/strings/ascii.h>
#include <algorithm>

#include "common/duration.h"
#include "common/own_schema.h"

namespace wapgate::checks {

absl::Duration AuditTtl(const v1::Contract& contract) {
  return ParseDuration(contract.audit_ttl()).value_or(absl::Hours(24));
}

absl::Duration KeepUnpublished(const v1::Contract& contract) {
  return ParseDuration(contract.keep_unpublished()).value_or(absl::Hours(7 * 24));
}

int RollbackDepth(const v1::Contract& contract) {
  return contract.has_rollback_depth() ? static_cast<int>(contract.rollback_depth()) : 1;
}

std::string MaxQuarantined(const v1::Table& table) {
  return table.max_quarantined().empty() ? "1%" : table.max_quarantined();
}

TableName TargetOf(const v1::Table& table) { return *TableName::Parse(table.target()); }

bool IsPrivateSchema(std::string_view schema) {
  const auto is_of = [schema](const std::string& gate) {
    return schema == gate || schema.starts_with(gate + "_batch_") ||
           schema.starts_with(gate + "_writer_");
  };
  return is_of(OwnSchema()) || is_of(kDefaultSchema) || schema.starts_with("pg_");
}

bool IsLoaded(const v1::Contract& contract) {
  return contract.pattern() == v1::PATTERN_TAP || contract.pattern() == v1::PATTERN_SIGNAL;
}

bool Replaces(v1::Mode mode) {
  return mode == v1::MODE_REPLACE || mode == v1::MODE_REPLACE_PARTITIONS;
}

bool ComparesWithServedKeys(const v1::Check& unique, const v1::Table& table) {
  if (unique.scope() == v1::SCOPE_BATCH || table.mode() == v1::MODE_REPLACE) return false;
  // Rows with the same key are then the same upserted row, or in the same partition.
  const auto& placed_by = table.mode() == v1::MODE_UPSERT ? table.key() : table.partition_by();
  const Names key = ToNames(unique.unique().columns());
  return placed_by.empty() ||
         !std::ranges::all_of(placed_by, [&](const auto& column) { return Contains(key, column); });
}

const v1::Table* FindTable(const v1::Contract& contract, std::string_view name) {
  for (const v1::Table& table : contract.tables()) {
    if (table.name() == name) return &table;
  }
  return nullptr;
}

const v1::Check* FindCheck(const v1::Contract& contract, std::string_view table,
                           std::string_view name) {
  const v1::Table* found = FindTable(contract, table);
  if (found == nullptr) return nullptr;
  for (const auto* list : {&found->checks(), &found->input().checks()}) {
    for (const v1::Check& check : *list) {
      if (check.name() == name) return &check;
    }
  }
  return nullptr;
}

std::string KindOf(const v1::Check& check) {
  const auto* field = v1::Check::descriptor()->FindFieldByNumber(check.kind_case());
  return field == nullptr ? "" : std::string(field->name());
}

std::string YamlName(const google::protobuf::EnumValueDescriptor& value) {
  const size_t prefix = value.type()->value(0)->name().size() - std::string("UNSPECIFIED").size();
  return absl::AsciiStrToLower(value.name().substr(prefix));
}

}  // namespace wapgate::checks
