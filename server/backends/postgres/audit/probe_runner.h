// Runs probes: each query read-only, as one statement, under a time limit.
#pragma once

#include "checks/plan.h"
#include "checks/verdict.h"
#include "server/backends/postgres/database.h"

namespace wapgate::postgres {

// From here on, building a unique index is a faster proof than grouping, and worth a connection.
inline constexpr int64_t kManyRows = 50'000;

class ProbeRunner {
 public:
  ProbeRunner(Connection& db, absl::Duration timeout) : db_(db), timeout_(timeout) {}

  struct Job {
    checks::Probe probe;
    const checks::Subject* subject;
    int64_t rows = 0;  // exactly how many the subject has, or 0 if that is not known
    // If set, it is told the rows of each group under `group_by`.
    std::function<void(const std::string& group, int64_t rows)> count_group;
  };

  // One result for each job. A check's own error is in its result; the status is for a lost
  // database or a cancelled call. With a pool, large scans run beside index builds on a second
  // connection, so all that the probes read must be committed.
  absl::StatusOr<checks::Results> Run(std::vector<Job> jobs, Pool* pool = nullptr);

  // Has PostgreSQL plan, but not run, all of a probe's SQL. Errors are for Locate.
  absl::Status Try(const checks::Probe& probe);
  // The same for the comparisons that publishing the subject in its mode makes.
  absl::Status TryMode(const checks::Subject& subject);

  // Runs one query in the same way. Its own error is for IsCheckError.
  absl::StatusOr<Rows> Read(const std::string& sql, const std::vector<Param>& params = {});

  // Runs `body`, which may write, under the time limit; undone if it fails.
  absl::Status Limited(const std::function<absl::Status()>& body);

  // Whether a query failed by its own fault.
  bool IsCheckError(const absl::Status& status) const;

 private:
  using Answers = std::vector<absl::StatusOr<std::vector<checks::Answer>>>;

  absl::StatusOr<Answers> Ask(const std::vector<std::string>& queries);
  absl::StatusOr<checks::Results> Measure(const std::vector<Job*>& jobs);
  absl::StatusOr<v1::CheckResult> MeasureGroups(const Job& job);
  absl::Status ProveDistinct(Job& job);
  absl::Status Sample(const Job& job, v1::CheckResult& result);
  std::string TimeLimit() const;

  Connection& db_;
  const absl::Duration timeout_;
};

// Cells as a message, each cut to a length that a report can show.
v1::Row ToSampleRow(const std::vector<Cell>& cells);

}  // namespace wapgate::postgres
