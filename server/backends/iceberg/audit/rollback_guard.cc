#include "server/backends/iceberg/audit/rollback_guard.h"

#include <algorithm>

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/dialects/trino.h"
#include "checks/kinds/traits.h"
#include "checks/rules.h"
#include "server/backends/iceberg/audit/orphans.h"
#include "server/backends/iceberg/types.h"
#include "server/backends/rollback_checks.h"
#include "server/records/contracts.h"
#include "server/records/publications.h"

namespace wapgate::iceberg {
namespace {

// A dataset's served rows, as they are and as a rollback would leave them.
class RollbackOutlook {
 public:
  RollbackOutlook(const Trino& trino, const BatchRecord& batch)
      : dataset_(batch.batch.dataset()), inputs_(trino, batch.batch.as_of()) {
    now_ = then_ = inputs_.context;
  }

  // `restored` is a query for the table's rows after the rollback; empty if they stay as they are.
  absl::Status Add(const v1::Table& declared, const Table& table, const std::string& restored) {
    checks::Subject subject{.dialect = &checks::TrinoDialect(), .table = &declared};
    ASSIGN_OR_RETURN(subject.columns, ColumnsOf(table.name, table.schema()));
    const int64_t main = table.At(kMain);
    ASSIGN_OR_RETURN(const std::string served, main == 0
                                                   ? NoRows(subject.columns)
                                                   : TableRows(inputs_.trino, table).At(main));
    subject.served = inputs_.names.Add(served);
    now_.tables[declared.name()] = subject;
    if (!restored.empty()) subject.served = inputs_.names.Add(restored);
    then_.tables[declared.name()] = subject;
    return absl::OkStatus();
  }

  absl::Status RequireNoWorse(const v1::Table& table, const v1::Check& check) const {
    if (backends::JudgesServedRows(check))
      RETURN_IF_ERROR(Compare(check, now_.tables.at(table.name()), then_.tables.at(table.name())));
    if (!backends::RestoredRowsCanClash(check, table)) return absl::OkStatus();
    // As if all the served rows were one batch.
    v1::Check among_all = check;
    among_all.set_scope(v1::SCOPE_BATCH);
    const auto whole = [&](const checks::CheckContext& context) {
      checks::Subject subject = context.tables.at(table.name());
      subject.rows = subject.served;
      return subject;
    };
    return Compare(among_all, whole(now_), whole(then_));
  }

 private:
  absl::Status Compare(const v1::Check& check, const checks::Subject& now,
                       const checks::Subject& then) const {
    const auto cannot_run = [&](const std::string& why) {
      return backends::CannotRun(dataset_, now.table->name(), check.name(), why);
    };
    const absl::StatusOr<checks::Probe> before = checks::Compile(check, now, now_);
    const absl::StatusOr<checks::Probe> after = checks::Compile(check, then, then_);
    if (!before.ok() || !after.ok())
      return cannot_run(MessageOf(before.ok() ? after.status() : before.status()));
    if (!backends::CanBreakByLoss(*after)) return absl::OkStatus();
    ASSIGN_OR_RETURN(const checks::Results results, inputs_.Measure({{*after, &then}}));
    const v1::CheckResult& result = results[0];
    if (!checks::Blocks(result)) return absl::OkStatus();
    if (result.status() == v1::CHECK_STATUS_ERRORED) return cannot_run(result.message());

    // What offends before the rollback is not its doing.
    ASSIGN_OR_RETURN(const checks::Results earlier, inputs_.Measure({{*before, &now}}));
    const absl::Status breaks = backends::WouldBreakCheck(dataset_, result);
    if (earlier[0].status() != v1::CHECK_STATUS_FAILED || result.failures() > earlier[0].failures())
      return breaks;
    if (checks::TraitsOf(result.kind()).is_measure()) return absl::OkStatus();
    const Names columns = checks::NamesOf(now.columns);
    const auto offenders = [&](const checks::Probe& probe) {
      return probe.offenders.query.empty()
                 ? fmt::format("SELECT {} FROM {}", checks::NameList(columns),
                               probe.rows.Where(probe.offenders.condition))
                 : fmt::format("SELECT * FROM {} o", probe.offenders.query);
    };
    const std::string fresh = after->offenders.query.empty()
                                  ? Without(offenders(*after), offenders(*before), columns)
                                  : offenders(*after) + " EXCEPT " + offenders(*before);
    const absl::StatusOr<records::Rows> any =
        inputs_.trino.Query(inputs_.names.Before(fmt::format("SELECT 1 FROM ({}) LIMIT 1", fresh)));
    if (Trino::IsOwnFault(any.status())) return cannot_run(MessageOf(any.status()));
    RETURN_IF_ERROR(any.status());
    return any->empty() ? absl::OkStatus() : breaks;
  }

  const std::string dataset_;
  CheckInputs inputs_;
  checks::CheckContext now_;
  checks::CheckContext then_;
};

}  // namespace

absl::Status GuardRollback(LakeCall& call, const BatchRecord& batch, const Branch& undone,
                           bool is_latest, const std::map<std::string, std::string>& unstaged) {
  RETURN_IF_ERROR(RequireNoNewOrphans(call, undone, is_latest, unstaged));
  ASSIGN_OR_RETURN(const bool has_successor, records::HasSuccessor(call.db, batch));
  if (is_latest && !has_successor) return absl::OkStatus();
  ASSIGN_OR_RETURN(const v1::StoredContract stored,
                   records::ReadContract(call.db, batch.batch.dataset()));
  const v1::Contract& contract = stored.contract();
  if (contract.lake() != call.lake) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Tables tables, call.Load(contract));
  RollbackOutlook outlook(call.trino, batch);
  for (const v1::Table& declared : contract.tables()) {
    const Table& table = tables.at(declared.name());
    const auto own = std::ranges::find_if(undone.tables(), [&](const BranchTable& each) {
      return each.head() != 0 && NameIn(each.target()) == table.name;
    });
    std::string restored;
    if (own != undone.tables().end()) {
      ASSIGN_OR_RETURN(restored, unstaged.contains(own->name())
                                     ? unstaged.at(own->name())
                                     : TableRows(call.trino, table).At(own->base()));
    }
    RETURN_IF_ERROR(outlook.Add(declared, table, restored));
  }
  for (const v1::Table& table : contract.tables()) {
    for (const v1::Check& check : table.checks()) {
      if (!check.has_relationships()) RETURN_IF_ERROR(outlook.RequireNoWorse(table, check));
    }
  }
  return absl::OkStatus();
}

}  // namespace wapgate::iceberg
