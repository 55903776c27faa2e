#include "server/records/retention.h"

#include "checks/contract/settings.h"

namespace wapgate::records {

Request ExpireUndoRequest(const v1::Contract& contract) {
  return {R"(
      WITH expired AS (
        UPDATE wapgate.publications SET undo_kept = false
        WHERE batch = ANY (ARRAY(SELECT batch FROM wapgate.publications
                                 WHERE dataset = $1 AND undo_kept AND NOT held
                                 ORDER BY generation DESC OFFSET $2))
        RETURNING batch)
      INSERT INTO wapgate.sweeps (batch, quarantine) SELECT batch, false FROM expired)",
          {contract.dataset(), checks::RollbackDepth(contract)}};
}

absl::StatusOr<int64_t> ExpireUndo(Connection& db, const v1::Contract& contract) {
  const Request expire = ExpireUndoRequest(contract);
  ASSIGN_OR_RETURN(const Rows swept, db.QueryOften(expire.sql, expire.params));
  return swept.affected;
}

absl::StatusOr<int64_t> RescheduleExpiry(Connection& db, const v1::Contract& contract) {
  ASSIGN_OR_RETURN(const Rows due,
                   db.Query(R"(
      WITH quarantined AS (
        UPDATE wapgate.sweeps s SET due_at = p.published_at + $2::interval FROM wapgate.publications p
        WHERE p.batch = s.batch AND p.dataset = $1 AND s.quarantine AND s.due_at > now()),
      waiting AS (
        UPDATE wapgate.batches b SET expires_at = $2::interval +
          greatest(created_at, (SELECT max(audited_at) FROM wapgate.audits WHERE batch = b.id))
        WHERE dataset = $1 AND expires_at IS NOT NULL RETURNING expires_at)
      SELECT count(*) FROM waiting WHERE expires_at <= now())",
                            {contract.dataset(), checks::KeepUnpublished(contract)}));
  return due[0].Int(0);
}

}  // namespace wapgate::records
