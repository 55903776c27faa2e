// A batch's audits, across all of its attempts.
#pragma once

#include "checks/changed_checks.h"
#include "server/records/db/connection.h"
#include "server/records/records.pb.h"

namespace wapgate::records {

// Those of one attempt, oldest first.
absl::StatusOr<std::vector<Audit>> ReadAudits(Connection& db, int64_t batch);
absl::Status RewriteAudit(Connection& db, int64_t batch, const Audit& audit);

// Sets `changed_checks` in an audit of this attempt, from the stored audits that come before it.
absl::Status NoteChangedChecks(Connection& db, const v1::Batch& batch, v1::Audit& audit);

}  // namespace wapgate::records
