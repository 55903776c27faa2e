// The work of migrations that SQL cannot do, since it needs to read the stored messages.
#pragma once

#include "server/records/db/connection.h"

namespace wapgate::records {

// Runs just before the migration to `version`.
absl::Status PrepareMigration(Connection& db, int64_t version);

// Runs after the last migration, so it can use the code of the other records. The schema had
// version `from` before the first.
absl::Status FinishMigrations(Connection& db, int64_t from);

}  // namespace wapgate::records
