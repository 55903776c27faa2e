// What a draft leaves out, and why.
//
// Throughout this folder, an InvalidArgument means that the document breaks the standard, and ends
// the import. An Untranslatable means that one rule has no exact counterpart.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "client/draft/odcs/document.h"

namespace wapgate::draft::odcs {

template <typename... Args>
absl::Status Untranslatable(fmt::format_string<Args...> format, Args&&... args) {
  return absl::UnimplementedError(fmt::format(format, std::forward<Args>(args)...));
}

// Whether `word` is one of `words`, which have a space between each two.
bool IsAmong(std::string_view word, std::string_view words);

class Omissions {
 public:
  void Add(const Node& at, std::string_view what, std::string_view why);

  // Adds an Untranslatable, and returns OK for it. Returns any other status as it is.
  absl::Status Absorb(const Node& at, std::string_view what, const absl::Status& status);

  // Adds each key of `map` that is not among `known`, since it may be a misspelt rule.
  void AddUnknownKeys(const Node& map, std::string_view owner, std::string_view known);

  // "line 12: WHAT: WHY", in the document's order.
  std::vector<std::string> Lines() const;

 private:
  std::multimap<int, std::string> by_line_;
};

}  // namespace wapgate::draft::odcs
