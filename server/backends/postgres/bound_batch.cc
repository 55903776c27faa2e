#include "server/backends/postgres/bound_batch.h"

#include "server/records/db/lock_waits.h"

namespace wapgate::postgres {

absl::StatusOr<bool> DropIfUnused(const BoundBatch& work, const Names& keep) {
  const auto dump = work.dumps.UnlessDumping(work.db, work.batch.id, records::kMoment, [&] {
    return WithSavepoint(work.db, [&] { return work.staging().DropAllBut(work.db, keep); });
  });
  if (records::IsLockTimeout(dump.status())) return false;
  RETURN_IF_ERROR(dump.status());
  return *dump == 0;
}

}  // namespace wapgate::postgres
