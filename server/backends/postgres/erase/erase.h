// Erases rows from all that this back end keeps of a dataset.
#pragma once

#include "server/backends/erasures.h"
#include "server/backends/postgres/catalog.h"
#include "server/backends/postgres/dumps.h"

namespace wapgate::postgres {

// See backends::Erasures. The layout is empty if the dataset has no tables here any more.
absl::StatusOr<backends::Erased> EraseRows(Connection& db, Dumps& dumps, const Layout& layout,
                                           const v1::EraseRequest& request,
                                           const std::vector<records::BatchRecord>& batches,
                                           v1::EraseResponse& response);

}  // namespace wapgate::postgres
