// Gives the planner statistics of staged tables. Without them it takes any condition to keep few
// rows, and joins them one by one.
#pragma once

#include "server/backends/postgres/audit/subjects.h"

namespace wapgate::postgres {

// With fewer rows than this, even a plan that compares each with each is quick.
inline constexpr int64_t kRowsWorthAnalyzing = 100;

// For a table that this transaction has written.
absl::Status AnalyzeDerived(const BoundBatch& work, const StagedRows& staged);

// For the tables as they were delivered. A large batch whose parts are committed is scanned on a
// second connection, so its statistics are committed too if that can be done. Returns whether they
// are.
absl::StatusOr<backends::Visibility> AnalyzeDelivered(const BoundBatch& work,
                                                      const AuditedDataset& dataset,
                                                      backends::Visibility parts);

}  // namespace wapgate::postgres
