// What dropping and renaming a dataset share with applying contracts.
#pragma once

#include "server/gate/guards.h"

namespace wapgate::gate {

// Empty if no contract was ever stored under that name. A dropped dataset has its last one.
absl::StatusOr<std::optional<v1::StoredContract>> FindContract(Connection& db,
                                                               const std::string& dataset);

// The contract's `renamed_from`, if applying it would rename that dataset; otherwise empty. Errors
// are for Locate.
absl::StatusOr<std::string> PendingRename(Connection& db, const v1::Contract& contract);

// BUSY while a lake has not settled a publication or a rollback that concerns the dataset.
absl::Status RequireSettled(Connection& db, const std::string& dataset);

}  // namespace wapgate::gate
