#include "checks/kinds/kinds.h"

#include <algorithm>
#include <memory>
#include <optional>

#include "checks/anomaly/result.h"
#include "checks/anomaly/served_days.h"

namespace wapgate::checks {
namespace {

constexpr uint32_t kProfilesRead = 91;
// With this many published batches, the served days are no longer read.
constexpr size_t kEnoughProfiles = 28;

absl::StatusOr<anomaly::Settings> ReadAnomalySettings(Builder& b) {
  const v1::Anomaly& arguments = b.check.anomaly();
  const v1::Table& table = *b.subject.table;
  anomaly::Settings settings{.fields = anomaly::FieldsOf(b.subject),
                             .judged = ToNames(arguments.columns()),
                             .mode = table.mode(),
                             .min_history = 7,
                             .judges_early = !arguments.has_min_history()};
  for (const std::string& name : arguments.columns())
    RETURN_IF_ERROR(b.Use("columns", name).status());
  if (settings.judged.empty()) settings.judged = NamesOf(b.subject.columns);
  for (const std::string& name : arguments.except()) {
    RETURN_IF_ERROR(b.Use("except", name).status());
    std::erase(settings.judged, name);
  }
  if (arguments.has_min_history()) settings.min_history = arguments.min_history();
  if (settings.min_history < 1 || settings.min_history > kProfilesRead)
    return Invalid("min_history", "min_history must be from 1 to {}", kProfilesRead);
  if (arguments.sensitivity() == v1::SENSITIVITY_LOW) settings.leeway = 1.6;
  if (arguments.sensitivity() == v1::SENSITIVITY_HIGH) settings.leeway = 0.6;
  if (table.mode() == v1::MODE_UPSERT) {
    settings.running = ToNames(table.key());
    settings.running.push_back(table.newer_by());
    settings.newer_by = table.newer_by();
  }
  // The format's own validation refuses an unknown zone. "utc" in any case is the default here.
  absl::LoadTimeZone(table.format().time_zone().empty() ? "UTC" : table.format().time_zone(),
                     &settings.zone);
  return settings;
}

absl::StatusOr<const Column*> DateToLearnFrom(Builder& b) {
  if (b.subject.stage == v1::STAGE_INPUT)
    return Invalid("learn_from", "served rows cannot stand in for the input; check the table");
  ASSIGN_OR_RETURN(const Column* column, b.Use("learn_from", b.check.anomaly().learn_from()));
  const ColumnType& type = column->type;
  if (type.Is(TypeKind::kDate) || type.Is(TypeKind::kTimestamp) || type.Is(TypeKind::kTimestampTz))
    return column;
  return Invalid("learn_from", "'{}' is {}, not a date or a timestamp", column->name, type.sql);
}

absl::StatusOr<anomaly::Past> ParseProfiles(const History& history) {
  anomaly::Past past;
  for (auto batch = history.batches.rbegin(); batch != history.batches.rend(); ++batch) {
    past.push_back({static_cast<double>(batch->as_of) / 86400});
    if (!past.back().profile.ParseFromString(batch->profile))
      return absl::DataLossError("the stored profile of an earlier batch cannot be read");
  }
  return past;
}

// A renamed column keeps its history, if `from` has its old name.
void FollowRenamedColumns(const Subject& subject, anomaly::Past& past) {
  for (const auto& column : subject.table->columns()) {
    for (const std::string& old_name : column.from()) {
      if (FindColumn(subject.columns, old_name) != nullptr) continue;
      for (anomaly::Dated& batch : past) {
        if (anomaly::FindProfile(batch.profile, column.name()) != nullptr) continue;
        for (anomaly::ColumnProfile& earlier : *batch.profile.mutable_columns()) {
          if (earlier.name() == old_name) earlier.set_name(column.name());
        }
      }
    }
  }
}

struct AnomalyJudge {
  anomaly::Settings settings;
  anomaly::Past published;
  double as_of = 0;
  bool allow_repeats = false;
  bool has_later = false;  // Some published batch has a later `as_of`.
  std::optional<anomaly::LearnFrom> learn_from;
  std::shared_ptr<std::string> profile;

  bool operator()(const Reading& reading, v1::CheckResult& result) const {
    const anomaly::Samples samples = anomaly::SamplesIn(reading);
    anomaly::Dated now{as_of, anomaly::ProfileOf(samples.batch, settings.fields, as_of)};
    anomaly::Past past;
    if (learn_from) past = anomaly::StandIns(samples, now, published, *learn_from, settings);
    const size_t days = past.size();
    past.insert(past.end(), published.begin(), published.end());
    AddResentRows(samples.batch, past, now.profile);
    *profile = now.profile.SerializeAsString();

    anomaly::Comparison comparison = anomaly::Compare(now, samples.batch, past, settings);
    const bool young = past.size() < settings.min_history;
    const std::string lack = fmt::format(
        "too little history: {} of the {} published batches it needs{}", past.size(),
        settings.min_history, has_later ? " (those with a later as_of do not count)" : "");
    if (comparison.measures.empty() && (young || comparison.new_columns.empty())) {
      result = Skipped(result, young ? lack : "there is nothing to measure");
      return true;
    }
    if (young) comparison.new_columns.clear();
    Names sources;
    if (!published.empty()) sources.push_back(fmt::format("{} batches", published.size()));
    if (published.size() == 1) sources = {"batch"};
    if (days > 0) sources.push_back(days == 1 ? "served day" : fmt::format("{} served days", days));
    const bool holds = anomaly::Report(std::move(comparison), "the last " + Join(sources, " and "),
                                       as_of, samples.batch, settings, result);
    if (young) {
      result.set_message(fmt::format("{}{}{}, so it sought only gross accidents", result.message(),
                                     holds ? "; " : "\n", lack));
    }
    return holds;
  }

  void AddResentRows(const anomaly::Sample& sample, anomaly::Past past,
                     anomaly::Profile& now) const {
    if (allow_repeats || sample.answers.empty()) return;
    if (settings.mode != v1::MODE_APPEND) {
      // Replacing rows again on the same day is a rerun.
      const auto day = [&](double time) {
        return absl::CivilDay(anomaly::CivilTimeOf(time, settings.zone));
      };
      std::erase_if(past,
                    [&](const anomaly::Dated& each) { return day(each.as_of) == day(as_of); });
      if (past.empty()) return;
    }
    *now.add_figures() = anomaly::ResentRows(sample, past);
  }
};

}  // namespace

absl::StatusOr<Definition> Anomaly(Builder& b) {
  if (!b.check.group_by().empty())
    return Invalid("", "anomaly takes no group_by; give each group a check with its own where");
  if (b.check.scope() == v1::SCOPE_RESULT)
    return Invalid("", "anomaly compares a batch with earlier batches, and takes no scope: result");
  AnomalyJudge judge{.allow_repeats = b.subject.table->allow_repeats(),
                     .profile = std::make_shared<std::string>()};
  ASSIGN_OR_RETURN(judge.settings, ReadAnomalySettings(b));
  const History history = b.EarlierBatches({.batches = kProfilesRead, .profile = judge.profile});
  judge.has_later = history.has_later;
  ASSIGN_OR_RETURN(judge.published, ParseProfiles(history));
  FollowRenamedColumns(b.subject, judge.published);
  absl::Time as_of;
  if (!absl::ParseTime("%E4Y-%m-%d %H:%M:%E*S%Ez", b.context.as_of, &as_of, nullptr))
    return absl::InternalError("as_of is not a time: " + b.context.as_of);
  judge.as_of = static_cast<double>(absl::ToUnixSeconds(as_of)) / 86400;
  b.reads.history = true;

  std::string query = anomaly::BatchQuery(b, judge.settings.fields);
  if (!b.check.anomaly().learn_from().empty()) {
    ASSIGN_OR_RETURN(const Column* date, DateToLearnFrom(b));
    if (judge.published.size() < std::max(kEnoughProfiles, judge.settings.min_history)) {
      query += " UNION ALL " + anomaly::ServedDaysQuery(b, judge.settings.fields, *date);
      judge.learn_from = {
          date->name,
          date->type.Is(TypeKind::kTimestampTz) ? judge.settings.zone : absl::UTCTimeZone(),
          b.subject.already_served, history.has_held};
      b.reads.served = true;
    }
  }
  return Definition{"no measure is outside the band that earlier batches set",
                    Measure{.query = query, .judge = std::move(judge)}};
}

}  // namespace wapgate::checks
