#include "server/gate/stage_checks.h"

#include "common/digest.h"
#include "server/backends/postgres/served/constraints.h"
#include "server/backends/postgres/staging/quarantine.h"
#include "server/records/publications.h"

namespace wapgate::gate {
namespace {

using checks::Subject;

// A chain of orphans that is longer than this blocks instead.
constexpr int kMaxRounds = 100;

bool Quarantines(const v1::Check& check, const Subject& subject) {
  return check.on_fail() == v1::ON_FAIL_QUARANTINE && subject.delivered() &&
         !subject.already_served;
}

// Whether the batch can break a check of a table that it leaves out.
bool FollowsSiblings(const v1::Check& check, const Subject& subject,
                     const checks::CheckContext& context) {
  const absl::StatusOr<checks::Probe> probe = checks::Compile(check, subject, context);
  return probe.ok() && probe->follows_siblings;
}

// What a `volume` check's history is kept under: nothing, for a table's plain count of rows.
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

const v1::CheckResult* FindResult(const v1::Audit& audit, const v1::CheckResult& like) {
  for (const v1::CheckResult& result : audit.results()) {
    if (result.table() == like.table() && result.name() == like.name()) return &result;
  }
  return nullptr;
}

std::vector<records::Volume> StageChecks::volumes() const {
  std::vector<records::Volume> all;
  for (const auto& [check, volume] : volumes_) all.push_back(volume);
  return all;
}

absl::StatusOr<StageChecks::Jobs> StageChecks::Compile(v1::Stage stage, const Wanted& wanted,
                                                       Results& results) {
  Jobs jobs;
  for (const auto& [name, subject] : context_.tables) {
    if (subject.stage != stage) continue;
    const int64_t rows = subject.delivered() ? staged_.at(name).rows : 0;
    for (const v1::Check& check : ChecksOf(subject)) {
      if (!wanted(check, subject)) continue;
      if (!subject.delivered() && !FollowsSiblings(check, subject, context_)) {
        results.push_back(checks::Skipped(checks::Placeholder(check, subject),
                                          "the batch leaves this table out"));
        continue;
      }
      checks::History history;
      records::Volume* volume = nullptr;
      if (check.has_volume()) {
        volume = &(volumes_[{name, check.name()}] = VolumeOf(check, name, stage));
        ASSIGN_OR_RETURN(history, records::ReadVolumes(db_, batch_.batch, *volume, check.volume()));
      }
      absl::StatusOr<checks::Probe> probe = checks::Compile(check, subject, context_, history);
      if (!probe.ok()) {
        results.push_back(
            checks::Errored(checks::Placeholder(check, subject), MessageOf(probe.status())));
      } else if (probe->is_measure && subject.allowed_empty && check.scope() != v1::SCOPE_RESULT &&
                 probe->when_empty != checks::WhenEmpty::kJudges) {
        results.push_back(checks::SkippedAsEmpty(*probe));
      } else {
        jobs.push_back({*std::move(probe), &subject, rows});
        if (volume == nullptr) continue;
        jobs.back().count_group = [volume](const std::string& group, int64_t count) {
          (*volume->mutable_groups())[group] = count;
        };
      }
    }
  }
  return jobs;
}

absl::StatusOr<Results> StageChecks::Run(Jobs jobs, Results results, records::Pool* pool) {
  ASSIGN_OR_RETURN(const Results measured, runner_.Run(std::move(jobs), pool));
  results.insert(results.end(), measured.begin(), measured.end());
  for (const v1::CheckResult& result : results) {
    const auto volume = volumes_.find({result.table(), result.name()});
    if (volume == volumes_.end()) continue;
    volume->second.set_rows(result.rows_checked());
    if (result.status() == v1::CHECK_STATUS_ERRORED) volumes_.erase(volume);
  }
  return results;
}

absl::StatusOr<Results> StageChecks::Judge(v1::Stage stage, records::Pool* pool) {
  Results results;
  ASSIGN_OR_RETURN(Jobs jobs, Compile(stage, std::not_fn(Quarantines), results));
  for (const auto& [name, staged] : staged_) {
    const Subject& subject = context_.tables.at(name);
    if (stage == v1::STAGE_OUTPUT && subject.table->mode() == v1::MODE_UPSERT) {
      jobs.push_back({checks::CompileUpsertKey(subject), &subject, staged.rows});
    }
  }
  if (stage == v1::STAGE_INPUT) return Run(std::move(jobs), std::move(results), pool);
  return RunWithConstraints(std::move(jobs), std::move(results), pool);
}

absl::StatusOr<Results> StageChecks::Foresee() { return RunWithConstraints({}, {}, nullptr); }

absl::StatusOr<Results> StageChecks::RunWithConstraints(Jobs jobs, Results results,
                                                        records::Pool* pool) {
  ASSIGN_OR_RETURN(const postgres::ConstraintProbes constraints,
                   postgres::CompileConstraints(db_, context_));
  for (const auto& [table, probes] : constraints) {
    for (const checks::Probe& probe : probes) {
      jobs.push_back({probe, &context_.tables.at(table), staged_.at(table).rows});
    }
  }
  ASSIGN_OR_RETURN(results, Run(std::move(jobs), std::move(results), pool));
  RETURN_IF_ERROR(postgres::FoldConstraints(runner_, constraints, results));
  return results;
}

absl::StatusOr<Results> StageChecks::Recheck(v1::Stage stage, const Survey& survey,
                                             const v1::Audit& earlier, int64_t generation) {
  const bool history_changed = generation != earlier.generation();
  const auto may_have_changed = [&](const v1::Check& check, const Subject& subject) {
    const postgres::Reach reach = survey.Of(subject.table->name(), check.name());
    if (reach.tables || reach.clock) return true;
    const absl::StatusOr<checks::Probe> probe = checks::Compile(check, subject, context_);
    return !probe.ok() || probe->reads_served || (probe->reads_history && history_changed);
  };
  Results results;
  ASSIGN_OR_RETURN(Jobs jobs, Compile(stage, may_have_changed, results));
  for (auto& job : jobs) {
    if (std::exchange(job.probe.distinct_key, {}).empty()) continue;
    // Sealed rows that repeated no key still repeat none.
    const v1::CheckResult* before = FindResult(earlier, job.probe.blank);
    if (before != nullptr && before->status() == v1::CHECK_STATUS_PASSED &&
        before->failures() == 0) {
      job.probe.AssumeDistinct();
    }
  }
  return Run(std::move(jobs), std::move(results));
}

Results StageChecks::SkipOutput(const std::string& why) const {
  Results results;
  for (const auto& [name, subject] : context_.tables) {
    for (const v1::Check& check : subject.table->checks()) {
      results.push_back(checks::Skipped(checks::Placeholder(check, {.table = subject.table}), why));
    }
  }
  return results;
}

absl::StatusOr<int64_t> StageChecks::SetAside(Subject& subject, Results& round,
                                              std::map<std::string, v1::CheckResult>& totals) {
  const std::string& table = subject.table->name();
  std::map<std::string, v1::CheckResult*> failed;
  for (v1::CheckResult& result : round) {
    if (result.table() == table && result.status() == v1::CHECK_STATUS_FAILED) {
      failed[result.name()] = &result;
    }
  }
  if (failed.empty()) return 0;

  const postgres::Staging staging(batch_.id);
  StagedRows& staged = staged_.at(table);
  const std::string copy = staging.Name(staged.layout->number,
                                        subject.stage == v1::STAGE_INPUT ? "sound_input" : "sound");
  if (staged.name != copy) {
    RETURN_IF_ERROR(postgres::CopyRows(db_, staging, subject, copy));
    if (staged.rows >= kRowsWorthAnalyzing) RETURN_IF_ERROR(staging.Analyze(db_, {copy}));
    staged.name = copy;
    subject.rows = staging.Sql(copy);
  }
  std::vector<checks::Probe> probes;
  for (const v1::Check& check : ChecksOf(subject)) {
    if (!failed.contains(check.name())) continue;
    ASSIGN_OR_RETURN(probes.emplace_back(), checks::Compile(check, subject, context_));
  }
  postgres::SetAside aside;
  const absl::Status moved = runner_.Limited([&]() -> absl::Status {
    ASSIGN_OR_RETURN(aside, postgres::Quarantine(db_, staging, subject, probes));
    return absl::OkStatus();
  });
  if (runner_.IsCheckError(moved)) {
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

absl::StatusOr<Results> StageChecks::Quarantine(v1::Stage stage) {
  std::map<std::string, v1::CheckResult> totals;
  Results round;
  for (int64_t rounds = 1, moved = 1; moved > 0; ++rounds) {
    Results unrun;
    ASSIGN_OR_RETURN(Jobs jobs, Compile(stage, Quarantines, unrun));
    // An index would have to be rebuilt on the copy.
    for (auto& job : jobs) job.probe.distinct_key.clear();
    ASSIGN_OR_RETURN(round, Run(std::move(jobs), std::move(unrun)));
    moved = 0;
    for (auto& [name, subject] : context_.tables) {
      if (subject.stage != stage || rounds > kMaxRounds) continue;
      ASSIGN_OR_RETURN(const int64_t rows, SetAside(subject, round, totals));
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

}  // namespace wapgate::gate
