#include "client/reports/html/earlier_batches.h"

#include <algorithm>
#include <map>
#include <tuple>

#include <google/protobuf/util/time_util.h>

#include "client/reports/html/measure.h"
#include "client/reports/html/renamed_checks.h"

namespace wapgate::reports {
namespace {

constexpr size_t kEarlierBatches = 29;

auto PlaceInTime(const v1::Batch& batch) {
  return std::tuple(batch.as_of().seconds(), batch.as_of().nanos(), batch.created_at().seconds(),
                    batch.created_at().nanos(), batch.audit().number());
}

absl::Status NameChecksAsIn(client::Client& client, uint32_t version,
                            std::vector<v1::Batch>& batches) {
  std::map<uint32_t, std::vector<v1::Batch*>> others;
  for (v1::Batch& batch : batches) {
    if (batch.audit().contract_version() != version && !batch.audit().results().empty())
      others[batch.audit().contract_version()].push_back(&batch);
  }
  if (others.empty()) return absl::OkStatus();
  v1::GetContractRequest request;
  request.set_dataset(batches[0].dataset());
  request.set_version(version);
  ASSIGN_OR_RETURN(const v1::GetContractResponse to, client.GetContract(request));
  for (const auto& [number, audited] : others) {
    request.set_version(number);
    ASSIGN_OR_RETURN(const v1::GetContractResponse from, client.GetContract(request));
    const RenamedChecks renamed(from.stored().contract(), to.stored().contract());
    for (v1::Batch* batch : audited) renamed.Apply(*batch->mutable_audit());
  }
  return absl::OkStatus();
}

v1::ListBatchesRequest HistoryRequest(const std::string& dataset) {
  v1::ListBatchesRequest request;
  request.set_dataset(dataset);
  request.set_history(true);
  return request;
}

}  // namespace

absl::StatusOr<MeasuredBatches> FetchMeasures(client::Client& client, const std::string& dataset,
                                              const v1::TimeSpan& span, int64_t limit) {
  v1::ListBatchesRequest request = HistoryRequest(dataset);
  *request.mutable_as_of() = span;
  ASSIGN_OR_RETURN(const v1::ListBatchesResponse all,
                   client::FirstEntries(client, &client::Client::ListBatches, request,
                                        &v1::ListBatchesResponse::batches_size, limit));
  MeasuredBatches measured{{all.batches().rbegin(), all.batches().rend()},
                           !all.next_page_token().empty()};
  uint32_t newest = 0;
  for (const v1::Batch& batch : measured.batches)
    newest = std::max(newest, batch.audit().contract_version());
  RETURN_IF_ERROR(NameChecksAsIn(client, newest, measured.batches));
  return measured;
}

absl::StatusOr<std::vector<v1::Batch>> FetchEarlierBatches(client::Client& client,
                                                           const v1::Batch& shown) {
  std::vector<v1::Batch> earlier;
  if (std::ranges::none_of(shown.audit().results(), IsMeasure)) return earlier;
  v1::ListBatchesRequest request = HistoryRequest(shown.dataset());
  *request.mutable_as_of()->mutable_end() =
      shown.as_of() + google::protobuf::util::TimeUtil::MicrosecondsToDuration(1);
  const auto collect = [&](const v1::ListBatchesResponse& page) {
    for (const v1::Batch& batch : page.batches()) {
      if (PlaceInTime(batch) < PlaceInTime(shown) && earlier.size() < kEarlierBatches)
        earlier.push_back(batch);
    }
    return earlier.size() < kEarlierBatches;
  };
  RETURN_IF_ERROR(client::ForEachPage(client, &client::Client::ListBatches, request, collect));
  std::ranges::reverse(earlier);
  RETURN_IF_ERROR(NameChecksAsIn(client, shown.audit().contract_version(), earlier));
  return earlier;
}

}  // namespace wapgate::reports
