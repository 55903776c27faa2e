// What a contract for an existing table can be drafted from.
#pragma once

#include "server/backends/postgres/database.h"
#include "wapgate/v1/table_facts.pb.h"

namespace wapgate::postgres {

// Only reads. Each query ends within `timeout`.
absl::StatusOr<v1::TableFacts> DescribeTable(Connection& db, const std::string& table,
                                             absl::Duration timeout);

// The targets that a schema has.
absl::StatusOr<Names> ListTables(Connection& db, const std::string& schema);

}  // namespace wapgate::postgres
