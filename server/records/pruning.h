// Removes the records that a contract's `keep_records` lets go. What stays of a batch is what keeps
// its id from being published twice, and what its rollback and the baselines need.
#pragma once

#include "server/records/db/connection.h"

namespace wapgate::records {

struct RecordLimit {
  std::string dataset;
  absl::Duration keep;
};

// Of the datasets, dropped or not, whose batches have an event that is older than the limit.
absl::StatusOr<std::vector<RecordLimit>> ListRecordLimits(Connection& db);

// The latest attempts of some batches that have ended, with no event within the limit.
absl::StatusOr<std::vector<int64_t>> ListPrunable(Connection& db, const RecordLimit& limit);

// Prunes all attempts of one of those. False if it is in use, or no longer prunable.
absl::StatusOr<bool> Prune(Connection& db, const RecordLimit& limit, int64_t latest);

}  // namespace wapgate::records
