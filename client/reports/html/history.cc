#include "client/reports/html/history.h"

#include <algorithm>
#include <utility>

#include "client/reports/html/measure.h"

namespace wapgate::reports {

History::History(const std::vector<v1::Batch>& batches, const v1::Batch* shown, BatchLinker link)
    : link_(std::move(link)) {
  std::vector<const v1::Batch*> all;
  all.reserve(batches.size() + 1);
  for (const v1::Batch& batch : batches) all.push_back(&batch);
  if (shown != nullptr) all.push_back(shown);

  const auto turn = [](const v1::Batch* batch) {
    return std::pair(batch->attempt(), batch->audit().number());
  };
  std::map<std::string, std::pair<uint32_t, uint32_t>> last_turn;
  for (const v1::Batch* batch : all) {
    auto& last = last_turn[batch->batch_id()];
    last = std::max(last, turn(batch));
  }
  std::ranges::reverse(all);
  for (const v1::Batch* batch : all) {
    const bool last = turn(batch) == last_turn[batch->batch_id()];
    const bool withdrawn = batch->state() == v1::BATCH_STATE_DISCARDED ||
                           batch->state() == v1::BATCH_STATE_ROLLED_BACK;
    for (const v1::CheckResult& result : batch->audit().results()) {
      // Of what a later audit has replaced, only a breach is worth seeing.
      if (!IsMeasure(result) || (!last && batch != shown && !IsBreach(result))) continue;
      std::vector<Point>& points = points_[KeyOf(result)];
      if (points.empty()) order_.push_back(KeyOf(result));
      points.push_back({batch, &result, batch == shown || (last && !withdrawn), batch == shown});
    }
  }
  for (auto& [key, points] : points_) std::ranges::reverse(points);
}

const std::vector<Point>& History::Of(const v1::CheckResult& result) const {
  return points_.at(KeyOf(result));
}

std::vector<Point> History::Latest() const {
  std::vector<Point> latest;
  for (const Key& key : order_) {
    const std::vector<Point>& points = points_.at(key);
    const auto rank = [](const Point& point) {
      return std::pair(point.stands, !point.result->observed().empty() || point.result->withheld());
    };
    latest.push_back(*std::ranges::max_element(points.rbegin(), points.rend(), {}, rank));
  }
  return latest;
}

History::Key History::KeyOf(const v1::CheckResult& result) {
  return {result.table(), result.name(), result.kind(), result.stage()};
}

}  // namespace wapgate::reports
