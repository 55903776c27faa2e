// Finds the checks that blocked a batch, and that were then changed instead of passed.
#pragma once

#include <functional>
#include <vector>

#include "common/status.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::checks {

struct PastAudit {
  uint32_t attempt = 0;
  v1::Audit audit;
};

// Reads one version of the dataset's contract. What it returns stays valid.
using Versions = std::function<absl::StatusOr<const v1::StoredContract*>(uint32_t version)>;

// `audits` are all of one batch, oldest first. The answer is for the last of them.
absl::StatusOr<std::vector<v1::ChangedCheck>> ChangedChecks(const std::vector<PastAudit>& audits,
                                                            const Versions& versions);

}  // namespace wapgate::checks
