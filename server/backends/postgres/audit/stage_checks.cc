#include "server/backends/postgres/audit/stage_checks.h"

#include "checks/compile.h"
#include "common/digest.h"
#include "server/backends/postgres/audit/constraints.h"

namespace wapgate::postgres {
namespace {

using checks::Results;
using checks::Subject;

// Whether the batch can break a check of a table that it leaves out.
bool FollowsSiblings(const v1::Check& check, const Subject& subject,
                     const checks::CheckContext& context) {
  const absl::StatusOr<checks::Probe> probe = checks::Compile(check, subject, context);
  return probe.ok() && probe->reads.changed_sibling;
}

// What a check's history is kept under. A table's plain count of rows has no `measure`.
records::Volume VolumeOf(const v1::Check& check, const std::string& table, v1::Stage stage) {
  records::Volume volume;
  volume.set_table(table);
  const char* rows = stage == v1::STAGE_INPUT            ? "input"
                     : check.scope() == v1::SCOPE_RESULT ? "result"
                                                         : "";
  const std::string measure = fmt::format(
      "{}\n{}\n{}", rows, checks::NameList(checks::ToNames(check.group_by())), check.where());
  if (measure != "\n\n") volume.set_measure(Digest::Of(measure));
  return volume;
}

}  // namespace

bool StageChecks::Quarantines(const v1::Check& check, const Subject& subject) {
  return check.on_fail() == v1::ON_FAIL_QUARANTINE && subject.delivered() &&
         !subject.already_served;
}

std::vector<records::Volume> StageChecks::volumes() const {
  std::vector<records::Volume> own;
  for (const auto& [check, volume] : volumes_) {
    if (!volume.measure().empty()) own.push_back(volume);
  }
  return own;
}

absl::Status StageChecks::CompileOne(const v1::Check& check, const Subject& subject,
                                     Compiled& compiled) {
  const std::string& table = subject.table->name();
  const v1::CheckResult blank = checks::BlankResult(check, *subject.table, subject.stage);
  if (!subject.delivered() && !FollowsSiblings(check, subject, dataset_.context)) {
    compiled.results.push_back(checks::Skipped(blank, "the batch leaves this table out"));
    return absl::OkStatus();
  }
  records::Volume* volume = nullptr;
  absl::StatusOr<checks::History> history = checks::History();
  absl::StatusOr<checks::Probe> probe =
      checks::Compile(check, subject, dataset_.context, [&](const checks::HistoryWindow& window) {
        volume = &(volumes_[{table, check.name()}] = VolumeOf(check, table, subject.stage));
        history = records::ReadVolumes(work_.db, work_.batch.batch, *volume, window);
        return history.value_or(checks::History());
      });
  RETURN_IF_ERROR(history.status());
  if (!probe.ok()) {
    compiled.results.push_back(checks::Errored(blank, MessageOf(probe.status())));
  } else if (checks::IsExemptAsEmpty(check, subject)) {
    compiled.results.push_back(checks::Skipped(probe->blank, checks::kEmptyIsAllowed));
  } else {
    compiled.jobs.push_back(
        {*std::move(probe), &subject, subject.delivered() ? dataset_.staged.at(table).rows : 0});
    if (volume != nullptr) {
      compiled.jobs.back().count_group = [volume](const std::string& group, int64_t count) {
        (*volume->mutable_groups())[group] = count;
      };
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<StageChecks::Compiled> StageChecks::Compile(v1::Stage stage, const Wanted& wanted) {
  Compiled compiled;
  for (const auto& [name, subject] : dataset_.context.tables) {
    if (subject.stage != stage) continue;
    for (const v1::Check& check : ChecksOf(subject)) {
      if (wanted(check, subject)) RETURN_IF_ERROR(CompileOne(check, subject, compiled));
    }
  }
  return compiled;
}

absl::StatusOr<Results> StageChecks::Measure(Compiled compiled, Pool* pool) {
  ASSIGN_OR_RETURN(const Results measured, runner_.Run(std::move(compiled.jobs), pool));
  Results results = std::move(compiled.results);
  results.insert(results.end(), measured.begin(), measured.end());
  for (const v1::CheckResult& result : results) {
    const auto volume = volumes_.find({result.table(), result.name()});
    if (volume == volumes_.end()) continue;
    volume->second.set_rows(result.rows_checked());
    if (result.status() == v1::CHECK_STATUS_ERRORED) volumes_.erase(volume);
  }
  return results;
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

absl::StatusOr<Results> StageChecks::Judge(v1::Stage stage, Pool* pool) {
  ASSIGN_OR_RETURN(Compiled compiled, Compile(stage, std::not_fn(Quarantines)));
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
