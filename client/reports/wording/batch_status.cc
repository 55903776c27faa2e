#include "client/reports/wording/batch_status.h"

#include <algorithm>

#include "checks/rules.h"
#include "client/reports/wording/words.h"

namespace wapgate::reports {

int64_t CountResults(const v1::Batch& batch, v1::CheckStatus status) {
  const auto& results = batch.audit().results();
  return std::count_if(results.begin(), results.end(),
                       [&](const v1::CheckResult& result) { return result.status() == status; });
}

int64_t CountParts(const v1::Batch& batch, v1::PartState state) {
  return std::count_if(batch.parts().begin(), batch.parts().end(),
                       [&](const v1::Part& part) { return part.state() == state; });
}

int64_t QuarantinedRows(const v1::Batch& batch) {
  int64_t rows = 0;
  for (const v1::AuditedTable& table : batch.audit().tables()) rows += table.rows_quarantined();
  return rows;
}

bool IsServed(const v1::Batch& batch) {
  return batch.has_publication() && !batch.publication().has_rolled_back_at() &&
         batch.state() != v1::BATCH_STATE_ROLLED_BACK;
}

bool IsPending(const v1::Batch& batch) {
  return batch.state() == v1::BATCH_STATE_STAGING || batch.state() == v1::BATCH_STATE_PASSED ||
         batch.state() == v1::BATCH_STATE_WAITING || batch.state() == v1::BATCH_STATE_REJECTED;
}

std::string WaitsBecause(const v1::Batch& batch) {
  if (const int64_t count = std::ranges::count_if(batch.audit().results(), checks::AsksForReview))
    return Count(count, "check") + (count == 1 ? " asks" : " ask") + " for a review";
  if (!checks::NeedsApproval(batch.audit())) return "";
  return batch.audit().approval_cause() == v1::APPROVAL_CAUSE_EARLIER_CONTRACT
             ? "an earlier version of the contract asked for it"
             : "the contract requires it";
}

std::string StatusWord(const v1::CheckResult& result) {
  if (checks::AsksForReview(result)) return "review";
  return EnumWord(v1::CheckStatus_Name(result.status()), "CHECK_STATUS_");
}

bool HasOpenSchema(const v1::Batch& batch) {
  return !batch.writer_schema().empty() && IsPending(batch);
}

}  // namespace wapgate::reports
