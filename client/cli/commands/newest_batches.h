// Fetches a dataset's newest batches, across as many pages as it takes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/cpp/client.h"

namespace wapgate::cli {

// The line that follows a list that --limit has cut short.
std::string RaiseLimit(const auto& list) {
  return list.next_page_token().empty() ? "" : "There are more: raise --limit.\n";
}

// The newest `limit` batches. The page token is set if there are more.
absl::StatusOr<v1::ListBatchesResponse> NewestBatches(client::Client& client,
                                                      const std::string& dataset,
                                                      v1::BatchState state, int64_t limit);

// std::nullopt if the dataset has no batch yet.
absl::StatusOr<std::optional<v1::Batch>> LatestBatch(client::Client& client,
                                                     const std::string& dataset);

}  // namespace wapgate::cli
