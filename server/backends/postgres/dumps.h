// Keeps the gate out of pg_dump's way. pg_dump lists tables in its snapshot, and only then locks
// them by name, so it fails or misreads if one is dropped or swapped in between.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "server/backends/postgres/database.h"

namespace wapgate::postgres {

// Thread-safe. What it remembers only spares waits.
class Dumps {
 public:
  static constexpr int64_t kServedTables = 0;

  // A process that may be dumping the tables of `batch`, and has not ended within `patience`; or 0.
  absl::StatusOr<int64_t> Await(Connection& db, int64_t batch, absl::Duration patience);

  // Awaits, and unless that finds a process, runs `change`, which drops or renames those tables. A
  // dump may start at any time, so the database looks again as it commits. If it finds one then,
  // the pool runs the whole transaction anew, or for an upload answers BUSY.
  absl::StatusOr<int64_t> UnlessDumping(Connection& db, int64_t batch, absl::Duration patience,
                                        const std::function<absl::Status()>& change);

 private:
  struct Sighting {
    int64_t last_batch;  // Later ones are not in its snapshot.
    absl::Time since;
  };

  std::mutex mutex_;
  std::map<std::string, Sighting> seen_;  // by transaction
};

}  // namespace wapgate::postgres
