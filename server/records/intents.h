// Publications and rollbacks that a back end cannot commit together with the records.
#pragma once

#include <map>

#include "server/records/batches.h"
#include "server/records/contracts.h"

namespace wapgate::records {

// The batch and the datasets must be locked, with no intent in the way. A publication's intent
// makes the batch PUBLISHING, in which it does not expire.
absl::Status RecordIntent(Connection& db, const BatchRecord& batch, const OtherDatasets& reads,
                          const Intent& intent);

// The batch of an intent that must be settled before the dataset may change: one that changes this
// dataset or one of `reads`, or whose checks read this dataset.
absl::StatusOr<std::optional<int64_t>> FindIntentInTheWay(Connection& db,
                                                          const std::string& dataset,
                                                          const OtherDatasets& reads);

// The batches of the intents that are older than `age`, each with its dataset.
absl::StatusOr<std::map<int64_t, std::string>> ListIntents(Connection& db, absl::Duration age);

absl::StatusOr<std::optional<Intent>> ReadIntent(Connection& db, int64_t batch);

// Removes the intent of a locked batch. One that was PUBLISHING has its verdict's state again, and
// is kept for `keep`.
absl::Status ForgetIntent(Connection& db, const BatchRecord& batch, absl::Duration keep);

}  // namespace wapgate::records
