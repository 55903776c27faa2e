#include "server/backends/iceberg/apply/first_snapshot.h"

#include <random>

#include <absl/strings/strip.h>
#include <absl/time/clock.h>

#include "server/backends/iceberg/manifests/manifest_list.h"

namespace wapgate::iceberg {
namespace {

struct EmptyList {
  int64_t snapshot;
  std::string location;
};

int64_t FirstSequence(const Table& table) {
  return table.format_version == 1 ? 0 : table.last_sequence_number + 1;
}

absl::StatusOr<EmptyList> WriteEmptyList(LakeCall& call, const Table& table) {
  std::random_device random;
  const int64_t id = std::uniform_int_distribution<int64_t>(1)(random);
  std::string folder = table.Property("write.metadata.path");
  if (folder.empty()) folder = std::string(absl::StripSuffix(table.location, "/")) + "/metadata";
  const EmptyList list{
      id, fmt::format("{}/snap-{}-empty.avro", std::string(absl::StripSuffix(folder, "/")), id)};
  ASSIGN_OR_RETURN(std::string content, WriteManifestList({}, {id, 0, FirstSequence(table)}));
  RETURN_IF_ERROR(call.storage.Write(call.catalog, table, list.location, std::move(content)));
  return list;
}

// No statement of Trino's commits an empty snapshot to a table safely, but a table that it creates
// has one. That table gets a location of its own, since some catalogs refuse one inside another's.
absl::StatusOr<EmptyList> TakeListOfNewTable(LakeCall& call, const Table& table) {
  std::random_device random;
  const TableName donor{table.name.schema, fmt::format("wapgate_empty_{:08x}", random())};
  const std::string create =
      fmt::format("CREATE TABLE IF NOT EXISTS {} (unused int) WITH (format_version = {})",
                  call.trino.NameOf(donor), table.format_version);
  RETURN_IF_ERROR(call.trino.Query(create).status());
  const absl::StatusOr<Table> empty = call.catalog.Load(donor);
  RETURN_IF_ERROR(call.catalog.Unregister(donor));
  RETURN_IF_ERROR(empty.status());
  const int64_t id = empty->At(kMain);
  if (empty->snapshots.contains(id)) return EmptyList{id, empty->snapshots.at(id).manifest_list};
  return Error(v1::ERROR_REASON_LAKE_REFUSED,
               "{} has no snapshot to branch from; append to it once, with no rows",
               table.name.Text());
}

}  // namespace

absl::Status GiveFirstSnapshot(LakeCall& call, Table& table) {
  // A snapshot needs a manifest list, which is a file, and the gate may have no access to those.
  absl::StatusOr<EmptyList> list = WriteEmptyList(call, table);
  if (ReasonOf(list.status()) == v1::ERROR_REASON_LAKE_REFUSED)
    list = TakeListOfNewTable(call, table);
  RETURN_IF_ERROR(list.status());
  return call.catalog.Update(table, [&](const Table& now) {
    Change change(now);
    if (now.At(kMain) != 0) return change;
    Snapshot first{.schema_id = now.schema_id,
                   .timestamp_ms = absl::ToUnixMillis(absl::Now()),
                   .manifest_list = list->location,
                   .summary = {{"operation", "append"}}};
    for (const char* total : {"records", "files-size", "data-files", "delete-files",
                              "position-deletes", "equality-deletes"})
      first.summary[fmt::format("total-{}", total)] = "0";
    change.required_refs[kMain] = 0;
    change.add_snapshot = {list->snapshot, FirstSequence(now), first};
    change.set_refs[kMain] = {list->snapshot, true};
    return change;
  });
}

}  // namespace wapgate::iceberg
