#include "server/records/older_events.h"

#include "server/records/batches.h"
#include "server/records/contracts.h"
#include "server/records/event_words.h"
#include "server/records/events.h"
#include "server/records/past_audits.h"

namespace wapgate::records {
namespace {

constexpr int kBatchesAtOnce = 200;

const google::protobuf::Timestamp& Later(const google::protobuf::Timestamp& one,
                                         const google::protobuf::Timestamp& other) {
  return ToTime(one) < ToTime(other) ? other : one;
}

// Also gives each stored audit its changed checks.
absl::Status AddAuditEvents(Connection& db, BatchRecord& batch, std::vector<v1::Event>& events) {
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.QueryOften("SELECT record FROM wapgate.audits WHERE batch = $1 ORDER BY number",
                    {batch.id}));
  for (const Row& row : rows) {
    Audit& record = batch.audit.emplace();
    RETURN_IF_ERROR(row.Parse(0, record));
    v1::Audit& audit = *record.mutable_audit();
    RETURN_IF_ERROR(NoteChangedChecks(db, batch.batch, audit));
    if (!audit.changed_checks().empty()) {
      RETURN_IF_ERROR(
          db.Run("UPDATE wapgate.audits SET record = $3 WHERE batch = $1 AND number = $2",
                 {batch.id, audit.number(), Param::Bytea(record)}));
    }
    const bool served =
        batch.publication &&
        ToTime(batch.publication->publication().published_at()) <= ToTime(audit.audited_at());
    events.push_back(AuditEvent(batch.batch, audit, served));
  }
  return absl::OkStatus();
}

absl::Status LogBatch(Connection& db, int64_t id, bool accepted) {
  ASSIGN_OR_RETURN(BatchRecord batch, ReadBatch(db, id, Parts::kWithout));
  std::vector<v1::Event> events = {OpenedEvent(batch.batch)};
  RETURN_IF_ERROR(AddAuditEvents(db, batch, events));
  const auto add = [&](v1::Event event, const google::protobuf::Timestamp& time) {
    *event.mutable_happened_at() = Later(time, events.back().happened_at());
    events.push_back(std::move(event));
  };
  const v1::Publication publication = batch.ToMessage().publication();
  if (accepted) {
    for (v1::Event& event : PublicationEvents(batch.batch, batch.audit->audit(), publication))
      add(std::move(event), publication.published_at());
  }
  if (batch.state() == v1::BATCH_STATE_ROLLED_BACK) {
    add(RollbackEvent(batch.batch, publication.rollback_generation(), publication.rolled_back_by()),
        publication.rolled_back_at());
  }
  if (batch.state() == v1::BATCH_STATE_DISCARDED) {
    add(DiscardEvent(batch.batch, DiscardCause::kUnknown, batch.batch.discarded_by()),
        batch.batch.created_at());
  }
  for (const v1::Event& event : events) RETURN_IF_ERROR(RecordPastEvent(db, id, event));
  return absl::OkStatus();
}

}  // namespace

absl::Status LogOlderContracts(Connection& db) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT dataset, version FROM wapgate.contracts c
      WHERE NOT EXISTS (SELECT FROM wapgate.event_log e
                        WHERE (e.batch, e.dataset, e.contract_version) = (0, c.dataset, c.version))
      ORDER BY applied_at FOR SHARE SKIP LOCKED)"));
  for (const Row& row : rows)
    RETURN_IF_ERROR(LogContract(db, row.Text(0), static_cast<uint32_t>(row.Int(1))));
  return absl::OkStatus();
}

absl::StatusOr<int64_t> LogOlderBatches(Connection& db, int64_t after) {
  // A rollback takes the signal of a publication that was never accepted out of the signal log.
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT id, accepted FROM wapgate.batches b, LATERAL (
        SELECT state = 'published' OR (state = 'rolled_back' AND EXISTS (
          SELECT FROM wapgate.publications p JOIN wapgate.signal_log USING (dataset, generation) WHERE p.batch = b.id))
      ) s (accepted)
      WHERE id > $1 AND NOT EXISTS (SELECT FROM wapgate.pruned WHERE batch = b.id)
        AND (SELECT count(*) FROM wapgate.event_log WHERE batch = b.id AND kind <> 'overridden')
            < 1 + audit_number + accepted::integer + (state IN ('rolled_back', 'discarded'))::integer
      ORDER BY id LIMIT $2 FOR NO KEY UPDATE OF b SKIP LOCKED)",
                                             {after, kBatchesAtOnce}));
  for (const Row& row : rows) RETURN_IF_ERROR(LogBatch(db, row.Int(0), row.Bool(1)));
  return rows.rows.size() < kBatchesAtOnce ? 0 : rows.rows.back().Int(0);
}

}  // namespace wapgate::records
