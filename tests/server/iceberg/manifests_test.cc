// Avro's container, manifests and manifest lists.

#include <gmock/gmock.h>
#include <snappy-c.h>
#include <zlib.h>
#include <zstd.h>

#include "common/error.h"
#include "server/backends/iceberg/manifests/avro.h"
#include "server/backends/iceberg/manifests/codecs.h"
#include "server/backends/iceberg/manifests/manifest.h"

namespace wapgate::iceberg {
namespace {

using avro::Long;
using avro::Sized;

// A manifest of format version 1, for a table that is partitioned by a date.
constexpr char kOldSchema[] = R"({"type": "record", "name": "e", "fields": [
  {"field-id": 0, "name": "status", "type": "int"},
  {"field-id": 1, "name": "snapshot_id", "type": "long"},
  {"field-id": 2, "name": "data_file", "type": {"type": "record", "name": "r2", "fields": [
    {"field-id": 100, "name": "file_path", "type": "string"},
    {"field-id": 102, "name": "partition", "type": {"type": "record", "name": "r102", "fields": [
      {"field-id": 1000, "name": "día", "type": ["null", {"type": "int", "logicalType": "date"}]}]}},
    {"field-id": 103, "name": "record_count", "type": "long"},
    {"field-id": 104, "name": "file_size_in_bytes", "type": "long"}]}}]})";

std::string OldEntry(FileStatus status, const std::string& path, std::optional<int64_t> day) {
  return Long(status) + Long(7) + Sized(path) + avro::OptionalLong(day) + Long(10) + Long(500);
}

std::string Container(const std::string& schema, const std::string& codec, int64_t records,
                      const std::string& block) {
  const std::string sync(16, 's');
  return "Obj\x01" + Long(2) + Sized(avro::kSchemaKey) + Sized(schema) + Sized("avro.codec") +
         Sized(codec) + Long(0) + sync + Long(records) + Sized(block) + sync;
}

std::string Packed(const std::string& codec, const std::string& plain) {
  if (codec == "null") return plain;
  if (codec == "deflate") return avro::Deflate(plain).value();
  std::string packed(snappy_max_compressed_length(plain.size()) + 100, '\0');
  size_t size = packed.size();
  if (codec == "zstandard")
    return packed.substr(0, ZSTD_compress(packed.data(), size, plain.data(), plain.size(), 1));
  snappy_compress(plain.data(), plain.size(), packed.data(), &size);
  packed.resize(size);
  const uLong crc = crc32_z(0, reinterpret_cast<const Bytef*>(plain.data()), plain.size());
  for (const int shift : {24, 16, 8, 0}) packed += static_cast<char>(crc >> shift);
  return packed;
}

std::string OldManifest(const std::string& codec) {
  return Container(kOldSchema, codec, 3,
                   Packed(codec, OldEntry(kAdded, "a", -3) + OldEntry(kDeleted, "b", 1) +
                                     OldEntry(kExisting, "c", std::nullopt)));
}

Manifest Listed() {
  return {.path = "m", .snapshot = 7, .files = {1, 1, 1}, .partitions = Long(0)};
}

// Each as "path partition sequence", or the error.
std::vector<std::string> LiveFiles(const Manifest& manifest, const std::string& file) {
  std::vector<std::string> files;
  const absl::Status read = ReadManifest(manifest, file, [&](ContentFile each) {
    files.push_back(fmt::format("{} {} {}", each.path, each.partition[1000], each.sequence));
    return absl::OkStatus();
  });
  return read.ok() ? files : std::vector{MessageOf(read)};
}

TEST(Manifests, AreReadInEachCodecAndRefusedWhereverTheyAreCut) {
  for (const char* codec : {"null", "deflate", "snappy", "zstandard"}) {
    const std::string file = OldManifest(codec);
    EXPECT_THAT(LiveFiles(Listed(), file), testing::ElementsAre("a =-3 0", "c  0")) << codec;
    for (size_t size = 0; size < file.size(); ++size) {
      EXPECT_THAT(LiveFiles(Listed(), file.substr(0, size)),
                  testing::ElementsAre(testing::StartsWith("it ")));
    }
    const std::string block = Packed(codec, OldEntry(kAdded, "a", 1));
    EXPECT_THAT(
        LiveFiles(Listed(), Container(kOldSchema, codec, 1, block.substr(0, block.size() - 2))),
        testing::ElementsAre(testing::HasSubstr("damaged")));
  }
}

TEST(Manifests, ASchemaOrABlockThatCouldExhaustTheMemoryIsRefused) {
  const auto with_field = [](const std::string& type) {
    return R"({"type": "record", "name": "t0", "fields": [{"field-id": 0, "name": "x", "type": )" +
           type + "}]}";
  };
  for (const std::string& type :
       {std::string(R"(["null", "t0"])"), std::string(R"({"type": "array", "items": "null"})"),
        std::string(10'000, '[') + std::string(10'000, ']')}) {
    EXPECT_THAT(LiveFiles(Listed(), Container(with_field(type), "null", 1, Long(1'000'000'000))),
                testing::ElementsAre(testing::HasSubstr("its schema")));
  }
  EXPECT_THAT(MessageOf(avro::Expand("snappy", "\xFF\xFF\xFF\x7F_crc").status()),
              testing::HasSubstr("over 128 MB"));
}

TEST(Manifests, ACopyKeepsOrRenewsSequenceNumbersAndIsListedUnderItsSnapshot) {
  const auto copy = [](const Manifest& from, const std::string& file, Fate of_a, int64_t sequence) {
    ManifestCopy made = CopyManifest(from, file, 99, [&](const ContentFile& each) {
                          return each.path == "a" ? of_a : Fate::kKept;
                        }).value();
    made.manifest.path = "copy";
    const std::string list = WriteManifestList({made.manifest}, {99, 7, sequence}).value();
    return ManifestCopy{ReadManifestList(list).value().at(0), made.file};
  };
  const ManifestCopy anew = copy(Listed(), OldManifest("null"), Fate::kAddedAnew, 5);
  EXPECT_THAT(LiveFiles(anew.manifest, anew.file), testing::ElementsAre("a =-3 5", "c  0"));
  EXPECT_EQ(std::tuple(anew.manifest.snapshot, anew.manifest.sequence, anew.manifest.min_sequence),
            std::tuple(99, 5, 0));
  EXPECT_THAT(avro::ReadMetadata(anew.file).value().at(avro::kSchemaKey),
              testing::HasSubstr(R"("field-id":1000)"));

  for (const Fate fate : {Fate::kKept, Fate::kAddedAsOld}) {
    const ManifestCopy again = copy(anew.manifest, anew.file, fate, 8);
    EXPECT_THAT(LiveFiles(again.manifest, again.file), testing::ElementsAre("a =-3 5", "c  0"));
  }
  const ManifestCopy removed = copy(anew.manifest, anew.file, Fate::kRemoved, 8);
  EXPECT_THAT(LiveFiles(removed.manifest, removed.file), testing::ElementsAre("c  0"));
  EXPECT_THAT(removed.manifest.rows, testing::ElementsAre(10, 0, 10));
}

}  // namespace
}  // namespace wapgate::iceberg
