// Whether rows that are copied straight into a served table are the very rows that were audited.
#pragma once

#include "server/backends/postgres/catalog.h"

namespace wapgate::postgres {

// A TAP append to one table, whose audit neither changes nor removes a row.
bool IsPlainAppend(const v1::Contract& contract);

// An ordinary table that stores each value as it is given. It must be locked against DDL.
absl::StatusOr<bool> IsPlainTable(Connection& db, const TableName& table);

}  // namespace wapgate::postgres
