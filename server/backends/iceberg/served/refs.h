// A batch's branches and tags: their names, opening them, and removing them.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

inline constexpr char kWapEnabled[] = "write.wap.enabled";

// The tags that keep snapshots from expiring: the one that the writer built on and its own, and
// after a publication those of `main` before and after it, which a rollback needs.
inline constexpr char kBaseSuffix[] = "_base";
inline constexpr char kAuditedSuffix[] = "_audited";
inline constexpr char kUndoSuffix[] = "_undo";
inline constexpr char kServedSuffix[] = "_served";
inline std::string BaseTag(const BatchRecord& batch) { return batch.batch.branch() + kBaseSuffix; }
inline std::string AuditedTag(const BatchRecord& batch) {
  return batch.batch.branch() + kAuditedSuffix;
}
inline std::string UndoTag(const BatchRecord& batch) { return batch.batch.branch() + kUndoSuffix; }
inline std::string ServedTag(const BatchRecord& batch) {
  return batch.batch.branch() + kServedSuffix;
}

// Where the gate last left `main`. If that were a table's only ref, expiry would delete the files
// that an expired snapshot has added off `main` or removed on it, without asking whether they are
// served. After a replay or a rollback they are.
inline constexpr char kLatestTag[] = "wapgate_latest";

// Neither expires, whatever the table's own settings say.
Ref LastingTag(int64_t snapshot);
Ref LastingBranch(int64_t snapshot);

absl::Status SetTag(Catalog& catalog, Table& table, const std::string& name, int64_t snapshot);

// Starts the batch's branch at `main` on each table, and notes that in `branch`.
absl::Status OpenBranches(LakeCall& call, const BatchRecord& batch, Tables& tables, Branch& branch);

// Removes all of the batch's branches and tags, except for undo data that is still kept.
absl::Status DropRefs(LakeCall& call, const BatchRecord& batch, const Branch& branch);

}  // namespace wapgate::iceberg
