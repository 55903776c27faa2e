// Keeps a rollback from breaking a check of the rows that stay served.
#pragma once

#include <deque>

#include "server/backends/postgres/audit/probe_runner.h"
#include "server/backends/postgres/audit/subjects.h"
#include "server/backends/postgres/walls/neighbours.h"

namespace wapgate::postgres {

// It watches other datasets' `relationships` to the tables that are undone, and its own dataset's.
// If later publications stay, the dataset comes to a state that no audit has seen, and it watches
// its other checks too. All within the rollback's transaction, with the dataset locked.
class RollbackGuard {
 public:
  RollbackGuard(Connection& db, const BatchRecord& batch, absl::Duration timeout)
      : db_(db), batch_(batch), runner_(db, timeout) {}

  // Notes what offends before the rollback, which is not its doing.
  absl::Status Before();
  // ROLLBACK_REFUSED, with the check's name, if the rollback has made one fail or fail further.
  absl::Status After();

 private:
  struct Watched {
    std::string dataset;
    ProbeRunner::Job job;
    v1::CheckResult before;
    std::string offenders;  // a table of those before, for a check that judges each row
  };

  absl::Status WatchOwnChecks(const v1::Contract& contract, bool all);
  absl::Status WatchChildren(const v1::StoredContract& stored);
  absl::Status Watch(const std::string& dataset, const v1::Check& check,
                     const checks::Subject& subject, const checks::CheckContext& context);
  absl::StatusOr<bool> IsWorse(const Watched& watched, const v1::CheckResult& after);

  Connection& db_;
  const BatchRecord& batch_;
  ProbeRunner runner_;
  std::vector<v1::StoredContract> contracts_;
  NeighbourWalls walls_;
  std::deque<checks::Subject> subjects_;
  std::vector<Watched> watched_;
};

}  // namespace wapgate::postgres
