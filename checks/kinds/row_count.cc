#include "checks/kinds/kinds.h"

namespace wapgate::checks {

absl::Status RowCount(Builder& b) {
  ASSIGN_OR_RETURN(const Bounds bounds,
                   Bounds::Parse(b.check.row_count().min(), b.check.row_count().max()));
  b.probe.when_empty = WhenEmpty::kCounts;
  b.probe.expected = bounds.Text() + " rows";
  b.probe.judge = [bounds](const Reading& reading, v1::CheckResult& result) {
    result.set_message(fmt::format("{} rows", reading.rows));
    return bounds.Judge(std::to_string(reading.rows), result);
  };
  return absl::OkStatus();
}

}  // namespace wapgate::checks
