// A YAML or JSON document as a tree whose nodes know their lines.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "checks/exact_number.h"
#include "common/status.h"

namespace wapgate::draft::odcs {

// Each accessor that returns a status refuses a node of another shape, as Malformed does.
struct Node {
  enum class Kind { kNull, kScalar, kList, kMap };

  // A map's value, or a null node if there is none.
  const Node& operator[](std::string_view wanted) const;
  explicit operator bool() const { return kind != Kind::kNull; }

  // A null node is empty text, false, or an empty list or map.
  absl::StatusOr<std::string> Text() const;
  absl::StatusOr<bool> Flag() const;
  absl::StatusOr<std::span<const Node>> Items() const;
  absl::StatusOr<std::span<const Node>> Members() const;

  absl::StatusOr<checks::ExactNumber> Number() const;
  absl::StatusOr<int> Count() const;    // a whole number, 0 or more
  std::optional<bool> Boolean() const;  // std::nullopt unless it is true or false

  // An InvalidArgument: "line 3: KEY COMPLAINT".
  absl::Status Malformed(std::string_view complaint) const;

  Kind kind = Kind::kNull;
  int line = 1;     // of its key, if it has one
  std::string key;  // or "an item of KEY"
  std::string scalar;
  std::vector<Node> children;
};

// Expands aliases and merge keys. InvalidArgument, with the line, unless `text` is one document of
// moderate size and depth, in which no map repeats a key.
absl::StatusOr<Node> ParseDocument(const std::string& text);

}  // namespace wapgate::draft::odcs
