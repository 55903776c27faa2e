// Avro's container files, as Iceberg uses them. Apache's library decodes the records. The container
// is handled here, because that library has no zstandard, and drops a header's metadata and a
// schema's field ids.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <avro.h>

#include "common/status.h"

namespace wapgate::iceberg::avro {

using Metadata = std::map<std::string, std::string>;
inline constexpr char kSchemaKey[] = "avro.schema";

// A view of a decoded value. A union stands for its branch. What is null, absent or of another type
// gives nothing.
class Value {
 public:
  Value() = default;
  explicit Value(avro_value_t value);

  bool is_null() const { return type_ == AVRO_NULL; }
  // A record's field, by Iceberg's field id.
  Value Field(int id) const;
  // A record's fields, by their ids.
  std::map<int, Value> Fields() const;
  std::vector<Value> Elements() const;
  // Of a boolean, an int or a long.
  std::optional<int64_t> Number() const;
  // Of a string, bytes or a fixed.
  std::optional<std::string_view> Bytes() const;
  absl::StatusOr<std::string> Encoded() const;

 private:
  avro_value_t value_{};
  avro_type_t type_ = AVRO_NULL;
};

// An error is LAKE_REFUSED, and quotes nothing of the file.
absl::StatusOr<Metadata> ReadMetadata(std::string_view file);
// Holds one block at a time. A value lasts until `take` returns.
absl::Status ReadRecords(std::string_view file,
                         const std::function<absl::Status(const Value&)>& take);

// Avro's encodings of a number, and of a string or bytes.
std::string Long(int64_t number);
std::string Sized(std::string_view bytes);
// The same for a union of null and that type.
std::string OptionalLong(std::optional<int64_t> number);
std::string OptionalSized(std::optional<std::string_view> bytes);

class Writer {
 public:
  // `metadata` has the schema.
  explicit Writer(Metadata metadata);

  absl::Status Add(std::string_view encoded_record);
  absl::StatusOr<std::string> Finish() &&;

 private:
  absl::Status EndBlock();

  std::string sync_;
  std::string file_;
  std::string block_;
  int64_t records_ = 0;  // in the block
};

}  // namespace wapgate::iceberg::avro
