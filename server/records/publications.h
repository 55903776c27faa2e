// A dataset's history: publications, rollbacks, and what each touched. Whatever writes here needs
// the lock on the dataset.
#pragma once

#include "checks/definition.h"
#include "server/records/changes.h"

namespace wapgate::records {

// Starts the next generation with the batch's rows served, and its signal held back.
// Sets the generation in `publication`.
absl::Status RecordServed(Connection& db, const BatchRecord& batch, Publication& publication,
                          const v1::Contract& contract, const std::vector<Touched>& touched);

// Adds the batch with this number to the history of `volume` and `anomaly`.
absl::Status RecordVolumes(Connection& db, int64_t id, const v1::Batch& batch,
                           const google::protobuf::RepeatedPtrField<Volume>& volumes,
                           bool starts_baseline);

// Makes a served batch PUBLISHED: it joins the volume history, its signal goes out when no earlier
// one is held, and the undo data beyond the contract's depth is let go. Updates `batch` to match.
absl::Status RecordAccepted(Connection& db, BatchRecord& batch, const v1::Contract& contract);

// Starts the next generation with the batch undone.
absl::Status RecordRollback(Connection& db, const BatchRecord& batch, const std::string& actor);

// Whether a later publication than the batch's is still served.
absl::StatusOr<bool> HasSuccessor(Connection& db, const BatchRecord& batch);

// The id of the latest batch that must be rolled back before this one can be; empty if none.
// One that appended beside it need not be. Nor need one that touched only other tables,
// partitions or keys.
absl::StatusOr<std::string> FindLaterPublication(Connection& db, const BatchRecord& batch);

// The other datasets that have published to a table of one of these names since the batch did, with
// that name.
absl::StatusOr<std::map<std::string, std::string>> FindLaterWriters(Connection& db,
                                                                    const BatchRecord& batch,
                                                                    const checks::Names& targets);

}  // namespace wapgate::records
