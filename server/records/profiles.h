// The history that `anomaly` compares with.
#pragma once

#include "checks/definition.h"
#include "server/records/batches.h"

namespace wapgate::records {

// The last `count` published batches up to `as_of`, and those at the same time of the four weeks
// before. Newest first. `reset_baseline` does not cut it, since each measure finds its own level.
absl::StatusOr<checks::History> ReadProfiles(Connection& db, const v1::Batch& batch,
                                             const Volume& volume, int count);

}  // namespace wapgate::records
