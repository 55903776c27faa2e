// The ends of a dataset's name: it is dropped, or renamed.
#pragma once

#include "server/records/batches.h"

namespace wapgate::records {

// The current contract, for a call that may create a batch. Until the transaction ends, the dataset
// is neither renamed nor dropped. Call it before taking any other lock.
absl::StatusOr<v1::StoredContract> ReadContractForBatch(Connection& db, const std::string& dataset);

// Locks all of the dataset's batches, and keeps new ones from being created. Call it before locking
// the dataset.
enum class Uploads { kMayGoOn, kAwait };
absl::Status LockBatches(Connection& db, const std::string& dataset,
                         Uploads uploads = Uploads::kMayGoOn);

// The id of a batch that is served without a signal; empty if there is none.
absl::StatusOr<std::string> FindHeldBatch(Connection& db, const std::string& dataset);

// Stores a version that records the drop, frees the tables, and has all that is staged swept. The
// dataset must be locked, and its waiting batches discarded.
absl::Status RecordDrop(Connection& db, const v1::StoredContract& last, const std::string& actor);

// Gives all of a dataset's records to a name that has none. Both must be locked.
absl::Status Rename(Connection& db, const std::string& from, const std::string& to);

// Has each table's history follow it to its new name in the contract. A table is known by its
// target.
absl::Status FollowTableNames(Connection& db, const v1::Contract& before,
                              const v1::Contract& after);

}  // namespace wapgate::records
