// What a publication touches, so that an older batch cannot replace it unnoticed.
#pragma once

#include "server/backends/postgres/served/outgoing_table.h"
#include "server/backends/postgres/staging/schema.h"
#include "server/records/publications.h"

namespace wapgate::postgres {

// The footprint refers to `db`, and to what `outgoing` points at.
absl::StatusOr<records::Footprint> FootprintOf(Connection& db, const Staging& staging,
                                               const OutgoingTable& outgoing);

}  // namespace wapgate::postgres
