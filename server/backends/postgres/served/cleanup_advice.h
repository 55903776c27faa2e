// What a new version of a contract no longer asks for, and the gate leaves in the served tables.
#pragma once

#include "server/backends/postgres/catalog.h"

namespace wapgate::postgres {

// Advice with the SQL that would finish the change: for tables, columns and indexes that were taken
// out, and for a primary key that is not the new `key`.
absl::StatusOr<Names> AdviseOnCleanup(Connection& db, const v1::Contract& before,
                                      const Layout& after);

}  // namespace wapgate::postgres
