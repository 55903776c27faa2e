// Which table of PostgreSQL each target is, so that the records follow a table that is renamed.
#pragma once

#include "server/backends/postgres/database.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::postgres {

// Notes the tables that have the contract's targets as their names now. The dataset must be locked.
absl::Status NoteRelations(Connection& db, const v1::Contract& contract);

// Moves the records of the tables that were renamed in the database, and are named by `after`.
// Returns `before`, with those tables' new names as their targets.
absl::StatusOr<v1::Contract> FollowRenamedTables(Connection& db, v1::Contract before,
                                                 const v1::Contract& after);

// Refuses if a stored contract protects one of this one's tables under a name that is gone. Errors
// are for checks::Locate.
absl::Status RequireChildrenFollow(Connection& db, const v1::Contract& contract);

// Refuses a rollback unless `target` is still the name of the table that the batch wrote under it.
absl::Status RequireSameTable(Connection& db, int64_t batch, const v1::Contract& current,
                              const std::string& target);

}  // namespace wapgate::postgres
