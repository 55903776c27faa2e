#include "client/reports/html/earlier_batches.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "client/cpp/flows.h"
#include "client/reports/html/measure.h"

namespace wapgate::reports {
namespace {

constexpr uint32_t kHistoryPage = 500;

using Place = std::tuple<int64_t, int32_t, int64_t, int32_t>;

Place PlaceInTime(const v1::Batch& batch) {
  return {batch.as_of().seconds(), batch.as_of().nanos(), batch.created_at().seconds(),
          batch.created_at().nanos()};
}

}  // namespace

absl::StatusOr<std::vector<v1::Batch>> FetchEarlierBatches(client::Client& client,
                                                           const v1::Batch& shown) {
  std::vector<v1::Batch> earlier;
  const auto& results = shown.audit().results();
  if (std::none_of(results.begin(), results.end(), IsMeasure)) return earlier;

  // Lists go by creation. Whole pages are read, so that retries and backfills find their place.
  std::multimap<Place, std::pair<std::string, uint32_t>> latest;
  v1::ListBatchesRequest request;
  request.set_dataset(shown.dataset());
  request.set_page_size(kHistoryPage);
  const auto collect = [&](const v1::ListBatchesResponse& page) {
    for (const v1::Batch& batch : page.batches()) {
      if (!batch.has_audit() || batch.batch_id() == shown.batch_id() ||
          PlaceInTime(shown) < PlaceInTime(batch)) {
        continue;
      }
      latest.emplace(PlaceInTime(batch), std::pair(batch.batch_id(), batch.attempt()));
      if (latest.size() == kHistoryLength) latest.erase(latest.begin());
    }
    return latest.size() + 1 < kHistoryLength;
  };
  RETURN_IF_ERROR(client::ForEachPage(client, &client::Client::ListBatches, request, collect));

  // A list leaves out the results that passed.
  for (const auto& [place, id] : latest) {
    ASSIGN_OR_RETURN(earlier.emplace_back(),
                     client::FetchBatch(client, shown.dataset(), id.first, id.second));
  }
  return earlier;
}

}  // namespace wapgate::reports
