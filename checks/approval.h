// When a contract asks for approval.
#pragma once

#include "wapgate/v1/batch.pb.h"

namespace wapgate::checks {

// Whether it has `approval: required`, or a check with `on_fail: review`.
bool MayAskForApproval(const v1::Contract& contract);

// Why this contract has the audited batch wait, if it does.
v1::ApprovalCause ApprovalCauseOf(const v1::Contract& contract, const v1::Audit& audit);

}  // namespace wapgate::checks
