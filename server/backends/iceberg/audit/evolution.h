// Reads a snapshot's rows in the table's present columns.
#pragma once

#include <absl/status/statusor.h>

#include "server/backends/iceberg/lake/table.h"

namespace wapgate::iceberg {

// A select list that gives the columns of `table`, from rows that have the schema `then`.
absl::StatusOr<Names> InPresentColumns(const Table& table, const Schema& then);

// Whether the present schema is that one, except for new optional fields at any depth.
bool HasOnlyGainedColumns(const Table& table, int schema_id);

}  // namespace wapgate::iceberg
