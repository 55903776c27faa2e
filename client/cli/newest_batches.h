// Fetches the start of a list, such as the newest batches, across as many pages as it takes.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "client/cpp/client.h"

namespace wapgate::cli {

// The most items that one call of a list asks for.
inline constexpr int64_t kListPage = 500;

// The first `limit` entries of a list, as one page. Its token is set if there are more.
template <typename Request, typename Response>
absl::StatusOr<Response> FirstEntries(
    client::Client& client, absl::StatusOr<Response> (client::Client::*list)(const Request&),
    Request request, int (Response::*size)() const, int64_t limit) {
  request.set_page_size(std::min(kListPage, limit));
  Response all;
  const auto merge = [&](const Response& page) {
    all.MergeFrom(page);
    all.set_next_page_token(page.next_page_token());
    request.set_page_size(std::min(kListPage, limit - (all.*size)()));
    return (all.*size)() < limit;
  };
  RETURN_IF_ERROR(client::ForEachPage(client, list, request, merge));
  return all;
}

// The line that follows such a list, if it was cut short.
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
