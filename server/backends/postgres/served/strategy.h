// A way to make a batch's audited rows the served ones.
#pragma once

#include "server/backends/postgres/bound_batch.h"
#include "server/backends/postgres/served/outgoing_table.h"

namespace wapgate::postgres {

// For one use, within a savepoint. Either step may fail with SWAP_REFUSED, if this way is not safe
// or not possible now, or with a Refusal of the rows. The savepoint must then be rolled back.
class Strategy {
 public:
  virtual ~Strategy() = default;

  // The slow work that needs no lock on the dataset, and keeps none on a served table.
  virtual absl::Status Prepare() = 0;

  // Changes the served tables. The dataset is locked, and the caller should commit soon after.
  virtual absl::StatusOr<records::Publication> Commit() = 0;
};

}  // namespace wapgate::postgres
