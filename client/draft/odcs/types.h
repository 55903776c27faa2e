// Chooses the PostgreSQL type of a property's column.
#pragma once

#include <string>
#include <string_view>

#include "client/draft/odcs/document.h"

namespace wapgate::draft::odcs {

enum class Family {
  kText,
  kInteger,
  kDecimal,
  kFloat,
  kBoolean,
  kDate,
  kTimestamp,
  kInstant,  // timestamptz
  kTime,
  kUuid,
  kJson,
  kArray,
  kOther,
};

struct ColumnType {
  bool IsNumber() const;
  bool HasDate() const;
  bool HasEquality() const;

  std::string sql;
  Family family = Family::kText;
  std::string omitted;  // why the column does not hold to the property's types, if it does not
};

// The physicalType, if PostgreSQL has its like, and otherwise the widest type for the logicalType.
// `servers` are the types of those whose names the physicalType uses, in lower case, with spaces
// between; empty for PostgreSQL.
absl::StatusOr<ColumnType> TypeOf(const Node& property, std::string_view servers);

// The values of one of Rust's integer types, such as u8.
struct IntegerFormat {
  std::string_view name;
  std::string_view min;
  std::string_view max;
  std::string_view column;  // the narrowest that holds them
  bool fills_column = false;
};

// Null if there is no such format.
const IntegerFormat* FindIntegerFormat(std::string_view name);

}  // namespace wapgate::draft::odcs
