// Prunes the records that `keep_records` no longer keeps, in the background.
#pragma once

#include "server/gate/gate.h"

namespace wapgate::gate {

// Not thread-safe. Every replica has one; they share the work through the database.
class Pruner {
 public:
  Pruner(records::Pool& pool, absl::Duration interval) : pool_(pool), interval_(interval) {}

  // Does the work that is due, for a few seconds at most. Returns whether some is left.
  absl::StatusOr<bool> Work(const records::Cancelled& cancelled);

 private:
  absl::Status PruneRecords(const records::Cancelled& cancelled, absl::Time deadline);

  records::Pool& pool_;
  const absl::Duration interval_;
  absl::Time next_pruning_ = absl::InfinitePast();
};

}  // namespace wapgate::gate
