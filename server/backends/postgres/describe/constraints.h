// Reads a table's constraints and unique indexes.
#pragma once

#include "server/backends/postgres/describe/table.h"

namespace wapgate::postgres::describe {

// Adds each to `constraints`, or to `omissions` if no check could give its verdicts.
absl::Status AddConstraints(Connection& db, const Table& table, v1::TableFacts& facts);

}  // namespace wapgate::postgres::describe
