#include "server/backends/postgres/audit/rollback_guard.h"

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/kinds/traits.h"
#include "checks/rules.h"
#include "server/records/contracts.h"
#include "server/records/publications.h"

namespace wapgate::postgres {
namespace {

// Whether taking rows out of the served tables can make the check fail on those that stay.
bool CanBreakByLoss(const v1::Check& check, const checks::Probe& probe) {
  const checks::Traits traits = checks::TraitsOf(probe.blank.kind());
  if (traits.judges == checks::Judges::kBatch || traits.judges == checks::Judges::kBatchInAnyScope)
    return false;
  if (traits.is_measure()) return check.scope() == v1::SCOPE_RESULT;
  return probe.reads.other_rows ||
         std::ranges::any_of(probe.reads.fragments, [](const checks::Fragment& fragment) {
           return !fragment.alone.empty();
         });
}

absl::StatusOr<checks::Probe> Named(const v1::Check& check, absl::StatusOr<checks::Probe> probe) {
  if (probe.ok()) return probe;
  return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
               "check {} cannot be run on the rows that would stay served: {}", check.name(),
               MessageOf(probe.status()));
}

std::string OffendersAsText(const checks::Probe& probe, const checks::Subject& subject) {
  return fmt::format("SELECT ROW({})::text FROM {} WHERE {}",
                     checks::NameList(checks::NamesOf(subject.columns)), probe.rows.from,
                     probe.offenders.condition);
}

}  // namespace

absl::Status RollbackGuard::Before() {
  ASSIGN_OR_RETURN(contracts_, records::ListContracts(db_, "", INT32_MAX));
  ASSIGN_OR_RETURN(const bool out_of_order, records::HasSuccessor(db_, batch_));
  for (const v1::StoredContract& stored : contracts_) {
    if (stored.contract().dataset() != batch_.batch.dataset()) {
      RETURN_IF_ERROR(WatchChildren(stored.contract()));
    } else if (out_of_order) {
      RETURN_IF_ERROR(WatchOwnChecks(stored.contract()));
    }
  }
  return absl::OkStatus();
}

absl::Status RollbackGuard::WatchOwnChecks(const v1::Contract& contract) {
  ASSIGN_OR_RETURN(const Layout layout, ReadLayout(db_, contract));
  ASSIGN_OR_RETURN(const checks::CheckContext served,
                   ReadCheckContext(db_, contract, layout, batch_.batch.as_of()));
  for (const auto& [name, subject] : served.tables) {
    for (const v1::Check& check : subject.table->checks()) {
      if (check.on_fail() == v1::ON_FAIL_WARN) continue;
      ASSIGN_OR_RETURN(checks::Probe probe, Named(check, checks::Compile(check, subject, served)));
      if (CanBreakByLoss(check, probe))
        RETURN_IF_ERROR(Watch(contract.dataset(), subject, std::move(probe)));
    }
  }
  return absl::OkStatus();
}

absl::Status RollbackGuard::WatchChildren(const v1::Contract& contract) {
  const auto is_undone = [&](const checks::TableName& table) {
    return std::ranges::any_of(batch_.publication->undo(), [&](const records::Undo& undo) {
      return undo.target() == table.Sql();
    });
  };
  for (const v1::Table& table : contract.tables()) {
    for (const v1::Check& check : table.checks()) {
      const std::string& to = check.relationships().to();
      const absl::StatusOr<checks::TableName> parent = checks::TableName::Parse(to);
      if (check.on_fail() == v1::ON_FAIL_WARN || !parent.ok() || !is_undone(*parent) ||
          checks::FindTable(contract, to) != nullptr) {
        continue;
      }
      checks::Subject child{.dialect = &checks::PostgresDialect(),
                            .table = &table,
                            .served = checks::TargetOf(table).Sql()};
      ASSIGN_OR_RETURN(child.columns, ReadColumns(db_, checks::TargetOf(table)));
      if (child.columns.empty()) continue;  // The table is gone, and its rows with it.
      checks::CheckContext context;
      ASSIGN_OR_RETURN(context.outside[*parent], ReadColumns(db_, *parent));
      RETURN_IF_ERROR(FollowTypesOf(db_, context.outside[*parent]));
      ASSIGN_OR_RETURN(checks::Probe probe, Named(check, checks::Compile(check, child, context)));
      RETURN_IF_ERROR(Watch(contract.dataset(), child, std::move(probe)));
    }
  }
  return absl::OkStatus();
}

absl::Status RollbackGuard::Watch(const std::string& dataset, const checks::Subject& subject,
                                  checks::Probe probe) {
  Watched watched{dataset, {std::move(probe), &subjects_.emplace_back(subject)}};
  ASSIGN_OR_RETURN(const std::vector<v1::CheckResult> before, runner_.Run({watched.job}));
  watched.before = before[0];
  if (watched.before.status() == v1::CHECK_STATUS_FAILED &&
      !checks::TraitsOf(watched.before.kind()).is_measure() &&
      watched.job.probe.offenders.query.empty()) {
    const Staging staging(batch_.id);
    watched.offenders = staging.Sql(staging.Name(static_cast<int>(watched_.size()), "offenders"));
    RETURN_IF_ERROR(runner_.Limited([&] {
      return db_.Run(fmt::format("CREATE TABLE {} AS {}", watched.offenders,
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
    const bool errored = after[0].status() == v1::CHECK_STATUS_ERRORED;
    return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
                 "the rows that stay served would break check {}.{} of '{}' ({}); roll back the "
                 "batches that depend on this one first",
                 after[0].table(), after[0].name(), watched.dataset,
                 own || !errored ? after[0].message() : "it raises an error");
  }
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
