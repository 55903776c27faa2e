#include "server/records/sweeps.h"

namespace wapgate::records {

absl::Status ScheduleSweep(Connection& db, int64_t batch, Sweeps what, absl::Duration after) {
  return db.RunLater(
      "INSERT INTO wapgate.sweeps (batch, quarantine, due_at) VALUES ($1, $2, now() + "
      "$3::interval)",
      {batch, what == Sweeps::kQuarantineToo, after});
}

absl::StatusOr<std::optional<Sweep>> TakeSweep(Connection& db, const std::string& backend) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(R"(
      DELETE FROM wapgate.sweeps WHERE id = (
        SELECT s.id FROM wapgate.sweeps s JOIN wapgate.batches b ON b.id = s.batch
        WHERE s.due_at <= now() AND ($1 = '' OR b.backend = $1) ORDER BY s.due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
      RETURNING batch, quarantine)",
                                                  {backend}));
  if (rows.empty()) return std::nullopt;
  return Sweep{rows[0].Int(0), rows[0].Bool(1) ? Sweeps::kQuarantineToo : Sweeps::kStagedRows};
}

absl::Status ForgetQuarantine(Connection& db, int64_t batch) {
  return db.RunLater("DELETE FROM wapgate.quarantined WHERE batch = $1", {batch});
}

absl::StatusOr<std::optional<int64_t>> LockExpiredBatch(Connection& db) {
  // An upload locks its part, not its batch.
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT id FROM wapgate.batches b WHERE expires_at <= now()
        AND (SELECT count(*) FROM wapgate.parts p WHERE p.batch = b.id) =
            (SELECT count(*) FROM (SELECT FROM wapgate.parts p WHERE p.batch = b.id
                                   FOR UPDATE SKIP LOCKED) idle)
      LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)"));
  if (rows.empty()) return std::nullopt;
  return rows[0].Int(0);
}

}  // namespace wapgate::records
