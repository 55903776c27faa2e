// Runs a sealed batch's checks on Trino: all of them, or those that could have changed since.
#pragma once

#include "server/backends/iceberg/replay/snapshots.h"

namespace wapgate::iceberg {

// One batch with its contract, and its tables as they were last read.
struct BoundBranch {
  LakeCall& call;
  const v1::StoredContract& stored;
  const BatchRecord& batch;
  Tables& tables;
  Branch& branch;

  const v1::Contract& contract() const { return stored.contract(); }
};

// By name, for the tables that the batch has written and whose `main` has moved away from its base.
// NOT_FAST_FORWARD unless each can be replayed. It only reads.
using Replays = std::map<std::string, Replay>;
absl::StatusOr<Replays> PlanReplays(const BoundBranch& work);

// Whether some table's `main` is not where the checks have last seen it.
bool HasMainMoved(const BoundBranch& work);

// Notes in the branch which snapshots it has read.
absl::StatusOr<records::Audit> AuditBranch(const BoundBranch& work);
// The same for the snapshots that the branch names, wherever `main` is. A base of 0 has no rows.
absl::StatusOr<records::Audit> AuditSnapshots(const BoundBranch& work);

// Whether no check has come to fail or warn, unless it is waived. If so, what they have counted for
// the volume history replaces the audit's counts, and the branch notes where they have seen `main`.
absl::StatusOr<bool> VerdictsStillHold(const BoundBranch& work, const checks::Waiver& waiver,
                                       records::Audit& audit);

// The datasets whose tables the contract's checks can read. It refuses a conflict as PlanReplays
// does.
absl::StatusOr<records::OtherDatasets> DatasetsRead(const BoundBranch& work);

}  // namespace wapgate::iceberg
