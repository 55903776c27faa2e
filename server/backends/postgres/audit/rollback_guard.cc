#include "server/backends/postgres/audit/rollback_guard.h"

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/kinds/traits.h"
#include "checks/orphans.h"
#include "checks/rules.h"
#include "common/masking.h"
#include "server/backends/postgres/audit/sql_reads.h"

#include "server/backends/rollback_checks.h"
#include "server/records/contract_index.h"
#include "server/records/contracts.h"
#include "server/records/marks.h"
#include "server/records/publications.h"

namespace wapgate::postgres {
namespace {

using backends::CannotRun;
using backends::JudgesServedRows;

// Whether undoing the batch can take a protected parent away, or bring a child back.
bool UndoCanOrphan(const BatchRecord& batch, const v1::Contract& contract) {
  for (const checks::Protection& protection : checks::ProtectionsIn(contract)) {
    for (const v1::PublishedTable& table : batch.publication->publication().tables()) {
      if (table.mode() != v1::MODE_APPEND || table.target() == protection.parent.Text())
        return true;
    }
  }
  return false;
}

std::string OffendersAsText(const checks::Probe& probe, const checks::Subject& subject) {
  if (!probe.offenders.query.empty())
    return fmt::format(R"(SELECT ROW(o.*)::text COLLATE "C" FROM {} o)", probe.offenders.query);
  return fmt::format(R"(SELECT ROW({})::text COLLATE "C" FROM {} WHERE {})",
                     checks::NameList(checks::NamesOf(subject.columns)), probe.rows.from,
                     probe.offenders.condition);
}

}  // namespace

absl::Status RollbackGuard::Before() {
  const std::string& dataset = batch_.batch.dataset();
  ASSIGN_OR_RETURN(const auto parents, records::ListParents(db_, ""));
  ASSIGN_OR_RETURN(const auto tables, ThoseThatRead(db_, Staging(batch_.id), parents, dataset));
  ASSIGN_OR_RETURN(const v1::StoredContract own, records::ReadContract(db_, dataset));
  std::vector<TableName> reached;
  for (const auto& [parent, reach] : tables) reached.push_back(parent);
  ASSIGN_OR_RETURN(contracts_, records::ListContractsNaming(db_, "", reached, {dataset}));
  contracts_.insert(contracts_.begin(), own);
  ASSIGN_OR_RETURN(const bool out_of_order, records::HasSuccessor(db_, batch_));
  for (const v1::StoredContract& stored : contracts_) {
    if (stored.contract().dataset() != dataset) {
      RETURN_IF_ERROR(WatchChildren(stored));
    } else if (out_of_order || UndoCanOrphan(batch_, stored.contract())) {
      RETURN_IF_ERROR(WatchOwnChecks(stored.contract(), out_of_order));
    }
  }
  return absl::OkStatus();
}

absl::Status RollbackGuard::WatchOwnChecks(const v1::Contract& contract, bool all) {
  ASSIGN_OR_RETURN(const Layout layout, ReadLayout(db_, contract));
  ASSIGN_OR_RETURN(const checks::CheckContext served,
                   ReadCheckContext(db_, contract, layout, batch_.batch.as_of()));
  for (const auto& [name, subject] : served.tables) {
    for (const v1::Check& check : subject.table->checks()) {
      if (!all && !check.has_relationships()) continue;
      if (JudgesServedRows(check))
        RETURN_IF_ERROR(Watch(contract.dataset(), check, subject, served));
      if (!backends::RestoredRowsCanClash(check, *subject.table)) continue;
      // As if all the served rows were one batch.
      v1::Check among_all = check;
      among_all.set_scope(v1::SCOPE_BATCH);
      checks::Subject whole = subject;
      whole.rows = subject.served;
      RETURN_IF_ERROR(Watch(contract.dataset(), among_all, whole, served));
    }
  }
  return absl::OkStatus();
}

absl::Status RollbackGuard::WatchChildren(const v1::StoredContract& stored) {
  const v1::Contract& contract = stored.contract();
  for (const v1::Table& table : contract.tables()) {
    for (const v1::Check& check : table.checks()) {
      const std::string& to = check.relationships().to();
      const absl::StatusOr<checks::TableName> parent = checks::TableName::Parse(to);
      if (!JudgesServedRows(check) || !parent.ok() || checks::FindTable(contract, to) != nullptr)
        continue;
      ASSIGN_OR_RETURN(const Columns parent_columns, ReadColumns(db_, *parent));
      if (parent_columns.empty()) continue;
      ASSIGN_OR_RETURN(const std::vector<SqlReads> reach,
                       FindSqlReads(db_, Staging(batch_.id), {"SELECT FROM " + parent->Sql()}));
      if (!reach[0].Covers(batch_.batch.dataset())) continue;
      ASSIGN_OR_RETURN(const bool holds, walls_.Holds(db_, stored));
      if (!holds && !reach[0].datasets.names.contains(batch_.batch.dataset())) continue;
      if (!holds)
        return CannotRun(contract.dataset(), table.name(), check.name(),
                         "its contract does not stay inside its wall");
      checks::Subject child{.dialect = &checks::PostgresDialect(),
                            .table = &table,
                            .served = checks::TargetOf(table).Sql()};
      ASSIGN_OR_RETURN(child.columns, ReadColumns(db_, checks::TargetOf(table)));
      if (child.columns.empty()) continue;  // The table is gone, and its rows with it.
      ASSIGN_OR_RETURN(const Rows any, db_.Query("SELECT FROM " + child.served + " LIMIT 1"));
      if (any.empty()) continue;
      RETURN_IF_ERROR(FollowTypesOf(db_, child.columns));
      RETURN_IF_ERROR(Watch(
          contract.dataset(), check, child,
          {.outside = {{*parent, parent_columns}}, .as_of = *Param(batch_.batch.as_of()).text}));
    }
  }
  return absl::OkStatus();
}

absl::Status RollbackGuard::Watch(const std::string& dataset, const v1::Check& check,
                                  const checks::Subject& subject,
                                  const checks::CheckContext& context) {
  const absl::StatusOr<checks::Probe> probe = checks::Compile(check, subject, context);
  if (!probe.ok())
    return CannotRun(dataset, subject.table->name(), check.name(), MessageOf(probe.status()));
  if (!backends::CanBreakByLoss(*probe)) return absl::OkStatus();
  Names statements;
  for (const checks::Fragment& fragment : probe->reads.fragments) {
    if (!fragment.alone.empty()) statements.push_back(fragment.alone);
  }
  RETURN_IF_ERROR(
      FindSqlReads(db_, Staging(batch_.id), statements).status());  // for their operators
  Watched watched{dataset, {*probe, &subjects_.emplace_back(subject)}};
  ASSIGN_OR_RETURN(const std::vector<v1::CheckResult> before, runner_.Run({watched.job}));
  watched.before = before[0];
  if (watched.before.status() == v1::CHECK_STATUS_FAILED &&
      !checks::TraitsOf(watched.before.kind()).is_measure()) {
    const Staging staging(batch_.id);
    watched.offenders = staging.Sql(staging.Name(static_cast<int>(watched_.size()), "offended"));
    RETURN_IF_ERROR(runner_.Limited([&] {
      return db_.Run(fmt::format("CREATE UNLOGGED TABLE {} AS {}", watched.offenders,
                                 OffendersAsText(watched.job.probe, subject)));
    }));
    RETURN_IF_ERROR(staging.MakePrivate(db_));
  }
  watched_.push_back(std::move(watched));
  return absl::OkStatus();
}

absl::StatusOr<bool> RollbackGuard::IsWorse(const Watched& watched, const v1::CheckResult& after) {
  if (after.status() != v1::CHECK_STATUS_FAILED) return checks::Blocks(after);
  if (watched.offenders.empty()) {
    return watched.before.status() != v1::CHECK_STATUS_FAILED ||
           after.failures() > watched.before.failures();
  }
  ASSIGN_OR_RETURN(
      const records::Rows fresh,
      runner_.Read(fmt::format("{} EXCEPT ALL TABLE {} LIMIT 1",
                               OffendersAsText(watched.job.probe, *watched.job.subject),
                               watched.offenders)));
  return !fresh.empty();
}

absl::Status RollbackGuard::After() {
  for (const Watched& watched : watched_) {
    ASSIGN_OR_RETURN(const std::vector<v1::CheckResult> after, runner_.Run({watched.job}));
    ASSIGN_OR_RETURN(const bool worse, IsWorse(watched, after[0]));
    if (!worse) continue;
    // An error can quote a value, and the caller may have no right to another dataset's.
    const bool own = watched.dataset == batch_.batch.dataset();
    if (after[0].status() == v1::CHECK_STATUS_ERRORED) {
      return CannotRun(watched.dataset, after[0].table(), after[0].name(),
                       own ? after[0].message() : "it raises an error");
    }
    ASSIGN_OR_RETURN(const records::Marks marks, records::ReadMarks(db_));
    const Masking masking(Masking::IsOn() || (!own && !marks.empty()));
    return backends::WouldBreakCheck(watched.dataset, after[0]);
  }
  return walls_.RequireUnchanged(db_);
}

}  // namespace wapgate::postgres
