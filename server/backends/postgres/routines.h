// The SQL functions of the folder routines/. They are functions because PostgreSQL then keeps their
// plans, with no prepared statement on the connection.
//
// Each version of them is installed under names of its own, so they can be edited freely, with no
// migration.
#pragma once

#include "server/backends/postgres/database.h"

namespace wapgate::postgres {

// The name in the database of what the files call routines.NAME.
std::string Routine(std::string_view name);

// Does nothing if this version's are there. The caller must keep other replicas out.
absl::Status InstallRoutines(Connection& db);

}  // namespace wapgate::postgres
