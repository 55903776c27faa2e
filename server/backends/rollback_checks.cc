#include "server/backends/rollback_checks.h"

#include <algorithm>

#include "checks/contract/settings.h"
#include "checks/kinds/traits.h"
#include "common/error.h"
#include "common/masking.h"

namespace wapgate::backends {

bool JudgesServedRows(const v1::Check& check) {
  const checks::Traits traits = checks::TraitsOf(checks::KindOf(check));
  return check.on_fail() != v1::ON_FAIL_WARN && traits.judges != checks::Judges::kBatch &&
         traits.judges != checks::Judges::kBatchInAnyScope &&
         (!traits.is_measure() || check.scope() == v1::SCOPE_RESULT);
}

bool RestoredRowsCanClash(const v1::Check& check, const v1::Table& table) {
  return check.has_unique() && check.on_fail() != v1::ON_FAIL_WARN &&
         table.mode() != v1::MODE_APPEND && checks::ComparesWithServedKeys(check, table);
}

bool CanBreakByLoss(const checks::Probe& probe) {
  if (probe.reads.names_served) return false;
  // Rows of other days were never meant to pass it. An orphan or a repeat is one on any day.
  const bool judges_keys = checks::Contains({"relationships", "unique"}, probe.blank.kind());
  if (probe.reads.names_as_of && !judges_keys) return false;
  return checks::TraitsOf(probe.blank.kind()).is_measure() || probe.reads.other_rows ||
         std::ranges::any_of(probe.reads.fragments, [](const checks::Fragment& fragment) {
           return !fragment.alone.empty();
         });
}

absl::Status CannotRun(const std::string& dataset, const std::string& table,
                       const std::string& check, const std::string& why) {
  return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
               "check {}.{} of '{}' cannot be run on the rows that would stay served ({}); mend "
               "or remove that check first",
               table, check, dataset, OrMask(why));
}

absl::Status WouldBreakCheck(const std::string& dataset, const v1::CheckResult& after) {
  return Error(
      v1::ERROR_REASON_ROLLBACK_REFUSED,
      "the rows that would be served then would break check {}.{} of '{}' ({}); roll back the "
      "batches that depend on this one first, or publish a corrected batch",
      after.table(), after.name(), dataset, OrMask(after.message()));
}

}  // namespace wapgate::backends
