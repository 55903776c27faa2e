// What a dataset's earlier batches measured.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

// One measure in one batch.
struct Point {
  const v1::Batch* batch;
  const v1::CheckResult* result;
};

// The points of each measure. Refers to the batches, which must outlive it.
class History {
 public:
  History(const std::vector<v1::Batch>& earlier, const v1::Batch& shown);

  // Oldest first, and so with `result` last. `result` is a measure of the batch that is shown.
  const std::vector<Point>& Of(const v1::CheckResult& result) const;

 private:
  using Key = std::tuple<std::string, std::string, std::string, v1::Stage>;
  static Key KeyOf(const v1::CheckResult& result);

  std::map<Key, std::vector<Point>> points_;
};

}  // namespace wapgate::reports
