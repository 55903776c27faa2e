// Logs what the first release did. It kept no log, but its records say as much.
#pragma once

#include "server/records/db/connection.h"

namespace wapgate::records {

absl::Status LogOlderContracts(Connection& db);

// Logs some of the batches whose numbers are above `after`, and passes over those in use. Returns
// where to go on, or 0 at the end.
absl::StatusOr<int64_t> LogOlderBatches(Connection& db, int64_t after);

}  // namespace wapgate::records
