// Iceberg's types, and what Trino and the checks call them.
#pragma once

#include "server/backends/iceberg/lake/table.h"

namespace wapgate::iceberg {

struct Type {
  std::string iceberg;  // in lower case and without spaces, such as "list<decimal(10,2)>"
  checks::ColumnType column;
};

// InvalidArgument for text that is no type of format version 2.
absl::StatusOr<Type> ParseType(std::string_view text);

// LAKE_REFUSED for a column that Trino could not read.
absl::StatusOr<checks::Columns> ColumnsOf(const TableName& table, const Schema& schema);

}  // namespace wapgate::iceberg
