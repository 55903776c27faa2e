#include "server/records/past_audits.h"

#include <map>

#include "server/records/contracts.h"

namespace wapgate::records {

absl::StatusOr<std::vector<Audit>> ReadAudits(Connection& db, int64_t batch) {
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.QueryOften("SELECT record FROM wapgate.audits WHERE batch = $1 ORDER BY number", {batch}));
  std::vector<Audit> audits;
  for (const Row& row : rows) RETURN_IF_ERROR(row.Parse(0, audits.emplace_back()));
  return audits;
}

absl::Status RewriteAudit(Connection& db, int64_t batch, const Audit& audit) {
  return db.RunOften("UPDATE wapgate.audits SET record = $3 WHERE batch = $1 AND number = $2",
                     {batch, audit.audit().number(), Param::Bytea(audit).BoundIf(true)});
}

absl::Status NoteChangedChecks(Connection& db, const v1::Batch& batch, v1::Audit& audit) {
  audit.clear_changed_checks();
  if (audit.contract_version() == 1 || (batch.attempt() == 1 && audit.number() == 1))
    return absl::OkStatus();
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(R"(
      SELECT b.attempt, a.record FROM wapgate.batches b JOIN wapgate.audits a ON a.batch = b.id
      WHERE b.dataset = $1 AND b.batch_id = $2 AND (b.attempt, a.number) < ($3, $4)
      ORDER BY b.attempt, a.number)",
                                                  {batch.dataset(), batch.batch_id(),
                                                   batch.attempt(), audit.number()}));
  std::vector<checks::PastAudit> audits;
  for (const Row& row : rows) {
    Audit past;
    RETURN_IF_ERROR(row.Parse(1, past));
    audits.push_back({static_cast<uint32_t>(row.Int(0)), std::move(*past.mutable_audit())});
  }
  audits.push_back({batch.attempt(), audit});

  std::map<uint32_t, v1::StoredContract> read;
  const auto versions = [&](uint32_t version) -> absl::StatusOr<const v1::StoredContract*> {
    if (!read.contains(version)) {
      ASSIGN_OR_RETURN(read[version], ReadPastContract(db, batch.dataset(), version));
    }
    return &read[version];
  };
  ASSIGN_OR_RETURN(const auto changed, checks::ChangedChecks(audits, versions));
  audit.mutable_changed_checks()->Add(changed.begin(), changed.end());
  return absl::OkStatus();
}

}  // namespace wapgate::records
