#include "server/backends/postgres/audit/recheck.h"

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "server/backends/audits.h"
#include "server/backends/default_rules.h"
#include "server/backends/postgres/audit/change_feed.h"
#include "server/backends/postgres/audit/orphans.h"
#include "server/backends/postgres/audit/small_parents.h"
#include "server/backends/postgres/audit/stage_checks.h"
#include "server/backends/postgres/audit/transform.h"
#include "server/backends/postgres/bounds.h"
#include "server/backends/postgres/feeds/memory.h"

namespace wapgate::postgres {
namespace {

// Sealed rows that repeated no key still repeat none, so only the served rows need a look.
void ReuseDistinctness(checks::Probe& probe, const v1::Audit& earlier) {
  if (!probe.if_distinct) return;
  const v1::CheckResult* before = checks::FindResult(earlier, probe.blank);
  if (before != nullptr && before->status() == v1::CHECK_STATUS_PASSED && before->failures() == 0) {
    probe.AssumeDistinct();
  }
  probe.if_distinct.reset();
}

// An index lets NULLs repeat, and a condition might fail by itself.
bool IndexCouldEnforce(const v1::Check& check, const v1::Table& table) {
  return table.mode() == v1::MODE_APPEND && check.has_unique() && !check.unique().nulls_equal() &&
         check.where().empty() && checks::ComparesWithServedKeys(check, table);
}

absl::StatusOr<bool> GiveNoNews(StageChecks& stage_checks, v1::Stage stage,
                                const StageChecks::Wanted& wanted, const v1::Audit& earlier,
                                const checks::Waiver& waiver) {
  ASSIGN_OR_RETURN(const checks::Results results,
                   stage_checks.Run(stage, wanted, [&](checks::Probe& probe) {
                     ReuseDistinctness(probe, earlier);
                   }));
  return std::ranges::none_of(
      results, [&](const v1::CheckResult& now) { return backends::IsNews(now, earlier, waiver); });
}

}  // namespace

absl::StatusOr<bool> RowsStillHold(const BoundBatch& work, const ContractReads& contract_reads,
                                   const records::Audit& audit, Unrepeatable unrepeatable) {
  const Staging staging = work.staging();
  ProbeRunner runner(work.db, work.settings.check_timeout);
  for (const records::AuditedRows& rows : audit.tables()) {
    const TableLayout& table = *work.layout.Find(rows.table());
    const Names supplied = checks::ToNames(rows.supplied());
    std::string source = staging.Sql(rows.input().empty() ? rows.delivered() : rows.input());
    if (!rows.transformed().empty()) {
      const std::string input = std::exchange(source, staging.Sql(rows.transformed()));
      // What it took from the clock is part of the audited rows.
      const SqlReads reads = contract_reads.Of(rows.table(), checks::rule::kTransform);
      if (reads.tables && (!reads.clock || unrepeatable == Unrepeatable::kRunAgain)) {
        ASSIGN_OR_RETURN(const bool same,
                         TransformStillYields(work, runner, table, input, source, supplied));
        if (!same) return false;
      }
    }
    if (!rows.feed().empty()) {
      ASSIGN_OR_RETURN(const bool same, FeedStateHolds(work.db, staging, table, rows));
      if (!same) return false;
    }
    if (rows.completed().empty()) continue;
    const checks::Subject subject{.table = table.table,
                                  .columns = table.columns,
                                  .rows = source,
                                  .served = table.target.Sql(),
                                  .supplied = supplied,
                                  .bounds = FromStored(rows.bounds())};
    ASSIGN_OR_RETURN(const bool same,
                     CompletionStillYields(runner, subject, staging.Sql(rows.completed())));
    if (!same) return false;
  }
  return true;
}

absl::StatusOr<bool> VerdictsStillHold(const BoundBatch& work, const ContractReads& contract_reads,
                                       const checks::Waiver& waiver, KeyChecks keys,
                                       records::Audit& audit) {
  const v1::Audit& earlier = audit.audit();
  ASSIGN_OR_RETURN(AuditedDataset dataset, AuditedDataset::After(work, audit));
  ProbeRunner runner(work.db, work.settings.check_timeout);
  RETURN_IF_ERROR(ListUnchangedParents(runner, dataset, audit));
  StageChecks stage_checks(work, runner, dataset);

  const bool history_changed = work.stored.generation() != earlier.generation();
  ASSIGN_OR_RETURN(checks::Results rules, OrphanRule(work, dataset.context).Judge());
  ASSIGN_OR_RETURN(const checks::Results ties, JudgeLateTies(work, runner, dataset.context));
  rules.insert(rules.end(), ties.begin(), ties.end());
  if (history_changed) {
    ASSIGN_OR_RETURN(const checks::Results repeats,
                     backends::DefaultRules(work.db, work.contract(), runner.Asker())
                         .JudgeRepeats(dataset.context, work.batch.parts, audit));
    rules.insert(rules.end(), repeats.begin(), repeats.end());
  }
  for (const v1::CheckResult& now : rules) {
    if (backends::IsNews(now, earlier, waiver)) return false;
  }
  const auto may_have_changed = [&](const v1::Check& check, const checks::Subject& subject) {
    if (keys == KeyChecks::kOnceLocked && subject.stage == v1::STAGE_OUTPUT &&
        subject.delivered() && IndexCouldEnforce(check, *subject.table)) {
      return false;
    }
    const absl::StatusOr<checks::Probe> probe = checks::Compile(check, subject, dataset.context);
    if (!probe.ok() || probe->reads.served || (probe->reads.history && history_changed))
      return true;
    if (probe->reads.listed_parent && check.where().empty()) return false;
    const SqlReads reach = contract_reads.Of(subject.table->name(), check.name());
    return reach.tables || reach.clock;
  };
  for (const v1::Stage stage : {v1::STAGE_OUTPUT, v1::STAGE_INPUT}) {
    if (stage == v1::STAGE_INPUT) {
      const auto has_input = [](const records::AuditedRows& rows) { return !rows.input().empty(); };
      if (std::ranges::none_of(audit.tables(), has_input)) break;
      dataset.context.listed.clear();  // They were read after the input's checks.
      RETURN_IF_ERROR(RestoreSubjects(work.db, work.staging(), audit, stage, dataset.context));
    }
    ASSIGN_OR_RETURN(const bool holds,
                     GiveNoNews(stage_checks, stage, may_have_changed, earlier, waiver));
    if (!holds) return false;
  }
  backends::ReplaceVolumes(stage_checks.volumes(), audit);
  return true;
}

absl::StatusOr<bool> KeysStillHold(const BoundBatch& work,
                                   const std::map<std::string, std::vector<Names>>& unique_keys,
                                   const checks::Waiver& waiver, const records::Audit& audit) {
  std::set<std::pair<std::string, std::string>> unenforced;
  for (const auto& [name, keys] : unique_keys) {
    const v1::Table& table = *work.layout.Find(name)->table;
    for (const v1::Check& check : table.checks()) {
      const Names columns = checks::ToNames(check.unique().columns());
      if (IndexCouldEnforce(check, table) && !ImpliesUnique(keys, columns))
        unenforced.emplace(name, check.name());
    }
  }
  if (unenforced.empty()) return true;
  ASSIGN_OR_RETURN(const AuditedDataset dataset, AuditedDataset::After(work, audit));
  ProbeRunner runner(work.db, work.settings.check_timeout);
  StageChecks stage_checks(work, runner, dataset);
  const auto wanted = [&](const v1::Check& check, const checks::Subject& subject) {
    return unenforced.contains({subject.table->name(), check.name()});
  };
  return GiveNoNews(stage_checks, v1::STAGE_OUTPUT, wanted, audit.audit(), waiver);
}

absl::StatusOr<checks::Finding> JudgeIndirectSiblingsAfter(
    const std::function<absl::Status()>& serve, const BoundBatch& work,
    const ContractReads& contract_reads, const checks::Waiver& waiver,
    const records::Audit& audit) {
  if (contract_reads.indirect_siblings.empty() || work.contract().pattern() == v1::PATTERN_SIGNAL) {
    RETURN_IF_ERROR(serve());
    return std::nullopt;
  }
  ASSIGN_OR_RETURN(AuditedDataset dataset, AuditedDataset::After(work, audit));
  RETURN_IF_ERROR(serve());
  const bool deletes =
      std::ranges::any_of(audit.tables(), [](const auto& rows) { return !rows.deletes().empty(); });
  for (auto& [name, subject] : dataset.context.tables) {
    subject.already_served = true;
    if (subject.replaces_all()) subject.rows = subject.served;  // A swap has renamed them.
    if (!subject.delivered()) continue;
    if (deletes) subject.rows = subject.served;  // Any served row may have lost its parent.
    // So has an exchange of partitions. The served rows near the batch include its own.
    ASSIGN_OR_RETURN(const Rows gone,
                     work.db.Query("SELECT WHERE to_regclass($1) IS NULL", {subject.rows}));
    if (!gone.empty()) subject.rows = subject.ServedNear(checks::NamesOf(subject.columns));
  }
  ProbeRunner runner(work.db, work.settings.check_timeout);
  const auto wanted = [&](const v1::Check& check, const checks::Subject& subject) {
    return contract_reads.indirect_siblings.contains({subject.table->name(), check.name()});
  };
  ASSIGN_OR_RETURN(const checks::Results results,
                   StageChecks(work, runner, dataset).Run(v1::STAGE_OUTPUT, wanted, [](auto&) {}));
  for (const v1::CheckResult& result : results) {
    if (checks::HoldsBack(result) && !waiver.Covers(result)) return result;
  }
  return std::nullopt;
}

}  // namespace wapgate::postgres
