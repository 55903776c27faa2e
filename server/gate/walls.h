// Which wall holds for a call, and when a back end must prove it. Without a wall, none of these
// sends a statement.
#pragma once

#include "server/backends/walls.h"
#include "server/gate/gate.h"

namespace wapgate::gate {

// The caller's wall, in the database or lake that `lake` names.
absl::StatusOr<std::optional<v1::Wall>> WallOfCaller(const Call& call, records::Connection& db,
                                                     const std::string& lake);

// A caller with schemas gets at a dataset only if they hold its tables. One that does not exist is
// nobody's yet.
absl::Status RequireOwnDataset(const Call& call, records::Connection& db,
                               const std::string& dataset, backends::Access access);

// The proofs below are repeated when the transaction ends, so a definition that is changed
// meanwhile fails the call.

// For a contract that the caller has sent. Errors are for checks::Locate.
absl::Status ProveSent(const Call& call, records::Connection& db,
                       const backends::ProofOrder& order);

// Before a back end touches the tables of a stored contract, or runs its SQL.
absl::Status ProveStored(const Call& call, records::Connection& db,
                         const v1::StoredContract& stored, const records::BatchRecord* batch,
                         bool only_staging = false);

// The batch may have been published to tables that `current` no longer has.
absl::Status ProveUndo(const Call& call, records::Connection& db, const v1::StoredContract& current,
                       const records::BatchRecord& batch);

absl::Status ProveDescription(const Call& call, records::Connection& db,
                              const backends::Backend& backend,
                              const v1::DescribeTableRequest& request);

}  // namespace wapgate::gate
