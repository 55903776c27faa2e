#include "client/reports/html/anomaly_charts.h"

#include <algorithm>
#include <deque>
#include <vector>

#include <google/protobuf/util/time_util.h>

#include "client/reports/html/chart.h"
#include "client/reports/html/measure.h"
#include "client/reports/terminal/check_report.h"

namespace wapgate::reports {
namespace {

Unit UnitOfStatistic(v1::Statistic statistic) {
  switch (statistic) {
    case v1::STATISTIC_ROWS:
      return Unit::kRows;
    case v1::STATISTIC_MAGNITUDE:
    case v1::STATISTIC_RATIO:
    case v1::STATISTIC_LENGTH:
    case v1::STATISTIC_LONGEST:
      return Unit::kNumber;
    case v1::STATISTIC_AGE:
    case v1::STATISTIC_NEWEST_AGE:
      return Unit::kSeconds;
    default:
      return Unit::kShare;
  }
}

// Charts a measure as if it were a check of its own, which each earlier batch had passed.
Markup ChartOfMeasure(const v1::AnomalyMeasure& measure, const std::vector<Point>& known,
                      const BatchLinker& link) {
  const Unit unit = UnitOfStatistic(measure.statistic());
  const double factor = unit == Unit::kSeconds ? 86400 : 1;
  v1::CheckResult bounds;
  bounds.set_name(MeasureName(measure));
  if (measure.has_min()) bounds.set_min(fmt::format("{}", measure.min() * factor));
  if (measure.has_max()) bounds.set_max(fmt::format("{}", measure.max() * factor));
  const std::string least = Figure(measure.min() * factor, unit);
  const std::string most = Figure(measure.max() * factor, unit);
  bounds.set_expected(!measure.has_min()   ? "at most " + most
                      : !measure.has_max() ? "at least " + least
                                           : least + " to " + most);

  std::deque<v1::Batch> batches;
  std::deque<v1::CheckResult> results;
  std::vector<Point> points;
  const auto add = [&](const v1::Batch& of, double value, v1::CheckStatus outcome) {
    v1::CheckResult& result = results.emplace_back(bounds);
    result.set_status(outcome);
    result.set_observed(fmt::format("{}", value * factor));
    result.set_message(Figure(value * factor, unit));
    points.push_back({&of, &result});
  };
  for (const v1::PastFigure& figure : measure.history()) {
    v1::Batch& earlier = batches.emplace_back();
    *earlier.mutable_as_of() = figure.as_of();
    const auto is_it = [&](const Point& point) {
      return point.batch->state() == v1::BATCH_STATE_PUBLISHED && point.stands &&
             point.batch->as_of() == figure.as_of();
    };
    const bool sure = std::ranges::count_if(known, is_it) == 1;
    add(sure ? *std::ranges::find_if(known, is_it)->batch : earlier, figure.value(),
        v1::CHECK_STATUS_PASSED);
  }
  add(*known.back().batch, measure.observed(), known.back().result->status());
  points.back().shown = true;
  std::ranges::stable_sort(
      points, [](const Point& a, const Point& b) { return a.batch->as_of() < b.batch->as_of(); });
  return Markup::Of(R"(<p class="dim">{}: {}, where {} would pass</p>{})", bounds.name(),
                    results.back().message(), bounds.expected(), Chart(points, unit, link));
}

}  // namespace

Markup AnomalyCharts(const v1::CheckResult& result, const History& history) {
  Markup charts;
  for (const v1::AnomalyMeasure& measure : result.measures()) {
    if (measure.history_size() > 0)
      charts += ChartOfMeasure(measure, history.Of(result), history.link());
  }
  return charts;
}

}  // namespace wapgate::reports
