// Runs probes on any engine, and judges what it answers.
#pragma once

#include "checks/plan.h"
#include "checks/verdict.h"
#include "server/records/db/values.h"

namespace wapgate::backends {

struct Job {
  checks::Probe probe;
  const checks::Subject* subject;
  int64_t rows = 0;  // exactly how many the subject has, or 0 if that is not known
  // If set, it is told the rows of each group under `group_by`.
  std::function<void(const std::string& group, int64_t rows)> count_group;
  bool reads_own_writes = false;  // It cannot run on another connection.
};

// Answers queries that are independent of each other. A query's own fault is in its reply. The
// outer status is for an engine that fails, or a cancelled call.
using Replies = std::vector<absl::StatusOr<records::Rows>>;
using Ask = std::function<absl::StatusOr<Replies>(const checks::Names& queries)>;

// One result for each job, with a sample if it does not hold. A check's own error is in its result.
// Samples arrive whole and are cut afterwards, so `samples_at_once` bounds the memory they take.
absl::StatusOr<checks::Results> Measure(const Ask& ask, const std::vector<const Job*>& jobs,
                                        size_t samples_at_once = SIZE_MAX);

// Cells as a message, each cut to a length that a report can show.
v1::Row ToSampleRow(const std::vector<records::Cell>& cells);

}  // namespace wapgate::backends
