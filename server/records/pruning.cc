#include "server/records/pruning.h"

#include "server/records/batches.h"
#include "server/records/erasure.h"
#include "server/records/parts.h"
#include "server/records/past_audits.h"
#include "server/records/sweeps.h"

namespace wapgate::records {
namespace {

// Of a batch `b`, with the dataset as $1 and the limit as $2.
constexpr char kPrunable[] = R"(
    b.dataset = $1 AND b.latest AND b.state IN ('published', 'rolled_back', 'discarded')
    AND NOT EXISTS (SELECT FROM wapgate.event_log WHERE batch = b.id AND happened_at >= now() - $2::interval)
    AND NOT EXISTS (SELECT FROM wapgate.intents WHERE batch = b.id))";

constexpr char kPrunedReason[] = "(its reason is no longer kept)";

template <typename Tables>
void ForgetPartitions(Tables& tables) {
  for (auto& table : tables) table.clear_partitions();
}

// The digest stays, so that a repeat of the part is still told from other content.
absl::Status PrunePart(Connection& db, int64_t batch, Part record) {
  v1::Part& part = *record.mutable_part();
  part.clear_refusal();
  part.clear_extra_columns();
  part.clear_skipped_lines();
  part.clear_doubts();
  return StorePart(db, batch, record);
}

// Which checks did not pass stays, so that a retry still shows those that were changed since.
v1::Audit WithoutValues(v1::Audit audit) {
  google::protobuf::RepeatedPtrField<v1::CheckResult> results;
  results.Swap(audit.mutable_results());
  for (const v1::CheckResult& result : results) {
    if (result.status() == v1::CHECK_STATUS_PASSED) continue;
    v1::CheckResult& kept = *audit.add_results();
    kept.set_name(result.name());
    kept.set_table(result.table());
    kept.set_kind(result.kind());
    kept.set_status(result.status());
    kept.set_stage(result.stage());
    kept.set_on_fail(result.on_fail());
    kept.set_message("what it found is no longer kept");
  }
  ForgetPartitions(*audit.mutable_tables());
  return audit;
}

absl::Status PruneAudits(Connection& db, int64_t batch) {
  ASSIGN_OR_RETURN(std::vector<Audit> audits, ReadAudits(db, batch));
  for (Audit& whole : audits) {
    Audit record;
    record.set_revision(kAuditRevision);
    *record.mutable_audit() = WithoutValues(std::move(*whole.mutable_audit()));
    RETURN_IF_ERROR(RewriteAudit(db, batch, record));
  }
  return absl::OkStatus();
}

absl::Status PrunePublication(Connection& db, int64_t batch, Publication record) {
  v1::Publication& publication = *record.mutable_publication();
  if (!publication.undo_kept()) record.clear_undo();
  if (!publication.override_reason().empty()) publication.set_override_reason(kPrunedReason);
  ForgetPartitions(*publication.mutable_tables());
  return RewritePublication(db, batch, record);
}

absl::Status PruneAttempt(Connection& db, int64_t id) {
  ASSIGN_OR_RETURN(const BatchRecord batch, ReadBatch(db, id, Parts::kWith));
  for (const Part& part : batch.parts) RETURN_IF_ERROR(PrunePart(db, id, part));
  RETURN_IF_ERROR(PruneAudits(db, id));
  if (batch.publication) RETURN_IF_ERROR(PrunePublication(db, id, *batch.publication));
  RETURN_IF_ERROR(ForgetQuarantine(db, id));
  return db.RunOften(R"(
      WITH gone AS (DELETE FROM wapgate.event_log WHERE batch = $1)
      INSERT INTO wapgate.pruned VALUES ($1) ON CONFLICT DO NOTHING)",
                     {id});
}

}  // namespace

absl::StatusOr<std::vector<RecordLimit>> ListRecordLimits(Connection& db) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT name, (extract(epoch FROM keep_records) * 1000000)::bigint FROM wapgate.datasets d
      WHERE keep_records IS NOT NULL AND now() - keep_records > (
        SELECT happened_at FROM wapgate.event_log WHERE dataset = d.name AND batch <> 0 ORDER BY happened_at LIMIT 1))"));
  std::vector<RecordLimit> limits;
  for (const Row& row : rows) limits.push_back({row.Text(0), absl::Microseconds(row.Int(1))});
  return limits;
}

absl::StatusOr<std::vector<int64_t>> ListPrunable(Connection& db, const RecordLimit& limit) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(OwnSql(R"(
      SELECT id FROM wapgate.batches b WHERE {} AND id IN (
        SELECT batch FROM wapgate.event_log WHERE dataset = $1 AND happened_at < now() - $2::interval)
      LIMIT 500)",
                                                    OwnSql(kPrunable)),
                                             {limit.dataset, limit.keep}));
  std::vector<int64_t> batches;
  for (const Row& row : rows) batches.push_back(row.Int(0));
  return batches;
}

absl::StatusOr<bool> Prune(Connection& db, const RecordLimit& limit, int64_t latest) {
  ASSIGN_OR_RETURN(
      const Rows locked,
      db.QueryOften("SELECT FROM wapgate.batches WHERE id = $1 FOR NO KEY UPDATE SKIP LOCKED",
                    {latest}));
  if (locked.empty()) return false;
  ASSIGN_OR_RETURN(const Rows attempts, db.QueryOften(OwnSql(R"(
      SELECT a.id FROM wapgate.batches b JOIN wapgate.batches a USING (dataset, batch_id)
      WHERE b.id = $3 AND {})",
                                                             OwnSql(kPrunable)),
                                                      {limit.dataset, limit.keep, latest}));
  for (const Row& attempt : attempts) RETURN_IF_ERROR(PruneAttempt(db, attempt.Int(0)));
  return !attempts.empty();
}

}  // namespace wapgate::records
