#include "server/backends/iceberg/audit/orphans.h"

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/dialects/trino.h"
#include "checks/orphans.h"
#include "checks/rules.h"
#include "server/backends/iceberg/types.h"
#include "server/backends/iceberg/walls.h"
#include "server/records/contract_index.h"

namespace wapgate::iceberg {
namespace {

using checks::Protection;

// Those that name one of the branch's tables.
absl::StatusOr<std::vector<v1::StoredContract>> ContractsWithinWalls(LakeCall& call,
                                                                     const Branch& branch) {
  std::vector<TableName> tables;
  for (const BranchTable& own : branch.tables()) tables.push_back(NameIn(own.target()));
  ASSIGN_OR_RETURN(auto contracts, records::ListContractsNaming(call.db, call.lake, tables));
  for (v1::StoredContract& stored : contracts)
    RETURN_IF_ERROR(DropBreachingConditions(call, stored));
  return contracts;
}

// Null unless the branch wrote the table.
const BranchTable* Written(const Branch& branch, const TableName& table) {
  for (const BranchTable& own : branch.tables()) {
    if (own.head() != 0 && NameIn(own.target()) == table) return &own;
  }
  return nullptr;
}

absl::StatusOr<std::string> RowsAt(CheckInputs& inputs, const Table& table, int64_t snapshot) {
  ASSIGN_OR_RETURN(const checks::Columns columns, ColumnsOf(table.name, table.schema()));
  ASSIGN_OR_RETURN(const std::string rows,
                   snapshot == 0 ? NoRows(columns) : TableRows(inputs.trino, table).At(snapshot));
  return inputs.names.Add(rows);
}

absl::StatusOr<checks::Subject> ChildAt(CheckInputs& inputs, const Protection& protection,
                                        const Table& table, int64_t snapshot) {
  checks::Subject child{.dialect = &checks::TrinoDialect(), .table = protection.child};
  ASSIGN_OR_RETURN(child.columns, ColumnsOf(table.name, table.schema()));
  ASSIGN_OR_RETURN(child.served, RowsAt(inputs, table, snapshot));
  return child;
}

// Whether the check would fail after the rollback, with a row that does not offend now.
absl::StatusOr<bool> WouldBreak(LakeCall& call, const Protection& protection, const Branch& undone,
                                const std::map<std::string, std::string>& unstaged) {
  ASSIGN_OR_RETURN(const std::optional<Table> table,
                   call.catalog.Find(checks::TargetOf(*protection.child)));
  ASSIGN_OR_RETURN(const std::optional<Table> parent, call.catalog.Find(protection.parent));
  if (!table || !parent || table->At(kMain) == 0) return false;
  v1::Check check = *protection.check;
  check.mutable_relationships()->set_to(parent->name.Sql());
  CheckInputs inputs(call.trino, {});
  ASSIGN_OR_RETURN(inputs.context.outside[parent->name], ColumnsOf(parent->name, parent->schema()));
  checks::Subject child;
  const auto compile = [&](const Branch& back) -> absl::StatusOr<checks::Probe> {
    const auto snapshot_of = [&](const Table& each) {
      const BranchTable* own = Written(back, each.name);
      return own == nullptr ? each.At(kMain) : own->base();
    };
    ASSIGN_OR_RETURN(child, ChildAt(inputs, protection, *table, snapshot_of(*table)));
    ASSIGN_OR_RETURN(inputs.context.pinned[parent->name],
                     RowsAt(inputs, *parent, snapshot_of(*parent)));
    const auto stand_in = [&](const Table& each, std::string& rows) {
      const BranchTable* own = Written(back, each.name);
      if (own != nullptr && unstaged.contains(own->name()))
        rows = inputs.names.Add(unstaged.at(own->name()));
    };
    stand_in(*table, child.served);
    stand_in(*parent, inputs.context.pinned[parent->name]);
    return checks::Compile(check, child, inputs.context);
  };
  ASSIGN_OR_RETURN(const checks::Probe now, compile(Branch()));
  ASSIGN_OR_RETURN(const checks::Probe then, compile(undone));
  ASSIGN_OR_RETURN(const checks::Results results, inputs.Measure({{then, &child}}));
  if (results[0].status() == v1::CHECK_STATUS_PASSED) return false;
  const auto offenders = [&](const checks::Probe& probe) {
    return fmt::format("SELECT {} FROM {}", checks::NameList(probe.offenders.columns),
                       probe.rows.Where(probe.offenders.condition));
  };
  ASSIGN_OR_RETURN(
      const records::Rows fresh,
      call.trino.Query(inputs.names.Before(fmt::format("SELECT 1 FROM ({} EXCEPT ALL {}) LIMIT 1",
                                                       offenders(then), offenders(now)))));
  return !fresh.empty();
}

}  // namespace

absl::StatusOr<checks::Results> JudgeOrphans(const BoundBranch& work, CheckInputs inputs) {
  ASSIGN_OR_RETURN(const auto contracts, ContractsWithinWalls(work.call, work.branch));
  std::vector<Protection> protections = checks::ProtectionsIn(work.contract());
  for (const v1::StoredContract& stored : contracts) {
    const v1::Contract& other = stored.contract();
    if (other.dataset() == work.contract().dataset()) continue;
    for (const Protection& protection : checks::ProtectionsIn(other))
      protections.push_back(protection);
  }
  std::vector<backends::Job> jobs;
  std::map<std::string, int> numbers;
  for (const Protection& protection : protections) {
    const BranchTable* own = Written(work.branch, protection.parent);
    if (own == nullptr || own->only_adds()) continue;
    const checks::Subject& parent = inputs.context.tables.at(own->name());
    checks::Subject child;
    if (protection.contract == &work.contract()) {
      const checks::Subject& sibling = inputs.context.tables.at(protection.child->name());
      if (checks::JudgesItself(protection, sibling, parent)) continue;
      child = {.dialect = sibling.dialect,
               .table = sibling.table,
               .columns = sibling.columns,
               .served = sibling.Result()};
    } else {
      ASSIGN_OR_RETURN(const std::optional<Table> table,
                       work.call.catalog.Find(checks::TargetOf(*protection.child)));
      if (!table) continue;
      ASSIGN_OR_RETURN(child, ChildAt(inputs, protection, *table, table->At(kMain)));
    }
    jobs.push_back({checks::CompileOrphans(protection, child, {parent.served, {parent.result}},
                                           parent, inputs.context.as_of, numbers[own->name()]++),
                    &parent});
  }
  ASSIGN_OR_RETURN(checks::Results results, inputs.Measure(jobs));
  std::erase_if(results, std::not_fn(checks::Blocks));
  for (v1::CheckResult& result : results) checks::HideErrorOfChild(result);
  return results;
}

absl::Status RequireNoNewOrphans(LakeCall& call, const Branch& undone, bool is_latest,
                                 const std::map<std::string, std::string>& unstaged) {
  ASSIGN_OR_RETURN(const auto contracts, ContractsWithinWalls(call, undone));
  for (const v1::StoredContract& stored : contracts) {
    for (const Protection& protection : checks::ProtectionsIn(stored.contract())) {
      const BranchTable* child = Written(undone, checks::TargetOf(*protection.child));
      const bool parent_goes_back = Written(undone, protection.parent) != nullptr;
      if (parent_goes_back ? child != nullptr && is_latest : child == nullptr || child->only_adds())
        continue;
      const absl::StatusOr<bool> breaks = WouldBreak(call, protection, undone, unstaged);
      // An error can quote a value, and the caller may have no right to another dataset's.
      const bool broken =
          absl::IsInvalidArgument(breaks.status()) || Trino::IsOwnFault(breaks.status());
      if (!broken) RETURN_IF_ERROR(breaks.status());
      if (!broken && !*breaks) continue;
      return Error(v1::ERROR_REASON_ROLLBACK_REFUSED, "check {}.{} of '{}' {}",
                   protection.child->name(), protection.check->name(), stored.contract().dataset(),
                   broken ? "cannot be run on the rows that would stay served; mend or remove "
                            "that check first"
                          : "would break; roll back the batches that depend on this one first, or "
                            "publish a corrected batch");
    }
  }
  return absl::OkStatus();
}

}  // namespace wapgate::iceberg
