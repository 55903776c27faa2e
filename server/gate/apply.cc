// ApplyContract and ApplyContracts: whatever can be wrong with a contract is found now, not at
// night.

#include <google/protobuf/util/message_differencer.h>

#include "checks/approval.h"
#include "checks/contract/difference.h"
#include "checks/contract/settings.h"
#include "common/masking.h"
#include "server/gate/drop_and_rename.h"
#include "server/gate/sensitive.h"
#include "server/gate/sent_contract.h"
#include "server/gate/walls.h"
#include "server/records/contract_index.h"
#include "server/records/drop_and_rename.h"
#include "server/records/marks.h"
#include "server/records/retention.h"

namespace wapgate::gate {
namespace {

constexpr int kMaxContracts = 1000;

using Apply = backends::Backend::Apply;

// One contract on its way to being stored.
struct Application {
  const v1::ApplyContractRequest* request;
  SentContract sent;
  backends::ContractEffects effects;
  v1::ApplyContractResponse response;
  bool moves_expiry = false;  // It has another `keep_unpublished` than the stored contract.

  std::optional<v1::Wall> wall;

  const std::string& dataset() const { return sent.contract.dataset(); }
};

absl::Status RequireDistinct(const std::vector<Application>& all) {
  std::set<std::string> datasets;
  std::set<std::string> old_names;
  for (const Application& each : all) {
    const std::string& old_name = each.sent.contract.renamed_from();
    if (!datasets.insert(each.dataset()).second)
      return each.sent.Locate(
          checks::Invalid("dataset", "another of these contracts is for '{}' too", each.dataset()));
    if (!old_name.empty() && !old_names.insert(old_name).second)
      return each.sent.Locate(
          checks::Invalid("renamed_from", "another of these contracts renames '{}' too", old_name));
  }
  return absl::OkStatus();
}

absl::Status LockAll(Connection& db, std::vector<Application>& all) {
  std::map<std::string, bool> datasets;  // whether each is applied, or only renamed
  std::set<std::string> with_batches;    // those whose batches' records change too
  for (const Application& each : all) datasets[each.dataset()] = true;
  for (Application& each : all) {
    const absl::StatusOr<std::string> old_name = PendingRename(db, each.sent.contract);
    RETURN_IF_ERROR(each.sent.Locate(old_name.status()));
    if (!old_name->empty() && !datasets.emplace(*old_name, false).second) {
      return each.sent.Locate(checks::Invalid(
          "renamed_from", "another of these contracts is still for '{}'; leave that one out",
          *old_name));
    }
    const std::string& name = old_name->empty() ? each.dataset() : *old_name;
    ASSIGN_OR_RETURN(const auto current, FindContract(db, name));
    each.moves_expiry = current && checks::KeepUnpublished(current->contract()) !=
                                       checks::KeepUnpublished(each.sent.contract);
    if (each.moves_expiry || !old_name->empty()) with_batches.insert(name);
  }
  for (const std::string& name : with_batches) RETURN_IF_ERROR(records::LockBatches(db, name));
  for (const auto& [name, applied] : datasets) {
    if (applied) RETURN_IF_ERROR(records::CreateDataset(db, name));
    const absl::Status locked = records::LockDataset(db, name).status();
    if (absl::IsNotFound(locked))
      return Error(v1::ERROR_REASON_BUSY, "'{}' has just been renamed; repeat the call", name);
    RETURN_IF_ERROR(locked);
  }
  return absl::OkStatus();
}

absl::Status ProveInside(const Call& call, Connection& db, const Application& each, bool is_first) {
  return each.wall ? ProveSent(call, db, {each.sent.contract, *each.wall, is_first})
                   : absl::OkStatus();
}

bool HasWall(const v1::StoredContract& stored, const std::optional<v1::Wall>& wall) {
  return wall ? stored.has_wall() &&
                    google::protobuf::util::MessageDifferencer::Equals(stored.wall(), *wall)
              : !stored.has_wall();
}

const backends::TableRenames* RenamesOf(const Call& call, const Application& each) {
  return backends::Find<const backends::TableRenames>(call.registry.For(each.sent.contract));
}

absl::Status RenameAndCompare(const Call& call, Connection& db, Application& each) {
  const v1::Contract& contract = each.sent.contract;
  v1::ApplyContractResponse& response = each.response;
  response.Clear();
  ASSIGN_OR_RETURN(const std::string old_name, PendingRename(db, contract));
  if (!old_name.empty()) {
    RETURN_IF_ERROR(records::LockDataset(db, old_name).status());
    RETURN_IF_ERROR(RequireSettled(db, old_name));
    RETURN_IF_ERROR(records::Rename(db, old_name, contract.dataset()));
    response.add_actions(fmt::format("rename dataset {} to {}", old_name, contract.dataset()));
  }
  ASSIGN_OR_RETURN(const auto found, FindContract(db, contract.dataset()));
  const v1::StoredContract current = found.value_or(v1::StoredContract());
  if (!found && !contract.renamed_from().empty())
    response.add_advice(fmt::format("there is no dataset '{}' to rename, so this one is new",
                                    contract.renamed_from()));
  if (found && !HasWall(current, each.wall))
    response.add_actions(each.wall ? "confine the contract to the wall of this token"
                                   : "lift the wall around the contract");
  response.set_changed(
      current.dropped() || !HasWall(current, each.wall) ||
      !google::protobuf::util::MessageDifferencer::Equals(current.contract(), contract));
  // A repeat of the call that made the current version finds it one further than it expects.
  const uint32_t expected = each.request->expected_version();
  if (each.request->has_expected_version() && expected != current.version() &&
      (response.changed() || expected + 1 != current.version())) {
    return Error(v1::ERROR_REASON_VERSION_CONFLICT,
                 "the contract of '{}' is at version {}, not {}; read it again before changing it",
                 contract.dataset(), current.version(), expected);
  }
  for (v1::Difference& difference : checks::Differences(current.contract(), contract))
    *response.add_differences() = std::move(difference);
  v1::Contract before = current.contract();
  if (const auto* renames = RenamesOf(call, each)) {
    ASSIGN_OR_RETURN(before, renames->FollowRenamedTables(call.In(db), before, contract));
  }
  RETURN_IF_ERROR(records::FollowTableNames(db, before, contract));
  // Another of the contracts may take one over.
  return records::ReleaseTargets(db, contract.dataset());
}

absl::Status NoteStranded(Connection& db, Application& each) {
  ASSIGN_OR_RETURN(const std::vector<BatchRecord> waiting,
                   records::ListWaitingBatches(db, each.dataset()));
  for (const BatchRecord& batch : waiting) {
    ASSIGN_OR_RETURN(const bool fits, each.effects.fits ? each.effects.fits(batch)
                                                        : batch.layout == each.effects.layout);
    if (!batch.rows_kept || (fits && !(batch.audit && each.response.changed()))) continue;
    v1::StrandedBatch& stranded = *each.response.add_stranded();
    stranded.set_batch_id(batch.batch.batch_id());
    stranded.set_state(batch.state());
    stranded.set_stage_again(!fits);
  }
  return absl::OkStatus();
}

// Retention holds for what is kept already, too.
absl::Status ApplyRetention(Connection& db, Application& each) {
  ASSIGN_OR_RETURN(const int64_t beyond, records::ExpireUndo(db, each.sent.contract));
  if (beyond > 0) {
    each.response.add_actions(
        fmt::format("drop the undo data of {} publication{} beyond rollback_depth", beyond,
                    beyond == 1 ? "" : "s"));
  }
  if (!each.moves_expiry) return absl::OkStatus();
  ASSIGN_OR_RETURN(const int64_t due, records::RescheduleExpiry(db, each.sent.contract));
  if (due > 0) {
    each.response.add_actions(fmt::format("discard {} waiting batch{} older than keep_unpublished",
                                          due, due == 1 ? "" : "es"));
  }
  return absl::OkStatus();
}

absl::Status Store(const Call& call, Connection& db, Application& each) {
  v1::ApplyContractResponse& response = each.response;
  RETURN_IF_ERROR(NoteStranded(db, each));
  RETURN_IF_ERROR(ApplyRetention(db, each));
  if (response.changed()) {
    RETURN_IF_ERROR(records::StoreContract(db, each.sent.contract, each.request->yaml(), call.actor,
                                           each.wall ? &*each.wall : nullptr));
    RETURN_IF_ERROR(records::IndexContract(db, each.dataset(), each.sent.contract));
    RETURN_IF_ERROR(records::LogContract(db, each.dataset()));
  }
  ASSIGN_OR_RETURN(*response.mutable_stored(),
                   records::ReadPastContract(db, each.dataset(), 0, records::Yaml::kWith));
  ASSIGN_OR_RETURN(const checks::Names marks, records::StoreMarks(db, response.stored()));
  response.mutable_advice()->Add(marks.begin(), marks.end());
  if (response.changed()) RETURN_IF_ERROR(MaskSignals(call, db, each.dataset(), 0));
  const backends::ContractEffects& effects = each.effects;
  response.mutable_actions()->Add(effects.actions.begin(), effects.actions.end());
  response.mutable_advice()->Add(effects.advice.begin(), effects.advice.end());
  if (call.actor.empty() && checks::MayAskForApproval(each.sent.contract)) {
    response.add_advice(
        "this server has no tokens, so it cannot stop whoever staged a batch from approving it; "
        "give it a --tokens-file");
  }
  response.mutable_statements()->Add(effects.statements.begin(), effects.statements.end());
  return absl::OkStatus();
}

absl::Status ApplyAll(const Call& call, Connection& db, std::vector<Application>& all,
                      Apply apply) {
  const auto for_each = [&](const std::function<absl::Status(Application&)>& step) {
    for (Application& each : all) RETURN_IF_ERROR(each.sent.Locate(step(each)));
    return absl::OkStatus();
  };
  Masking::Set(false);  // The checks are only planned, and their author needs the whole error.
  RETURN_IF_ERROR(LockAll(db, all));
  std::map<std::string, std::optional<v1::Wall>> walls;  // by lake
  RETURN_IF_ERROR(for_each([&](Application& each) -> absl::Status {
    const std::string& lake = each.sent.contract.lake();
    if (!walls.contains(lake)) {
      ASSIGN_OR_RETURN(walls[lake], WallOfCaller(call, db, lake));
    }
    each.wall = walls[lake];
    return ProveInside(call, db, each, true);
  }));
  RETURN_IF_ERROR(for_each([&](Application& each) { return RenameAndCompare(call, db, each); }));
  RETURN_IF_ERROR(for_each([&](Application& each) -> absl::Status {
    ASSIGN_OR_RETURN(each.effects, call.registry.For(each.sent.contract)
                                       .ApplyContract(call.In(db), each.sent.contract, apply));
    return absl::OkStatus();
  }));
  RETURN_IF_ERROR(for_each([&](Application& each) { return ProveInside(call, db, each, false); }));
  RETURN_IF_ERROR(for_each([&](Application& each) {
    return call.registry.For(each.sent.contract)
        .TryChecks(call.In(db), each.sent.contract, each.effects);
  }));
  RETURN_IF_ERROR(for_each([&](Application& each) { return Store(call, db, each); }));
  RETURN_IF_ERROR(for_each([&](Application& each) {
    const auto* renames = RenamesOf(call, each);
    return renames == nullptr ? absl::OkStatus()
                              : renames->NoteTables(call.In(db), each.sent.contract);
  }));
  if (apply == Apply::kDryRun) return absl::OkStatus();
  return for_each([&](Application& each) {
    return each.effects.actions.empty() ? absl::OkStatus()
                                        : call.registry.For(each.sent.contract)
                                              .FinishApplying(call.In(db), each.sent.contract);
  });
}

}  // namespace

absl::StatusOr<v1::ApplyContractsResponse> ApplyContracts(
    const Call& call, const v1::ApplyContractsRequest& request) {
  if (request.contracts().empty() || request.contracts_size() > kMaxContracts)
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "give 1 to {} contracts", kMaxContracts);
  std::vector<Application> all;
  for (const v1::ApplyContractRequest& each : request.contracts()) {
    if (each.dry_run() && !request.dry_run())
      return Error(v1::ERROR_REASON_INVALID_REQUEST, "dry_run is for all the contracts together");
    const bool needs_label = each.label().empty() && request.contracts_size() > 1;
    ASSIGN_OR_RETURN(
        SentContract sent,
        SentContract::From(
            each, needs_label ? fmt::format("contract {}", all.size() + 1) : each.label()));
    all.push_back({&each, std::move(sent)});
  }
  RETURN_IF_ERROR(RequireDistinct(all));
  RETURN_IF_ERROR(call.Transact(all[0].dataset(), [&](Connection& db) {
    if (!request.dry_run()) return ApplyAll(call, db, all, Apply::kForReal);
    return records::Rehearse(db, [&] { return ApplyAll(call, db, all, Apply::kDryRun); });
  }));
  if (!request.dry_run()) call.events.sweep_due();
  v1::ApplyContractsResponse response;
  for (Application& each : all) *response.add_results() = std::move(each.response);
  return response;
}

absl::StatusOr<v1::ApplyContractResponse> ApplyContract(const Call& call,
                                                        const v1::ApplyContractRequest& request) {
  v1::ApplyContractsRequest one;
  *one.add_contracts() = request;
  one.set_dry_run(request.dry_run());
  ASSIGN_OR_RETURN(v1::ApplyContractsResponse response, ApplyContracts(call, one));
  return std::move(*response.mutable_results(0));
}

}  // namespace wapgate::gate
