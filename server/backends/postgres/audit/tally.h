// The tally: a small table of a batch's `partition_by` values, each with its count of rows.
#pragma once

#include "server/backends/measure.h"
#include "server/backends/postgres/bound_batch.h"

namespace wapgate::postgres {

// Makes one subject's tally, and gives the subject the bounds of those columns. It refers to the
// subject.
class Tally {
 public:
  Tally(const BoundBatch& work, checks::Subject& subject, std::string name, int64_t rows);

  // Counts the rows, in a scan of its own.
  absl::Status Count();
  // The same, unless the rows are many and a sample shows only one value. All rows are then
  // presumed to have it, which the checks' shared scan must prove before anything rests on it.
  absl::Status CountOrPresume();

  bool presumed() const { return presumed_; }
  // Ends `presumed` if it runs and finds every row as presumed. It refers to this tally.
  backends::Job Proof();

 private:
  // Returns the number of values.
  absl::StatusOr<int64_t> Fill(const std::string& count, const std::string& source);

  const BoundBatch* work_;
  checks::Subject* subject_;
  Names by_;
  std::string name_;
  int64_t rows_;
  bool presumed_ = false;
};

// A condition that holds at least for each row `s` whose values are not in the subject's tally. It
// is spelt so that the planner can refute it from the bounds of a partition.
absl::StatusOr<std::string> OutsideTally(Connection& db, const checks::Subject& subject);

}  // namespace wapgate::postgres
