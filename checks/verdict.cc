#include "checks/verdict.h"

#include <algorithm>
#include <map>

#include "checks/exact_number.h"
#include "checks/kinds/traits.h"
#include "checks/offender_digest.h"
#include "checks/rules.h"
#include "common/digest.h"
#include "common/masking.h"

namespace wapgate::checks {
namespace {

class ReportOrder {
 public:
  explicit ReportOrder(const v1::Contract& contract) {
    for (const v1::Table& table : contract.tables()) {
      tables_.emplace(table.name(), tables_.size());
      for (const auto* list : {&table.input().checks(), &table.checks()}) {
        for (const v1::Check& check : *list)
          checks_.emplace(table.name() + "." + check.name(), checks_.size() + 1);
      }
    }
  }

  std::tuple<size_t, int, size_t> Of(const v1::CheckResult& result) {
    return {tables_[result.table()], result.stage(), checks_[result.table() + "." + result.name()]};
  }

 private:
  std::map<std::string, size_t> tables_;
  std::map<std::string, size_t> checks_;
};

// Whether a measure is beyond its bounds by no more than `waived` was, and on the same side.
bool IsNoFurtherOut(const v1::CheckResult& now, const v1::CheckResult& waived) {
  // Of a sensitive value only a digest is kept, so it must be the same.
  if (!now.observed_digest().empty() || !waived.observed_digest().empty()) {
    const auto digest = [](const v1::CheckResult& result) {
      return result.observed_digest().empty() ? Digest::Of(result.observed())
                                              : result.observed_digest();
    };
    return digest(now) == digest(waived);
  }
  if (now.observed() == waived.observed()) return true;
  const auto value = ExactNumber::Parse(now.observed());
  const auto seen = ExactNumber::Parse(waived.observed());
  const auto min = ExactNumber::Parse(now.min());
  const auto max = ExactNumber::Parse(now.max());
  if (!value || !seen) return false;
  return (min && *seen <= *value && *value < *min) || (max && *max < *value && *value <= *seen);
}

// Whether the sample of `now` shows nothing but what that of `waived` showed.
bool ShowsNothingNew(const v1::CheckResult& now, const v1::CheckResult& waived) {
  return std::ranges::all_of(now.sample().rows(), [&](const v1::Row& row) {
    const auto is_masked = [](const v1::Value& value) { return value.text_value() == kMask; };
    return std::ranges::none_of(row.values(), is_masked) &&
           std::ranges::any_of(waived.sample().rows(), [&](const v1::Row& seen) {
             return seen.SerializeAsString() == row.SerializeAsString();
           });
  });
}

}  // namespace

void Waiver::Add(const v1::CheckResult& result) {
  waived_[{result.table(), result.name()}] = result;
}

bool Waiver::Covers(const v1::CheckResult& result) const {
  const auto found = waived_.find({result.table(), result.name()});
  if (found == waived_.end()) return false;
  const v1::CheckResult& waived = found->second;
  if (result.status() != waived.status() || result.failures() > waived.failures()) return false;
  if (TraitsOf(result.kind()).is_measure() && !IsNoFurtherOut(result, waived)) return false;
  const std::string& now = result.offenders_digest();
  const std::string& seen = waived.offenders_digest();
  if (now.empty()) return true;  // Nothing offends but a number.
  if (!seen.empty() && seen != kUnknownOffenders && now != kUnknownOffenders)
    return AreAmong(now, seen);
  // Only samples that show every offender can then tell.
  return waived.failures() <= waived.sample().rows_size() && ShowsNothingNew(result, waived);
}

const v1::CheckResult* FirstBlocker(const v1::Audit& audit, const Waiver& waiver) {
  for (const v1::CheckResult& result : audit.results()) {
    if (Blocks(result) && !waiver.Covers(result)) return &result;
  }
  return nullptr;
}

bool FailsNoWorse(const v1::Audit& audit, const v1::Audit& seen) {
  Waiver waiver;
  for (const v1::CheckResult& result : seen.results()) {
    if (HoldsBack(result)) waiver.Add(result);
  }
  return std::ranges::all_of(audit.results(), [&](const v1::CheckResult& result) {
    return !HoldsBack(result) || waiver.Covers(result);
  });
}

const v1::CheckResult* FindResult(const v1::Audit& audit, const v1::CheckResult& like) {
  for (const v1::CheckResult& result : audit.results()) {
    if (result.table() == like.table() && result.name() == like.name()) return &result;
  }
  return nullptr;
}

void SortResults(const v1::Contract& contract, v1::Audit& audit) {
  ReportOrder order(contract);
  std::stable_sort(audit.mutable_results()->pointer_begin(), audit.mutable_results()->pointer_end(),
                   [&](const auto* a, const auto* b) { return order.Of(*a) < order.Of(*b); });
}

}  // namespace wapgate::checks
