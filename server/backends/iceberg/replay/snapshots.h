// Compares a table's snapshots by their manifests, and makes a new one from files that exist.
#pragma once

#include "server/backends/iceberg/lake_call.h"
#include "server/backends/iceberg/manifests/manifest.h"

namespace wapgate::iceberg {

using FilesByPath = std::map<std::string, ContentFile>;

// What turns one snapshot's files into another's.
struct Delta {
  FilesByPath added;
  FilesByPath removed;
};

// Reads only the manifests that the two do not share.
absl::StatusOr<Delta> CompareSnapshots(LakeCall& call, const Table& table, int64_t from,
                                       int64_t to);

// A delta, and how to apply it to a snapshot that it was not made from.
struct Replay {
  int64_t source = 0;  // the snapshot that has the added files
  int64_t onto = 0;
  Delta delta;  // Of a removed file, only the path is needed.
  Fate fate_of_added = Fate::kAddedAnew;
};

// Commits the result as a child of `onto`, which only the tag `tag` names. Returns its id, or BUSY
// if `main` has left `onto`.
absl::StatusOr<int64_t> StageReplay(LakeCall& call, Table& table, const Replay& replay,
                                    const std::string& tag,
                                    std::map<std::string, std::string> summary);

}  // namespace wapgate::iceberg
