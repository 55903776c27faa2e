// The log's entry for `wapgate check`.
#pragma once

#include "server/gate/gate.h"

namespace wapgate::gate {

// Logs how a trial has ended, also if its caller has gone. Does nothing for a contract that names
// no dataset. An answer must not be given unless this succeeds.
absl::Status LogTrial(const Call& call, const v1::Trial& trial,
                      const absl::StatusOr<v1::CheckContractResponse>& outcome);

}  // namespace wapgate::gate
