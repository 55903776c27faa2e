// What an outside write means for the batches that were published before it.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// Notes that any of the table's publications so far may have lost rows.
absl::Status DoubtPublications(LakeCall& call, const TableName& table);

// For a move of `main` by others. The publications that it has left behind no longer count as
// served for the default rules, and those that it has gone back to do again.
absl::Status FollowRollback(LakeCall& call, const Table& table, int64_t from, int64_t to);

// ROWS_GONE if the published batch is in doubt, and its rows are not proven to be on `main`.
absl::Status RequireStillServed(LakeCall& call, const BatchRecord& batch, const Branch& branch);

}  // namespace wapgate::iceberg
