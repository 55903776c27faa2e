// A batch's audits, across all of its attempts.
#pragma once

#include "checks/changed_checks.h"
#include "server/records/db/connection.h"

namespace wapgate::records {

// Sets `changed_checks` in an audit of this attempt, from the stored audits that come before it.
absl::Status NoteChangedChecks(Connection& db, const v1::Batch& batch, v1::Audit& audit);

}  // namespace wapgate::records
