// The SQL functions of the folder routines/. They are functions because PostgreSQL then keeps their
// plans, with no prepared statement on the connection.
//
// A server installs them as it starts, so they can be edited with no migration. One that is removed
// or renamed needs a migration that drops it.
#pragma once

#include <string>

namespace wapgate::postgres {

// Creates them all.
std::string RoutinesScript();

}  // namespace wapgate::postgres
