// Publishing by copy: each mode as DML into the served table.
#pragma once

#include "server/postgres/served/delivery.h"
#include "server/postgres/staging/schema.h"
#include "server/postgres/store/publications.h"

namespace wapgate::postgres {

absl::StatusOr<Footprint> FootprintOf(Connection& db, const Staging& staging,
                                      const Delivery& delivery);

// Those of the labels that name one of the delivery's partitions by the columns' own equality,
// however they spell it.
absl::StatusOr<Names> EqualPartitions(Connection& db, const Staging& staging,
                                      const Delivery& delivery, const Names& labels);

// The served tables must be locked. Fills in the tables and, if asked, the undo data.
absl::StatusOr<records::Publication> PublishByCopy(Connection& db, const Staging& staging,
                                                   const std::vector<Delivery>& deliveries,
                                                   bool keep_undo);

}  // namespace wapgate::postgres
