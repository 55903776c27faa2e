// Batches in a lake, which their writer puts on a branch.
#pragma once

#include "server/gate/guards.h"
#include "server/gate/upload.h"

namespace wapgate::gate {

// The error for rows that are sent to a dataset in a lake.
absl::Status RefuseRows(const std::string& dataset);

// StageBatch, for a dataset in a lake. It refuses an upload that has data.
absl::StatusOr<v1::StageBatchResponse> OpenBranch(const Call& call, Upload& upload);

// Makes what the branch holds now the locked batch's parts.
absl::Status SealBranch(const Call& call, Connection& db, const v1::StoredContract& contract,
                        backends::Branches& branches, BatchRecord& batch);

}  // namespace wapgate::gate
