#include "server/backends/postgres/audit/quarantine_rounds.h"

#include "checks/compile.h"
#include "server/backends/postgres/audit/statistics.h"
#include "server/backends/postgres/staging/quarantine.h"

namespace wapgate::postgres {
namespace {

// A chain of orphans that is longer than this blocks instead.
constexpr int kMaxRounds = 100;

// By "table.check": the first failure of each check that has set rows aside, with all their number.
using Totals = std::map<std::string, v1::CheckResult>;

// Moves one table's offenders, and returns their number. A check whose rows cannot be moved gets
// that error as its result in `round`.
absl::StatusOr<int64_t> SetOffendersAside(const BoundBatch& work, ProbeRunner& runner,
                                          AuditedDataset& dataset, checks::Subject& subject,
                                          checks::Results& round, Totals& totals) {
  const std::string& table = subject.table->name();
  std::map<std::string, v1::CheckResult*> failed;
  for (v1::CheckResult& result : round) {
    if (result.table() == table && result.status() == v1::CHECK_STATUS_FAILED) {
      failed[result.name()] = &result;
    }
  }
  if (failed.empty()) return 0;

  const Staging staging = work.staging();
  StagedRows& staged = dataset.staged.at(table);
  const std::string copy =
      work.DerivedName(*staged.layout, subject.stage == v1::STAGE_INPUT ? "sound_input" : "sound");
  if (staged.name != copy) {
    RETURN_IF_ERROR(CopyRows(work.db, staging, subject, copy));
    if (staged.rows >= kRowsWorthAnalyzing) RETURN_IF_ERROR(staging.Analyze(work.db, {copy}));
    staged.name = copy;
    subject.rows = staging.Sql(copy);
  }
  std::vector<checks::Probe> probes;
  for (const v1::Check& check : ChecksOf(subject)) {
    if (!failed.contains(check.name())) continue;
    ASSIGN_OR_RETURN(probes.emplace_back(), checks::Compile(check, subject, dataset.context));
  }
  SetAside aside;
  const absl::Status moved = runner.Limited([&]() -> absl::Status {
    ASSIGN_OR_RETURN(aside, Quarantine(work.db, staging, subject, probes));
    return absl::OkStatus();
  });
  if (runner.IsCheckError(moved)) {
    for (const auto& [name, result] : failed) {
      result->set_status(v1::CHECK_STATUS_ERRORED);
      result->set_message("its rows could not be set aside: " + MessageOf(moved));
    }
    return 0;
  }
  RETURN_IF_ERROR(moved);
  staged.rows -= aside.rows;
  staged.quarantined += aside.rows;
  for (const auto& [name, count] : aside.by_check) {
    const auto [total, first] = totals.try_emplace(table + "." + name, *failed.at(name));
    total->second.set_failures(count + (first ? 0 : total->second.failures()));
  }
  return aside.rows;
}

}  // namespace

absl::StatusOr<checks::Results> QuarantineInRounds(const BoundBatch& work, ProbeRunner& runner,
                                                   StageChecks& stage_checks,
                                                   AuditedDataset& dataset, v1::Stage stage) {
  // An index would have to be rebuilt on the copy.
  const auto without_index = [](checks::Probe& probe) { probe.if_distinct.reset(); };
  Totals totals;
  checks::Results round;
  for (int64_t rounds = 1, moved = 1; moved > 0; ++rounds) {
    ASSIGN_OR_RETURN(round, stage_checks.Run(stage, StageChecks::Quarantines, without_index));
    moved = 0;
    for (auto& [name, subject] : dataset.context.tables) {
      if (subject.stage != stage || rounds > kMaxRounds) continue;
      ASSIGN_OR_RETURN(const int64_t rows,
                       SetOffendersAside(work, runner, dataset, subject, round, totals));
      moved += rows;
    }
  }
  for (v1::CheckResult& result : round) {
    const std::string key = result.table() + "." + result.name();
    if (totals.contains(key) && result.status() == v1::CHECK_STATUS_PASSED) {
      result = totals.at(key);
      result.set_status(v1::CHECK_STATUS_WARNED);
      result.set_observed(std::to_string(result.failures()));
      result.set_message(
          fmt::format("{} of {} rows quarantined", result.failures(), result.rows_checked()));
    }
  }
  return round;
}

}  // namespace wapgate::postgres
