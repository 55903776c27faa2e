#include "client/cli/newest_batches.h"

#include <algorithm>

namespace wapgate::cli {

absl::StatusOr<v1::ListBatchesResponse> NewestBatches(client::Client& client,
                                                      const std::string& dataset,
                                                      v1::BatchState state, int64_t limit) {
  v1::ListBatchesRequest request;
  request.set_dataset(dataset);
  request.set_state(state);
  request.set_page_size(std::min(kListPage, limit));
  v1::ListBatchesResponse all;
  const auto merge = [&](const v1::ListBatchesResponse& page) {
    all.mutable_batches()->MergeFrom(page.batches());
    all.set_next_page_token(page.next_page_token());
    request.set_page_size(std::min(kListPage, limit - all.batches_size()));
    return all.batches_size() < limit;
  };
  RETURN_IF_ERROR(client::ForEachPage(client, &client::Client::ListBatches, request, merge));
  return all;
}

absl::StatusOr<std::optional<v1::Batch>> LatestBatch(client::Client& client,
                                                     const std::string& dataset) {
  ASSIGN_OR_RETURN(const v1::ListBatchesResponse list,
                   NewestBatches(client, dataset, v1::BATCH_STATE_UNSPECIFIED, 1));
  if (list.batches_size() == 0) return std::nullopt;
  return list.batches(0);
}

}  // namespace wapgate::cli
