// What a contract's columns mean for the values that a table has, and for its next batch.
#pragma once

#include "server/backends/backend.h"

namespace wapgate::backends {

// `served` are the columns of the table's target before the contract is applied; none if it does
// not exist yet. Refuses a new column that is a served one under another name, with the SQL to
// rename that. Adds advice on what may have been renamed, and on columns that would stop a batch
// like the latest. Errors are for checks::Locate.
absl::Status ReviewColumns(records::Connection& db, const v1::Contract& contract,
                           const v1::Table& table, const checks::Columns& served,
                           Backend::Apply apply, checks::Names& advice);

}  // namespace wapgate::backends
