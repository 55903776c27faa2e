// Takes the values of rows out of the records. A text does not say whose row it quotes, so every
// text that could quote one goes.
#pragma once

#include "server/records/batches.h"

namespace wapgate::records {

// The attempts for which a back end may still keep something, oldest first, with their parts.
absl::StatusOr<std::vector<BatchRecord>> ListBatchesWithRows(Connection& db,
                                                             const std::string& dataset);

absl::Status RewritePublication(Connection& db, int64_t batch, const Publication& publication);
// Ends a publication's claim to its undo data. The dataset must be locked.
absl::Status GiveUpUndo(Connection& db, int64_t batch);

// From the reports of all attempts of a batch, which must be locked.
absl::Status ForgetValuesOfBatch(Connection& db, const v1::Batch& batch);

// From all reports, events, signals and history of a dataset. It and its batches must be locked.
// Returns the number of attempts whose reports have changed.
absl::StatusOr<int64_t> ForgetValuesOfDataset(Connection& db, const std::string& dataset);

}  // namespace wapgate::records
