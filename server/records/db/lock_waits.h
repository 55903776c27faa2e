// How long the gate waits for a lock. Unless one of these says otherwise: Connection::lock_wait.
#pragma once

#include "server/records/db/connection.h"

namespace wapgate::records {

// Whoever needs a conflicting lock queues behind a request that waits. So a request that would keep
// the user's sessions out waits no longer than this at a time.
inline constexpr absl::Duration kMoment = absl::Milliseconds(250);

// The statement that sets the limit of each wait, to the end of the transaction.
std::string LimitLockWaits(absl::Duration limit);

bool IsLockTimeout(const absl::Status& status);

// Runs a query that locks rows of the gate's own records. Their holder may be publishing a large
// batch, and its own waits are bounded, so this waits far longer.
absl::StatusOr<Rows> QueueForRows(Connection& db, const Statement& sql,
                                  const std::vector<Param>& params);

// The same, and then reads what the lock's last holder has committed. Returns the rows of each.
absl::StatusOr<std::vector<Rows>> QueueAndRead(Connection& db,
                                               const std::vector<Request>& lock_and_reads);

// Runs `body` in a savepoint, with waits of kMoment. If a lock does not come, this undoes the body,
// lets the others through, and runs it again, until `patience` has passed since the first failure.
absl::Status InShortTries(Connection& db, absl::Duration patience,
                          const std::function<absl::Status()>& body);

}  // namespace wapgate::records
