// Who was in the way, once a wait for a lock has been given up.
#pragma once

#include "server/records/db/connection.h"

namespace wapgate::records {

// The other sessions that hold locks where the dataset needs them, in words, the likeliest first.
// Empty if there is none now.
absl::StatusOr<std::string> NameBlockers(Connection& db, const std::string& dataset);

}  // namespace wapgate::records
