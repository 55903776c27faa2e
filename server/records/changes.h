// What each publication wrote to each served table. This tells older data from newer, and a
// delivery from its repeat. A table goes by its target, whatever a contract calls it.
#pragma once

#include "checks/sql.h"
#include "server/records/batches.h"

namespace wapgate::records {

// Whether a target's name means the same table in both.
inline bool InSameStore(const v1::Contract& a, const v1::Contract& b) {
  return a.lake() == b.lake();
}

// What these records call the table with this name. `lake` is empty for PostgreSQL.
std::string TargetKey(const std::string& lake, const std::string& target);
std::string TargetKey(const v1::Contract& contract, const v1::Table& table);

// The part of one table that a publication touches.
struct Footprint {
  Touched touched;
  // Set if equal values can have different labels. Picks the labels that name one of the
  // partitions.
  std::function<absl::StatusOr<checks::Names>(const checks::Names& labels)> equal_labels;
};

// Keeps the hashes of the keys that an upsert is about to write, in place of any that it kept
// before. `arrays` is a query of arrays of them, whose parameters start at $3.
absl::Status StoreKeys(Connection& db, int64_t batch, const std::string& target,
                       const std::string& arrays, const std::vector<Param>& params = {});
inline constexpr int64_t kKeysInArray = 50'000;

// Lets go of the keys that no rule can need any more, now that the batch is served for good or
// never.
absl::Status SweepKeys(Connection& db, const BatchRecord& batch);

// The dataset must be locked.
absl::Status RecordChange(Connection& db, const BatchRecord& batch, const std::string& lake,
                          const v1::PublishedTable& table, const Touched& touched);

// For a table that is made anew, and so holds nothing of what was published under its name.
absl::Status ForgetChanges(Connection& db, const std::string& target);
// For a table that has been renamed.
absl::Status MoveChanges(Connection& db, const std::string& from, const std::string& to);

struct Overlap {
  std::string batch_id;
  std::string dataset;
  bool by_as_of = false;  // Otherwise it is newer because it was created later.
  bool rolled_back = false;
};

// A newer batch that was the last to write some of what this one would overwrite, or may have been.
absl::StatusOr<std::optional<Overlap>> FindNewer(Connection& db, const BatchRecord& batch,
                                                 const std::string& target, v1::Mode mode,
                                                 const Footprint& footprint);

// A batch that was published to the table, or rolled back, after this attempt was created.
absl::StatusOr<std::optional<Overlap>> FindChangeSince(Connection& db, const BatchRecord& batch,
                                                       const std::string& target,
                                                       const Footprint& footprint);

// One for each of the table's parts that has rows.
checks::Names DigestsOfParts(const std::vector<Part>& parts, const std::string& table);
std::string DigestOf(const Part& part);

// By those of `digests` that a served append has too: the id of the first such batch.
absl::StatusOr<std::map<std::string, std::string>> FindDelivered(Connection& db,
                                                                 const std::string& target,
                                                                 const checks::Names& digests);

// Whether an upsert's keys are stored: to tell older data without `newer_by`, or so that a batch
// which is not the latest can be rolled back.
bool NeedsKeys(const v1::Contract& contract, const v1::Table& table);

// Replaces the labels of the dataset's partitions with hashes, by which they are still compared.
absl::Status HashPartitions(Connection& db, const std::string& dataset);
// A query for the hash of each label in an array, whether or not that has been replaced.
std::string HashesOfLabels(const std::string& array);

}  // namespace wapgate::records
