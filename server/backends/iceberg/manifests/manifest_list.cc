#include "server/backends/iceberg/manifests/manifest_list.h"

#include <algorithm>

#include "common/error.h"
#include "server/backends/iceberg/manifests/avro.h"

namespace wapgate::iceberg {
namespace {

// The numbers in this file are the field ids of Iceberg's specification.
constexpr char kListSchema[] = R"({"type": "record", "name": "manifest_file", "fields": [
{"field-id": 500, "name": "manifest_path", "type": "string"},
{"field-id": 501, "name": "manifest_length", "type": "long"},
{"field-id": 502, "name": "partition_spec_id", "type": "int"},
{"field-id": 517, "name": "content", "type": "int"},
{"field-id": 515, "name": "sequence_number", "type": "long"},
{"field-id": 516, "name": "min_sequence_number", "type": "long"},
{"field-id": 503, "name": "added_snapshot_id", "type": "long"},
{"field-id": 504, "name": "added_files_count", "type": "int"},
{"field-id": 505, "name": "existing_files_count", "type": "int"},
{"field-id": 506, "name": "deleted_files_count", "type": "int"},
{"field-id": 512, "name": "added_rows_count", "type": "long"},
{"field-id": 513, "name": "existing_rows_count", "type": "long"},
{"field-id": 514, "name": "deleted_rows_count", "type": "long"},
{"field-id": 507, "name": "partitions", "default": null, "type": ["null",
 {"type": "array", "element-id": 508, "items": {"type": "record", "name": "r508", "fields": [
  {"field-id": 509, "name": "contains_null", "type": "boolean"},
  {"field-id": 518, "name": "contains_nan", "default": null, "type": ["null", "boolean"]},
  {"field-id": 510, "name": "lower_bound", "default": null, "type": ["null", "bytes"]},
  {"field-id": 511, "name": "upper_bound", "default": null, "type": ["null", "bytes"]}]}}]},
{"field-id": 519, "name": "key_metadata", "default": null, "type": ["null", "bytes"]}]})";

constexpr std::array<FileStatus, 3> kCountOrder = {kAdded, kExisting, kDeleted};
constexpr size_t kMaxManifests = 200'000;

std::string EncodeBounds(const avro::Value& partitions) {
  if (partitions.is_null()) return avro::Long(0);
  const std::vector<avro::Value> fields = partitions.Elements();
  std::string encoded = avro::Long(1) + avro::Long(std::ssize(fields));
  for (const avro::Value& field : fields) {
    encoded += static_cast<char>(field.Field(509).Number().value_or(1));
    const std::optional<int64_t> has_nan = field.Field(518).Number();
    encoded += has_nan ? avro::Long(1) + static_cast<char>(*has_nan) : avro::Long(0);
    for (const int bound : {510, 511}) encoded += avro::OptionalSized(field.Field(bound).Bytes());
  }
  return fields.empty() ? encoded : encoded + avro::Long(0);
}

absl::StatusOr<Manifest> ToManifest(const avro::Value& record) {
  bool whole = true;
  const auto required = [&](int id) {
    const std::optional<int64_t> number = record.Field(id).Number();
    whole &= number.has_value();
    return number.value_or(0);
  };
  Manifest manifest{.path = std::string(record.Field(500).Bytes().value_or("")),
                    .bytes = required(501),
                    .spec = static_cast<int>(required(502)),
                    .has_deletes = record.Field(517).Number().value_or(0) != 0,
                    .sequence = record.Field(515).Number().value_or(0),
                    .min_sequence = record.Field(516).Number().value_or(0),
                    .snapshot = required(503),
                    .partitions = EncodeBounds(record.Field(507))};
  for (int i = 0; i < std::ssize(kCountOrder); ++i) {
    manifest.files[kCountOrder[i]] = required(504 + i);
    manifest.rows[kCountOrder[i]] = required(512 + i);
  }
  if (!whole || manifest.path.empty())
    return Error(v1::ERROR_REASON_LAKE_REFUSED, "it lacks a manifest's path, length or counts");
  if (!record.Field(519).is_null())
    return Error(v1::ERROR_REASON_LAKE_REFUSED, "its manifests are encrypted");
  return manifest;
}

}  // namespace

absl::StatusOr<std::vector<Manifest>> ReadManifestList(std::string_view file) {
  std::vector<Manifest> manifests;
  RETURN_IF_ERROR(avro::ReadRecords(file, [&](const avro::Value& record) -> absl::Status {
    if (manifests.size() == kMaxManifests)
      return Error(v1::ERROR_REASON_LAKE_REFUSED, "it has over {} manifests", kMaxManifests);
    ASSIGN_OR_RETURN(manifests.emplace_back(), ToManifest(record));
    return absl::OkStatus();
  }));
  return manifests;
}

absl::StatusOr<std::string> WriteManifestList(const std::vector<Manifest>& manifests,
                                              const SnapshotPlace& snapshot) {
  avro::Writer writer(avro::Metadata{
      {avro::kSchemaKey, kListSchema},
      {"format-version", "2"},
      {"snapshot-id", std::to_string(snapshot.id)},
      {"parent-snapshot-id", snapshot.parent == 0 ? "null" : std::to_string(snapshot.parent)},
      {"sequence-number", std::to_string(snapshot.sequence)}});
  for (const Manifest& manifest : manifests) {
    std::string record = avro::Sized(manifest.path);
    for (const int64_t number :
         {manifest.bytes, int64_t{manifest.spec}, int64_t{manifest.has_deletes},
          std::min(manifest.sequence, snapshot.sequence),
          std::min(manifest.min_sequence, snapshot.sequence), manifest.snapshot})
      record += avro::Long(number);
    for (const FileStatus status : kCountOrder) record += avro::Long(manifest.files[status]);
    for (const FileStatus status : kCountOrder) record += avro::Long(manifest.rows[status]);
    RETURN_IF_ERROR(writer.Add(record + manifest.partitions + avro::OptionalSized(std::nullopt)));
  }
  return std::move(writer).Finish();
}

}  // namespace wapgate::iceberg
