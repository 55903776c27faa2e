// The contract's `inspector_role`, to which each audit grants its batch's rows.
#pragma once

#include "server/backends/postgres/database.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::postgres {

// If the stored contract names an inspector that `contract` does not, keeps that role out of the
// dataset's staged rows and undo data.
absl::Status RevokeFormerInspector(Connection& db, const v1::Contract& contract);

}  // namespace wapgate::postgres
