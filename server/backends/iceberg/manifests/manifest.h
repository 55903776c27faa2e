// A manifest: the files that it lists, and a copy of it for a new snapshot.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "server/backends/iceberg/manifests/manifest_list.h"

namespace wapgate::iceberg {

// A data file or a delete file that is live in a snapshot.
struct ContentFile {
  enum class Kind { kData, kPositionDeletes, kEqualityDeletes };

  std::string path;
  Kind kind = Kind::kData;
  int spec = 0;
  // By the id of the partition field. Equal values have equal text; a float has none.
  std::map<int, std::string> partition;
  int64_t rows = 0;
  int64_t bytes = 0;
  int64_t sequence = 0;  // Only delete files that are not older apply to it.
  std::string manifest;

  bool is_data() const { return kind == Kind::kData; }
};

// `file` is the content of `manifest`.
absl::Status ReadManifest(const Manifest& manifest, std::string_view file,
                          const std::function<absl::Status(ContentFile)>& take);

enum class Fate {
  kLeftOut,
  kKept,
  kRemoved,
  kAddedAnew,   // It takes the new snapshot's sequence number.
  kAddedAsOld,  // It keeps its sequence number, and so the same delete files apply to it.
};

struct ManifestCopy {
  Manifest manifest;  // without a path
  std::string file;
};

// Gives each live file the fate that `decide` says. Its statistics are copied as they are.
absl::StatusOr<ManifestCopy> CopyManifest(const Manifest& manifest, std::string_view file,
                                          int64_t snapshot,
                                          const std::function<Fate(const ContentFile&)>& decide);

}  // namespace wapgate::iceberg
