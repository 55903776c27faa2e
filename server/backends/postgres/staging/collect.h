// Takes in the tables of an outside writer. It could still change them after the audit, so the gate
// audits and publishes a copy.
#pragma once

#include "server/backends/postgres/bound_batch.h"

namespace wapgate::postgres {

// As backends::Workspace::CollectFromWriter. All the tables are read from one snapshot.
absl::StatusOr<Names> CollectFromWriter(const BoundBatch& work, const records::Cancelled& cancelled,
                                        const backends::WriterSchemas::Taker& take);

}  // namespace wapgate::postgres
