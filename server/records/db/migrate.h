// Brings the schema `wapgate` up to this version.
#pragma once

#include "server/records/db/connection.h"

namespace wapgate::records {

// Within the caller's transaction, and safe beside other replicas that do the same.
absl::Status Migrate(Connection& db);

}  // namespace wapgate::records
