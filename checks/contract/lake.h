// The parts of a contract that cannot work in a lake.
#pragma once

#include "common/status.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::checks {

// Errors are for Locate.
absl::Status RequireFitForLake(const v1::Contract& contract);

}  // namespace wapgate::checks
