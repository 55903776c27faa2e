#include "checks/kinds/kinds.h"

namespace wapgate::checks {

absl::StatusOr<Definition> NotNull(Builder& b) {
  ASSIGN_OR_RETURN(const Column* column, b.Use("column", b.check.not_null().column()));
  return Definition{"no NULL in " + column->name, RowCondition{b.dialect.IsNull(b.Ref(*column))}};
}

}  // namespace wapgate::checks
