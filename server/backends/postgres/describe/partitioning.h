// Reads how a table is partitioned.
#pragma once

#include "server/backends/postgres/describe/table.h"

namespace wapgate::postgres::describe {

// Sets `partitioning` if it is.
absl::Status AddPartitioning(Connection& db, const Table& table, v1::TableFacts& facts);

}  // namespace wapgate::postgres::describe
