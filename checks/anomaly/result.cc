#include "checks/anomaly/result.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "checks/anomaly/describe.h"
#include "checks/anomaly/evidence.h"
#include "checks/offender_digest.h"

namespace wapgate::checks::anomaly {
namespace {

constexpr size_t kListed = 5;

// One accident moves several measures. The earlier of these say better what happened.
constexpr v1::Statistic kMostTellingFirst[] = {
    v1::STATISTIC_RESENT_ROWS, v1::STATISTIC_REPEATED_ROWS, v1::STATISTIC_ROWS,
    v1::STATISTIC_RATIO,       v1::STATISTIC_NULLS,         v1::STATISTIC_NOT_FINITE,
    v1::STATISTIC_ZEROS,       v1::STATISTIC_BLANKS,        v1::STATISTIC_COMMONEST,
    v1::STATISTIC_NEGATIVES,   v1::STATISTIC_MAGNITUDE,     v1::STATISTIC_NEW_VALUES,
    v1::STATISTIC_LOWER_CASE,  v1::STATISTIC_UPPER_CASE,    v1::STATISTIC_LENGTH,
    v1::STATISTIC_LONGEST,     v1::STATISTIC_DIGITS,        v1::STATISTIC_AGE,
    v1::STATISTIC_NEWEST_AGE};

// Puts those that moved first, and among them the best one of each column. Returns their number.
size_t SortMoved(std::vector<Compared>& measures) {
  const auto end = std::stable_partition(measures.begin(), measures.end(),
                                         [](const Compared& each) { return each.measure.moved(); });
  std::ranges::stable_sort(measures.begin(), end, {}, [](const Compared& each) {
    return std::ranges::find(kMostTellingFirst, each.measure.statistic());
  });
  std::set<std::string> columns;
  auto next = measures.begin();
  for (auto each = next; each != end; ++each) {
    if (columns.insert(each->measure.column()).second) std::rotate(next++, each, each + 1);
  }
  return end - measures.begin();
}

std::string NotJudged(const Names& columns, const Settings& settings) {
  const size_t named = std::min(columns.size(), kListed);
  return fmt::format(
      "too little history to judge {}{} in full, which takes {} batches",
      Join({columns.begin(), columns.begin() + named}, ", "),
      named < columns.size() ? fmt::format(" and {} more", columns.size() - named) : "",
      settings.min_history);
}

}  // namespace

bool Report(Comparison comparison, const std::string& history, double as_of, const Sample& sample,
            const Settings& settings, v1::CheckResult& result) {
  const size_t moved = SortMoved(comparison.measures);
  Names lines;
  Names columns;
  std::vector<Datum> rows;
  Names marks;
  for (size_t i = 0; i < moved; ++i) {
    Compared& compared = comparison.measures[i];
    v1::AnomalyMeasure& measure = compared.measure;
    marks.push_back(fmt::format("{} {} {}", static_cast<int>(measure.statistic()),
                                QuoteName(measure.column()), measure.observed()));
    if (i >= kListed) continue;
    const std::vector<Datum> evidence = EvidenceFor(compared, sample, settings.fields);
    measure.set_message(lines.emplace_back(Describe(compared, evidence, as_of, settings.zone)));
    for (const Point& point : PeersOf(compared, as_of, settings.zone)) {
      v1::PastFigure& figure = *measure.add_history();
      figure.mutable_as_of()->set_seconds(std::llround(point.as_of * 86400));
      figure.set_value(point.figure.value());
    }
    columns.insert(columns.end(), {measure.column(), measure.other_column()});
    if (rows.empty()) rows = evidence;
  }
  if (moved > kListed) lines.push_back(fmt::format("and {} more", moved - kListed));
  if (const size_t judged = comparison.measures.size(); moved == 0) {
    lines.push_back(fmt::format("{} {} as in {}", judged,
                                judged == 1 ? "measure is" : "measures are", history));
  }
  if (!comparison.new_columns.empty()) lines.push_back(NotJudged(comparison.new_columns, settings));

  for (Compared& compared : comparison.measures)
    *result.add_measures() = std::move(compared.measure);
  result.set_message(Join(lines, moved == 0 ? "; " : "\n"));
  result.set_observed(std::to_string(moved));
  result.set_max("0");
  if (!rows.empty()) *result.mutable_sample() = ShowRows(rows, columns, sample, settings.fields);
  if (moved > 0) result.set_offenders_digest(DigestOfOffenders(marks));
  return moved == 0;
}

}  // namespace wapgate::checks::anomaly
