#include "server/gate/drop_and_rename.h"

#include "checks/contract/place.h"
#include "server/records/drop_and_rename.h"
#include "server/records/intents.h"

namespace wapgate::gate {
namespace {

absl::Status EndDataset(const Call& call, Connection& db, const std::string& dataset,
                        v1::DropDatasetResponse& response) {
  RETURN_IF_ERROR(records::LockBatches(db, dataset));
  RETURN_IF_ERROR(records::LockDataset(db, dataset).status());
  ASSIGN_OR_RETURN(*response.mutable_stored(),
                   records::ReadPastContract(db, dataset, 0, records::Yaml::kWith));
  response.set_repeated(response.stored().dropped());
  if (response.repeated()) return absl::OkStatus();
  RETURN_IF_ERROR(RequireSettled(db, dataset));
  ASSIGN_OR_RETURN(const std::string held, records::FindHeldBatch(db, dataset));
  if (!held.empty()) {
    return Error(
        v1::ERROR_REASON_WRONG_STATE,
        "cannot drop '{}': batch '{}' is served without a signal; roll it back, or publish it",
        dataset, held);
  }
  ASSIGN_OR_RETURN(const std::vector<BatchRecord> waiting,
                   records::ListWaitingBatches(db, dataset));
  for (const BatchRecord& batch : waiting) {
    RETURN_IF_ERROR(records::MarkDiscarded(db, batch, records::DiscardCause::kCall, call.actor));
    response.add_discarded(batch.batch.batch_id());
  }
  RETURN_IF_ERROR(records::RecordDrop(db, response.stored(), call.actor));
  RETURN_IF_ERROR(records::LogContract(db, dataset));
  ASSIGN_OR_RETURN(*response.mutable_stored(),
                   records::ReadPastContract(db, dataset, 0, records::Yaml::kWith));
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::optional<v1::StoredContract>> FindContract(Connection& db,
                                                               const std::string& dataset) {
  absl::StatusOr<v1::StoredContract> stored = records::ReadPastContract(db, dataset);
  if (absl::IsNotFound(stored.status())) return std::nullopt;
  RETURN_IF_ERROR(stored.status());
  return *std::move(stored);
}

absl::StatusOr<std::string> PendingRename(Connection& db, const v1::Contract& contract) {
  const std::string& old_name = contract.renamed_from();
  if (old_name.empty()) return "";
  ASSIGN_OR_RETURN(const auto old, FindContract(db, old_name));
  if (!old) return "";
  ASSIGN_OR_RETURN(const auto current, FindContract(db, contract.dataset()));
  if (!current) return old_name;
  // The key may stay in the file, also once another dataset has taken the old name.
  if (current->contract().renamed_from() == old_name) return "";
  return checks::Invalid(
      "renamed_from",
      "both '{}' and '{}' have a history, and two cannot become one; choose a new name", old_name,
      contract.dataset());
}

absl::Status RequireSettled(Connection& db, const std::string& dataset) {
  ASSIGN_OR_RETURN(const std::optional<int64_t> batch,
                   records::FindIntentInTheWay(db, dataset, {}));
  if (!batch) return absl::OkStatus();
  return Error(v1::ERROR_REASON_BUSY,
               "a publication or a rollback that concerns '{}' is under way; repeat the call",
               dataset);
}

absl::StatusOr<v1::DropDatasetResponse> DropDataset(const Call& call,
                                                    const v1::DropDatasetRequest& request) {
  RETURN_IF_ERROR(RequireName("dataset", request.dataset()));
  v1::DropDatasetResponse response;
  RETURN_IF_ERROR(call.Transact(request.dataset(), [&](Connection& db) {
    response.Clear();
    return EndDataset(call, db, request.dataset(), response);
  }));
  call.events.sweep_due();
  return response;
}

}  // namespace wapgate::gate
