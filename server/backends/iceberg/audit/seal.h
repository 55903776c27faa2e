// Pins what a writer has left on a branch, and finds the batch's own rows in it.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

v1::Part SealedPart(const Table& table, const BranchTable& own);

// Notes all that in `branch`. One part for each table that was written. A trial pins nothing.
absl::StatusOr<std::vector<v1::Part>> Seal(LakeCall& call, const v1::Contract& contract,
                                           const BatchRecord& batch, Tables& tables,
                                           Branch& branch);

// AUDIT_OUTDATED if the writer has gone on since the seal: publishing would drop those rows.
absl::Status RequireNoLaterWrite(const BatchRecord& batch, const Tables& tables,
                                 const Branch& branch);

}  // namespace wapgate::iceberg
