// Finds datasets by what their latest contracts say, without reading them all.
#pragma once

#include <functional>

#include "checks/sql.h"
#include "server/records/contracts.h"

namespace wapgate::records {

// For a version that has just been stored. The dataset must be locked.
absl::Status IndexContract(Connection& db, const std::string& dataset,
                           const v1::Contract& contract);

// The same for every dataset, in a migration.
absl::Status IndexAllContracts(Connection& db);

// The datasets, dropped or not, that are `wanted` for their names and their targets' schemas.
using DatasetTest = std::function<bool(const std::string& dataset, const checks::Names& schemas)>;
absl::StatusOr<checks::Names> FindDatasets(Connection& db, const DatasetTest& wanted,
                                           const Only& only = std::nullopt);

// The tables that a blocking `relationships` refers to. `lake` is empty for PostgreSQL.
absl::StatusOr<std::vector<checks::TableName>> ListParents(Connection& db, const std::string& lake);

// The current contracts that have one of these tables as a target or as such a parent, by name.
absl::StatusOr<std::vector<v1::StoredContract>> ListContractsNaming(
    Connection& db, const std::string& lake, const std::vector<checks::TableName>& tables,
    const checks::Names& except = {});

}  // namespace wapgate::records
