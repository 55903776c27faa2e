#include "checks/kinds/kinds.h"

namespace wapgate::checks {

absl::Status Sql(Builder& b) {
  if (!b.check.where().empty()) {
    return Invalid("", "a sql check takes no where; put the condition in its query");
  }
  ASSIGN_OR_RETURN(const std::string query, b.Query("query", b.check.sql().query()));
  b.probe.expected = "the query returns no row";
  b.probe.offenders = query;
  b.probe.follows_siblings = b.names_changed_sibling && !b.names_served;
  if (b.check.on_fail() == v1::ON_FAIL_QUARANTINE) {
    // To be set aside, a row must come back whole. One that comes back altered is not found here,
    // and blocks when the query is run again on the rest.
    const Names columns = NamesOf(b.subject.columns);
    b.probe.quarantines =
        fmt::format(R"(ROW({})::text IN (SELECT ROW({})::text FROM {} "returned row"))",
                    NameList(columns, b.row), NameList(columns, R"("returned row")"), query);
  }
  return absl::OkStatus();
}

}  // namespace wapgate::checks
