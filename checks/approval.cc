#include "checks/approval.h"

#include <algorithm>

#include "checks/rules.h"

namespace wapgate::checks {

bool MayAskForApproval(const v1::Contract& contract) {
  const auto reviews = [](const v1::Check& check) { return check.on_fail() == v1::ON_FAIL_REVIEW; };
  return contract.approval() == v1::APPROVAL_REQUIRED ||
         std::ranges::any_of(contract.tables(), [&](const v1::Table& table) {
           return std::ranges::any_of(table.checks(), reviews) ||
                  std::ranges::any_of(table.input().checks(), reviews);
         });
}

v1::ApprovalCause ApprovalCauseOf(const v1::Contract& contract, const v1::Audit& audit) {
  if (contract.approval() == v1::APPROVAL_REQUIRED) return v1::APPROVAL_CAUSE_CONTRACT;
  return std::ranges::any_of(audit.results(), AsksForReview) ? v1::APPROVAL_CAUSE_CHECK
                                                             : v1::APPROVAL_CAUSE_UNSPECIFIED;
}

}  // namespace wapgate::checks
