// The refusals that several calls share.
#pragma once

#include "server/backends/postgres/catalog.h"
#include "server/records/batches.h"

namespace wapgate::gate {

using records::BatchRecord;
using records::Connection;

// Refuses text that is too long or has control characters, and unless `optional` empty text.
absl::Status RequireName(const char* field, const std::string& value, bool optional = false);

template <typename Request>
absl::Status RequireBatchName(const Request& request) {
  RETURN_IF_ERROR(RequireName("dataset", request.dataset()));
  return RequireName("batch_id", request.batch_id());
}

// "cannot <action>: <why the state forbids it, and what to do instead>".
absl::Status WrongState(const BatchRecord& batch, const char* action);

// The batch, with an unknown dataset told apart from an unknown batch.
absl::StatusOr<BatchRecord> LockBatch(Connection& db, const std::string& dataset,
                                      const std::string& batch_id);
absl::Status BlameDataset(Connection& db, const std::string& dataset, absl::Status status);

// The contract's layout, which must be the one that the batch was staged with.
absl::StatusOr<postgres::Layout> LayoutOf(Connection& db, const v1::Contract& contract,
                                          const BatchRecord& batch);
absl::Status RequireRowsKept(const BatchRecord& batch);

struct PageLimits {
  int usual;
  int most;
  int Clamp(uint32_t asked) const {
    return asked == 0 ? usual : static_cast<int>(std::min<uint32_t>(asked, most));
  }
};
absl::Status BadPageToken();

}  // namespace wapgate::gate
