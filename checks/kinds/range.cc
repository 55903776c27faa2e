#include "checks/kinds/kinds.h"

namespace wapgate::checks {

absl::StatusOr<Definition> Range(Builder& b) {
  const v1::Range& range = b.check.range();
  ASSIGN_OR_RETURN(const Column* column, b.Use("column", range.column()));
  if (range.min().empty() && range.max().empty()) return Invalid("", "give min, max or both");
  if (column->type.IsNumber()) RETURN_IF_ERROR(Bounds::Parse(range.min(), range.max()).status());

  const std::string value = b.Ref(*column);
  Names outside;
  Names words;
  if (!range.min().empty()) {
    outside.push_back(fmt::format("{} {} {}", value, range.exclusive_min() ? "<=" : "<",
                                  b.Literal(*column, range.min())));
    words.push_back((range.exclusive_min() ? "above " : "at least ") + range.min());
  }
  if (!range.max().empty()) {
    outside.push_back(fmt::format("{} {} {}", value, range.exclusive_max() ? ">=" : ">",
                                  b.Literal(*column, range.max())));
    words.push_back((range.exclusive_max() ? "below " : "at most ") + range.max());
  }
  // NaN would pass a lower bound.
  if (column->type.IsNumber() && !column->type.IsInteger())
    outside.push_back(b.dialect.IsNan(value));
  return Definition{column->name + " is " + Join(words, " and "),
                    RowCondition{"(" + Join(outside, " OR ") + ")"}};
}

}  // namespace wapgate::checks
