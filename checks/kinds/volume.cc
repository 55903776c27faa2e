#include "checks/groups.h"
#include "checks/kinds/kinds.h"
#include "checks/number_words.h"

#include <algorithm>
#include <set>

namespace wapgate::checks {
namespace {

ExactNumber Median(const std::vector<PastBatch>& history, const std::string& group) {
  std::vector<int64_t> counts;
  const std::string erased = ErasedLabel(group);
  for (const PastBatch& batch : history) {
    counts.push_back(group.empty()                   ? batch.rows
                     : batch.groups.contains(group)  ? batch.groups.at(group)
                     : batch.groups.contains(erased) ? batch.groups.at(erased)
                                                     : 0);
  }
  std::sort(counts.begin(), counts.end());
  const size_t n = counts.size();
  return ExactNumber(counts[(n - 1) / 2] + counts[n / 2]) * *ExactNumber::Parse("0.5");
}

bool JudgeVolume(const Bounds& ratios, const ExactNumber& baseline, const std::string& source,
                 int64_t rows, v1::CheckResult& result) {
  Bounds bounds;
  if (ratios.min) bounds.min = *ratios.min * baseline;
  if (ratios.max) bounds.max = *ratios.max * baseline;
  result.set_expected(fmt::format("{} rows: {}", bounds.Text(), result.expected()));
  result.set_message(fmt::format("{}, against {}, {}", RowsText(rows), baseline.Text(), source));
  return bounds.Judge(std::to_string(rows), result);
}

bool SkipVolume(const std::string& why, int64_t rows, v1::CheckResult& result) {
  result.set_status(v1::CHECK_STATUS_SKIPPED);
  result.set_observed(std::to_string(rows));
  result.set_message(why);
  return true;
}

}  // namespace

absl::StatusOr<Definition> Volume(Builder& b) {
  const v1::Volume& volume = b.check.volume();
  ASSIGN_OR_RETURN(const Bounds ratios,
                   Bounds::Parse(volume.min_ratio(), volume.max_ratio(), "_ratio"));
  const std::string expected = ratios.Text() + " times the baseline";
  const int window = volume.has_window() ? static_cast<int>(volume.window()) : 7;
  std::vector<PastBatch> history = b.EarlierBatches({window, volume.same_weekday()}).batches;

  if (!volume.baseline_query().empty()) {
    ASSIGN_OR_RETURN(const std::string query, b.Query("baseline_query", volume.baseline_query()));
    const auto judge = [ratios](const Reading& reading, v1::CheckResult& result) {
      if (!reading.values[0]) {
        return SkipVolume("the baseline query has no number yet", reading.rows, result);
      }
      result.set_bounds_from_query(true);
      const std::optional<ExactNumber> baseline = ExactNumber::Parse(*reading.values[0]);
      if (!baseline) result.set_message("the baseline query returned " + *reading.values[0]);
      return baseline && JudgeVolume(ratios, *baseline, "from the query", reading.rows, result);
    };
    return Definition{expected,
                      Measure{.query = "SELECT " + b.dialect.AsExactNumber(query), .judge = judge}};
  }

  const size_t least = volume.has_min_history() ? volume.min_history() : std::min(3, window);
  if (window < 1) return Invalid("window", "window must be at least 1");
  if (least < 1 || least > static_cast<size_t>(window)) {
    return Invalid("min_history", "min_history must be from 1 to the window, {}", window);
  }
  const std::vector<PastBatch> latest(
      history.begin(), history.begin() + std::min<int64_t>(window, std::ssize(history)));
  // An empty batch says nothing of how large one with rows should be.
  std::erase_if(history, [](const PastBatch& batch) { return batch.rows == 0; });
  std::set<std::string> groups;
  for (const PastBatch& batch : history) {
    for (const auto& [group, rows] : batch.groups) groups.insert(group);
  }
  for (const std::string& group : ToNames(groups)) groups.erase(ErasedLabel(group));
  b.reads.history = true;
  const auto judge = [ratios, least, latest, history](const Reading& reading,
                                                      v1::CheckResult& result) {
    if (history.size() < least) {
      return SkipVolume(fmt::format("too little history: {} of the {} published batches it needs",
                                    history.size(), least),
                        reading.rows, result);
    }
    const ExactNumber baseline = Median(history, reading.group);
    if (!reading.group.empty() && baseline == ExactNumber(0)) {
      return SkipVolume("most earlier batches do not have this group", reading.rows, result);
    }
    if (reading.rows == 0 && Median(latest, reading.group) == ExactNumber(0))
      return SkipVolume("most of the last batches had no such rows either", 0, result);
    return JudgeVolume(ratios, baseline,
                       fmt::format("the median of {} published batches", history.size()),
                       reading.rows, result);
  };
  return Definition{expected, Measure{.judge = judge, .expected_groups = ToNames(groups)}};
}

}  // namespace wapgate::checks
