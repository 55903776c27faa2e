// An Avro schema as a JSON document, and the types that its names stand for.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "common/status.h"

namespace wapgate::draft::avro {

using Json = nlohmann::json;

// JSON's null if `object` has no such member.
const Json& Member(const Json& object, const char* key);

// Empty if `object` has no such string.
std::string_view TextOf(const Json& object, const char* key);

// 0 if `object` has no such whole number.
int64_t NumberOf(const Json& object, const char* key);

// A schema's records, enums and fixed types. The document must outlive it.
class NamedTypes {
 public:
  // InvalidArgument if two types have the same full name.
  static absl::StatusOr<NamedTypes> Of(const Json& schema);

  // The type that a string of the schema names, or null. A name without a dot is in the namespace
  // of the record around it. Failing that it is in none, as Avro's own tools allow.
  const Json* Find(const Json& reference) const;

 private:
  absl::Status Collect(const Json& schema, const std::string& space);

  std::map<std::string, const Json*> definitions_;  // by full name
  std::map<const Json*, std::string> references_;   // with the full name of each
};

}  // namespace wapgate::draft::avro
