// What an outside writer's batch does not publish, for its audit's report.
#pragma once

#include "server/backends/postgres/bound_batch.h"

namespace wapgate::postgres {

// Sets the audit's `kept_tables` and `stale_views`. Does nothing for a batch of uploads.
absl::Status NoteKeptTables(const BoundBatch& work, v1::Audit& audit);

}  // namespace wapgate::postgres
