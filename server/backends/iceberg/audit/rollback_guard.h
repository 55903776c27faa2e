// Keeps a rollback from breaking a check of the rows that stay served in a lake.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// ROLLBACK_REFUSED if a check would fail, or fail further, once the tables that `undone` wrote are
// at their bases. Those are the `relationships` in the lake, and if later changes stay, the
// dataset's other checks too. The last two arguments are as for RequireNoNewOrphans.
absl::Status GuardRollback(LakeCall& call, const BatchRecord& batch, const Branch& undone,
                           bool is_latest, const std::map<std::string, std::string>& unstaged = {});

}  // namespace wapgate::iceberg
