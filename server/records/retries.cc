#include "server/records/retries.h"

namespace wapgate::records {

absl::Status NoteOpeningRequest(Connection& db, int64_t batch, const std::string& request_id) {
  if (request_id.empty()) return absl::OkStatus();
  return db.Run("UPDATE wapgate.batches SET request_id = $2 WHERE id = $1", {batch, request_id});
}

absl::StatusOr<bool> WasOpenedBy(Connection& db, int64_t batch, const std::string& request_id) {
  if (request_id.empty()) return false;
  ASSIGN_OR_RETURN(const Rows found,
                   db.Query("SELECT FROM wapgate.batches WHERE id = $1 AND request_id = $2",
                            {batch, request_id}));
  return !found.empty();
}

}  // namespace wapgate::records
