// The log's entry for `wapgate check`.
#pragma once

#include "server/gate/gate.h"

namespace wapgate::gate {

// Logs how a trial has ended, also if its caller has gone. The event's dataset is empty if
// the contract cannot be read. Neither an answer nor an error may be given unless this succeeds.
absl::Status LogTrial(const Call& call, const v1::Trial& trial,
                      const absl::StatusOr<v1::CheckContractResponse>& outcome);

}  // namespace wapgate::gate
