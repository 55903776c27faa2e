// Tells the files in which a writer delivered rows from those in which it only carried served rows
// along, as a delete or a compaction does.
#pragma once

#include "server/backends/iceberg/audit/file_changes.h"

namespace wapgate::iceberg {

// `chain` is a branch's commits, newest first, and `whole` is what they changed together. Files
// that are still there at its end come as one entry, if they can be listed. None if there are too
// many entries for one query.
absl::StatusOr<std::vector<NewFiles>> FindDeliveries(const Trino& trino, const Table& table,
                                                     v1::Mode mode,
                                                     const std::vector<int64_t>& chain,
                                                     const FileChanges& whole);

}  // namespace wapgate::iceberg
