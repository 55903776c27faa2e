#include "server/backends/postgres/bound_batch.h"

#include "server/records/db/lock_waits.h"

namespace wapgate::postgres {

absl::StatusOr<bool> DropIfUnused(const BoundBatch& work, const Names& keep) {
  ASSIGN_OR_RETURN(const int64_t dump, work.dumps.Await(work.db, work.batch.id, records::kMoment));
  if (dump != 0) return false;
  const absl::Status dropped =
      WithSavepoint(work.db, [&] { return work.staging().DropAllBut(work.db, keep); });
  if (records::IsLockTimeout(dropped)) return false;
  RETURN_IF_ERROR(dropped);
  work.dumps.GuardCommit(work.db, work.batch.id);
  return true;
}

}  // namespace wapgate::postgres
