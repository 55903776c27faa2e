// Who could still see a swapped-in table as it was before its rows arrived.
#pragma once

#include "server/backends/postgres/database.h"

namespace wapgate::postgres {

// Waits until no other session's snapshot is older than the batch's staged rows, or than the
// dataset's last publication or rollback. Returns 0, or a process that outlasted `patience`.
absl::StatusOr<int64_t> AwaitOlderSnapshots(Connection& db, const std::string& dataset,
                                            int64_t batch, absl::Duration patience);

}  // namespace wapgate::postgres
