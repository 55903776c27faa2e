// Fetches the batches that a page's charts show.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/cpp/client.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

struct MeasuredBatches {
  std::vector<v1::Batch> batches;  // An entry for each audit, oldest first by `as_of`.
  bool has_earlier = false;        // The span has more than the limit.
};

// The latest `limit` audits of batches in the span, with their measures. A renamed check has
// the name that it has in the newest contract among them.
absl::StatusOr<MeasuredBatches> FetchMeasures(client::Client& client, const std::string& dataset,
                                              const v1::TimeSpan& span, int64_t limit);

// The latest that precede `shown`, enough for its charts. None if `shown` has no measure.
absl::StatusOr<std::vector<v1::Batch>> FetchEarlierBatches(client::Client& client,
                                                           const v1::Batch& shown);

}  // namespace wapgate::reports
