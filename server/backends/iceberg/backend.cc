#include "server/backends/iceberg/backend.h"

#include "checks/contract/place.h"
#include "checks/contract/settings.h"
#include "server/backends/column_changes.h"
#include "server/backends/erasures.h"
#include "server/backends/iceberg/apply/trial.h"
#include "server/backends/iceberg/audit/trial.h"
#include "server/backends/iceberg/describe.h"
#include "server/backends/iceberg/diff.h"
#include "server/backends/iceberg/erase.h"
#include "server/backends/iceberg/listing.h"
#include "server/backends/iceberg/outside/still_served.h"
#include "server/backends/iceberg/outside/watch.h"
#include "server/backends/iceberg/served/plans.h"
#include "server/backends/iceberg/served/refs.h"
#include "server/backends/iceberg/served/settle.h"
#include "server/backends/iceberg/types.h"
#include "server/backends/iceberg/walls.h"
#include "server/backends/iceberg/workspace.h"
#include "server/records/changes.h"
#include "server/records/intents.h"

namespace wapgate::iceberg {
namespace {

using backends::Session;

// Nothing can undo a change to a lake, so all that can be wrong is found before the first.
absl::StatusOr<backends::ContractEffects> PlanForLake(LakeCall& call, const v1::Contract& contract,
                                                      backends::Backend::Apply apply) {
  ASSIGN_OR_RETURN(const std::vector<Target> targets, InspectTargets(call.catalog, contract));
  RETURN_IF_ERROR(ForgetUnclaimedTables(call, contract));
  RETURN_IF_ERROR(records::ClaimTargets(call.db, contract.dataset(), ClaimsOf(call, contract)));
  if (targets.size() > 1) {
    ASSIGN_OR_RETURN(const bool atomic,
                     call.catalog.HasTransactions(checks::TargetOf(contract.tables(0))));
    if (!atomic) {
      return checks::Invalid(
          "tables",
          "the catalog of lake '{}' has no multi-table commit, so it cannot publish several tables "
          "together; make each a dataset of its own",
          call.lake);
    }
  }
  RETURN_IF_ERROR(TryContract(call, contract, targets));
  // The catalog is tried when the dataset first comes to the lake, so that a repeat commits
  // nothing. A table without a snapshot is tried once it has one.
  if (const auto& first = targets[0].existing;
      first && apply == backends::Backend::Apply::kForReal) {
    const absl::StatusOr<v1::StoredContract> before =
        records::ReadContract(call.db, contract.dataset());
    if (!absl::IsNotFound(before.status())) RETURN_IF_ERROR(before.status());
    if (!before.ok() || !records::InSameStore(before->contract(), contract))
      RETURN_IF_ERROR(call.catalog.RequireBranches(*first));
  }
  backends::ContractEffects effects;
  Tables tables;
  for (const Target& target : targets) {
    RETURN_IF_ERROR(PrepareTarget(call, target, backends::Backend::Apply::kDryRun, effects));
    if (!target.existing) continue;
    tables[target.declared->name()] = *target.existing;
    ASSIGN_OR_RETURN(const checks::Columns served,
                     ColumnsOf(target.existing->name, target.existing->schema()));
    RETURN_IF_ERROR(backends::ReviewColumns(call.db, contract, *target.declared, served, apply,
                                            effects.advice));
  }
  if (tables.size() < targets.size()) return effects;
  // The columns that it is about to add are optional.
  effects.fits = [&db = call.db, contract,
                  tables](const BatchRecord& batch) -> absl::StatusOr<bool> {
    if (batch.batch.branch().empty()) return false;
    ASSIGN_OR_RETURN(const Branch branch, ReadBranch(db, batch));
    return LayoutOf(contract, tables, branch) == batch.layout;
  };
  return effects;
}

class IcebergBackend final : public backends::Backend,
                             public backends::Descriptions,
                             public backends::OutsideWrites,
                             public backends::Trials,
                             public backends::Walls,
                             public backends::Diffs,
                             public backends::Erasures,
                             public backends::TwoPhaseCommits {
 public:
  IcebergBackend(Lakes lakes, absl::Duration check_timeout)
      : lakes_(std::move(lakes)), check_timeout_(check_timeout) {
    for (const auto& [name, settings] : lakes_) caches_[name] = std::make_unique<CatalogCache>();
  }

  backends::BackendTraits traits() const override { return {.name = "iceberg"}; }
  bool Hosts(const v1::Contract& contract) const override { return !contract.lake().empty(); }

  absl::StatusOr<backends::ContractEffects> ApplyContract(const Session& session,
                                                          const v1::Contract& contract,
                                                          Apply apply) const override {
    const auto call = Connect(session, contract.lake());
    RETURN_IF_ERROR(checks::At("lake", call.status()));
    return PlanForLake(**call, contract, apply);
  }

  absl::Status FinishApplying(const Session& session, const v1::Contract& contract) const override {
    ASSIGN_OR_RETURN(const auto call, Connect(session, contract.lake()));
    ASSIGN_OR_RETURN(const std::vector<Target> targets, InspectTargets(call->catalog, contract));
    backends::ContractEffects as_planned;
    for (const Target& target : targets)
      RETURN_IF_ERROR(PrepareTarget(*call, target, Apply::kForReal, as_planned));
    return StartWatching(*call, contract);
  }

  absl::StatusOr<v1::TableFacts> DescribeTable(
      const Session& session, const v1::DescribeTableRequest& request) const override {
    ASSIGN_OR_RETURN(const auto call, Connect(session, request.lake()));
    return iceberg::DescribeTable(*call, request.table());
  }

  absl::StatusOr<backends::Definitions> Prove(const Session& session,
                                              const backends::ProofOrder& order) const override {
    const auto call = Connect(session, order.contract.lake());
    RETURN_IF_ERROR(checks::At("lake", call.status()));
    return ProveInside(**call, order);
  }

  // Only a table is described, never a view.
  absl::StatusOr<backends::Definitions> ProveDescription(const Session& /*session*/,
                                                         const v1::DescribeTableRequest& request,
                                                         const v1::Wall& wall) const override {
    ASSIGN_OR_RETURN(const TableName name, TableName::Parse(request.table()));
    RETURN_IF_ERROR(RequireReadable(wall, name));
    return backends::Definitions();
  }

  absl::StatusOr<std::vector<TableName>> TablesNamed(const Session& session,
                                                     const v1::Contract& contract) const override {
    ASSIGN_OR_RETURN(const auto call, Connect(session, contract.lake()));
    return TablesNamedBy(call->trino, contract);
  }

  absl::StatusOr<records::Audit> Try(const Session& session, const v1::StoredContract& contract,
                                     const backends::TrialOrder& order,
                                     BatchRecord& trial) const override {
    const auto call = Connect(session, contract.contract().lake());
    RETURN_IF_ERROR(checks::At("lake", call.status()));
    return AuditOnTrial(**call, contract, order.original, trial);
  }

  absl::StatusOr<std::unique_ptr<backends::Workspace>> Bind(
      const Session& session, const v1::StoredContract& contract) const override {
    ASSIGN_OR_RETURN(auto call, Connect(session, contract.contract().lake()));
    return MakeWorkspace(std::move(call), contract);
  }

  absl::StatusOr<backends::RowListing> ListRows(const Session& session,
                                                const v1::Contract& contract,
                                                const BatchRecord& batch,
                                                const v1::ListFailedRowsRequest& request,
                                                backends::RowCursor from) const override {
    if (!batch.rows_kept) return backends::RowListing();
    if (!batch.audit)
      return Error(v1::ERROR_REASON_WRONG_STATE,
                   "the rows of {} are known once it is audited; audit it", batch.Label());
    ASSIGN_OR_RETURN(const Branch branch, ReadBranch(session.db, batch));
    ASSIGN_OR_RETURN(const auto call, Connect(session, branch.lake()));
    ASSIGN_OR_RETURN(const Tables tables, call->Load(contract));
    ASSIGN_OR_RETURN(const CheckInputs inputs,
                     CheckInputs::Of(*call, contract, batch, tables, branch));
    return iceberg::ListRows(inputs, batch, request, from);
  }

  absl::StatusOr<std::optional<std::string>> Undo(const Session& session,
                                                  const BatchRecord& batch) const override {
    ASSIGN_OR_RETURN(const Branch branch, ReadBranch(session.db, batch));
    ASSIGN_OR_RETURN(const auto call, Connect(session, branch.lake()));
    ASSIGN_OR_RETURN(const Plan plan, PlanRollback(*call, batch, branch));
    return plan.SerializeAsString();
  }

  absl::Status RehearseUndo(const Session& session, const BatchRecord& batch) const override {
    ASSIGN_OR_RETURN(const Branch branch, ReadBranch(session.db, batch));
    ASSIGN_OR_RETURN(const auto call, Connect(session, branch.lake()));
    return RehearseRollback(*call, batch, branch);
  }

  absl::StatusOr<std::unique_ptr<backends::DiffSource>> OpenDiff(
      const Session& session, const v1::StoredContract& contract, const BatchRecord& batch,
      const records::Audit& audit) const override {
    ASSIGN_OR_RETURN(const Branch branch, ReadBranch(session.db, batch));
    ASSIGN_OR_RETURN(auto call, Connect(session, branch.lake()));
    return iceberg::OpenDiff(std::move(call), contract, batch, audit, branch);
  }

  absl::StatusOr<backends::Settlement> Settle(const Session& session, const BatchRecord& batch,
                                              const std::string& stored) const override {
    Plan plan;
    if (!plan.ParseFromString(stored))
      return Error(v1::ERROR_REASON_INTERNAL, "the intent of {} cannot be read", batch.Label());
    ASSIGN_OR_RETURN(const auto call, Connect(session, plan.lake()));
    ASSIGN_OR_RETURN(backends::Settlement settlement, iceberg::Settle(call->catalog, plan));
    RETURN_IF_ERROR(NoteSettled(*call, plan, settlement));
    return settlement;
  }

  bool CanWatch() const override { return !lakes_.empty(); }

  absl::Status LogOutsideWrites(const Session& session, const v1::Contract& contract,
                                Look look) const override {
    ASSIGN_OR_RETURN(const auto call, Connect(session, contract.lake()));
    return iceberg::LogOutsideWrites(*call, contract, look);
  }

  absl::Status RequireStillServed(const Session& session, const BatchRecord& batch) const override {
    ASSIGN_OR_RETURN(const Branch branch, ReadBranch(session.db, batch));
    ASSIGN_OR_RETURN(const auto call, Connect(session, branch.lake()));
    return iceberg::RequireStillServed(*call, batch, branch);
  }

  absl::StatusOr<backends::Erased> Erase(const Session& session, const v1::StoredContract& stored,
                                         const v1::EraseRequest& request,
                                         const std::vector<BatchRecord>& /*batches*/,
                                         v1::EraseResponse& response) const override {
    if (Hosts(stored.contract()) && !stored.dropped()) {
      ASSIGN_OR_RETURN(const auto call, Connect(session, stored.contract().lake()));
      ASSIGN_OR_RETURN(const Tables tables, call->Load(stored.contract()));
      RETURN_IF_ERROR(RequireColumn(tables, request));
    }
    RETURN_IF_ERROR(EraseLabels(session.db, request.dataset(), response));
    return backends::Erased();
  }

  absl::Status Drop(const Session& session, const BatchRecord& batch,
                    backends::Visibility /*rows*/) const override {
    ASSIGN_OR_RETURN(const auto intent, records::ReadIntent(session.db, batch.id));
    if (intent) return Error(v1::ERROR_REASON_BUSY, "{} is being rolled back", batch.Label());
    ASSIGN_OR_RETURN(const Branch branch, ReadBranch(session.db, batch));
    ASSIGN_OR_RETURN(const auto call, Connect(session, branch.lake()));
    return DropRefs(*call, batch, branch);
  }

 private:
  absl::StatusOr<std::unique_ptr<LakeCall>> Connect(const Session& session,
                                                    const std::string& lake) const {
    const auto found = lakes_.find(lake);
    if (found == lakes_.end()) {
      Names known;
      for (const auto& [name, settings] : lakes_) known.push_back(name);
      return Error(v1::ERROR_REASON_LAKE_REFUSED, "the server has no lake '{}'; {}", lake,
                   known.empty() ? "start it with --lakes-file"
                                 : "its --lakes-file has " + checks::Join(known, ", "));
    }
    return std::make_unique<LakeCall>(
        LakeCall{lake, session.db,
                 Catalog(lake, found->second.catalog, *caches_.at(lake), session.cancelled),
                 Trino(lake, found->second.trino, check_timeout_, session.cancelled),
                 Storage(lake, found->second.storage, session.cancelled)});
  }

  const Lakes lakes_;
  const absl::Duration check_timeout_;
  std::map<std::string, std::unique_ptr<CatalogCache>> caches_;
};

}  // namespace

std::unique_ptr<backends::Backend> MakeBackend(Lakes lakes, absl::Duration check_timeout) {
  return std::make_unique<IcebergBackend>(std::move(lakes), check_timeout);
}

}  // namespace wapgate::iceberg
