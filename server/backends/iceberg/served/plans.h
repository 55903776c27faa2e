// Plans a publication or a rollback. Neither moves `main` yet.
#pragma once

#include "server/backends/iceberg/audit/auditor.h"

namespace wapgate::iceberg {

// For an audit that still holds.
absl::StatusOr<backends::Intended> PlanPublication(const BoundBranch& work);

// ROLLBACK_REFUSED unless it would restore exactly what was served before the batch.
absl::StatusOr<Plan> PlanRollback(LakeCall& call, const BatchRecord& batch, const Branch& branch);

}  // namespace wapgate::iceberg
