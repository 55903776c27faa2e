// An erasure leaves served rows to their owner. If a batch replaces them first, they get into its
// undo data. This keeps their hashes, so that its rollback can leave them out.
#pragma once

#include "server/backends/postgres/database.h"
#include "server/records/records.pb.h"

namespace wapgate::postgres {

// For the target's rows `s` that meet the condition, which is about the column `by`.
absl::Status NoteServedAsErased(Connection& db, const TableName& target, const Columns& columns,
                                const std::string& by, const std::string& condition);

// Conditions for the rows `s` that a batch removed. Each is empty if no row can meet it.
struct ErasedRows {
  std::string restorable;  // It is not one that an erasure matched.
  std::string in_doubt;    // It may be one, or may have been delivered since.
};
// The rows have `columns`.
absl::StatusOr<ErasedRows> FindErased(Connection& db, int64_t batch, const records::Undo& undo,
                                      const Columns& columns);

}  // namespace wapgate::postgres
