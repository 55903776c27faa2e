// Fills a trial's staged tables with rows that are in the database already. Each returns the parts
// that the trial then has.
#pragma once

#include "server/backends/postgres/bound_batch.h"

namespace wapgate::postgres {

// The rows that were uploaded for `original`, whose tables are as `staged_as` says.
absl::StatusOr<std::vector<records::Part>> CopyBatch(const BoundBatch& trial,
                                                     const BatchRecord& original,
                                                     const Layout& staged_as);

// The rows of `served`, all from one snapshot. An optional table that is empty is left out.
absl::StatusOr<std::vector<records::Part>> CopyServed(const BoundBatch& trial,
                                                      const Layout& served);

}  // namespace wapgate::postgres
