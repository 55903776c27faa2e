#include "checks/kinds/kinds.h"
#include "checks/number_words.h"

namespace wapgate::checks {

absl::StatusOr<Definition> RowCount(Builder& b) {
  ASSIGN_OR_RETURN(const Bounds bounds,
                   Bounds::Parse(b.check.row_count().min(), b.check.row_count().max()));
  const auto judge = [bounds](const Reading& reading, v1::CheckResult& result) {
    result.set_message(RowsText(reading.rows));
    return bounds.Judge(std::to_string(reading.rows), result);
  };
  return Definition{bounds.Text() + (bounds.Text().ends_with(" 1") ? " row" : " rows"),
                    Measure{.judge = judge}};
}

}  // namespace wapgate::checks
