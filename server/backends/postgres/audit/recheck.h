// Confirms an audit at Publish, by running again whatever is not proven to read the batch alone.
#pragma once

#include "server/backends/postgres/audit/survey.h"

namespace wapgate::postgres {

// Whether its transforms, and its completion of upserts, give the rows that they gave.
absl::StatusOr<bool> RowsStillHold(const BoundBatch& work, const Survey& survey,
                                   const records::Audit& audit);

// Whether no check has come to fail or warn, unless it is waived. If so, what they have counted for
// the volume history replaces the audit's counts.
absl::StatusOr<bool> VerdictsStillHold(const BoundBatch& work, const Survey& survey,
                                       const checks::Waiver& waiver, records::Audit& audit);

}  // namespace wapgate::postgres
