// The outside-writer pattern's stage step: a schema for SQL clients, copied at each audit.
#pragma once

#include "server/gate/gate.h"
#include "server/gate/guards.h"

namespace wapgate::gate {

// Refuses a header whose `keep_tables` or `create_if_empty` does not fit the contract.
absl::Status RequireWriterTables(const Call& call, const v1::Contract& contract,
                                 const v1::PartHeader& header);

absl::StatusOr<v1::StageBatchResponse> OpenSchema(const Call& call, const v1::PartHeader& header);

// Replaces the locked batch's parts with a copy of each of its writer's tables. A table that does
// not fit rejects the batch, as any part would. Returns the relations that the contract does not
// name.
absl::StatusOr<checks::Names> CopyFromWriter(const Call& call, Connection& db,
                                             const v1::StoredContract& contract,
                                             backends::Workspace& workspace, BatchRecord& batch);

}  // namespace wapgate::gate
