#include "server/backends/iceberg/replay/snapshots.h"

#include <algorithm>
#include <random>
#include <set>

#include <absl/strings/numbers.h>
#include <absl/time/clock.h>

#include "common/masking.h"
#include "server/backends/iceberg/served/refs.h"

namespace wapgate::iceberg {
namespace {

constexpr size_t kMaxFilesCompared = 100'000;

absl::Status InFile(const std::string& location, const absl::Status& status) {
  if (ReasonOf(status) != v1::ERROR_REASON_LAKE_REFUSED) return status;
  return Error(v1::ERROR_REASON_LAKE_REFUSED, "{} cannot be used: {}", location, MessageOf(status));
}

// Those that have live files.
absl::StatusOr<std::vector<Manifest>> ManifestsOf(LakeCall& call, const Table& table,
                                                  int64_t snapshot) {
  if (!table.snapshots.contains(snapshot))
    return Error(v1::ERROR_REASON_LAKE_REFUSED, "snapshot {} has expired", snapshot);
  const std::string& location = table.snapshots.at(snapshot).manifest_list;
  ASSIGN_OR_RETURN(const auto file, call.storage.Read(call.catalog, table, location));
  absl::StatusOr<std::vector<Manifest>> manifests = ReadManifestList(*file);
  RETURN_IF_ERROR(InFile(location, manifests.status()));
  std::erase_if(*manifests, std::not_fn(&Manifest::has_live_files));
  return manifests;
}

// The files of those of `manifests` that are not among `others`.
absl::StatusOr<FilesByPath> FilesOnlyIn(LakeCall& call, const Table& table,
                                        const std::vector<Manifest>& manifests,
                                        const std::vector<Manifest>& others) {
  std::set<std::string_view> shared;
  for (const Manifest& other : others) shared.insert(other.path);
  FilesByPath files;
  const auto take = [&](ContentFile listed) {
    if (files.size() == kMaxFilesCompared)
      return Error(v1::ERROR_REASON_LAKE_REFUSED,
                   "with it, the manifests that differ list over {} files", kMaxFilesCompared);
    const std::string path = listed.path;
    if (files.emplace(path, std::move(listed)).second) return absl::OkStatus();
    return Error(v1::ERROR_REASON_LAKE_REFUSED, "the table lists {} twice", OrMask(path));
  };
  for (const Manifest& manifest : manifests) {
    if (shared.contains(manifest.path)) continue;
    ASSIGN_OR_RETURN(const auto file, call.storage.Read(call.catalog, table, manifest.path));
    RETURN_IF_ERROR(InFile(manifest.path, ReadManifest(manifest, *file, take)));
  }
  return files;
}

std::set<std::string> ManifestsListing(const FilesByPath& files) {
  std::set<std::string> manifests;
  for (const auto& [path, file] : files) manifests.insert(file.manifest);
  return manifests;
}

int64_t NewSnapshotId() {
  std::random_device random;
  return std::uniform_int_distribution<int64_t>(1, INT64_MAX)(random);
}

class SnapshotMaker {
 public:
  SnapshotMaker(LakeCall& call, Table& table, const Replay& replay)
      : call_(call), table_(table), replay_(replay) {}

  absl::StatusOr<int64_t> Stage(const std::string& tag,
                                std::map<std::string, std::string> summary) {
    RETURN_IF_ERROR(AddFiles());
    RETURN_IF_ERROR(TakeOverServedFiles());
    Summarize(summary);
    // A commit to any branch takes the next sequence number, which only the list holds.
    RETURN_IF_ERROR(call_.catalog.Update(table_, [&](const Table& now) -> absl::StatusOr<Change> {
      Change change(now);
      if (now.At(tag) == id_) return change;
      // Once `main` has left it, expiry may delete the manifests that the list names.
      if (now.At(kMain) != replay_.onto)
        return Error(v1::ERROR_REASON_BUSY, "main of {} has just moved; repeat the call",
                     now.name.Text());
      change.required_refs[kMain] = replay_.onto;
      const int64_t sequence = now.last_sequence_number + 1;
      ASSIGN_OR_RETURN(std::string list, WriteManifestList(list_, {id_, replay_.onto, sequence}));
      ASSIGN_OR_RETURN(const std::string location, Store("snap", std::move(list)));
      change.add_snapshot = {
          id_,
          sequence,
          {replay_.onto, now.schema_id, absl::ToUnixMillis(absl::Now()), location, summary}};
      change.set_refs[tag] = LastingTag(id_);
      return change;
    }));
    return id_;
  }

 private:
  // An incremental reader takes a snapshot's files from the manifests that carry its id, so the
  // writer's own will not do.
  absl::Status AddFiles() {
    const std::set<std::string> sources = ManifestsListing(replay_.delta.added);
    ASSIGN_OR_RETURN(const auto manifests, ManifestsOf(call_, table_, replay_.source));
    for (const Manifest& manifest : manifests) {
      if (!sources.contains(manifest.path)) continue;
      ASSIGN_OR_RETURN(ManifestCopy copy, Copy(manifest, [&](const ContentFile& file) {
                         if (!replay_.delta.added.contains(file.path)) return Fate::kLeftOut;
                         Tally(file, added_);
                         return replay_.fate_of_added;
                       }));
      ASSIGN_OR_RETURN(list_.emplace_back(), Keep(std::move(copy)));
    }
    return absl::OkStatus();
  }

  // A removed file is most likely where it was, or in a manifest that has been compared.
  absl::Status TakeOverServedFiles() {
    ASSIGN_OR_RETURN(std::vector<Manifest> manifests, ManifestsOf(call_, table_, replay_.onto));
    const std::set<std::string> known = ManifestsListing(replay_.delta.removed);
    std::vector<Manifest*> by_promise;
    by_promise.reserve(manifests.size());
    for (Manifest& manifest : manifests) by_promise.push_back(&manifest);
    std::ranges::stable_sort(by_promise, std::greater(), [&](const Manifest* each) {
      return std::pair(known.contains(each->path), call_.storage.HasRead(each->path));
    });
    std::set<std::string> wanted;
    for (const auto& [path, file] : replay_.delta.removed) wanted.insert(path);
    for (Manifest* manifest : by_promise) {
      if (wanted.empty()) break;
      ASSIGN_OR_RETURN(ManifestCopy copy, Copy(*manifest, [&](const ContentFile& file) {
                         if (wanted.erase(file.path) == 0) return Fate::kKept;
                         Tally(file, removed_);
                         return Fate::kRemoved;
                       }));
      if (copy.manifest.files[kDeleted] == 0) continue;
      ASSIGN_OR_RETURN(*manifest, Keep(std::move(copy)));
    }
    if (!wanted.empty())
      return Error(v1::ERROR_REASON_LAKE_REFUSED, "no manifest of main lists {}",
                   OrMask(*wanted.begin()));
    list_.insert(list_.end(), manifests.begin(), manifests.end());
    return absl::OkStatus();
  }

  absl::StatusOr<ManifestCopy> Copy(const Manifest& manifest,
                                    const std::function<Fate(const ContentFile&)>& decide) {
    ASSIGN_OR_RETURN(const auto file, call_.storage.Read(call_.catalog, table_, manifest.path));
    absl::StatusOr<ManifestCopy> copy = CopyManifest(manifest, *file, id_, decide);
    RETURN_IF_ERROR(InFile(manifest.path, copy.status()));
    return copy;
  }

  absl::StatusOr<Manifest> Keep(ManifestCopy copy) {
    ASSIGN_OR_RETURN(copy.manifest.path, Store("manifest", std::move(copy.file)));
    return std::move(copy.manifest);
  }

  absl::StatusOr<std::string> Store(const char* kind, std::string content) {
    std::string folder = table_.Property("write.metadata.path");
    const bool own_folder = !folder.empty();
    if (!own_folder) folder = table_.location;
    while (folder.ends_with('/')) folder.pop_back();
    const std::string location = fmt::format("{}{}/{}-{}-{}-wapgate.avro", folder,
                                             own_folder ? "" : "/metadata", kind, id_, stored_++);
    RETURN_IF_ERROR(call_.storage.Write(call_.catalog, table_, location, std::move(content)));
    return location;
  }

  using Counts = std::map<std::string, int64_t>;

  static void Tally(const ContentFile& file, Counts& counts) {
    counts["files-size"] += file.bytes;
    ++counts[file.is_data() ? "data-files" : "delete-files"];
    counts[file.is_data()                                     ? "records"
           : file.kind == ContentFile::Kind::kPositionDeletes ? "position-deletes"
                                                              : "equality-deletes"] += file.rows;
  }

  // In the words of Iceberg's specification.
  void Summarize(std::map<std::string, std::string>& summary) {
    const bool only_adds = removed_.empty() && !added_.contains("delete-files");
    const bool adds = added_.contains("data-files") || removed_.contains("delete-files");
    summary["operation"] = only_adds ? "append" : adds ? "overwrite" : "delete";
    summary["engine-name"] = "wapgate";
    for (const std::string what : {"data-files", "records", "files-size", "delete-files",
                                   "position-deletes", "equality-deletes"}) {
      const char* gone = what == "data-files" || what == "records" ? "deleted-" : "removed-";
      if (added_[what] != 0) summary["added-" + what] = std::to_string(added_[what]);
      if (removed_[what] != 0) summary[gone + what] = std::to_string(removed_[what]);
      if (int64_t total = 0;
          absl::SimpleAtoi(table_.snapshots.at(replay_.onto).Says("total-" + what), &total))
        summary["total-" + what] = std::to_string(total + added_[what] - removed_[what]);
    }
  }

  LakeCall& call_;
  Table& table_;
  const Replay& replay_;
  const int64_t id_ = NewSnapshotId();
  std::vector<Manifest> list_;
  Counts added_;
  Counts removed_;
  int stored_ = 0;
};

}  // namespace

absl::StatusOr<Delta> CompareSnapshots(LakeCall& call, const Table& table, int64_t from,
                                       int64_t to) {
  ASSIGN_OR_RETURN(const std::vector<Manifest> before, ManifestsOf(call, table, from));
  ASSIGN_OR_RETURN(const std::vector<Manifest> after, ManifestsOf(call, table, to));
  Delta delta;
  ASSIGN_OR_RETURN(delta.removed, FilesOnlyIn(call, table, before, after));
  ASSIGN_OR_RETURN(delta.added, FilesOnlyIn(call, table, after, before));
  const bool has_deletes = std::ranges::any_of(before, &Manifest::has_deletes) ||
                           std::ranges::any_of(after, &Manifest::has_deletes);
  for (auto old = delta.removed.begin(); old != delta.removed.end();) {
    const auto same = delta.added.find(old->first);
    if (same == delta.added.end()) {
      ++old;
      continue;
    }
    if (has_deletes && same->second.sequence != old->second.sequence) {
      return Error(v1::ERROR_REASON_LAKE_REFUSED,
                   "{} was removed and added again, so other deletes may apply to it",
                   OrMask(old->first));
    }
    delta.added.erase(same);
    old = delta.removed.erase(old);
  }
  return delta;
}

absl::StatusOr<int64_t> StageReplay(LakeCall& call, Table& table, const Replay& replay,
                                    const std::string& tag,
                                    std::map<std::string, std::string> summary) {
  return SnapshotMaker(call, table, replay).Stage(tag, std::move(summary));
}

}  // namespace wapgate::iceberg
