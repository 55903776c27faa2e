// An Avro schema as a JSON document, and the types that its names stand for.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/status.h"
#include "ingest/json/json.h"

namespace wapgate::draft::avro {

using Kind = ingest::JsonNode::Kind;

// A value in a fully listed document. The list ends with a node of depth 0.
using Node = const ingest::JsonNode*;

std::vector<Node> Children(Node parent);

// Null if `object` has no such member, or one of another kind.
Node Member(Node object, std::string_view key, std::optional<Kind> kind = std::nullopt);

// Empty if `object` has no such string.
std::string_view TextOf(Node object, std::string_view key);

int64_t NumberOf(Node object, std::string_view key, int64_t otherwise);

// A schema's records, enums and fixed types. The document must outlive it.
class NamedTypes {
 public:
  // InvalidArgument if two types have the same full name.
  static absl::StatusOr<NamedTypes> Of(Node schema);

  // The type that a string of the schema names, or null. A name without a dot is in the namespace
  // of the record around it. Failing that it is in none, as Avro's own tools allow.
  Node Find(Node reference) const;

 private:
  absl::Status Collect(Node schema, const std::string& space);

  std::map<std::string, Node> definitions_;  // by full name
  std::map<Node, std::string> references_;   // with the full name of each
};

}  // namespace wapgate::draft::avro
