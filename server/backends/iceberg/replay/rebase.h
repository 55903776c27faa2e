// Decides whether a batch's files can be replayed onto a `main` that has moved, or taken out of
// one.
#pragma once

#include "server/backends/iceberg/replay/snapshots.h"

namespace wapgate::iceberg {

// The result has the rows of `main`, less those that the batch stands in for, and the batch's own.
// NOT_FAST_FORWARD if those rows have changed since the batch's base, or the proof fails.
absl::StatusOr<Replay> PlanReplay(LakeCall& call, const BatchRecord& batch,
                                  const v1::Table& declared, const Table& table,
                                  const BranchTable& own);

// Turns LAKE_REFUSED, from a replay, into NOT_FAST_FORWARD that says who has moved `main`.
absl::Status ExplainRefusal(const Table& table, int64_t base, const absl::Status& status);

// The result has the rows of `main`, with the batch's publication undone. LAKE_REFUSED says why
// not.
absl::StatusOr<Replay> PlanRevert(LakeCall& call, const v1::Table& declared, const Table& table,
                                  const BranchTable& own);

}  // namespace wapgate::iceberg
