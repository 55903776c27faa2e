// Erases from the places that staged batches and undo data both use.
#pragma once

#include "server/backends/postgres/erase/matcher.h"
#include "server/backends/postgres/staging/schema.h"
#include "server/records/batches.h"

namespace wapgate::postgres {

// One table of a batch.
struct KeptTable {
  std::string table;  // in the contract
  std::string name;
  std::string sql;
  Columns columns;
};
// Those of the names that exist, each once.
absl::StatusOr<std::vector<KeptTable>> ReadKeptTables(Connection& db, const Staging& staging,
                                                      const std::string& table, const Names& names);

absl::StatusOr<bool> AnyRow(Connection& db, const std::string& relation,
                            const std::string& condition);
// Returns how many rows `s` met the condition. Their values leave the planner's statistics too.
absl::StatusOr<int64_t> DeleteRows(Connection& db, const std::string& relation,
                                   const std::string& condition);

// Deletes the batch's quarantined rows that match or may match. Returns the tables of which rows
// matched after the transform.
absl::StatusOr<Names> EraseQuarantined(Connection& db, const Matcher& matcher,
                                       const records::BatchRecord& batch,
                                       v1::EraseResponse& response);

// The same for a relation of a feed's entries, of which it reads those that meet `scope`. Returns
// how many it deleted.
absl::StatusOr<int64_t> EraseEntries(Connection& db, const Matcher& matcher,
                                     const std::string& table, const Names& key,
                                     const std::string& relation, const std::string& scope);

}  // namespace wapgate::postgres
