// The queue of batches that hold something to drop. Any replica may work on it.
#pragma once

#include <optional>

#include "server/records/db/connection.h"

namespace wapgate::records {

enum class Sweeps { kStagedRows, kQuarantineToo };

struct Sweep {
  int64_t batch = 0;
  Sweeps what = Sweeps::kStagedRows;
};

absl::Status ScheduleSweep(Connection& db, int64_t batch, Sweeps what,
                           absl::Duration after = absl::ZeroDuration());

// Takes a sweep that is due off the queue, and locks its batch. Passes over batches in use, and
// those of other back ends if one is named.
absl::StatusOr<std::optional<Sweep>> TakeSweep(Connection& db, const std::string& backend);

absl::Status ForgetQuarantine(Connection& db, int64_t batch);

// Locks an unpublished batch whose retention has ended. Passes over batches in use.
absl::StatusOr<std::optional<int64_t>> LockExpiredBatch(Connection& db);

}  // namespace wapgate::records
