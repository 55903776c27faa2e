// This back end keeps its tables in the records' database, and works in the records' transaction.
#pragma once

#include "checks/dialects/postgres.h"
#include "server/records/db/pool.h"

namespace wapgate::postgres {

using checks::Column;
using checks::Columns;
using checks::Names;
using checks::TableName;
using records::Cell;
using records::Connection;
using records::Param;
using records::Pool;
using records::Row;
using records::Rows;
using records::SqlState;
using records::WithSavepoint;

inline std::string QuoteText(std::string_view text) { return checks::PostgresDialect().Text(text); }

inline absl::StatusOr<int64_t> CountRows(Connection& db, const std::string& relation) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query("SELECT count(*) FROM " + relation));
  return rows[0].Int(0);
}

// The columns of the row `alias` as text, spelled so that the gate reads them back.
inline std::string CellList(const Columns& columns, const std::string& alias) {
  return checks::EachName(checks::NamesOf(columns), alias + R"(.{0}::text COLLATE "default")",
                          ", ");
}

}  // namespace wapgate::postgres
