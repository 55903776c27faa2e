#include "server/backends/postgres/audit/quarantine_rounds.h"

#include "checks/compile.h"
#include "checks/number_words.h"
#include "checks/syntax/references.h"
#include "server/backends/postgres/audit/statistics.h"
#include "server/backends/postgres/staging/quarantine.h"

namespace wapgate::postgres {
namespace {

// A chain of orphans that is longer than this blocks instead.
constexpr int kMaxRounds = 100;

// By "table.check": the first failure of each check that has set rows aside, with all their number.
using Totals = std::map<std::string, v1::CheckResult>;

// An index would have to be rebuilt on the copy.
void WithoutIndex(checks::Probe& probe) { probe.if_distinct.reset(); }

// Whether the check's own SQL may compute a statistic of several rows.
absl::StatusOr<bool> MayAggregate(Connection& db, const checks::Probe& probe) {
  Names functions;
  for (const checks::Fragment& fragment : probe.reads.fragments) {
    if (fragment.text.empty()) continue;
    const auto references = checks::ReferencesOf(fragment.statement);
    if (!references) return true;
    for (const checks::Reference& reference : *references) {
      using enum checks::Reference::Kind;
      if (reference.kind == kFunction || reference.kind == kMember)
        functions.push_back(reference.name);
    }
  }
  if (functions.empty()) return false;
  ASSIGN_OR_RETURN(
      const Rows found,
      db.Query("SELECT FROM pg_proc WHERE proname = ANY ($1) AND prokind IN ('a', 'w') LIMIT 1",
               {functions}));
  return !found.empty();
}

// Whether setting the check's offenders aside would shift a statistic so that other rows offend, as
// with a query for outliers. Round after round, such a check would eat the batch away.
absl::StatusOr<bool> Erodes(const BoundBatch& work, ProbeRunner& runner, StageChecks& stage_checks,
                            const checks::Subject& subject, const checks::Probe& probe) {
  ASSIGN_OR_RETURN(const bool aggregates, MayAggregate(work.db, probe));
  if (!aggregates) return false;
  const auto is_this = [&](const v1::Check& check, const checks::Subject& of) {
    return of.table == subject.table && check.name() == probe.blank.name();
  };
  checks::Results again;
  RETURN_IF_ERROR(records::Rehearse(work.db, [&]() -> absl::Status {
    const absl::Status moved = runner.Limited(
        [&] { return Quarantine(work.db, work.staging(), subject, {probe}).status(); });
    if (runner.IsCheckError(moved)) return absl::OkStatus();  // The real move reports it.
    RETURN_IF_ERROR(moved);
    ASSIGN_OR_RETURN(again, stage_checks.Run(subject.stage, is_this, WithoutIndex));
    return absl::OkStatus();
  }));
  return !again.empty() && again[0].status() == v1::CHECK_STATUS_FAILED;
}

// Moves one table's offenders, and returns their number. A check whose rows cannot be moved gets
// that error as its result in `round`.
absl::StatusOr<int64_t> SetOffendersAside(const BoundBatch& work, ProbeRunner& runner,
                                          StageChecks& stage_checks, AuditedDataset& dataset,
                                          checks::Subject& subject, checks::Results& round,
                                          Totals& totals) {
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
    ASSIGN_OR_RETURN(checks::Probe probe, checks::Compile(check, subject, dataset.context));
    ASSIGN_OR_RETURN(const bool erodes, Erodes(work, runner, stage_checks, subject, probe));
    if (!erodes) {
      probes.push_back(std::move(probe));
      continue;
    }
    failed.at(check.name())
        ->mutable_message()
        ->append(
            "; none is set aside, since the check would then still fail; to quarantine outliers, "
            "compare with {{ served }} or a fixed limit");
    failed.erase(check.name());
  }
  if (probes.empty()) return 0;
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

absl::StatusOr<checks::Results> QuarantineInRounds(
    const BoundBatch& work, ProbeRunner& runner, StageChecks& stage_checks, AuditedDataset& dataset,
    v1::Stage stage, const std::function<absl::Status()>& after_moves) {
  Totals totals;
  checks::Results round;
  for (int64_t rounds = 1, moved = 1; moved > 0; ++rounds) {
    ASSIGN_OR_RETURN(round, stage_checks.Run(stage, StageChecks::Quarantines, WithoutIndex));
    moved = 0;
    for (auto& [name, subject] : dataset.context.tables) {
      if (subject.stage != stage || rounds > kMaxRounds) continue;
      ASSIGN_OR_RETURN(const int64_t rows, SetOffendersAside(work, runner, stage_checks, dataset,
                                                             subject, round, totals));
      moved += rows;
    }
    if (moved > 0 && after_moves) RETURN_IF_ERROR(after_moves());
  }
  for (v1::CheckResult& result : round) {
    const std::string key = result.table() + "." + result.name();
    if (totals.contains(key) && result.status() == v1::CHECK_STATUS_PASSED) {
      result = totals.at(key);
      result.set_status(v1::CHECK_STATUS_WARNED);
      result.set_observed(std::to_string(result.failures()));
      result.set_message(checks::RowsAmong(result.failures(), result.rows_checked()) +
                         " quarantined");
    }
  }
  return round;
}

}  // namespace wapgate::postgres
