// What a dataset's batches measured.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

// One measure in one audit of a batch.
struct Point {
  const v1::Batch* batch;
  const v1::CheckResult* result;
  bool stands = true;  // The batch was not audited again, sent again, discarded or rolled back.
  bool shown = false;  // The page is about this batch.
};

// Where a point leads. A batch with no id stands for any with its `as_of`.
using BatchLinker = std::function<std::string(const v1::Batch&)>;

// The points of each measure. Refers to the batches, which must outlive it.
class History {
 public:
  // `batches` are oldest first, and precede `shown`, if there is one. `link` may be empty.
  History(const std::vector<v1::Batch>& batches, const v1::Batch* shown, BatchLinker link = {});

  // Oldest first. `result` is a measure of one of the batches.
  const std::vector<Point>& Of(const v1::CheckResult& result) const;

  // For each measure, the newest point that stands and has a value, or failing that its newest.
  std::vector<Point> Latest() const;

  const BatchLinker& link() const { return link_; }

 private:
  using Key = std::tuple<std::string, std::string, std::string, v1::Stage>;
  static Key KeyOf(const v1::CheckResult& result);

  std::map<Key, std::vector<Point>> points_;
  std::vector<Key> order_;  // That of the newest batch comes first.
  BatchLinker link_;
};

}  // namespace wapgate::reports
