// What other calls need of Diff.
#pragma once

#include <string>

#include "server/gate/guards.h"

namespace wapgate::gate {

// DiffResponse.digest for an unpublished batch and a complete audit of it, which need not be on
// record. Under the dataset's lock, it is of what publishing will change.
absl::StatusOr<std::string> DiffDigest(const Call& call, Connection& db,
                                       const v1::StoredContract& contract, const BatchRecord& batch,
                                       const records::Audit& audit);

// Fails as Rollback would, and changes nothing. It is defined beside Rollback.
absl::Status RehearseRollback(const Call& call, const v1::DiffRequest& request);

}  // namespace wapgate::gate
