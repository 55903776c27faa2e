#include "checks/kinds/kinds.h"

#include "common/duration.h"

namespace wapgate::checks {

absl::StatusOr<Definition> Freshness(Builder& b) {
  const v1::Freshness& freshness = b.check.freshness();
  ASSIGN_OR_RETURN(const Column* column, b.Use("column", freshness.column()));
  const ColumnType& type = column->type;
  if (!type.Is(TypeKind::kDate) && !type.Is(TypeKind::kTimestamp) &&
      !type.Is(TypeKind::kTimestampTz)) {
    return Invalid("column", "{} is {}, not a date or a timestamp", column->name, type.sql);
  }
  const std::optional<absl::Duration> max_age = ParseDuration(freshness.max_age());
  if (!max_age) return Invalid("max_age", "max_age must be a duration, such as 90m, 24h or 7d");

  // One infinite or future value would make stale data look fresh.
  const std::string newest =
      fmt::format("max({}){}", b.Ref(*column), b.Filter(b.dialect.IsPast(*column, b.Ref(*column))));
  const Bounds bounds{.max = ExactNumber(absl::ToInt64Microseconds(*max_age)) *
                             *ExactNumber::Parse("1e-6")};
  const auto judge = [bounds](const Reading& reading, v1::CheckResult& result) {
    if (!reading.values[0]) {
      result.set_message("there is no value to measure that is finite and not in the future");
      return false;
    }
    const absl::Duration age = absl::Seconds(std::stod(*reading.values[0]));
    result.set_message(fmt::format("the newest value, {}, is {} {} as_of", *reading.values[1],
                                   wapgate::FormatDuration(absl::AbsDuration(age)),
                                   age < absl::ZeroDuration() ? "after" : "before"));
    return bounds.Judge(*reading.values[0], result);
  };
  return Definition{
      fmt::format("the newest {} is at most {} old", column->name, freshness.max_age()),
      Measure{.aggregates = {b.dialect.SecondsBefore(b.context.as_of, newest), newest},
              .judge = judge}};
}

}  // namespace wapgate::checks
