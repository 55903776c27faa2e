// Rollback and Discard: the two ways to take a batch back.

#include "checks/contract/settings.h"
#include "checks/orphans.h"
#include "server/backends/diffs.h"
#include "server/gate/diff.h"
#include "server/gate/intents.h"
#include "server/gate/outside_writes.h"
#include "server/gate/walls.h"
#include "server/records/contract_index.h"
#include "server/records/intents.h"

namespace wapgate::gate {
namespace {

// Each turn but the last settles an intent.
constexpr int kMaxSettlements = 8;

struct StepEnd {
  enum { kTaken, kPostponed } step;
  // The batch whose intent must be settled before the step has its effect, or can be tried again.
  std::optional<int64_t> unsettled;
};

bool Gates(const v1::Contract& contract, const std::string& target) {
  return std::ranges::any_of(contract.tables(), [&](const v1::Table& table) {
    return checks::TargetOf(table).Text() == target;
  });
}

// Why the batch's tables are not this dataset's alone to restore; empty if they are.
absl::StatusOr<std::string> WhoElseHasItsTables(Connection& db, const BatchRecord& batch,
                                                const v1::StoredContract& current) {
  checks::Names given_up;  // at some time since
  for (uint32_t version = batch.audit->audit().contract_version() + 1; version <= current.version();
       ++version) {
    ASSIGN_OR_RETURN(const v1::StoredContract stored,
                     records::ReadContract(db, batch.batch.dataset(), version));
    for (const v1::PublishedTable& table : batch.publication->publication().tables()) {
      if (!Gates(stored.contract(), table.target())) given_up.push_back(table.target());
    }
  }
  if (given_up.empty()) return "";
  ASSIGN_OR_RETURN(const auto writers, records::FindLaterWriters(db, batch, given_up));
  ASSIGN_OR_RETURN(const std::vector<v1::StoredContract> all,
                   records::ListContracts(db, "", INT32_MAX));
  for (const v1::StoredContract& other : all) {
    const v1::Contract& contract = other.contract();
    for (const std::string& target : given_up) {
      if (contract.dataset() != batch.batch.dataset() &&
          records::InSameStore(contract, current.contract()) && Gates(contract, target))
        return fmt::format("{} now belongs to dataset '{}'", target, contract.dataset());
    }
  }
  if (writers.empty()) return "";
  return fmt::format("dataset '{}' has published to {} since", writers.begin()->first,
                     writers.begin()->second);
}

// The datasets that could remove a parent of the rows which a rollback restores.
absl::StatusOr<records::OtherDatasets> DatasetsOfParents(Connection& db, const BatchRecord& batch) {
  records::OtherDatasets others;
  const auto& tables = batch.publication->publication().tables();
  if (std::ranges::all_of(tables, [](const auto& each) { return each.mode() == v1::MODE_APPEND; }))
    return others;
  ASSIGN_OR_RETURN(const v1::StoredContract own,
                   records::ReadPastContract(db, batch.batch.dataset()));
  const std::vector<checks::Protection> protections = checks::ProtectionsIn(own.contract());
  if (protections.empty()) return others;
  std::vector<checks::TableName> parents;
  parents.reserve(protections.size());
  for (const checks::Protection& protection : protections) parents.push_back(protection.parent);
  ASSIGN_OR_RETURN(const auto all,
                   records::ListContractsNaming(db, own.contract().lake(), parents));
  for (const checks::Protection& protection : protections) {
    const auto owner = std::ranges::find_if(all, [&](const v1::StoredContract& other) {
      return Gates(other.contract(), protection.parent.Text());
    });
    if (owner != all.end()) others.names.insert(owner->contract().dataset());
    others.all |= owner == all.end();  // It may be a view of anything.
  }
  return others;
}

enum class Undoing { kForReal, kDryRun };

template <Undoing kHow>
absl::StatusOr<StepEnd> RollBack(const Call& call, Connection& db, BatchRecord& batch) {
  if (!batch.served()) return WrongState(batch, "roll back");
  ASSIGN_OR_RETURN(const records::OtherDatasets parents, DatasetsOfParents(db, batch));
  RETURN_IF_ERROR(records::LockDatasets(db, batch.batch.dataset(), parents).status());
  ASSIGN_OR_RETURN(const std::optional<int64_t> other,
                   FindIntentInTheWay(call, db, batch, parents));
  if (other) return StepEnd{StepEnd::kPostponed, other};
  // A publication may have just let its undo data go.
  RETURN_IF_ERROR(records::Refresh(db, batch));
  const auto refuse = [&](const std::string& why) {
    return Error(v1::ERROR_REASON_ROLLBACK_REFUSED, "cannot roll back {}: {}{}", batch.Label(), why,
                 batch.state() == v1::BATCH_STATE_PUBLISHED
                     ? ""
                     : ". To release the signals that it holds back, publish it with an override");
  };
  ASSIGN_OR_RETURN(const v1::StoredContract current,
                   records::ReadPastContract(db, batch.batch.dataset()));
  if (current.dropped()) return refuse("the dataset was dropped, and its undo data is gone");
  if (!batch.publication->publication().undo_kept()) {
    return refuse(
        "its undo data is gone: it is beyond the contract's rollback_depth, or an erasure dropped "
        "it");
  }
  ASSIGN_OR_RETURN(const std::string moved, WhoElseHasItsTables(db, batch, current));
  if (!moved.empty()) return refuse(moved + "; publish a corrected batch instead");
  ASSIGN_OR_RETURN(const backends::Backend* backend, call.registry.For(batch));
  ASSIGN_OR_RETURN(const std::string later, records::FindLaterPublication(db, batch));
  if (!later.empty())
    return refuse(fmt::format("batch '{}' was published later; roll that back first", later));

  RETURN_IF_ERROR(ProveUndo(call, db, current, batch));
  if (kHow == Undoing::kDryRun) {
    ASSIGN_OR_RETURN(const auto* diffs, backends::Require<const backends::Diffs>(*backend));
    const absl::Status tried =
        records::Rehearse(db, [&] { return diffs->RehearseUndo(call.In(db), batch); });
    if (ReasonOf(tried) == v1::ERROR_REASON_ROLLBACK_REFUSED) return refuse(MessageOf(tried));
    RETURN_IF_ERROR(tried);
    return StepEnd{StepEnd::kTaken};
  }
  const auto plan = backend->Undo(call.In(db), batch);
  if (ReasonOf(plan.status()) == v1::ERROR_REASON_ROLLBACK_REFUSED)
    return refuse(MessageOf(plan.status()));
  RETURN_IF_ERROR(plan.status());
  if (!plan->has_value()) {
    RETURN_IF_ERROR(records::RecordRollback(db, batch, call.actor));
    return StepEnd{StepEnd::kTaken};
  }
  records::Intent intent;
  intent.set_plan(**plan);
  intent.set_actor(call.actor);
  RETURN_IF_ERROR(records::RecordIntent(db, batch, parents, intent));
  return StepEnd{StepEnd::kTaken, batch.id};
}

absl::StatusOr<StepEnd> DropBatch(const Call& call, Connection& db, BatchRecord& batch) {
  if (batch.publication || batch.state() == v1::BATCH_STATE_PUBLISHING)
    return WrongState(batch, "discard");
  RETURN_IF_ERROR(records::MarkDiscarded(db, batch, records::DiscardCause::kCall, call.actor));
  return StepEnd{StepEnd::kTaken};
}

// An abandoned intent is an error only for the call about its batch.
absl::Status SettleFor(const Call& call, int64_t own_batch, int64_t batch) {
  if (batch != own_batch) return SettleStrayIntent(call, batch);
  ASSIGN_OR_RETURN(const auto settlement, SettleIntent(call, batch));
  return WhyAbandoned(settlement);
}

// Brings the batch to state `goal` by `step`, unless it is there already.
template <typename Response, typename Request>
absl::StatusOr<Response> Withdraw(const Call& call, const Request& request, v1::BatchState goal,
                                  absl::StatusOr<StepEnd> (*step)(const Call&, Connection&,
                                                                  BatchRecord&)) {
  RETURN_IF_ERROR(RequireBatchName(request));
  Response response;
  response.set_repeated(true);
  BatchRecord batch;
  for (int turn = 0; turn < kMaxSettlements; ++turn) {
    StepEnd end{};
    RETURN_IF_ERROR(call.Transact(request.dataset(), [&](Connection& db) -> absl::Status {
      end = {StepEnd::kPostponed};
      ASSIGN_OR_RETURN(batch, LockAttempt(db, request));
      if (batch.state() == goal) return absl::OkStatus();
      ASSIGN_OR_RETURN(end, step(call, db, batch));
      return records::Refresh(db, batch);
    }));
    if (end.step == StepEnd::kTaken) response.set_repeated(false);
    if (end.unsettled) {
      RETURN_IF_ERROR(SettleFor(call, batch.id, *end.unsettled));
      continue;
    }
    *response.mutable_batch() = batch.ToMessage();
    call.events.sweep_due();
    return response;
  }
  return Error(v1::ERROR_REASON_BUSY, "other batches keep getting ahead of {}; repeat the call",
               batch.Label());
}

}  // namespace

absl::StatusOr<v1::RollbackResponse> Rollback(const Call& call,
                                              const v1::RollbackRequest& request) {
  RETURN_IF_ERROR(RequireBatchName(request));
  RETURN_IF_ERROR(NoticeOutsideWrites(call, request.dataset()));
  return Withdraw<v1::RollbackResponse>(call, request, v1::BATCH_STATE_ROLLED_BACK,
                                        RollBack<Undoing::kForReal>);
}

absl::Status RehearseRollback(const Call& call, const v1::DiffRequest& request) {
  return Withdraw<v1::RollbackResponse>(call, request, v1::BATCH_STATE_ROLLED_BACK,
                                        RollBack<Undoing::kDryRun>)
      .status();
}

absl::StatusOr<v1::DiscardResponse> Discard(const Call& call, const v1::DiscardRequest& request) {
  return Withdraw<v1::DiscardResponse>(call, request, v1::BATCH_STATE_DISCARDED, DropBatch);
}

}  // namespace wapgate::gate
