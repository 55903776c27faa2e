// The rows that a batch's diff compares in a lake: those at two fixed snapshots.
#pragma once

#include "server/backends/diffs.h"
#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// As backends::Diffs::OpenDiff. It refuses a batch that conflicts with `main` as Publish would.
absl::StatusOr<std::unique_ptr<backends::DiffSource>> OpenDiff(std::unique_ptr<LakeCall> call,
                                                               const v1::StoredContract& contract,
                                                               const BatchRecord& batch,
                                                               const records::Audit& audit,
                                                               Branch branch);

// A query for the rows of `main`, with the batch's publication undone. Nothing may have written
// the rows that it has to do with since.
absl::StatusOr<std::string> RowsWithoutBatch(const Trino& trino, const v1::Table& declared,
                                             const Table& table, const BranchTable& own);

}  // namespace wapgate::iceberg
