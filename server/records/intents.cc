#include "server/records/intents.h"

#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "checks/sql.h"

namespace wapgate::records {

absl::Status RecordIntent(Connection& db, const BatchRecord& batch, const OtherDatasets& reads,
                          const Intent& intent) {
  return db.Run(R"(
      WITH publishing AS (UPDATE wapgate.batches SET state = 'publishing', expires_at = NULL WHERE id = $2 AND $5)
      INSERT INTO wapgate.intents (dataset, batch, reads, record) VALUES ($1, $2, $3, $4))",
                {batch.batch.dataset(), batch.id, checks::ToNames(reads.names),
                 Param::Bytea(intent), intent.has_publication()});
}

absl::StatusOr<std::optional<int64_t>> FindIntentInTheWay(Connection& db,
                                                          const std::string& dataset,
                                                          const OtherDatasets& reads) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT batch FROM wapgate.intents WHERE dataset = $1 OR dataset = ANY ($2) OR $1 = ANY (reads) LIMIT 1)",
                                             {dataset, checks::ToNames(reads.names)}));
  if (rows.empty()) return std::nullopt;
  return rows[0].Int(0);
}

absl::StatusOr<std::map<int64_t, std::string>> ListIntents(Connection& db, absl::Duration age) {
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.Query("SELECT batch, dataset FROM wapgate.intents WHERE created_at < now() - $1::interval",
               {age}));
  std::map<int64_t, std::string> batches;
  for (const Row& row : rows) batches[row.Int(0)] = row.Text(1);
  return batches;
}

absl::StatusOr<std::optional<Intent>> ReadIntent(Connection& db, int64_t batch) {
  ASSIGN_OR_RETURN(const Rows rows,
                   db.Query("SELECT record FROM wapgate.intents WHERE batch = $1", {batch}));
  std::optional<Intent> intent;
  if (!rows.empty()) RETURN_IF_ERROR(rows[0].Parse(0, intent.emplace()));
  return intent;
}

absl::Status ForgetIntent(Connection& db, const BatchRecord& batch, absl::Duration keep) {
  return db.Run(R"(
      WITH settled AS (DELETE FROM wapgate.intents WHERE batch = $1)
      UPDATE wapgate.batches SET state = $2,
        expires_at = CASE WHEN $2 <> 'waiting' THEN clock_timestamp() + $3::interval END
      WHERE id = $1 AND state = 'publishing')",
                {batch.id, checks::YamlName(checks::StateAfter(batch.audit->audit())), keep});
}

}  // namespace wapgate::records
