// What a contract's SQL can read beside the batch. It can read anything unless PostgreSQL's parser
// and catalog prove otherwise.
#pragma once

#include <map>

#include "server/backends/postgres/staging/schema.h"
#include "server/records/contracts.h"

namespace wapgate::postgres {

struct SqlReads {
  bool clock = false;               // the time, or chance
  bool tables = false;              // any rows but the batch's
  records::OtherDatasets datasets;  // those that write such rows

  static SqlReads Anything() { return {true, true, {.all = true}}; }
  void Add(const SqlReads& more);
  bool Covers(const std::string& dataset) const {
    return datasets.all || datasets.names.contains(dataset);
  }
};

// One for each statement. Views are followed to what they read. Like FollowTypesOf, it also has
// this transaction compare the values that the statements read by their types' own operators.
absl::StatusOr<std::vector<SqlReads>> FindSqlReads(Connection& db, const Staging& staging,
                                                   const Names& statements);
// Only the latter.
absl::Status FollowTypesIn(Connection& db, const Staging& staging, const Names& statements);

// Those of the tables and views that can show the dataset's rows, each with all that it reads.
absl::StatusOr<std::map<TableName, SqlReads>> ThoseThatRead(Connection& db, const Staging& staging,
                                                            const std::vector<TableName>& tables,
                                                            const std::string& dataset);

}  // namespace wapgate::postgres
