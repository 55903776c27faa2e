// Proves that a contract reads only inside a wall, whose schemas are the lake's namespaces.
#pragma once

#include "server/backends/iceberg/lake_call.h"
#include "server/backends/walls.h"

namespace wapgate::iceberg {

// As backends::Walls says. Neither sends anything to Trino.
absl::StatusOr<backends::Definitions> ProveInside(LakeCall& call,
                                                  const backends::ProofOrder& order);
std::vector<TableName> TablesNamedBy(const Trino& trino, const v1::Contract& contract);

// A `relationships` also runs when another dataset changes its parent. If its `where` has left the
// contract's wall, it does so without that, and protects the parents of all rows.
absl::Status DropBreachingConditions(LakeCall& call, v1::StoredContract& stored);

// Trino may read a name with capitals as the same name without, so both must be inside.
absl::Status RequireReadable(const v1::Wall& wall, const TableName& name);

}  // namespace wapgate::iceberg
