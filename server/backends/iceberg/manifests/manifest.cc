#include "server/backends/iceberg/manifests/manifest.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "common/error.h"
#include "server/backends/iceberg/manifests/avro.h"

namespace wapgate::iceberg {
namespace {

// The field ids of Iceberg's specification.
enum ManifestField {
  kStatusId = 0,
  kSnapshotId = 1,
  kDataFileId = 2,
  kSequenceId = 3,
  kFileSequenceId = 4,
  kPathId = 100,
  kPartitionId = 102,
  kRecordCountId = 103,
  kFileSizeId = 104,
  kContentId = 134,
};

constexpr char kEntrySchema[] = R"({"type": "record", "name": "manifest_entry", "fields": [
{"field-id": 0, "name": "status", "type": "int"},
{"field-id": 1, "name": "snapshot_id", "default": null, "type": ["null", "long"]},
{"field-id": 3, "name": "sequence_number", "default": null, "type": ["null", "long"]},
{"field-id": 4, "name": "file_sequence_number", "default": null, "type": ["null", "long"]},
{"field-id": 2, "name": "data_file"}]})";

absl::Status NoManifest() {
  return Error(v1::ERROR_REASON_LAKE_REFUSED, "it lacks a part that a manifest must have");
}

std::map<int, std::string> PartitionOf(const avro::Value& record) {
  std::map<int, std::string> partition;
  for (const auto& [id, value] : record.Fields()) {
    if (value.is_null()) partition[id] = "";
    if (const auto number = value.Number()) partition[id] = "=" + std::to_string(*number);
    if (const auto bytes = value.Bytes()) {
      // A decimal gains such bytes when its column is widened.
      const size_t sign = bytes->find_first_not_of(std::string_view("\0\xFF", 2));
      partition[id].assign("=").append(bytes->substr(std::min(sign, bytes->size())));
    }
  }
  return partition;
}

using EntryTaker = std::function<absl::Status(const avro::Value& entry, ContentFile)>;

absl::Status ForEachLiveEntry(const Manifest& manifest, std::string_view file,
                              const EntryTaker& take) {
  int64_t live = 0;
  RETURN_IF_ERROR(avro::ReadRecords(file, [&](const avro::Value& entry) {
    const avro::Value data = entry.Field(kDataFileId);
    const int64_t status = entry.Field(kStatusId).Number().value_or(-1);
    if (status == kDeleted) return absl::OkStatus();
    const int64_t kind = data.Field(kContentId).Number().value_or(0);
    const auto path = data.Field(kPathId).Bytes();
    const auto rows = data.Field(kRecordCountId).Number();
    const auto bytes = data.Field(kFileSizeId).Number();
    const auto sequence = entry.Field(kSequenceId).Number();
    const bool inherits = status == kAdded || manifest.sequence == 0;
    if ((status != kAdded && status != kExisting) || kind < 0 || kind > 2 || !path || !rows ||
        !bytes || (!sequence && !inherits))
      return NoManifest();
    ++live;
    return take(entry, {std::string(*path), static_cast<ContentFile::Kind>(kind), manifest.spec,
                        PartitionOf(data.Field(kPartitionId)), *rows, *bytes,
                        sequence.value_or(manifest.sequence), manifest.path});
  }));
  if (live == manifest.files[kAdded] + manifest.files[kExisting]) return absl::OkStatus();
  return Error(v1::ERROR_REASON_LAKE_REFUSED, "it has other files than its manifest list counts");
}

// Format version 2's schema of an entry, around the source's own schema of a file. Under version 1
// that lacks the field `content`, which then comes first.
absl::StatusOr<std::string> EntrySchemaFor(const std::string& source) {
  using nlohmann::json;
  try {
    const auto has_id = [](int id) {
      return [id](const json& field) { return field.at("field-id") == id; };
    };
    const json fields = json::parse(source).at("fields");
    const auto data = std::find_if(fields.begin(), fields.end(), has_id(kDataFileId));
    if (data == fields.end()) return NoManifest();
    json schema = json::parse(kEntrySchema);
    json& own = (schema["fields"].back()["type"] = data->at("type")).at("fields");
    if (std::none_of(own.begin(), own.end(), has_id(kContentId)))
      own.insert(own.begin(), json{{"field-id", kContentId}, {"name", "content"}, {"type", "int"}});
    return schema.dump();
  } catch (const json::exception&) {
    return NoManifest();
  }
}

}  // namespace

absl::Status ReadManifest(const Manifest& manifest, std::string_view file,
                          const std::function<absl::Status(ContentFile)>& take) {
  return ForEachLiveEntry(manifest, file, [&](const avro::Value& /*entry*/, ContentFile listed) {
    return take(std::move(listed));
  });
}

absl::StatusOr<ManifestCopy> CopyManifest(const Manifest& manifest, std::string_view file,
                                          int64_t snapshot,
                                          const std::function<Fate(const ContentFile&)>& decide) {
  // Reading proves first that the schema is of a bounded size and depth.
  std::optional<avro::Writer> writer;
  const auto start = [&]() -> absl::Status {
    ASSIGN_OR_RETURN(avro::Metadata metadata, avro::ReadMetadata(file));
    ASSIGN_OR_RETURN(metadata[avro::kSchemaKey], EntrySchemaFor(metadata[avro::kSchemaKey]));
    metadata.erase("iceberg.schema");  // Java's own copy of the source's schema
    metadata["format-version"] = "2";
    metadata["content"] = manifest.has_deletes ? "deletes" : "data";
    writer.emplace(std::move(metadata));
    return absl::OkStatus();
  };
  // The source's bounds hold for any of its files.
  Manifest copy{.spec = manifest.spec,
                .has_deletes = manifest.has_deletes,
                .sequence = kNewSequence,
                .min_sequence = kNewSequence,
                .snapshot = snapshot,
                .partitions = manifest.partitions};
  const auto add = [&](const avro::Value& entry, const ContentFile& listed) -> absl::Status {
    const Fate fate = decide(listed);
    if (fate == Fate::kLeftOut) return absl::OkStatus();
    if (!writer) RETURN_IF_ERROR(start());
    const FileStatus status = fate == Fate::kKept      ? kExisting
                              : fate == Fate::kRemoved ? kDeleted
                                                       : kAdded;
    ++copy.files[status];
    copy.rows[status] += listed.rows;
    // What is null here, a reader takes from the manifest list.
    std::optional<int64_t> sequence;
    std::optional<int64_t> file_sequence;
    if (fate != Fate::kAddedAnew) sequence = listed.sequence;
    if (status != kAdded) {
      file_sequence = entry.Field(kFileSequenceId).Number();
      if (!file_sequence && (entry.Field(kStatusId).Number() == kAdded || manifest.sequence == 0))
        file_sequence = manifest.sequence;
    }
    if (sequence && status != kDeleted) copy.min_sequence = std::min(copy.min_sequence, *sequence);
    const int64_t by = status == kExisting
                           ? entry.Field(kSnapshotId).Number().value_or(manifest.snapshot)
                           : snapshot;
    const avro::Value data = entry.Field(kDataFileId);
    ASSIGN_OR_RETURN(const std::string encoded, data.Encoded());
    return writer->Add(avro::Long(status) + avro::OptionalLong(by) + avro::OptionalLong(sequence) +
                       avro::OptionalLong(file_sequence) +
                       (data.Fields().contains(kContentId) ? "" : avro::Long(0)) + encoded);
  };
  RETURN_IF_ERROR(ForEachLiveEntry(manifest, file, add));
  if (!writer) return ManifestCopy{copy, ""};
  ASSIGN_OR_RETURN(std::string written, std::move(*writer).Finish());
  copy.bytes = std::ssize(written);
  return ManifestCopy{copy, std::move(written)};
}

}  // namespace wapgate::iceberg
