// `wapgate list`: the datasets, or their batches.
#include <map>
#include <utility>

#include <absl/strings/ascii.h>

#include "client/cli/commands.h"
#include "client/cli/commands/newest_batches.h"
#include "client/cli/output/listing.h"
#include "client/cpp/flows.h"

namespace wapgate::cli {
namespace {

struct ListFlags {
  std::optional<int64_t> limit;
  std::string state;
};

constexpr int64_t kDefaultBatches = 50;

absl::StatusOr<Exit> ListDatasets(Invocation& call, const ListFlags& flags) {
  ASSIGN_OR_RETURN(const v1::ListContractsResponse all,
                   client::FirstEntries(call.client(), &client::Client::ListContracts, {},
                                        &v1::ListContractsResponse::contracts_size,
                                        flags.limit.value_or(kNoLimit)));
  if (call.options.json || all.contracts_size() == 0) {
    return call.Answer(all, "No datasets yet. Draft a contract with `wapgate init FILE`.\n");
  }

  ASSIGN_OR_RETURN(const v1::ListDatasetsResponse states,
                   client::FirstEntries(call.client(), &client::Client::ListDatasets, {},
                                        &v1::ListDatasetsResponse::datasets_size,
                                        flags.limit.value_or(kNoLimit)));
  std::map<std::string, v1::DatasetStatus> statuses;
  for (const v1::DatasetStatus& status : states.datasets()) statuses[status.dataset()] = status;
  std::vector<DatasetEntry> datasets;
  for (const v1::StoredContract& stored : all.contracts())
    datasets.push_back({stored, statuses[stored.contract().dataset()]});
  return call.Answer(all, DatasetTable(datasets, call.terminal.style()) + RaiseLimit(all));
}

absl::StatusOr<Exit> ListCommand(Invocation& call, const ListFlags& flags) {
  const Options& options = call.options;
  if (options.dataset.empty() && flags.state.empty()) return ListDatasets(call, flags);
  v1::BatchState state = v1::BATCH_STATE_UNSPECIFIED;
  v1::BatchState_Parse("BATCH_STATE_" + absl::AsciiStrToUpper(flags.state), &state);
  ASSIGN_OR_RETURN(
      const v1::ListBatchesResponse list,
      NewestBatches(call.client(), options.dataset, state, flags.limit.value_or(kDefaultBatches)));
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

}  // namespace

void DeclareList(CommandLine& line) {
  Command& list =
      line.Add("list",
               "List the datasets, or a dataset's batches\n"
               "A dataset's GENERATION counts its publications and rollbacks. Its PATTERN is wap\n"
               "(Write-Audit-Publish), tap (Transform-Audit-Publish, in one call) or signal.",
               {"wapgate list", "wapgate list orders --limit 5", "wapgate list --state rejected"});
  ListFlags& flags = list.Runs(ListCommand);
  list.Dataset();
  list.Whole("--limit", flags.limit, int64_t{1}, "Default: 50 batches, or every dataset");
  list.Choice("--state", flags.state,
              {"staging", "passed", "waiting", "rejected", "publishing", "published", "rolled_back",
               "discarded"},
              "List only the batches in this state");
}

}  // namespace wapgate::cli
