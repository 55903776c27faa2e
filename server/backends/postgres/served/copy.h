// Publishing by copy: each mode as DML into the served table.
#pragma once

#include "server/backends/postgres/served/outgoing_table.h"
#include "server/backends/postgres/staging/schema.h"
#include "server/records/publications.h"

namespace wapgate::postgres {

absl::StatusOr<records::Footprint> FootprintOf(Connection& db, const Staging& staging,
                                               const OutgoingTable& each);

// Those of the labels that name one of the delivery's partitions by the columns' own equality,
// however they spell it.
absl::StatusOr<Names> EqualPartitions(Connection& db, const Staging& staging,
                                      const OutgoingTable& each, const Names& labels);

// The served tables must be locked. Fills in the tables and, if asked, the undo data.
absl::StatusOr<records::Publication> PublishByCopy(Connection& db, const Staging& staging,
                                                   const std::vector<OutgoingTable>& outgoing,
                                                   bool keep_undo);

}  // namespace wapgate::postgres
