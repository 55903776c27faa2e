// Tries a contract when it is applied, so that its faults are found then and not at night.
#pragma once

#include "server/backends/postgres/catalog.h"

namespace wapgate::postgres {

// Plans every check and transform against an empty batch, and leaves nothing behind. The served
// tables must exist. Errors are for Locate.
absl::Status TryContract(Connection& db, const v1::Contract& contract, const Layout& layout,
                         absl::Duration timeout);

}  // namespace wapgate::postgres
