// Lets a trial treat earlier trials as the dataset's published batches.
#pragma once

#include <vector>

#include "server/records/batches.h"

namespace wapgate::gate {

class TrialHistory {
 public:
  // Gives `trial` a dataset of its own, whose history lasts until the transaction is undone.
  static absl::StatusOr<TrialHistory> Begin(records::Connection& db, const v1::Replay& replay,
                                            records::BatchRecord& trial);

  // Adds to the trial's audit what `repeat` and `loss` would find, had the earlier rows been
  // served.
  void JudgeRules(const v1::Contract& contract, records::BatchRecord& trial) const;

  // For CheckContractResponse.memory.
  std::string MemoryOf(const records::BatchRecord& trial) const;

 private:
  std::string name_;
  std::vector<records::TrialMemory> earlier_;
};

}  // namespace wapgate::gate
