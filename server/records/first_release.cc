#include "server/records/first_release.h"

#include "checks/contract/settings.h"
#include "server/records/batches.h"
#include "server/records/contracts.h"
#include "server/records/event_words.h"
#include "server/records/events.h"
#include "server/records/past_audits.h"

namespace wapgate::records {
namespace {

const google::protobuf::Timestamp& Later(const google::protobuf::Timestamp& one,
                                         const google::protobuf::Timestamp& other) {
  return ToTime(one) < ToTime(other) ? other : one;
}

// Also gives each stored audit its changed checks.
absl::Status AddAuditEvents(Connection& db, BatchRecord& batch, std::vector<v1::Event>& events) {
  ASSIGN_OR_RETURN(std::vector<Audit> audits, ReadAudits(db, batch.id));
  for (Audit& record : audits) {
    v1::Audit& audit = *batch.audit.emplace(std::move(record)).mutable_audit();
    RETURN_IF_ERROR(NoteChangedChecks(db, batch.batch, audit));
    if (!audit.changed_checks().empty()) RETURN_IF_ERROR(RewriteAudit(db, batch.id, *batch.audit));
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
    for (v1::Event& event :
         PublicationEvents(batch.batch, batch.audit->audit(), publication, /*signal_held=*/false))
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

absl::Status LogContracts(Connection& db) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT dataset, version FROM wapgate.contracts c
      WHERE NOT EXISTS (SELECT FROM wapgate.event_log e
                        WHERE (e.batch, e.dataset, e.contract_version) = (0, c.dataset, c.version))
      ORDER BY applied_at)"));
  for (const Row& row : rows)
    RETURN_IF_ERROR(LogContract(db, row.Text(0), static_cast<uint32_t>(row.Int(1))));
  return absl::OkStatus();
}

// Those for which the log has too few events. The second release logged its own.
absl::Status LogBatches(Connection& db) {
  // A rollback takes the signal of a publication that was never accepted out of the signal log.
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT id, accepted FROM wapgate.batches b, LATERAL (
        SELECT state = 'published' OR (state = 'rolled_back' AND EXISTS (
          SELECT FROM wapgate.publications p JOIN wapgate.signal_log USING (dataset, generation) WHERE p.batch = b.id))
      ) s (accepted)
      WHERE NOT EXISTS (SELECT FROM wapgate.pruned WHERE batch = b.id)
        AND (SELECT count(*) FROM wapgate.event_log WHERE batch = b.id AND kind <> 'overridden')
            < 1 + audit_number + accepted::integer + (state IN ('rolled_back', 'discarded'))::integer
      ORDER BY id)"));
  for (const Row& row : rows) RETURN_IF_ERROR(LogBatch(db, row.Int(0), row.Bool(1)));
  return absl::OkStatus();
}

// The names of groups are hidden from some callers.
absl::Status NoteGroups(Connection& db, int64_t batch, const std::string& dataset, Audit& record) {
  ASSIGN_OR_RETURN(const v1::StoredContract stored,
                   ReadContract(db, dataset, record.audit().contract_version()));
  bool has_groups = false;
  for (v1::CheckResult& result : *record.mutable_audit()->mutable_results()) {
    const v1::Check* check = checks::FindCheck(stored.contract(), result.table(), result.name());
    if (check != nullptr) *result.mutable_group_by() = check->group_by();
    has_groups |= !result.group_by().empty();
  }
  return has_groups ? RewriteAudit(db, batch, record) : absl::OkStatus();
}

}  // namespace

absl::Status CompleteFirstReleaseRecords(Connection& db) {
  RETURN_IF_ERROR(LogContracts(db));
  RETURN_IF_ERROR(LogBatches(db));
  for (std::vector<Param> after = {0, 0};;) {
    ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
        SELECT a.batch, a.number, b.dataset, a.record FROM wapgate.audits a JOIN wapgate.batches b ON b.id = a.batch
        WHERE (a.batch, a.number) > ($1, $2) AND b.id >= $1 ORDER BY a.batch, a.number LIMIT 200)",
                                               after));
    if (rows.empty()) return absl::OkStatus();
    for (const Row& row : rows) {
      Audit record;
      RETURN_IF_ERROR(row.Parse(3, record));
      if (record.revision() == 0) RETURN_IF_ERROR(NoteGroups(db, row.Int(0), row.Text(2), record));
    }
    after = {rows.rows.back().Int(0), rows.rows.back().Int(1)};
  }
}

}  // namespace wapgate::records
