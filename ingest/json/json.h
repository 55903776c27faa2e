// Validates JSON, and lists its values with their exact text.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/status.h"

namespace wapgate::ingest {

// The most keys or elements that are listed for one value. Each takes far more memory than its
// text.
inline constexpr size_t kMaxElements = 2'000'000;

struct JsonNode {
  enum class Kind { kNull, kBoolean, kNumber, kString, kArray, kObject };

  Kind kind = Kind::kNull;
  int depth = 0;
  std::string_view key;   // if its parent is an object
  std::string_view raw;   // as the document spells it
  std::string_view text;  // a string's characters; otherwise `raw`
};

enum class JsonRules {
  kJson,   // Any valid JSON is accepted.
  kJsonb,  // What jsonb cannot hold or would drop, such as a duplicate key, is refused.
};

// Reused from document to document. Nodes last until the next Parse.
class JsonParser {
 public:
  JsonParser();
  ~JsonParser();

  // Validates all of `text`, and lists the values down to `depth` (the root's is 0), each before
  // its children.
  absl::Status Parse(std::string_view text, int depth, JsonRules rules = JsonRules::kJson);

  const std::vector<JsonNode>& nodes() const { return nodes_; }

 private:
  class Walker;

  std::unique_ptr<Walker> walker_;  // made on first use; keeps simdjson out of this header
  std::vector<JsonNode> nodes_;
};

}  // namespace wapgate::ingest
