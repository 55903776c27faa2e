// What each of a contract's checks and transforms can read beside the batch.
#pragma once

#include "server/backends/postgres/audit/sql_reads.h"
#include "server/backends/postgres/bound_batch.h"

namespace wapgate::postgres {

struct ContractReads {
  // By table and check. A transform goes by the name of its rule, which no check can have.
  std::map<std::pair<std::string, std::string>, SqlReads> reaches;
  SqlReads total;
  // The `relationships` whose parent is, say, a view of one of the dataset's own tables.
  std::set<std::pair<std::string, std::string>> indirect_siblings;

  SqlReads Of(const std::string& table, const std::string& check) const;
};

// It covers the contract's own SQL and outside parents. A probe says what else it reads.
// Call it before any of that SQL runs: see FindSqlReads.
absl::StatusOr<ContractReads> FindContractReads(Connection& db, const Staging& staging,
                                                const v1::Contract& contract, const Layout& layout);
// Enough for SQL that is about to run, whatever it reads: see FollowTypesIn.
absl::Status FollowContractTypes(Connection& db, const Staging& staging,
                                 const v1::Contract& contract, const Layout& layout);

}  // namespace wapgate::postgres
