// Reads what a table's rows show, in one scan of bounded size.
#pragma once

#include "server/backends/postgres/describe/table.h"

namespace wapgate::postgres::describe {

// Sets `rows`, each column's `values`, and the `doubt` of each CHECK that a row breaks. `facts`
// must have the columns and constraints. If the scan fails or takes too long, `rows` says so.
absl::Status AddValues(Connection& db, const Table& table, v1::TableFacts& facts);

}  // namespace wapgate::postgres::describe
