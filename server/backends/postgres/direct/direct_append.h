// A TAP load that writes its rows once. See backends::DirectAppends for the steps.
//
// The call's transaction copies the rows into the served table, in a savepoint that holds the
// datasets' locks. A second transaction stages and audits them, and so sees the served table
// without them. If anything is in the way, the savepoint is rolled back and the rows are moved to
// the batch's staged table, from where the ordinary audit and publication find the cause again.
//
// The second transaction commits last, so that it can leave nothing behind. Until then the batch's
// undo data is an empty table, as it would be after a crash.
#pragma once

#include "server/backends/abilities.h"
#include "server/backends/postgres/bound_batch.h"
#include "server/backends/postgres/direct/second_transaction.h"
#include "server/backends/postgres/direct/served_copy.h"

namespace wapgate::postgres {

// For a contract that IsPlainAppend. Each `work` is of the same batch and workspace.
class DirectAppend {
 public:
  // Runs in the savepoint. It locks the datasets, or says false to have the load staged.
  using Lock = std::function<absl::StatusOr<bool>()>;

  // Null if the table is not plain, or a lock or a second connection is not free.
  static absl::StatusOr<std::unique_ptr<DirectAppend>> Begin(const BoundBatch& work,
                                                             const records::Cancelled& cancelled,
                                                             const Lock& lock);

  absl::Status Receive(const BoundBatch& work, v1::DataFormat format, const backends::Feed& feed,
                       records::Part& part);
  absl::StatusOr<std::optional<records::Audit>> End(const BoundBatch& work);

  // These are for a batch whose audit has passed. The publisher refers to this and to `audit`.
  std::unique_ptr<backends::Publisher> MakePublisher(const BoundBatch& work,
                                                     const records::Audit& audit) const;
  std::function<absl::Status()> TakeUndoKeeper(const BoundBatch& work);

 private:
  explicit DirectAppend(const BoundBatch& work);

  absl::StatusOr<bool> Open(const BoundBatch& work, const records::Cancelled& cancelled,
                            const Lock& lock);
  BoundBatch Beside(const BoundBatch& work) const;
  absl::Status Keep(const BoundBatch& work, int64_t rows);
  absl::Status GiveUp(Connection& db);
  absl::Status MoveToStaged(const BoundBatch& work) const;

  Layout layout_;  // with another number for the table, since both transactions create one
  std::string staged_;
  std::string copy_;
  std::vector<Names> unique_keys_;
  std::shared_ptr<SecondTransaction> second_;
  std::optional<ServedCopy> served_;
  records::Undo authorship_;
};

}  // namespace wapgate::postgres
