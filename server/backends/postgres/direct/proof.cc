#include "server/backends/postgres/direct/proof.h"

#include <algorithm>

namespace wapgate::postgres {

bool IsPlainAppend(const v1::Contract& contract) {
  if (contract.pattern() != v1::PATTERN_TAP || contract.tables_size() != 1 ||
      !contract.refresh().empty()) {
    return false;
  }
  const v1::Table& table = contract.tables(0);
  const auto quarantines = [](const v1::Check& check) {
    return check.on_fail() == v1::ON_FAIL_QUARANTINE;
  };
  return table.mode() == v1::MODE_APPEND && !table.has_input() && !table.has_changes() &&
         table.partition_by().empty() && table.bad_rows() != v1::BAD_ROWS_QUARANTINE &&
         std::ranges::none_of(table.checks(), quarantines);
}

absl::StatusOr<bool> IsPlainTable(Connection& db, const TableName& table) {
  // Two transactions read each value, so its type must read it the same way in both. The gate
  // parses dates and times itself, but inside another type PostgreSQL may, and it knows `now`.
  // A load that falls back to staging moves its rows in binary, where xml loses its declaration.
  ASSIGN_OR_RETURN(const Rows plain, db.Query(R"(
      SELECT FROM pg_class c JOIN pg_am m ON m.oid = c.relam
      WHERE c.oid = $1::regclass AND c.relkind = 'r' AND m.amname = 'heap'
        AND NOT (c.relhassubclass OR c.relhasrules OR c.relrowsecurity)
        AND NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = c.oid AND NOT (tgisinternal AND tgconstraint <> 0))
        AND NOT EXISTS (
          SELECT FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
            JOIN pg_type v ON v.oid = CASE WHEN t.typcategory = 'A' AND t.typelem <> 0 THEN t.typelem ELSE t.oid END
          WHERE a.attrelid = c.oid AND a.attnum > 0 AND (
            a.atthasdef OR a.attidentity <> '' OR t.typtype NOT IN ('b', 'e') OR v.typsend = 0
            OR (v.typtype <> 'e' AND (v.typtype <> 'b' OR v.typnamespace <> 'pg_catalog'::regnamespace))
            OR (v.typcategory = 'D' AND v.oid <> t.oid) OR v.oid = 'pg_catalog.xml'::regtype))
        AND wapgate.management_of(c.oid) IS NULL)",
                                              {table.Sql()}));
  return !plain.empty();
}

}  // namespace wapgate::postgres
