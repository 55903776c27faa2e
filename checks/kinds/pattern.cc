#include "checks/kinds/kinds.h"

namespace wapgate::checks {

absl::StatusOr<Definition> Pattern(Builder& b) {
  const v1::Regex& pattern = b.check.pattern();
  ASSIGN_OR_RETURN(const Column* column, b.Use("column", pattern.column()));
  if (pattern.regex().empty()) return Invalid("regex", "regex is missing");
  // Planning folds this constant, and so compiles the expression.
  b.reads.fragments.push_back(
      {"pattern.regex", "SELECT " + b.dialect.Mismatches("''", pattern.regex())});
  return Definition{fmt::format("{} matches {}", column->name, pattern.regex()),
                    RowCondition{b.dialect.Mismatches(b.Ref(*column), pattern.regex())}};
}

}  // namespace wapgate::checks
