#include "server/backends/iceberg/served/plans.h"

#include "checks/contract/settings.h"
#include "server/backends/iceberg/audit/rollback_guard.h"
#include "server/backends/iceberg/diff.h"
#include "server/backends/iceberg/limits.h"
#include "server/backends/iceberg/lineage.h"
#include "server/backends/iceberg/replay/rebase.h"
#include "server/backends/iceberg/served/refs.h"
#include "server/backends/iceberg/served/settle.h"
#include "server/records/contracts.h"

namespace wapgate::iceberg {
namespace {

OwnRef RefOn(const std::string& name, const Ref& ref) {
  OwnRef own;
  own.set_name(name);
  own.set_is_branch(ref.is_branch);
  own.set_snapshot(ref.snapshot);
  return own;
}

absl::StatusOr<Table> LoadUndoable(Catalog& catalog, const BranchTable& own) {
  const TableName name = NameIn(own.target());
  ASSIGN_OR_RETURN(std::optional<Table> table, catalog.Find(name));
  if (!table || table->uuid != own.uuid())
    return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
                 "{} has been dropped, renamed or replaced since", name.Text());
  RETURN_IF_ERROR(RequireKnownFormat(*table));
  if (!table->snapshots.contains(ServedBefore(own))) {
    return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
                 "snapshot {} of {} has expired, after someone removed the gate's tag",
                 ServedBefore(own), name.Text());
  }
  return *std::move(table);
}

// Those of `names` that the table has.
void NoteRefsBefore(const Table& table, const Names& names, Move& move) {
  for (const std::string& name : names) {
    if (table.refs.contains(name)) *move.add_before() = RefOn(name, table.refs.at(name));
  }
}

absl::StatusOr<int64_t> StagePublication(const BoundBranch& work, const BranchTable& own,
                                         const Replay& replay, const Plan& plan) {
  Table& table = work.tables.at(own.name());
  std::map<std::string, std::string> summary = {{kSourceSnapshot, std::to_string(own.head())},
                                                {kChangeProperty, plan.change()}};
  if (const std::string id = table.snapshots.at(own.head()).Says("wap.id"); !id.empty())
    summary["published-wap-id"] = id;
  const absl::StatusOr<int64_t> staged =
      StageReplay(work.call, table, replay, plan.fence(), summary);
  return staged.ok() ? staged : ExplainRefusal(table, own.base(), staged.status());
}

absl::StatusOr<v1::StoredContract> AuditedContract(LakeCall& call, const BatchRecord& batch) {
  return records::ReadContract(call.db, batch.batch.dataset(),
                               batch.audit->audit().contract_version());
}

// `since` says who has moved `main`.
absl::Status ExplainRevert(const std::string& since, const absl::Status& status) {
  if (ReasonOf(status) != v1::ERROR_REASON_LAKE_REFUSED) return status;
  return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
               "{}, and the gate cannot take out this batch alone: {}; roll back any later batch "
               "first, or publish a corrected one",
               since, MessageOf(status));
}

// A snapshot with the rows of `main`, and the batch's publication undone.
absl::StatusOr<int64_t> StageRevert(LakeCall& call, const BatchRecord& batch,
                                    const BranchTable& own, const Plan& plan, Table& table) {
  ASSIGN_OR_RETURN(const v1::StoredContract then, AuditedContract(call, batch));
  const std::string since = WhoMoved(table, PublishedSnapshot(own)).words;
  const absl::StatusOr<Replay> revert =
      PlanRevert(call, *checks::FindTable(then.contract(), own.name()), table, own);
  absl::StatusOr<int64_t> staged = revert.ok() ? StageReplay(call, table, *revert, plan.fence(),
                                                             {{kChangeProperty, plan.change()}})
                                               : revert.status();
  return staged.ok() ? staged : ExplainRevert(since, staged.status());
}

absl::Status AddRollbackMoves(LakeCall& call, const BatchRecord& batch, Branch undone,
                              Tables& tables, Plan& plan) {
  std::map<std::string, int64_t> mains;
  bool is_latest = true;
  for (BranchTable& own : *undone.mutable_tables()) {
    if (own.head() == 0) continue;
    Table& table = tables.at(own.name());
    mains[own.name()] = table.At(kMain);
    int64_t restored = ServedBefore(own);
    if (!ServesRowsOf(table, PublishedSnapshot(own))) {
      is_latest = false;
      ASSIGN_OR_RETURN(restored, StageRevert(call, batch, own, plan, table));
    }
    own.set_base(restored);
  }
  RETURN_IF_ERROR(GuardRollback(call, batch, undone, is_latest));
  for (const BranchTable& own : undone.tables()) {
    if (own.head() == 0) continue;
    Table& table = tables.at(own.name());
    ASSIGN_OR_RETURN(Move * move,
                     AddMove(call.catalog, table, mains.at(own.name()), own.base(), plan));
    NoteRefsBefore(table, {UndoTag(batch), ServedTag(batch)}, *move);
  }
  return absl::OkStatus();
}

absl::StatusOr<Tables> LoadWritten(LakeCall& call, const BatchRecord& batch, const Branch& branch) {
  ASSIGN_OR_RETURN(const auto owners, call.Owners());
  Tables tables;
  for (const BranchTable& own : branch.tables()) {
    if (own.head() == 0) continue;
    ASSIGN_OR_RETURN(Table table, LoadUndoable(call.catalog, own));
    if (const auto owner = owners.find(call.KeyOf(table.name));
        owner != owners.end() && owner->second != batch.batch.dataset()) {
      return Error(v1::ERROR_REASON_ROLLBACK_REFUSED, "{} now belongs to the dataset '{}'",
                   table.name.Text(), owner->second);
    }
    tables[own.name()] = std::move(table);
  }
  return tables;
}

}  // namespace

absl::StatusOr<backends::Intended> PlanPublication(const BoundBranch& work,
                                                   const Replays& replays) {
  const BatchRecord& batch = work.batch;
  backends::Intended intended;
  v1::Publication& publication = *intended.publication.mutable_publication();
  publication.set_strategy(replays.empty() ? v1::STRATEGY_FAST_FORWARD : v1::STRATEGY_REPLAY);
  publication.set_strategy_reason(replays.empty() ? "main moves to the audited snapshot"
                                                  : "main has moved, and gains the batch's files");
  Plan plan = NewPlan(work.call, batch, "published");
  for (BranchTable& own : *work.branch.mutable_tables()) {
    Table& table = work.tables.at(own.name());
    own.clear_replayed();
    if (replays.contains(own.name())) {
      ASSIGN_OR_RETURN(const int64_t staged,
                       StagePublication(work, own, replays.at(own.name()), plan));
      own.set_replayed(staged);
    }
    const int64_t from = ServedBefore(own);
    const int64_t to = own.head() == 0 ? from : PublishedSnapshot(own);
    ASSIGN_OR_RETURN(Move * move, AddMove(work.call.catalog, table, from, to, plan));
    NoteRefsBefore(table, {batch.batch.branch(), BaseTag(batch), AuditedTag(batch)}, *move);
    if (own.head() == 0) continue;
    if (checks::RollbackDepth(work.contract()) > 0) {
      *move->add_after() = RefOn(UndoTag(batch), {from});
      *move->add_after() = RefOn(ServedTag(batch), {to});
    }
    v1::PublishedTable& published = *publication.add_tables();
    published.set_table(own.name());
    published.set_target(table.name.Text());
    published.set_mode(checks::FindTable(work.contract(), own.name())->mode());
    published.set_rows(own.row_count());
    published.set_rows_updated(own.rows_updated());
    published.set_rows_unchanged(own.rows_unchanged());
  }
  intended.plan = plan.SerializeAsString();
  return intended;
}

absl::StatusOr<Plan> PlanRollback(LakeCall& call, const BatchRecord& batch, const Branch& branch) {
  ASSIGN_OR_RETURN(Tables tables, LoadWritten(call, batch, branch));
  Plan plan = NewPlan(call, batch, "rolled back");
  plan.set_is_rollback(true);
  const absl::Status added = AddRollbackMoves(call, batch, branch, tables, plan);
  if (added.ok()) return plan;
  for (auto& [name, table] : tables) {
    RETURN_IF_ERROR(call.catalog.Update(table, [&](const Table& now) {
      Change change(now);
      if (now.refs.contains(plan.fence())) change.remove_refs = {plan.fence()};
      return change;
    }));
  }
  return added;
}

absl::Status RehearseRollback(LakeCall& call, const BatchRecord& batch, const Branch& branch) {
  ASSIGN_OR_RETURN(const Tables tables, LoadWritten(call, batch, branch));
  ASSIGN_OR_RETURN(const v1::StoredContract then, AuditedContract(call, batch));
  Branch undone = branch;
  std::map<std::string, std::string> unstaged;
  for (BranchTable& own : *undone.mutable_tables()) {
    if (own.head() == 0) continue;
    const Table& table = tables.at(own.name());
    if (!ServesRowsOf(table, PublishedSnapshot(own))) {
      const v1::Table& declared = *checks::FindTable(then.contract(), own.name());
      RETURN_IF_ERROR(ExplainRevert(WhoMoved(table, PublishedSnapshot(own)).words,
                                    PlanRevert(call, declared, table, own).status()));
      ASSIGN_OR_RETURN(unstaged[own.name()], RowsWithoutBatch(call.trino, declared, table, own));
    }
    own.set_base(ServedBefore(own));
  }
  return GuardRollback(call, batch, undone, /*is_latest=*/unstaged.empty(), unstaged);
}

}  // namespace wapgate::iceberg
