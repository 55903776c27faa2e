// Copies staged rows into new tables, frozen, for a swap that cannot serve them where they are.
#pragma once

#include "server/backends/postgres/bound_batch.h"

namespace wapgate::postgres {

struct Portion {
  std::string name;       // of the table to create in the staging schema
  std::string condition;  // for its rows. No row meets that of two.
  int64_t rows = 0;
};

// The rows of `source` must be committed, since a second connection reads them.
absl::Status CopyFrozen(const BoundBatch& work, const std::string& source, const Columns& columns,
                        const std::vector<Portion>& portions);

// SQL for the position in `conditions` of the one that a row meets; NULL for none.
std::string WhichCondition(const Names& conditions);

}  // namespace wapgate::postgres
