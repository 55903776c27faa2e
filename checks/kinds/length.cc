#include "checks/kinds/kinds.h"

namespace wapgate::checks {

absl::StatusOr<Definition> Length(Builder& b) {
  const v1::Length& length = b.check.length();
  ASSIGN_OR_RETURN(const Column* column, b.Use("column", length.column()));
  ASSIGN_OR_RETURN(const Bounds bounds,
                   Bounds::Parse(length.has_min() ? std::to_string(length.min()) : "",
                                 length.has_max() ? std::to_string(length.max()) : ""));
  return Definition{
      fmt::format("{} has {} characters", column->name, bounds.Text()),
      RowCondition{fmt::format("{} NOT BETWEEN {} AND {}", b.dialect.Length(b.Ref(*column)),
                               length.min(), length.has_max() ? length.max() : INT32_MAX)}};
}

}  // namespace wapgate::checks
