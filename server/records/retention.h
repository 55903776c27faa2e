// What a contract's `rollback_depth` and `keep_unpublished` mean for the data that is kept already.
#pragma once

#include "server/records/db/connection.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::records {

// Lets go of the undo data beyond the contract's depth, and returns how many publications lose
// theirs. The dataset must be locked.
absl::StatusOr<int64_t> ExpireUndo(Connection& db, const v1::Contract& contract);
Request ExpireUndoRequest(const v1::Contract& contract);  // for a caller that needs no count

// Gives waiting batches and quarantined rows the contract's `keep_unpublished`, and returns how
// many of the batches are then past it. The dataset's batches must be locked.
absl::StatusOr<int64_t> RescheduleExpiry(Connection& db, const v1::Contract& contract);

}  // namespace wapgate::records
