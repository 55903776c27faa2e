// Where else the values of sensitive columns can turn up.
#pragma once

#include "checks/contract/secrecy.h"
#include "server/backends/abilities.h"

namespace wapgate::backends {

// For a Backend whose catalog can tell. Without it, SQL that names any table but the dataset's own
// counts as reading every sensitive column of its store.
struct Provenance {
  virtual ~Provenance() = default;

  // False only if it is proved that none of the statements reads a table with a sensitive column.
  virtual absl::StatusOr<bool> MayReadMarked(records::Connection& db,
                                             const checks::Names& statements) const = 0;

  // `marked`, also under new names, and the columns that the table itself computes from those.
  virtual absl::StatusOr<checks::NameSet> ComputedFrom(records::Connection& db,
                                                       const checks::TableName& table,
                                                       const checks::NameSet& marked) const = 0;
};

}  // namespace wapgate::backends
