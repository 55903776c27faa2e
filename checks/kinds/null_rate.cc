#include "checks/kinds/kinds.h"
#include "checks/number_words.h"

namespace wapgate::checks {

absl::StatusOr<Definition> NullRate(Builder& b) {
  ASSIGN_OR_RETURN(const Column* column, b.Use("column", b.check.null_rate().column()));
  ASSIGN_OR_RETURN(const ExactNumber max, ParseShare(b.check.null_rate().max()));
  const auto judge = [max](const Reading& reading, v1::CheckResult& result) {
    result.set_max(max.Text());
    if (reading.rows == 0) {
      result.set_message("there are no rows to measure");
      return false;
    }
    const int64_t nulls = reading.rows - std::stoll(*reading.values[0]);
    result.set_observed(RatioText(nulls, reading.rows));
    result.set_message("NULL in " + RowsAmong(nulls, reading.rows));
    return ExactNumber(nulls) <= max * ExactNumber(reading.rows);
  };
  return Definition{fmt::format("{} is NULL in at most {}% of rows", column->name,
                                (max * ExactNumber(100)).Text()),
                    Measure{.aggregates = {fmt::format("count({}){}", b.Ref(*column), b.Filter())},
                            .judge = judge,
                            .evidence = b.Ref(*column) + " IS NULL"}};
}

}  // namespace wapgate::checks
