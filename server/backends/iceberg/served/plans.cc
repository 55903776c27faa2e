#include "server/backends/iceberg/served/plans.h"

#include "checks/contract/settings.h"
#include "server/backends/iceberg/audit/orphans.h"
#include "server/backends/iceberg/lineage.h"
#include "server/backends/iceberg/served/refs.h"
#include "server/backends/iceberg/served/settle.h"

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
  if (!ServesRowsOf(*table, own.head())) {
    const Mover mover = WhoMoved(*table, own.head());
    return Error(v1::ERROR_REASON_ROLLBACK_REFUSED, "{}; {}", mover.words,
                 mover.kind == Mover::Kind::kGate
                     ? "in a lake, roll back the latest publication first"
                 : mover.kind == Mover::Kind::kCompaction
                     ? "the snapshots before it have expired, so it may not be the only change"
                     : "a rollback would undo that too");
  }
  if (!table->snapshots.contains(own.base())) {
    return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
                 "snapshot {} of {} has expired, after someone removed the gate's tag", own.base(),
                 name.Text());
  }
  return *std::move(table);
}

}  // namespace

absl::StatusOr<backends::Intended> PlanPublication(const BoundBranch& work) {
  const BatchRecord& batch = work.batch;
  backends::Intended intended;
  v1::Publication& publication = *intended.publication.mutable_publication();
  publication.set_strategy(v1::STRATEGY_FAST_FORWARD);
  publication.set_strategy_reason("main moves to the audited snapshot");
  Plan plan = NewPlan(work.call, batch, "published");
  for (const BranchTable& own : work.branch.tables()) {
    Table& table = work.tables.at(own.name());
    const int64_t to = own.head() == 0 ? own.base() : own.head();
    ASSIGN_OR_RETURN(Move * move, AddMove(work.call.catalog, table, own.base(), to, plan));
    for (const std::string& name : {batch.batch.branch(), AuditedTag(batch)}) {
      if (table.refs.contains(name)) *move->add_before() = RefOn(name, table.refs.at(name));
    }
    if (own.head() == 0) continue;
    if (checks::RollbackDepth(work.contract()) > 0)
      *move->add_after() = RefOn(UndoTag(batch), {own.base()});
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
  ASSIGN_OR_RETURN(const auto owners, call.Owners());
  std::vector<std::pair<Table, int64_t>> restored;
  for (const BranchTable& own : branch.tables()) {
    if (own.head() == 0) continue;
    ASSIGN_OR_RETURN(Table table, LoadUndoable(call.catalog, own));
    if (const auto owner = owners.find(call.KeyOf(table.name));
        owner != owners.end() && owner->second != batch.batch.dataset()) {
      return Error(v1::ERROR_REASON_ROLLBACK_REFUSED, "{} now belongs to the dataset '{}'",
                   table.name.Text(), owner->second);
    }
    restored.emplace_back(std::move(table), own.base());
  }
  RETURN_IF_ERROR(RequireNoNewOrphans(call, branch));
  Plan plan = NewPlan(call, batch, "rolled back");
  plan.set_is_rollback(true);
  for (auto& [table, base] : restored) {
    ASSIGN_OR_RETURN(Move * move, AddMove(call.catalog, table, table.At(kMain), base, plan));
    *move->add_before() = RefOn(UndoTag(batch), {base});
  }
  return plan;
}

}  // namespace wapgate::iceberg
