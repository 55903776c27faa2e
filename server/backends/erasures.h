// The optional part of the seam for `wapgate erase`.
#pragma once

#include <set>
#include <vector>

#include "server/backends/backend.h"

namespace wapgate::backends {

// What the life cycle must still do. Each set has the numbers of batches.
struct Erased {
  std::set<int64_t> changed;  // They have lost staged rows, and all that an audit made of them.
  std::set<int64_t> unclear;  // Any of their rows could match, so all must go.
};

// For a Backend that keeps rows, or values of them, outside the reports.
struct Erasures {
  virtual ~Erasures() = default;

  // Removes the matching rows of `batches`, which are locked, and stores what that changes in their
  // records. Adds to the counts and the words in `response`. The contract may have ended, or moved
  // to another back end.
  virtual absl::StatusOr<Erased> Erase(const Session& session, const v1::StoredContract& contract,
                                       const v1::EraseRequest& request,
                                       const std::vector<BatchRecord>& batches,
                                       v1::EraseResponse& response) const = 0;
};

}  // namespace wapgate::backends
