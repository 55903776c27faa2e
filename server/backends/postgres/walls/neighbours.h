// A publication or a rollback also runs the `relationships` of other datasets, to protect their
// parents. Those contracts have walls of their own.
#pragma once

#include "server/backends/postgres/walls/proof.h"

namespace wapgate::postgres {

class NeighbourWalls {
 public:
  // Whether the contract's checks may run. It must outlive this.
  absl::StatusOr<bool> Holds(Connection& db, const v1::StoredContract& stored);
  // Once they have run. BUSY if anything that they rest on has been redefined.
  absl::Status RequireUnchanged(Connection& db) const;

 private:
  std::map<const v1::StoredContract*, backends::Definitions> proved_;
};

}  // namespace wapgate::postgres
