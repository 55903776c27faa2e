#include "client/reports/html/history.h"

#include <algorithm>

#include "client/reports/html/measure.h"

namespace wapgate::reports {

History::History(const std::vector<v1::Batch>& earlier, const v1::Batch& shown) {
  const auto add = [&](const v1::Batch& batch) {
    for (const v1::CheckResult& result : batch.audit().results()) {
      if (IsMeasure(result)) points_[KeyOf(result)].push_back({&batch, &result});
    }
  };
  std::for_each(earlier.begin(), earlier.end(), add);
  add(shown);
}

const std::vector<Point>& History::Of(const v1::CheckResult& result) const {
  return points_.at(KeyOf(result));
}

History::Key History::KeyOf(const v1::CheckResult& result) {
  return {result.table(), result.name(), result.kind(), result.stage()};
}

}  // namespace wapgate::reports
