#include "server/backends/iceberg/types.h"

#include <absl/strings/match.h>

#include "common/error.h"

namespace wapgate::iceberg {

absl::StatusOr<checks::Columns> ColumnsOf(const TableName& table, const Schema& schema) {
  checks::Columns columns;
  for (const Field& field : schema) {
    const absl::StatusOr<Type> type = ParseType(field.type);
    if (!type.ok()) {
      return Error(v1::ERROR_REASON_LAKE_REFUSED,
                   "column '{}' of {} is {}, which the gate cannot read", field.name, table.Text(),
                   field.type);
    }
    if (absl::StartsWithIgnoreCase(field.name, "_wapgate_")) {
      return Error(v1::ERROR_REASON_LAKE_REFUSED,
                   "{} has a column '{}', and names that start with _wapgate_ are the gate's own",
                   table.Text(), field.name);
    }
    columns.push_back({field.name, type->column});
  }
  return columns;
}

}  // namespace wapgate::iceberg
