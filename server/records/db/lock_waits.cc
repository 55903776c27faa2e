#include "server/records/db/lock_waits.h"

#include <absl/time/clock.h>

#include "server/records/db/pool.h"

namespace wapgate::records {
namespace {

constexpr int kWaitsForOwnRows = 20;

}  // namespace

std::string LimitLockWaits(absl::Duration limit) {
  return fmt::format("SET LOCAL lock_timeout = {};",
                     std::clamp<int64_t>(absl::ToInt64Milliseconds(limit), 1, INT32_MAX));
}

bool IsLockTimeout(const absl::Status& status) { return SqlState(status) == "55P03"; }

absl::StatusOr<Rows> QueueForRows(Connection& db, const Statement& sql,
                                  const std::vector<Param>& params) {
  ASSIGN_OR_RETURN(std::vector<Rows> rows, QueueAndRead(db, {{sql, params}}));
  return std::move(rows[0]);
}

absl::StatusOr<std::vector<Rows>> QueueAndRead(Connection& db,
                                               const std::vector<Request>& lock_and_reads) {
  db.Defer(LimitLockWaits(kWaitsForOwnRows * db.lock_wait()));
  ASSIGN_OR_RETURN(std::vector<Rows> rows, db.QueryAll(lock_and_reads));
  db.Defer(LimitLockWaits(db.lock_wait()));
  return rows;
}

absl::Status InShortTries(Connection& db, absl::Duration patience,
                          const std::function<absl::Status()>& body) {
  absl::Time deadline = absl::InfiniteFuture();
  while (true) {
    absl::Status status = WithSavepoint(db, [&] {
      db.Defer(LimitLockWaits(kMoment));
      RETURN_IF_ERROR(body());
      db.Defer(LimitLockWaits(db.lock_wait()));
      return absl::OkStatus();
    });
    deadline = std::min(deadline, absl::Now() + patience);
    if (!IsLockTimeout(status) || absl::Now() >= deadline) return status;
    absl::SleepFor(kMoment);
  }
}

}  // namespace wapgate::records
