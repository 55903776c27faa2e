// An erasure leaves served rows to their owner. If a batch replaces them first, they get into its
// undo data. This keeps their hashes, so that its rollback can leave them out.
#pragma once

#include "server/backends/postgres/database.h"
#include "server/records/records.pb.h"

namespace wapgate::postgres {

// For the target's rows `s` that meet the condition.
absl::Status NoteServedAsErased(Connection& db, const TableName& target, const Columns& columns,
                                const std::string& condition);

// A condition for those of the rows `s` that the batch removed which may be restored. Empty if all
// may. The rows have `columns`.
absl::StatusOr<std::string> Restorable(Connection& db, int64_t batch, const records::Undo& undo,
                                       const Columns& columns);

}  // namespace wapgate::postgres
