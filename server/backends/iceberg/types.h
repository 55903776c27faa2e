// A lake table's columns, as the checks see them.
#pragma once

#include "checks/dialects/iceberg_types.h"
#include "server/backends/iceberg/lake/table.h"

namespace wapgate::iceberg {

using Type = checks::IcebergType;
inline absl::StatusOr<Type> ParseType(std::string_view text) {
  return checks::ParseIcebergType(text);
}

// LAKE_REFUSED for a column that Trino could not read.
absl::StatusOr<checks::Columns> ColumnsOf(const TableName& table, const Schema& schema);

}  // namespace wapgate::iceberg
