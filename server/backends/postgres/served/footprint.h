// What a publication touches, so that an older batch cannot replace it unnoticed.
#pragma once

#include "server/backends/postgres/served/outgoing_table.h"
#include "server/backends/postgres/staging/schema.h"
#include "server/records/publications.h"

namespace wapgate::postgres {

// Also stores an upsert's keys. The footprint refers to `db`, and to what `outgoing` points at.
absl::StatusOr<records::Footprint> FootprintOf(Connection& db, const Staging& staging,
                                               int64_t batch, const OutgoingTable& outgoing,
                                               const v1::Contract& contract);

}  // namespace wapgate::postgres
