// Fetches the newest batches, across as many pages as it takes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/cpp/client.h"

namespace wapgate::cli {

// The most items that one call of a list asks for.
inline constexpr int64_t kListPage = 500;

// The newest `limit` batches. The page token is set if there are more.
absl::StatusOr<v1::ListBatchesResponse> NewestBatches(client::Client& client,
                                                      const std::string& dataset,
                                                      v1::BatchState state, int64_t limit);

// std::nullopt if the dataset has no batch yet.
absl::StatusOr<std::optional<v1::Batch>> LatestBatch(client::Client& client,
                                                     const std::string& dataset);

}  // namespace wapgate::cli
