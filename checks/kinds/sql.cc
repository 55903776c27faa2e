#include "checks/kinds/kinds.h"

namespace wapgate::checks {

absl::StatusOr<Definition> Sql(Builder& b) {
  if (!b.check.where().empty()) {
    return Invalid("", "a sql check takes no where; put the condition in its query");
  }
  ASSIGN_OR_RETURN(const std::string query, b.Query("query", b.check.sql().query()));
  OffenderQuery test{query};
  if (b.check.on_fail() == v1::ON_FAIL_QUARANTINE) {
    // To be set aside, a row must come back whole. One that comes back altered is not found here,
    // and blocks when the query is run again on the rest.
    const Names columns = NamesOf(b.subject.columns);
    test.picks_rows = fmt::format(R"({} IN (SELECT {} FROM {} "returned row"))",
                                  b.dialect.Label(Qualified(columns, b.row)),
                                  b.dialect.Label(Qualified(columns, R"("returned row")")), query);
  }
  return Definition{"the query returns no row", test};
}

}  // namespace wapgate::checks
