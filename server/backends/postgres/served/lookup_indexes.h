// The indexes that keep a small batch from reading the whole of a served table.
#pragma once

#include "server/backends/backend.h"
#include "server/backends/postgres/catalog.h"

namespace wapgate::postgres {

enum class Origin { kMadeNow, kFound };

// Creates those that are missing on a table that the gate has just made. On any other, where
// building one would keep writers out, it gives the statement as advice.
absl::Status IndexLookups(Connection& db, const v1::Contract& contract, const v1::Table& table,
                          const Columns& columns, Origin origin,
                          backends::ContractEffects& effects);

}  // namespace wapgate::postgres
