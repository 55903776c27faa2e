#include "client/cli/commands/newest_batches.h"

namespace wapgate::cli {

absl::StatusOr<v1::ListBatchesResponse> NewestBatches(client::Client& client,
                                                      const std::string& dataset,
                                                      v1::BatchState state, int64_t limit) {
  v1::ListBatchesRequest request;
  request.set_dataset(dataset);
  request.set_state(state);
  return client::FirstEntries(client, &client::Client::ListBatches, request,
                              &v1::ListBatchesResponse::batches_size, limit);
}

absl::StatusOr<std::optional<v1::Batch>> LatestBatch(client::Client& client,
                                                     const std::string& dataset) {
  ASSIGN_OR_RETURN(const v1::ListBatchesResponse list,
                   NewestBatches(client, dataset, v1::BATCH_STATE_UNSPECIFIED, 1));
  if (list.batches_size() == 0) return std::nullopt;
  return list.batches(0);
}

}  // namespace wapgate::cli
