// A step of migration 9, for what the first release stored.
#pragma once

#include "server/records/db/connection.h"

namespace wapgate::records {

// It kept no log, and did not note which results name groups. Its other records tell both.
absl::Status CompleteFirstReleaseRecords(Connection& db);

}  // namespace wapgate::records
