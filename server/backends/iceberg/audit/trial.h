// Audits a batch's branch, or `main`, against a contract that need not be stored. It only reads.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// Without an `original`, the rows are the served ones. Gives `trial` its parts. Errors are for
// checks::Locate.
absl::StatusOr<records::Audit> AuditOnTrial(LakeCall& call, const v1::StoredContract& stored,
                                            const BatchRecord* original, BatchRecord& trial);

}  // namespace wapgate::iceberg
