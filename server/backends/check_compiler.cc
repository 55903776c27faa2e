#include "server/backends/check_compiler.h"

#include "checks/compile.h"
#include "common/digest.h"
#include "server/records/profiles.h"
#include "server/records/volumes.h"

namespace wapgate::backends {
namespace {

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
  if (check.has_anomaly()) volume.set_measure("profile " + volume.measure());
  return volume;
}

}  // namespace

std::vector<records::Volume> CheckCompiler::volumes() const {
  std::vector<records::Volume> own;
  for (const auto& [check, counted] : counted_) {
    if (counted.volume.measure().empty()) continue;
    own.push_back(counted.volume);
    if (counted.profile) own.back().set_profile(*counted.profile);
  }
  return own;
}

absl::Status CheckCompiler::Add(const v1::Check& check, const Subject& subject,
                                const checks::CheckContext& context, int64_t rows,
                                Compiled& compiled) {
  const std::string& table = subject.table->name();
  const v1::CheckResult blank = checks::BlankResult(check, *subject.table, subject.stage);
  if (!subject.delivered() && !FollowsSiblings(check, subject, context)) {
    compiled.results.push_back(checks::Skipped(blank, "the batch leaves this table out"));
    return absl::OkStatus();
  }
  records::Volume* volume = nullptr;
  absl::StatusOr<checks::History> history = checks::History();
  absl::StatusOr<checks::Probe> probe =
      checks::Compile(check, subject, context, [&](const checks::HistoryWindow& window) {
        Counted& counted = counted_[{table, check.name()}];
        counted = {VolumeOf(check, table, subject.stage), window.profile};
        volume = &counted.volume;
        history = window.profile ? records::ReadProfiles(db_, batch_, *volume, window.batches)
                                 : records::ReadVolumes(db_, batch_, *volume, window,
                                                        subject.table->format().time_zone());
        return history.value_or(checks::History());
      });
  RETURN_IF_ERROR(history.status());
  if (!probe.ok()) {
    compiled.results.push_back(checks::Errored(blank, MessageOf(probe.status())));
  } else if (checks::IsExemptAsEmpty(check, subject)) {
    compiled.results.push_back(checks::Skipped(probe->blank, checks::kEmptyIsAllowed));
  } else {
    compiled.jobs.push_back({*std::move(probe), &subject, rows});
    if (volume != nullptr) {
      compiled.jobs.back().count_group = [volume](const std::string& group, int64_t count) {
        (*volume->mutable_groups())[group] = count;
      };
    }
  }
  return absl::OkStatus();
}

checks::Results CheckCompiler::Collect(checks::Results unmeasured,
                                       const checks::Results& measured) {
  checks::Results results = std::move(unmeasured);
  results.insert(results.end(), measured.begin(), measured.end());
  for (const v1::CheckResult& result : results) {
    const auto counted = counted_.find({result.table(), result.name()});
    if (counted == counted_.end()) continue;
    counted->second.volume.set_rows(result.rows_checked());
    if (result.status() == v1::CHECK_STATUS_ERRORED) counted_.erase(counted);
  }
  return results;
}

}  // namespace wapgate::backends
