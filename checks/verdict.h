// From an audit's results to its verdict, and what an override waives.
#pragma once

#include <map>

#include "wapgate/v1/batch.pb.h"

namespace wapgate::checks {

using Results = std::vector<v1::CheckResult>;

// The failures that an override or an approval lets pass: those that its giver could see, and none
// that is worse.
class Waiver {
 public:
  void Add(const v1::CheckResult& result);
  bool Covers(const v1::CheckResult& result) const;

 private:
  std::map<std::pair<std::string, std::string>, v1::CheckResult> waived_;  // by table and name
};

// The first result that blocks and is not waived; null if there is none.
const v1::CheckResult* FirstBlocker(const v1::Audit& audit, const Waiver& waiver);

// Whether whoever has seen the failures of `seen` has seen those of `audit`.
bool FailsNoWorse(const v1::Audit& audit, const v1::Audit& seen);

// The audit's result for the same check; null if it has none.
const v1::CheckResult* FindResult(const v1::Audit& audit, const v1::CheckResult& like);

// By table and stage, with the gate's rules before the contract's checks.
void SortResults(const v1::Contract& contract, v1::Audit& audit);

}  // namespace wapgate::checks
