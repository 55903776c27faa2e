// Works out which of a branch's rows are the batch's.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// Fills in the rest of `own`, which has its base and head. `chain` is the Descent between them.
// Whatever it chooses, each row at the head is one of the batch's, or was there at the base.
absl::Status FindBatchRows(const Trino& trino, const v1::Table& declared, const Table& table,
                           const std::vector<int64_t>& chain, BranchTable& own);

}  // namespace wapgate::iceberg
