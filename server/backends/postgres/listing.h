// Lists a batch's rows for people. A listing is a fixed sequence of sections, each of one table and
// one source: quarantine, the staged rows, or a check's own query.
#pragma once

#include "server/backends/postgres/bound_batch.h"

namespace wapgate::postgres {

// As backends::Backend::ListRows.
absl::StatusOr<backends::RowListing> ListRows(Connection& db, absl::Duration timeout,
                                              const v1::Contract& contract,
                                              const BatchRecord& batch,
                                              const v1::ListFailedRowsRequest& request,
                                              backends::RowCursor from);

}  // namespace wapgate::postgres
