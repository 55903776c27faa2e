#include "server/backends/iceberg/manifests/avro.h"

#include <algorithm>
#include <memory>
#include <random>

#include <absl/cleanup/cleanup.h>
#include <absl/strings/numbers.h>
#include <nlohmann/json.hpp>

#include "common/error.h"
#include "server/backends/iceberg/manifests/codecs.h"

namespace wapgate::iceberg::avro {
namespace {

using nlohmann::json;

constexpr std::string_view kMagic{"Obj\x01", 4};
constexpr char kCodecKey[] = "avro.codec";
constexpr int64_t kSyncBytes = 16;
constexpr size_t kBlockBytesWritten = 64 << 10;
constexpr size_t kMaxHeaderEntries = 1000;
constexpr size_t kMaxSchemaBytes = 1 << 20;
constexpr int kMaxSchemaDepth = 32;
constexpr std::string_view kPrimitives[] = {"null",  "boolean", "int",   "long",
                                            "float", "double",  "bytes", "string"};

absl::Status NotAvro(const char* what) {
  return Error(v1::ERROR_REASON_LAKE_REFUSED, "it is not Iceberg's Avro, or is damaged in {}",
               what);
}

// Past the end it gives zeros and empty text, and is `broken`.
struct Cursor {
  int64_t Number() {
    uint64_t zigzag = 0;
    for (int shift = 0; shift < 64 && !rest.empty(); shift += 7) {
      const auto byte = static_cast<uint8_t>(Take(1)[0]);
      zigzag |= uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return static_cast<int64_t>((zigzag >> 1) ^ -(zigzag & 1));
    }
    broken = true;
    return 0;
  }

  std::string_view Take(int64_t size) {
    broken |= size < 0 || size > std::ssize(rest);
    const std::string_view taken = rest.substr(0, broken ? 0 : size);
    rest.remove_prefix(taken.size());
    return taken;
  }

  std::string_view rest;
  bool broken = false;
};

absl::StatusOr<Metadata> TakeHeader(Cursor& file) {
  Metadata metadata;
  size_t entries = 0;
  if (file.Take(kMagic.size()) != kMagic) return NotAvro("its header");
  for (int64_t count = file.Number(); count != 0; count = file.Number()) {
    if (count < 0) file.Number();  // the size in bytes
    for (; count != 0; count += count < 0 ? 1 : -1) {
      const std::string key(file.Take(file.Number()));
      metadata[key] = file.Take(file.Number());
      if (file.broken || ++entries > kMaxHeaderEntries) return NotAvro("its header");
    }
  }
  if (file.broken || !metadata.contains(kSchemaKey)) return NotAvro("its header");
  metadata.emplace(kCodecKey, "null");
  return metadata;
}

// Gives the library a schema in which each field is named by its id. A type that recurs, or an
// array whose elements take no bytes, could exhaust the memory. Those become null, which it
// refuses.
class SchemaRenamer {
 public:
  json Rename(const json& type) {
    if (type.is_string()) {
      const auto fixed = fixed_sizes_.find(type.get<std::string>());
      if (fixed != fixed_sizes_.end()) return Fixed(fixed->second);
      return std::ranges::count(kPrimitives, type.get<std::string>()) == 0 ? json() : type;
    }
    if (type.is_array()) {
      json branches = json::array();
      for (const json& branch : type) branches.push_back(Rename(branch));
      return branches;
    }
    const json& kind = type.at("type");
    if (kind == "record") return Record(type.at("fields"));
    if (kind == "fixed") return Fixed(fixed_sizes_[type.at("name")] = type.at("size"));
    if (kind != "array") return Rename(kind);
    const json items = Rename(type.at("items"));
    return TakesBytes(items) ? json{{"type", "array"}, {"items", items}} : json();
  }

 private:
  static bool TakesBytes(const json& type) {
    if (!type.contains("fields")) return type != "null";
    return std::ranges::any_of(type.at("fields"),
                               [](const json& field) { return TakesBytes(field.at("type")); });
  }

  std::string NewName() { return "t" + std::to_string(names_++); }

  json Fixed(int size) {
    constexpr int kMaxFixedBytes = 1 << 16;
    if (size < 1 || size > kMaxFixedBytes) return {};
    return {{"type", "fixed"}, {"name", NewName()}, {"size", size}};
  }

  json Record(const json& fields) {
    json renamed = json::array();
    for (const json& field : fields) {
      renamed.push_back({{"name", fmt::format("f{}", field.at("field-id").get<int>())},
                         {"type", Rename(field.at("type"))}});
    }
    return {{"type", "record"}, {"name", NewName()}, {"fields", renamed}};
  }

  int names_ = 0;
  std::map<std::string, int> fixed_sizes_;
};

using Class = std::unique_ptr<avro_value_iface_t, void (*)(avro_value_iface_t*)>;

absl::StatusOr<Class> ClassOf(const std::string& text) {
  if (text.size() > kMaxSchemaBytes) return NotAvro("its schema");
  std::string renamed;
  bool too_deep = false;
  try {
    const json parsed = json::parse(text, [&](int depth, json::parse_event_t, json&) {
      too_deep |= depth > kMaxSchemaDepth;
      return !too_deep;
    });
    renamed = SchemaRenamer().Rename(parsed).dump();
  } catch (const json::exception&) {
    return NotAvro("its schema");
  }
  avro_schema_t schema = nullptr;
  if (too_deep || avro_schema_from_json_length(renamed.data(), renamed.size(), &schema) != 0)
    return NotAvro("its schema");
  Class made(avro_generic_class_from_schema(schema),
             [](avro_value_iface_t* each) { avro_value_iface_decref(each); });
  avro_schema_decref(schema);
  if (made == nullptr) return NotAvro("its schema");
  return made;
}

}  // namespace

Value::Value(avro_value_t value) : value_(value), type_(avro_value_get_type(&value)) {
  if (type_ == AVRO_UNION)
    type_ = avro_value_get_current_branch(&value, &value_) == 0 ? avro_value_get_type(&value_)
                                                                : AVRO_NULL;
}

Value Value::Field(int id) const {
  avro_value_t field;
  const std::string name = fmt::format("f{}", id);
  if (type_ != AVRO_RECORD ||
      avro_schema_record_field_get_index(avro_value_get_schema(&value_), name.c_str()) < 0 ||
      avro_value_get_by_name(&value_, name.c_str(), &field, nullptr) != 0)
    return {};
  return Value(field);
}

std::map<int, Value> Value::Fields() const {
  std::map<int, Value> fields;
  size_t size = 0;
  if (type_ != AVRO_RECORD || avro_value_get_size(&value_, &size) != 0) return fields;
  for (size_t i = 0; i < size; ++i) {
    avro_value_t field;
    const char* name = nullptr;
    int id = 0;
    if (avro_value_get_by_index(&value_, i, &field, &name) == 0 && absl::SimpleAtoi(name + 1, &id))
      fields[id] = Value(field);
  }
  return fields;
}

std::vector<Value> Value::Elements() const {
  std::vector<Value> elements;
  size_t size = 0;
  if (type_ != AVRO_ARRAY || avro_value_get_size(&value_, &size) != 0) return elements;
  for (size_t i = 0; i < size; ++i) {
    avro_value_t element;
    if (avro_value_get_by_index(&value_, i, &element, nullptr) == 0) elements.emplace_back(element);
  }
  return elements;
}

std::optional<int64_t> Value::Number() const {
  int64_t wide = 0;
  int32_t narrow = 0;
  if (type_ == AVRO_INT64 && avro_value_get_long(&value_, &wide) == 0) return wide;
  if (type_ == AVRO_INT32 && avro_value_get_int(&value_, &narrow) == 0) return narrow;
  if (type_ == AVRO_BOOLEAN && avro_value_get_boolean(&value_, &narrow) == 0) return narrow != 0;
  return std::nullopt;
}

std::optional<std::string_view> Value::Bytes() const {
  const char* text = nullptr;
  const void* bytes = nullptr;
  size_t size = 0;
  if (type_ == AVRO_STRING && avro_value_get_string(&value_, &text, &size) == 0)
    return std::string_view(text, size - 1);  // The library counts a final NUL.
  if ((type_ == AVRO_BYTES && avro_value_get_bytes(&value_, &bytes, &size) == 0) ||
      (type_ == AVRO_FIXED && avro_value_get_fixed(&value_, &bytes, &size) == 0))
    return std::string_view(static_cast<const char*>(bytes), size);
  return std::nullopt;
}

absl::StatusOr<std::string> Value::Encoded() const {
  avro_value_t value = value_;
  size_t size = 0;
  if (is_null() || avro_value_sizeof(&value, &size) != 0) return NotAvro("a record");
  std::string encoded(size, '\0');
  avro_writer_t writer = avro_writer_memory(encoded.data(), std::ssize(encoded));
  const absl::Cleanup release = [&] { avro_writer_free(writer); };
  if (avro_value_write(writer, &value) != 0) return NotAvro("a record");
  return encoded;
}

absl::StatusOr<Metadata> ReadMetadata(std::string_view file) {
  Cursor cursor{file};
  return TakeHeader(cursor);
}

absl::Status ReadRecords(std::string_view file,
                         const std::function<absl::Status(const Value&)>& take) {
  Cursor cursor{file};
  ASSIGN_OR_RETURN(const Metadata metadata, TakeHeader(cursor));
  const std::string_view sync = cursor.Take(kSyncBytes);
  ASSIGN_OR_RETURN(const Class type, ClassOf(metadata.at(kSchemaKey)));
  avro_value_t record;
  if (cursor.broken || avro_generic_value_new(type.get(), &record) != 0)
    return NotAvro("its header");
  avro_reader_t reader = avro_reader_memory(nullptr, 0);
  const absl::Cleanup release = [&] {
    avro_reader_free(reader);
    avro_value_decref(&record);
  };
  while (!cursor.rest.empty()) {
    const int64_t count = cursor.Number();
    const std::string_view packed = cursor.Take(cursor.Number());
    if (cursor.Take(kSyncBytes) != sync) return NotAvro("a block");
    ASSIGN_OR_RETURN(const std::string block, Expand(metadata.at(kCodecKey), packed));
    if (count > std::ssize(block)) return NotAvro("a block");
    avro_reader_memory_set_source(reader, block.data(), std::ssize(block));
    for (int64_t i = 0; i < count; ++i) {
      if (avro_value_read(reader, &record) != 0) return NotAvro("a record");
      RETURN_IF_ERROR(take(Value(record)));
    }
    if (avro_skip(reader, 1) == 0) return NotAvro("a block");  // It has more than it has counted.
  }
  return absl::OkStatus();
}

std::string Long(int64_t number) {
  std::string encoded;
  uint64_t zigzag = (static_cast<uint64_t>(number) << 1) ^ (number < 0 ? ~uint64_t{0} : 0);
  for (; zigzag >= 0x80; zigzag >>= 7) encoded += static_cast<char>(zigzag | 0x80);
  return encoded + static_cast<char>(zigzag);
}

std::string Sized(std::string_view bytes) { return Long(std::ssize(bytes)).append(bytes); }

std::string OptionalLong(std::optional<int64_t> number) {
  return number ? Long(1) + Long(*number) : Long(0);
}

std::string OptionalSized(std::optional<std::string_view> bytes) {
  return bytes ? Long(1) + Sized(*bytes) : Long(0);
}

Writer::Writer(Metadata metadata) : file_(kMagic) {
  std::random_device random;
  while (std::ssize(sync_) < kSyncBytes) sync_ += static_cast<char>(random());
  metadata[kCodecKey] = "deflate";
  file_ += Long(std::ssize(metadata));
  for (const auto& [key, value] : metadata) file_ += Sized(key) + Sized(value);
  file_ += Long(0) + sync_;
}

absl::Status Writer::Add(std::string_view encoded_record) {
  block_ += encoded_record;
  ++records_;
  return block_.size() < kBlockBytesWritten ? absl::OkStatus() : EndBlock();
}

absl::Status Writer::EndBlock() {
  if (records_ == 0) return absl::OkStatus();
  ASSIGN_OR_RETURN(const std::string packed, Deflate(block_));
  file_ += Long(records_) + Sized(packed) + sync_;
  block_.clear();
  records_ = 0;
  return absl::OkStatus();
}

absl::StatusOr<std::string> Writer::Finish() && {
  RETURN_IF_ERROR(EndBlock());
  return std::move(file_);
}

}  // namespace wapgate::iceberg::avro
