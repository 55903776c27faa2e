// The work of migrations that SQL cannot do, since it needs to read the stored messages.
#pragma once

#include "server/records/db/connection.h"

namespace wapgate::records {

// Runs just before the migration to `version`.
absl::Status PrepareMigration(Connection& db, int64_t version);

}  // namespace wapgate::records
