// Runs probes: each query read-only, as one statement, under a time limit.
#pragma once

#include "server/backends/measure.h"
#include "server/backends/postgres/database.h"

namespace wapgate::postgres {

// From here on, building a unique index is a faster proof than grouping, and worth a connection.
inline constexpr int64_t kManyRows = 50'000;

// Whether rows that repeat none of `keys` cannot repeat `columns`.
bool ImpliesUnique(const std::vector<Names>& keys, const Names& columns);

class ProbeRunner {
 public:
  // It takes the caller's word that no row repeats one of `unique_keys`, nor shares it with a
  // served row.
  ProbeRunner(Connection& db, absl::Duration timeout, std::vector<Names> unique_keys = {})
      : db_(db), timeout_(timeout), unique_keys_(std::move(unique_keys)) {}

  using Job = backends::Job;

  // One result for each job. A check's own error is in its result; the status is for a lost
  // database or a cancelled call. With a pool, large scans run beside index builds on a second
  // connection, so all that the probes read must be committed.
  absl::StatusOr<checks::Results> Run(std::vector<Job> jobs, Pool* pool = nullptr);

  // Has PostgreSQL plan, but not run, all of a probe's SQL. Errors are for Locate.
  absl::Status Try(const checks::Probe& probe, const checks::Subject& subject);
  // The same for the comparisons that publishing the subject in its mode makes.
  absl::Status TryMode(const checks::Subject& subject);

  // Runs one query in the same way. Its own error is for IsCheckError.
  absl::StatusOr<Rows> Read(const std::string& sql, const std::vector<Param>& params = {});

  // Asks through Read. It refers to this runner.
  backends::Ask Asker();

  // Runs `body`, which may write, under the time limit; undone if it fails.
  absl::Status Limited(const std::function<absl::Status()>& body);

  // Whether a query failed by its own fault.
  bool IsCheckError(const absl::Status& status) const;

  // `status`, in plain words if it says that a read-only query tried to write.
  static absl::Status BlameWrite(const absl::Status& status);

 private:
  absl::Status TryQuery(const std::string& query, const checks::Subject& subject);
  absl::StatusOr<checks::Results> Measure(const std::vector<Job*>& jobs);
  absl::Status ProveDistinct(Job& job);
  std::string TimeLimit() const;

  Connection& db_;
  const absl::Duration timeout_;
  const std::vector<Names> unique_keys_;
};

}  // namespace wapgate::postgres
