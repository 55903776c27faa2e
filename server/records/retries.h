// Which call opened an attempt, so that a repeat of a call with `retry` opens no further one.
#pragma once

#include "server/records/db/connection.h"

namespace wapgate::records {

// An empty `request_id` is not noted, and matches nothing.
absl::Status NoteOpeningRequest(Connection& db, int64_t batch, const std::string& request_id);
absl::StatusOr<bool> WasOpenedBy(Connection& db, int64_t batch, const std::string& request_id);

}  // namespace wapgate::records
