// A publication that sends deletes needs a way to name each row of a served table.
#pragma once

#include "server/backends/postgres/served/lookup_indexes.h"

namespace wapgate::postgres {

// Has a new table without a key send whole rows, if a subscriber can compare those. Says in
// `advice` what that costs, or what else the table needs.
absl::Status SettleReplicaIdentity(Connection& db, const TableName& target, const Columns& columns,
                                   Origin origin, backends::ContractEffects& effects);

}  // namespace wapgate::postgres
