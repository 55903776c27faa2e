// Lists a batch's rows for people, a page at a time.
#pragma once

#include "server/backends/iceberg/audit/check_inputs.h"

namespace wapgate::iceberg {

// As backends::Backend::ListRows.
absl::StatusOr<backends::RowListing> ListRows(const CheckInputs& inputs, const BatchRecord& batch,
                                              const v1::ListFailedRowsRequest& request,
                                              backends::RowCursor from);

}  // namespace wapgate::iceberg
