#include "server/backends/postgres/audit/stage_checks.h"

#include "checks/compile.h"
#include "server/backends/default_rules.h"
#include "server/backends/postgres/audit/constraints.h"

namespace wapgate::postgres {

using backends::Compiled;
using checks::Results;
using checks::Subject;

bool StageChecks::Quarantines(const v1::Check& check, const Subject& subject) {
  return check.on_fail() == v1::ON_FAIL_QUARANTINE && subject.delivered() &&
         !subject.already_served;
}

absl::StatusOr<Compiled> StageChecks::Compile(v1::Stage stage, const Wanted& wanted) {
  Compiled compiled;
  for (const auto& [name, subject] : dataset_.context.tables) {
    if (subject.stage != stage) continue;
    const int64_t rows = subject.delivered() ? dataset_.staged.at(name).rows : 0;
    for (const v1::Check& check : ChecksOf(subject)) {
      if (!wanted(check, subject)) continue;
      RETURN_IF_ERROR(compiler_.Add(check, subject, dataset_.context, rows, compiled));
    }
  }
  return compiled;
}

absl::StatusOr<Results> StageChecks::Measure(Compiled compiled, Pool* pool) {
  ASSIGN_OR_RETURN(const Results measured, runner_.Run(std::move(compiled.jobs), pool));
  return compiler_.Collect(std::move(compiled.results), measured);
}

absl::StatusOr<Results> StageChecks::MeasureWithConstraints(Compiled compiled, Pool* pool) {
  ASSIGN_OR_RETURN(const ConstraintProbes constraints,
                   CompileConstraints(work_.db, dataset_.context));
  for (const auto& [table, probes] : constraints) {
    for (const checks::Probe& probe : probes) {
      compiled.jobs.push_back({probe, &dataset_.context.tables.at(table)});
    }
  }
  ASSIGN_OR_RETURN(Results results, Measure(std::move(compiled), pool));
  RETURN_IF_ERROR(FoldConstraints(runner_, constraints, results));
  return results;
}

absl::StatusOr<Results> StageChecks::Run(v1::Stage stage, const Wanted& wanted,
                                         const Adjust& adjust) {
  ASSIGN_OR_RETURN(Compiled compiled, Compile(stage, wanted));
  for (ProbeRunner::Job& job : compiled.jobs) adjust(job.probe);
  return Measure(std::move(compiled), nullptr);
}

absl::StatusOr<Results> StageChecks::Judge(v1::Stage stage, Pool* pool,
                                           std::vector<backends::Job> more) {
  ASSIGN_OR_RETURN(Compiled compiled, Compile(stage, std::not_fn(Quarantines)));
  for (backends::Job& job : more) compiled.jobs.push_back(std::move(job));
  for (const auto& [name, staged] : dataset_.staged) {
    const Subject& subject = dataset_.context.tables.at(name);
    // The gate has read an upload's cells itself.
    if (subject.stage != stage || work_.batch.batch.writer_schema().empty()) continue;
    if (auto job = backends::DefaultRules::SeekMasks(subject))
      compiled.jobs.push_back(*std::move(job));
  }
  if (stage == v1::STAGE_INPUT) return Measure(std::move(compiled), pool);
  for (const auto& [name, staged] : dataset_.staged) {
    const Subject& subject = dataset_.context.tables.at(name);
    if (subject.table->mode() == v1::MODE_UPSERT) {
      compiled.jobs.push_back({checks::CompileUpsertKey(subject), &subject, staged.rows});
    }
  }
  return MeasureWithConstraints(std::move(compiled), pool);
}

absl::StatusOr<Results> StageChecks::JudgeConstraints() {
  return MeasureWithConstraints({}, nullptr);
}

Results StageChecks::SkipOutput(const std::string& why) const {
  Results results;
  for (const auto& [name, subject] : dataset_.context.tables) {
    for (const v1::Check& check : subject.table->checks()) {
      results.push_back(
          checks::Skipped(checks::BlankResult(check, *subject.table, v1::STAGE_OUTPUT), why));
    }
  }
  return results;
}

}  // namespace wapgate::postgres
