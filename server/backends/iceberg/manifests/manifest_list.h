// A snapshot's manifest list. It is read in format version 1 or 2, and written in 2.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "common/status.h"

namespace wapgate::iceberg {

// What the snapshot that wrote a manifest did with a file in it. The numbers are Iceberg's.
enum FileStatus { kExisting = 0, kAdded = 1, kDeleted = 2 };

// The sequence number of the snapshot that is being made, which is not known until it is committed.
inline constexpr int64_t kNewSequence = INT64_MAX;

struct Manifest {
  std::string path;
  int64_t bytes = 0;
  int spec = 0;
  bool has_deletes = false;  // It lists delete files, and no data files.
  int64_t sequence = 0;
  int64_t min_sequence = 0;  // of its live files
  int64_t snapshot = 0;
  std::array<int64_t, 3> files{};  // by FileStatus
  std::array<int64_t, 3> rows{};
  std::string partitions;  // the bounds of its files' partitions, encoded

  bool has_live_files() const { return files[kExisting] + files[kAdded] > 0; }
};

absl::StatusOr<std::vector<Manifest>> ReadManifestList(std::string_view file);

struct SnapshotPlace {
  int64_t id;
  int64_t parent;
  int64_t sequence;
};
absl::StatusOr<std::string> WriteManifestList(const std::vector<Manifest>& manifests,
                                              const SnapshotPlace& snapshot);

}  // namespace wapgate::iceberg
