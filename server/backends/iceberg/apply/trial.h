// Has Trino plan a contract's checks, before any of its tables is created or changed.
#pragma once

#include "server/backends/iceberg/apply/targets.h"

namespace wapgate::iceberg {

// One target for each of the contract's tables. Errors are for checks::Locate.
absl::Status TryContract(LakeCall& call, const v1::Contract& contract,
                         const std::vector<Target>& targets);

}  // namespace wapgate::iceberg
