// The optional interface by which a TAP load writes its rows only once.
#pragma once

#include "server/backends/backend.h"

namespace wapgate::backends {

// For a Workspace with Uploads that can write rows into the served table as they arrive, and audit
// a copy of them meanwhile. It may go back to staging them at any point, with the same outcome.
struct DirectAppends {
  virtual ~DirectAppends() = default;

  // False if the contract alone rules it out. This asks the database nothing.
  virtual bool MayAppendDirectly() const = 0;

  // Comes before the first part. `lock` locks the datasets, for as long as the served table holds
  // the rows. Until EndAppend, the transaction may be used for nothing but Receive.
  virtual absl::Status BeginAppend(const BatchRecord& batch,
                                   const std::function<absl::Status()>& lock) = 0;

  // `batch` has the parts that were received. With no audit, the rows are staged as usual. With one
  // that has failed, they are gone. With one that has passed, the transaction must publish them, or
  // else fail.
  virtual absl::StatusOr<std::optional<records::Audit>> EndAppend(const BatchRecord& batch) = 0;

  // Once they are published: what makes the copy their undo data. Call it after the transaction,
  // even if that seems to have failed. It may be empty, and it outlives the workspace.
  virtual std::function<absl::Status()> TakeUndoKeeper(const BatchRecord& batch) = 0;
};

}  // namespace wapgate::backends
