// The materialized views that a contract has refreshed with each publication and rollback.
#pragma once

#include "server/backends/postgres/database.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::postgres {

class Refresh {
 public:
  // A view should show its new rows to the same snapshots as the tables under it do.
  enum class Like { kCopy, kSwap };

  // Waits for any other dataset that is refreshing one of them, whose rows this refresh must see.
  // So call it before the served tables are locked.
  static absl::StatusOr<Refresh> Queue(Connection& db, const v1::Contract& contract, Like like);

  bool empty() const { return statements_.empty(); }
  // Statements that take the exclusive locks which Run needs, and change nothing.
  const Names& locks() const { return locks_; }

  // Each view after those that it reads. If one cannot be made of the rows, that is a Refusal.
  absl::Status Run(Connection& db) const;

 private:
  std::string table_;  // the one to blame
  Names locks_;
  std::vector<std::pair<std::string, std::string>> statements_;  // each with its view
};

// Refuses a view that the gate could not refresh, and adds to `advice`. Errors are for Locate.
absl::Status RequireRefreshable(Connection& db, const v1::Contract& contract, Names& advice);

}  // namespace wapgate::postgres
