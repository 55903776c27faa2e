// Fetches the batches that a page's charts show beside the current one.
#pragma once

#include <cstddef>
#include <vector>

#include "client/cpp/client.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

// The most batches in a chart, the one that is shown included.
inline constexpr size_t kHistoryLength = 30;

// The latest audited batches that precede `shown` by `as_of`, oldest first, with all their results.
// None if `shown` has no measure.
absl::StatusOr<std::vector<v1::Batch>> FetchEarlierBatches(client::Client& client,
                                                           const v1::Batch& shown);

}  // namespace wapgate::reports
