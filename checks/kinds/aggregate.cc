#include "checks/kinds/kinds.h"

#include "checks/contract/settings.h"

namespace wapgate::checks {

absl::StatusOr<Definition> Aggregate(Builder& b) {
  const v1::Aggregate& aggregate = b.check.aggregate();
  const v1::Function function = aggregate.function();
  if (function == v1::FUNCTION_UNSPECIFIED) return Invalid("function", "function is missing");
  ASSIGN_OR_RETURN(const Column* column, b.Use("column", aggregate.column()));
  if (function != v1::FUNCTION_DISTINCT_COUNT && !column->type.IsNumber()) {
    return Invalid("column", "{} needs a number, and {} is {}; a range check can bound it",
                   YamlName(function), column->name, column->type.sql);
  }
  ASSIGN_OR_RETURN(const Bounds bounds, Bounds::Parse(aggregate.min(), aggregate.max()));

  const std::string label = fmt::format("{}({})", YamlName(function), column->name);
  const auto judge = [bounds, label](const Reading& reading, v1::CheckResult& result) {
    if (reading.rows == 0 || !reading.values[0]) {
      result.set_message("there is no data to measure " + label + " on");
      return false;
    }
    const bool holds = bounds.Judge(*reading.values[0], result);
    result.set_message(label + " is " + bounds.Spell(result.observed()));
    return holds;
  };
  const std::string measured = b.dialect.Aggregate(function, *column, b.Ref(*column), b.Filter());
  return Definition{label + " is " + bounds.Text(),
                    Measure{.aggregates = {measured}, .judge = judge}};
}

}  // namespace wapgate::checks
