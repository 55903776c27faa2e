#include "server/backends/postgres/audit/orphans.h"

#include "checks/contract/settings.h"
#include "server/backends/postgres/audit/sql_reads.h"
#include "server/records/contract_index.h"

namespace wapgate::postgres {
namespace {

using checks::Protection;
using checks::Subject;

// The batch's first table that can lose or change a served row; null if it only appends.
const Subject* FirstChanged(const checks::CheckContext& context) {
  for (const auto& [name, subject] : context.tables) {
    if (subject.delivered() && subject.table->mode() != v1::MODE_APPEND) return &subject;
  }
  return nullptr;
}

// The protected parents that can show the rows of another table: all but the ordinary, lone tables.
absl::StatusOr<std::vector<TableName>> ListDerivedParents(Connection& db) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(R"(
      SELECT * FROM (SELECT DISTINCT schema_name, table_name FROM wapgate.named_tables WHERE is_parent AND lake = '') parent
      WHERE (SELECT c.relkind <> 'r' OR c.relhassubclass OR EXISTS (SELECT FROM pg_inherits WHERE inhrelid = c.oid)
             FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
             WHERE (n.nspname, c.relname) = (schema_name::name, table_name::name)))",
                                                  {}));
  std::vector<TableName> parents;
  for (const Row& row : rows) parents.push_back({row.Text(0), row.Text(1)});
  return parents;
}

}  // namespace

absl::Status OrphanRule::ListProtections(std::vector<TableName> parents) {
  for (const v1::Table& table : work_.contract().tables())
    parents.push_back(checks::TargetOf(table));
  ASSIGN_OR_RETURN(contracts_, records::ListContractsNaming(
                                   work_.db, "", parents,
                                   {work_.contract().dataset(), work_.batch.batch.dataset()}));
  protections_ = checks::ProtectionsIn(work_.contract());  // In a trial, it is not the stored one.
  for (const v1::StoredContract& stored : contracts_) {
    for (const Protection& protection : checks::ProtectionsIn(stored.contract()))
      protections_.push_back(protection);
  }
  return absl::OkStatus();
}

const Subject* OrphanRule::Own(const TableName& target) const {
  for (const auto& [name, subject] : context_.tables) {
    if (checks::TargetOf(*subject.table) == target) return &subject;
  }
  return nullptr;
}

absl::StatusOr<bool> OrphanRule::MayRun(const Protection& protection, bool reads_this_dataset) {
  for (const v1::StoredContract& stored : contracts_) {
    if (&stored.contract() != protection.contract) continue;
    ASSIGN_OR_RETURN(const bool holds, walls_.Holds(work_.db, stored));
    if (holds || !reads_this_dataset) return holds;
    return Error(v1::ERROR_REASON_NOT_PERMITTED,
                 "the batch may remove parents that '{}' protects, and its check cannot run, since "
                 "that contract does not stay inside its wall; mend or drop that dataset first",
                 stored.contract().dataset());
  }
  return true;  // It is the batch's own.
}

absl::StatusOr<std::optional<Subject>> OrphanRule::ChildOf(const Protection& protection) {
  const TableName target = checks::TargetOf(*protection.child);
  Subject child{
      .dialect = &checks::PostgresDialect(), .table = protection.child, .served = target.Sql()};
  ASSIGN_OR_RETURN(child.columns, ReadColumns(work_.db, target));
  if (child.columns.empty()) return std::nullopt;
  RETURN_IF_ERROR(FollowTypesOf(work_.db, child.columns));
  return child;
}

absl::Status OrphanRule::Add(const Protection& protection, const Subject& child,
                             const checks::ParentChange& change, const Subject& subject) {
  const checks::Probe probe = checks::CompileOrphans(
      protection, child, change, subject, context_.as_of, numbers_[subject.table->name()]++);
  Names statements;
  for (const checks::Fragment& where : probe.reads.fragments) statements.push_back(where.alone);
  jobs_.push_back({probe, &subject});
  return FindSqlReads(work_.db, work_.staging(), statements).status();  // for their operators
}

absl::StatusOr<checks::Results> OrphanRule::Run() {
  if (jobs_.empty()) return checks::Results();
  ASSIGN_OR_RETURN(checks::Results results, runner_.Run(std::exchange(jobs_, {})));
  RETURN_IF_ERROR(walls_.RequireUnchanged(work_.db));
  std::erase_if(results, std::not_fn(checks::Blocks));
  for (v1::CheckResult& result : results) checks::HideErrorOfChild(result);
  return results;
}

absl::StatusOr<checks::Results> OrphanRule::Judge() {
  if (FirstChanged(context_) != nullptr) RETURN_IF_ERROR(ListProtections({}));
  for (const Protection& protection : protections_) {
    const Subject* parent = Own(protection.parent);
    if (parent == nullptr || !checks::CanRemove(*parent, protection.parent_columns)) continue;
    RETURN_IF_ERROR(MayRun(protection, true).status());
    ASSIGN_OR_RETURN(std::optional<Subject> child, ChildOf(protection));
    if (!child) continue;
    if (const Subject* sibling = Own(checks::TargetOf(*protection.child))) {
      if (checks::JudgesItself(protection, *sibling, *parent)) continue;
      child->served = sibling->Kept();
    }
    RETURN_IF_ERROR(Add(protection, *child,
                        checks::ParentChange::Of(*parent, protection.parent_columns), *parent));
  }
  return Run();
}

absl::StatusOr<checks::Results> OrphanRule::JudgeAround(
    const std::function<absl::Status()>& serve) {
  const Staging staging = work_.staging();
  const std::string& dataset = work_.contract().dataset();
  std::vector<TableName> derived;
  if (FirstChanged(context_) != nullptr) {
    ASSIGN_OR_RETURN(derived, ListDerivedParents(work_.db));
  }
  std::erase_if(derived, [&](const TableName& parent) { return Own(parent) != nullptr; });
  ASSIGN_OR_RETURN(const auto reaches, ThoseThatRead(work_.db, staging, derived, dataset));
  std::erase_if(derived, [&](const TableName& parent) { return !reaches.contains(parent); });
  if (!derived.empty()) RETURN_IF_ERROR(ListProtections(derived));
  std::vector<const Protection*> indirect;
  for (const Protection& protection : protections_) {
    const Subject* child = Own(checks::TargetOf(*protection.child));
    const bool judges_itself = child != nullptr && child->delivered() && child->replaces_all();
    if (reaches.contains(protection.parent) && !judges_itself) indirect.push_back(&protection);
  }
  Names copies;
  for (size_t i = 0; i < indirect.size(); ++i) {
    const Protection& protection = *indirect[i];
    const bool surely_reads = reaches.at(protection.parent).datasets.names.contains(dataset);
    ASSIGN_OR_RETURN(const bool may_run, MayRun(protection, surely_reads));
    if (!may_run) continue;
    ASSIGN_OR_RETURN(const std::optional<Subject> child, ChildOf(protection));
    if (!child) continue;
    const std::string copy = staging.Sql(staging.Name(static_cast<int>(i), "parents"));
    const absl::Status copied = runner_.Limited([&] {
      return work_.db.Run(fmt::format("CREATE UNLOGGED TABLE {} AS SELECT DISTINCT {} FROM {}",
                                      copy, checks::NameList(protection.parent_columns),
                                      protection.parent.Sql()));
    });
    if (copied.ok()) {
      copies.push_back(copy);
    } else if (!runner_.IsCheckError(copied)) {
      return copied;
    } else if (!surely_reads) {
      continue;  // It has no parents to lose, and nothing shows that it ever read this dataset.
    }
    // Numbered apart from those that an audit finds.
    const Subject& subject = *FirstChanged(context_);
    numbers_[subject.table->name()] = static_cast<int>(protections_.size() - indirect.size() + i);
    RETURN_IF_ERROR(Add(protection, *child, {copy, {protection.parent.Sql()}}, subject));
  }
  RETURN_IF_ERROR(serve());
  ASSIGN_OR_RETURN(checks::Results results, Run());
  if (!copies.empty()) RETURN_IF_ERROR(work_.db.Run("DROP TABLE " + checks::Join(copies, ", ")));
  return results;
}

}  // namespace wapgate::postgres
