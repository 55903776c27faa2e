// Iceberg's types, and what Trino and the checks call them.
#pragma once

#include <string>
#include <string_view>

#include "checks/column.h"
#include "common/status.h"

namespace wapgate::checks {

struct IcebergType {
  std::string iceberg;  // in lower case and without spaces, such as "list<decimal(10,2)>"
  ColumnType column;
};

// InvalidArgument for text that is no type of format version 2.
absl::StatusOr<IcebergType> ParseIcebergType(std::string_view text);

}  // namespace wapgate::checks
