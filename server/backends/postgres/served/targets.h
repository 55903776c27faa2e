// Makes a served table fit its contract: creates and adds, but never drops or retypes.
#pragma once

#include "server/backends/backend.h"
#include "server/backends/postgres/catalog.h"

namespace wapgate::postgres {

// Makes the contract's targets the dataset's, and frees its others. Errors are for Locate.
absl::Status ClaimTargets(Connection& db, const v1::Contract& contract);

// Also refuses a column that the contract names and the table lacks, and a right that the gate will
// need and lacks. Adds to `effects`. A dry run builds no index. Errors are for
// Locate, with paths below the table.
absl::Status PrepareTarget(Connection& db, const v1::Contract& contract, const v1::Table& table,
                           backends::Backend::Apply apply, backends::ContractEffects& effects);

// For a transaction that will be undone: creates the missing targets, but locks none that exists.
// Returns the columns that each table lacks. Errors are for Locate.
absl::StatusOr<std::map<std::string, Columns>> PrepareForTrial(Connection& db,
                                                               const v1::Contract& contract);

}  // namespace wapgate::postgres
