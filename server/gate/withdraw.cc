// Rollback and Discard: the two ways to take a batch back.

#include "server/gate/guards.h"

namespace wapgate::gate {
namespace {

absl::Status RollBack(const Call& call, Connection& db, BatchRecord& batch) {
  if (!batch.served()) return WrongState(batch, "roll back");
  RETURN_IF_ERROR(records::LockDataset(db, batch.batch.dataset()).status());
  RETURN_IF_ERROR(
      records::Refresh(db, batch));  // A publication may have just let its undo data go.
  const auto refuse = [&](const std::string& why) {
    return Error(v1::ERROR_REASON_ROLLBACK_REFUSED, "cannot roll back {}: {}", batch.Label(), why);
  };
  if (!batch.publication->publication().undo_kept()) {
    return refuse("it is beyond the contract's rollback_depth, and its undo data is gone");
  }
  ASSIGN_OR_RETURN(const std::string later, records::FindLaterPublication(db, batch));
  if (!later.empty())
    return refuse(fmt::format("batch '{}' was published later; roll that back first", later));

  const absl::Status undone = call.backend.Undo(call.In(db), batch);
  if (ReasonOf(undone) == v1::ERROR_REASON_ROLLBACK_REFUSED) return refuse(MessageOf(undone));
  RETURN_IF_ERROR(undone);
  return records::RecordRollback(db, batch, call.actor);
}

absl::Status DropBatch(const Call& call, Connection& db, BatchRecord& batch) {
  if (batch.publication) return WrongState(batch, "discard");
  return records::MarkDiscarded(db, batch.id, call.actor);
}

// Brings the batch to state `goal` by `step`, unless it is there already.
template <typename Response, typename Request>
absl::StatusOr<Response> Withdraw(const Call& call, const Request& request, v1::BatchState goal,
                                  absl::Status (*step)(const Call&, Connection&, BatchRecord&)) {
  RETURN_IF_ERROR(RequireBatchName(request));
  Response response;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(BatchRecord batch, LockBatch(db, request.dataset(), request.batch_id()));
    response.set_repeated(batch.state() == goal);
    if (!response.repeated()) {
      RETURN_IF_ERROR(step(call, db, batch));
      RETURN_IF_ERROR(records::Refresh(db, batch));
    }
    *response.mutable_batch() = batch.ToMessage();
    return absl::OkStatus();
  }));
  call.events.sweep_due();
  return response;
}

}  // namespace

absl::StatusOr<v1::RollbackResponse> Rollback(const Call& call,
                                              const v1::RollbackRequest& request) {
  return Withdraw<v1::RollbackResponse>(call, request, v1::BATCH_STATE_ROLLED_BACK, RollBack);
}

absl::StatusOr<v1::DiscardResponse> Discard(const Call& call, const v1::DiscardRequest& request) {
  return Withdraw<v1::DiscardResponse>(call, request, v1::BATCH_STATE_DISCARDED, DropBatch);
}

}  // namespace wapgate::gate
