// Plans a publication or a rollback. Neither moves `main` yet.
#pragma once

#include "server/backends/iceberg/audit/auditor.h"

namespace wapgate::iceberg {

// For an audit that still holds. Notes in the branch which snapshots will be served.
absl::StatusOr<backends::Intended> PlanPublication(const BoundBranch& work, const Replays& replays);

// ROLLBACK_REFUSED unless it would take back exactly what the batch has changed.
absl::StatusOr<Plan> PlanRollback(LakeCall& call, const BatchRecord& batch, const Branch& branch);

// Refuses in the same way, and writes nothing.
absl::Status RehearseRollback(LakeCall& call, const BatchRecord& batch, const Branch& branch);

}  // namespace wapgate::iceberg
