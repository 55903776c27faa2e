// `wapgate list`: the datasets, or their batches.
#include <utility>

#include <absl/strings/ascii.h>

#include "client/cli/commands.h"
#include "client/cli/commands/newest_batches.h"
#include "client/cli/output/listing.h"
#include "client/cpp/flows.h"

namespace wapgate::cli {
namespace {

constexpr int64_t kDefaultBatches = 50;

absl::StatusOr<Exit> ListDatasets(Invocation& call) {
  ASSIGN_OR_RETURN(const v1::ListContractsResponse all,
                   client::FirstEntries(call.client(), &client::Client::ListContracts, {},
                                        &v1::ListContractsResponse::contracts_size,
                                        call.options.limit.value_or(kNoLimit)));
  if (call.options.json || all.contracts_size() == 0) {
    return call.Answer(all, "No datasets yet. Draft a contract with `wapgate init FILE`.\n");
  }

  std::vector<DatasetEntry> datasets;
  for (const v1::StoredContract& stored : all.contracts()) {
    ASSIGN_OR_RETURN(auto latest, LatestBatch(call.client(), stored.contract().dataset()));
    datasets.push_back({stored, std::move(latest)});
  }
  return call.Answer(all, DatasetTable(datasets, call.terminal.style()) + RaiseLimit(all));
}

}  // namespace

absl::StatusOr<Exit> ListCommand(Invocation& call) {
  const Options& options = call.options;
  if (options.dataset.empty() && options.state.empty()) return ListDatasets(call);
  v1::BatchState state = v1::BATCH_STATE_UNSPECIFIED;
  v1::BatchState_Parse("BATCH_STATE_" + absl::AsciiStrToUpper(options.state), &state);
  ASSIGN_OR_RETURN(const v1::ListBatchesResponse list,
                   NewestBatches(call.client(), options.dataset, state,
                                 options.limit.value_or(kDefaultBatches)));
  if (list.batches_size() == 0) {
    // A misspelt dataset must not look like a quiet one.
    if (!options.dataset.empty()) {
      RETURN_IF_ERROR(client::FetchContract(call.client(), options.dataset).status());
    }
    return call.Answer(list, "No batches.\n");
  }
  const DatasetColumn column =
      options.dataset.empty() ? DatasetColumn::kShown : DatasetColumn::kHidden;
  return call.Answer(list, BatchTable(list, column, call.terminal.style()) + RaiseLimit(list));
}

}  // namespace wapgate::cli
